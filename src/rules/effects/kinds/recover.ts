import { removeCondition } from "../../core/conditions.ts";
import { formula } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { burdensOf } from "../../queries/lasting.ts";
import { predicate } from "../../text/clauses.ts";
import { counted } from "../../text/voice.ts";
import { defineEffect, forEachRecipient } from "../define/definition.ts";

const fields = { amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    recover: typeof fields;
  }
}

/** Removes conditions: those that the user chose, then any that does not help. */
export const recoverEffect = defineEffect<"recover">({
  fields,
  editor: { group: "help", labels: { amount: "howMany" } },
  run(context, { amount }) {
    forEachRecipient(context, amount, (recipient, count) => {
      const held = removableConditions(recipient);
      const chosen = context.use.conditions.filter((name) => held.includes(name));
      const order = new Set([...chosen, ...burdensOf(context.play.table, recipient)]);
      for (const name of [...order].slice(0, count)) removeCondition(context.play, recipient.id, name);
    });
  },
  clause: ({ amount }, telling) =>
    predicate(telling, "recover", { what: counted(telling.voice, "condition", telling.amount(amount)) }),
  worth: () => WORTH.other,
});
