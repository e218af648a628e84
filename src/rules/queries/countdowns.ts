import { formulaOf, leastOf, mostOf } from "../model/formula.ts";
import type { LastingEffect } from "../model/lasting.ts";
import { leastBy } from "../model/lists.ts";
import type { Id } from "../model/places.ts";
import { TICK_TABLES } from "../model/plans.ts";
import type { Countdown } from "../model/countdowns.ts";
import type { Table } from "../model/table.ts";
import type { Outcome } from "../model/words.ts";

export const COUNTDOWNS_MAX = 30;

export const COUNTDOWN_SIZE_MAX = 99;

/** Whether every result of a start is from 1 to 99. One that names X or a creature's number is known only as it begins. */
export function isStartInRange(start: string): boolean {
  const formula = formulaOf(start);
  return /[x@]/i.test(start) || (leastOf(formula) >= 1 && mostOf(formula) <= COUNTDOWN_SIZE_MAX);
}

export const isProgress = ({ kind }: Pick<Countdown, "kind">): boolean => kind === "progress" || kind === "setbacks";

export const isDynamic = ({ kind }: Pick<Countdown, "kind">): boolean => kind !== "standard" && kind !== "manual";

/** How far a roll with this outcome moves a countdown (C2, C3). */
export function ticksFor({ kind, ticks }: Pick<Countdown, "kind" | "ticks">, outcome: Outcome): number {
  if (kind === "standard" || kind === "manual") return Number(kind === "standard");
  return (ticks ?? TICK_TABLES[kind])[outcome];
}

/** One that runs on a creature also goes by its name without theirs. */
export const isCalled = ({ name, on }: Countdown, wanted: string): boolean =>
  [name, on?.title].some((each) =>
    ["", " countdown"].some((end) => each?.toLowerCase() === wanted.toLowerCase() + end),
  );

/** The running countdowns of this name or, with none, those that this creature started. */
export const countdownsNamed = ({ world }: Table, name: string, starter: string): Countdown[] =>
  world.countdowns.filter((each) => (name ? isCalled(each, name) : each.source?.creature === starter));

/** The lasting effect that goes with a countdown on a creature (C5). */
export const heldFor = ({ creatures }: Table, { id, on }: Countdown): LastingEffect | undefined =>
  on && creatures[on.target]?.effects.find((effect) => effect.id === id);

/** Of the countdowns of this sort that the players can see and that could move, the one nearest its end (P10). */
export const countdownToSway = ({ world }: Table, sort: "progress" | "consequence"): Countdown | undefined =>
  leastBy(
    world.countdowns.filter(
      (each) => !each.hidden && (sort === "progress" ? isProgress(each) : each.kind === sort && each.left < each.size),
    ),
    ({ left }) => left,
  );

/** C4: what goes with a countdown answers the roll that ends it too, so this has those that the last roll ended. */
export function beforeLastTicks(table: Table): Table {
  const ended = table.flow.lastRoll?.ticks.flatMap(({ ended }) => ended?.before ?? []) ?? [];
  if (ended.length === 0) return table;
  return { ...table, world: { ...table.world, countdowns: [...table.world.countdowns, ...ended] } };
}

/** The one that this ability started under this name, if it still runs. */
export const runningFrom = ({ world }: Table, user: Id, ability: string, name: string): Countdown | undefined =>
  world.countdowns.find(
    (each) => each.source?.creature === user && each.source.ability === ability && each.name === name,
  );
