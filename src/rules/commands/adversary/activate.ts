import { beginActivation, payActivation, prepare, queueActivation } from "../../core/activation.ts";
import type { Play } from "../../core/play.ts";
import { addTension } from "../../core/tension.ts";
import { pair } from "../../core/turns.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Adversary, Foe } from "../../model/creatures.ts";
import type { Refusal } from "../../model/events.ts";
import type { Activation, TensionPool } from "../../model/flow.ts";
import { isScenery } from "../../model/ground.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { isPreparing } from "../../queries/actions.ts";
import { activationRefusal, limitRefusal } from "../../queries/activation.ts";
import { isAlly } from "../../queries/allegiance.ts";
import { because, who } from "../../queries/labels.ts";
import { foeOf, heroOf, isBusy } from "../../queries/lookup.ts";
import { isPairing, leaderStands, pairable } from "../../queries/pairing.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown, isMinion } from "../../queries/stats.ts";
import { tensionIn, usesTension } from "../../queries/tension.ts";
import { BUSY, GONE, impossible, TENSION_OFF, unless, type Verdict } from "../verdict.ts";

function openActivation(play: Play, foe: Foe, given: Partial<Activation> = {}): void {
  beginActivation(play, foe);
  if (isPreparing(foe)) prepare(play, foe, true);
  else queueActivation(play, [foe.id], given);
}

/** Refuses an interruption that the chosen pool may not pay for, that is too dear for it alone, or that is the round's second. */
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
  if (isAlly(foe)) return impossible("isAlly", "L2", { who: who(foe) });
  if (isScenery(foe)) return impossible("scenery", "Z5", { who: who(foe) });
  if (isBusy(table)) return BUSY;
  if (pool !== undefined) {
    if (!usesTension(table)) return TENSION_OFF;
    return unless(interruptionRefusal(table, foe, pool), (play) => {
      play.cause = because("interruption");
      addTension(play, pool, -TUNING.interruptionTension);
      play.patchFight({ tensionSpent: true });
      openActivation(play, foe, { surprise: true, concerns: heroOf(table, pool)?.id ?? null });
    });
  }
  if (isPairing(table) && foe.kind === "adversary") return pairByCommand(table, foe);
  return unless(activationRefusal(table, foe), (play) => {
    payActivation(play, foe);
    openActivation(play, foe);
  });
}

function pairRefusal(table: Table, adversary: Adversary): Refusal | null {
  const words = { who: who(adversary) };
  if (adversary.concealed) return forbid("concealed", "W1", words);
  if (adversary.boss) return null;
  if (isMinion(adversary) && leaderStands(table)) return forbid("minionsWait", "W6");
  if (pairable(table).includes(adversary)) return null;
  return limitRefusal(table, adversary) ?? forbid("alreadyPaired", "W4", words);
}

function pairByCommand(table: Table, adversary: Adversary): Verdict {
  if (!table.fight?.members.includes(adversary.id)) return impossible("notInFight", "O3", { who: who(adversary) });
  if (table.fight.wedge.includes(adversary.id)) return impossible("alreadyPaired", "W4", { who: who(adversary) });
  return unless(pairRefusal(table, adversary), (play) => pair(play, adversary));
}
