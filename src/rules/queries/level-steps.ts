/** What a level changes on a hero's sheet (H2, H11). */
import type { HeroData } from "../model/creatures.ts";
import { type Advance, ADVANCES, type Trait, TRAITS } from "../model/words.ts";
import { tierOf } from "./base-stats.ts";
import { EXPERIENCE_BONUS, type Traits, type Growth } from "./growth.ts";

const SLOTS_AT_MOST = 12;

/** Gives a trait a value by trading with one that has it, so the set of values stays the same. */
export function tradeTraits(traits: Traits, trait: Trait, value: number): Traits {
  const other = TRAITS.findLast((each) => each !== trait && traits[each] === value);
  return other ? { ...traits, [other]: traits[trait], [trait]: value } : traits;
}

export const entersTier = ({ level }: Pick<HeroData, "level">): boolean =>
  tierOf({ level: level + 1 }) > tierOf({ level });

/** A trait stops at 1 above the new tier, and a track at 12 slots. */
export function advancesOf(hero: Growth): Advance[] {
  const tier = tierOf({ level: hero.level + 1 });
  return ADVANCES.filter((advance) => {
    if (advance === "stamina") return true;
    return advance === "hp" || advance === "stress" ? hero[advance].max < SLOTS_AT_MOST : hero.traits[advance] <= tier;
  });
}

const moved = (threshold: number | null, by: number): number | null =>
  threshold === null ? null : Math.max(1, threshold + by);

/** One level up or down, with the numbers that go with it. */
function stepped(hero: Growth, by: 1 | -1, advance: Advance, experiences: Growth["experiences"]): Growth {
  const { traits, hp, stress, stamina } = hero;
  const level = hero.level + by;
  const tiers = tierOf({ level }) - tierOf(hero);
  const thresholds = { major: moved(hero.thresholds.major, tiers), severe: moved(hero.thresholds.severe, tiers) };
  const next: Growth = { level, thresholds, experiences, traits, hp, stress, stamina };
  if (advance === "hp" || advance === "stress" || advance === "stamina")
    return { ...next, [advance]: { ...hero[advance], max: Math.max(1, hero[advance].max + by) } };
  return { ...next, traits: { ...traits, [advance]: traits[advance] + by } };
}

/** A level gives one advance. A new tier also gives an Experience, and raises both thresholds by 1. */
export function nextLevel(hero: Growth, advance: Advance, experience = ""): Growth {
  const learned = experience && entersTier(hero) ? [{ name: experience, bonus: EXPERIENCE_BONUS }] : [];
  return stepped(hero, 1, advance, [...hero.experiences, ...learned]);
}

export function previousLevel(hero: Growth, advance: Advance, experience: string): Growth {
  const at = experience ? hero.experiences.findLastIndex(({ name }) => name === experience) : -1;
  return stepped(
    hero,
    -1,
    advance,
    hero.experiences.filter((_, index) => index !== at),
  );
}
