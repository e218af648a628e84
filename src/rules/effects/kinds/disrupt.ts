import { disrupt } from "../../core/wind-ups.ts";
import { formula } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { has } from "../../queries/conditions.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect, forEachRecipient, forHeroes, suitsFoes } from "../define/definition.ts";

const fields = { amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    disrupt: typeof fields;
  }
}

/** Adds points toward breaking the great move that the recipient is winding up (W10). */
export const disruptEffect = defineEffect<"disrupt">({
  fields,
  editor: { group: "control", offered: forHeroes },
  suits: suitsFoes,
  run: (context, { amount }) =>
    forEachRecipient(context, amount, ({ id }, points) => disrupt(context.play, id, points)),
  clause: ({ amount }, telling) =>
    statement(telling, "disrupt", { amount: telling.amount(amount), targets: telling.targets() }),
  worth: (effect, { amount, recipient }) =>
    recipient && has(recipient, "windingUp") ? amount(effect.amount) * WORTH.disruption : 0,
});
