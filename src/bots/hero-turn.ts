import {
  type Command,
  creatureOf,
  discardableOf,
  type Grant,
  has,
  type Hero,
  heroesInPlay,
  isDown,
  isUnseen,
  isWithin,
  reachOf,
  removableConditions,
  roomOn,
  statOf,
  suggestTargets,
  sumOf,
  type Table,
} from "../rules/index.ts";
import { companionCommand } from "./allies.ts";
import { repertoireOf } from "./blows.ts";
import { type BotContext, ifLegal } from "./context.ts";
import { closeIn, type Retreat, retreatOf, shortOf } from "./footwork.ts";
import { disruptCommand } from "./great-moves.ts";
import { dangersOf } from "./harm.ts";
import { IN_DANGER } from "./hero-worth.ts";
import { bestOf, firstOf } from "./ranking.ts";
import { type Reserve, reserveOf } from "./reserve.ts";
import { breathOf, nearestQuarry, type Strike, strikeCommand, strikesOf } from "./strikes.ts";
import { amountIn, costOf, WORTH, worthOf } from "./worth.ts";

function setupWorthOf(table: Table, hero: Hero, { ability }: Grant): number {
  const { effects, x, cost, power } = ability;
  if (cost.stress > 0 && cost.stress >= roomOn(hero, "stress")) return 0;
  const targets = suggestTargets(table, hero, ability);
  const target = creatureOf(table, targets[0]);
  const gained = sumOf(
    effects.map((each) => (each.kind === "gain" && each.pool === "stamina" ? amountIn(each, x) : 0)),
  );
  const room = target?.kind === "hero" ? statOf(target, "staminaMax") - target.stamina.value : 0;
  const wasted = Math.max(0, gained - room) * targets.length;
  return worthOf(effects, x, hero, target, targets.length) - costOf(cost) - (power + wasted) * WORTH.stamina;
}

/** The condition that most needs shedding, if any does. */
function worstCondition({ tactics }: BotContext, hero: Hero, canStrike: boolean): string | undefined {
  const hinders = (name: string): boolean =>
    name === "restrained" ? !canStrike : name === "winded" ? tactics.overreaches !== "always" : name !== "hidden";
  const conditions = removableConditions(hero).filter(hinders);
  return conditions.find((name) => name === "outOfAmmo" || name === "restrained") ?? conditions[0];
}

/** The Setup Action (T2). Undefined leaves it for the walk to a strike, when that saves more than a breath gives. */
function setupCommand(context: BotContext, hero: Hero, [strike]: Strike[], retreat?: Retreat): Command | undefined {
  const { table } = context;
  const use = (ability: string, conditions?: string[]): Command | undefined =>
    ifLegal(table, { type: "use", hero: hero.id, ability, conditions });
  const worst = worstCondition(context, hero, !!strike);
  if (worst) return use("recover", [worst]);

  const breath = breathOf(table, hero);
  if (!has(hero, "winded")) {
    const keepsReach = (to: Retreat): boolean =>
      !strike || isWithin(table, to.to, strike.quarry.place, reachOf(hero, strike.grant.ability));
    if (retreat && retreat.spaces >= breath && keepsReach(retreat)) return ifLegal(table, retreat.command);
    if (!strike || (strike.short > 0 && strike.short >= breath)) return undefined;
  }
  const own = bestOf(repertoireOf(hero).setups, (grant) => setupWorthOf(table, hero, grant), breath * WORTH.stamina);
  return (own && use(own.id)) ?? use("breath");
}

/** Raises the Fallen, and patches up whoever is at hand and in danger (T3). */
function healCommand(table: Table, hero: Hero): Command | undefined {
  const heals = repertoireOf(hero).heals.filter(({ ability }) => ability.power <= hero.stamina.value);
  const patients = heroesInPlay(table).filter((each) => each.hp.marked >= IN_DANGER && roomOn(each, "hp") <= IN_DANGER);
  return firstOf(patients, (patient) =>
    firstOf(heals, ({ id, ability }) => {
      const reach = reachOf(hero, ability);
      if (patient === hero || shortOf(table, hero, patient, reach) === 0)
        return ifLegal(table, { type: "use", hero: hero.id, ability: id, targets: [patient.id] });
      if (!isDown(patient) || ability.targets.who !== "allies") return undefined;
      const walk = closeIn(table, hero, patient, reach, hero.stamina.value - ability.power);
      const arrives = walk && isWithin(table, walk.to, patient.place, reach);
      return arrives ? ifLegal(table, walk.command) : undefined;
    }),
  );
}

/** A hero with nothing in hand takes up the first weapon that they carry (H3). */
function armCommand(table: Table, hero: Hero): Command | undefined {
  if (hero.items.some((item) => item.kind === "weapon" && item.equipped)) return undefined;
  const weapon = hero.items.find((item) => item.kind === "weapon" && item.ability);
  return weapon && ifLegal(table, { type: "equip", hero: hero.id, item: weapon.id, equipped: true });
}

/** With nobody to strike, it closes in with its Reposition, and with Stamina that the next Refresh would waste. */
function advanceCommand(table: Table, hero: Hero): Command | undefined {
  const quarry = nearestQuarry(table, hero);
  const wasted = Math.max(0, hero.stamina.value + statOf(hero, "refresh") - statOf(hero, "staminaMax"));
  // One that is in range but in the dark must be found first.
  const reach = quarry && isUnseen(table, quarry.id) ? 1 : repertoireOf(hero).reach;
  const walk = quarry && closeIn(table, hero, quarry, reach, wasted);
  return walk && ifLegal(table, walk.command);
}

/** Tension is let out whenever it can be (N7). */
function endCommand(table: Table, hero: Hero): Command | undefined {
  const count = discardableOf(table);
  return ifLegal(
    table,
    count > 0 ? { type: "discardTension", hero: hero.id, count } : { type: "endTurn", hero: hero.id },
  );
}

/** The next step of a hero's turn: set up, heal, strike while that beats keeping the Stamina, step away, and end. */
export function turnCommand(context: BotContext, hero: Hero): Command | undefined {
  const { table } = context;
  const hasSetup = !!table.fight?.turn?.setup;
  const dangers = dangersOf(context);
  const retreat = retreatOf(context, hero, dangers);
  const strikes = strikesOf(context, hero, dangers);
  const reserve = (): Reserve => reserveOf(context, hero, dangers, retreat);
  return (
    (hasSetup ? setupCommand(context, hero, strikes, retreat) : undefined) ??
    armCommand(table, hero) ??
    healCommand(table, hero) ??
    disruptCommand(context, hero) ??
    (hero.companion && !hasSetup ? companionCommand(table, hero, reserve()) : undefined) ??
    strikeCommand(context, hero, strikes, reserve()) ??
    (retreat && ifLegal(table, retreat.command)) ??
    (hasSetup || (has(hero, "winded") && strikes.length === 0) ? advanceCommand(table, hero) : undefined) ??
    (hasSetup ? ifLegal(table, { type: "use", hero: hero.id, ability: "breath" }) : undefined) ??
    endCommand(table, hero)
  );
}
