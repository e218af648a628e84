import * as v from "valibot";
import { lastingFields } from "../../model/lasting.ts";
import { flag, shortText } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { conditionId, has } from "../../queries/conditions.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { withLasting } from "../../text/lasting.ts";
import { conditionText } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";
import { unusedLastingFields } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  name: v.optional(shortText, "vulnerable"),
  remove: flag(),
  /** Whoever had it from the user loses it. */
  sole: flag(),
  /** What holds while it lasts. */
  rules: NESTED_EFFECTS,
  ...lastingFields(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    condition: typeof fields;
  }
}

/** Sets or removes a condition: one of the rules', or one with a name and rules of its own (T6). */
export const conditionEffect = defineEffect<"condition">({
  fields,
  editor: {
    group: "control",
    labels: { difficulty: "escapeDifficulty" },
    unused: (effect, placement) =>
      effect.remove
        ? ["sole", "rules", "when", "until", "rounds", "difficulty", "release"]
        : [...unusedLastingFields(effect, placement), effect.rules.length === 0 && "when"],
  },
  run: null,
  clause(effect, telling) {
    const clause = predicate(telling, effect.remove ? "noLonger" : "condition", {
      name: conditionText(telling.voice, effect.name),
    });
    const rules = effect.rules.length > 0 && telling.inner(effect.rules, "condition");
    const lasting = noted(telling, withLasting(telling, clause, effect), effect.sole && "sole");
    return noted(telling, lasting, rules && "rules", { rules: rules || "" });
  },
  worth(effect, { recipient, worthOf }) {
    const changesNothing = recipient && has(recipient, conditionId(effect.name)) !== effect.remove;
    return changesNothing ? 0 : Math.max(WORTH.condition, worthOf(effect.rules));
  },
});
