import { removeCondition } from "../creatures/conditions.ts";
import { passivesOf } from "../creatures/passives.ts";
import { statOf, trackOf } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { GONE, allow, impossible, type Verdict } from "../engine/verdict.ts";
import { amountOf, type Moment } from "../features/interpreter.ts";
import { missingTarget } from "../features/targets.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Boon, Creature } from "../table/creatures.ts";
import type { Blow, Landing } from "../table/flow.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";
import type { EffectOf } from "../vocabulary/effects.ts";
import { diceMaximumOf, formulaOf, formulaText, rollFormula, type Formula } from "../vocabulary/formula.ts";
import type { DamageType } from "../vocabulary/words.ts";
import { afterDefences } from "./thresholds.ts";

const PHYSICAL: DamageType[] = ["physical"];

/** F11: the effect's own amount, or else the standard attack's. */
export function damageFormulaOf(user: Creature, { amount }: Pick<EffectOf<"damage">, "amount">, x: string): Formula {
  if (amount !== null || user.kind !== "adversary") return formulaOf(amount ?? "0", x);
  const { horde } = passivesOf(user);
  const { marked, max } = trackOf(user, "hp");
  return formulaOf(horde !== null && 2 * marked >= max ? horde : user.attack.damage);
}

export function damageTypesOf(user: Creature, { types }: EffectOf<"damage">): DamageType[] {
  if (types.length > 0) return types;
  return user.kind === "adversary" && user.attack.types.length > 0 ? user.attack.types : PHYSICAL;
}

function queueLanding(play: Play, blows: Blow[], standard = false, joins = false): void {
  play.queue({ step: "land", id: play.chance.id(), card: play.card, blows, next: "beforeDamage", standard, joins });
}

function rollDamage(play: Play, formula: Formula, types: DamageType[]): number {
  const { total, dice } = rollFormula(formula, play.roll);
  play.tell({ type: "damageRoll", dice, formula: formulaText(formula), total: Math.max(0, total), types });
  return Math.max(0, total);
}

/** D1, D4, N5, W6, F19: one roll, dealt whole to each. */
export function dealDamage({ play, use, user, recipients }: Moment, effect: EffectOf<"damage">): void {
  const base = damageFormulaOf(user, effect, use.x);
  const types = damageTypesOf(user, effect);
  const dice = base.dice.map(({ count, sides }) => ({ count: count * use.attackers, sides }));
  let flat = base.flat * use.attackers;
  if (effect.to === "targets") {
    flat += (use.natural20 ? diceMaximumOf({ dice, flat }) : 0) + use.strength + statOf(user, "damage") - user.weakened;
    if (use.boost === "damage") dice.push({ count: 1, sides: TUNING.boostDie });
    use.natural20 = false;
    use.strength = 0;
    use.boost = null;
    if (user.weakened > 0) play.patch(user.id, { weakened: 0 });
    removeCondition(play, user.id, "hidden");
  }
  const rolled = rollDamage(play, { dice, flat }, types);
  const total = use.half ? Math.ceil(rolled / 2) : rolled;
  const isStandard = effect.amount === null;
  const direct = effect.direct || (isStandard && user.kind === "adversary" && user.attack.direct);
  const blows = recipients.map(({ id }): Blow => {
    const isHalved = effect.half && use.aims.some((aim) => aim.id === id && aim.result === "avoided");
    return {
      source: user.id,
      name: use.name,
      use: use.id,
      target: id,
      amount: isHalved ? Math.ceil(total / 2) : total,
      types,
      direct,
      style: use.style,
    };
  });
  use.aims = use.aims.map(({ id, result }) => ({ id, result, marked: 0 }));
  queueLanding(play, blows, isStandard, effect.joins);
}

/** Changes the blows that a reaction has interrupted, which are the next ones on the agenda. */
export function amendBlows(play: Play, amend: (blow: Blow) => Blow): boolean {
  const { agenda } = play.table.flow;
  const landing = agenda.find((step): step is Landing => step.step === "land");
  if (landing)
    play.patchFlow({
      agenda: agenda.map((step) => (step === landing ? { ...landing, blows: landing.blows.map(amend) } : step)),
    });
  return landing !== undefined;
}

/** F8 */
export function changeDamage(moment: Moment, { amount, change }: EffectOf<"addDamage">): void {
  const { play, use } = moment;
  const rolled = change === "add" || change === "replace" ? amountOf(moment, amount) : 0;
  const amended = (blow: Blow): Blow => {
    if (change === "direct") return { ...blow, direct: true };
    return {
      ...blow,
      amount: Math.max(0, { add: blow.amount + rolled, replace: rolled, double: 2 * blow.amount }[change]),
    };
  };
  if (amendBlows(play, amended)) play.note(`damage.${change}`, { name: use.name, amount: rolled });
}

/** A defence that answers `incomingDamage` holds for that hit alone. */
export function softenBlow(moment: Moment, defence: Boon): void {
  const { play, user } = moment;
  amendBlows(play, (blow) => {
    if (blow.target !== user.id) return blow;
    const amount = afterDefences([defence], blow.amount, blow.types, (formula) => amountOf(moment, formula));
    play.note("softened", { who: who(user), from: blow.amount, to: amount });
    return { ...blow, amount };
  });
}

/** Damage from the story, which heroes answer like any other. */
export function damage(
  table: Table,
  { targets, amount, types: given, direct = false, style = "melee" }: CommandOf<"damage">,
): Verdict {
  if (missingTarget(table, targets)) return GONE;
  if (targets.length === 0) return impossible("noTarget", "D4");
  return allow((play) => {
    const name = { key: "heading.damage" };
    const types = given?.length ? given : PHYSICAL;
    play.openCard(null, name);
    play.flow.fired = [];
    const total = rollDamage(play, formulaOf(amount), types);
    queueLanding(
      play,
      targets.map((target) => ({ source: null, name, use: null, target, amount: total, types, direct, style })),
    );
  });
}
