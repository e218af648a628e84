import { heroesInPlay } from "../creatures/cast.ts";
import { removeCondition } from "../creatures/conditions.ts";
import { gain } from "../creatures/gauges.ts";
import { has, isDown, statOf } from "../creatures/stats.ts";
import { because, who, type Play } from "../engine/play.ts";
import { allow, BUSY, forbid, GONE, impossible, NO_FIGHT, unless, type Verdict } from "../engine/verdict.ts";
import { rollIsStake, settleStake, stakeRefusal } from "../scene/spotlight.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { heroOf, isBusy, isRoll, withOne } from "../table/lookup.ts";
import type { Table, Turn } from "../table/table.ts";
import { countTurn, usesWedge } from "../wedge/pairing.ts";

export const turnOf = ({ fight }: Table, { id }: Hero): Turn | null => (fight?.turn?.hero === id ? fight.turn : null);

/** Outside a fight, heroes need not wait for each other's rolls. */
export function isHeldUp(table: Table, hero: Hero): boolean {
  if (table.fight) return isBusy(table);
  return table.flow.agenda.length > 0 || table.flow.waits.some((wait) => !isRoll(wait) || wait.hero === hero.id);
}

/** Why a hero cannot take an action of any kind now. */
export function actingRefusal(table: Table, hero: Hero): Refusal | null {
  if (isDown(hero)) return forbid("down", "H5", { who: who(hero) });
  if (table.flow.move) return forbid("gmMove", "A5");
  if (!table.fight || turnOf(table, hero)) return null;
  return table.fight.members.includes(hero.id)
    ? forbid("notYourTurn", "W1")
    : forbid("notInFight", "O3", { who: who(hero) });
}

/** S2, S4 */
export const rollRefusal = (table: Table, hero: Hero): Refusal | null =>
  rollIsStake(table) ? stakeRefusal(table, hero) : null;

function turnRefusal(table: Table, hero: Hero): Refusal | null {
  const { fight, flow } = table;
  if (flow.move) return forbid("gmMove", "A5");
  if (fight?.stage !== "choose") return forbid("gmFirst", "W1");
  if (usesWedge(table) && fight.acted.includes(hero.id)) return forbid("alreadyActed", "W1", { who: who(hero) });
  return stakeRefusal(table, hero);
}

/** T1, O2, S4 */
export function takeTurn(table: Table, { hero: id, clearWinded }: CommandOf<"takeTurn">): Verdict {
  const { fight } = table;
  const hero = heroOf(table, id);
  if (!hero) return GONE;
  if (!fight) return NO_FIGHT;
  if (isDown(hero)) return impossible("down", "H5", { who: who(hero) });
  if (!fight.members.includes(id)) return impossible("notInFight", "O3", { who: who(hero) });
  if (fight.turn) return impossible("turnTaken", "W1");
  if (isBusy(table)) return BUSY;
  return unless(turnRefusal(table, hero), (play) => {
    const isFirst = !fight.refreshed.includes(id);
    if (fight.wedge.length === 0) countTurn(play);
    play.flow.move = null;
    const turn = { hero: id, setup: isFirst, used: [], powerRolled: false, staked: false };
    play.patchFight({ stage: "turn", turn, refreshed: withOne(fight.refreshed, id) });
    play.note("takesTurn", { who: who(hero) });
    // X2: a clean Dodge's move lasts until the next hero's turn begins.
    for (const each of heroesInPlay(table)) if (each.freeMove > 0) play.patch(each.id, { freeMove: 0 });
    if (isFirst && clearWinded && has(hero, "winded")) removeCondition(play, id, "winded");
    else if (isFirst) gain(play, id, "stamina", statOf(hero, "refresh"), because("refresh"));
    if (!table.settings.stakeEachRoll) settleStake(play, id);
  });
}

/** S4: where each roll is a stake, a turn with no roll still costs one. */
export function closeTurn(play: Play): void {
  const { fight, settings } = play.table;
  const turn = fight?.turn;
  const hero = heroOf(play.table, turn?.hero);
  if (hero && settings.stakeEachRoll && !turn?.staked) settleStake(play, hero.id);
  if (hero?.freeMove) play.patch(hero.id, { freeMove: 0 });
  if (hero) play.note("endsTurn", { who: who(hero) });
  play.patchFight({ stage: "engage", turn: null });
  if (turn) play.patchFight({ acted: withOne(fight.acted, turn.hero) });
}

export function endTurn(table: Table, { hero: id }: CommandOf<"endTurn">): Verdict {
  if (table.fight?.turn?.hero !== id) return impossible("notYourTurn", "W1");
  if (isBusy(table)) return BUSY;
  return table.flow.move ? impossible("gmMove", "A5") : allow(closeTurn);
}
