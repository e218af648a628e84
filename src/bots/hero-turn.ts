import {
  type Command,
  discardableOf,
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
  type Table,
} from "../rules/index.ts";
import { aidCommand } from "./aids.ts";
import { companionCommand } from "./allies.ts";
import { repertoireOf } from "./blows.ts";
import { type BotContext, ifLegal } from "./context.ts";
import { closeIn, type Retreat, retreatOf, shortOf } from "./footwork.ts";
import { disruptCommand } from "./great-moves.ts";
import { type Danger, dangersOf } from "./harm.ts";
import { HERO_WORTH, IN_DANGER } from "./hero-worth.ts";
import { firstOf } from "./ranking.ts";
import { type Reserve, reserveOf } from "./reserve.ts";
import { breathOf, nearestQuarry, type Strike, strikeCommand, strikesOf } from "./strikes.ts";

/** The condition that most needs shedding, if any does. */
function worstCondition({ tactics }: BotContext, hero: Hero, canStrike: boolean): string | undefined {
  const hinders = (name: string): boolean =>
    name === "restrained" ? !canStrike : name === "winded" ? tactics.overreaches !== "always" : name !== "hidden";
  const conditions = removableConditions(hero).filter(hinders);
  return conditions.find((name) => name === "outOfAmmo" || name === "restrained") ?? conditions[0];
}

/** The Setup Action (T2). Undefined leaves it for the walk to a strike, when that saves more than a breath gives. */
function setupCommand(
  context: BotContext,
  hero: Hero,
  [strike]: Strike[],
  dangers: Danger[],
  retreat?: Retreat,
): Command | undefined {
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
  const priceOf = (stamina: number): number => (breath + stamina) * HERO_WORTH.stamina;
  return aidCommand(context, hero, repertoireOf(hero).setups, dangers, priceOf) ?? use("breath");
}

/** Raises the Fallen, and patches up whoever is at hand and in danger (T3). */
function healCommand(table: Table, hero: Hero): Command | undefined {
  const heals = repertoireOf(hero).heals.filter(({ ability }) => ability.power <= hero.stamina.value);
  const patients = heroesInPlay(table).filter((each) => each.hp.marked >= IN_DANGER && roomOn(each, "hp") <= IN_DANGER);
  return firstOf(patients, (patient) =>
    firstOf(heals, ({ id, ability }) => {
      const reach = reachOf(hero, ability);
      const targets = ability.targets.pick === "all" ? undefined : [patient.id];
      const heal = { type: "use", hero: hero.id, ability: id, targets } as const;
      if (patient === hero || shortOf(table, hero, patient, reach) === 0) return ifLegal(table, heal);
      if (!isDown(patient) || ability.targets.who !== "allies") return undefined;
      const walk = closeIn(table, hero, patient, reach, hero.stamina.value - ability.power);
      if (!walk || !isWithin(table, walk.to, patient.place, reach)) return undefined;
      // With a heal that it cannot pay for, it would walk between patient and enemy for ever.
      const arrived = {
        ...hero,
        place: walk.to,
        stamina: { ...hero.stamina, value: hero.stamina.value - walk.stamina },
      };
      const there = { ...table, creatures: { ...table.creatures, [hero.id]: arrived } };
      return ifLegal(there, heal) && ifLegal(table, walk.command);
    }),
  );
}

/** Help that is worth more than its Stamina would be if it were kept, or put into a strike. */
function helpCommand(
  context: BotContext,
  hero: Hero,
  strikes: Strike[],
  dangers: Danger[],
  reserve: Reserve,
): Command | undefined {
  const { value } = hero.stamina;
  const couldStrike = strikes.some(({ quote, walk }) => !quote.winds && quote.stamina + walk <= value);
  return aidCommand(context, hero, repertoireOf(hero).aids, dangers, (stamina) =>
    Math.max(reserve(value) - reserve(value - stamina), couldStrike ? stamina * HERO_WORTH.stamina : 0),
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
  const reserve = reserveOf(context, hero, dangers, retreat);
  return (
    (hasSetup ? setupCommand(context, hero, strikes, dangers, retreat) : undefined) ??
    armCommand(table, hero) ??
    healCommand(table, hero) ??
    disruptCommand(context, hero) ??
    (hero.companion && !hasSetup ? companionCommand(table, hero, reserve) : undefined) ??
    // With the Setup Action in hand, the walk to a strike comes first.
    (hasSetup ? undefined : helpCommand(context, hero, strikes, dangers, reserve)) ??
    strikeCommand(context, hero, strikes, reserve) ??
    (retreat && ifLegal(table, retreat.command)) ??
    (hasSetup || (has(hero, "winded") && strikes.length === 0) ? advanceCommand(table, hero) : undefined) ??
    (hasSetup ? ifLegal(table, { type: "use", hero: hero.id, ability: "breath" }) : undefined) ??
    endCommand(table, hero)
  );
}
