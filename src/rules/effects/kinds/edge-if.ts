import { CHANGE_FIELDS, lastingFields } from "../../model/lasting.ts";
import { predicate } from "../../text/clauses.ts";
import { listed, say, word } from "../../text/voice.ts";
import { defineLasting } from "../define/lasting.ts";

const fields = { ...CHANGE_FIELDS.edgeIf, ...lastingFields("sceneEnds") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    edgeIf: typeof fields;
  }
}

/** Advantage or disadvantage that depends on the story, and so is offered with each roll that it could fit (V4). */
export const edgeIfEffect = defineLasting<"edgeIf">({
  fields,
  editor: { group: "help", labels: { text: "circumstance" } },
  suits: (_, recipient) => recipient === "hero",
  changes: ({ kind, edge, text, traits, reaction, once, presumed }) => [
    { kind, edge, text, traits, reaction, once, presumed },
  ],
  clause({ edge, text, traits, reaction, once }, telling) {
    const { voice } = telling;
    const names = traits.map((trait) => word(voice, "trait", trait));
    return predicate(telling, "edgeIf", {
      edge: word(voice, "term", edge).toLowerCase(),
      rolls: say(voice, `call.${reaction ? "reaction" : "action"}${once ? "" : "s"}`),
      traits: listed(voice, names, "or") || say(voice, "call.anyTrait"),
      text: text || say(voice, "call.kept"),
    });
  },
  worth: () => 0,
});
