import type { Adversary } from "../model/creatures.ts";
import type { Effect, EffectOf } from "../model/effects.ts";
import type { Table } from "../model/table.ts";

export type Summoning = EffectOf<"summon" | "companion">;

/** Whether an effect brings in a creature, whose stat block must then be in the bestiary. */
export const isSummoning = (effect: Effect): effect is Summoning =>
  effect.kind === "summon" || effect.kind === "companion";

export const sourceOf = ({ bestiary }: Table, { uuid, name }: Summoning): Adversary | undefined =>
  Object.hasOwn(bestiary, uuid || name) ? bestiary[uuid || name] : undefined;
