import { payGmPrice } from "../../core/fear.ts";
import { mark } from "../../core/gauges.ts";
import { abilityWith } from "../../model/ability.ts";
import { idsOf } from "../../model/lists.ts";
import { count } from "../../model/schema-parts.ts";
import { costTo, roomFor } from "../../queries/costs.ts";
import { gmPriceRefusal } from "../../queries/currency.ts";
import { who } from "../../queries/labels.ts";
import { statement } from "../../text/clauses.ts";
import { costText } from "../../text/cost.ts";
import { defineEffect } from "../define/definition.ts";

const fields = { stress: count(), fear: count() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    pay: typeof fields;
  }
}

/** A further cost, paid if any target passes the gate. If none does, or it cannot be paid, the ability ends here. */
export const payEffect = defineEffect<"pay">({
  fields,
  editor: { group: "table", noRecipient: true, unused: (_, { holder }) => [holder === "hero" && "fear"] },
  standsAlone: true,
  run({ play, use, user, passing }, effect) {
    const { stress, ...price } = costTo(user, {
      stress: effect.stress,
      fear: user.kind === "hero" ? 0 : effect.fear,
      tension: 0,
    });
    const purpose = { user: user.id, targets: idsOf(passing), pool: null };
    if (stress > roomFor(user, "stress") || gmPriceRefusal(play.table, price, purpose, "F3")) {
      use.at = use.effects.length;
      return play.note("cannotPay", { who: who(user), name: use.name }, { secret: user.kind !== "hero" });
    }
    mark(play, user.id, "stress", stress);
    payGmPrice(play, price, purpose);
  },
  clause({ stress, fear }, telling) {
    const cost = costText(abilityWith({ kind: "passive", cost: { stress, fear } }), telling.voice);
    return statement(telling, cost ? "pay" : "goOn", { cost });
  },
  worth: () => 0,
  touchesGm: ({ fear }) => fear > 0,
});
