import { beginUse } from "../../core/uses.ts";
import { idsOf } from "../../model/lists.ts";
import { flag } from "../../model/schema-parts.ts";
import { followUpTargets } from "../../queries/follow-ups.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect, forFoes } from "../define/definition.ts";
import { NESTED_ABILITY } from "../define/nested.ts";

const fields = {
  /** It leaves out those whom the ability has been aimed at. */
  others: flag(),
  ability: NESTED_ABILITY,
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    followUp: typeof fields;
  }
}

/** A further part of an ability, with targets of its own. The targets so far are its cause (F26). */
export const followUpEffect = defineEffect<"followUp">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true },
  standsAlone: true,
  run({ play, use, user, passing }, effect) {
    const { ability } = effect;
    const aimed = followUpTargets(play.table, user, effect, idsOf(use.aims), idsOf(passing));
    const part = { id: use.ability, name: use.name, img: "", ability };
    if (aimed.length > 0)
      beginUse(play, user, part, aimed, {
        isOption: true,
        damage: use.damage,
        half: use.half,
        // It is aimed at its cause from any distance, which says nothing of how it strikes (D5).
        ...(ability.targets.who === "cause" && !ability.style && { style: use.style }),
        ...(use.paid && { paid: use.paid }),
      });
  },
  clause: ({ others, ability }, telling) => {
    const text = telling.granted(ability).replace(/\.$/, "");
    if (ability.targets.pick !== "group") return statement(telling, others ? "followUpOthers" : "followUp", { text });
    return statement(telling, others ? "followUpOthersAround" : "followUpAround", { text });
  },
  worth: ({ ability }, { worthOf }) => worthOf(ability.effects),
});
