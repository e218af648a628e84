import * as v from "valibot";
import { COUNT_MAX, DAMAGE_TYPES, FormulaSchema, type Refusal, shortText, TRAITS, whole } from "../../rules/index.ts";
import { refuse } from "../sync/refusals.ts";

/** A mistake in a macro is refused by name. Ignoring it would do something other than what was meant. */

const POOLS = ["fear", "actTension", "sceneTension", "actionTokens"] as const;

const maybe = v.optional;
const trait = v.picklist(TRAITS);
const difficulty = maybe(whole(1, 99));
/** `getName` gives undefined for a mistyped name, which must not be taken for "left out". */
const found = v.exactOptional(v.custom((given) => given !== undefined));
/** Actors are checked where they are used, and so are the options of a lasting effect. */
const elsewhere = v.unknown();

const isPlain = (given: unknown): boolean => !!given && Object.getPrototypeOf(given) === Object.prototype;
const options = (entries: v.ObjectEntries) =>
  maybe(v.pipe(v.custom<Record<string, unknown>>(isPlain), v.strictObject(entries)));

/** Each function's arguments, in order, under the names that the manual gives them. */
const ARGUMENTS: Record<string, Record<string, v.GenericSchema>> = {
  adjustPool: { pool: v.picklist(POOLS), by: whole(-999, 999) },
  rollTrait: { hero: elsewhere, trait, options: options({ difficulty }) },
  callRoll: {
    heroes: elsewhere,
    traits: v.union([trait, v.array(trait)]),
    options: options({ difficulty, stake: maybe(shortText), kind: maybe(v.string()), secret: maybe(v.boolean()) }),
  },
  dealDamage: {
    actors: elsewhere,
    amount: FormulaSchema,
    options: options({ type: maybe(v.picklist(DAMAGE_TYPES)), direct: maybe(v.boolean()) }),
  },
  beginScene: { options: options({ map: found, name: maybe(shortText), heroes: found }) },
  award: { options: options({ to: found, coins: maybe(whole(0, COUNT_MAX)), items: maybe(v.array(elsewhere)) }) },
  applyEffect: { actors: elsewhere, name: shortText },
};

export function mistakeIn(called: string, given: unknown[]): Refusal | null {
  for (const [at, [name, schema]] of Object.entries(ARGUMENTS[called] ?? {}).entries()) {
    const [issue] = v.safeParse(schema, given[at]).issues ?? [];
    if (!issue) continue;
    const option = v.getDotPath(issue);
    return option ? refuse("badOption", { option }) : refuse("badArgument", { name, value: issue.received });
  }
  return null;
}
