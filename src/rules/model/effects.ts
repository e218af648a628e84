import * as v from "valibot";
import { predicates } from "./predicates.ts";
import { type Filled, flag, type Given, name, oneOf, whole } from "./schema-parts.ts";

/**
 * Effects run in the order written. `on` picks the targets that an effect reaches:
 * - `landed`: hit by the last attack, or failed the last reaction roll; every target if neither came before
 * - `avoided`: missed, or succeeded
 * - `wounded`, `major`, `severe`: marked at least 1, 2 or 3 HP from the last damage
 * - `armored`: used an Armor Slot against the last damage
 * An effect on `self`, or on the GM's pools, happens once if any target passes.
 */
export const GATES = ["landed", "avoided", "always", "wounded", "major", "severe", "armored"] as const;
export type Gate = (typeof GATES)[number];
export const RECIPIENTS = ["targets", "self"] as const;
export const POOLS = ["hope", "stamina", "momentum", "fear", "tension"] as const;

/** Every effect has these. `only` is tested for each target as the effect runs. */
export const COMMON_FIELDS = { to: oneOf(RECIPIENTS, "targets"), on: oneOf(GATES, "landed"), only: predicates() };

/** The fields of each kind of effect. Each file of effects/kinds adds its own line here, by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface EffectKinds {}

export type EffectKind = keyof EffectKinds;
export type EffectOf<Kind extends EffectKind> = {
  [Each in Kind]: { kind: Each } & Filled<typeof COMMON_FIELDS> & Filled<EffectKinds[Each]>;
}[Kind];
export type Effect = EffectOf<EffectKind>;

/** An effect as content writes it, with only what differs from the defaults. */
export type EffectInput = {
  [Each in EffectKind]: { kind: Each } & Given<typeof COMMON_FIELDS> & Given<EffectKinds[Each]>;
}[EffectKind];

/** The common fields' defaults, for the few effects that the rules write out themselves. */
export const PLAIN: Filled<typeof COMMON_FIELDS> = { to: "targets", on: "landed", only: [] };

export const CRIT_FIELDS = { name: name(), hits: v.optional(whole(1, 20), 1), repeatable: flag() };

/** What Hits can buy in place of adding to the base effect (P5). */
export type Crit = Filled<typeof CRIT_FIELDS> & { effects: Effect[] };

export interface CritInput extends Given<typeof CRIT_FIELDS> {
  effects?: EffectInput[];
}
