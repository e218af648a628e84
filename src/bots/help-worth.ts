import {
  type Ability,
  averageOf,
  type Effect,
  effectWorth,
  type Fighter,
  formulaFor,
  type Grant,
  has,
  type Hero,
  heroesToAct,
  removableConditions,
  statOf,
  type Stat,
  trackOf,
  turnOf,
  WORTH,
} from "../rules/index.ts";
import type { BotContext } from "./context.ts";
import { HERO_WORTH } from "./hero-worth.ts";
import { momentumWorthOf } from "./momentum.ts";

/** What a hero's effects are worth to the heroes who receive them, whatever they do to a telegraph now. */

/** The chance that a blow lands on a hero before a ward on them ends. */
const EXPOSURE = 0.4;

/** What is cleared matters only if the track would have filled. */
const CLEARED = { hp: 0.6, armor: 0.7 * HERO_WORTH.armor, stress: 0.08 };

/** Of one point, for one roll or blow. */
const MODIFIED: Partial<Record<Stat, number>> = { damage: 0.09, evasion: 0.025, guard: 0.05 };
const EDGE = 0.15;
const CONDITION = 0.4;

/** A hero with less than this cannot Block the usual blow. */
const TO_BLOCK = 5;

/** Stamina is spent at once on the hero's own turn. Another's guards them, and waits for their turn if it fits. */
function staminaWorthOf({ table }: BotContext, hero: Hero, amount: number): number {
  const { value } = hero.stamina;
  const upTo = (most: number): number => Math.max(0, Math.min(amount, most - value));
  const most = statOf(hero, "staminaMax");
  if (turnOf(table, hero)) return upTo(most) * HERO_WORTH.stamina;
  const guards = heroesToAct(table).includes(hero) ? 0 : upTo(TO_BLOCK);
  return upTo(most - statOf(hero, "refresh")) * HERO_WORTH.savedStamina + guards * EXPOSURE * HERO_WORTH.stamina;
}

function worthOfOne(context: BotContext, user: Hero, ability: Ability, effect: Effect, hero: Hero): number {
  const amount = "amount" in effect && effect.amount ? averageOf(formulaFor(user, effect.amount, ability)) : 0;
  const held = hero.momentum.value;
  switch (effect.kind) {
    case "gain":
    case "lose":
      if (effect.pool === "stamina" && effect.kind === "gain") return staminaWorthOf(context, hero, amount);
      if (effect.pool !== "momentum") break;
      return (
        momentumWorthOf(context, hero, Math.max(0, held + (effect.kind === "gain" ? amount : -amount))) -
        momentumWorthOf(context, hero, held)
      );
    case "clear":
      return Math.min(amount, trackOf(hero, effect.track).marked) * CLEARED[effect.track];
    case "recover":
      return Math.min(amount, removableConditions(hero).filter((name) => name !== "hidden").length) * CONDITION;
    case "reduction":
      return amount * EXPOSURE * HERO_WORTH.stamina;
    case "modify":
      return amount * (MODIFIED[effect.stat] ?? 0);
    case "edge":
      return (effect.edge === "advantage") === (effect.rolls === "own") ? EDGE : -EDGE;
    case "condition":
      return effect.name === "hidden" && !has(hero, "hidden") ? EDGE : 0;
    case "forcedMove":
    case "swap":
    case "step":
      return 0;
  }
  // The rules' own guesses are on a scale where Stamina is dearer.
  return (effectWorth(effect, ability, user, hero) * HERO_WORTH.stamina) / WORTH.stamina;
}

/** It has a lasting effect from this ability, which another use would only renew (T8). */
export const bearsMarkOf = ({ effects }: Fighter, user: Hero, { id }: Grant): boolean =>
  effects.some(({ source }) => source.creature === user.id && source.ability === id);

export function helpWorthOf(
  context: BotContext,
  user: Hero,
  grant: Grant,
  effects: readonly Effect[],
  hero: Hero,
): number {
  const hasIt = bearsMarkOf(hero, user, grant);
  let worth = 0;
  for (const effect of effects)
    if (!hasIt || !("until" in effect)) worth += worthOfOne(context, user, grant.ability, effect, hero);
  return worth;
}
