import * as v from "valibot";
import { lastingFields } from "../../model/lasting.ts";
import { CountdownPlanSchema } from "../../model/plans.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { countdownWords } from "../../text/countdowns.ts";
import { withLasting } from "../../text/lasting.ts";
import { defineEffect, forFoes } from "../define/definition.ts";
import { unusedLastingFields } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  countdown: v.optional(CountdownPlanSchema, {}),
  /** What happens to its bearer when it reaches 0. */
  effects: NESTED_EFFECTS,
  /** What holds for its bearer while it runs. */
  rules: NESTED_EFFECTS,
  ...lastingFields(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    targetCountdown: typeof fields;
  }
}

/** Starts a countdown on each recipient who has none of that name. Its endings take it away unspent (C5). */
export const targetCountdownEffect = defineEffect<"targetCountdown">({
  fields,
  editor: {
    group: "control",
    offered: forFoes,
    labels: { difficulty: "escapeDifficulty" },
    unused: (effect, placement) => [...unusedLastingFields(effect, placement), effect.rules.length === 0 && "when"],
  },
  standsAlone: true,
  run: null,
  clause(effect, telling) {
    const { countdown, effects, rules } = effect;
    const begun = predicate(
      telling,
      countdown.name ? "countdownNamed" : "countdown",
      countdownWords(countdown, telling),
    );
    const meanwhile = rules.length > 0 && telling.inner(rules, "condition");
    const running = noted(telling, withLasting(telling, begun, effect), meanwhile && "rules", {
      rules: meanwhile || "",
    });
    return noted(telling, running, effects.length > 0 && "atZero", { end: telling.inner(effects, "ability") });
  },
  outcome: (_, telling) => predicate(telling, "countdownBrief"),
  // Its end may never come.
  worth: ({ effects, rules }, { worthOf }) =>
    WORTH.condition + worthOf(rules) + Math.min(WORTH.hp, worthOf(effects) / 2),
  touchesGm: () => true,
});
