import * as v from "valibot";
import { abilityWith } from "../../model/ability.ts";
import { count, flag, formula, FormulaSchema } from "../../model/schema-parts.ts";
import { statement } from "../../text/clauses.ts";
import { costText } from "../../text/cost.ts";
import { listed } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  stress: count(),
  fear: count(),
  hp: count(),
  /** It is paid in one of these, and not in all (F33). */
  either: flag(),
  /** How many times it is paid, which later amounts call `@paid`. With no `most` there is no limit. */
  least: formula(),
  most: v.optional(v.nullable(FormulaSchema), "1"),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    pay: typeof fields;
  }
}

/** A further cost, paid if any target passes the gate. If none does, or it cannot be paid, the ability ends here. */
export const payEffect = defineEffect<"pay">({
  fields,
  editor: {
    group: "table",
    noRecipient: true,
    labels: { hp: "hpPrice", least: "leastTimes", most: "mostTimes" },
    unused: ({ stress, fear, hp }, { holder }) => [
      holder === "hero" && "fear",
      [stress, fear, hp].filter(Boolean).length < 2 && "either",
    ],
  },
  standsAlone: true,
  run: null,
  clause({ stress, fear, hp, either, least, most }, telling) {
    const { voice, amount } = telling;
    const costs = (either ? [{ stress }, { fear }, { hp }] : [{ stress, fear, hp }]).map((cost) =>
      costText(abilityWith({ kind: "passive", cost }), voice),
    );
    const cost = listed(voice, costs.filter(Boolean), "or");
    const key = most === null ? "payAny" : least !== most ? "payUpTo" : least === "1" ? "pay" : "payTimes";
    return statement(telling, cost ? key : "goOn", { cost, least: amount(least), most: amount(most ?? "0") });
  },
  worth: () => 0,
  touchesGm: ({ fear }) => fear > 0,
});
