import type { Hero, Item } from "../model/creatures.ts";
import { idsOf } from "../model/lists.ts";
import type { Advance } from "../model/words.ts";
import { tierOf } from "./base-stats.ts";
import { callingOf, type Catalog, gearOfTier, holds, itemsIn, suggestPicks, withLearned } from "./callings.ts";
import { inTheWayOf, isGear } from "./gear.ts";
import { advancesOf, entersTier, nextLevel } from "./growth.ts";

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
  const [calling, level, open] = [callingOf(hero), hero.level + 1, advancesOf(hero)];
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
const replacedBy = (hero: Hero, item: Item): string[] =>
  isGear(item)
    ? idsOf([
        ...inTheWayOf(hero, item),
        ...hero.items.filter((old) => old.kind === item.kind && isGear(old) && old.equipped),
      ])
    : [];

/** The hero with new gear in use, in place of the old. Of new pieces that do not fit together, the later are stowed. */
export function withGear(hero: Hero, gear: Item[]): Hero {
  const taken: Item[] = [];
  for (const item of gear.filter((each) => !holds(hero, each))) {
    const fits = replacedBy({ ...hero, items: taken }, item).length === 0;
    taken.push(isGear(item) ? { ...item, equipped: fits } : item);
  }
  const inUse = taken.filter(isGear).filter(({ equipped }) => equipped);
  const replaced = inUse.flatMap((item) => replacedBy(hero, item));
  return { ...hero, items: [...withEquipped(hero.items, replaced, false), ...taken] };
}

const addedTo = (before: Hero, after: Hero): string[] => idsOf(after.items.slice(before.items.length));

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
    learned: addedTo(hero, taught),
    gear: addedTo(taught, armed),
    putAway: idsOf(putAway),
  };
  const levels = [...hero.levels.filter((earlier) => earlier.level < level), record];
  return { ...armed, ...nextLevel(hero, choice.advance, experience), levels };
}
