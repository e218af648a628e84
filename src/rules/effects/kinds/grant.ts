import { lastingFields } from "../../model/lasting.ts";
import { name } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { predicate } from "../../text/clauses.ts";
import { defineLasting } from "../define/lasting.ts";
import { NESTED_ABILITY } from "../define/nested.ts";

const fields = { name: name(), ability: NESTED_ABILITY, ...lastingFields("sceneEnds") };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    grant: typeof fields;
  }
}

/** Gives the recipient an ability. */
export const grantEffect = defineLasting<"grant">({
  fields,
  editor: { group: "help" },
  changes: ({ name, ability }) => [{ kind: "grant", name, ability }],
  clause: ({ name, ability }, telling) =>
    predicate(telling, name ? "grantNamed" : "grant", { name, text: telling.granted(ability) }),
  // It may never be set off, or used.
  worth: ({ ability }, { worthOf }) => Math.max(WORTH.other, worthOf(ability.effects) / 2),
});
