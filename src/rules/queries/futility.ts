import type { Ability } from "../model/ability.ts";
import type { Creature, Fighter } from "../model/creatures.ts";
import type { Effect, EffectOf } from "../model/effects.ts";
import type { Refusal } from "../model/events.ts";
import { mostOf } from "../model/formula.ts";
import type { LastingEffect } from "../model/lasting.ts";
import { idsOf } from "../model/lists.ts";
import type { Id } from "../model/places.ts";
import type { Table } from "../model/table.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { grantOf } from "./abilities.ts";
import { counterOf, formulaFor } from "./base-stats.ts";
import { conditionId } from "./conditions.ts";
import { type Usable, waysToPay } from "./costs.ts";
import { countdownsNamed, runningFrom } from "./countdowns.ts";
import { FEAR_MAX, usesFear } from "./currency.ts";
import { isWithin, placeAt, SPACES } from "./distance.ts";
import { endsAt } from "./endings.ts";
import { followUpTargets } from "./follow-ups.ts";
import { inOwnMove, risesTo } from "./gaits.ts";
import { writtenName } from "./labels.ts";
import { isForbidden } from "./lasting.ts";
import { allOf, creatureOf, fighterOf } from "./lookup.ts";
import { isSpotlighted } from "./paused.ts";
import { forbid } from "./refusals.ts";
import { roomOn } from "./stats.ts";
import { couldCure } from "./usefulness.ts";

/** F37: what an adversary's feature is sure not to change. */

type Feature = Pick<Usable, "id" | "name" | "ability">;

/** A feature as it is about to be used. */
interface Occasion {
  table: Table;
  user: Creature;
  feature: Feature;
  targets: Creature[];
}

const NEED_A_RECIPIENT: Effect["kind"][] = ["attack", "reactionRoll", "intercept", "edge"];

const AFTER_OWN_ROLL: (TriggerKind | undefined)[] = ["attackHits", "attackMisses", "attacks", "dealsDamage"];

/** It has no dice, and comes to 0 once the feature is paid for. */
function isNothing({ user, feature: { ability } }: Occasion, amount: string | null): boolean {
  if (amount === null || !/^[^X]*@(?:wounds|stress|stressLeft|tokens)\b/.test(amount) || user.kind === "environment")
    return false;
  const paid = { ...user, stress: { ...user.stress, marked: user.stress.marked + ability.cost.stress } };
  return mostOf(formulaFor(paid, amount, ability)) === 0;
}

/** The feature has given it this already, with no count of rounds or turns to renew, and the attack in hand will not end it. */
const hasFrom = ({ user, feature }: Occasion, bearer: Creature, isIt: (held: LastingEffect) => boolean): boolean =>
  bearer.effects.some(
    (held) =>
      held.source.creature === user.id &&
      held.source.ability === feature.id &&
      isIt(held) &&
      held.rounds === null &&
      !(bearer === user && endsAt(held, "nextAttack") && AFTER_OWN_ROLL.includes(feature.ability.trigger?.kind)) &&
      (bearer === user ||
        feature.ability.trigger !== null ||
        !held.until.some((end) => ["turnStarts", "turnEnds", "sourceTurn"].includes(end))),
  );

function isIdleMove({ table, user, targets }: Occasion, effect: EffectOf<"move" | "forcedMove">): boolean {
  if (effect.kind === "forcedMove" && effect.to === "targets") return targets.length === 0;
  if (isForbidden(user, "move") && !effect.teleports) return true;
  const range = effect.kind === "forcedMove" && effect.direction === "toward" && !effect.fromCentre && effect.range;
  const goal = targets[0]?.place;
  return !!range && !!user.place && !!goal && isWithin(table, user.place, goal, SPACES[range]);
}

function isIdleOnGm({ table, user, feature, targets }: Occasion, effect: Effect): boolean {
  switch (effect.kind) {
    case "countdown": {
      const name = effect.countdown.name || writtenName(feature.name);
      return !!runningFrom(table, user.id, feature.id, name);
    }
    case "tick": {
      if (effect.whose === "targets" && targets.length === 0) return true;
      const isBack = effect.change === "restart" || (effect.change === "tick" && effect.amount.startsWith("-"));
      return countdownsNamed(table, effect.name, user.id).every(({ left, size }) => isBack && left === size);
    }
    case "tokens":
      return effect.change !== "add" && !effect.theirs && counterOf(user, feature.ability.counter) === 0;
    case "gain":
      return (
        effect.pool === "fear" &&
        usesFear(table) &&
        table.world.fear - feature.ability.cost.fear >= FEAR_MAX &&
        feature.ability.cost.stress > 0
      );
    default:
      return effect.kind === "pay";
  }
}

