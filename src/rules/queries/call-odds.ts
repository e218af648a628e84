/** The odds of a called roll. */
import type { Hero } from "../model/creatures.ts";
import type { Call } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import type { Trait } from "../model/words.ts";
import { type Help, rollModifierOf, signsIn, withPresumed } from "./help.ts";
import { dualityDiceOf, edgeOf, reactionEdgeOf, signsOf } from "./lasting.ts";
import { actionOddsOf } from "./odds.ts";
import { isStakeFor } from "./calls.ts";

/** What a hero adds to a called roll, and their exact chance, which is null while the Difficulty is kept from them. */
export function callOddsOf(
  table: Table,
  call: Pick<Call, "kind" | "leader" | "support" | "difficulty">,
  hero: Hero,
  trait: Trait,
  help: Help = {},
): { modifier: number; advantage: number; chance: number | null } {
  const isReaction = !isStakeFor(call, hero.id);
  const modifier = rollModifierOf(table, hero, trait, help, isReaction) + (call.leader === hero.id ? call.support : 0);
  const given = signsIn(hero, withPresumed(hero, help, trait, isReaction));
  const advantage = isStakeFor(call, hero.id)
    ? edgeOf(table, hero, undefined, ...given, ...signsOf(hero, trait))
    : reactionEdgeOf(hero, ...given);
  const chance =
    call.difficulty === null ? null : actionOddsOf(modifier, advantage, call.difficulty, dualityDiceOf(hero));
  return { modifier, advantage, chance };
}
