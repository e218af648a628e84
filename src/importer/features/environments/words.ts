/** The pieces that an environment's patterns are made of. */
import { type Outcome, OUTCOMES, type Trait } from "../../../rules/index.ts";
import { type Reading, rule, type Rule, type TargetsInput } from "../reading.ts";
import { TRAIT, traitOf } from "../words.ts";

export const sentence = (source: string, read: Rule["read"]): Rule => rule(`${source}$`, read);

export const ONE_PC = "(?:(?:an?|any|one) (?:PC|character|player)|one of the PCs)";
export const PARTY =
  "(?:(?:the |all (?:the )?)?(?:PCs|characters|players)|the (?:party|group)|(?:each|every) PC|everyone|all party members)";
export const THAT_PC = "(?:they|(?:the|that) (?:PC|target|character))";
export const TRAITS = `${TRAIT}(?:(?:,? (?:or|and)|,) ${TRAIT})*`;
/** Time that passes only in the story. */
export const SPAN = "(?:hour|day|night|morning|week)";
export const EDGE = "(?<edge>(?:dis)?advantage)";

export const ONE: TargetsInput = { who: "enemies", count: 1, range: "veryFar" };
export const SOME: TargetsInput = { who: "enemies", count: 99, range: "veryFar" };
export const ALL: TargetsInput = { who: "enemies", pick: "all", range: "veryFar" };

export const isParty = (words = ""): boolean => new RegExp(`^${PARTY}$`, "i").test(words);
export const traitsIn = (words = ""): Trait[] => words.split(/\W+/).flatMap((word) => traitOf(word) ?? []);
export const edgeIn = (word = "") => (/^dis/i.test(word) ? ("disadvantage" as const) : ("advantage" as const));

/** The outcomes that words such as "fails with Fear" or "any success" take in. A Critical is a success with Hope. */
export function outcomesIn(words: string): Outcome[] {
  if (/\bcrit/i.test(words)) return ["critical"];
  const has = (pattern: RegExp): boolean => pattern.test(words);
  const [succeeds, fails, hope, fear] = [has(/succe/i), has(/fail/i), has(/hope/i), has(/fear/i)];
  return OUTCOMES.filter((outcome) => {
    const [isFailure, isFear] = [outcome.startsWith("failure"), outcome.endsWith("Fear")];
    return (succeeds === fails || fails === isFailure) && (hope === fear || fear === isFear);
  });
}

/** Nothing has been read yet but description and a price. */
export const isBlank = ({ effects, trigger, standing }: Reading): boolean =>
  effects.length === 0 && !trigger && !standing;

/** Has a passive or a reaction wait for this in the story (V6). An action is used when the GM likes in any case. */
export function cue(reading: Reading, words = ""): void {
  if (reading.kind !== "action" && !reading.trigger) reading.trigger = { kind: "cue", text: shortened(words) };
}

const LONGEST = 200;
export const shortened = (words: string): string =>
  words.length > LONGEST ? `${words.slice(0, LONGEST - 1)}…` : words;
