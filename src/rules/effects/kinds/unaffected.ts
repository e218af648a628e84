import { CHANGE_FIELDS, lastingFields } from "../../model/lasting.ts";
import { WORTH } from "../../model/worth.ts";
import { predicate } from "../../text/clauses.ts";
import { conditionText } from "../../text/voice.ts";
import { defineLasting } from "../define/lasting.ts";

const fields = { ...CHANGE_FIELDS.unaffected, ...lastingFields("sceneEnds") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    unaffected: typeof fields;
  }
}

/** No ability can give the recipient this condition (T10). */
export const unaffectedEffect = defineLasting<"unaffected">({
  fields,
  editor: { group: "defence" },
  changes: ({ name }) => [{ kind: "unaffected", name }],
  clause: ({ name }, telling) => predicate(telling, "unaffected", { name: conditionText(telling.voice, name) }),
  worth: () => WORTH.other,
});
