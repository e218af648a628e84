/** Tests of state: "while Hidden", "against a Restrained target", "another Wolf is within Melee range of the target". */
import { singular } from "../nouns.ts";
import { meaningsOf, patternOf, type Phrase, phrase, type Sentence, type TestInput } from "./reading.ts";
import { conditionIn, COUNT, countOf, type Groups, HP, IT, ITS, KIN, RANGE, rangeOf, SELF, STATE } from "./words.ts";

const WITHIN = `within (?<range>${RANGE}) range`;
const SOME = `(?:an?|another|any|one or more(?: of ${SELF}'s?)?|(?:at least )?(?<count>${COUNT})(?: or more)?)`;
const COMPANY = `(?:${SOME} )?(?<other>other )?(?:(?<friends>all(?:y|ies)|adversar(?:y|ies))|(?<foes>PCs?)|(?<kin>${KIN}))`;
const TARGET = "(?:the|a|that) (?:target|creature|PC)";

function status(of: "holder" | "other", word: string | undefined, fromHolder = false): TestInput[] | null {
  const name = conditionIn(word);
  return name ? [{ kind: "status", of, name, fromHolder }] : null;
}

function nearby(of: "holder" | "other", { count, range, foes, kin }: Groups, words: string): TestInput[] | null {
  if (kin && !/^\p{Lu}/u.test(kin)) return null;
  const side = foes ? "enemies" : "allies";
  const includeSelf = of === "other" && !foes && !/other|all(?:y|ies)/i.test(words);
  const name = singular(kin ?? "");
  return [
    { kind: "nearby", of, side, name, includeSelf, atLeast: countOf(count ?? "1"), range: rangeOf(range) ?? "veryFar" },
  ];
}

const isNear =
  (of: "holder" | "other"): Phrase<TestInput[]>[1] =>
  (groups) =>
    nearby(of, groups, groups.who ?? "");

/** What can follow "a target". */
const OF_TARGET: Phrase<TestInput[]>[] = [
  phrase("with (?:0|no) Hope", () => [{ kind: "holds", of: "other", not: true }]),
  phrase(`(?:(?:who|that) (?:is|are) )?${WITHIN} of (?<who>${COMPANY})`, isNear("other")),
  phrase(`(?:who |that )?has (?<who>${COMPANY}) ${WITHIN}(?: of them)?`, isNear("other")),
  phrase(`(?:from )?(?:within|(?<beyond>beyond)) (?<range>${RANGE}) range(?: of ${SELF})?`, ({ range, beyond }) => [
    { kind: "within", range: rangeOf(range) ?? "melee", not: beyond !== undefined },
  ]),
  phrase(`(?:with|(?:who|that) (?:has|have)(?: any)?) marked ${HP}`, () => [
    { kind: "marked", of: "other", atLeast: 1 },
  ]),
  phrase(`(?:who|that) (?:has|have) marked half or more of their ${HP}`, () => [{ kind: "marked", of: "other" }]),
  phrase(`(?:who|that) (?:has|have) (?:0|no) Hope`, () => [{ kind: "holds", of: "other", not: true }]),
  phrase("(?:with|(?:who|that) (?:has|have)(?: any)?) marked Stress", () => [
    { kind: "marked", of: "other", track: "stress", atLeast: 1 },
  ]),
  phrase(`below ${SELF}`, () => [{ kind: "above" }]),
  phrase(`with no allies ${WITHIN}(?: of them)?`, ({ range }) => [
    { kind: "nearby", of: "other", side: "enemies", range: rangeOf(range) ?? "melee", not: true },
  ]),
  phrase(`other than ${SELF}`, () => [{ kind: "isSource", not: true }]),
  phrase(`${SELF} has (?<name>${STATE})`, ({ name }) => status("other", name, true)),
  phrase(`(?<name>${STATE}) (?:by ${SELF}|in this way)`, ({ name }) => status("other", name, true)),
  phrase(
    `(?<=^|and |target |PC )(?:(?:who|that) (?:is|are) |marked )?(?<name>${STATE})(?: by (?:${ITS} [a-z]+|an? [\\w -]+$))?`,
    ({ name }) => status("other", name),
  ),
];

const SPACE = patternOf(" (?:and )?");
export const targetTestsIn = (words: Sentence): TestInput[] | null => meaningsOf(OF_TARGET, words, SPACE);

const NOUN = "(?:targets?|creatures?|PCs?|characters?|enem(?:y|ies)|adversar(?:y|ies))";

const described = (word: string): TestInput[] | null =>
  /^(?:flying|airborne)$/i.test(word) ? [{ kind: "flying", of: "other" }] : status("other", word);

