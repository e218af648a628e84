import * as v from "valibot";
import { flag, formula, FormulaSchema, listOf, name, oneOf, orNull } from "../../model/schema-parts.ts";
import { RANGES, ROLES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, statement } from "../../text/clauses.ts";
import { listed, say, word } from "../../text/voice.ts";
import { defineEffect, forFoes, isHeld } from "../define/definition.ts";

const fields = {
  amount: formula(),
  /** It must be part of theirs. */
  name: name(),
  roles: listOf(v.picklist(ROLES), ROLES.length),
  range: oneOf(RANGES, "veryFar"),
  /** The HP that each comes back with. With none, nothing is left marked, and no Stress. */
  hp: orNull(FormulaSchema),
  near: name(),
  spotlight: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    revive: typeof fields;
  }
}

/** Brings the user's defeated allies back into the fight (F32). */
export const reviveEffect = defineEffect<"revive">({
  fields,
  editor: {
    group: "table",
    offered: forFoes,
    noRecipient: true,
    labels: { amount: "upTo", name: "partOfName", hp: "returnHp" },
  },
  works: (placement) => forFoes(placement) && !isHeld(placement),
  run: null,
  clause({ amount, name, roles, range, hp, near, spotlight }, telling) {
    const { voice } = telling;
    const allies = say(voice, roles.length > 0 ? "defeatedOfRole" : "defeatedAllies", {
      amount: telling.amount(amount),
      roles: listed(
        voice,
        roles.map((role) => word(voice, "role", role)),
        "or",
      ),
    });
    const clause = statement(telling, hp === null ? "revive" : "reviveHurt", {
      allies: name ? say(voice, "test.called", { what: allies, name }) : allies,
      range: word(voice, "range", range),
      hp: telling.amount(hp ?? "0"),
    });
    return noted(telling, noted(telling, clause, near && "near", { near }), spotlight && "actAtOnce");
  },
  worth: (effect, { amount }) => Math.min(amount(effect.amount), 4) * WORTH.summoned,
  touchesGm: () => true,
});
