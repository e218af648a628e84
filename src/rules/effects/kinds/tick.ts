import { tick } from "../../core/countdowns.ts";
import { amountOf } from "../../core/uses.ts";
import { formula, name } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { countdownsNamed } from "../../queries/countdowns.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect } from "../define/definition.ts";

const fields = { name: name(), amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    tick: typeof fields;
  }
}

/** Ticks the countdowns of this name or, with none, those that the user started. */
export const tickEffect = defineEffect<"tick">({
  fields,
  editor: { group: "table", noRecipient: true, labels: { name: "countdownName" } },
  run(context, { name, amount }) {
    const { play, user } = context;
    const by = amountOf(context, amount);
    for (const { id } of countdownsNamed(play.table, name, user.id)) tick(play, id, by);
  },
  clause: ({ name, amount }, telling) =>
    statement(telling, name ? "tickNamed" : "tick", { name, amount: telling.amount(amount) }),
  worth: (effect, { amount }) => amount(effect.amount) * WORTH.condition,
  touchesGm: () => true,
});
