import { name, oneOf } from "../../model/schema-parts.ts";
import { predicate, statement } from "../../text/clauses.ts";
import { defineEffect, forFoes } from "../define/definition.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  asks: oneOf(["recipient", "gm"], "recipient"),
  /** What the GM is asked. */
  text: name(),
  effects: NESTED_EFFECTS,
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    maybe: typeof fields;
  }
}

/** Asks each recipient, or the GM once, whether the effects inside happen (V2). */
export const maybeEffect = defineEffect<"maybe">({
  fields,
  editor: {
    group: "control",
    offered: forFoes,
    labels: { text: "question" },
    unused: ({ asks }) => [asks !== "gm" && "text"],
  },
  standsAlone: true,
  run: null,
  clause({ asks, text, effects }, telling) {
    const words = { question: text, text: telling.inner(effects, "ability") };
    return asks === "gm" ? statement(telling, text ? "gmJudges" : "gmMay", words) : predicate(telling, "maybe", words);
  },
  worth: () => 0,
});
