import { clamp, sumOf } from "./lists.ts";
import { TRAITS } from "./words.ts";

/** Amounts: a sum of dice, whole numbers, X and named numbers, such as `2d6+1`, `1d4+X`, `2+@tier` or `@tokens d6`. */

export const FORMULA_LIMITS = { length: 60, dice: 100, sides: 100, flat: 9999 } as const;

/**
 * `tokens` are those on the ability's counter. `damage` is what was just dealt, by the ability or by its trigger, and `half` is half of that.
 * `stamina` and `momentum` are what the user has left once it is paid for, and `wounds` is the HP that they have marked.
 * `stress` is the Stress that they have marked, `heroes` how many are in play, and `rolled` the last `roll` effect's result.
 * `hpLeft` and `stressLeft` are their unmarked slots. Outside damage, `reached` is how many targets the effect is for.
 * `paid` is how many times the last further cost was paid, and `marked` the HP that it marks from the damage that it answers.
 * `dealt` is the HP that the effect's targets marked from its own last damage.
 * `experience` is the bonus of their best one.
 * In damage, `major` and `severe` are the target's thresholds. `all` is more than any track or pool holds.
 */
export const AMOUNT_NAMES = [
  "level",
  "tier",
  "tokens",
  "damage",
  "half",
  "stamina",
  "momentum",
  "wounds",
  "stress",
  "hpLeft",
  "stressLeft",
  "experience",
  "reached",
  "heroes",
  "rolled",
  "paid",
  "marked",
  "dealt",
  "major",
  "severe",
  "all",
  ...TRAITS,
] as const;
export type AmountName = (typeof AMOUNT_NAMES)[number];
export type NamedNumbers = (name: AmountName) => number;

/** An amount with its names worked out, and its dice still to roll. */
export interface Formula {
  /** A negative count subtracts. */
  readonly dice: readonly { readonly count: number; readonly sides: number }[];
  readonly flat: number;
}

/** One part of an amount as written: `times` the named number, in dice of `sides` or else flat. */
export interface Addend {
  times: number;
  name: AmountName | null;
  sides: number | null;
}

export type FormulaProblem = "unreadable" | "tooManyDice" | "badSides" | "tooLarge";

export interface Thrown {
  sides: number;
  faces: number[];
}

/** `against` marks a die whose high faces are bad for whoever acts. Only previews tell the two apart. */
export type Roller = (sides: number, against?: boolean) => number;

const ADDEND = new RegExp(
  `^(?:(?:(?<each>\\d+)\\*)?@(?<name>${AMOUNT_NAMES.join("|").toLowerCase()})|(?<count>\\d+))?(?:d(?<sides>\\d+))?$`,
);

function parse(text: string, x: readonly Addend[]): Addend[] | null {
  if (/\d\s+\d/.test(text)) return null;
  const compact = text.replace(/\s/g, "").replaceAll("−", "-").replaceAll("×", "*").toLowerCase();
  if (!/^[+-]?[^+-]+(?:[+-][^+-]+)*$/.test(compact)) return null;
  const addends: Addend[] = [];
  for (const [, minus, part = ""] of compact.matchAll(/(-?)([^+-]+)/g)) {
    const sign = minus ? -1 : 1;
    const groups = ADDEND.exec(part)?.groups;
    if (part === "x") addends.push(...x.map((addend) => ({ ...addend, times: sign * addend.times })));
    else if (!groups) return null;
    else
      addends.push({
        times: sign * Number(groups.each ?? groups.count ?? 1),
        name: AMOUNT_NAMES.find((name) => name.toLowerCase() === groups.name) ?? null,
        sides: groups.sides === undefined ? null : Number(groups.sides),
      });
  }
  return addends;
}

function limitPassed(addends: readonly Addend[]): FormulaProblem | null {
  const dice = addends.filter(({ sides }) => sides !== null);
  if (dice.some(({ sides }) => (sides ?? 0) < 2 || (sides ?? 0) > FORMULA_LIMITS.sides)) return "badSides";
  if (sumOf(dice.map(({ times }) => Math.abs(times))) > FORMULA_LIMITS.dice) return "tooManyDice";
  const flat = sumOf(addends.map(({ times, sides }) => (sides === null ? times : 0)));
  return Math.abs(flat) > FORMULA_LIMITS.flat ? "tooLarge" : null;
}

