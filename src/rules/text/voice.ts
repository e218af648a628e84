import { isKnownStatus } from "../model/conditions.ts";
import type { StandardAttack } from "../model/creatures.ts";
import type { AmountName } from "../model/formula.ts";
import type { Settings } from "../model/table.ts";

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
