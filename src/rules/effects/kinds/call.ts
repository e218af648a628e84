import * as v from "valibot";
import { flag, listOf, orNull, whole } from "../../model/schema-parts.ts";
import { TRAITS } from "../../model/words.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { listed, say, word } from "../../text/voice.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = {
  /** With none, any. */
  traits: listOf(v.picklist(TRAITS), 6),
  /** With none, the user's own. */
  difficulty: orNull(whole(1, 99)),
  /** The first target leads, and the outcome is everyone's (R8). */
  group: flag(),
  /** Nobody can stand back. */
  forced: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    call: typeof fields;
  }
}

/** Calls on heroes for an Action Roll. The effects after it happen as each of them rolls (R9). */
export const callEffect = defineEffect<"call">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true },
  isRoll: true,
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero",
  run: null,
  clause({ traits, difficulty, group, forced }, telling) {
    const { voice } = telling;
    const names = traits.map((trait) => word(voice, "trait", trait));
    const roll = predicate(telling, forced ? "mustRoll" : "mayRoll", {
      roll: say(voice, group ? "call.group" : "call.action"),
      traits: listed(voice, names, "or") || say(voice, "call.anyTrait"),
    });
    return noted(telling, roll, difficulty !== null && "difficulty", { difficulty: difficulty ?? 0 });
  },
  worth: () => 0,
  touchesGm: () => true,
});
