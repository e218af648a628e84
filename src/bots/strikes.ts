import {
  actionOddsOf,
  type Adversary,
  adversaryOf,
  aimAt,
  allHold,
  allOf,
  type Command,
  defenceOf,
  type Grant,
  type Hero,
  idsOf,
  isAlly,
  isForbidden,
  isInRange,
  isUnseen,
  movePriceOf,
  type Quote,
  quoteOf,
  reachOf,
  standingAdversaries,
  statOf,
  suggestTargets,
  sumOf,
  type Table,
  trackOf,
} from "../rules/index.ts";
import { canSpare } from "./aids.ts";
import { expectedOf, ladderOf, repertoireOf } from "./blows.ts";
import { type BotContext, ifLegal, uses } from "./context.ts";
import { closeIn, shortOf } from "./footwork.ts";
import { type Danger, harmOf, harmPreventedBy } from "./harm.ts";
import { harmOfPushing, objectsWorthBreaking } from "./hazards.ts";
import { bearsMarkOf, helpWorthOf } from "./help-worth.ts";
import { HERO_WORTH, lastingWorthOf } from "./hero-worth.ts";
import { bestOf, firstOf } from "./ranking.ts";
import type { Reserve } from "./reserve.ts";
import { costOf } from "./worth.ts";

/** One use of an ability on adversaries, with any walk that it needs first. */
export interface Strike {
  grant: Grant;
  quote: Quote;
  quarry: Adversary;
  targets: Adversary[];
  /** Spaces to walk, and the Stamina that they cost. */
  short: number;
  walk: number;
  /** What it does with so many dice, and with those that its price buys. */
  worthWith: (dice: number) => number;
  worth: number;
}

function targetsOf(table: Table, hero: Hero, { ability }: Grant, quarry: Adversary): Adversary[] {
  const { pick, count, who } = ability.targets;
  if (pick === "count") {
    const isOther = (foe: Adversary): boolean =>
      foe !== quarry && !isUnseen(table, foe.id) && isInRange(table, hero, ability, foe);
    return count === 1 ? [quarry] : [quarry, ...standingAdversaries(table).filter(isOther)].slice(0, count);
  }
  const caught = aimAt(table, hero, ability, [quarry.id]) ?? suggestTargets(table, hero, ability);
  const foes = allOf(table, caught, adversaryOf).filter((each) => !isAlly(each));
  if (who === "everyone" && foes.length < caught.length) return [];
  return foes.includes(quarry) ? foes : [quarry];
}

/** Harm that is telegraphed is about this likely to be prevented by a Crit, if a roll is made against its source. */
const CRIT_SHARE = 0.4;

/** All but its damage: what its other effects do at once, and what its Crits may. */
function controlWorthOf(
  context: BotContext,
  hero: Hero,
  grant: Grant,
  targets: Adversary[],
  dangers: Danger[],
  previews: boolean,
): number {
  const { table } = context;
  const { effects: all, crits, cost, x, counter } = grant.ability;
  const effects = all.filter(({ kind }) => kind !== "damage");
  let coming = 0;
  const own = effects.filter(({ to }) => to === "self");
  let lasting = own.length > 0 ? helpWorthOf(context, hero, grant, own, hero) : 0;
  for (const target of targets) {
    coming += harmOf(dangers, target.id);
    const source = { creature: hero.id, counter };
    const felt = effects.filter(
      ({ to, only }) => to !== "self" && allHold(only, hero, source, { table, other: target }),
    );
    if (felt.length > 0 && !bearsMarkOf(target, hero, grant)) lasting += lastingWorthOf(felt, x, hero, target);
  }
  const dodges =
    effects.some(({ kind }) => kind === "swap") && dangers.some(({ threat }) => threat.inReach.includes(hero.id));
  const isAtHand = previews && targets.some((target) => isInRange(table, hero, grant.ability, target));
  const prevented =
    effects.length > 0 && (coming > 0 || dodges) && isAtHand
      ? harmPreventedBy(context, dangers, hero, { usable: grant, effects, targets: idsOf(targets) })
      : 0;
  const byCrits = crits.length > 0 && uses(context, "crit") ? CRIT_SHARE * Math.max(0, coming - prevented) : 0;
  const burns = isAtHand ? sumOf(targets.map((target) => harmOfPushing(table, hero, effects, x, target))) : 0;
  const price = costOf(cost) + (grant.item.kind === "consumable" ? HERO_WORTH.consumable : 0);
  const control = prevented < 0 || lasting < 0 ? prevented + Math.min(0, lasting) : Math.max(prevented, lasting);
  return control + byCrits + HERO_WORTH.enemyHp * burns - price;
}

function damageWorthOf(
  table: Table,
  hero: Hero,
  grant: Grant,
  target: Adversary,
  dangers: Danger[],
  dice: number,
): number {
  const { roll, trait } = grant.ability;
  const { marked, max } = trackOf(target, "hp");
  const lands = roll === "action" ? actionOddsOf(statOf(hero, trait), 0, defenceOf(target)) : 1;
  const defeat = (HERO_WORTH.defeat + harmOf(dangers, target.id)) / HERO_WORTH.enemyHp;
  // Wounds count for more on one who is nearer to defeat, so that the heroes gang up.
  const focus = 1 + marked / max / 2;
  return (
    lands * focus * HERO_WORTH.enemyHp * expectedOf(ladderOf(table, hero, grant, target), dice, max - marked, defeat)
  );
}

/** The Stamina that Catching a Breath would give, which a Reposition therefore costs. */
export const breathOf = ({ settings }: Table, hero: Hero): number =>
  Math.min(settings.breath, statOf(hero, "staminaMax") - hero.stamina.value);

