import { causedBy, type Play } from "../engine/play.ts";
import { copyUse } from "../table/copies.ts";
import type { Creature, Fighter, Id } from "../table/creatures.ts";
import type { Aim, Use } from "../table/flow.ts";
import { creatureOf, fighterOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { queueActivation } from "../tracker/activation.ts";
import type { Effect, Gate } from "../vocabulary/effects.ts";
import { formulaOf, rollFormula } from "../vocabulary/formula.ts";
import type { Usable } from "./costs.ts";
import { applyEffect } from "./effects.ts";
import { reachOf, styleOf } from "./targets.ts";

/** One effect about to be applied. An effect may change `use`, which is this step's own copy. */
export interface Moment {
  play: Play;
  use: Use;
  user: Creature;
  /** The targets that pass the effect's gate. */
  passing: Fighter[];
  /** Those it acts on: the same, or the user. */
  recipients: Creature[];
}

export function beginUse(
  play: Play,
  user: Creature,
  { id, name, ability }: Usable,
  targets: Id[],
  given: Partial<Use> = {},
): void {
  const effects = given.effects ?? ability.effects;
  if (ability.manual) play.note("manual", { text: ability.manual }, { secret: user.kind !== "hero" });
  const use: Use = {
    step: "use",
    id: play.chance.id(),
    card: play.card,
    user: user.id,
    ability: id,
    name: causedBy(user, name),
    effects,
    at: 0,
    x: ability.x,
    counter: ability.counter,
    aims: targets.map((target) => ({ id: target, result: "landed", marked: 0 })),
    reach: reachOf(user, ability),
    style: styleOf(user, ability),
    answers: null,
    standard: effects.some((effect) => effect.kind === "damage" && effect.amount === null),
    total: null,
    natural20: false,
    strength: 0,
    boost: null,
    half: false,
    attackers: 1,
    conditions: [],
    redirect: null,
    spotlit: [],
    spotlitMost: 0,
    spotlitHalf: false,
  };
  play.queue(Object.assign(use, given));
}

export const useOf = ({ flow }: Table, id: string | null): Use | undefined =>
  flow.agenda.find((step): step is Use => step.step === "use" && step.id === id);

/** Tells a paused use what became of one of its targets. */
export function amendAim(play: Play, id: string | null, target: Id, { result, marked }: Partial<Aim>): void {
  const use = useOf(play.table, id);
  if (!use) return;
  const amended = copyUse(use);
  amended.aims = use.aims.map((aim) =>
    aim.id === target ? { id: target, result: result ?? aim.result, marked: marked ?? aim.marked } : aim,
  );
  play.flow.agenda = play.table.flow.agenda.map((step) => (step === use ? amended : step));
}

export function amountOf({ play, use }: Pick<Moment, "play" | "use">, formula: string): number {
  const { total, dice } = rollFormula(formulaOf(formula, use.x), play.roll);
  if (dice.length > 0) play.tell({ type: "roll", dice, name: use.name, total });
  return total;
}

const LEAST_MARKED = { wounded: 1, major: 2, severe: 3 };

function passes({ result, marked }: Aim, gate: Gate): boolean {
  if (gate === "always") return true;
  return gate === "landed" || gate === "avoided" ? result === gate : marked >= LEAST_MARKED[gate];
}

function runEffect(play: Play, use: Use, effect: Effect): void {
  const user = creatureOf(play.table, use.user);
  if (!user) return;
  const halves = effect.kind === "damage" && effect.half;
  const passing: Fighter[] = [];
  let through = 0;
  for (const aim of use.aims) {
    if (!passes(aim, effect.on) && !(halves && aim.result === "avoided")) continue;
    through++;
    const target = fighterOf(play.table, aim.id);
    if (target) passing.push(target);
  }
  if (through === 0 && use.aims.length > 0) {
    if (effect.kind === "pay") use.at = use.effects.length;
    return;
  }

  applyEffect({ play, use, user, passing, recipients: effect.to === "self" ? [user] : passing }, effect);
}

/** Runs an ability's effects in order, and steps aside whenever one of them sets something else going. */
export function runUse(play: Play, paused: Use): void {
  const use = copyUse(paused);
  const { waits } = play.table.flow;
  for (let effect = use.effects[use.at]; effect; effect = use.effects[use.at]) {
    use.at++;
    play.cause = use.name;
    runEffect(play, use, effect);
    if (play.queued.length > 0 || play.table.flow.waits !== waits) return play.queue(use);
  }
  if (use.spotlitMost > 0)
    queueActivation(play, use.spotlit, { left: use.spotlitMost, spotlighted: true, half: use.spotlitHalf });
}
