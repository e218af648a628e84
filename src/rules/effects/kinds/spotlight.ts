import { addSpotlit, amountOf } from "../../core/uses.ts";
import { idsOf } from "../../model/lists.ts";
import { flag, FormulaSchema, orNull } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { isSpotlighted } from "../../queries/paused.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { defineEffect, forFoes, suitsFoes } from "../define/definition.ts";

const fields = {
  /** How many of them act. With none, all do. */
  upTo: orNull(FormulaSchema),
  /** Their damage is halved. */
  half: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    spotlight: typeof fields;
  }
}

/** Activates the recipients at once (F5). */
export const spotlightEffect = defineEffect<"spotlight">({
  fields,
  editor: { group: "table", offered: forFoes, labels: { half: "halfDamage" } },
  suits: suitsFoes,
  run(context, { upTo, half }) {
    if (context.use.spotlighted || isSpotlighted(context.play.table, context.user.id, context.use.answers)) return;
    const ids = idsOf(context.recipients.filter(({ kind }) => kind !== "hero"));
    context.use.spotlitHalf ||= half;
    addSpotlit(context.use, ids, upTo === null ? ids.length : amountOf(context, upTo));
  },
  clause({ upTo, half }, telling) {
    const acts = noted(telling, predicate(telling, "spotlight"), half && "halfDamage");
    return noted(telling, acts, upTo !== null && "upTo", { amount: telling.amount(upTo ?? "0") });
  },
  worth: () => WORTH.activation,
  touchesGm: () => true,
});
