import { removeCondition } from "../../core/conditions.ts";
import { isKnownStatus } from "../../model/conditions.ts";
import type { Creature } from "../../model/creatures.ts";
import { formula } from "../../model/schema-parts.ts";
import type { Table } from "../../model/table.ts";
import { WORTH } from "../../model/worth.ts";
import { areFriends } from "../../queries/allegiance.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { creatureOf } from "../../queries/lookup.ts";
import { predicate } from "../../text/clauses.ts";
import { counted } from "../../text/voice.ts";
import { defineEffect, forEachRecipient } from "../define/definition.ts";

const fields = { amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    recover: typeof fields;
  }
}

/** An adversary keeps its flight, and what its own side has given it. */
const isBoon = (table: Table, bearer: Creature, name: string): boolean =>
  bearer.kind !== "hero" &&
  !isKnownStatus(name) &&
  (name.toLowerCase() === "flying" ||
    bearer.effects.every(({ status, source }) => {
      const giver = creatureOf(table, source.creature);
      return status !== name || (!!giver && areFriends(giver, bearer));
    }));

/** Removes conditions: those that the user chose, then any that does not help. */
export const recoverEffect = defineEffect<"recover">({
  fields,
  editor: { group: "help", labels: { amount: "howMany" } },
  run(context, { amount }) {
    forEachRecipient(context, amount, (recipient, count) => {
      const held = removableConditions(recipient);
      const chosen = context.use.conditions.filter((name) => held.includes(name));
      const order = new Set([
        ...chosen,
        ...held.filter((name) => name !== "hidden" && !isBoon(context.play.table, recipient, name)),
      ]);
      for (const name of [...order].slice(0, count)) removeCondition(context.play, recipient.id, name);
    });
  },
  clause: ({ amount }, telling) =>
    predicate(telling, "recover", { what: counted(telling.voice, "condition", telling.amount(amount)) }),
  worth: () => WORTH.other,
});
