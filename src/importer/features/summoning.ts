/** Clauses that bring creatures in, or put them in the owner's place. */
import { singular } from "../nouns.ts";
import { clause, END, OWNER, ownerActs } from "./clause.ts";
import { add, amendAll, lastOf, leave, type Reading, rule, type Rule } from "./reading.ts";
import { aimAgain } from "./targets.ts";
import { namesThing, speaksOfCreatures } from "./things.ts";
import { AMOUNT, amountOf, type Groups, HP, KIN, NUMBER, numberOf, RANGE, rangeOf, SELF } from "./words.ts";

const NAME = "[\\w§'-]+(?: [\\w§'-]+){0,4}?";
const SPOTLIT = "(?:(?:is|are) immediately spotlighted|(?:immediately )?(?:takes?|gains?) the spotlight)";
const ACTS_AT_ONCE = new RegExp(SPOTLIT);
const ARRIVAL =
  `(?:at|in|(?:anywhere )?within) (?<range>${RANGE}) range(?: of (?:${SELF}|(?<hero>a (?:chosen )?PC(?: of your choice)?|one or more PCs|the (?:party|PCs))|(?<cause>(?:the|that) (?:PC|attacker)|them)))?(?<spotlit>,? (?:and|which|who|that) ${SPOTLIT})?` +
  "(?:,? to (?:enforce|reinforce|defend|protect|confront|aid|assist) [\\w§' ]{1,40}| as reinforcements|, drawn (?:to|by) [a-z ]{1,50}$)?";
const SOME = `(?:a number of (?<several>${NAME}) equal to (?<number>${NUMBER})|(?<amount>${AMOUNT}) (?<name>${NAME}))`;
/** The GM moves them if they arrive near something else than their summoner or a hero. */
const SUMMONED = `${SOME}(?!.* or )(?:(?:,? (?:who|which|that))?(?: (?:appear|arrive|enter)s?)? ${ARRIVAL}(?<elsewhere> of [^,]*$)?| (?:who|which|that) (?<acts>${SPOTLIT})| appears?(?: to confront [\\w ]{1,50})?| drawn (?:to|by) [a-z ]{1,60}$)?${END}`;

const isName = (name: string): boolean =>
  /^(?:\p{Lu}\S*(?: |$)(?:of |the )*)+$/u.test(name) && !/\bTier\b|^Minions?$/.test(name) && !namesThing(name);

/** Says where those summoned so far arrive, and whether they act at once. */
function arrive(reading: Reading, { range, hero: anyone, cause, spotlit }: Groups): boolean {
  if (cause && (!reading.trigger || (reading.targets && reading.targets.who !== "cause"))) return false;
  if (cause && !aimAgain(reading, cause)) return false;
  const hero = anyone ?? cause;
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
  add(reading, { kind: "summon", name: amount === "1" ? name : singular(name), amount, spotlight: !!groups.acts });
  if (elsewhere) leave(reading, `… ${range} range${elsewhere}.`);
  return !range || arrive(reading, groups);
}

const isSummoning = (reading: Reading): boolean => reading.effects.at(-1)?.kind === "summon";

/** With no name, all who were summoned act at once. */
function spotlightSummoned(reading: Reading, { name = "" }: Groups): boolean {
  const isMeant = (summoned = "") => summoned.includes(singular(name));
  return (
    isSummoning(reading) && amendAll(reading, "summon", (each) => (isMeant(each.name) ? { spotlight: true } : null))
  );
}

/** "One of them takes the spotlight" is two summons, of which the first is of one. */
function spotlightOne(reading: Reading, { name = "", other = name }: Groups): boolean {
  const [only, ...more] = reading.effects.filter((effect) => effect.kind === "summon");
  const [, dice = "", flat = "0"] = /^(\d+d\d+|@heroes)?\+?(\d+)?$/.exec(String(only?.amount)) ?? [];
  const isMeant = only?.name?.includes(singular(other)) && only.where !== "instead";
  if (!only || !isMeant || !isSummoning(reading) || more.length > 0 || (!dice && Number(flat) < 2)) return false;
  const less = Number(flat) - 1;
  const amount = dice ? `${dice}${less > 0 ? "+" : ""}${less || ""}` : String(less);
  reading.effects.splice(-1, 1, { ...only, amount: "1", spotlight: true }, { ...only, amount });
  return true;
}

const ONE = `one(?: of (?:them|which|whom|th(?:e|ese) adversaries|the (?<name>${NAME}))| (?!of )(?<other>${NAME}))??`;
const THEM = `(?:them|it|her|him|${SELF})`;

export const SUMMONS: Rule[] = [
  rule(
    // What is raised or conjured can be a shield or a wall, unless it is several, "appears" or acts.
    `${OWNER}(?:summons? (?:(?=the [^,]+, which appears)the(?= ))?|(?:call|raise|grow|conjure)s?(?: forth| in| up)? (?!an? (?!.* appears))|(?<makes>(?:call|raise|conjure|create|spawn|animate)s? ))${SUMMONED}`,
    (reading, groups) =>
      (!groups.makes || ACTS_AT_ONCE.test(reading.masked)) && ownerActs(reading, groups) && summon(reading, groups),
  ),
  rule(
    `(?=[^.]{0,150} (?:appear|arrive)s?\\b)${SUMMONED}`,
    (reading, groups) =>
      !reading.targets &&
      (speaksOfCreatures(reading.masked) || !/^(?:an?|one)$/i.test(groups.amount ?? "")) &&
      summon(reading, groups),
  ),
  rule(SUMMONED, (reading, groups) => isSummoning(reading) && summon(reading, groups)),
  rule(
    `(?:they|these(?: adversaries)?|it|the (?:adversary|(?<name>${KIN}))) appears? ${ARRIVAL}$`,
    (reading, groups) => {
      const summoned = lastOf(reading, "summon")?.name ?? "";
      return isSummoning(reading) && summoned.includes(singular(groups.name ?? "")) && arrive(reading, groups);
    },
  ),
  clause(
    `${OWNER}(?:replace ${THEM} with|(?:split|transform)(?:s| ${THEM}|(?<=they \\w+)) into) (?:the|(?<amount>${AMOUNT})) (?<name>${NAME})(?: \\(with no marked ${HP} or Stress\\))?`,
    (reading, groups) => {
      const { name = "", amount: written = "1" } = groups;
      if (!isName(name) || reading.targets || reading.they === "targets" || !ownerActs(reading, groups)) return false;
      const amount = amountOf(written);
      add(reading, { kind: "summon", name: amount === "1" ? name : singular(name), amount, where: "instead" });
    },
  ),
  rule(`${ONE} ${SPOTLIT}$`, spotlightOne),
  rule(`(?:immediately )?spotlight ${ONE}$`, spotlightOne),
  rule(`(?:they|it|(?:the|these|those) (?<name>${NAME})) ${SPOTLIT}$`, spotlightSummoned),
  clause(`(?:immediately )?spotlight (?:it|them|both of them|all of them|the (?<name>${NAME}))`, spotlightSummoned),
];
