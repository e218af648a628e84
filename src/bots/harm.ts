import {
  averageOf,
  damageTypesOf,
  defencesOf,
  defenceTerms,
  type Effect,
  type Fighter,
  fighterOf,
  firstBlowOf,
  foeAsItLands,
  formulaOf,
  type Hero,
  heroOf,
  hpMarkedBy,
  type Id,
  type Intent,
  isAlly,
  isSetup,
  isUnseen,
  landingOddsOf,
  previewEffects,
  standingHeroes,
  statOf,
  styleOf,
  sumOf,
  type Term,
  type Threat,
  threatOf,
  totalOf,
  type Usable,
  type WindUp,
} from "../rules/index.ts";
import { type BotContext, uses } from "./context.ts";
import { costOfBlow } from "./defence.ts";
import { HERO_WORTH } from "./hero-worth.ts";
import { remembered } from "./ranking.ts";
import { WORTH, worthOf } from "./worth.ts";

/** What the heroes stand to lose to the adversaries' declared actions, in HP. */

export interface Danger {
  threat: Threat;
  harm: number;
}

/** A low, a middling and a high throw, which between them have the mean and the spread of the dice. */
function throwsOf(terms: Term[]): number[] {
  if (terms.length === 0) return [];
  const dice = terms.flatMap(({ amount }) => formulaOf(amount).dice);
  const spread = Math.round(Math.sqrt(sumOf(dice.map(({ count, sides }) => (Math.abs(count) * (sides ** 2 - 1)) / 8))));
  const mean = Math.round(totalOf(terms, averageOf));
  return spread === 0 ? [mean] : [Math.max(0, mean - spread), mean, mean + spread];
}

/** Each throw, after the defences that the target has standing. */
function softened({ table }: BotContext, { foe, action }: Threat, target: Fighter, throws: number[]): number[] {
  const defences = defencesOf(target, { table, other: foe });
  const damage = defences.length > 0 && action.ability.effects.find((effect) => effect.kind === "damage");
  if (!damage) return throws;
  const terms = defenceTerms(defences, damageTypesOf(foe, damage));
  return throws.map((amount) => Math.round(totalOf(terms, averageOf, amount)));
}

function estimateHarm(context: BotContext, threat: Threat, target: Fighter, blows: number): number {
  const { foe, action } = threat;
  const { effects, x } = action.ability;
  const throws = softened(context, threat, target, throwsOf(firstBlowOf(context.table, threat, target)));
  const mean = (cost: (amount: number) => number): number => sumOf(throws.map(cost)) / Math.max(1, throws.length);
  const odds = landingOddsOf(context.table, threat, target);
  const perHp = isAlly(target) ? HERO_WORTH.allyHp : -HERO_WORTH.enemyHp;
  if (target.kind !== "hero") return odds * perHp * mean((amount) => hpMarkedBy(target, amount));

  // Every blow that is aimed at a hero draws on the same Stamina.
  const stamina = Math.ceil(target.stamina.value / Math.sqrt(Math.max(1, blows)));
  const style = styleOf(foe, action.ability);
  const wound = mean((amount) => costOfBlow(context, target, amount, style, stamina));
  const isHalved = effects.some((effect) => effect.kind === "damage" && effect.half);
  return odds * (wound + worthOf(effects, x, foe, target)) + (isHalved ? ((1 - odds) * wound) / 2 : 0);
}

const MOST_WEIGHED = 8;

/** A preview changes few creatures, so most of its threats are ones that have just been weighed. */
const weighed = remembered<Intent, { from: unknown[]; harm: number }[]>();

/** What a threat would cost if it caught this creature. One that has been turned on an adversary is a gain. */
export function harmTo(context: BotContext, threat: Threat, target: Fighter): number {
  const { intents } = context.table.flow;
  const blows = intents.filter(({ stage, targets }) => stage !== "planned" && targets.includes(target.id)).length;
  const kept = foeAsItLands(context.table, threat).effects.length;
  const from = [target, threat.foe, kept, threat.lenders.length, blows, context.tactics];
  const known = weighed(threat.intent, () => []);
  let found = known.findLast((each) => each.from.every((part, at) => part === from[at]));
  if (!found) known.push((found = { from, harm: estimateHarm(context, threat, target, blows) }));
  if (known.length > MOST_WEIGHED) known.shift();
  return found.harm;
}

/** An Engage that outlasts this turn leaves the next hero a whole turn in which to answer it. */
const STILL_LANDS = 0.6;

function dangerFrom(context: BotContext, intent: Intent): Danger | null {
  const { table } = context;
  const threat = threatOf(table, intent);
  if (!threat || isUnseen(table, threat.foe.id)) return null;
  let harm = 0;
  for (const id of threat.inReach) {
    const target = fighterOf(table, id);
    if (target) harm += harmTo(context, threat, target);
  }
  return { threat, harm: table.fight?.turn && intent.lands === "nextTurn" ? harm * STILL_LANDS : harm };
}

/** The points toward breaking a great move that a point of Stamina brings, on the safe side. */
const POINTS_PER_STAMINA = 0.7;

/** The party breaks a great move if it can in time, and that is cheaper than the blow. Otherwise it gets away (W10). */
export function meansToBreak(context: BotContext, { intent, turns, progress, needed }: WindUp): boolean {
  const { table } = context;
  const heroes = standingHeroes(table);
  const refresh = sumOf(heroes.map((hero) => statOf(hero, "refresh"))) / heroes.length;
  const stamina = (needed - progress) / POINTS_PER_STAMINA;
  const inHand = heroOf(table, table.fight?.turn?.hero)?.stamina.value ?? 0;
  if (!uses(context, "crit") || stamina > inHand + turns * refresh) return false;
  // A broken boss is also Vulnerable, to every hero.
  const gain = (dangerFrom(context, intent)?.harm ?? 0) + WORTH.condition * heroes.length;
  return gain > stamina * HERO_WORTH.stamina;
}

/** Every Attack and Exploit that the heroes can see coming, with what it would cost them as things stand. */
export function dangersOf(context: BotContext): Danger[] {
  const { table } = context;
  const dangers: Danger[] = [];
  const add = (intent: Intent): void => {
    const danger = dangerFrom(context, intent);
    if (danger) dangers.push(danger);
  };
  for (const intent of table.flow.intents) if (intent.stage !== "planned" && !isSetup(intent)) add(intent);
  for (const windUp of table.flow.windUps) if (!meansToBreak(context, windUp)) add(windUp.intent);
  return dangers;
}

export const harmOf = (dangers: Danger[], adversary?: Id): number =>
  sumOf(dangers.map(({ threat, harm }) => ((adversary ?? threat.foe.id) === threat.foe.id ? harm : 0)));

export interface Attempt {
  usable: Usable;
  effects: Effect[];
  targets: Id[];
  redirect?: Id;
}

/** How much of the harm that is coming these effects would prevent, by playing them out on a copy of the table. */
export function harmPreventedBy(context: BotContext, dangers: Danger[], hero: Hero, attempt: Attempt): number {
  const { usable, effects, targets, redirect = null } = attempt;
  const table = previewEffects(context.table, hero, usable, targets, { effects, redirect });
  return harmOf(dangers) - harmOf(dangersOf({ ...context, table }));
}