/** Every strike that the hero could make in this turn, the most worth for its Stamina first. */
export function strikesOf(context: BotContext, hero: Hero, dangers: Danger[]): Strike[] {
  const { table } = context;
  const { free } = movePriceOf(table, hero, {});
  const breath = table.fight?.turn?.setup ? breathOf(table, hero) : 0;
  const { attacks, hindrances } = repertoireOf(hero);
  const seen = [...standingAdversaries(table), ...objectsWorthBreaking(table)].filter(({ id }) => !isUnseen(table, id));
  const strikes: Strike[] = [];
  for (const grant of hero.stamina.value + breath > 0 ? [...attacks, ...hindrances] : []) {
    if (!canSpare(table, hero, grant)) continue;
    const quote = quoteOf(table, { type: "use", hero: hero.id, ability: grant.id, targets: [] });
    const hurts = attacks.includes(grant);
    const reach = reachOf(hero, grant.ability);
    for (const quarry of quote ? seen : []) {
      const short = shortOf(table, hero, quarry, reach);
      const walk = Math.min(short, breath + Math.max(0, short - free));
      const isOutOfReach = short > 0 && (isForbidden(hero, "move") || walk >= hero.stamina.value + breath);
      const targets = isOutOfReach ? [] : targetsOf(table, hero, grant, quarry);
      if (!quote || targets.length === 0) continue;
      // Previews are dear, so they wait until the Setup Action is settled.
      const control = controlWorthOf(context, hero, grant, targets, dangers, !table.fight?.turn?.setup && !quote.winds);
      const worthWith = (dice: number): number =>
        targets.reduce(
          (sum, each) => sum + (hurts ? damageWorthOf(table, hero, grant, each, dangers, dice) : 0),
          control,
        );
      const worth = worthWith(quote.dice);
      if (worth > 0) strikes.push({ grant, quote, quarry, targets, short, walk, worthWith, worth });
    }
  }
  // An overreach is cheap only in Stamina, so it is ranked by its full price.
  const rateOf = ({ worth, quote, walk, grant }: Strike): number =>
    worth / (walk + Math.max(1, quote.stamina, grant.ability.power * (quote.complex ? 2 : 1)));
  return strikes.sort((a, b) => rateOf(b) - rateOf(a));
}

/** Dice are added while they are worth more than their Stamina would be if it were kept (P3). */
function chargeFor({ quote, worthWith }: Strike, left: number, most: number, reserve: Reserve): number {
  const gainOf = (charge: number): number => worthWith(quote.dice + charge) + reserve(left - charge);
  let best = 0;
  let gain = gainOf(0);
  for (let charge = 1; charge <= Math.min(most, quote.mostCharge); charge++) {
    const own = gainOf(charge);
    if (own > gain) [best, gain] = [charge, own];
  }
  return best;
}

function commandFor(context: BotContext, hero: Hero, strike: Strike, reserve: Reserve): Command | undefined {
  const { table, tactics } = context;
  const { grant, quote, quarry, targets, short, worth } = strike;
  const stamina = hero.stamina.value;
  const always = tactics.overreaches === "always";
  if (quote.winds && (tactics.overreaches === "never" || short > 0)) return undefined;
  // One who means to overreach keeps a point back to do it with.
  const spendable = always && !quote.winds ? stamina - 1 : stamina;
  const isWorthIt = (price: number, harm = 0): boolean => {
    if (price > spendable) return false;
    const lost = reserve(stamina) - reserve(stamina - price) + (quote.winds ? HERO_WORTH.winded : 0);
    return worth > lost + harm || (quote.winds ? always : stamina >= statOf(hero, "staminaMax"));
  };

  if (short > 0) {
    if (!isWorthIt(quote.stamina + Math.max(0, short - movePriceOf(table, hero, {}).free))) return undefined;
    const reach = reachOf(hero, grant.ability);
    const walk = closeIn(table, hero, quarry, reach, spendable - quote.stamina);
    const arrives = walk && shortOf(table, { ...hero, place: walk.to }, quarry, reach) === 0;
    return arrives && isWorthIt(quote.stamina + walk.stamina, walk.harm) ? ifLegal(table, walk.command) : undefined;
  }
  if (!isWorthIt(quote.stamina)) return undefined;
  const left = stamina - quote.stamina;
  const isSuperHeavy = grant.item.kind === "weapon" && grant.item.weight === "superHeavy";
  const strikesAgain = !isSuperHeavy && left >= quote.stamina && reserve(left) - reserve(left - quote.stamina) < worth;
  const charge = strikesAgain ? 0 : chargeFor(strike, left, spendable - quote.stamina, reserve);
  return ifLegal(table, { type: "use", hero: hero.id, ability: grant.id, targets: idsOf(targets), charge });
}

/** The best strike that is worth more than keeping its Stamina, or the walk to it. Overreaching comes last. */
export function strikeCommand(
  context: BotContext,
  hero: Hero,
  strikes: Strike[],
  reserve: Reserve,
): Command | undefined {
  const attempt = (winds: boolean): Command | undefined =>
    firstOf(strikes, (strike) =>
      strike.quote.winds === winds ? commandFor(context, hero, strike, reserve) : undefined,
    );
  return attempt(false) ?? attempt(true);
}

/** The nearest adversary that is worth walking toward when none can be struck. */
export function nearestQuarry(table: Table, hero: Hero): Adversary | undefined {
  const present = standingAdversaries(table).filter((foe) => !foe.concealed);
  // With none in sight, it makes for the sounds of the fight.
  const seen = present.filter(({ id }) => !isUnseen(table, id));
  return bestOf(seen.length > 0 ? seen : present, (foe) => -shortOf(table, hero, foe, 1));
}
