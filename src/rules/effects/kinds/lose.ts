import { amountOf, amountsFor } from "../../core/uses.ts";
import { POOLS } from "../../model/effects.ts";
import { formula, oneOf } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { defineEffect } from "../define/definition.ts";
import { changePool, isGmPool, poolClause } from "../define/pools.ts";

const fields = { pool: oneOf(POOLS, "hope"), amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    lose: typeof fields;
  }
}

/** Takes from a hero's pool, or from the GM's. */
export const loseEffect = defineEffect<"lose">({
  fields,
  editor: { group: "harm" },
  suits: (effect, recipient) => isGmPool(effect) || recipient === "hero",
  run(context, effect) {
    if (isGmPool(effect)) return changePool(context, effect, -amountOf(context, effect.amount));
    const amountFor = amountsFor(context, effect.amount);
    for (const each of context.recipients) changePool({ ...context, recipients: [each] }, effect, -amountFor(each));
  },
  clause: poolClause,
  worth: (effect, { amount }) => amount(effect.amount) * WORTH[effect.pool],
  touchesGm: isGmPool,
});
