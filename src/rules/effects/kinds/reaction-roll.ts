import * as v from "valibot";
import { FormulaSchema, name, oneOf, orNull, whole } from "../../model/schema-parts.ts";
import { RANGES, TRAITS } from "../../model/words.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { conditionText, listed, say, word } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  trait: oneOf(TRAITS, "agility"),
  /** A second trait that a hero may use. */
  or: orNull(v.picklist(TRAITS)),
  /** In place of the traits named. */
  traitBy: orNull(v.picklist(["highest", "lowest"])),
  /** With none, the user's own. */
  difficulty: orNull(whole(1, 99)),
  /** Added to the Difficulty or, with `perAlly`, added for each of the user's allies within that range of the roller. */
  plus: orNull(FormulaSchema),
  perAlly: orNull(v.picklist(RANGES)),
  /** Those with this condition fail, or succeed, with no roll. */
  failsIf: name(),
  passesIf: name(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    reactionRoll: typeof fields;
  }
}

/** Adversaries roll at once. Each hero is asked, since they may spend Hope on it (R4). */
export const reactionRollEffect = defineEffect<"reactionRoll">({
  fields,
  editor: {
    group: "harm",
    noRecipient: true,
    unused: ({ traitBy, plus }, { inZone }) => [
      !!traitBy && "trait",
      !!traitBy && "or",
      (!plus || !!inZone) && "perAlly",
    ],
  },
  isRoll: true,
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero" || recipient === "foe",
  run: null,
  clause({ trait, or, traitBy, difficulty, plus, perAlly, failsIf, passesIf }, telling) {
    const { voice } = telling;
    const traits = (or ? [trait, or] : [trait]).map((each) => word(voice, "trait", each));
    let clause = predicate(telling, "reactionRoll", {
      trait: traitBy ? say(voice, `traitBy.${traitBy}`) : listed(voice, traits, "or"),
    });
    clause = noted(telling, clause, difficulty !== null && "difficulty", { difficulty: difficulty ?? 0 });
    if (plus) {
      const range = perAlly ? word(voice, "range", perAlly) : "";
      clause = noted(telling, clause, perAlly ? "harderPerAlly" : "harder", { amount: telling.amount(plus), range });
    }
    if (failsIf) clause = noted(telling, clause, "failsIf", { name: conditionText(voice, failsIf) });
    return passesIf ? noted(telling, clause, "passesIf", { name: conditionText(voice, passesIf) }) : clause;
  },
  worth: () => 0,
});
