import { dequal } from "dequal";
import type { Hero, Id } from "../model/creatures.ts";
import { formulaOf, formulaSum, formulaText } from "../model/formula.ts";
import {
  type Expiry,
  hasEnding,
  type LastingChange,
  type LastingEffect,
  lastingFrom,
  type Source,
} from "../model/lasting.ts";
import { isAboutOther } from "../model/predicates.ts";
import type { Trait } from "../model/words.ts";
import { isMirrored } from "../queries/conditions.ts";
import { endsAt, USED_UP } from "../queries/endings.ts";
import { freedBy } from "../queries/getting-free.ts";
import { who } from "../queries/labels.ts";
import { creatureOf } from "../queries/lookup.ts";
import { addCondition, followMaximums, removeCondition, replaceLasting } from "./conditions.ts";
import type { Play } from "./play.ts";

const withoutAmounts = ({ changes, when }: LastingEffect): unknown => [
  changes.map((change) => ({ ...change, amount: null })),
  when,
];

/** Two effects of one ability that change different things are not the same, and both stay. */
const isSameEffect = (a: LastingEffect, b: LastingEffect): boolean =>
  a.status === null &&
  a.source.creature === b.source.creature &&
  a.source.ability === b.source.ability &&
  dequal(withoutAmounts(a), withoutAmounts(b));

/** What one use applies twice, such as a Crit that was bought twice, adds up. */
function addedUp(held: LastingChange[], fresh: LastingChange[]): LastingChange[] {
  return fresh.map((change, index) => {
    const before = held[index];
    if (!before || !("amount" in before) || !("amount" in change)) return change;
    return { ...change, amount: formulaText(formulaSum([formulaOf(before.amount), formulaOf(change.amount)])) };
  });
}

/** Gives a creature a lasting effect. The same source refreshes what it gave before, and never stacks it (T8). */
export function addLasting(play: Play, id: Id, source: Source, given: Partial<LastingEffect>): void {
  const creature = creatureOf(play.table, id);
  if (!creature) return;
  if (given.status) return addCondition(play, id, given.status, { ...given, source });
  const fresh = lastingFrom(play.chance.id(), source, given);
  const alike = creature.effects.filter((each) => isSameEffect(each, fresh));
  // One use may give the same thing with two endings. A later use renews it, whichever ending it now has.
  const held =
    alike.find(({ until }) => dequal(until, fresh.until)) ?? alike.find((each) => each.source.use !== source.use);
  if (!held) return play.patch(id, { effects: [...creature.effects, fresh] });
  const isSameUse = source.use !== null && held.source.use === source.use;
  replaceLasting(play, id, {
    ...fresh,
    id: held.id,
    changes: isSameUse ? addedUp(held.changes, fresh.changes) : fresh.changes,
  });
}

export function endLasting(play: Play, id: Id, effect: LastingEffect, { quietly = false } = {}): void {
  const creature = creatureOf(play.table, id);
  if (!creature) return;
  if (effect.status) return removeCondition(play, id, effect.status, (each) => each.id === effect.id);
  play.patch(id, { effects: creature.effects.filter((each) => each.id !== effect.id) });
  if (!quietly) play.note("effectEnds", { who: who(creature), name: effect.source.name });
  followMaximums(play, id);
}

function endWhere(play: Play, id: Id, isOver: (effect: LastingEffect) => boolean, options = { quietly: false }): void {
  for (const effect of creatureOf(play.table, id)?.effects ?? [])
    if (isOver(effect)) endLasting(play, id, effect, options);
}

interface Occasion {
  /** The use that brings the moment. What it has itself just applied stays. */
  use?: string | null;
}

/** Ends a creature's effects that last until this moment. */
export function expire(play: Play, id: Id, moment: Expiry, { use = null }: Occasion = {}): void {
  const isOver = (effect: LastingEffect): boolean =>
    endsAt(effect, moment) && (use === null || effect.source.use !== use);
  endWhere(play, id, isOver, { quietly: USED_UP.includes(moment) });
}

/**
 * A successful Action Roll ends what waits for it, if it reaches that effect's Difficulty. It does so for one creature: the
 * roller, or else the nearest whose effect accepts any hero's roll. A friend must be within Very Close (T11).
 */
export function expireForTrait(play: Play, roller: Hero, trait: Trait, total: number): void {
  const freed = freedBy(play.table, roller, trait, total);
  if (freed) endWhere(play, freed.bearer.id, (effect) => freed.effects.includes(effect));
}

/** Ends everyone's effects that last until one of these moments or, given a `source`, those of them that it caused (T10). */
export function expireEverywhere(play: Play, moments: Expiry[], source?: Id, { noAttack = false } = {}): void {
  const isOver = (effect: LastingEffect): boolean =>
    effect.until.some((end) => moments.includes(end)) &&
    !(noAttack && effect.until.includes("byAttack")) &&
    (source ?? effect.source.creature) === effect.source.creature;
  for (const { id, effects } of Object.values(play.table.creatures))
    if (effects.some(isOver)) endWhere(play, id, isOver);
}

/** A Power Roll's targets can change until it is confirmed, so what depends on them is used up only then (P9). */
export function expireForPowerRoll(play: Play, id: Id, stage: "rolled" | "confirmed"): void {
  const isOver = (effect: LastingEffect): boolean =>
    endsAt(effect, "nextRoll") && effect.when.some(isAboutOther) === (stage === "confirmed");
  endWhere(play, id, isOver, { quietly: true });
}

/** A long rest ends every condition, and every effect that would ever end by itself (H6). */
export function endAllPassing(play: Play, id: Id): void {
  endWhere(play, id, (effect) => (effect.status ? !isMirrored(effect.status) : hasEnding(effect)));
}

/** As a round ends, each effect that lasts some rounds has one fewer. */
export function countRoundOff(play: Play, id: Id): void {
  for (const effect of creatureOf(play.table, id)?.effects ?? []) {
    if (effect.rounds === 1) endLasting(play, id, effect);
    else if (effect.rounds !== null) replaceLasting(play, id, { ...effect, rounds: effect.rounds - 1 });
  }
}
