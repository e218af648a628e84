import {
  CONDITIONS,
  DAMAGE_TYPES,
  type Effect,
  effectFrom,
  type EffectInput,
  formulaProblem,
  TRAITS,
} from "../../../rules/index.ts";

/** The dice, conditions and other plain effects that some words name. It does not judge when or to whom they apply. */

const AMOUNT = String.raw`(\d*d\d+(?: ?[+-] ?\d+)?|\d+|an?)`;
const amountOf = (words = ""): string => (/^an?$/i.test(words) ? "1" : words.replaceAll(" ", "").replace(/^d/i, "1d"));
const pattern = (source: string): RegExp => new RegExp(source, "gi");

const NOT_A_CONDITION = /^(?:PCs?|Minions?|Melee|Close|Far|Very|Major|Minor|Severe|Tier)$/;

/** In order: words that one has taken are not offered to the next. */
const FINDERS: [RegExp, (match: RegExpMatchArray) => EffectInput | null][] = [
  [
    pattern(String.raw`\b${AMOUNT} ((?:(?:direct|physical|magic(?:al)?|and|or) ){0,4})damage\b`),
    ([, amount = "", kind = ""]) =>
      /\d/.test(amount)
        ? {
            kind: "damage",
            amount: amountOf(amount),
            types: DAMAGE_TYPES.filter((type) => kind.toLowerCase().includes(type)),
            direct: /direct/i.test(kind),
          }
        : null,
  ],
  [
    pattern(String.raw`\b(mark|clear)(?:s|ing)? ${AMOUNT} (?:additional )?(Stress|HP|Hit Point|Armor)`),
    ([, verb = "", amount, track = ""]) => ({
      kind: /^m/i.test(verb) ? "mark" : "clear",
      amount: amountOf(amount),
      track: /^s/i.test(track) ? "stress" : /^a/i.test(track) ? "armor" : "hp",
    }),
  ],
  [pattern(String.raw`\blos(?:es?|ing) ${AMOUNT} Hope`), ([, amount]) => ({ kind: "lose", amount: amountOf(amount) })],
  [
    pattern(String.raw`\bgains? ${AMOUNT} Fear`),
    ([, amount]) => ({ kind: "gain", to: "self", amount: amountOf(amount) }),
  ],
  [
    pattern(String.raw`\b(${TRAITS.join("|")})(?: or (${TRAITS.join("|")}))? Reaction Roll(?: \(([1-9]\d?)\))?`),
    ([, first, second, difficulty]) => {
      const [trait, or] = [first, second].map((word) => TRAITS.find((each) => each === word?.toLowerCase()));
      return { kind: "reactionRoll", trait, or, difficulty: difficulty ? Number(difficulty) : null };
    },
  ],
  [
    pattern(String.raw`\b(\d*d\d+(?: ?[+-] ?\d+)?)`),
    ([, dice]) => ({ kind: "roll", to: "self", amount: amountOf(dice) }),
  ],
  [
    pattern(String.raw`\b(?:Restrain(?:s|ing)?|${CONDITIONS.join("|")})\b`),
    ([word]) => ({ kind: "condition", name: /^restrain/i.test(word) ? "restrained" : word.toLowerCase() }),
  ],
  [
    /\b(?:is|are|be|becomes?|becoming|them) (?:temporarily )?(\p{Lu}\p{Ll}{2,20})\b/gu,
    ([, name = ""]) => (NOT_A_CONDITION.test(name) ? null : { kind: "condition", name }),
  ],
];

/** More than this would bury the card. */
const MOST = 8;

export function effectsNamedIn(text: string): Effect[] {
  const found: { at: number; effect: Effect }[] = [];
  let rest = text;
  for (const [finder, make] of FINDERS) {
    for (const match of rest.matchAll(finder)) {
      const given = make(match);
      if (!given || ("amount" in given && formulaProblem(String(given.amount)))) continue;
      found.push({ at: match.index, effect: effectFrom(given) });
      rest = rest.slice(0, match.index) + " ".repeat(match[0].length) + rest.slice(match.index + match[0].length);
    }
  }
  const inOrder = found.toSorted((a, b) => a.at - b.at).map(({ effect }) => [JSON.stringify(effect), effect] as const);
  return [...new Map(inOrder).values()].slice(0, MOST);
}
