import * as countdowns from "../countdowns/commands.ts";
import { condition, set, setCounterByHand, setPool } from "../creatures/by-hand.ts";
import { damage } from "../damage/dealing.ts";
import { react } from "../features/reactions.ts";
import { equip, interact } from "../heroes/gear.ts";
import { move } from "../heroes/move.ts";
import { rest } from "../heroes/rest.ts";
import { endTurn, takeTurn } from "../heroes/turn.ts";
import { use } from "../heroes/use.ts";
import { actionRoll, rule } from "../rolls/action-roll.ts";
import { confirm } from "../rolls/power-roll.ts";
import { reactionRoll } from "../rolls/reaction-roll.ts";
import { beginAct, beginScene, editScene, endScene } from "../scene/commands.ts";
import { askSpotlight, refillByCommand, ruleStake } from "../scene/spotlight.ts";
import type { Command, CommandOf, CommandType } from "../table/commands.ts";
import type { GameEvent, Refusal } from "../table/events.ts";
import type { Table } from "../table/table.ts";
import { discardTension, moveTension, spendTension } from "../tension/commands.ts";
import { act } from "../tracker/act.ts";
import { activate } from "../tracker/activation.ts";
import { cutIn, endMove } from "../tracker/gm-move.ts";
import { exchange, tracker } from "../tracker/tokens.ts";
import { answerHit } from "../triggers/hit.ts";
import { interrupt, pass } from "../triggers/interrupts.ts";
import { endFight, nextRound, startFight } from "../wedge/fight.ts";
import { plan } from "../wedge/plan.ts";
import { boost, engage, ruleRange } from "../wedge/telegraphs.ts";
import { advance } from "./advance.ts";
import type { Chance } from "./chance.ts";
import { settle } from "./mend.ts";
import { Play } from "./play.ts";
import type { Verdict } from "./verdict.ts";

const JUDGES: { [Type in CommandType]: (table: Table, command: CommandOf<Type>) => Verdict } = {
  takeTurn,
  endTurn,
  use,
  confirm,
  actionRoll,
  interact,
  move,
  equip,
  answerHit,
  reactionRoll,
  interrupt,
  react,
  pass,
  rest,
  askSpotlight,
  discardTension,
  set,
  condition,
  rule,
  startFight,
  endFight,
  nextRound,
  activate,
  plan,
  act,
  engage,
  boost,
  ruleRange,
  cutIn,
  endMove,
  exchange,
  tracker,
  damage,
  setPool,
  setCounter: setCounterByHand,
  moveTension,
  spendTension,
  beginAct,
  beginScene,
  editScene,
  endScene,
  ruleStake,
  refillSpotlight: refillByCommand,
  addCountdown: countdowns.add,
  editCountdown: countdowns.edit,
  tickCountdown: countdowns.tickByHand,
  selectCountdown: countdowns.select,
  removeCountdown: countdowns.remove,
  settle,
};

const judge = <Type extends CommandType>(table: Table, type: Type, command: CommandOf<Type>): Verdict =>
  JUDGES[type](table, command);

/** Why a command would be refused now, or null. It is cheap enough to ask for every button. */
export const refusalOf = (table: Table, command: Command): Refusal | null =>
  judge(table, command.type, command).refusal;

export type Decision = { refusal: Refusal } | { refusal: null; table: Table; events: GameEvent[] };

/** The whole game: a table and a command give the next table, or a refusal. `force` is the GM allowing it anyway (G1). */
export function decide(table: Table, command: Command, chance: Chance, { force = false } = {}): Decision {
  const { refusal, run } = judge(table, command.type, command);
  if (refusal && !(force && run)) return { refusal };
  const play = new Play(table, chance);
  if (refusal) play.note("allowed", { rule: refusal.rule });
  run?.(play);
  advance(play);
  return { refusal: null, table: play.table, events: play.events };
}
