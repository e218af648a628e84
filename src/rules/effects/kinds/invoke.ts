import { name } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = { name: name() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    invoke: typeof fields;
  }
}

/** Uses another of the user's features, at once and for nothing (V3). */
export const invokeEffect = defineEffect<"invoke">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true, labels: { name: "featureName" } },
  run: null,
  clause: ({ name }, telling) => statement(telling, "invoke", { name }),
  worth: () => WORTH.other,
  touchesGm: () => true,
});
