import { predicate } from "../../text/clauses.ts";
import { listed } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = { effects: NESTED_EFFECTS };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    choose: typeof fields;
  }
}

/** Each recipient picks one of the effects inside, which happens to them alone (F23). */
export const chooseEffect = defineEffect<"choose">({
  fields,
  editor: { group: "control" },
  run: null,
  clause({ effects }, telling) {
    const options = effects.map((option) => telling.inner([option], "ability"));
    return predicate(telling, "choose", { options: listed(telling.voice, options, "or") });
  },
  worth: ({ effects }, { worthOf }) => worthOf(effects) / (effects.length || 1),
});
