import * as v from "valibot";
import type { Crit, CritInput, Effect, EffectInput } from "./effects.ts";
import { predicates } from "./predicates.ts";
import {
  count,
  type Filled,
  flag,
  formula,
  type Given,
  listOf,
  longText,
  name,
  oneOf,
  orNull,
  shortText,
  whole,
} from "./schema-parts.ts";
import { TriggerSchema } from "./triggers.ts";
import { ACTION_TYPES, RANGES, RISK_TRACKS, STATS, STYLES, TRAITS } from "./words.ts";

/** A hero's `action` is an Engage Action. `setup` and `interrupt` are for heroes only. */
export const ABILITY_KINDS = ["action", "setup", "reaction", "interrupt", "passive"] as const;
export const ROLLS = ["none", "power", "action"] as const;

/** `cause` is the other creature in the trigger, or the adversary that an Interrupt answers. */
export const TARGET_SIDES = ["enemies", "allies", "everyone", "self", "cause"] as const;
export const TARGET_PICKS = ["count", "group", "all"] as const;
/** A count this high stands for any number. */
export const MOST_TARGETS = 99;

const SHAPES = ["burst", "cone", "line"] as const;

export const TargetsSchema = v.strictObject({
  who: oneOf(TARGET_SIDES, "enemies"),
  pick: oneOf(TARGET_PICKS, "count"),
  /** With `count`: at most this many. */
  count: v.optional(whole(1, MOST_TARGETS), 1),
  /** `standard` is the range of the user's standard attack. With `cause`, use `veryFar` for any distance. */
  range: oneOf([...RANGES, "standard"], "melee"),
  /** With `group`: a burst reaches `radius` around its point. A cone or a line runs from the user to its range (F20). */
  shape: oneOf(SHAPES, "burst"),
  radius: oneOf(RANGES, "veryClose"),
  includeSelf: flag(),
  /** Only creatures with this condition. */
  having: name(),
  /** Only those of whom the GM finds this true in the story, such as "on the deck" (V7). */
  which: v.optional(shortText),
  /** Only creatures that pass these tests as the other. */
  only: predicates(),
});
export type Targets = v.InferOutput<typeof TargetsSchema>;

export const CostSchema = v.strictObject({
  stress: count(),
  fear: count(),
  tension: count(),
  hp: count(),
  hope: count(),
  /** An Interrupt that leaves this null costs the usual Momentum (X4). */
  momentum: orNull(whole(0, 99)),
  /** From the ability's counter. */
  tokens: count(),
  /** 0 is no limit. */
  usesPerScene: count(),
});
export type Cost = v.InferOutput<typeof CostSchema>;

/** All of an ability but its effects and Crits, whose schemas come from the registry of effects. */
export const ABILITY_FIELDS = {
  kind: oneOf(ABILITY_KINDS, "action"),
  /** The value of X in its formulas. */
  x: formula("0"),
  cost: v.optional(CostSchema, {}),
  /** The counter that its token costs and effects use. Features that share a name share the counter. */
  counter: name(),
  /** A reaction with none is used by hand. */
  trigger: orNull(TriggerSchema),
  /** It can be used only while these hold. On a trigger, the other is its cause (F22). */
  only: predicates(),
  targets: v.optional(TargetsSchema, {}),
  /** D5: null follows the range. */
  style: orNull(v.picklist(STYLES)),
  /** The GM judges when it applies: it is offered on its trigger, or used by hand, and never happens by itself. */
  ask: flag(),
  /** What the vocabulary cannot say. It is shown when the ability is used. */
  manual: v.optional(longText, ""),

  /** W2: null works it out from the effects. */
  type: orNull(v.picklist(ACTION_TYPES)),
  bossOnly: flag(),
  /** The phases in which its holder has it. With none, all of them (W9). */
  phases: listOf(whole(1, 9), 9),
  /** Above 0 it is a great move, which so many points for each hero break (W10). */
  great: count(0, 20),

  /** P1: its Stamina cost, and its dice if it makes a Power Roll. */
  power: count(0, 20),
  complex: flag(),
  roll: oneOf(ROLLS, "none"),
  /** For an Action Roll (R5). */
  trait: oneOf(TRAITS, "strength"),
  risk: oneOf(RISK_TRACKS, "offBalance"),
  /** X4: the action types that an Interrupt answers. */
  answers: listOf(v.picklist(ACTION_TYPES), 4),
  /** A2: a Setup Action that puts a token on the tracker. */
  usesAction: flag(),
  /** P10: a hero cannot use it during a fight. */
  outsideFight: flag(),
  /** T11: some effects forbid it. */
  spell: flag(),
};

/** The one vocabulary of heroes' abilities, Interrupts, and adversaries' and environments' features. */
export type Ability = Filled<typeof ABILITY_FIELDS> & {
  /** On a Power Roll, Hits add to the first effect that has an amount. */
  effects: Effect[];
  crits: Crit[];
};

export interface AbilityInput extends Given<typeof ABILITY_FIELDS> {
  effects?: EffectInput[];
  crits?: CritInput[];
}

/** H1: what an item adds to its holder's numbers while it is in use. */
export const ModifierSchema = v.strictObject({ stat: v.picklist(STATS), amount: whole(-99, 99) });
export type Modifier = v.InferOutput<typeof ModifierSchema>;

/** For the few abilities that the rules write out themselves. Content goes through `abilityFrom`. */
export const abilityWith = (fields: Given<typeof ABILITY_FIELDS>, effects: Effect[] = []): Ability => ({
  ...v.parse(v.strictObject(ABILITY_FIELDS), fields),
  effects,
  crits: [],
});

const GM_BOONS = new Set(["summon", "revive", "spotlight", "countdown", "tick", "tokens", "roll", "move", "tell"]);

/** W2: Attack if it deals damage, Stunt if it only helps its own side or summons, and otherwise Exploit. */
export function actionTypeOf({ type, effects, targets, great }: Ability): (typeof ACTION_TYPES)[number] {
  // Whatever a great move does, it is an Engage.
  if (great > 0 && type !== "attack" && type !== "exploit")
    return effects.some(({ kind }) => kind === "damage") ? "attack" : "exploit";
  if (type) return type;
  if (effects.some(({ kind }) => kind === "damage")) return "attack";
  if (targets.who === "self" || targets.who === "allies") return "stunt";
  const helps =
    effects.length > 0 &&
    effects.every((each) => !("theirs" in each && each.theirs) && (each.to === "self" || GM_BOONS.has(each.kind)));
  return helps ? "stunt" : "exploit";
}
