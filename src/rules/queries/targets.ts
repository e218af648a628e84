import type { Ability, Targets } from "../model/ability.ts";
import type { Creature, Fighter, Id, Place } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { isScenery } from "../model/ground.ts";
import { idsOf, leastBy, leastFirst } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import type { Label, Range, Style } from "../model/words.ts";
import { areFriends, sideOf, sideServedBy } from "./allegiance.ts";
import { groupAreaOf, isAlong, isInArea } from "./areas.ts";
import { countsAs } from "./conditions.ts";
import { ANYWHERE, distanceOf, hindranceOf, isWithin, placeAt, SPACES } from "./distance.ts";
import { who } from "./labels.ts";
import { changesOf, isForbidden } from "./lasting.ts";
import { allOf, creatureOf, fighterOf } from "./lookup.ts";
import { holdFor } from "./predicates.ts";
import { forbid } from "./refusals.ts";
import { searchFrom } from "./search.ts";
import { heroesInPlay, statBlocksInPlay } from "./sides.ts";
import { isUnseen } from "./sight.ts";
import { isUp } from "./stats.ts";
import { couldCure, couldHelp } from "./usefulness.ts";

const NEEDS_REACH = ["attack", "reactionRoll", "damage", "invoke", "intercept"];

/** F21: the range that an ability's own move closes to, if it needs that move to reach its targets. */
function rangeClosedTo({ effects, style }: Ability): Range | null {
  const harm = effects.findIndex(({ kind }) => NEEDS_REACH.includes(kind));
  for (const [at, effect] of harm < 0 ? [] : effects.entries()) {
    if (effect.kind === "move" && effect.way === "through" && !effect.teleports) return "melee";
    const closes = effect.kind === "forcedMove" && effect.to === "self" && effect.direction === "toward";
    if (closes && !effect.teleports && (at < harm || style === "melee")) return effect.range;
  }
  return null;
}

export function rangeOf(user: Creature, ability: Ability): Range {
  const { range } = ability.targets;
  const usual = range !== "standard" ? range : user.kind === "adversary" ? user.attack.range : "melee";
  const closed = ability.effects.length > 1 ? rangeClosedTo(ability) : null;
  return closed && SPACES[closed] < SPACES[usual] && isForbidden(user, "move") ? closed : usual;
}

export const rangeLabelOf = (user: Creature, ability: Ability): Label => ({
  key: `word.range.${rangeOf(user, ability)}.name`,
});

/** D6: Very Far is the way to say "at any distance" of a trigger's cause, or of everyone. */
export function reachOf(user: Creature, ability: Ability): number {
  const range = rangeOf(user, ability);
  const { who: side, pick } = ability.targets;
  return range === "veryFar" && (side === "cause" || pick === "all") ? ANYWHERE : SPACES[range];
}

/** Melee or ranged, by the range unless the attack says which (D5). */
export function styleOf(user: Creature, ability: Ability): Style {
  const stated =
    ability.style ?? (ability.targets.range === "standard" && user.kind === "adversary" ? user.attack.style : null);
  return stated ?? (reachOf(user, ability) <= SPACES.veryClose ? "melee" : "ranged");
}

/** Objects and traps are there for heroes to strike, and are caught by what catches everyone (Z6). */
function isOfSide(user: Creature, target: Fighter, side: Targets["who"]): boolean {
  const theirs = sideOf(target);
  if (theirs)
    return (side !== "enemies" && side !== "allies") || (theirs === sideServedBy(user)) === (side === "allies");
  const isSolid = target.kind === "adversary" && target.role !== "zone";
  return isSolid && (side === "enemies" ? user.kind === "hero" : side !== "allies");
}

/** T11: it may attack anyone but whoever caused an effect or, while that one stands, only them. */
export const isSpared = (table: Table, user: Creature, { id }: Fighter): boolean =>
  changesOf(user, "forbid").some(({ change: { action }, effect: { source } }) =>
    source.creature === id
      ? action === "attackSource"
      : action === "attackOthers" &&
        (source.creature === null || allOf(table, [source.creature], creatureOf).some(isUp)),
  );

