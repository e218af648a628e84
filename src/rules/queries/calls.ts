import type { Hero, Id } from "../model/creatures.ts";
import type { Call } from "../model/flow.ts";
import { leastBy } from "../model/lists.ts";
import type { Scene, Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import type { Trait } from "../model/words.ts";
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
