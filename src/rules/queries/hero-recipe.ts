import type { Hero } from "../model/creatures.ts";
import { blankHero, blankIdentity } from "../model/defaults.ts";
import { tierOf } from "./base-stats.ts";
import {
  type Catalog,
  currentCallingOf,
  gearOfTier,
  itemsIn,
  picksDueOf,
  suggestPicks,
  withLearned,
} from "./callings.ts";
import { isGear } from "./gear.ts";
import { EXPERIENCE_BONUS, STARTING_COINS } from "./growth.ts";
import { type LevelChoice, suggestLevel, takeLevel, withGear } from "./levels.ts";

/** All that makes a hero. Items are references into a catalog, and what is left out is as the calling suggests. */
export interface Recipe {
  name: string;
  /** The picture of their token and their sheet. */
  img?: string;
  calling: string;
  origin?: string;
  traits?: Hero["traits"];
  experiences?: string[];
  gear?: string[];
  /** On taking up the calling. */
  picks?: string[];
  /** For levels 2, 3 and so on. */
  levels?: Partial<LevelChoice>[];
}

export const hasTraits = ({ traits }: Hero): boolean => Object.values(traits).some((value) => value !== 0);
export const hasGear = ({ items }: Hero): boolean => items.some(isGear);

/** Gives a hero a calling and all that comes with it. They keep what they had, and no suggestion replaces traits or gear (H8). */
export function startHero(base: Hero, recipe: Recipe, catalog: Catalog): Hero {
  const called = withLearned(base, 0, [recipe.calling, recipe.origin ?? ""], catalog);
  const calling = currentCallingOf(called, catalog);
  if (!calling) throw new Error(`${recipe.name}: ${recipe.calling} is not a calling.`);
  const picks = recipe.picks ?? suggestPicks(base, calling, base.level, picksDueOf(base, calling, catalog), catalog);
  const gear = itemsIn(catalog, recipe.gear ?? (hasGear(base) ? [] : gearOfTier(calling, tierOf(base))));
  const named = new Set(recipe.experiences?.map((name) => name.trim()).filter(Boolean));
  for (const { name } of base.experiences) named.delete(name);
  return {
    ...withGear(withLearned(called, base.level, picks, catalog), gear),
    name: recipe.name,
    coins: hasGear(base) ? base.coins : Math.max(base.coins, STARTING_COINS),
    img: recipe.img ?? base.img,
    traits: recipe.traits ?? (hasTraits(base) ? base : calling).traits,
    experiences: [...base.experiences, ...[...named].map((name) => ({ name, bonus: EXPERIENCE_BONUS }))],
  };
}

/** Takes every level up to this one. Gear that a tier replaces is traded in, so taking a level back leaves the new. */
export function raiseHero(start: Hero, level: number, catalog: Catalog, choices: Recipe["levels"] = []): Hero {
  let hero = start;
  while (hero.level < level) {
    const raised = takeLevel(hero, { ...suggestLevel(hero, catalog), ...choices[hero.level - 1] }, catalog);
    const traded = raised.levels.at(-1)?.putAway ?? [];
    hero = {
      ...raised,
      items: raised.items.filter(({ id }) => !traded.includes(id)),
      levels: raised.levels.map((each) => (each.level === raised.level ? { ...each, gear: [], putAway: [] } : each)),
    };
  }
  return hero;
}

/** A whole hero at any level. Their id is their name. */
export function buildHero(recipe: Recipe, level: number, catalog: Catalog): Hero {
  const blank: Hero = { kind: "hero", ...blankIdentity(recipe.name, recipe.name), ...blankHero() };
  return raiseHero(startHero(blank, recipe, catalog), level, catalog, recipe.levels);
}
