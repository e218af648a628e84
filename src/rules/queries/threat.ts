import type { Adversary, Fighter, Foe, Id, Place } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import type { Intent, Use } from "../model/flow.ts";
import { isScenery } from "../model/ground.ts";
import { clamp, idsOf, leastFirst } from "../model/lists.ts";
import { isAboutOther, type Predicate } from "../model/predicates.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { type Action, actionOf } from "./actions.ts";
import { isAlly } from "./allegiance.ts";
import { countedAllies } from "./allies.ts";
import { type Area, groupAreaOf, isInArea } from "./areas.ts";
import { distanceOf, isWithin, SPACES } from "./distance.ts";
import { isForeseen } from "./intents.ts";
import { isForbidden } from "./lasting.ts";
import { allOf, fighterOf, foeOf } from "./lookup.ts";
import { approach } from "./paths.ts";
import { holdFor } from "./predicates.ts";
import { standingAdversaries, standingHeroes } from "./sides.ts";
import { isUnseen } from "./sight.ts";
import { isMinion, isUp } from "./stats.ts";
import { candidatesOf, passesTests, reachOf } from "./targets.ts";

/** What an intent would do if it happened now. The map draws this, and the Engage itself goes by it. */
export interface Threat {
  intent: Intent;
  foe: Foe;
  action: Action;
  /** Where it acts from, after any lunge. */
  from: Place | null;
  /** In spaces, without the lunge. */
  reach: number;
  area: Area | null;
  inReach: Id[];
  /** Targets that it was aimed at and would miss. */
  missed: Id[];
  /** W3: what it needs of its user is no longer so. */
  isUndone: boolean;
  /** W6, W8: the minions and spare adversaries that each add 1 to its attack roll and its damage. */
  lenders: Id[];
}

/** Whether it has an attack roll or damage for others to add to. */
const strikes = (effect: Effect): boolean =>
  effect.kind === "attack" ||
  effect.kind === "damage" ||
  ("effects" in effect && effect.effects.some(strikes)) ||
  ("ability" in effect && effect.ability.effects.some(strikes));

/** The standing minions near enough to strengthen an attack (W6). */
function lendersOf(table: Table, foe: Foe, from: Place | null): Id[] {
  const lenders: Id[] = [];
  if (foe.kind !== "adversary" || !table.fight) return lenders;
  for (const other of standingAdversaries(table)) {
    if (lenders.length >= table.settings.minionBonusMax) break;
    if (
      other.id !== foe.id &&
      isMinion(other) &&
      isWithin(table, from, other.place, SPACES.close) &&
      !isUnseen(table, other.id)
    )
      lenders.push(other.id);
  }
  return lenders;
}

/** The adversaries that count toward outnumbering the heroes (W8). */
const outnumberers = (table: Table): Adversary[] =>
  standingAdversaries(table).filter((each) => !isMinion(each) && !isUnseen(table, each.id));

/** What outnumbering the standing heroes adds to this adversary's attack roll, damage and lunge (W8). */
function outnumberBonusOf(table: Table, foe: Foe): number {
  if (foe.kind !== "adversary" || !table.fight || isMinion(foe) || isAlly(foe) || isScenery(foe)) return 0;
  const others = outnumberers(table).filter(({ id }) => id !== foe.id).length;
  const ahead = 1 + others - standingHeroes(table).length;
  return ahead > 0 ? clamp(ahead - countedAllies(table).length, 0, TUNING.outnumberBonusMax) : 0;
}

/** The map shows the bonus as lent by the nearest of them. */
function spareAdversariesOf(table: Table, foe: Foe, from: Place | null): Id[] {
  const spare = outnumberBonusOf(table, foe);
  const others = spare > 0 ? outnumberers(table).filter(({ id }) => id !== foe.id) : [];
  return idsOf(leastFirst(others, ({ place }) => distanceOf(table, from, place) ?? 0, spare));
}

