import type { EffectOf } from "../../model/effects.ts";
import { formula, oneOf } from "../../model/schema-parts.ts";
import { TUNING } from "../../model/tuning.ts";
import { WORTH } from "../../model/worth.ts";
import { triggerOf } from "../../queries/passives.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect } from "../define/definition.ts";

const BEFORE = ["disadvantage", "penalty"] as const;
const AFTER = ["reroll", "hopeDie", "fearDie", "withFear"] as const;

const fields = { change: oneOf([...BEFORE, ...AFTER], "disadvantage"), amount: formula("2") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    alterRoll: typeof fields;
  }
}

export const comesBefore = ({ change }: EffectOf<"alterRoll">): boolean => BEFORE.some((each) => each === change);

/** Changes the hero's roll that its ability holds up (X12, X13). */
export const alterRollEffect = defineEffect<"alterRoll">({
  fields,
  editor: {
    group: "defence",
    noRecipient: true,
    labels: { change: "rollChange" },
    unused: ({ change }) => [change !== "penalty" && "amount"],
  },
  works: ({ ability, list }, effect) =>
    list === "ability" && triggerOf(ability)?.kind === (comesBefore(effect) ? "heroWillRoll" : "diceFall"),
  run: null,
  clause: ({ change, amount }, telling) =>
    statement(telling, `alterRoll.${change}`, { amount: telling.amount(amount), points: TUNING.penaltyPerDie }),
  worth: () => WORTH.edge,
});
