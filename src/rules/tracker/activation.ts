import { passivesOf } from "../creatures/passives.ts";
import { isDown } from "../creatures/stats.ts";
import { because, who, type Play } from "../engine/play.ts";
import { BUSY, forbid, GONE, impossible, TENSION_OFF, unless, type Verdict } from "../engine/verdict.ts";
import { fireActivated } from "../features/triggers.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Foe, Id } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Activation, TensionPool } from "../table/flow.ts";
import { foeOf, heroOf, isBusy, timesIn } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { addTension, tensionIn, usesTension } from "../tension/pools.ts";
import { TUNING } from "../tuning.ts";
import { isPreparing, prepare } from "../wedge/actions.ts";
import { isPairing, pairByCommand } from "../wedge/pairing.ts";
import { ANYTHING, gmPriceRefusal, ONE_FEAR, payGmPrice } from "./fear.ts";
import { addTokens } from "./tokens.ts";

/** A4, F13. One that is waiting to Engage is in the middle of an activation already. */
function limitRefusal({ flow }: Table, foe: Foe): Refusal | null {
  const times = timesIn(flow.activated, foe.id) + Number(flow.intents.some(({ adversary }) => adversary === foe.id));
  return times >= passivesOf(foe).relentless ? forbid("alreadyActivated", "A4", { who: who(foe) }) : null;
}

/** A3, O1: a token or, with no tracker, Fear for each activation after the first. */
export function activationRefusal(table: Table, foe: Foe): Refusal | null {
  const { move } = table.flow;
  const { tracker } = table.world;
  if (!move) return forbid("noGmMove", "A3");
  const limit = limitRefusal(table, foe);
  if (limit) return limit;
  if (tracker) return tracker.length > 0 ? null : forbid("needsTokens", "A3", { need: 1, have: 0 });
  return move.activations > 0 ? gmPriceRefusal(table, ONE_FEAR, ANYTHING, "O1") : null;
}

export function payActivation(play: Play, foe: Foe): void {
  const { move } = play.table.flow;
  if (!move) return;
  const token = play.table.world.tracker?.[0];
  play.cause = because("activation");
  if (play.table.world.tracker) addTokens(play, -1);
  else if (move.activations > 0) payGmPrice(play, ONE_FEAR, ANYTHING);
  const spent = token === undefined ? move.spent : [...move.spent, { adversary: foe.id, hero: token }];
  play.flow.move = { activations: move.activations + 1, spent };
}

/** Counts an activation, and sets off what waits for one. */
export function beginActivation(play: Play, foe: Foe): void {
  play.flow.activated = [...play.table.flow.activated, foe.id];
  play.note("activated", { who: who(foe) });
  fireActivated(play, foe.id);
}

export function queueActivation(play: Play, adversaries: Id[], given: Partial<Activation>): void {
  const plain = { left: adversaries.length, origins: [], spotlighted: false, half: false, concerns: null };
  play.queue({
    step: "ask",
    activation: { kind: "activation", id: play.chance.id(), adversaries, ...plain, ...given },
  });
}

function openActivation(play: Play, foe: Foe, concerns: Id | null): void {
  beginActivation(play, foe);
  if (isPreparing(foe)) prepare(play, foe, true);
  else queueActivation(play, [foe.id], { concerns });
}

/** N5, N6 */
function interruptionRefusal(table: Table, foe: Foe, pool: TensionPool): Refusal | null {
  const mayPay = pool === "scene" || pool === "act" || pool === foe.id || heroOf(table, pool);
  if (!mayPay) return forbid("poolCannotPay", "N6");
  const have = tensionIn(table, pool);
  if (have < TUNING.interruptionTension)
    return forbid("needsTension", "N5", { need: TUNING.interruptionTension, have });
  return table.fight?.tensionSpent ? forbid("oneInterruption", "N5") : limitRefusal(table, foe);
}

export function activate(table: Table, { adversary, pool }: CommandOf<"activate">): Verdict {
  const foe = foeOf(table, adversary);
  if (!foe) return GONE;
  if (isDown(foe)) return impossible("down", "H5", { who: who(foe) });
  if (isBusy(table)) return BUSY;
  if (pool !== undefined) {
    if (!usesTension(table)) return TENSION_OFF;
    return unless(interruptionRefusal(table, foe, pool), (play) => {
      addTension(play, pool, -TUNING.interruptionTension, because("interruption"));
      play.patchFight({ tensionSpent: true });
      openActivation(play, foe, heroOf(table, pool)?.id ?? null);
    });
  }
  if (isPairing(table) && foe.kind === "adversary") return pairByCommand(table, foe);
  return unless(activationRefusal(table, foe), (play) => {
    payActivation(play, foe);
    openActivation(play, foe, null);
  });
}
