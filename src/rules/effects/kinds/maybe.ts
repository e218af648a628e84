import { askChoice } from "../../core/choices.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Effect } from "../../model/effects.ts";
import { idsOf } from "../../model/lists.ts";
import { name, oneOf } from "../../model/schema-parts.ts";
import { roomOn } from "../../queries/stats.ts";
import { predicate, statement } from "../../text/clauses.ts";
import { ableRecipients, defineEffect, forFoes } from "../define/definition.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  asks: oneOf(["recipient", "gm"], "recipient"),
  /** What the GM is asked. */
  text: name(),
  effects: NESTED_EFFECTS,
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    maybe: typeof fields;
  }
}

/** Nobody can choose to pay what they do not have (H4). */
function canPay(chooser: Creature, price: Effect): boolean {
  if (chooser.kind !== "hero") return true;
  const least = Number("amount" in price && price.amount) || 1;
  if (price.kind === "coins") return !price.takes || chooser.coins >= least;
  if (price.kind === "mark") return roomOn(chooser, price.track) >= least;
  return price.kind !== "lose" || chooser.hope.value >= least;
}

/** Asks each recipient, or the GM once, whether the effects inside happen (V2). */
export const maybeEffect = defineEffect<"maybe">({
  fields,
  editor: {
    group: "control",
    offered: forFoes,
    labels: { text: "question" },
    unused: ({ asks }) => [asks !== "gm" && "text"],
  },
  standsAlone: true,
  run(context, effect) {
    const { play, use, user } = context;
    const [price] = effect.effects;
    for (const chooser of effect.asks === "gm" ? [user] : ableRecipients(context)) {
      if (!price || !canPay(chooser, price)) continue;
      askChoice(play, use, chooser.id, {
        options: [effect, { ...effect, effects: [] }],
        suggested: 1,
        among: chooser === user ? idsOf(context.passing) : [chooser.id],
      });
    }
  },
  clause({ asks, text, effects }, telling) {
    const words = { question: text, text: telling.inner(effects, "ability") };
    return asks === "gm" ? statement(telling, text ? "gmJudges" : "gmMay", words) : predicate(telling, "maybe", words);
  },
  worth: () => 0,
});
