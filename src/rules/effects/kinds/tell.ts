import * as v from "valibot";
import { longText } from "../../model/schema-parts.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = { text: v.optional(longText, "") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    tell: typeof fields;
  }
}

/** Puts some story on the card, for the GM alone (V1). */
export const tellEffect = defineEffect<"tell">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true },
  standsAlone: true,
  run: ({ play }, { text }) => play.note("story", { text }, { secret: true }),
  clause: ({ text }, telling) => statement(telling, "tell", { text: text.replace(/\.$/, "") }),
  worth: () => 0,
});
