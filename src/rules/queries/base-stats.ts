import type { Creature, Hero } from "../model/creatures.ts";
import { type AmountName, type Formula, formulaOf } from "../model/formula.ts";
import { sumOf } from "../model/lists.ts";
import { TUNING } from "../model/tuning.ts";
import { type Stat, TRAITS } from "../model/words.ts";
import { isInUse } from "./passives.ts";

/** A creature's numbers before lasting effects. Predicates and passives read these, so that none depends on itself. */

/** As stored. */
export function storedStatOf(creature: Creature, stat: Stat): number {
  if (stat === "attack" || stat === "damage" || stat === "guard" || stat === "reactions") return 0;
  if (stat === "difficulty") return creature.kind === "hero" ? TUNING.heroDifficulty : (creature.difficulty ?? 0);
  if (creature.kind === "environment") return 0;
  if (stat === "hpMax") return creature.hp.max;
  if (stat === "stressMax") return creature.stress.max;
  if (stat === "major" || stat === "severe") return creature.thresholds[stat] ?? 0;
  if (creature.kind === "adversary") return 0;
  if (stat === "staminaMax") return creature.stamina.max;
  if (stat === "armorMax") return creature.armor.max;
  return stat === "refresh" || stat === "speed" || stat === "evasion" ? creature[stat] : creature.traits[stat];
}

/** With the modifiers of its gear. */
export function gearedStatOf(creature: Creature, stat: Stat): number {
  const modifiers = creature.items.filter(isInUse).flatMap((item) => item.modifiers);
  return storedStatOf(creature, stat) + sumOf(modifiers.map((each) => (each.stat === stat ? each.amount : 0)));
}

export const counterOf = ({ counters }: Creature, name: string): number =>
  counters.find((each) => each.name === name)?.count ?? 0;

const FIRST_LEVELS = [1, 2, 5, 8];

/** Level 1 is tier 1, levels 2 to 4 are tier 2, and so on (H6). */
export const tierOf = ({ level }: Pick<Hero, "level">): number =>
  Math.max(1, FIRST_LEVELS.filter((first) => level >= first).length);

/** What an amount may name, beside its user's own numbers. */
export interface AmountScope {
  x: string;
  counter: string;
  damage?: number;
  reached?: number;
  heroes?: number;
  rolled?: number;
  paid?: number;
  marked?: number;
  dealt?: number;
  major?: number;
  severe?: number;
}

/** An adversary's level is the first of its tier, and its traits are 0. */
function namedNumber(creature: Creature, name: AmountName, scope: AmountScope): number {
  if (name === "tokens") return counterOf(creature, scope.counter);
  if (
    name === "damage" ||
    name === "reached" ||
    name === "dealt" ||
    name === "heroes" ||
    name === "rolled" ||
    name === "major" ||
    name === "severe"
  )
    return scope[name] ?? 0;
  if (name === "paid" || name === "marked") return scope[name] ?? Number(name === "paid");
  if (name === "half") return Math.ceil((scope.damage ?? 0) / 2);
  if (name === "all") return 99;
  if (name === "stamina" || name === "momentum") return creature.kind === "hero" ? creature[name].value : 0;
  if (name === "wounds" || name === "stress")
    return creature.kind === "environment" ? 0 : creature[name === "wounds" ? "hp" : name].marked;
  if (name === "hpLeft") return gearedStatOf(creature, "hpMax") - namedNumber(creature, "wounds", scope);
  if (name === "stressLeft") return gearedStatOf(creature, "stressMax") - namedNumber(creature, "stress", scope);
  if (name === "experience")
    return creature.kind === "environment" ? 0 : Math.max(0, ...creature.experiences.map(({ bonus }) => bonus));
  if (name === "tier") return creature.kind === "hero" ? tierOf(creature) : creature.tier;
  if (name === "level") return creature.kind === "hero" ? creature.level : (FIRST_LEVELS[creature.tier - 1] ?? 10);
  return gearedStatOf(creature, name);
}

/** The named numbers that play does not change, and that a text can therefore write out. */
export const steadyNumbersOf = (hero: Hero): Partial<Record<AmountName, number>> =>
  Object.fromEntries(
    (["tier", "level", ...TRAITS] as const).map((name) => [name, namedNumber(hero, name, { x: "0", counter: "" })]),
  );

/** An amount as this creature would roll it. An ability and a use are both scopes. */
export const formulaFor = (creature: Creature, amount: string, scope: AmountScope): Formula =>
  formulaOf(amount, scope.x, (name) => namedNumber(creature, name, scope));
