import { formula, name, oneOf } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { statement } from "../../text/clauses.ts";
import { say } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  name: name(),
  /** Only those that the user started, or that run on the targets (C5). */
  whose: oneOf(["anyone", "user", "targets"], "anyone"),
  /** `end` takes it away, and nothing that waits for its end happens (C6). */
  change: oneOf(["tick", "restart", "end"], "tick"),
  amount: formula(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    tick: typeof fields;
  }
}

/** An amount that begins with a minus sign winds it back. */
export const isBack = (amount: string): boolean => amount.startsWith("-");
export const sizeOf = (amount: string): string => amount.replace(/^-/, "");

/** Ticks, restarts or ends the countdowns of this name or, with none, those that the user started. */
export const tickEffect = defineEffect<"tick">({
  fields,
  editor: {
    group: "table",
    noRecipient: true,
    labels: { name: "countdownName", change: "countdownChange" },
    unused: ({ change }) => [change !== "tick" && "amount"],
  },
  run: null,
  clause({ name, whose, change, amount }, telling) {
    const words = { name, targets: whose === "targets" ? telling.targets() : "" };
    return statement(telling, `countdowns.${change === "tick" && isBack(amount) ? "untick" : change}`, {
      which: say(telling.voice, `countdowns.${name ? whose : whose === "targets" ? "ownOnTargets" : "own"}`, words),
      amount: telling.amount(sizeOf(amount)),
    });
  },
  worth: (effect, { amount }) => (effect.change === "tick" ? amount(effect.amount) : 0) * WORTH.condition,
  touchesGm: () => true,
});