/** "A Vulnerable target", "PCs with no Hope". */
const CREATURE: Phrase<TestInput[]> = phrase(
  `(?:an? |any |the (?=\\w+ed ))?(?:(?<name>${STATE}) )??${NOUN}(?: (?<rest>.+))?$`,
  ({ name }, { rest }) => {
    const [own, more] = [name ? described(name) : [], rest ? targetTestsIn(rest) : []];
    return own && more && [...own, ...more];
  },
);

export const creatureTestsIn = (words: Sentence): TestInput[] | null => meaningsOf([CREATURE], words, SPACE);

const IS = `(?:${IT}(?: is| are|'re|'s) )`;
const HAS = `${IT} (?:has|have)`;
const hp = (count: string | undefined, more = 0) => (count ? countOf(count) + more : null);

const STATEMENTS: Phrase<TestInput[]>[] = [
  phrase(`${IS}?(?:flying|airborne|in flight|in the air)`, () => [{ kind: "flying" }]),
  phrase(`${IS}?${WITHIN} of (?<who>${COMPANY})`, isNear("holder")),
  phrase(`no (?:other )?(?:all(?:y|ies)|adversar(?:y|ies)) (?:is|are) ${WITHIN}(?: of ${SELF})?`, ({ range }) => [
    { kind: "nearby", side: "allies", range: rangeOf(range) ?? "melee", not: true },
  ]),
  phrase(`${IS}?(?<name>${STATE})`, ({ name }) => status("holder", name)),
  phrase(`${TARGET} is (?:already )?(?<name>${STATE})`, ({ name }) => status("other", name)),
  phrase(`${HAS} (?:any )?marked ${HP}`, () => [{ kind: "marked", atLeast: 1 }]),
  phrase(
    `${HAS} (?=.*marked)(?:marked )?(?<count>${COUNT}) or (?:more|(?<fewer>fewer|less)) (?:marked )?${HP}(?: marked)?`,
    ({ count, fewer }) => [{ kind: "marked", atLeast: hp(count, fewer ? 1 : 0), not: fewer !== undefined }],
  ),
  phrase(`${HAS} marked (?:half|(?<count>${COUNT})) or more (?:of ${ITS} )?${HP}`, ({ count }) => [
    { kind: "marked", atLeast: hp(count) },
  ]),
  phrase(`${HAS} (?:(?<not>no)|any) marked Stress`, ({ not }) => [
    { kind: "marked", track: "stress", atLeast: 1, not: !!not },
  ]),
  phrase(`${HAS} no marked ${HP}`, () => [{ kind: "marked", atLeast: 1, not: true }]),
  phrase(`${HAS} (?:half or more|at least half) of ${ITS} ${HP} marked`, () => [{ kind: "marked" }]),
  phrase(
    `(?:there are|this stat block has) (?<count>${COUNT}) or more tokens on (?:it|th(?:e|is) stat block)`,
    ({ count }) => [{ kind: "tokens", atLeast: countOf(count) }],
  ),
  phrase("this stat block has (?:one or more|any) tokens on it", () => [{ kind: "tokens" }]),
  phrase(`(?<who>${COMPANY}) (?:is|are) ${WITHIN} of ${TARGET}`, isNear("other")),
  phrase(`(?<who>${COMPANY}) (?:is|are) ${WITHIN}(?: of ${SELF})?`, isNear("holder")),
  phrase(`a target ${SELF} attacks has (?<who>${COMPANY}) ${WITHIN}`, isNear("other")),
  phrase(`there are (?<who>${COMPANY}) (?:${WITHIN}|on the battlefield|in the scene)`, isNear("holder")),
];

const AND = patternOf(" and ");

/** The tests in what follows "while" or "if", where "they" are the owner. Null unless every word is understood. */
export const testsIn = (words: Sentence): TestInput[] | null => meaningsOf(STATEMENTS, words, AND);

/** What can follow a trigger, or a bonus, to narrow it. */
const RIDERS: Phrase<TestInput[]>[] = [
  phrase("(?:(?:when attacking|against) a target )?from above(?: a target)?", () => [{ kind: "above" }]),
  phrase("against attacks(?: made)?(?= from )", () => []),
  phrase("(?:against|to) (?<whom>.+)$", (_, { whom }) => (whom ? creatureTestsIn(whom) : null)),
  phrase("(?:and|while|if|when) (?<state>.+)$", (_, { state }) => (state ? testsIn(state) : null)),
  ...OF_TARGET,
];

export const ridersIn = (words: Sentence): TestInput[] | null => meaningsOf(RIDERS, words, patternOf(" "));

export const isOfOther = (test: TestInput): boolean =>
  "of" in test ? test.of === "other" : ["within", "above", "isSource"].includes(test.kind);
