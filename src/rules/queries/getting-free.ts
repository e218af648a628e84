import type { Creature, Hero } from "../model/creatures.ts";
import type { LastingEffect } from "../model/lasting.ts";
import { leastBy } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import type { Trait } from "../model/words.ts";
import { areFriends } from "./allegiance.ts";
import { distanceOf, isWithin, SPACES } from "./distance.ts";
import { isUnseen } from "./sight.ts";

interface Freed {
  bearer: Creature;
  effects: LastingEffect[];
}

/** The creature whose effects a successful Action Roll would end, and those effects (T11). */
export function freedBy(table: Table, roller: Hero, trait: Trait, total = Infinity): Freed | undefined {
  const waiting = Object.values(table.creatures).flatMap((bearer) => {
    const effects = bearer.effects.filter(
      ({ until, difficulty }) =>
        until.includes(trait) && total >= (difficulty ?? 0) && (bearer.id === roller.id || until.includes("anyHero")),
    );
    const canHelp = (): boolean =>
      !areFriends(roller, bearer) || isWithin(table, roller.place, bearer.place, SPACES.veryClose);
    return effects.length > 0 && canHelp() ? { bearer, effects } : [];
  });
  return leastBy(waiting, ({ bearer: { id, place } }) =>
    id === roller.id ? -1 : (distanceOf(table, roller.place, place) ?? 0),
  );
}

/** What a player is told that their roll could end, and the least total that ends any of it, or 0 for any success. */
export function wayOutOf(table: Table, roller: Hero, trait: Trait): (Freed & { difficulty: number }) | undefined {
  const freed = freedBy(table, roller, trait);
  if (!freed || isUnseen(table, freed.bearer.id)) return undefined;
  return { ...freed, difficulty: Math.min(...freed.effects.map(({ difficulty }) => difficulty ?? 0)) };
}
