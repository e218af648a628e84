import type { Effect } from "../../model/effects.ts";
import type { RunContext } from "../define/definition.ts";
import { changeDamage } from "./add-damage.ts";
import { alterRoll } from "./alter-roll.ts";
import { rollAttack } from "./attack.ts";
import { callForRoll } from "./call.ts";
import { offerChoice } from "./choose.ts";
import { callToSide } from "./companion.ts";
import { setCondition } from "./condition.ts";
import { dealDamage } from "./damage.ts";
import { followUp } from "./follow-up.ts";
import { forceMoves } from "./forced-move.ts";
import { gather } from "./gather.ts";
import { invokeFeature } from "./invoke.ts";
import { askYesOrNo } from "./maybe.ts";
import { moveItself } from "./own-move.ts";
import { payPrice } from "./pay.ts";
import { rollReactions } from "./reaction-roll.ts";
import { revive } from "./revive.ts";
import { startOnTargets } from "./target-countdown.ts";
import { tickCountdowns } from "./tick.ts";
import { makeZone } from "./zone.ts";

/** Carries out an effect whose definition has no `run`. */
export function work(context: RunContext, effect: Effect): void {
  switch (effect.kind) {
    case "attack":
      return rollAttack(context, effect);
    case "damage":
      return dealDamage(context, effect);
    case "addDamage":
      return changeDamage(context, effect);
    case "forcedMove":
      return forceMoves(context, effect);
    case "move":
      return moveItself(context, effect);
    case "gather":
      return gather(context, effect);
    case "maybe":
      return askYesOrNo(context, effect);
    case "reactionRoll":
      return rollReactions(context, effect);
    case "pay":
      return payPrice(context, effect);
    case "revive":
      return revive(context, effect);
    case "alterRoll":
      return alterRoll(context, effect);
    case "companion":
      return callToSide(context, effect);
    case "zone":
      return makeZone(context, effect);
    case "condition":
      return setCondition(context, effect);
    case "targetCountdown":
      return startOnTargets(context, effect);
    case "call":
      return callForRoll(context, effect);
    case "invoke":
      return invokeFeature(context, effect);
    case "followUp":
      return followUp(context, effect);
    case "choose":
      return offerChoice(context, effect);
    case "tick":
      return tickCountdowns(context, effect);
    default:
      throw new Error(`Nothing carries out ${effect.kind}.`);
  }
}
