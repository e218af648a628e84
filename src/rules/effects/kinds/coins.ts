import { flag, formula } from "../../model/schema-parts.ts";
import { who } from "../../queries/labels.ts";
import { predicate } from "../../text/clauses.ts";
import { defineEffect, forEachRecipient, forFoes } from "../define/definition.ts";

const fields = { amount: formula("10"), takes: flag() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    coins: typeof fields;
  }
}

/** Gives a hero coins, or takes as many as they have (V5). */
export const coinsEffect = defineEffect<"coins">({
  fields,
  editor: { group: "help", offered: forFoes },
  suits: (_, recipient) => recipient === "hero",
  run(context, { amount, takes }) {
    forEachRecipient(context, amount, (hero, rolled) => {
      if (hero.kind !== "hero") return;
      const count = takes ? Math.min(rolled, hero.coins) : rolled;
      context.play.patch(hero.id, { coins: hero.coins + (takes ? -count : count) });
      context.play.note(takes ? "losesCoins" : "gainsCoins", { who: who(hero), count });
    });
  },
  clause: ({ amount, takes }, telling) =>
    predicate(telling, takes ? "losesCoins" : "gainsCoins", { amount: telling.amount(amount) }),
  worth: () => 0,
  touchesGm: () => true,
});
