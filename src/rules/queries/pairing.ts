import type { Adversary, Hero, Id } from "../model/creatures.ts";
import { timesIn } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { countedAllies, hasTurnLeft, senderOf } from "./allies.ts";
import { adversaryOf } from "./lookup.ts";
import { standingAdversaries, standingAllies, standingHeroes } from "./sides.ts";
import { isPassedOver } from "./spotlight.ts";
import { activationLimitOf, isMinion } from "./stats.ts";

/** Whether the turn order has action tokens (O1). */
export const usesTracker = ({ settings }: Table): boolean =>
  settings.order === "wedgeTracker" || settings.order === "tracker";

/** Whether the turn order wraps adversaries around heroes' turns (O1). */
export const usesWedge = ({ settings }: Table): boolean =>
  settings.order === "wedgeTracker" || settings.order === "wedge";

/** With no wedge a token is a blow that nobody can step away from, so there a Power Roll adds one only for a Risk (A2). */
export const addsToken = (table: Table, risks: number): boolean => risks > 0 || !table.fight || usesWedge(table);

/** W1: the GM is to activate an adversary for this turn. */
export const isPairing = (table: Table): boolean => table.fight?.stage === "activate" && !table.flow.move;

/** W1, S3: those who still have a turn coming in this round. */
export const heroesToAct = (table: Table): Hero[] =>
  standingHeroes(table).filter((hero) => !table.fight?.acted.includes(hero.id) && !isPassedOver(table, hero));

/** Whether any adversary but a minion is left to be paired (W6). */
export const leaderStands = (table: Table): boolean =>
  !!table.fight && standingAdversaries(table).some((each) => !each.concealed && !isMinion(each));

/** A4: how often it has been activated in this turn. One whose Engage is still to come counts. */
export const activationsOf = ({ flow }: Table, id: Id): number =>
  Math.max(timesIn(flow.activated, id), flow.intents.filter(({ adversary }) => adversary === id).length);

/** Those that are still to be paired in this round. Pairing a concealed one would give it away. */
function unpaired(table: Table, paired: number): Adversary[] {
  const minionsWait = leaderStands(table);
  const able = standingAdversaries(table).filter(
    (each) =>
      !each.concealed && !each.boss && !(minionsWait && isMinion(each)) && !table.fight?.wedge.includes(each.id),
  );
  const waiting = able.filter((each) => hasTurnLeft(table, each));
  // With no tracker to bring them back, they go round again, so that every hero's turn has its adversary.
  const goAgain =
    table.settings.order === "wedge" && waiting.length === 0 && paired === 0 && heroesToAct(table).length > 0;
  return goAgain ? able : waiting;
}

/** They outnumber the heroes by so many that every one of them is paired in each round (W8). */
function isSwarming(table: Table): boolean {
  const count = standingAdversaries(table).filter((each) => !each.concealed && !isMinion(each)).length;
  const spare = count - standingHeroes(table).length - TUNING.swarmMargin;
  return spare >= 0 && spare >= countedAllies(table).length;
}

/** Those that can join this turn's wedge. It takes one or its share of all that have yet to go (W4, W8). */
export function pairable(table: Table): Adversary[] {
  const paired = table.fight?.wedge.filter((id) => !adversaryOf(table, id)?.boss).length;
  if (paired === undefined || (paired > 0 && table.settings.order !== "wedge" && !isSwarming(table))) return [];
  const waiting = unpaired(table, paired);
  const share = Math.ceil((paired + waiting.length) / Math.max(1, heroesToAct(table).length));
  return paired < share ? waiting.filter((each) => activationsOf(table, each.id) < activationLimitOf(each)) : [];
}

/** W5: bosses that have yet to join this turn's wedge. */
export const bossesToPair = (table: Table): Adversary[] =>
  standingAdversaries(table).filter(
    ({ id, boss, concealed }) => boss && !concealed && !table.fight?.wedge.includes(id),
  );

/**
 * The allies whose turn it is as a wedge closes: an even share of those that have yet to act, or the rest after the
 * round's last hero. A companion that has not been sent has its turn then too, and does nothing in it (L2, L4).
 */
export function alliesDue(table: Table): Adversary[] {
  const waiting = standingAllies(table).filter((ally) => !ally.concealed && hasTurnLeft(table, ally));
  const turnsLeft = waiting.length > 0 ? heroesToAct(table).length : 0;
  if (turnsLeft === 0) return waiting;
  const free = waiting.filter((ally) => !senderOf(table, ally));
  return free.slice(0, Math.ceil(free.length / (1 + turnsLeft)));
}
