/** The pieces that the grammar's patterns are made of. */
import { CONDITIONS, type Range, type TrackName, type Trait, TRAITS } from "../../rules/index.ts";
import { formulaIn, RANGE, rangeIn } from "../values.ts";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** The feature's owner, once `maskOwner` has been over the text. */
export const SELF = "§+";
export { RANGE };
export const DICE = "(?:\\d*d\\d+(?: ?[+-] ?\\d+)?|\\d+)";
export const AMOUNT = `(?:${DICE}|an?|${NUMBERS.join("|")})`;
export const COUNT = `(?:\\d\\d?|an?|${NUMBERS.join("|")})`;
export const TYPES = "(?:(?:physical|magic(?:al)?|phy|mag)(?:(?: and |/)(?:physical|magic(?:al)?|phy|mag))?)";
export const TRAIT = "(?:agility|strength|finesse|instinct|presence|knowledge)";
export const HP = "(?:HP|hit points?)";

export const TRACK = `(?:Stress|${HP}|Armor Slots?)`;
export const IT = `(?:${SELF}|they|it|she|he)`;
export const ITS = `(?:${SELF}'s?|their|its|her|his)`;
/** One word that may be a condition (two are joined by a no-break space), and a few that may be a creature's name. Patterns ignore capitals, so check those after. */
export const STATE = "[a-z\u00a0]{3,24}";
export const KIN = "[\\w§'-]+(?: [\\w§'-]+){0,3}?";

const NUMBERS_NAMED: [string, string][] = [
  ["twice the number of PCs", "2*@heroes"],
  ["the number of PCs(?: in the (?:scene|party))?", "@heroes"],
  [`(?:${ITS} current number of marked ${HP}|the number of ${HP} ${IT} (?:has|have) marked)`, "@wounds"],
  [`the (?:number|amount) of Stress ${IT} (?:has|have) marked`, "@stress"],
  [`the number of (?:[a-z]+ )?tokens on (?:this|${ITS}) stat block`, "@tokens"],
  [`(?:the number of )?${ITS} (?:unmarked|remaining(?: unmarked)?) ${HP}`, "@hpLeft"],
  [`(?:the number of )?${ITS} (?:unmarked|remaining(?: unmarked)?) Stress`, "@stressLeft"],
  [`(?:the number of )?${ITS} marked ${HP}`, "@wounds"],
  [`(?:the number of )?${ITS} marked Stress`, "@stress"],
  [`${ITS} tier`, "@tier"],
];
/** A number that the rules work out. Give `numberOf` its words with the owner masked. */
export const NUMBER = `(?:${NUMBERS_NAMED.map(([source]) => source).join("|")})`;
export const numberOf = (masked = ""): string =>
  NUMBERS_NAMED.find(([source]) => new RegExp(`^${source}$`, "i").test(masked))?.[1] ?? masked;

export type Groups = Partial<Record<string, string>>;

export function amountOf(word = ""): string {
  const lower = word.toLowerCase();
  if (/^(?:an?|once)$/.test(lower)) return "1";
  if (lower === "twice") return "2";
  if (lower === "thrice") return "3";
  // One that cannot be rolled is left as it is, and the vocabulary refuses it.
  return NUMBERS.includes(lower) ? String(NUMBERS.indexOf(lower) + 1) : (formulaIn(word) ?? word);
}

export const countOf = (word?: string): number => Number(amountOf(word));
export const rangeOf = (word = ""): Range | null => rangeIn(word) ?? null;

export const edgeOf = (word = ""): "advantage" | "disadvantage" => (/^dis/i.test(word) ? "disadvantage" : "advantage");

export const traitOf = (word = ""): Trait | undefined => TRAITS.find((trait) => trait === word.toLowerCase());
/** The traits in a list such as "Agility, Finesse or Strength". */
export const traitsIn = (words = ""): Trait[] => words.split(/\W+/).flatMap((word) => traitOf(word) ?? []);
export const trackOf = (word = ""): TrackName =>
  /stress/i.test(word) ? "stress" : /armor/i.test(word) ? "armor" : "hp";

/** Some writers give a capital to any word of the rules. */
const NOT_A_CONDITION =
  /^(?:(?:attack|damag|defeat|destroy|heal|kill|knock|mov|pull|push|spotlight|summon|target|teleport)ed|melee|close|far|the|that|these|those|each|every|all|any|both|other|their|affected|chosen|nearby)$/i;

/** The condition that a word names. Only its capital tells a condition of the feature's own from any other word. */
export function conditionIn(word = ""): string | null {
  const known = CONDITIONS.find((id) => id === word.toLowerCase());
  return known ?? (/^\p{Lu}\p{Ll}/u.test(word) && !NOT_A_CONDITION.test(word) ? word.replace("\u00a0", " ") : null);
}
