import { standingHeroes } from "../creatures/cast.ts";
import { grantOf, passivesOf, type Grant } from "../creatures/passives.ts";
import { who, type Play } from "../engine/play.ts";
import { allow, ANSWERED, forbid, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import { beginUse } from "../features/interpreter.ts";
import { payReaction, reactionRefusal } from "../features/reactions.ts";
import { rangeLabelOf, reachOf, suggestTargets } from "../features/targets.ts";
import { isWithin, samePlace } from "../space/distance.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Hero, Id } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Intent } from "../table/flow.ts";
import { adversaryOf, fighterOf, foeOf, heroOf, waitOf, without, type WaitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING } from "../tracker/fear.ts";
import { intentOf } from "../wedge/intents.ts";
import { threatOf } from "../wedge/threat.ts";

const isAtAdversary = ({ ability }: Grant): boolean =>
  ability.targets.who !== "self" && ability.targets.who !== "allies";

/** X4, T5. A Reposition can be caught where it starts or where it ends. */
function interruptRefusal(table: Table, hero: Hero, grant: Grant, intent: Intent): Refusal | null {
  const { ability } = grant;
  if (ability.kind !== "interrupt" || !ability.answers.includes(intent.type)) return forbid("wrongInterrupt", "X4");
  if (table.flow.interrupted.includes(hero.id)) return forbid("oneInterrupt", "X4");
  const adversary = adversaryOf(table, intent.adversary);
  const refusal = reactionRefusal(table, hero, grant, ANYTHING);
  if (refusal || !adversary || !isAtAdversary(grant)) return refusal;
  const reach = reachOf(hero, ability);
  const isNear = intent.origin
    ? isWithin(table, hero.place, intent.origin, reach) || isWithin(table, hero.place, intent.at, reach)
    : isWithin(table, hero.place, adversary.place, reach);
  if (isNear) return null;
  return forbid("outOfRange", "D5", { who: who(adversary), range: rangeLabelOf(hero, ability) });
}

const answers = (table: Table, hero: Hero, grant: Grant, intent: Intent): boolean =>
  grant.ability.answers.includes(intent.type) && !interruptRefusal(table, hero, grant, intent);

/** The Interrupts with which a hero can answer this action now. */
export const interruptsFor = (table: Table, hero: Hero, intent: Intent): Grant[] =>
  passivesOf(hero).interrupts.filter((grant) => answers(table, hero, grant, intent));

export function canInterrupt(table: Table, hero: Hero, intent: Intent): boolean {
  for (const grant of passivesOf(hero).interrupts) if (answers(table, hero, grant, intent)) return true;
  return false;
}

/** Nobody is asked about standing still, or about an Engage that is going to miss. */
function comesToNothing(table: Table, intent: Intent): boolean {
  if (intent.origin) return samePlace(intent.origin, intent.at);
  const threat = intent.paired ? threatOf(table, intent) : null;
  return !!threat && threat.inReach.length === 0 && threat.missed.length > 0;
}

/** W1, X5 */
export function openWindow(play: Play, id: string): void {
  const { table } = play;
  const intent = intentOf(table, id);
  const foe = foeOf(table, intent?.adversary);
  if (!intent || !foe || foe.concealed) return;
  const heroes: Id[] = [];
  for (const hero of standingHeroes(table)) if (canInterrupt(table, hero, intent)) heroes.push(hero.id);
  if (heroes.length > 0 && !comesToNothing(table, intent))
    play.ask({ kind: "interrupt", id: play.chance.id(), card: play.card, intent: id, heroes });
}

function stillAsked(play: Play, wait: WaitOf<"interrupt">, hero: Id | undefined): WaitOf<"interrupt"> | null {
  play.answer(wait);
  const heroes = hero === undefined ? [] : without(wait.heroes, hero);
  return heroes.length > 0 ? { ...wait, heroes } : null;
}

export function interrupt(table: Table, command: CommandOf<"interrupt">): Verdict {
  const wait = waitOf(table, command.wait, "interrupt");
  const intent = wait && intentOf(table, wait.intent);
  if (!wait?.heroes.includes(command.hero) || !intent) return ANSWERED;
  const hero = heroOf(table, command.hero);
  const grant = hero && grantOf(hero, command.ability);
  if (!hero || !grant || (command.redirect && !fighterOf(table, command.redirect))) return GONE;
  return unless(interruptRefusal(table, hero, grant, intent), (play) => {
    const rest = stillAsked(play, wait, hero.id);
    play.cause = grant.name;
    play.note("interrupts", { who: who(hero), name: grant.name });
    play.patchFlow({ interrupted: [...table.flow.interrupted, hero.id], fired: [] });
    payReaction(play, hero, grant, ANYTHING);
    const targets = isAtAdversary(grant) ? [intent.adversary] : suggestTargets(table, hero, grant.ability);
    beginUse(play, hero, grant, targets, { redirect: command.redirect ?? null });
    // The others are asked again once this one has had its effect, if there is still something to answer.
    if (rest) play.queue({ step: "askAgain", wait: rest });
  });
}

/** X5, F2, A3: declines what is offered. An activation that was paid for stays paid. */
export function pass(table: Table, command: CommandOf<"pass">): Verdict {
  const wait = table.flow.waits.find(({ id }) => id === command.wait);
  if (!wait) return ANSWERED;
  if (wait.kind === "reaction" || wait.kind === "activation") return allow((play) => play.answer(wait));
  if (wait.kind !== "interrupt") return impossible("mustAnswer", "X5");
  if (command.hero !== undefined && !wait.heroes.includes(command.hero)) return ANSWERED;
  return allow((play) => {
    const rest = stillAsked(play, wait, command.hero);
    if (rest) play.ask(rest);
  });
}
