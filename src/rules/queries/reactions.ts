import type { Creature, Id } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { areFriends } from "./allegiance.ts";
import { approvalRefusal } from "./approval.ts";
import { costRefusal, isOpenPrice } from "./costs.ts";
import { beforeLastTicks } from "./countdowns.ts";
import type { Purpose } from "./currency.ts";
import { isDefence } from "./defences.ts";
import { supplyRefusal } from "./gear.ts";
import { forbiddenRefusal } from "./lasting.ts";
import { allOf, fighterOf } from "./lookup.ts";
import { type Grant, isFreeOfCost } from "./passives.ts";
import { forbid } from "./refusals.ts";
import { isDown } from "./stats.ts";
import { candidatesOf, groupWith, isInRange, suggestTargets } from "./targets.ts";
import { isForGmToJudge } from "./passives.ts";
import { answersAttack } from "./triggers.ts";

export function reactionTargets(
  table: Table,
  holder: Creature,
  { ability }: Pick<Grant, "ability">,
  cause: Id[],
): Id[] {
  const { who, pick, count } = ability.targets;
  if (who !== "cause") {
    // A triggered group is aimed at its cause, if that is one of its targets (F20).
    const fallen = pick === "group" && who !== "allies" && fighterOf(table, cause[0]);
    if (fallen && isDown(fallen)) return groupWith(table, holder, ability, fallen).slice(1);
    // One target is whoever set it off, such as the one who dealt its defeat.
    const isSingle =
      pick === "count" && count === 1 && (holder.kind !== "hero" || ability.trigger?.kind === "defeated");
    const first =
      (pick === "group" || isSingle) && candidatesOf(table, holder, ability.targets).find(({ id }) => id === cause[0]);
    if (!first || !isInRange(table, holder, ability, first)) return suggestTargets(table, holder, ability);
    return isSingle ? [first.id] : groupWith(table, holder, ability, first);
  }
  const { trigger, effects } = ability;
  const strikes = effects.some(({ kind }) => kind === "attack");
  // What a wound costs is lost even if that wound fells them.
  const marksFallen = trigger?.kind === "dealsDamage" && !strikes && isFreeOfCost(ability.cost);
  // A friend whose blast caught it is no attacker.
  const avenges = strikes && (trigger?.kind === "takesDamage" || trigger?.kind === "allyTakesDamage");
  // Only an attack in return must still reach (F27).
  const wasNear =
    answersAttack(ability) && !!trigger && "within" in trigger && trigger.within === ability.targets.range && !strikes;
  return idsOf(
    allOf(table, cause, fighterOf).filter(
      (target) =>
        (!isDown(target) || (marksFallen && target.kind === "hero")) &&
        !(avenges && areFriends(holder, target)) &&
        (wasNear || isInRange(table, holder, ability, target)),
    ),
  );
}

/** T5, X1, F3. The end of a countdown was paid for when it was started. */
export function reactionRefusal(
  table: Table,
  holder: Creature,
  grant: Grant,
  purpose: Purpose,
  from = 0,
): Refusal | null {
  const unapproved = approvalRefusal(table, holder, grant.id);
  if (unapproved || from > 0) return unapproved;
  const forbidden = grant.ability.kind === "passive" ? null : forbiddenRefusal(holder, "reactions");
  if (forbidden) return forbidden;
  if (holder.kind === "hero" && grant.ability.kind !== "passive") {
    const need = table.fight ? grant.ability.power : 0;
    if (need > holder.stamina.value) return forbid("needsStamina", "X1", { need, have: holder.stamina.value });
  }
  const answersRoll = grant.ability.trigger?.kind === "heroRoll" || grant.ability.trigger?.kind === "heroTries";
  return supplyRefusal(grant.item) ?? costRefusal(answersRoll ? beforeLastTicks(table) : table, holder, grant, purpose);
}

/** Whether a triggered ability happens by itself, with nobody asked (F2). `isPaid`: this is the end of its countdown. */
export function needsNoChoice(holder: Creature, { ability, item }: Grant, isPaid = false): boolean {
  const { who: side, pick } = ability.targets;
  const [first] = ability.effects;
  // What waits for a countdown is aimed when that ends.
  const isAimed =
    (!isPaid && first?.kind === "countdown" && first.delays && holder.kind !== "hero") ||
    side === "self" ||
    side === "cause" ||
    pick === "all" ||
    ability.effects.every(isDefence);
  const isSure = ability.kind === "passive" || (holder.kind !== "hero" && !ability.manual);
  const isFree =
    (isPaid || (!isOpenPrice(first) && isFreeOfCost(ability.cost) && ability.cost.usesPerScene === 0)) &&
    item.kind !== "consumable";
  const isJudged =
    isForGmToJudge(ability) ||
    // Getting away may cost it its own telegraph.
    ability.effects.some((each) => each.kind === "move" && each.way === "away") ||
    !!ability.targets.which ||
    (ability.trigger?.kind === "heroTries" && ability.trigger.text !== "");
  return isAimed && isSure && isFree && !isJudged;
}