/** F22: whether it has what the ability asks of its targets. */
export const passesTests = (table: Table, user: Creature, target: Fighter, { having, only }: Targets): boolean =>
  (!having || countsAs(target, having)) && holdFor(only, table, user, target);

/** Whether it is the right sort of target, range aside. A Fallen hero or a defeated ally can still be helped. */
function fits(table: Table, user: Creature, target: Fighter, targets: Targets): boolean {
  const { who: side, includeSelf } = targets;
  if (target.id === user.id) return side === "self" || includeSelf;
  if (!passesTests(table, user, target, targets)) return false;
  if (side === "self" || !isOfSide(user, target, side)) return false;
  if (side === "enemies" && user.effects.length > 0 && isSpared(table, user, target)) return false;
  const isForHeroes = sideServedBy(user) === "heroes";
  if (isForHeroes && isUnseen(table, target.id)) return false;
  return (side === "allies" && isForHeroes) || isUp(target);
}

/** Everyone in play whom these targets could be, range aside. */
export function candidatesOf(table: Table, user: Creature, targets: Targets): Fighter[] {
  if (targets.who === "self") return user.kind === "environment" ? [] : [user];
  const ownSide = targets.who === "allies";
  const heroes = targets.who === "everyone" || (sideServedBy(user) === "heroes") === ownSide;
  const found: Fighter[] = [];
  if (heroes) for (const hero of heroesInPlay(table)) if (fits(table, user, hero, targets)) found.push(hero);
  for (const other of statBlocksInPlay(table)) if (fits(table, user, other, targets)) found.push(other);
  if (targets.includeSelf && user.kind !== "environment" && !found.some(({ id }) => id === user.id)) found.push(user);
  return found;
}

export const isInRange = (table: Table, user: Creature, ability: Ability, target: Fighter): boolean =>
  target.id === user.id || isWithin(table, user.place, target.place, reachOf(user, ability));

/** D5, D6, D7: the refusal for a target that is not in range, which says why. */
export function rangeRefusal(table: Table, user: Creature, ability: Ability, target: Fighter): Refusal {
  const hindrance = hindranceOf(table, user.place, target.place, reachOf(user, ability)) ?? "outOfRange";
  const rule = { outOfRange: "D5", behindWall: "D6", elsewhere: "D7" }[hindrance];
  return forbid(hindrance, rule, { who: who(target), range: rangeLabelOf(user, ability) });
}

/** D4: one creature, and then those around it. One with no token stands for no place on the map. */
export function groupWith(table: Table, user: Creature, ability: Ability, first: Fighter): Id[] {
  const area = first.place && groupAreaOf(ability.targets, user.place, first.place, reachOf(user, ability));
  const isAround = ({ id, place }: Fighter): boolean =>
    id !== first.id && (area ? isInArea(table, area, place) : !place);
  return idsOf([first, ...candidatesOf(table, user, ability.targets).filter(isAround)]);
}

/** D4, D6: no two are further apart than a group is wide, and some space near them has an open line to them all. */
function isGroup(table: Table, user: Creature, targets: Targets, chosen: Fighter[]): boolean {
  const across = 2 * SPACES[targets.radius];
  const placed = chosen.flatMap(({ place }) => place ?? []);
  if (targets.shape !== "burst" && user.place) {
    const covers = (a: Place, b: Place): boolean => {
      const area = groupAreaOf(targets, user.place, placeAt(a, (a.x + b.x) / 2, (a.y + b.y) / 2), 0);
      return placed.every((place) => isAlong(area, place));
    };
    // An adversary may move before it acts, so its area is judged as it lands.
    return user.kind !== "hero" || placed.length < 2 || placed.some((a) => placed.some((b) => covers(a, b)));
  }
  if (placed.some((a) => placed.some((b) => (distanceOf(table, a, b) ?? 0) > across))) return false;
  const reachesAll = (centre: Place): boolean => placed.every((place) => isWithin(table, centre, place, across));
  const [first] = placed;
  const board = first && table.maps[first.map];
  if (!first || !board || placed.some(reachesAll)) return true;
  return searchFrom(board, first).find(reachesAll, across) !== undefined;
}

