import type { Play } from "../core/play.ts";
import { queueEngage, releaseWindUp } from "../core/telegraphs.ts";
import { beginGmMove, beginRound, closeTurn, closeWedge, pair } from "../core/turns.ts";
import type { Fight } from "../model/table.ts";
import { PREPARE } from "../queries/actions.ts";
import { moveCouldBuy } from "../queries/activation.ts";
import { hasRunOut } from "../queries/clock.ts";
import { telegraphsOf } from "../queries/intents.ts";
import { who } from "../queries/labels.ts";
import { heroOf } from "../queries/lookup.ts";
import { bossesToPair, heroesToAct, pairable, usesWedge } from "../queries/pairing.ts";
import { standingFoes, standingHeroes } from "../queries/sides.ts";
import { isDown } from "../queries/stats.ts";

/** Each function here makes the next move that needs nobody's choice, and says whether there was one. */

/** Starts the GM move that a roll has earned. In a fight, one with nothing to buy passes (A5). */
export function takeOwedMove(play: Play): boolean {
  if (!play.table.flow.owed) return false;
  play.flow.owed = false;
  const { table } = play;
  if (standingFoes(table).length === 0 || standingHeroes(table).length === 0) return true;
  if (table.fight && !moveCouldBuy(table)) play.note("movePasses");
  else beginGmMove(play, "moveOwed");
  return true;
}

function endRound(play: Play, fight: Fight): boolean {
  const standing = standingHeroes(play.table);
  if (standing.length === 0) return false;
  for (const hero of standing) if (!fight.acted.includes(hero.id)) play.note("passedOver", { who: who(hero) });
  beginRound(play);
  return true;
}

function atActivate(play: Play, fight: Fight): boolean {
  const { table } = play;
  if (!usesWedge(table) && takeOwedMove(play)) return true;
  const heroesLeft = heroesToAct(table).length > 0;
  const choices = usesWedge(table) ? pairable(table) : [];
  const adversariesLeft = table.settings.order === "wedge" && choices.length > 0;
  if (!heroesLeft && !adversariesLeft && fight.wedge.length === 0) return endRound(play, fight);
  if (choices.length > 0) return false;
  const boss = usesWedge(table) && heroesLeft ? bossesToPair(table)[0] : undefined;
  if (boss) pair(play, boss);
  else play.patchFight({ stage: "choose" });
  return true;
}

/** W7: in a wedge the owed move comes here, after the pairing, so that what it buys lands after the coming turn. */
function atChoose(play: Play, fight: Fight): boolean {
  const { table } = play;
  const isUnpaired = fight.wedge.length === 0;
  if (heroesToAct(table).length === 0) play.patchFight({ stage: isUnpaired ? "activate" : "engage" });
  else if (isUnpaired && usesWedge(table) && pairable(table).length + bossesToPair(table).length > 0) {
    play.patchFight({ stage: "activate" });
  } else return takeOwedMove(play);
  return true;
}

function atTurn(play: Play, { turn, members }: Fight): boolean {
  const { table } = play;
  const hero = heroOf(table, turn?.hero);
  const lastStakeSettled = table.settings.stakeEachRoll && hasRunOut(table);
  if (hero && !isDown(hero) && members.includes(hero.id) && !lastStakeSettled)
    return !usesWedge(table) && takeOwedMove(play);
  closeTurn(play);
  return true;
}

/** W7: the Engages land one after another, in the order that they stand in. A great move comes last. */
function atEngage(play: Play): boolean {
  const next = telegraphsOf(play.table).find(({ lands, ability }) => lands === "thisTurn" || ability === PREPARE.id);
  const due = play.table.flow.windUps.find(({ turns }) => turns === 0);
  if (next) queueEngage(play, next);
  else if (due) releaseWindUp(play, due);
  else closeWedge(play);
  return true;
}

const STAGES = { activate: atActivate, choose: atChoose, turn: atTurn, engage: atEngage };

export const advanceFight = (play: Play, fight: Fight): boolean => STAGES[fight.stage](play, fight);
