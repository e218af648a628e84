import { oneOf } from "../../model/schema-parts.ts";
import { RANGES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { statement } from "../../text/clauses.ts";
import { word } from "../../text/voice.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = { range: oneOf(RANGES, "close") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    gather: typeof fields;
  }
}

/** Minions of the user's kind close in on the target, and the damage counts once for each that gets there (F19). */
export const gatherEffect = defineEffect<"gather">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true },
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero",
  run: null,
  clause: ({ range }, telling) => statement(telling, "gather", { range: word(telling.voice, "range", range) }),
  worth: () => WORTH.other,
});