/** Farther than any real distance. */
const NO_USE = 1e6;

/** False if the ability heals its targets, and this one has nothing for it to clear. */
function needsHealing(table: Table, { effects }: Ability, target: Fighter): boolean {
  const heals = effects.filter(({ kind, to }) => to === "targets" && (kind === "clear" || kind === "recover"));
  return heals.length === 0 || heals.some((effect) => couldCure(table, effect, target));
}

/** D4: the nearest in range, or the group around the nearest, or all of them. Those that need choosing first, first. */
export function suggestTargets(table: Table, user: Creature, ability: Ability): Id[] {
  const { pick, count, who: side } = ability.targets;
  if (side === "self") return user.kind === "environment" ? [] : [user.id];
  const candidates = candidatesOf(table, user, ability.targets);
  const inRange = candidates.filter((target) => isInRange(table, user, ability, target));
  if (pick === "all") return idsOf(inRange);
  const remoteness = (target: Fighter): number => {
    // A hero's help goes first to the Fallen, and last to those who have no use for it.
    if (user.kind === "hero" && side === "allies") {
      if (!couldHelp(table, user, ability, target)) return NO_USE + Number(target.id !== user.id);
      if (!isUp(target) && ability.effects.some((each) => each.kind === "clear" && each.track === "hp")) return -2;
    }
    const isUnhurt = user.kind !== "hero" && side === "allies" && !needsHealing(table, ability, target);
    if (target.id === user.id) return isUnhurt ? NO_USE - 1 : -1;
    const unwanted = isScenery(target) || (side === "everyone" && areFriends(user, target));
    return (
      (distanceOf(table, user.place, target.place) ?? SPACES.far) + (isUnhurt ? NO_USE : unwanted ? SPACES.veryFar : 0)
    );
  };
  if (pick === "count") return idsOf(leastFirst(inRange, remoteness, count));
  const nearest = leastBy(inRange, remoteness);
  return nearest ? groupWith(table, user, ability, nearest) : [];
}

export const missingTarget = (table: Table, ids: readonly Id[] | undefined): boolean =>
  !!ids?.some((id) => !fighterOf(table, id));

/** D4: too many targets, or one of the wrong sort. */
export function pickRefusal(table: Table, user: Creature, { targets }: Ability, ids: readonly Id[]): Refusal | null {
  const chosen = allOf(table, ids, fighterOf);
  const wrong = chosen.find((target) => !fits(table, user, target, targets));
  if (wrong) return forbid("wrongTarget", "D4", { who: who(wrong) });
  if (targets.pick === "count" && targets.who !== "cause" && chosen.length > targets.count)
    return forbid("tooManyTargets", "D4", { most: targets.count });
  return targets.pick === "group" && !isGroup(table, user, targets, chosen) ? forbid("notAGroup", "D4") : null;
}

/** D4, D5. Choosing no target is allowed, for an object; but a suggestion of none means that nobody is in range. */
export function aimRefusal(
  table: Table,
  user: Creature,
  ability: Ability,
  ids: readonly Id[],
  suggested: boolean,
): Refusal | null {
  const { targets } = ability;

  if (ids.length === 0) {
    const needsOne = suggested && targets.who !== "allies" && ability.effects.some(({ to }) => to === "targets");
    return needsOne &&
      candidatesOf(table, user, { ...targets, having: "", only: [] }).length > 0 &&
      targets.who !== "self"
      ? forbid("nobodyInRange", "D5", { range: rangeLabelOf(user, ability) })
      : null;
  }
  let first: Fighter | undefined;
  let far = 0;
  for (const id of ids) {
    const target = fighterOf(table, id);
    if (!target || isInRange(table, user, ability, target)) continue;
    first ??= target;
    far++;
  }
  const refusal = pickRefusal(table, user, ability, ids);
  // A group needs only its near edge in range.
  if (refusal || !first || (targets.pick === "group" && far < ids.length)) return refusal;
  return rangeRefusal(table, user, ability, first);
}
