/** What makes a sentence a rule that holds always. */
import { heldWhile } from "../held.ts";
import { type EffectInput, leave, type Pieces, type Reading, rule, type Rule, settleColour } from "../reading.ts";
import { testsIn } from "../predicates/tests.ts";
import type { Groups } from "../words.ts";

export const sentence = (source: string, read: Rule["read"]) => rule(`${source}$`, read);
const lastTests = ({ targets }: Reading) => targets?.only ?? [];

const WHILE = "^(?:while|when|if) ";
/** Two creatures come before the comma, and either may be who the rest is about. */
const EITHER_MEANT = [
  // "If an ally is near, they gain …"
  `${WHILE}(?:an?|another|any) (?!target §)(?:[^,]+, (?:they|their)|[^,§]+, its?) `,
  // "While it holds a PC, they have disadvantage …"
  `${WHILE}[^,]*\\b(?:target|PC|creature)\\b[^,]*, (?:attacks against them|(?:they|their) .*\\b(?:disadvantage|Vulnerable|Restrained|can't|cannot|penalty|must)\\b)`,
  // "While its rider is awake, they have …"
  `${WHILE}(?:its|[^,]*(?:near its|ing an ally))\\b[^,]*, (?:they|their) `,
].map((source) => new RegExp(source, "i"));

/** `make` gives null if it is not sure. A "While …," before the rest narrows it. */
export function standing(
  source: string,
  make: (groups: Groups, pieces: Pieces, reading: Reading) => EffectInput[] | null,
): Rule {
  return sentence(
    `(?:additionally, )?(?:(?:while|when|if|as long as) (?<tests>[^,]+), )?(?:${source})`,
    (reading, groups, pieces) => {
      const { kind, trigger, ask, lost, cost, effects, targets } = reading;
      if (kind !== "passive" || trigger || ask || lost || targets || cost.stress + cost.fear > 0) return false;
      if (effects.length > 0 && !reading.standing) return false;
      if (EITHER_MEANT.some((words) => words.test(reading.masked))) return false;
      const [made, tests] = [make(groups, pieces, reading), pieces.tests ? testsIn(pieces.tests) : []];
      if (!made || !tests) return false;
      // "While holding a torch, PCs …" is no state of the owner's.
      if (
        reading.targets &&
        tests.some(({ kind }) => kind === "story") &&
        !/^(?:§|the (?!target|PC)|there )/i.test(pieces.tests?.masked ?? "")
      )
        return false;
      reading.standing = true;
      settleColour(reading);
      // An aura's tests are of its giver, and a lasting effect's own would be asked of whoever receives it.
      const given = reading.targets;
      if (given) reading.targets = Object.assign({}, given, { only: [...tests, ...lastTests(reading)] });
      reading.effects.push(...heldWhile(made, given ? [] : tests));
      if (groups.also) leave(reading, `… ${groups.also}.`);
    },
  );
}
