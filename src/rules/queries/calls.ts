import type { Hero, Id } from "../model/creatures.ts";
import type { Call } from "../model/flow.ts";
import { leastBy } from "../model/lists.ts";
import type { Scene, Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import type { Trait } from "../model/words.ts";
import { type Help, invokedBy } from "./help.ts";
import { dualityDiceOf, edgeOf, reactionEdgeOf, signsOf } from "./lasting.ts";
import { actionOddsOf } from "./odds.ts";
import { statOf } from "./stats.ts";

export const CALLS_MAX = 12;

/** The Aspects that the GM bought and that are still in the Scene (N9). */
export const hostileAspectsOf = ({ scene }: Table): string[] =>
  scene?.hostile.filter((aspect) => scene.aspects.includes(aspect)) ?? [];

/** Outside a fight, a hero's stake is spent on the oldest complication that is theirs or anyone's (N9). */
export const complicationFor = ({ scene, fight }: Table, id: Id): Scene["complications"][number] | undefined =>
  fight ? undefined : scene?.complications.find(({ hero }) => (hero ?? id) === id);

export const usualDifficultyOf = ({ scene }: Table): number => scene?.difficulty ?? TUNING.usualDifficulty;

/** What a called roll must meet, when the GM names this Difficulty (R6, N9). */
export const calledDifficultyOf = (table: Table, named = usualDifficultyOf(table)): number =>
  Math.min(99, named + hostileAspectsOf(table).length);

/** Whether this hero's part in a call is an Action Roll, and so a stake. Any other part is a reaction roll. */
export const isStakeFor = ({ kind, leader }: Pick<Call, "kind" | "leader">, hero: Id): boolean =>
  kind === "action" || leader === hero;

export const bestTraitOf = (hero: Hero, traits: readonly Trait[]): Trait =>
  leastBy(traits, (trait) => -statOf(hero, trait)) ?? "agility";

/** What a hero adds to a called roll, and their exact chance, which is null while the Difficulty is kept from them. */
export function callOddsOf(
  table: Table,
  call: Pick<Call, "kind" | "leader" | "support" | "difficulty">,
  hero: Hero,
  trait: Trait,
  help: Help = {},
): { modifier: number; advantage: number; chance: number | null } {
  const own = statOf(hero, trait) + (call.leader === hero.id ? call.support : 0);
  const modifier = invokedBy(table, hero, help).reduce((sum, { bonus }) => sum + bonus, own);
  const given = help.advantage ?? 0;
  const advantage = isStakeFor(call, hero.id)
    ? edgeOf(table, hero, undefined, given, ...signsOf(hero, trait))
    : reactionEdgeOf(hero, given);
  const chance =
    call.difficulty === null ? null : actionOddsOf(modifier, advantage, call.difficulty, dualityDiceOf(hero));
  return { modifier, advantage, chance };
}
