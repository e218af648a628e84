import { clamp, leastBy, ROLES, seededChance, sumOf } from "../rules/index.ts";
import type { Rate } from "./statistics.ts";
import { type Odds, verdictOf, VERDICTS } from "./verdict.ts";

export const GOALS = ["fair", "hard"] as const;
export type Goal = (typeof GOALS)[number];

/** A stat block that could join. A boss's role is `boss`. */
export interface Recruit {
  id: string;
  tier: number;
  role: string;
  setting: string;
}

export type Group = { id: string; count: number }[];

export interface Brief {
  goal: Goal;
  heroes: number;
  /** The party's. */
  tier: number;
  /** Who is in the encounter already, once for each copy. */
  kept: Recruit[];
  pool: Recruit[];
  /** Another seed proposes another group. */
  seed: number;
}

/** Forecasts the encounter with a group added, until `isOver`. Null gives the filling up. */
export type Probe = (group: Group, isOver: (odds: Odds) => boolean) => Promise<Odds | null>;

/** The parts of a mixed group, in the order in which they join it. The first three then join again in turn. */
const PARTS = [
  ["standard", "bruiser", "horde"],
  ["ranged", "skulk"],
  ["standard", "bruiser", "horde", "skulk"],
  ["leader", "support"],
];
const REPEATED = 3;
/** Only where the pool has nothing else. Scenery never joins. */
const LAST_RESORTS = ["solo", "boss", "social"];
/** Between one adversary more and the next come so many minions, since danger rises steeply with numbers (W8). */
const MINION_STEPS = [0, 2, 4];
const MOST_PER_HERO = 3;
const MOST_JOINING = 20;
const MOST_PROBES = 12;

/** First guesses: standards for each hero, and what a role or a tier counts for in standards. */
const USUAL_PER_HERO: Record<Goal, number> = { fair: 1.4, hard: 1.7 };
const WORTH: Record<string, number> = { minion: 0.25, social: 0.4, solo: 2.5, boss: 4.5 };
const TIER_WORTH = 1.7;

/** Those of the pool who suit best: nearest to the party's tier, and of one setting if that leaves a choice. */
function suited({ pool, tier, kept }: Brief, pick: <Each>(all: Each[]) => Each | undefined): Recruit[] {
  const able = pool.filter(({ role }) => role === "boss" || ROLES.some((known) => known === role));
  const nearest = leastBy(able, (each) => Math.abs(each.tier - tier))?.tier;
  const level = able.filter((each) => each.tier === nearest);
  const setting = kept.find((each) => each.setting)?.setting ?? pick(level)?.setting;
  const local = level.filter((each) => each.setting === setting);
  return local.filter(({ role }) => PARTS.flat().includes(role)).length >= 2 ? local : level;
}

/** Ever larger groups of one cast, from none at all. */
function ladderOf(brief: Brief, seed: number): Recruit[][] {
  const { roll } = seededChance(seed);
  const pick = <Each>(all: Each[]): Each | undefined => all[roll(Math.max(1, all.length)) - 1];
  const pool = suited(brief, pick);
  const inRoles = (roles: string[]): Recruit[] => pool.filter(({ role }) => roles.includes(role));
  const cast: Recruit[] = [];
  for (const roles of PARTS) {
    const unused = (all: Recruit[]): Recruit[] => all.filter((each) => !cast.includes(each));
    const next = pick(unused(inRoles(roles))) ?? pick(unused(inRoles(PARTS.flat())));
    if (next) cast.push(next);
  }
  const minion = pick(inRoles(["minion"]));
  const last = cast.length === 0 ? pick(inRoles(LAST_RESORTS)) : undefined;
  if (last) cast.push(last);
  const most = last?.role === "boss" ? 1 : cast.length > 0 ? Math.min(MOST_JOINING, MOST_PER_HERO * brief.heroes) : 0;
  const line = Array.from(
    { length: most },
    (_, at) => cast[at] ?? cast[(at - cast.length) % Math.min(REPEATED, cast.length)] ?? [],
  ).flat();
  const steps = !minion
    ? [0]
    : line.length > 1
      ? MINION_STEPS
      : Array.from({ length: MOST_JOINING / 2 + 1 }, (_, at) => 2 * at);
  const sizes = Array.from({ length: line.length + 1 }, (_, size) => size).slice(line.length === 1 ? 1 : 0);
  const rungs = sizes.flatMap((size) =>
    steps.map((minions) => [
      ...line.slice(0, size),
      ...Array<Recruit[]>(minions)
        .fill(minion ? [minion] : [])
        .flat(),
    ]),
  );
  return rungs.filter((rung) => rung.length + brief.kept.length > 0);
}

const groupOf = (rung: Recruit[]): Group =>
  [...new Set(rung)].map((recruit) => ({ id: recruit.id, count: rung.filter((each) => each === recruit).length }));

/** By how many verdicts the odds are too hard, or if negative too easy, with this many standard errors in their favour. */
function offBy(goal: Goal, { win, fall, fights }: Odds, errors: number): number {
  const slack = ({ rate }: Rate): number => errors * Math.sqrt((rate * (1 - rate)) / fights);
  const off = (way: number): number =>
    VERDICTS.indexOf(verdictOf(win.rate - way * slack(win), fall.rate + way * slack(fall))) - VERDICTS.indexOf(goal);
  return Math.max(0, off(-1)) + Math.min(0, off(1));
}

/** A group is dropped after a few fights unless it has a fair chance of being the one. */
const BENEFIT_OF_DOUBT = 1.3;

/**
 * Searches for a group that gives the encounter the verdict wanted, trying each by the forecast. If none does, the
 * result is the nearest. Null if a probe gave up.
 */
export async function fill(brief: Brief, probe: Probe): Promise<{ group: Group; isMet: boolean } | null> {
  const { goal, heroes, tier, kept } = brief;
  const worthOf = (recruits: Recruit[]): number =>
    sumOf(recruits.map((each) => (WORTH[each.role] ?? 1) * TIER_WORTH ** (each.tier - tier)));
  const tried = new Map<string, { group: Group; off: number }>();
  let wanted = USUAL_PER_HERO[goal] * heroes - worthOf(kept);

  for (let cast = 0; cast < MOST_PROBES && tried.size < MOST_PROBES; cast++) {
    let rungs = ladderOf(brief, brief.seed * MOST_PROBES + cast);
    while (tried.size < MOST_PROBES) {
      const rung = leastBy(rungs, (each) => Math.abs(worthOf(each) - wanted));
      if (!rung) break;
      const group = groupOf(rung);
      const key = JSON.stringify(group);
      let off = tried.get(key)?.off;
      if (off === undefined) {
        const odds = await probe(group, (sofar) => offBy(goal, sofar, BENEFIT_OF_DOUBT) !== 0);
        if (!odds) return null;
        off = offBy(goal, odds, 0);
        if (off === 0) return { group, isMet: true };
        tried.set(key, { group, off });
      }
      const at = rungs.indexOf(rung);
      rungs = off > 0 ? rungs.slice(0, at) : rungs.slice(at + 1);
      wanted = worthOf(rung) - clamp(off, -2, 2) * (heroes / 5);
    }
  }
  // Of those as near, the last to be tried is the furthest along the way to the goal.
  return { group: leastBy([...tried.values()].reverse(), ({ off }) => Math.abs(off))?.group ?? [], isMet: false };
}
