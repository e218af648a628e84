import type { Creature, Fighter, Id } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import type { Aim, Use } from "../model/flow.ts";
import { type Formula, rollFormula } from "../model/formula.ts";
import { clamp, idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import type { Label } from "../model/words.ts";
import { formulaFor } from "../queries/base-stats.ts";
import type { Usable } from "../queries/costs.ts";
import { causedBy, who } from "../queries/labels.ts";
import { allOf, creatureOf, hpMarkedIn, useOf } from "../queries/lookup.ts";
import { heroesInPlay } from "../queries/sides.ts";
import { isDown } from "../queries/stats.ts";
import { reachOf, styleOf } from "../queries/targets.ts";
import { expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { lessWithheld } from "./withheld.ts";
import type { Ability } from "../model/ability.ts";

/** One effect about to be applied. An effect may change `use`, which is this step's own copy. */
export interface EffectContext {
  play: Play;
  use: Use;
  user: Creature;
  /** The targets that pass the effect's gate. */
  passing: Fighter[];
  /** Those it acts on: the same, or the user. */
  recipients: Creature[];
}

const isStandardAttack = (effects: Effect[]): boolean =>
  effects.some(
    (attack) =>
      attack.kind === "attack" &&
      (attack.standard || effects.some((effect) => effect.kind === "damage" && effect.amount === null)),
  );

export function beginUse(play: Play, user: Creature, usable: Usable, targets: Id[], given: Partial<Use> = {}): void {
  const { id, name, ability } = usable;
  const effects = lessWithheld(play, user, usable, given.effects ?? ability.effects);
  if (ability.manual) {
    const aimed = allOf(play.table, given.aims ? idsOf(given.aims) : targets, creatureOf).map(who);
    const words = { text: ability.manual, user: user.id, item: id, targets: aimed };
    play.note("manual", words, { secret: user.kind !== "hero" });
  }
  const use: Use = {
    step: "use",
    id: play.chance.id(),
    card: play.card,
    user: user.id,
    ability: id,
    name: causedBy(play.table, user, name),
    at: 0,
    x: ability.x,
    counter: ability.counter,
    aims: targets.map((target) => ({ id: target, result: "landed", marked: 0 })),
    failed: false,
    damage: 0,
    heroes: heroesInPlay(play.table).length,
    rolled: 0,
    bonuses: [],
    attacking: false,
    reach: reachOf(user, ability),
    style: styleOf(user, ability),
    answers: null,
    standard: isStandardAttack(effects),
    ...(user.kind === "adversary" && !isDown(user) && { stood: true }),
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
    ...given,
    effects,
  };
  play.queue(use);
}

/** Hands a fresh copy of a paused use to `amend`, which changes it in place. */
export function amendUse(play: Play, id: string | null, amend: (use: Use) => void): void {
  const use = useOf(play.table, id);
  if (!use) return;
  const amended = { ...use };
  play.flow.agenda = play.table.flow.agenda.map((step) => (step === use ? amended : step));
  amend(amended);
}

/** Tells a paused use what became of one of its targets. */
export const amendAim = (play: Play, id: string | null, target: Id, change: Partial<Aim>): void =>
  amendUse(play, id, (use) => {
    use.aims = use.aims.map((aim) => (aim.id === target ? { ...aim, ...change } : aim));
  });

/** The user could not get to this target, who takes no part in the rest (F21). */
export function loseReach(play: Play, use: Use, target: Creature): void {
  use.aims = use.aims.map((aim) => (aim.id === target.id ? { ...aim, result: "out" } : aim));
  play.note("outOfReach", { who: who(target) });
}

/** Rolls an amount, and shows any dice on the card. */
export function rollAmount(play: Play, formula: Formula, name: Label): number {
  const { total, dice } = rollFormula(formula, play.roll);
  if (dice.length > 0) play.tell({ type: "roll", dice, name, total: Math.abs(total) });
  return total;
}

/** Rolls one of an effect's amounts. It is never less than 0. */
export const amountOf = ({ play, use, user, passing }: EffectContext, amount: string): number =>
  Math.max(
    0,
    rollAmount(
      play,
      formulaFor(user, amount, { ...use, reached: passing.length, dealt: hpMarkedIn(use, idsOf(passing)) }),
      use.name,
    ),
  );

/** The same for each recipient. Its dice are rolled once, but `@dealt` is what each target has marked itself. */
export function amountsFor(context: EffectContext, amount: string): (recipient: Creature) => number {
  const shared = amount.includes("@dealt") ? null : amountOf(context, amount);
  return ({ id }) => {
    const own = context.passing.filter((each) => each.id === id);
    return shared ?? amountOf(own.length > 0 ? { ...context, passing: own } : context, amount);
  };
}

/** F26: the attack of this creature's, with its damage still to come, that another of its uses has interrupted. */
export const firstAttackOf = ({ flow }: Table, user: Id | null, other: string | null): Use | undefined =>
  flow.agenda.find(
    (step): step is Use => step.step === "use" && step.user === user && step.id !== other && step.attacking,
  );

/** What lasts for an attack ends once the attack's damage has counted it. A second that misses leaves it to the first. */
export function endAttack(play: Play, use: Use): void {
  use.attacking = false;
  if (!use.stood || !firstAttackOf(play.table, use.user, use.id)) expire(play, use.user, "nextAttack", { use: use.id });
}

/** Adds to those whom the use activates once its effects are done (F5). */
export function addSpotlit(use: Use, ids: Id[], most = ids.length): void {
  const fresh = ids.filter((id) => !use.spotlit.includes(id));
  use.spotlit = [...use.spotlit, ...fresh];
  use.spotlitMost += clamp(most, 0, fresh.length);
}

/** Whether a use of it must be told the middle of its group. */
export const movesFromCentre = ({ effects }: Ability): boolean =>
  effects.some((effect) =>
    effect.kind === "move" ? effect.way === "through" : "fromCentre" in effect && effect.fromCentre,
  );
