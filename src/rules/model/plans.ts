import * as v from "valibot";
import { flag, formula, listOf, longText, name, oneOf, orNull, shortText, whole } from "./schema-parts.ts";
import { TUNING } from "./tuning.ts";
import type { Outcome } from "./words.ts";

/** C3: how far each outcome ticks a dynamic countdown down. */
export const TICK_TABLES = {
  progress: { critical: 3, successHope: 2, successFear: 1, failureHope: 0, failureFear: 0 },
  setbacks: { critical: 3, successHope: 2, successFear: 1, failureHope: 0, failureFear: -1 },
  consequence: { critical: 0, successHope: 0, successFear: 1, failureHope: 2, failureFear: 3 },
} as const satisfies Record<string, Record<Outcome, number>>;

const COUNTDOWN_KINDS = ["standard", "progress", "setbacks", "consequence", "manual"] as const;
const LOOPS = ["none", "same", "larger", "smaller"] as const;

const tick = whole(-20, 20);

export const CountdownPlanSchema = v.strictObject({
  name: name(),
  start: formula("4"),
  kind: oneOf(COUNTDOWN_KINDS, "standard"),
  /** Replaces the kind's own row of TICK_TABLES. */
  ticks: orNull(
    v.strictObject({ critical: tick, successHope: tick, successFear: tick, failureHope: tick, failureFear: tick }),
  ),
  loop: oneOf(LOOPS, "none"),
  hidden: flag(),
  /** It outlasts the Scene. */
  lasting: flag(),
  /** It counts a task, so a Power Roll in a fight does not tick it unless the GM says so (C4). */
  task: v.optional(v.boolean()),
});
export type CountdownPlan = v.InferOutput<typeof CountdownPlanSchema>;

/** S7: `climactic` is 1 tick a player, `climacticLong` 2, and `custom` uses the plan's `size`. */
export const CLOCK_TIERS = ["none", "standard", "major", "climactic", "climacticLong", "custom"] as const;

/** The most Aspects, countdowns or complications in one plan. */
export const PLAN_LIST_MAX = 12;

/** S9: a prepared Scene. */
export const ScenePlanSchema = v.strictObject({
  name: name(),
  clock: oneOf(CLOCK_TIERS, "none"),
  size: v.optional(whole(1, 99), 6),
  consequence: v.optional(longText, ""),
  aspects: listOf(shortText, PLAN_LIST_MAX),
  countdowns: listOf(CountdownPlanSchema, PLAN_LIST_MAX),
  /** Ready for the GM to buy (N9). */
  complications: listOf(shortText, PLAN_LIST_MAX),
  /** What a call for a roll starts from. */
  difficulty: v.optional(whole(1, 99), TUNING.usualDifficulty),
  /** The environment's id in the table. */
  environment: orNull(shortText),
});
export type ScenePlan = v.InferOutput<typeof ScenePlanSchema>;

export const countdownPlan = (given: v.InferInput<typeof CountdownPlanSchema> = {}): CountdownPlan =>
  v.parse(CountdownPlanSchema, given);
export const scenePlan = (given: v.InferInput<typeof ScenePlanSchema> = {}): ScenePlan =>
  v.parse(ScenePlanSchema, given);
