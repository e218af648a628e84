import type { Experience, Hero } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { idsOf, sumOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import type { Trait } from "../model/words.ts";
import { type ActiveChange, changesOf, forbiddenRefusal } from "./lasting.ts";
import { forbid } from "./refusals.ts";
import { statOf } from "./stats.ts";

export interface Help {
  advantage?: number;
  experiences?: number[];
  aspects?: number[];
  claims?: string[];
}

/** R3: the Experiences and Aspects invoked, each for 1 Hope. */
export function invokedBy({ scene }: Table, hero: Hero, { experiences, aspects }: Help): Experience[] {
  const own = experiences?.flatMap((index) => hero.experiences[index] ?? []) ?? [];
  if (!aspects) return own;
  const named = aspects.flatMap((index) => scene?.aspects[index] ?? []);
  return [...own, ...named.map((name) => ({ name, bonus: TUNING.aspectBonus }))];
}

/** V4: each has an id of its own, since one condition may bring several. */
export const circumstancesOf = (hero: Hero): (ActiveChange<"edgeIf"> & { id: string })[] =>
  changesOf(hero, "edgeIf").map(({ change, effect }) => {
    const at = effect.changes.indexOf(change);
    return { change, effect, id: at > 0 ? `${effect.id} ${at}` : effect.id };
  });

/** Those that could fit a roll. A Power Roll has no trait. */
export const circumstancesFor = (
  hero: Hero,
  trait: Trait | null,
  reaction: boolean,
): ReturnType<typeof circumstancesOf> =>
  circumstancesOf(hero).filter(
    ({ change }) =>
      change.reaction === reaction && (change.traits.length === 0 || change.traits.some((each) => each === trait)),
  );

/** A roll that says nothing of its circumstances has those that are presumed. */
export function withPresumed<Given extends Help>(
  hero: Hero,
  help: Given,
  trait: Trait | null,
  reaction = false,
): Given {
  const presumed = help.claims ? [] : circumstancesFor(hero, trait, reaction).filter(({ change }) => change.presumed);
  return presumed.length > 0 ? { ...help, claims: idsOf(presumed) } : help;
}

/** What is added to the two dice of an Action Roll or a reaction roll. */
export const rollModifierOf = (table: Table, hero: Hero, trait: Trait, help: Help, reaction: boolean): number =>
  sumOf(invokedBy(table, hero, help).map(({ bonus }) => bonus)) +
  statOf(hero, trait) +
  (reaction ? statOf(hero, "reactions") : 0);

export const claimedBy = (hero: Hero, { claims }: Help): ActiveChange<"edgeIf">[] =>
  claims?.length ? circumstancesOf(hero).filter(({ id }) => claims.includes(id)) : [];

/** The advantages (1) and disadvantages (-1) that the roller chose. They are not netted, since each cancels others (R1). */
export const signsIn = (hero: Hero, help: Help): number[] => [
  help.advantage ?? 0,
  ...claimedBy(hero, help).map(({ change }) => (change.edge === "advantage" ? 1 : -1)),
];

export function helpRefusal(table: Table, hero: Hero, help: Help, alreadyOwed = 0): Refusal | null {
  const need = invokedBy(table, hero, help).length + alreadyOwed;
  return need > hero.hope.value
    ? forbid("needsHope", "R3", { need, have: hero.hope.value })
    : need > 0
      ? (forbiddenRefusal(hero, "spendHope") ??
        (help.experiences?.length ? forbiddenRefusal(hero, "experiences") : null))
      : null;
}
