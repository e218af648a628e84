import {
  askedBy,
  type Command,
  grantOf,
  type Hero,
  heroesToAct,
  heroOf,
  type Id,
  isWithin,
  roomOn,
  standingHeroes,
  statOf,
  usesWedge,
  type Wait,
} from "../rules/index.ts";
import { canSpare } from "./aids.ts";
import { repertoireOf } from "./blows.ts";
import { confirmCommand } from "./confirm-roll.ts";
import { type BotContext, ifLegal, uses } from "./context.ts";
import { defenceAgainst } from "./defence.ts";
import { retreatOf } from "./footwork.ts";
import { type Danger, dangersOf } from "./harm.ts";
import { turnCommand } from "./hero-turn.ts";
import { interruptCommand } from "./interrupts.ts";
import { bestOf, firstOf } from "./ranking.ts";

export function heroAnswer(context: BotContext, wait: Wait, heroes: Id[]): Command | undefined {
  const { table } = context;
  switch (wait.kind) {
    case "powerRoll":
      return confirmCommand(context, wait);
    case "interrupt":
      return interruptCommand(context, wait, heroes);
    case "hit": {
      const hero = heroOf(table, wait.hero);
      return ifLegal(table, {
        type: "answerHit",
        wait: wait.id,
        ...(hero && defenceAgainst(context, hero, wait.blow).answer),
      });
    }
    case "choice":
      return ifLegal(table, { type: "choose", wait: wait.id });
    case "reactionRoll":
      return ifLegal(table, { type: "reactionRoll", wait: wait.id });
    default: {
      const hero = wait.kind === "reaction" && heroOf(table, wait.creature);
      const grant = hero && grantOf(hero, wait.ability);
      const takes = !grant || canSpare(table, hero, grant);
      return (
        (takes ? ifLegal(table, { type: "react", wait: wait.id }) : undefined) ??
        ifLegal(table, { type: "pass", wait: wait.id })
      );
    }
  }
}

/** How much of the coming harm a hero's turn could answer: their own most of all, and that of whoever they can reach. */
function answerableBy(context: BotContext, hero: Hero, dangers: Danger[]): number {
  const reach = repertoireOf(hero).reach + statOf(hero, "speed");
  const answersOwn = uses(context, "stepAway") || uses(context, "defend");
  return dangers.reduce((sum, { threat, harm }) => {
    const own = answersOwn && threat.inReach.includes(hero.id) ? harm / threat.inReach.length : 0;
    return sum + own + (isWithin(context.table, hero.place, threat.foe.place, reach) ? harm / 4 : 0);
  }, 0);
}

/** A step out of a telegraph by a hero who has a free move off their turn (X2, T9). */
function freeStep(context: BotContext, plays: (id: Id) => boolean): Command | undefined {
  const { table } = context;
  return firstOf(standingHeroes(table), (hero) => {
    const isFree = hero.freeMove > 0 && plays(hero.id) && table.fight?.turn?.hero !== hero.id;
    const retreat = isFree ? retreatOf(context, hero, dangersOf(context)) : undefined;
    return retreat && ifLegal(table, retreat.command);
  });
}

/** Between turns: the hero who can answer the most (W1). */
function betweenTurns(context: BotContext, plays: (id: Id) => boolean): Command | undefined {
  const { table, chance } = context;
  const dangers = dangersOf(context);
  const waiting = heroesToAct(table).filter(({ id }) => plays(id));
  // With no wedge, whoever is shortest of Stamina needs the Refresh most. In one, the first to act must be sturdy.
  const readiness = (hero: Hero): number => (usesWedge(table) ? roomOn(hero, "hp") / 20 : -hero.stamina.value / 10);
  const hero = bestOf(
    waiting,
    (each) => answerableBy(context, each, dangers) + readiness(each) + chance.roll(100) / 1000,
  );
  return hero && ifLegal(table, { type: "takeTurn", hero: hero.id });
}

/** What the heroes that the bot `plays` do next in a fight. Undefined if play is not waiting for any of them. */
export function heroCommand(context: BotContext, plays: (id: Id) => boolean = () => true): Command | undefined {
  const { table } = context;
  const { fight, flow } = table;
  if (flow.waits.length > 0) {
    return firstOf(flow.waits, (wait) => {
      const heroes = askedBy(table, wait).filter(plays);
      return heroes.length > 0 ? heroAnswer(context, wait, heroes) : undefined;
    });
  }
  if (flow.move) return undefined;
  const hero = heroOf(table, fight?.turn?.hero);
  if (hero) return freeStep(context, plays) ?? (plays(hero.id) ? turnCommand(context, hero) : undefined);
  return fight?.stage === "choose" ? (freeStep(context, plays) ?? betweenTurns(context, plays)) : undefined;
}
