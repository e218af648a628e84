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

/** An amount that begins with a minus sign winds it back. */
const isBack = (amount: string): boolean => amount.startsWith("-");
const sizeOf = (amount: string): string => amount.replace(/^-/, "");

/** Ticks the countdowns of this name or, with none, those that the user started. */
export const tickEffect = defineEffect<"tick">({
  fields,
  editor: { group: "table", noRecipient: true, labels: { name: "countdownName" } },
  run(context, { name, amount }) {
    const { play, user } = context;
    const by = (isBack(amount) ? -1 : 1) * amountOf(context, sizeOf(amount));
    const running = countdownsNamed(play.table, name, user.id);
    if (name && running.length === 0 && user.kind === "environment")
      play.note("notRunning", { name }, { secret: true });
    for (const { id } of running) tick(play, id, by);
  },
  clause: ({ name, amount }, telling) =>
    statement(telling, isBack(amount) ? (name ? "untickNamed" : "untick") : name ? "tickNamed" : "tick", {
      name,
      amount: telling.amount(sizeOf(amount)),
    }),
  worth: (effect, { amount }) => amount(effect.amount) * WORTH.condition,
  touchesGm: () => true,
});
