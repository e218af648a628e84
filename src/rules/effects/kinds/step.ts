import { formula } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { who } from "../../queries/labels.ts";
import { predicate } from "../../text/clauses.ts";
import { counted } from "../../text/voice.ts";
import { defineEffect, forEachRecipient, forHeroes } from "../define/definition.ts";

const fields = { amount: formula("2") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    step: typeof fields;
  }
}

/** A hero may move some spaces for nothing, on their own turn or off it (T9). */
export const stepEffect = defineEffect<"step">({
  fields,
  editor: { group: "help", offered: forHeroes, labels: { amount: "spaces" } },
  suits: (_, recipient) => recipient === "hero",
  run(context, { amount }) {
    const { play } = context;
    forEachRecipient(context, amount, (hero, given) => {
      if (hero.kind !== "hero" || !play.table.fight) return;
      const spaces = Math.max(hero.freeMove, given);
      play.patch(hero.id, { freeMove: spaces });
      play.note("mayMove", { who: who(hero), spaces });
    });
  },
  clause: ({ amount }, telling) =>
    predicate(telling, "step", { how: counted(telling.voice, "space", telling.amount(amount)) }),
  worth: () => WORTH.other,
});
