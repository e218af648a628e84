import { flag } from "../../model/schema-parts.ts";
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
  run: null,
  clause: ({ others, ability }, telling) => {
    const text = telling.granted(ability).replace(/\.$/, "");
    if (ability.targets.pick !== "group") return statement(telling, others ? "followUpOthers" : "followUp", { text });
    return statement(telling, others ? "followUpOthersAround" : "followUpAround", { text });
  },
  worth: ({ ability }, { worthOf }) => worthOf(ability.effects),
});
