import { dequal } from "dequal";
import type { Term } from "../model/damage.ts";
import type { Blow, Landing } from "../model/flow.ts";
import { type Formula, formulaOf, rollFormula, type Thrown } from "../model/formula.ts";
import type { DamageType } from "../model/words.ts";
import { type Defence, defencesOf, defenceTerms } from "../queries/defences.ts";
import { who } from "../queries/labels.ts";
import { creatureOf, fighterOf } from "../queries/lookup.ts";
import { termsText, totalOf } from "../queries/terms.ts";
import type { Play } from "./play.ts";
import { rollAmount } from "./uses.ts";

export function queueLanding(
  play: Play,
  blows: Blow[],
  given: Partial<Pick<Landing, "standard" | "joins" | "joined" | "endsAttack">> = {},
): void {
  const plain = { next: "beforeDamage", standard: false, joins: false, endsAttack: false } as const;
  play.queue({ step: "land", id: play.chance.id(), card: play.card, blows, ...plain, ...given });
}

/** Rolls each term once, however many targets it is for (D4), and keeps the dice for the card. */
export function termRoller(
  play: Play,
  rolled: Record<string, number> = {},
): {
  dice: Thrown[];
  valuesFor(terms: readonly Term[]): (formula: Formula, term: Term) => number;
} {
  const dice: Thrown[] = [];
  const valuesFor = (terms: readonly Term[]) => (formula: Formula, term: Term) => {
    if (formula.dice.length === 0) return formula.flat;
    // Targets whose amounts differ only by a number share the dice.
    const twins = terms.filter((each) => dequal([each.name, formulaOf(each.amount).dice], [term.name, formula.dice]));
    const key = JSON.stringify([term.name, formula.dice, twins.indexOf(term)]);
    if (rolled[key] === undefined) {
      const result = rollFormula(formula, play.roll);
      dice.push(...result.dice);
      rolled[key] = result.total - formula.flat;
    }
    return rolled[key] + formula.flat;
  };
  return { dice, valuesFor };
}

/** Rolls damage for each list of terms, and tells of the first. Dice in `thrown` stand, and the others are added to it. */
export function rollDamage(
  play: Play,
  sums: Term[][],
  types: DamageType[],
  thrown?: Record<string, number>,
): Pick<Blow, "amount" | "terms" | "baseRolled">[] {
  const { dice, valuesFor } = termRoller(play, thrown);
  const results = sums.map((terms) => {
    const valueOf = valuesFor(terms);
    const amount = totalOf(terms, valueOf);
    const kept = terms.map((term): Term => {
      const formula = formulaOf(term.amount);
      return formula.dice.length > 0 ? { ...term, rolled: valueOf(formula, term) } : term;
    });
    const baseRolled = kept[0]?.rolled;
    return { amount, terms: [...terms.slice(0, 1), ...kept.slice(1)], ...(baseRolled !== undefined && { baseRolled }) };
  });
  const [terms = []] = sums;
  play.tell({ type: "damageRoll", dice, formula: termsText(terms), terms, total: results[0]?.amount ?? 0, types });
  return results;
}

/** The blow after these further terms, whose dice are rolled now. */
export function withTerms(play: Play, blow: Blow, terms: Term[]): Blow {
  if (terms.length === 0) return blow;
  const amount = totalOf(terms, (formula, { name }) => rollAmount(play, formula, name), blow.amount);
  return { ...blow, amount, terms: [...blow.terms, ...terms] };
}

/** The blow after these defences (D2). */
export function softened(play: Play, blow: Blow, defences: Defence[]): Blow {
  const after = withTerms(play, blow, defenceTerms(defences, blow.types));
  const target = fighterOf(play.table, blow.target);
  if (target && after.amount < blow.amount)
    play.note("softened", { who: who(target), from: blow.amount, to: after.amount });
  return after;
}

/** The blow after its target's standing defences. */
export function defend(play: Play, blow: Blow): Blow {
  const { table } = play;
  const target = fighterOf(table, blow.target);
  return target
    ? softened(play, blow, defencesOf(target, { table, other: creatureOf(table, blow.source), style: blow.style }))
    : blow;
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
