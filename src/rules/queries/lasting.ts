import { dequal } from "dequal";
import { isKnownStatus, STATUS_RULES } from "../model/conditions.ts";
import type { Creature } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { averageOf, type Formula, formulaOf } from "../model/formula.ts";
import {
  type ChangeKind,
  type ChangeOf,
  type Forbiddable,
  hasEnding,
  type LastingChange,
  type LastingEffect,
  type Quirk,
} from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import type { Label, Stat } from "../model/words.ts";
import { areEnemies, areFriends } from "./allegiance.ts";
import { formulaFor } from "./base-stats.ts";
import { conditionId, conditionLabel, removableConditions } from "./conditions.ts";
import { who } from "./labels.ts";
import { creatureOf } from "./lookup.ts";
import { fromItems } from "./passives.ts";
import { allHold, timesFor, type Versus } from "./predicates.ts";
import { forbid } from "./refusals.ts";

/** A change that applies now, and the lasting effect that it is part of. */
export interface ActiveChange<Kind extends ChangeKind> {
  change: ChangeOf<Kind>;
  effect: LastingEffect;
}

/** The changes in a list of effects, in order: all of them, and those that modify each number. */
interface Listed {
  all: ActiveChange<ChangeKind>[];
  byStat: Partial<Record<Stat, ActiveChange<"modify">[]>>;
}

const NOTHING_LISTED: Listed = { all: [], byStat: {} };
const lists = new WeakMap<readonly LastingEffect[], Listed>();

const isOfKind = <Kind extends ChangeKind>(
  active: { change: LastingChange },
  wanted: Kind | Kind[],
): active is ActiveChange<Kind> =>
  Array.isArray(wanted) ? wanted.some((kind) => kind === active.change.kind) : wanted === active.change.kind;

/** A rule that two givers of a condition both bring holds once, unless it goes by who gave it (T15). */
const isRepeat = ({ change, effect }: ActiveChange<ChangeKind>, earlier: ActiveChange<ChangeKind>): boolean =>
  effect !== earlier.effect &&
  effect.status === earlier.effect.status &&
  effect.when.length + earlier.effect.when.length === 0 &&
  (change === earlier.change || (change.kind !== "forbid" && dequal(change, earlier.change)));

/** Nearly every rule reads these, and a list of effects is never changed in place, so each is gone through once. */
function listed(effects: readonly LastingEffect[]): Listed {
  let found = effects.length === 0 ? NOTHING_LISTED : lists.get(effects);
  if (found) return found;
  lists.set(effects, (found = { all: [], byStat: {} }));
  for (const effect of effects) {
    const ofStatus = (isKnownStatus(effect.status) && STATUS_RULES[effect.status].changes) || [];
    for (const change of [...ofStatus, ...effect.changes]) {
      if (effect.status && found.all.some((each) => isRepeat({ change, effect }, each))) continue;
      found.all.push({ change, effect });
      if (change.kind === "modify") (found.byStat[change.stat] ??= []).push({ change, effect });
    }
  }
  return found;
}

/** What a status does by its name holds whatever the effect's own tests say. */
const applies = (
  { change, effect }: { change: LastingChange; effect: LastingEffect },
  holder: Creature,
  versus?: Versus,
): boolean =>
  effect.when.length === 0 || !effect.changes.includes(change) || allHold(effect.when, holder, effect.source, versus);

/** Every change of these kinds that applies to a creature: from its gear and passives, its effects, and auras. */
export function changesOf<Kind extends ChangeKind>(
  creature: Creature,
  wanted: Kind | Kind[],
  versus?: Versus,
): ActiveChange<Kind>[] {
  const found: ActiveChange<Kind>[] = [];
  for (const effects of [fromItems(creature).lasting, creature.effects, creature.auras])
    for (const active of listed(effects).all)
      if (isOfKind(active, wanted) && applies(active, creature, versus)) found.push(active);
  return found;
}

/** Those of them that modify one number. */
export function changesTo(creature: Creature, stat: Stat, versus?: Versus): ActiveChange<"modify">[] {
  const found: ActiveChange<"modify">[] = [];
  for (const effects of [fromItems(creature).lasting, creature.effects, creature.auras]) {
    const changes = listed(effects).byStat[stat];
    if (!changes) continue;
    for (const active of changes) {
      const { when } = active.effect;
      const times = !applies(active, creature, versus) ? 0 : when.length === 0 ? 1 : timesFor(when, creature, versus);
      for (let left = times; left > 0; left--) found.push(active);
    }
  }
  return found;
}

/** A passive's amount may name its holder's numbers. Any other effect's was worked out as it was applied. */
export const amountOfChange = (holder: Creature, { amount }: { amount: string }, { source }: LastingEffect): Formula =>
  formulaFor(holder, amount, { x: "0", counter: source.counter });

export const effectName = ({ status, source }: LastingEffect): Label => (status ? conditionLabel(status) : source.name);