function isIdle(occasion: Occasion, effect: Effect): boolean {
  const { table, user, feature, targets } = occasion;
  const recipients = effect.to === "self" ? [user] : targets;
  switch (effect.kind) {
    case "choose":
      return effect.effects.every((option) => isIdle(occasion, { ...option, to: effect.to }));
    case "maybe":
      return effect.effects.every((each) => isIdle(occasion, each));
    case "followUp": {
      const ids = idsOf(targets);
      const next = effect.others ? allOf(table, followUpTargets(table, user, effect, ids, ids), creatureOf) : null;
      return !!next && effect.ability.effects.every((each) => isIdle({ ...occasion, targets: next }, each));
    }
    case "clear":
    case "recover":
      return !recipients.some((each) => couldCure(table, effect, each));
    case "mark":
      return recipients.every(
        (each) =>
          effect.track === "armor" && !effect.orHp && each.kind !== "environment" && roomOn(each, "armor") === 0,
      );
    case "lose":
      return effect.pool === "hope" && recipients.every((each) => each.kind !== "hero" || each.hope.value === 0);
    case "damage":
      return recipients.length === 0 || isNothing(occasion, effect.amount);
    case "addDamage":
      return effect.change === "add" && isNothing(occasion, effect.amount);
    case "condition":
      return recipients.every(
        (each) => !effect.remove && hasFrom(occasion, each, ({ status }) => status === conditionId(effect.name)),
      );
    case "modify":
      return recipients.every(
        (each) =>
          effect.stat === "speed" &&
          each === user &&
          (isForbidden(user, "move") || hasFrom(occasion, each, () => true)),
      );
    case "die":
    case "edgeIf":
    case "forbid":
      return recipients.every((each) =>
        hasFrom(occasion, each, ({ changes }) => changes.some(({ kind }) => kind === effect.kind)),
      );
    case "spotlight":
      return (
        recipients.length === 0 ||
        isNothing(occasion, effect.upTo) ||
        isSpotlighted(table, user.id, feature.ability.trigger?.kind)
      );
    case "move":
    case "forcedMove":
      return isIdleMove(occasion, effect);
    default:
      return NEED_A_RECIPIENT.includes(effect.kind) ? recipients.length === 0 : isIdleOnGm(occasion, effect);
  }
}

/** Whether these effects of a feature are sure to do nothing. Story does not count, nor a roll to resist them. */
export function areFutile(
  table: Table,
  user: Creature,
  feature: Feature,
  given: Effect[],
  ids: readonly Id[],
): boolean {
  const waitsFrom = given.findIndex((effect) => effect.kind === "countdown" && effect.delays);
  const effects = (waitsFrom < 0 ? given : given.slice(0, waitsFrom + 1)).filter(
    ({ kind }, at, all) =>
      kind !== "tell" && (kind !== "reactionRoll" || all.slice(at + 1).every((each) => each.kind === "tell")),
  );
  const targets = allOf(table, [...ids], creatureOf);
  // What it gains by an ally needs an ally.
  const hasNoAlly = feature.ability.targets.who === "allies" && targets.length === 0;
  const drainsNobody =
    hasNoAlly &&
    effects[0]?.kind === "mark" &&
    effects[0].to === "targets" &&
    effects.every(({ on }) => on !== "always");
  return (
    effects.some(({ kind }) => kind !== "pay") &&
    (drainsNobody || effects.every((effect) => isIdle({ table, user, feature, targets }, effect)))
  );
}

/** F21: it begins by closing in, and cannot get up to this target. */
function isTooHigh(table: Table, user: Creature, { effects }: Ability, { place }: Fighter): boolean {
  const move = effects.find(({ kind }) => kind !== "edge" && kind !== "modify" && kind !== "pay");
  const closes = move?.kind === "forcedMove" && move.to === "self" && move.direction === "toward" && !move.fromCentre;
  const range = closes ? move.range : move?.kind === "move" && move.way === "through" ? "melee" : null;
  if (!range || !move || !place || !user.place || place.elevation <= user.place.elevation) return false;
  const flies = ("teleports" in move && move.teleports) || ("flies" in move && move.flies);
  return (
    !isWithin(table, placeAt(user.place, place.x, place.y), place, SPACES[range]) &&
    !risesTo(table, inOwnMove(user, flies), place)
  );
}

/** Whether a whole feature is. A cue brings its story in any case. */
export function isFutile(table: Table, user: Creature, feature: Feature, targets: readonly Id[]): boolean {
  const { manual, effects, trigger, targets: aim } = feature.ability;
  if (user.kind === "hero" || manual || trigger?.kind === "cue") return false;
  const [roll, price] = effects;
  const purpose = { user: user.id, targets: [...targets], pool: null };
  // All that its hit brings has to be paid for.
  const isAllBought =
    roll?.kind === "attack" &&
    price?.kind === "pay" &&
    price.only.length === 0 &&
    effects.every(({ on }) => on !== "always" && on !== "avoided");
  if (isAllBought && waysToPay(table, user, price, purpose, feature.ability).length === 0) return true;
  if (
    targets.length > 0 &&
    allOf(table, [...targets], fighterOf).every((each) => isTooHigh(table, user, feature.ability, each))
  )
    return true;
  // With no target, an action that is aimed at enemies may be for an object (D4).
  const isAtObject = !trigger && targets.length === 0 && aim.who !== "allies" && aim.who !== "self";
  return (!isAtObject || effects[0]?.kind === "countdown") && areFutile(table, user, feature, effects, targets);
}

export const futileRefusal = (
  table: Table,
  user: Creature,
  feature: Feature,
  targets: readonly Id[],
): Refusal | null =>
  grantOf(user, feature.id) && isFutile(table, user, feature, targets)
    ? forbid("futile", "F37", { name: feature.name })
    : null;
