import type { Effect } from "../../model/effects.ts";
import type { RunContext } from "../define/definition.ts";
import { changeDamage } from "./add-damage.ts";
import { rollAttack } from "./attack.ts";
import { dealDamage } from "./damage.ts";
import { forceMoves } from "./forced-move.ts";
import { gather } from "./gather.ts";
import { askYesOrNo } from "./maybe.ts";
import { moveItself } from "./own-move.ts";
import { payPrice } from "./pay.ts";
import { rollReactions } from "./reaction-roll.ts";
import { revive } from "./revive.ts";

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
    default:
      throw new Error(`Nothing carries out ${effect.kind}.`);
  }
}
