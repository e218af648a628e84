import type { Creature } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import type { Refusal } from "../model/events.ts";
import type { Use } from "../model/flow.ts";
import type { Id } from "../model/places.ts";
import type { Table } from "../model/table.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { grantOf } from "./abilities.ts";
import type { Usable } from "./costs.ts";
import { countdownsNamed, runningFrom } from "./countdowns.ts";
import { isForbidden } from "./lasting.ts";
import { allOf, creatureOf, pausedUseOf } from "./lookup.ts";
import { forbid } from "./refusals.ts";
import { couldAffect } from "./usefulness.ts";

/** F37: what an adversary's feature is sure not to change. */

type Feature = Pick<Usable, "id" | "name" | "ability">;

/** Whether it is in a turn that a feature gave it, in which it spotlights nobody (F5). `answers` is what it is answering. */
export const isSpotlighted = ({ flow }: Table, id: Id, answers?: TriggerKind | null): boolean =>
  answers === "activated"
    ? !!flow.intents.findLast(({ adversary }) => adversary === id)?.spotlighted
    : flow.agenda.some((step) => step.step === "use" && step.user === id && step.spotlighted);

/** The attack that has just missed all of its targets, and has not been set to be rolled again (F27). */
export function missedAttackOf(table: Table): Use | undefined {
  const use = pausedUseOf(table);
  const isMiss = use?.effects[use.at - 1]?.kind === "attack" && use.aims.every(({ result }) => result !== "landed");
  return isMiss ? use : undefined;
}

const NEED_A_RECIPIENT = [
  "attack",
  "reactionRoll",
  "damage",
  "mark",
  "condition",
  "forcedMove",
  "intercept",
  "edge",
  "modify",
];

function isIdle(table: Table, user: Creature, feature: Feature, effect: Effect, targets: Creature[]): boolean {
  const recipients = effect.to === "self" ? [user] : targets;
  const isHeld = isForbidden(user, "move");
  switch (effect.kind) {
    case "pay":
      return true;
    case "choose":
      return effect.effects.every((option) => isIdle(table, user, feature, { ...option, to: effect.to }, targets));
    case "clear":
    case "recover":
      return !recipients.some((each) => couldAffect(effect, each));
    case "spotlight":
      return recipients.length === 0 || isSpotlighted(table, user.id, feature.ability.trigger?.kind);
    case "move":
      return isHeld && !effect.teleports;
    case "countdown": {
      const name = effect.countdown.name || (typeof feature.name === "string" ? feature.name : "");
      return !!runningFrom(table, user.id, feature.id, name);
    }
    case "tick": {
      const isBack = effect.change === "restart" || (effect.change === "tick" && effect.amount.startsWith("-"));
      return countdownsNamed(table, effect.name, user.id).every(({ left, size }) => isBack && left === size);
    }
    default:
      if (effect.kind === "forcedMove" && effect.to === "self") return isHeld && !effect.teleports;
      return recipients.length === 0 && NEED_A_RECIPIENT.includes(effect.kind);
  }
}

/** Whether these effects of a feature are sure to do nothing. Story that only goes with them does not count. */
export function areFutile(
  table: Table,
  user: Creature,
  feature: Feature,
  given: Effect[],
  ids: readonly Id[],
): boolean {
  const waitsFrom = given.findIndex((effect) => effect.kind === "countdown" && effect.delays);
  const effects = (waitsFrom < 0 ? given : given.slice(0, waitsFrom + 1)).filter(({ kind }) => kind !== "tell");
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
    (drainsNobody || effects.every((effect) => isIdle(table, user, feature, effect, targets)))
  );
}

/** Whether a whole feature is. With no target, an action that is aimed at enemies may be for an object (D4). */
export function isFutile(table: Table, user: Creature, feature: Feature, targets: readonly Id[]): boolean {
  const { manual, effects, trigger, targets: aim } = feature.ability;
  if (
    user.kind === "hero" ||
    manual ||
    (!trigger && targets.length === 0 && aim.who !== "allies" && aim.who !== "self" && effects[0]?.kind !== "countdown")
  )
    return false;
  return areFutile(table, user, feature, effects, targets);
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
