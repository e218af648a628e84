import { setCounter } from "../../core/gauges.ts";
import { amountsFor } from "../../core/uses.ts";
import { flag, formula, oneOf } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { counterOf } from "../../queries/base-stats.ts";
import { predicate, statement } from "../../text/clauses.ts";
import { tokensText } from "../../text/cost.ts";
import { say } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  change: oneOf(["add", "remove", "clear"], "add"),
  amount: formula(),
  /** They lie on each target, and not on the user (F29). */
  theirs: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    tokens: typeof fields;
  }
}

/** Changes the tokens on the ability's counter (F3). */
export const tokensEffect = defineEffect<"tokens">({
  fields,
  editor: { group: "table", noRecipient: true, unused: ({ change }) => [change === "clear" && "amount"] },
  run(context, { change, amount, theirs }) {
    const { play, use, user, passing } = context;
    const amountFor = amountsFor(context, change === "clear" ? "0" : amount);
    for (const each of theirs ? passing : [user]) {
      const step = change === "clear" ? -Infinity : amountFor(each) * (change === "add" ? 1 : -1);
      setCounter(play, each.id, use.counter, counterOf(each, use.counter) + step);
    }
  },
  clause({ change, amount, theirs }, telling) {
    const { voice, ability } = telling;
    const count = change === "clear" ? say(voice, "all") : telling.amount(amount);
    const tokens = tokensText(voice, count, ability.counter);
    if (theirs) return predicate(telling, change === "add" ? "gain" : "lose", { what: tokens });
    return statement(telling, change === "add" ? "addTokens" : "removeTokens", { tokens });
  },
  worth: () => WORTH.other,
});