export function formulaProblem(text: string): FormulaProblem | null {
  const addends = text.length > FORMULA_LIMITS.length ? null : parse(text, []);
  return addends ? limitPassed(addends) : "unreadable";
}

const MOST_PARSED = 2000;
const parsed = new Map<string, readonly Addend[]>();

/** Stored amounts were checked when they were saved, so one that cannot be read counts as 0. */
export function addendsOf(text: string, x = "0"): readonly Addend[] {
  const key = x === "0" ? text : `${text}|${x}`;
  let addends = parsed.get(key);
  if (!addends) {
    const read = parse(text, x === "0" ? [] : addendsOf(x));
    addends = read && !limitPassed(read) ? read : [];
    if (parsed.size >= MOST_PARSED) parsed.clear();
    parsed.set(key, addends);
  }
  return addends;
}

/** Without `numbers`, each name counts as 0. For a creature's own, use `formulaFor`. */
export function formulaOf(text: string, x = "0", numbers: NamedNumbers = () => 0): Formula {
  const dice: { count: number; sides: number }[] = [];
  let flat = 0;
  for (const { times, name, sides } of addendsOf(text, x)) {
    const value = name ? numbers(name) : 1;
    if (sides === null) flat += times * value;
    else if (value > 0) dice.push({ count: clamp(times * value, -FORMULA_LIMITS.dice, FORMULA_LIMITS.dice), sides });
  }
  return { dice, flat };
}

export function formulaText({ dice, flat }: Formula): string {
  let text = "";
  for (const { count, sides } of dice) text += `${text && count >= 0 ? "+" : ""}${count}d${sides}`;
  return flat !== 0 || !text ? `${text}${text && flat >= 0 ? "+" : ""}${flat}` : text;
}

/** The amount with X written out, and with each name that `known` has a number for. Other names stay. */
export function writtenOut(text: string, x: string, known: (name: AmountName) => number | null = () => null): string {
  const named = addendsOf(text, x).map(({ times, name, sides }) => {
    if (!name || known(name) !== null) return "";
    return `${times < 0 ? "-" : "+"}${Math.abs(times)}*@${name}${sides === null ? "" : `d${sides}`}`;
  });
  return formulaText(formulaOf(text, x, (name) => known(name) ?? 0)) + named.join("");
}

export const formulaSum = (formulas: readonly Formula[]): Formula => ({
  dice: formulas.flatMap(({ dice }) => dice),
  flat: sumOf(formulas.map(({ flat }) => flat)),
});

export const formulaTimes = ({ dice, flat }: Formula, times: number): Formula => ({
  dice: dice.map(({ count, sides }) => ({ count: count * times, sides })),
  flat: flat * times,
});

export const averageOf = ({ dice, flat }: Formula): number =>
  dice.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, flat);

export const leastOf = ({ dice, flat }: Formula): number =>
  dice.reduce((sum, { count, sides }) => sum + (count < 0 ? count * sides : count), flat);

export const mostOf = ({ dice, flat }: Formula): number =>
  dice.reduce((sum, { count, sides }) => sum + (count < 0 ? count : count * sides), flat);

/** What a natural 20 adds (D1). */
export const diceMaximumOf = ({ dice }: Formula): number =>
  dice.reduce((sum, { count, sides }) => sum + Math.max(0, count) * sides, 0);

export function rollFormula(formula: Formula, roll: Roller): { total: number; dice: Thrown[] } {
  let total = formula.flat;
  const dice = formula.dice.map(({ count, sides }) => {
    const faces = Array.from({ length: Math.abs(count) }, () => roll(sides, count < 0));
    total += Math.sign(count) * sumOf(faces);
    return { sides, faces };
  });
  return { total, dice };
}

/** A number that must hold still cannot be rolled, so dice in it count as their average. */
export const steadyValueOf = (formula: Formula): number => Math.round(averageOf(formula));
