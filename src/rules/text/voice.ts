import { isKnownStatus } from "../model/conditions.ts";
import type { StandardAttack } from "../model/creatures.ts";
import { type Addend, addendsOf, type AmountName, formulaOf, formulaText, writtenOut } from "../model/formula.ts";
import type { Settings } from "../model/table.ts";
import { TRAITS } from "../model/words.ts";

/** `key` is under `WEDGELIGHT.`. */
export type Translate = (key: string, words?: Record<string, string | number>) => string;

export interface Voice {
  translate: Translate;
  /** A hero is "you". An adversary or an environment is "it". */
  holder: "hero" | "foe";
  /** The holder's standard attack, so that its numbers can be written out. */
  attack?: StandardAttack | null;
  /** Numbers of the holder's that are written out, so that "(2 + tier)" reads "3". */
  known?: Partial<Record<AmountName, number>>;
  /** G3, X4. Without them the text is that of a new world. */
  settings?: Pick<Settings, "currency" | "interruptMomentum">;
}

export const say = (voice: Voice, key: string, words?: Record<string, string | number>): string =>
  voice.translate(`text.${key}`, words);

export const word = (voice: Voice, group: string, id: string): string => voice.translate(`word.${group}.${id}.name`);

/** T6: a feature's own condition is told as it was written. */
export const conditionText = (voice: Voice, name: string): string =>
  isKnownStatus(name) ? word(voice, "condition", name) : name;

function namedText(voice: Voice, { times, sides }: Addend, name: AmountName): string {
  const isTrait = TRAITS.some((trait) => trait === name);
  const trait = isTrait ? word(voice, "trait", name) : "";
  const key = `amount.${isTrait ? "trait" : name}`;
  const count = Math.abs(times);
  if (sides !== null)
    return say(voice, "amount.dicePer", { dice: `${count}d${sides}`, unit: say(voice, `${key}.unit`, { trait }) });
  const number = say(voice, `${key}.name`, { trait });
  return count === 1 ? number : `${count} × ${number}`;
}

/** "2d6+1" or, with a named number in it, "(2 + tier)". */
export function amountText(voice: Voice, formula: string, x = "0"): string {
  if (formula === "@all") return say(voice, "all");
  const { known } = voice;
  const amount = known ? writtenOut(formula, x, (name) => known[name] ?? null) : formula;
  const plain = formulaText(formulaOf(amount, x)).replaceAll("-", "−");
  const named = addendsOf(amount, x).map((addend) =>
    addend.name ? ` ${addend.times < 0 ? "−" : "+"} ${namedText(voice, addend, addend.name)}` : "",
  );
  if (!named.some(Boolean)) return plain;
  return `(${plain === "0" ? named.join("").replace(/^ \+ |^ /, "") : plain + named.join("")})`;
}

export const signedText = (amount: string): string => (amount.startsWith("−") ? amount : `+${amount}`);

/** "1 space", "1d4 spaces". */
export const counted = (voice: Voice, unit: string, amount: string | number, words = {}): string =>
  say(voice, `unit.${unit}.${String(amount) === "1" ? "one" : "other"}`, { amount, ...words });

/** "twice", "3 times". */
export const oftenText = (voice: Voice, amount: string | number): string =>
  String(amount) === "2" ? say(voice, "twice") : counted(voice, "time", amount);

/** "a, b and c". */
export function listed(voice: Voice, parts: string[], joint: "and" | "or" | "clauses" = "and"): string {
  const last = parts.at(-1) ?? "";
  if (parts.length < 2) return last;
  return say(voice, `list.${joint}`, { first: parts.slice(0, -1).join(say(voice, "list.comma")), last });
}

export const sentence = (voice: Voice, text: string): string =>
  say(voice, "sentence", { text: text.charAt(0).toUpperCase() + text.slice(1) });

/** G3: a currency that is switched off is paid in the other. */
export function currencyOf({ settings }: Voice, asked: "fear" | "tension"): "fear" | "tension" {
  return !settings || settings.currency === "both" ? asked : settings.currency;
}
