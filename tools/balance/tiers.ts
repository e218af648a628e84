import { type Hero, raiseHero } from "../../src/rules/index.ts";
import { content, PARTY, STANDARD } from "./fights.ts";

export const TIERS = [1, 2, 3, 4];

/** The middle level of each tier. */
export const levelOf = (tier: number): number => Math.max(1, 3 * (tier - 1));

export const partyOf = (level: number): Hero[] => PARTY.map((hero) => raiseHero(hero, level, content.catalog));

/** The coast's standards and boss in each tier, on which the balance table is measured. */
const STANDARDS = [
  STANDARD,
  ["drowned-marine", "wrack-strangler", "anchor-wraith"],
  ["coral-sentinel", "pearl-eyed-duellist", "pressure-ghost"],
  ["tidewalker", "bone-picker"],
];
const BOSSES = ["the-snuffer", "admiral-lord-undertow", "the-abbess-of-the-ebb", "the-sea-itself"];

/** So many of a tier's standard adversaries, each kind in turn. */
export function standardsOf(tier: number, count = 4): string[] {
  const kinds = STANDARDS[tier - 1] ?? [];
  return Array.from({ length: count }, (_, index) => kinds[index % kinds.length] ?? []).flat();
}

export const bossOf = (tier: number): string[] => BOSSES.slice(tier - 1, tier);
