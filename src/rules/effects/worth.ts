import type { Creature } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import { averageOf } from "../model/formula.ts";
import { sumOf } from "../model/lists.ts";
import { type AmountScope, formulaFor } from "../queries/base-stats.ts";
import { definitionOf } from "./registry.ts";

/** For amounts that are known only once an ability is under way. */
const USUAL = { heroes: 4, rolled: 3 };

/** What an effect does for its user, in HP, on one recipient. Damage is left to the previews. */
export function effectWorth(effect: Effect, scope: AmountScope, user: Creature, recipient?: Creature): number {
  return definitionOf(effect).worth(effect, {
    recipient,
    amount: (formula) => averageOf(formulaFor(user, formula, { ...USUAL, ...scope })),
    worthOf: (effects) => sumOf(effects.map((inner) => effectWorth(inner, scope, user, recipient))),
  });
}
