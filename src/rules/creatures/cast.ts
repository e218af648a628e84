import type { Adversary, Foe, Hero } from "../table/creatures.ts";
import { adversaryOf, allOf, environmentOf, foeOf, heroOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { isUp } from "./stats.ts";

/** The fight's heroes, or else the Scene's, or else all of them. */
export const heroesInPlay = (table: Table): Hero[] =>
  allOf(table, table.fight?.members ?? table.scene?.heroes ?? Object.keys(table.creatures), heroOf);

export const standingHeroes = (table: Table): Hero[] => heroesInPlay(table).filter(isUp);

/** The fight's adversaries, or else all but those on another map than the Scene's. */
export function adversariesInPlay(table: Table): Adversary[] {
  if (table.fight) return allOf(table, table.fight.members, adversaryOf);
  const map = table.scene?.map;
  return allOf(table, Object.keys(table.creatures), adversaryOf).filter(
    ({ place }) => !map || !place || place.map === map,
  );
}

export const standingAdversaries = (table: Table): Adversary[] => adversariesInPlay(table).filter(isUp);

/** Standing adversaries, then the environment. */
export function standingFoes(table: Table): Foe[] {
  const foes: Foe[] = table.fight ? allOf(table, table.fight.members, foeOf).filter(isUp) : standingAdversaries(table);
  const environment = environmentOf(table, table.scene?.environment);
  return environment && !foes.some(({ id }) => id === environment.id) ? [...foes, environment] : foes;
}

/** H5: the side that is left, once the other has no one standing. */
export function winnerOf(table: Table): "heroes" | "adversaries" | null {
  if (!table.fight) return null;
  if (standingHeroes(table).length === 0) return "adversaries";
  return standingAdversaries(table).length === 0 ? "heroes" : null;
}
