/** Clauses about tokens that have a name, on the owner or on its targets. */
import { clause, COMPELLED, OWNER, ownerActs, SUBJECT, subjectOf } from "../clause.ts";
import { granted } from "../held.ts";
import { add, lastOf, type Reading, rule, type Rule } from "../reading.ts";
import { aim, WHOM } from "../targeting/targets.ts";
import {
  AMOUNT,
  amountOf,
  COUNT,
  countOf,
  type Groups,
  HP,
  ITS,
  NUMBER,
  numberOf,
  SELF,
  TRAIT,
  traitsIn,
} from "../words.ts";

const TOKENS = `(?<amount>${AMOUNT}) (?:(?<name>[a-z]+) )?tokens?`;
const PER_WOUND = `(?<wounds> for (?:each|every) ${HP} (?:they )?mark(?:ed|s)?)?`;
const NAMED =
  /\b(?:an?|\d+|all|of|any|more) (?!(?:a|an|the|of|these|those|their|its|more|one|two|three|four|five|six)\b)([a-z]+) tokens?\b/gi;

/** The owner's tokens share one counter whatever they are called, which serves only if its features name one kind. */
function hasOneKind({ owner }: Reading): boolean {
  const named = (owner.features ?? []).flatMap(({ text }) => [...text.matchAll(NAMED)]);
  return new Set(named.map(([, name]) => name?.toLowerCase())).size <= 1;
}

function keep(reading: Reading, change: "add" | "remove" | "clear", amount = "1"): boolean {
  if (reading.counter || !hasOneKind(reading)) return false;
  add(reading, { kind: "tokens", to: "self", change, amount: amount.includes("@") ? amount : amountOf(amount) });
  return true;
}

function give(reading: Reading, { amount, name = "", wounds }: Groups): boolean {
  const counter = name.toLowerCase();
  const hasOwn =
    reading.cost.tokens > 0 || reading.effects.some((effect) => effect.kind === "tokens" && !effect.theirs);
  if (!counter || hasOwn || (reading.counter || counter) !== counter || (wounds && !lastOf(reading, "damage")))
    return false;
  reading.counter = counter;
  const count = amountOf(amount);
  const perWound = wounds ? ({ on: "wounded", amount: count === "1" ? "@dealt" : `${count}*@dealt` } as const) : {};
  add(reading, { kind: "tokens", theirs: true, amount: count, ...perWound });
  return true;
}

const BLOCK = `(?:(?:this|the|${ITS}) stat block|${SELF})`;

export const TOKEN_CLAUSES: Rule[] = [
  clause(
    `(?:put|place|add) a number of (?:[a-z]+ )?tokens (?:equal to (?<number>${NUMBER}) (?:on|to) ${BLOCK}|(?:on|to) ${BLOCK} equal to (?<later>${NUMBER}))`,
    (reading, _, { number, later }) => keep(reading, "add", numberOf((number ?? later)?.masked)),
  ),
  clause(
    `(?:(?:put|place|add|gain) (?<count>${COUNT}) (?:[a-z]+ )?tokens?(?: (?:on|to) ${BLOCK})?)(?:, up to a maximum of | \\((?:max(?:imum)?|up to):? (?:of )?)(?<most>${COUNT})\\)?`,
    (reading, { most, count }) => {
      reading.branch = [...reading.branch, { kind: "tokens", atLeast: countOf(most), not: true }];
      // One at a time, so that each meets the limit.
      const isKept =
        reading.subject === "self" && Array.from({ length: countOf(count) }).every(() => keep(reading, "add"));
      reading.branch = reading.branch.slice(0, -1);
      return isKept;
    },
  ),
  clause(`(?:put|place|add) ${TOKENS} (?:on|onto|to) ${BLOCK}`, (reading, { amount }) => keep(reading, "add", amount)),
  clause(`add ${TOKENS}`, (reading, { amount }) => /stat block/.test(reading.masked) && keep(reading, "add", amount)),
  clause(
    `(?:remove|clear) (?:(?<all>all)(?: of)?(?: the| ${ITS})? (?:[a-z]+ )?tokens|${TOKENS})(?: from ${BLOCK})?`,
    (reading, { all, amount }) => !reading.targets && keep(reading, all ? "clear" : "remove", amount),
  ),
  rule(
    `${OWNER}(?<verb>spend|remove) (?<count>${COUNT}) (?:[a-z]+ )?tokens?(?: from ${BLOCK})?(?= to | and )`,
    (reading, groups) => {
      reading.cost.tokens = countOf(groups.count);
      if (/^remove/i.test(groups.verb ?? "") && !/^[^.]*tokens?[^.]* to /.test(reading.masked)) return false;
      return reading.effects.length === 0 && !reading.counter && hasOneKind(reading) && ownerActs(reading, groups);
    },
  ),
  clause(`${COMPELLED}${SUBJECT}gains? ${TOKENS}${PER_WOUND}`, (reading, groups) => {
    const to = subjectOf(reading, groups);
    return to === "self" ? !groups.wounds && keep(reading, "add", groups.amount) : to !== null && give(reading, groups);
  }),
  clause(
    `giv(?:e|ing) ${WHOM} ${TOKENS}${PER_WOUND}`,
    (reading, groups) => aim(reading, groups) && give(reading, groups),
  ),
  clause(`(?:put|place) ${TOKENS} on ${WHOM}`, (reading, groups) => aim(reading, groups) && give(reading, groups)),
  clause(
    "(?:remove|clear) them(?: all)?",
    (reading) =>
      [...reading.only, ...reading.branch].some(({ kind }) => kind === "tokens") &&
      !reading.targets &&
      keep(reading, "clear"),
  ),
];

/** Whole sentences about the tokens that a feature has just given. */
export const TOKEN_SENTENCES: Rule[] = [
  rule(
    `(?:all (?<name>[a-z]+) tokens can be (?:removed|cleared)|(?:they|(?:the|a) (?:target|PC)) can (?:clear|remove) all (?<kind>[a-z]+) tokens) (?:by succeeding on an?|with a successful) (?<traits>${TRAIT}(?: or ${TRAIT})?) Roll(?<how> \\([^()]{1,80}\\))?$`,
    (reading, { name, kind = name ?? "", traits, how = "" }) => {
      const given = lastOf(reading, "tokens");
      const counter = kind.toLowerCase();
      // Nothing would hold the roll to a Difficulty.
      if (!given?.theirs || reading.counter !== counter || /\d/.test(how)) return false;
      const text = `${kind} tokens${how}`;
      const removal = granted(reading.name, {
        kind: "reaction",
        counter,
        trigger: {
          kind: "heroTries",
          traits: traitsIn(traits),
          outcomes: ["critical", "successHope", "successFear"],
          text,
        },
        only: [{ kind: "tokens", of: "other" }],
        targets: { who: "cause", range: "veryFar" },
        effects: [{ kind: "tokens", theirs: true, change: "clear" }],
      });
      reading.effects.push({ ...removal, to: "self", on: given.on });
    },
  ),
];
