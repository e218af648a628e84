import { arrivalOf, loadBestiary, readBestiary } from "../../../foundry/sync/reading/bestiary.ts";
import { readCreature } from "../../../foundry/sync/reading/creatures.ts";
import {
  blankHero,
  blankMarks,
  blankTable,
  type Creature,
  hasEnding,
  type Hero,
  idsOf,
  type Settings,
} from "../../../rules/index.ts";
import type { Encounter as Forecastable } from "../../../forecast/index.ts";
import type { Encounter } from "./encounters.svelte.ts";

/** Undefined if it has been deleted, or its compendium is gone. */
export async function actorAt(uuid: string): Promise<Actor | undefined> {
  const actor: unknown = await fromUuid(uuid).catch(() => null);
  return actor instanceof Actor ? actor : undefined;
}

/** A hero as they will be on another day: unhurt, with full flasks and the Hope that a Scene usually finds them with. */
export function rested(hero: Hero): Hero {
  const { risks, hope, spotlight, stakes, freeMove } = blankHero();
  return {
    ...{ ...hero, ...blankMarks(), risks, spotlight, stakes, freeMove },
    hp: { ...hero.hp, marked: 0 },
    stress: { ...hero.stress, marked: 0 },
    armor: { ...hero.armor, marked: 0 },
    stamina: { ...hero.stamina, value: 0 },
    momentum: { ...hero.momentum, value: 0 },
    hope: { ...hero.hope, value: Math.min(hope.value, hero.hope.max) },
    effects: hero.effects.filter((effect) => !effect.status && !hasEnding(effect)),
    items: hero.items.map((item) =>
      item.kind === "consumable" && item.refill > 0 ? { ...item, quantity: item.refill } : item,
    ),
  };
}

/** The party against an encounter, on an open field, by this world's rules. What has been deleted is left out. */
export async function forecastable(
  { lines, environment }: Pick<Encounter, "lines" | "environment">,
  party: Hero[],
  settings: Settings,
): Promise<Forecastable> {
  const copies = lines.map(async ({ uuid, count }, line) => {
    const foe = arrivalOf(await actorAt(uuid));
    return foe ? Array.from({ length: count }, (_, copy) => ({ ...foe, id: `foe ${line} ${copy}` })) : [];
  });
  const actor = environment && (await actorAt(environment.uuid));
  const place = actor && readCreature(actor);
  const cast: Creature[] = [...party, ...(await Promise.all(copies)).flat(), ...(place ? [place] : [])];
  await loadBestiary(cast);
  const creatures = Object.fromEntries(cast.map((creature) => [creature.id, creature]));
  return {
    table: { ...blankTable(), settings, creatures, bestiary: readBestiary(cast) },
    members: idsOf(cast),
    plan: null,
  };
}