/** How many spaces it can step as its Engage lands (W3, W8). */
export const lungeSpacesOf = (table: Table, foe: Foe): number =>
  foe.kind === "adversary" && foe.lunge > 0 && !isForbidden(foe, "move") ? foe.lunge + outnumberBonusOf(table, foe) : 0;

/** W3: where it stands once it has stepped toward its target. */
export function lungeOf(table: Table, foe: Foe, target: Fighter | undefined, reach: number): Place | null {
  const isShort = !!target && !isWithin(table, foe.place, target.place, reach);
  const spaces = isShort ? lungeSpacesOf(table, foe) : 0;
  return spaces > 0 ? approach(table, foe, target?.place ?? null, reach, spaces) : foe.place;
}

/** The tests of its user that the heroes can make fail. Its own price may have changed its tokens and its Stress. */
const canLapse = (test: Predicate): boolean =>
  !isAboutOther(test) &&
  (test.kind === "marked" ? test.track === "hp" : ["status", "flying", "grips"].includes(test.kind));

export const isStillAble = (table: Table, foe: Foe, { ability }: Action): boolean =>
  holdFor(ability.only.filter(canLapse), table, foe, undefined, ability.counter);

export function threatOf(table: Table, intent: Intent): Threat | null {
  const foe = foeOf(table, intent.adversary);
  const action = foe && actionOf(foe, intent.ability);
  return foe && action ? threatFrom(table, intent, foe, action) : null;
}

export function threatFrom(table: Table, intent: Intent, foe: Foe, action: Action): Threat {
  const { targets } = action.ability;
  const aimed = allOf(table, intent.targets, fighterOf);
  const reach = reachOf(foe, action.ability);
  const foreseen = isForeseen(intent);
  const from = foreseen ? lungeOf(table, foe, aimed[0], reach) : foe.place;

  const sweeps = targets.pick === "all" && targets.who !== "self" && foreseen;
  const around = sweeps && from ? { centre: from, spaces: reach } : null;
  const area: Area | null =
    targets.pick === "group" && intent.at ? groupAreaOf(targets, from, intent.at, reach) : around;
  // Only a telegraph gives time to get away. Any other action's range was checked, or waived, a moment ago.
  const gotAway = ({ id, place }: Fighter): boolean =>
    foreseen &&
    !(table.fight?.members.includes(id) && (area ? isInArea(table, area, place) : isWithin(table, from, place, reach)));
  const helpsFallen = !!intent.byAlly && targets.who === "allies";
  const isTested = foreseen && !intent.waived;
  const isUndone = isTested && action.ability.only.length > 0 && !isStillAble(table, foe, action);
  const isCaught = (target: Fighter): boolean =>
    target.id === foe.id ||
    ((helpsFallen || isUp(target)) &&
      !intent.ruledOut.includes(target.id) &&
      !gotAway(target) &&
      (!isTested || passesTests(table, foe, target, targets)));
  const fallsShort = area !== null && !isWithin(table, from, area.centre, reach);
  const inReach: Id[] = [];
  if (!fallsShort && !isUndone)
    for (const target of area ? candidatesOf(table, foe, targets) : aimed)
      if (isCaught(target)) inReach.push(target.id);
  const missed: Id[] = [];
  for (const { id } of aimed) if (!inReach.includes(id)) missed.push(id);
  // W6 is a rule of the wedge, so minions lend nothing to an activation that the GM pays for.
  const isLent = intent.type === "attack" && action.ability.effects.some(strikes);
  const minions = intent.paired && isLent ? lendersOf(table, foe, from) : [];
  const lenders = isLent ? [...minions, ...spareAdversariesOf(table, foe, from)] : [];
  return { intent, foe, action, from, reach, area, inReach, missed, isUndone, lenders };
}

/** What an intent brings to its action's attack and damage. */
export const strengthOf = ({ boost, half }: Intent, lenders: Id[]): Pick<Use, "strength" | "boost" | "half"> => ({
  strength: lenders.length,
  boost,
  half,
});
