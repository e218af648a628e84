import type { Ability } from "../model/ability.ts";
import type { Creature, Hero } from "../model/creatures.ts";
import type { Effect, EffectOf } from "../model/effects.ts";
import type { Refusal } from "../model/events.ts";
import { hasEnding } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import type { Label } from "../model/words.ts";
import { companionOf } from "./allegiance.ts";
import { conditionId, has, removableConditions } from "./conditions.ts";
import { countdownToSway } from "./countdowns.ts";
import { burdensOf, isForbidden } from "./lasting.ts";
import { forbid } from "./refusals.ts";
import { isDead, isUp, poolMaxOf, trackOf } from "./stats.ts";
import { sourceOf } from "./summons.ts";
import { canSwap } from "./swapping.ts";

const hasEffect = ({ effects, crits }: Ability, test: (effect: Effect) => boolean): boolean =>
  effects.some(test) || crits.some((crit) => crit.effects.some(test));

const isGmPool = (effect: Effect): boolean => "pool" in effect && (effect.pool === "fear" || effect.pool === "tension");

/** Away from a fight, an ability that is no stake brings no Stamina or Momentum (P9). */
export const isIdleGain = ({ fight }: Table, effect: Effect): boolean =>
  !fight && effect.kind === "gain" && (effect.pool === "stamina" || effect.pool === "momentum");

/** A condition that is given again takes the new rules, and the new ending if it had one (T6). */
function renews({ name, remove, rules }: EffectOf<"condition">, { effects }: Creature): boolean {
  const held = effects.find(({ status }) => status === conditionId(name));
  return !remove && !!held && (rules.length > 0 || hasEnding(held));
}

/** Death, or something that lasts, keeps this help from the recipient. */
function isBarred(effect: Effect, recipient: Creature): boolean {
  if (effect.kind === "gain") return effect.pool === "hope" && isForbidden(recipient, "anyHope");
  if (effect.kind !== "clear") return false;
  const { track } = effect;
  return isDead(recipient) || (track !== "armor" && isForbidden(recipient, track === "hp" ? "clearHp" : "clearStress"));
}

/** False only where the effect is sure to leave this recipient as it is, whoever uses it. `paid` has yet to leave its pool. */
export function couldAffect(effect: Effect, recipient: Creature, paid = 0): boolean {
  if (isBarred(effect, recipient)) return false;
  switch (effect.kind) {
    case "clear":
      return recipient.kind !== "environment" && trackOf(recipient, effect.track).marked > 0;
    case "recover":
      return removableConditions(recipient).some((name) => name !== "hidden");
    case "condition":
      return has(recipient, conditionId(effect.name)) === effect.remove || renews(effect, recipient);
    case "gain": {
      const { pool } = effect;
      if (pool === "fear" || pool === "tension") return true;
      return recipient.kind === "hero" && recipient[pool].value - paid < poolMaxOf(recipient, pool);
    }
    default:
      return true;
  }
}

/** The same for a `clear` or a `recover` that nobody guides, which leaves a helpful condition alone. */
export const couldCure = (table: Table, effect: Effect, recipient: Creature): boolean =>
  effect.kind === "recover" ? burdensOf(table, recipient).length > 0 : couldAffect(effect, recipient);

/** The same for an effect of this hero's ability, as the table stands. */
function couldChange(table: Table, user: Hero, ability: Ability, effect: Effect, recipient: Creature): boolean {
  switch (effect.kind) {
    case "companion": {
      const companion = companionOf(table, user);
      const isHere =
        companion?.stock === sourceOf(table, effect)?.stock && table.fight?.members.includes(user.companion);
      return !companion || (isUp(companion) && !isHere);
    }
    case "gain": {
      const { pool } = effect;
      const paid = recipient.id !== user.id ? 0 : pool === "stamina" ? ability.power : (ability.cost[pool] ?? 0);
      return !isIdleGain(table, effect) && couldAffect(effect, recipient, paid);
    }
    case "swap":
      return canSwap(table, user, recipient);
    case "step":
      return !!table.fight;
    case "sway":
      return effect.sways === "complication"
        ? !!table.scene?.complications.length
        : !!countdownToSway(table, effect.sways);
    default:
      return couldAffect(effect, recipient);
  }
}

/** Whether the ability could do anything for this one target. */
export const couldHelp = (table: Table, user: Hero, ability: Ability, target: Creature): boolean =>
  hasEffect(ability, (effect) => effect.to === "targets" && couldChange(table, user, ability, effect, target));

/** Whether a use is sure to do nothing (T3). One with a stake, or with a part that the GM plays out by hand, never is. */
function doesNothing(table: Table, user: Hero, ability: Ability, targets: readonly Creature[]): boolean {
  if (ability.manual || ability.effects.length === 0 || ability.roll === "action") return false;
  // With no target, what is aimed at enemies is used on an object.
  if (targets.length === 0 && ability.targets.who !== "allies") return false;
  return !hasEffect(ability, (effect) => {
    const needsNobody = isGmPool(effect) || ["countdown", "tick", "summon", "tokens"].includes(effect.kind);
    const recipients = effect.to === "self" ? [user] : targets;
    return needsNobody || recipients.some((recipient) => couldChange(table, user, ability, effect, recipient));
  });
}

/** Says why a use is sure to do nothing. The reason is its first effect's, unless it has a gain that needs a fight. */
export function uselessRefusal(
  table: Table,
  user: Hero,
  { name, ability }: { name: Label; ability: Ability },
  targets: readonly Creature[],
): Refusal | null {
  const [first] = ability.effects;
  if (!first || !doesNothing(table, user, ability, targets)) return null;
  const isIdle = hasEffect(ability, (effect) => isIdleGain(table, effect));
  const recipients = first.to === "self" ? [user] : targets;
  const isUnable =
    recipients.every((each) => first.kind === "gain" && each.kind !== "hero") ||
    recipients.some((each) => isBarred(first, each));
  const why = isIdle ? "idle" : recipients.length === 0 ? "nobody" : isUnable ? "unable" : first.kind;
  return forbid("doesNothing", isIdle ? "P9" : "T3", { name, why: { key: `wasted.${why}` } });
}
