/** Clauses that leave someone a choice: "must mark a Stress or lose a Hope", "clear a HP or a Stress". */
import { typesIn } from "../values.ts";
import { clause, COMPELLED, SUBJECT, subjectOf } from "./clause.ts";
import { add, type EffectInput, lastOf, type Reading, type Rule } from "./reading.ts";
import { AMOUNT, amountOf, DICE, TRACK, trackOf, TYPES } from "./words.ts";

const THING = `(?:${AMOUNT} (?:${TRACK}|Hope)|(?:half|${DICE}(?: direct)?(?: ${TYPES})?) damage)`;
const VERB = "(?:marks?|los(?:e|es)|spends?|clears?|takes?)";
const OPTION = new RegExp(`^(?:(?<verb>${VERB}) )?(?<amount>half|${AMOUNT}) (?<what>.+)$`, "i");

function optionOf(reading: Reading, verb: string, amount: string, what: string): EffectInput | null {
  if (/^take/i.test(verb) !== /damage$/i.test(what) || /^(?:los|spend)/i.test(verb) !== /^hope$/i.test(what))
    return null;
  if (/^(?:los|spend)/i.test(verb)) return { kind: "lose", pool: "hope", amount: amountOf(amount) };
  if (!/^take/i.test(verb))
    return { kind: /^mark/i.test(verb) ? "mark" : "clear", track: trackOf(what), amount: amountOf(amount) };
  if (!/half/i.test(amount))
    return { kind: "damage", amount: amountOf(amount), types: typesIn(what), direct: /direct/i.test(what) };
  const whole = lastOf(reading, "damage");
  return whole && reading.gate === "avoided" ? { ...whole, only: [], half: true } : null;
}

export const CHOICES: Rule[] = [
  clause(
    `${COMPELLED}${SUBJECT}(?:choose to )?(?:either )?(?<options>${VERB} ${THING} or (?:${VERB} )?${THING})`,
    (reading, groups) => {
      let last = "";
      const effects = (groups.options ?? "").split(" or ").flatMap((words) => {
        const { verb = last, amount = "", what = "" } = OPTION.exec(words)?.groups ?? {};
        last = verb;
        return optionOf(reading, verb, amount, what) ?? [];
      });
      const to = subjectOf(reading, groups);
      // What the GM marks or spends is a price, and not an effect.
      const fits = to === "targets" || effects.every(({ kind }) => kind === "clear");
      return to !== null && fits && effects.length === 2 && add(reading, { kind: "choose", to, effects });
    },
  ),
];
