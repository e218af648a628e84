import type { Label } from "../rules/index.ts";
import type { Histogram } from "./statistics.ts";

/** One action of one stat block, with all of its copies counted together. */
interface Named {
  who: string;
  name: Label;
}

/** How many telegraphs of one action were made, and how many came to nothing in each way. */
export type Foils = Named & Record<"made" | "evaded" | "denied" | "cutShort", number>;

/** All that is counted, as plain data: a worker can send it, and those of several fights add up. */
export const blankTally = () => ({
  results: { won: 0, lost: 0, stuck: 0 },
  falls: 0,
  turnsAtFearCap: 0,
  rounds: [] as Histogram,
  hpLost: [] as Histogram,
  /** Of the fights won: the Spotlight tokens that it took. */
  ticks: [] as Histogram,
  /** HP that each foe made the heroes mark. Those summoned are counted together by name. */
  harm: new Map<string, { name: string; summoned: boolean; hp: number }>(),
  blows: new Map<string, Named & { hp: number }>(),
  foils: new Map<string, Foils>(),
  /** The fights in which a countdown reached 0, by its name. */
  endings: new Map<string, number>(),
  play: {
    hp: 0,
    telegraphedHp: 0,
    telegraphs: 0,
    foiled: 0,
    attacks: 0,
    hits: 0,
    blows: 0,
    defended: 0,
    rolls: 0,
    turns: 0,
    flasks: 0,
    standing: 0,
  },
});
export type Tally = ReturnType<typeof blankTally>;

export const fightsIn = ({ results }: Tally): number => results.won + results.lost + results.stuck;

/** The entry for an action, which is added if it is new. */
export function entryFor<Entry extends Named>(entries: Map<string, Entry>, blank: Entry): Entry {
  const key = JSON.stringify([blank.who, blank.name]);
  const entry = entries.get(key) ?? blank;
  entries.set(key, entry);
  return entry;
}

function sum(a: unknown, b: unknown): unknown {
  if (a === undefined || b === undefined) return a ?? b;
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (Array.isArray(a) && Array.isArray(b))
    return Array.from({ length: Math.max(a.length, b.length) }, (_, at) => sum(a[at], b[at]));
  if (a instanceof Map && b instanceof Map)
    return new Map([...new Set([...a.keys(), ...b.keys()])].map((key) => [key, sum(a.get(key), b.get(key))]));
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a;
  return Object.fromEntries(Object.entries(a).map(([key, value]) => [key, sum(value, Reflect.get(b, key))]));
}

/** Adds every number, and keeps the names. */
export const addTallies = (a: Tally, b: Tally): Tally => sum(a, b) as Tally;
