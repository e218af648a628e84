import { amountOf } from "../../core/uses.ts";
import { formula } from "../../model/schema-parts.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect } from "../define/definition.ts";

const fields = { amount: formula("1d6") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    roll: typeof fields;
  }
}

/** Rolls dice whose result later effects can test, or use as `@rolled` (F22). */
export const rollEffect = defineEffect<"roll">({
  fields,
  editor: { group: "table", noRecipient: true },
  standsAlone: true,
  run(context, { amount }) {
    context.use.rolled = amountOf(context, amount);
  },
  clause: ({ amount }, telling) => statement(telling, "roll", { dice: telling.amount(amount) }),
  worth: () => 0,
});
