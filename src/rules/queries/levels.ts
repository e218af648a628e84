import type { Hero, Item } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import type { Advance } from "../model/words.ts";
import { tierOf } from "./base-stats.ts";
import { isBelonging } from "./belongings.ts";
import { type Catalog, currentCallingOf, gearOfTier, holds, itemsIn, suggestPicks, withLearned } from "./callings.ts";
import { inTheWayOf, isGear } from "./gear.ts";
import { TOP_LEVEL } from "./growth.ts";
import { advancesOf, entersTier, nextLevel, previousLevel } from "./level-steps.ts";
import { who } from "./labels.ts";
import { forbid } from "./refusals.ts";
import { isDown } from "./stats.ts";

/** What a player chooses for one level. `picks` and `gear` are references into a catalog. */
export interface LevelChoice {
  advance: Advance;
  picks: string[];
  /** These two are for the first level of a tier. */
  experience: string;
  gear: string[];
}

/** What the hero's calling suggests for their next level. */
export function suggestLevel(hero: Hero, catalog: Catalog): LevelChoice {
  const [calling, level, open] = [currentCallingOf(hero, catalog), hero.level + 1, advancesOf(hero)];
  const wanted = calling?.advances[(hero.level - 1) % calling.advances.length];
  const gear = calling && entersTier(hero) ? gearOfTier(calling, tierOf({ level })) : [];
  return {
    advance: wanted && open.includes(wanted) ? wanted : "stamina",
    picks: calling ? suggestPicks(hero, calling, level, 1, catalog) : [],
    experience: "",
    gear: gear.filter((reference) => itemsIn(catalog, [reference]).some((item) => !holds(hero, item))),
  };
}

const withEquipped = (items: Item[], ids: string[], equipped: boolean): Item[] =>
  items.map((item) => (isGear(item) && ids.includes(item.id) ? { ...item, equipped } : item));

/** A new weapon takes the place of the old, though both would fit. */
function replacedBy(hero: Hero, item: Item): Item[] {
  if (!isGear(item)) return [];
  const inUse = hero.items.filter(isGear).filter(({ kind, equipped }) => equipped && kind === item.kind);
  return [...inUse, ...inTheWayOf({ ...hero, items: withEquipped(hero.items, idsOf(inUse), false) }, item)];
}

/** The hero with new gear in use, in place of the old. A piece is stowed if it would displace a new one, or a shield a weapon. */
export function withGear(hero: Hero, gear: Item[]): Hero {
  let { items } = hero;
  for (const item of gear.filter((each) => !holds(hero, each))) {
    const old = replacedBy({ ...hero, items }, item);
    const yields = old.some((each) => !holds(hero, each) || (item.kind === "shield" && each.kind === "weapon"));
    items = withEquipped([...withEquipped(items, yields ? [] : idsOf(old), false), item], [item.id], !yields);
  }
  return { ...hero, items };
}

const addedTo = (before: Hero, after: Hero): Item[] => after.items.slice(before.items.length);

/** The piece that a level gave, even if it has been renamed, or has been in other hands since. */
const pieceOf = ({ items }: Hero, given: { id: string; name: string }): Item | undefined =>
  items.find(({ id }) => id === given.id) ?? items.find((item) => isBelonging(item) && item.name === given.name);

/** The hero one level higher, with a record of all that it gave (H11). */
export function takeLevel(hero: Hero, choice: LevelChoice, catalog: Catalog): Hero {
  const level = hero.level + 1;
  const experience = entersTier(hero) ? choice.experience.trim() : "";
  const taught = withLearned(hero, level, choice.picks, catalog);
  const armed = withGear(taught, entersTier(hero) ? itemsIn(catalog, choice.gear) : []);
  const putAway = hero.items.filter((item, at) => isGear(item) && item.equipped && armed.items[at] !== item);
  const record = {
    level,
    advance: choice.advance,
    experience,
    learned: idsOf(addedTo(hero, taught)),
    gear: addedTo(taught, armed).map(({ id, name }) => ({ id, name })),
    putAway: idsOf(putAway),
  };
  const levels = [...hero.levels.filter((earlier) => earlier.level < level), record];
  return { ...armed, ...nextLevel(hero, choice.advance, experience), levels };
}

/** The hero without their last level. Null if there is no record of it, as when the level was typed in. */
export function takeBackLevel(hero: Hero): Hero | null {
  const record = hero.levels.find(({ level }) => level === hero.level);
  if (!record) return null;
  const gear = record.gear.map((given) => pieceOf(hero, given));
  const kept = hero.items.filter((item) => !record.learned.includes(item.id) && !gear.includes(item));
  let lowered: Hero = {
    ...hero,
    ...previousLevel(hero, record.advance, record.experience),
    awarded: Math.max(hero.awarded, hero.level),
    levels: hero.levels.filter(({ level }) => level < hero.level),
    items: kept,
  };
  for (const item of kept.filter(({ id }) => record.putAway.includes(id)))
    if (replacedBy(lowered, item).length === 0)
      lowered = { ...lowered, items: withEquipped(lowered.items, [item.id], true) };
  return lowered;
}

export const fightRefusal = ({ fight }: Table, hero: Hero): Refusal | null =>
  fight?.members.includes(hero.id) ? forbid("growInFight", "H11") : null;

/** The GM needs no award to raise a hero (H11). */
export function levelRefusal(table: Table, hero: Hero, isGm: boolean): Refusal | null {
  if (hero.level >= TOP_LEVEL) return forbid("topLevel", "H11", { level: TOP_LEVEL });
  return isGm || hero.awarded > hero.level ? fightRefusal(table, hero) : forbid("notAwarded", "H11");
}

/** Gear that has changed hands would be there twice once the level was taken again (H11). */
export function takeBackRefusal(table: Table, hero: Hero, isGm: boolean): Refusal | null {
  const lowered = takeBackLevel(hero);
  if (!lowered) return forbid("noLevelRecord", "H11");
  if (isDown(lowered) && !isDown(hero)) return forbid("wouldFall", "H11", { who: who(hero) });
  const gear = hero.levels.find(({ level }) => level === hero.level)?.gear ?? [];
  const gone = gear.find((given) => !pieceOf(hero, given));
  return gone && !isGm ? forbid("gearGone", "H11", { name: gone.name }) : fightRefusal(table, hero);
}
