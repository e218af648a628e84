/** Clauses that bring creatures in, or put them in the owner's place. */
import { singular } from "../nouns.ts";
import { clause, END, OWNER, ownerActs } from "./clause.ts";
import { add, amendAll, lastOf, leave, type Reading, rule, type Rule } from "./reading.ts";
import { AMOUNT, amountOf, type Groups, HP, KIN, NUMBER, numberOf, RANGE, rangeOf, SELF } from "./words.ts";

const NAME = "[\\w§'-]+(?: [\\w§'-]+){0,4}?";
const SPOTLIT = "(?:(?:is|are) immediately spotlighted|immediately takes? the spotlight)";
const ARRIVAL =
  `(?:at|within) (?<range>${RANGE}) range(?: of (?:${SELF}|(?<hero>a (?:chosen )?PC)))?(?<spotlit>,? and ${SPOTLIT})?` +
  "(?:,? to (?:enforce|reinforce|defend|protect|confront) [\\w§' ]{1,40})?";
const SOME = `(?:a number of (?<several>${NAME}) equal to (?<number>${NUMBER})|(?<amount>${AMOUNT}) (?<name>${NAME}))`;
/** The GM moves them if they arrive near something else than their summoner or a hero. */
const SUMMONED = `${SOME}(?!.* or )(?:(?:,? (?:who|which|that))?(?: appears?)? ${ARRIVAL}(?<elsewhere> of [^,]*$)?| appears?(?: to confront [\\w ]{1,50})?| drawn (?:to|by) [a-z ]{1,60}$)?${END}`;

const isName = (name: string): boolean =>
  /^(?:\p{Lu}\S*(?: |$)(?:of |the )*)+$/u.test(name) && !/\bTier\b|^Minions?$/.test(name);

/** Says where those summoned so far arrive, and whether they act at once. */
function arrive(reading: Reading, { range, hero, spotlit }: Groups): boolean {
  if (hero && reading.targets && reading.effects.some(({ kind }) => kind !== "summon" && kind !== "countdown"))
    return false;
  if (hero) reading.targets ??= { range: "veryFar" };
  return amendAll(reading, "summon", (summon) =>
    summon.range ? null : { range: rangeOf(range) ?? "close", where: hero ? "target" : "user", spotlight: !!spotlit },
  );
}

function summon(reading: Reading, groups: Groups): boolean {
  const { several, name = several ?? "", number, range, elsewhere } = groups;
  if (!isName(name)) return false;
  const amount = number ? numberOf(number) : amountOf(groups.amount);
  add(reading, { kind: "summon", name: amount === "1" ? name : singular(name), amount });
  if (elsewhere) leave(reading, `… ${range} range${elsewhere}.`);
  return !range || arrive(reading, groups);
}

const isSummoning = (reading: Reading): boolean => reading.effects.at(-1)?.kind === "summon";
const THEM = `(?:them|it|her|him|${SELF})`;

export const SUMMONS: Rule[] = [
  rule(
    // What is raised or conjured can be a shield or a wall, unless it is several or "appears".
    `${OWNER}(?:summons? (?:(?=the [^,]+, which appears)the(?= ))?|(?:call|raise|grow|conjure)s? (?!an? (?!.* appears)))${SUMMONED}`,
    (reading, groups) => ownerActs(reading, groups) && summon(reading, groups),
  ),
  rule(`(?=[^.]{0,150} appears?\\b)${SUMMONED}`, (reading, groups) => !reading.targets && summon(reading, groups)),
  rule(SUMMONED, (reading, groups) => isSummoning(reading) && summon(reading, groups)),
  rule(`(?:they|it|the (?:adversary|(?<name>${KIN}))) appears? ${ARRIVAL}$`, (reading, groups) => {
    const summoned = lastOf(reading, "summon")?.name ?? "";
    return isSummoning(reading) && summoned.includes(singular(groups.name ?? "")) && arrive(reading, groups);
  }),
  clause(
    `${OWNER}(?:replace ${THEM} with|split(?:s| ${THEM}) into|transform(?:s| ${THEM}) into) (?:the|(?<amount>${AMOUNT})) (?<name>${NAME})(?: \\(with no marked ${HP} or Stress\\))?`,
    (reading, groups) => {
      const { name = "", amount: written = "1" } = groups;
      if (!isName(name) || reading.targets || reading.they === "targets" || !ownerActs(reading, groups)) return false;
      const amount = amountOf(written);
      add(reading, { kind: "summon", name: amount === "1" ? name : singular(name), amount, where: "instead" });
    },
  ),
  clause("immediately spotlight (?:it|them|both of them|all of them)", (reading) => {
    return isSummoning(reading) && amendAll(reading, "summon", () => ({ spotlight: true }));
  }),
];
