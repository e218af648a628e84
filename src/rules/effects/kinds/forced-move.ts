import * as v from "valibot";
import { flag, formula, oneOf, orNull } from "../../model/schema-parts.ts";
import { RANGES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { counted, say, word } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  direction: oneOf(["away", "toward"], "away"),
  amount: formula(),
  /** If given, it moves to this range, however many spaces that takes. */
  range: orNull(v.picklist(RANGES)),
  /** It is measured from the middle of the ability's group, and not from the user. */
  fromCentre: flag(),
  /** Being held does not stop the user's own move. */
  teleports: flag(),
  /** The user's own move goes up to a target who is Flying, too. */
  flies: flag(),
  /** The recipient is made to go on foot, so being held stops it, and it sets off what a move does. */
  walks: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    forcedMove: typeof fields;
  }
}

/** Pushes or pulls the recipient from the user or, on `self`, from the first target. */
export const forcedMoveEffect = defineEffect<"forcedMove">({
  fields,
  editor: {
    group: "control",
    // With no other creature there is nothing to move toward or away from.
    offered: ({ ability }) => ability.targets.who !== "self",
    labels: { amount: "spaces", range: "toRange" },
    unused: ({ range, to }, { ability }) => [
      range !== null && "amount",
      ability.targets.pick !== "group" && "fromCentre",
      to !== "self" && "teleports",
      to !== "self" && "flies",
      to === "self" && "walks",
    ],
  },
  run: null,
  clause({ direction, amount, range: wanted, fromCentre, teleports, flies, walks }, telling) {
    const { voice, ability } = telling;
    const range = wanted ? word(voice, "range", wanted) : "";
    const far = range ? say(voice, "toRange", { range }) : counted(voice, "space", telling.amount(amount));
    const how = fromCentre ? say(voice, "with.fromCentre", { text: far }) : far;
    if (!telling.onSelf)
      return noted(telling, predicate(telling, direction === "away" ? "pushed" : "pulled", { how }), walks && "walks");
    const targets = ability.targets.who === "self" ? say(voice, "target.cause.target") : telling.targets();
    return noted(
      telling,
      predicate(telling, range ? "movesTo" : direction, { how, range, targets }),
      teleports ? "teleports" : flies && "flies",
    );
  },
  worth: () => WORTH.other,
});