export const hasQuirk = (creature: Creature, quirk: Quirk, versus?: Versus): boolean =>
  changesOf(creature, "quirk", versus).some(({ change }) => change.quirk === quirk);

/** How many sides its Hope die and its Fear die have. Of several changes to one, the worst for it holds (T13). */
export function dualityDiceOf(hero: Creature): [hope: number, fear: number] {
  const sidesOf = (die: string, worst: typeof Math.min): number => {
    const sides = changesOf(hero, "die").flatMap(({ change }) => (change.die === die ? change.sides : []));
    return sides.length > 0 ? worst(...sides) : 12;
  };
  return [sidesOf("hope", Math.min), sidesOf("fear", Math.max)];
}

/** The effect that forbids any of these, if there is one. */
const forbiddenBy = (creature: Creature, ...actions: Forbiddable[]): LastingEffect | undefined =>
  changesOf(creature, "forbid").find(({ change }) => actions.includes(change.action))?.effect;

export const isForbidden = (creature: Creature, ...actions: Forbiddable[]): boolean =>
  forbiddenBy(creature, ...actions) !== undefined;

export function forbiddenRefusal(creature: Creature, ...actions: Forbiddable[]): Refusal | null {
  return refusalBy(creature, forbiddenBy(creature, ...actions));
}

/** Names the effect that forbids something, if there is one. */
export function refusalBy(creature: Creature, effect: LastingEffect | undefined): Refusal | null {
  if (!effect) return null;
  if (effect.status === "winded") return forbid("winded", "T5");
  if (effect.status === "restrained") return forbid("restrained", "T6", { who: who(creature) });
  if (effect.status === "outOfAmmo") return forbid("outOfAmmo", "P7");
  return forbid("forbidden", "T8", { who: who(creature), name: effectName(effect) });
}

/** T10: no ability can give it this condition. */
export const isProof = (creature: Creature, status: string): boolean =>
  changesOf(creature, "unaffected").some(({ change }) => conditionId(change.name) === status);

/** The advantages (1) and disadvantages (-1) that it has on such rolls. Give those on a trait to `edgeOf`. */
export const signsOf = (creature: Creature, rolls: ChangeOf<"edge">["rolls"], versus?: Versus): number[] =>
  changesOf(creature, "edge", versus)
    .filter(
      ({ change, effect }) =>
        change.rolls === rolls && !(effect.status === "stressed" && isProof(creature, "vulnerable")),
    )
    .map(({ change }) => (change.edge === "advantage" ? 1 : -1));

/** Having both is having neither, however many of each (R1). */
export const netEdge = (signs: number[]): number =>
  Number(signs.some((sign) => sign > 0)) - Number(signs.some((sign) => sign < 0));

/** Advantage (1) or disadvantage (-1) for one roll. `given` is what the ability, a boost or the GM adds. */
export function edgeOf(table: Table, roller: Creature, target?: Creature, ...given: number[]): number {
  const exposure = target ? signsOf(target, "against", { table, other: roller }) : [];
  const versus = { table, other: target };
  const onAttacks = target && areEnemies(roller, target) ? signsOf(roller, "attacks", versus) : [];
  return netEdge([...given, ...signsOf(roller, "own", versus), ...onAttacks, ...exposure]);
}

/** The same for a reaction roll, which only what names reaction rolls can change (T13). */
export const reactionEdgeOf = (roller: Creature, ...given: number[]): number =>
  netEdge([...given, ...signsOf(roller, "reactions")]);

/** The same for any roll against it, whoever makes that. */
export const exposureOf = (target: Creature): number => netEdge(signsOf(target, "against"));

function isHarmful(change: LastingChange): boolean {
  if (change.kind === "edge") return (change.edge === "advantage") === (change.rolls === "against");
  return change.kind === "modify"
    ? averageOf(formulaOf(change.amount)) < 0
    : change.kind === "forbid" || change.kind === "movePrice";
}

/** What an adversary can throw off beside its conditions: passing effects that harm it or that an enemy caused (A3). */
export const hindrancesOf = (table: Table, holder: Creature): LastingEffect[] =>
  holder.effects.filter((effect) => {
    const source = creatureOf(table, effect.source.creature);
    const hinders = effect.changes.some(isHarmful) || (!!source && areEnemies(source, holder));
    return !effect.status && hasEnding(effect) && hinders;
  });

/** An adversary keeps its flight, and what its own side has given it. */
const isBoon = (table: Table, bearer: Creature, name: string): boolean =>
  bearer.kind !== "hero" &&
  !isKnownStatus(name) &&
  (name.toLowerCase() === "flying" ||
    bearer.effects.every(({ status, source }) => {
      const giver = creatureOf(table, source.creature);
      return status !== name || (!!giver && areFriends(giver, bearer));
    }));

/** The conditions that it would be rid of, in the order in which they go when nobody chooses. */
export const burdensOf = (table: Table, bearer: Creature): string[] =>
  removableConditions(bearer).filter((name) => name !== "hidden" && !isBoon(table, bearer, name));
