import type { Ability } from "../model/ability.ts";
import type { Creature, Fighter, Hero, Id, Place } from "../model/creatures.ts";

import type { Use } from "../model/flow.ts";
import { idsOf } from "../model/lists.ts";
import type { Countdown } from "../model/countdowns.ts";
import type { Table } from "../model/table.ts";
import type { TriggerKind, TriggerOf } from "../model/triggers.ts";
import { type Outcome, type Range, SEVERITIES, type Trait } from "../model/words.ts";
import { areFriends } from "../queries/allegiance.ts";
import { isCalled } from "../queries/countdowns.ts";
import { adversaryOf, allOf, creatureOf, fighterOf, heroOf, wasAttacked } from "../queries/lookup.ts";
import { holdFor, isNamed } from "../queries/predicates.ts";
import { heroesInPlay, sceneryInPlay, standingAllies, standingFoes, standingFriendsOf } from "../queries/sides.ts";
import { isDown } from "../queries/stats.ts";
import { countsOutright, isNear, isOfDistance, offeredBy } from "../queries/triggers.ts";
import { fire, type Test } from "./firing.ts";
import { expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { footfallsOf, type Way } from "../queries/ways.ts";

/**
 * F2: finds the abilities that wait for what just happened, and queues them. The order is the creature's own first, in
 * the order of its sheet, then the others' in the order of the roster; each is seen through before the next.
 */

export function fireAtAllies<Kind extends TriggerKind>(
  play: Play,
  subject: Creature,
  kind: Kind,
  cause: Id[],
  test: Test<Kind>,
  damage = 0,
): void {
  for (const ally of standingFriendsOf(play.table, subject)) {
    if (ally.id !== subject.id) fire(play, ally, kind, cause, test, damage);
  }
}

export function fireHpMarked(play: Play, id: Id, before: number, source: Id | null): void {
  const { table } = play;
  const fighter = fighterOf(table, id);
  if (!fighter) return;
  const cause = source ? [source] : [];
  fire(play, fighter, "hpMarked", cause, ({ amount }) => before < amount && amount <= fighter.hp.marked);
  if (!isDown(fighter)) return;
  fire(play, fighter, "defeated", cause);
  if (fighter.kind === "adversary") fire(play, heroOf(table, source), "defeats", []);
  fireAtAllies(play, fighter, "allyDefeated", cause, isAbout(table, fighter));
  fireHeroPays(play, id, "last", 1);
}

/** F2: `use` is making it mark HP with no damage. That adds to what the same use's blow has marked. */
export function fireMarkedOutright(play: Play, fighter: Fighter, marked: number, use?: Use): void {
  const { table } = play;
  const attacker = use?.user === fighter.id ? undefined : creatureOf(table, use?.user);
  const cause = attacker ? [attacker.id] : [];
  const aim = use?.aims.find(({ id }) => id === fighter.id);
  const total = marked + (aim?.marked ?? 0);
  const isAttack = attacker?.kind === "hero" || (!!aim && wasAttacked(aim));
  const counts = ({ outright, severity, attack }: TriggerOf<"takesDamage" | "allyTakesDamage">): boolean =>
    outright && (isAttack || !attack) && total >= SEVERITIES.indexOf(severity);
  const test: Test<"takesDamage"> = (trigger) =>
    counts(trigger) &&
    !trigger.atMost &&
    trigger.types.length === 0 &&
    isNear(table, fighter, attacker, trigger.within);
  // An answer to the blow that has waited for this is one answer, to all of it.
  const waited = (use?.afterwards ?? []).filter((step) => {
    const ability = offeredBy(fighter, step);
    return ability && countsOutright(ability);
  });
  if (use) use.afterwards = use.afterwards?.filter((step) => !waited.includes(step));
  fire(play, fighter, "takesDamage", cause, test, use?.damage ?? 0, waited.length > 0 ? total : marked);
  fireAtAllies(
    play,
    fighter,
    "allyTakesDamage",
    cause,
    (trigger, ability, ally) => counts(trigger) && isAbout(table, fighter)(trigger, ability, ally),
  );
}

/** The test of a trigger that waits for something to befall an ally. */
export const isAbout =
  (table: Table, ally: Creature) =>
  ({ within, name }: { within: Range | null; name: string }, _: unknown, holder: Creature): boolean =>
    isNamed(ally, name) && isNear(table, holder, ally, within);

/** A hero has marked a track, or spent Hope. */
export function fireHeroPays(play: Play, id: Id, paid: TriggerOf<"heroPays">["price"], amount: number): void {
  const { table } = play;
  const hero = heroOf(table, id);
  if (!hero) return;
  const test: Test<"heroPays"> = ({ price, atLeast, within, own }, _, holder) =>
    price === paid && amount >= atLeast && own === (holder.id === id) && isNear(table, holder, hero, within);
  for (const holder of [...heroesInPlay(table), ...standingFoes(table)]) fire(play, holder, "heroPays", [id], test);
}

export function fireAllyAttacks(play: Play, attacker: Creature, now: TriggerOf<"allyAttacks">["moment"]): void {
  if (attacker.kind !== "adversary") return;
  fireAtAllies(
    play,
    attacker,
    "allyAttacks",
    [attacker.id],
    ({ moment, within }, _, ally) => moment === now && isNear(play.table, ally, attacker, within),
  );
}

/** F27: an answer to an attack goes by where everyone stood as it was made, though it comes after any push. */
const isPlaced = (table: Table, { only }: Ability, holder: Creature, attacker: Creature): boolean =>
  holdFor(only.filter(isOfDistance), table, holder, attacker);

const isFromNear =
  (table: Table, attacker: Creature): Test<"attacked" | "missed"> =>
  ({ within }, ability, holder) =>
    isNear(table, holder, attacker, within) && isPlaced(table, ability, holder, attacker);

/** Sets off what waits for an attack: the attacker's features first, then those of the targets that it missed. */
export function fireAttack(play: Play, attacker: Creature, hit: Id[], missed: Id[], isStandard: boolean): void {
  const counts = ({ standard }: { standard: boolean }): boolean => isStandard || !standard;
  if (hit.length > 0) fire(play, attacker, "attackHits", hit, counts);
  if (missed.length > 0) fire(play, attacker, "attackMisses", missed, counts);
  if (hit.length + missed.length > 0) fire(play, attacker, "attacks", [...hit, ...missed], counts);
  if (hit.length + missed.length > 0) fireAllyAttacks(play, attacker, hit.length > 0 ? "hits" : "misses");
  if (hit.length > 0) expire(play, attacker.id, "hits");
  for (const target of allOf(play.table, [...hit, ...missed], fighterOf)) {
    fire(play, target, "attacked", [attacker.id], isFromNear(play.table, attacker));
    const test: Test<"allyAttacked"> = (trigger, ability, ally) =>
      isAbout(play.table, target)(trigger, ability, ally) && isPlaced(play.table, ability, ally, attacker);
    if (target.kind === "adversary") fireAtAllies(play, target, "allyAttacked", [attacker.id], test);
  }
  fireMissed(play, attacker, allOf(play.table, missed, fighterOf));
}

/** A hero's roll is an attack if its ability deals damage, and then only against adversaries. */
export function fireHeroAttack(play: Play, hero: Hero, ability: Ability | undefined, hit: Id[], missed: Id[]): void {
  const foes = (ids: Id[]): Id[] =>
    idsOf(allOf(play.table, ids, adversaryOf).filter((each) => !areFriends(hero, each)));
  if (ability?.effects.some(({ kind }) => kind === "damage")) fireAttack(play, hero, foes(hit), foes(missed), true);
  else fireMissed(play, hero, allOf(play.table, missed, fighterOf));
}

/** An attack missed these targets, or a roll against them failed. */
function fireMissed(play: Play, attacker: Creature, targets: Creature[]): void {
  for (const target of targets) {
    fire(play, target, "missed", [attacker.id], isFromNear(play.table, attacker));
  }
}

export function fireHeroRoll(play: Play, hero: Creature, outcome: Outcome, targets: Id[]): void {
  const { table } = play;
  const test: Test<"heroRoll"> = ({ outcomes, within, own, against }, _, holder) =>
    (!own || holder.id === hero.id) &&
    (!against || targets.includes(holder.id)) &&
    (outcomes.length === 0 || outcomes.includes(outcome)) &&
    isNear(table, holder, hero, within);
  const cause = [hero.id];
  for (const holder of heroesInPlay(table)) fire(play, holder, "heroRoll", cause, test);
  for (const holder of standingFoes(table)) fire(play, holder, "heroRoll", cause, test);
  // A feature that pounces on the hero who rolled was written for an enemy of theirs (L2).
  const ofAlly: Test<"heroRoll"> = (trigger, ability, holder) =>
    ability.targets.who !== "cause" && test(trigger, ability, holder);
  for (const holder of standingAllies(table)) fire(play, holder, "heroRoll", cause, ofAlly);
}

export function fireHeroTries(play: Play, hero: Creature, outcome: Outcome, trait: Trait): void {
  const test: Test<"heroTries"> = ({ outcomes, traits }) =>
    (outcomes.length === 0 || outcomes.includes(outcome)) && (traits.length === 0 || traits.includes(trait));
  for (const foe of standingFoes(play.table)) fire(play, foe, "heroTries", [hero.id], test);
}

export function fireHeroTurn(play: Play, hero: Creature): void {
  for (const foe of standingFoes(play.table))
    fire(play, foe, "heroTurn", [hero.id], ({ within }) => isNear(play.table, foe, hero, within));
}

/** `before` is the hero as they stood before they moved, or were moved by force. Crossing the range anywhere on the way counts. */
export function fireApproached(play: Play, before: Hero, way: Way | null, { byForce = false } = {}): void {
  const { table } = play;
  const board = before.place && table.maps[before.place.map];
  const isInside = (foe: Creature, place: Place | null, range: Range): boolean =>
    isNear(table, foe, { ...before, place }, range);
  const test: Test<"approached"> = ({ range, leaves, forced }, _, foe) => {
    if (byForce && !forced) return false;
    const steps = before.place && board && way ? footfallsOf(board, before.place, way) : [];
    const inside = [before.place, ...steps, heroOf(table, before.id)?.place ?? null].map((place) =>
      isInside(foe, place, range),
    );
    return inside.some((now, at) => now !== leaves && inside[at - 1] === leaves);
  };
  for (const foe of standingFoes(table)) fire(play, foe, "approached", [before.id], test);
}

export function fireCountdownEnds(play: Play, countdown: Countdown): void {
  const { source } = countdown;
  if (source && source.delayed !== null) {
    play.queue({
      step: "offer",
      card: play.card,
      creature: source.creature,
      ability: source.ability,
      cause: [],
      from: source.delayed,
    });
  }
  const test: Test<"countdownEnds"> = (trigger, _, holder) =>
    trigger.name ? isCalled(countdown, trigger.name) : holder.id === source?.creature;
  for (const holder of [
    ...standingFoes(play.table),
    ...heroesInPlay(play.table),
    ...standingAllies(play.table),
    ...sceneryInPlay(play.table),
  ])
    fire(play, holder, "countdownEnds", [], test);
}
