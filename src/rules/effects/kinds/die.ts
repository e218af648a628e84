import { CHANGE_FIELDS, lastingFields } from "../../model/lasting.ts";
import { WORTH } from "../../model/worth.ts";
import { predicate } from "../../text/clauses.ts";
import { word } from "../../text/voice.ts";
import { defineLasting } from "../define/lasting.ts";

const fields = { ...CHANGE_FIELDS.die, ...lastingFields("sceneEnds") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    die: typeof fields;
  }
}

/** Changes the size of a hero's Hope die or Fear die (T13). */
export const dieEffect = defineLasting<"die">({
  fields,
  editor: { group: "control" },
  suits: (_, recipient) => recipient === "hero",
  changes: ({ die, sides }) => [{ kind: "die", die, sides }],
  clause: ({ die, sides }, telling) => predicate(telling, "die", { die: word(telling.voice, "gauge", die), sides }),
  worth: () => WORTH.edge,
});
