/** Tests of state: "while Hidden", "against a Restrained target", "another Wolf is within Melee range of the target". */
import { singular } from "../../nouns.ts";
import { meaningsOf, patternOf, type Phrase, phrase, reworded, type Sentence, type TestInput } from "../reading.ts";
import { conditionIn, COUNT, countOf, type Groups, HP, IT, ITS, KIN, RANGE, rangeOf, SELF, STATE } from "../words.ts";
import { isStateOfStory, PLACED, storyTest } from "./in-story.ts";

const WITHIN = `within (?<range>${RANGE}) range`;
const SOME = `(?:one of (?:${ITS})|an? allied|an?|another|the(?= \\w+ [A-Z])|any|one or more(?: of ${SELF}'s?)?|(?:at least )?(?<count>${COUNT})(?: or more)?)`;
export const COMPANY = `(?:${SOME} )?(?<other>other )?(?:(?<friends>all(?:y|ies)|adversar(?:y|ies))|(?<foes>PCs?)|(?<kin>${KIN})(?=$| (?:is|are|within|and|in|on)\\b))`;
const TARGET = `(?:(?:the|a|that) (?:target|creature|PC)|${ITS} (?:attack's )?target)`;

const STATES = `${STATE}(?: or ${STATE}\\b)?`;

function status(of: "holder" | "other", word: string | undefined, fromHolder = false): TestInput[] | null {
  const [name, or] = (word ?? "").split(" or ").map(conditionIn);
  return name && or !== null ? [{ kind: "status", of, name, ...(or && { or }), fromHolder }] : null;
}

/** The opposite of one test. That of several is no list of tests. */
export const negated = (tests: TestInput[] | null): TestInput[] | null =>
  tests?.length === 1 ? tests.map((test) => ({ ...test, not: !test.not })) : null;

const WITH = "(?:with|(?:who|that) (?:has|have))";
/** A rider is taken to be mounted, until a rule or the GM gives it this condition. */
export const DISMOUNTED = "Dismounted";
export const RANGED: TestInput = { kind: "within", range: "veryClose", not: true };
const hadAdvantage: TestInput = { kind: "struck", how: "advantage" };
export const wasCritical: TestInput = { kind: "struck", how: "critical" };
export const wasAttacked: TestInput = { kind: "struck", how: "attacked" };
export const metArmor: TestInput = { kind: "struck", how: "armored" };

export function nearby(of: "holder" | "other", { count, range, foes, kin }: Groups, words: string): TestInput[] | null {
  if (kin && !/^(?:\p{Lu}\S*(?: |$)(?:of |the )*)+$/u.test(kin)) return null;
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

const inStory = (of: "holder" | "other", source: string): Phrase<TestInput[]> =>
  phrase(`(?<words>${source})`, (_, { words }) =>
    words && isStateOfStory(words.masked.replace(/^with /i, "has ")) ? [storyTest(of, words)] : null,
  );

/** What can follow "a target". */
const OF_TARGET: Phrase<TestInput[]>[] = [
  phrase("with (?:0|no) Hope", () => [{ kind: "holds", of: "other", not: true }]),
  phrase(`(?:(?:who|that) (?:is|are) )?${WITHIN} of (?<who>${COMPANY})`, isNear("other")),
  phrase(`(?:(?:who |that )?has|with) (?<who>${COMPANY}) ${WITHIN}(?: of them)?`, isNear("other")),
  phrase(
    `(?:from |(?:who|that) (?:is|are) )?(?:within|(?<beyond>beyond)) (?<range>${RANGE}) range(?: of ${SELF})?`,
    ({ range, beyond }) => [{ kind: "within", range: rangeOf(range) ?? "melee", not: beyond !== undefined }],
  ),
  // The rules keep no record of when.
  phrase(`(?:who|that) (?:has|have)(?: any)? marked ${HP} in th(?:e|is) scene`, () => [
    { kind: "story", of: "other", text: "has marked HP in this Scene" },
  ]),
  phrase(`(?:with|(?:who|that) (?:has|have)(?: any)?) marked ${HP}`, () => [
    { kind: "marked", of: "other", atLeast: 1 },
  ]),
  phrase(`(?:who|that) (?:has|have) marked half or more of their ${HP}`, () => [{ kind: "marked", of: "other" }]),
  phrase(`${WITH} (?:any|some) Hope`, () => [{ kind: "holds", of: "other" }]),
  phrase(`(?:who|that) (?:has|have) (?:0|no) Hope`, () => [{ kind: "holds", of: "other", not: true }]),
  phrase("(?:with|(?:who|that) (?:has|have)(?: any)?) marked Stress", () => [
    { kind: "marked", of: "other", track: "stress", atLeast: 1 },
  ]),
  phrase(`(?:with|(?:who|that) (?:has|have)) no marked ${HP}|(?:who|that) ha(?:s|ve)n't marked (?:any )?${HP}`, () => [
    { kind: "marked", of: "other", atLeast: 1, not: true },
  ]),
  phrase(
    `${WITH} (?:marked )?(?<count>${COUNT}) or more (?:marked )?(?<track>${HP}|Stress)(?: marked)?(?<=marked.*)`,
    ({ count, track }) => [
      { kind: "marked", of: "other", track: /stress/i.test(track ?? "") ? "stress" : "hp", atLeast: countOf(count) },
    ],
  ),
  phrase(`${WITH} half or more of their ${HP} marked`, () => [{ kind: "marked", of: "other" }]),
  phrase(`${WITH} (?<count>${COUNT}) or (?:more|(?<fewer>fewer|less)) Hope`, ({ count, fewer }) => [
    { kind: "holds", of: "other", atLeast: countOf(count) + Number(!!fewer), not: !!fewer },
  ]),
  phrase(`${WITH} no (?:unmarked |available )Armor Slots|${WITH} no Armor Slots (?:left|available|remaining)`, () => [
    { kind: "holds", of: "other", supply: "armor", not: true },
  ]),
  phrase(
    `${WITH} (?:any(?: number of)?|(?:at least )?(?<count>${COUNT})(?: or more)?) (?<name>[a-z]+) tokens?`,
    ({ count = "1", name = "" }) => [
      { kind: "tokens", of: "other", name: name.toLowerCase(), atLeast: countOf(count) },
    ],
  ),
  phrase("(?:who|that) (?:is|are) (?:flying|airborne)", () => [{ kind: "flying", of: "other" }]),
  phrase(`(?:who|that) (?:isn't|aren't|(?:is|are) not) (?:already )?(?<name>${STATE})`, ({ name }) =>
    negated(status("other", name)),
  ),
  phrase(`(?:(?:who|that) (?:is|are) )?below ${SELF}`, () => [{ kind: "above" }]),
  phrase(`with no allies ${WITHIN}(?: of them)?`, ({ range }) => [
    { kind: "nearby", of: "other", side: "enemies", range: rangeOf(range) ?? "melee", not: true },
  ]),
  phrase(`(?:other than|but|except|besides) ${SELF}`, () => [{ kind: "isSource", not: true }]),
  phrase(`${SELF} has (?<name>${STATE})`, ({ name }) => status("other", name, true)),
  phrase(`(?:(?:who|that) (?:is|are) )?(?<name>${STATE}) (?:by ${SELF}|in this way)`, ({ name }) =>
    status("other", name, true),
  ),
  phrase(
    `(?<=^|and |target |PC )(?:(?:who|that) (?:is|are) (?:already )?)?(?:marked )?(?<name>${STATES})(?: by (?:(?<own>${ITS}) [a-z]+|an? [\\w -]+$))?`,
    ({ name, own }) => status("other", name, own !== undefined),
  ),
  // After "with another wolf", a range may be that wolf's.
  inStory("other", "(?:with(?! its| their| an? [+-])|(?:who|that) ha(?:s|ve)) (?!.* within ).+$"),
  inStory("other", `(?:(?:who|that)(?! ha(?:s|ve) )|whose|${PLACED}) .+?(?=$| within )`),
];

const SPACE = patternOf(" (?:and )?");
export const targetTestsIn = (words: Sentence): TestInput[] | null => meaningsOf(OF_TARGET, words, SPACE);

const NOUN = "(?:targets?|creatures?|PCs?|characters?|enem(?:y|ies)|adversar(?:y|ies)|anyone)";

const described = (word: string): TestInput[] | null =>
  /^(?:flying|airborne)$/i.test(word) ? [{ kind: "flying", of: "other" }] : status("other", word);

/** "A Vulnerable target", "PCs with no Hope". */
const CREATURE: Phrase<TestInput[]> = phrase(
  `(?:an? |any |all |the (?=\\w+ed ))?(?:(?<name>${STATES}) )??${NOUN}(?: (?<rest>.+))?$`,
  ({ name }, { rest }) => {
    const [own, more] = [name ? described(name) : [], rest ? targetTestsIn(rest) : []];
    return own && more && [...own, ...more];
  },
);

/** "Its Prey". */
const NAMED: Phrase<TestInput[]> = phrase(`${ITS} (?<name>${STATE})$`, ({ name }) => status("other", name, true));

export const creatureTestsIn = (words: Sentence): TestInput[] | null => meaningsOf([CREATURE, NAMED], words, SPACE);

const IS = `(?:${IT}(?: is| are|'re|'s) )`;
const HAS = `${IT} (?:has|have)`;
const hp = (count: string | undefined, more = 0) => (count ? countOf(count) + more : null);

const STATEMENTS: Phrase<TestInput[]>[] = [
  phrase(`${HAS} (?:any|at least (?:one|1)) unmarked Stress`, () => [{ kind: "status", name: "stressed", not: true }]),
  phrase(`${IS}alone|no other adversaries are (?:in the scene|on the battlefield)`, () => [
    { kind: "nearby", range: "veryFar", not: true },
  ]),
  phrase(`${HAS} more than half(?: of)? ${ITS} ${HP} (?:unmarked|remaining|left)`, () => [
    { kind: "marked", not: true },
  ]),
  phrase(`${HAS} (?:less|fewer) than half(?: of)? ${ITS} ${HP} marked`, () => [{ kind: "marked", not: true }]),
  phrase(`${HAS} an? (?<name>${STATE}) (?:target|creature|PC)(?: inside (?:them|it))?`, ({ name: word }) => {
    const name = conditionIn(word);
    return name ? [{ kind: "grips", name }] : null;
  }),
  phrase(`${IS}?(?:flying|airborne|in flight|in the air)`, () => [{ kind: "flying" }]),
  phrase(`${IS}?${WITHIN} of (?<who>${COMPANY})`, isNear("holder")),
  phrase(`no (?:other )?(?:all(?:y|ies)|adversar(?:y|ies)) (?:is|are) ${WITHIN}(?: of ${SELF})?`, ({ range }) => [
    { kind: "nearby", side: "allies", range: rangeOf(range) ?? "melee", not: true },
  ]),
  phrase(`${IS}?(?:mounted|on (?:a|${ITS}) mount)`, () => [{ kind: "status", name: DISMOUNTED, not: true }]),
  phrase(`(?:${IT}(?: isn't| aren't| is not| are not|'re not)|not) (?<name>${STATE})`, ({ name }) =>
    negated(status("holder", name)),
  ),
  phrase(`${HAS} (?:(?<not>no)|an?) (?:target|creature|PC)s? (?<name>${STATE})`, ({ name: word, not }) => {
    const name = conditionIn(word);
    return name ? [{ kind: "grips", name, not: !!not }] : null;
  }),
  phrase(`(?:the|this) attack (?:has|had|was made with) advantage|${HAS} advantage on the attack(?: roll)?`, () => [
    hadAdvantage,
  ]),
  phrase(`(?:(?:the|this) attack(?: roll)?|${SELF}) (?:critically succeeds|(?:is|rolls) a critical success)`, () => [
    wasCritical,
  ]),
  phrase(
    `(?:${HAS}|there (?:is|are)|this stat block has) (?:(?<not>no)|any|(?:at least )?(?<count>${COUNT})(?: or more)?) (?:[a-z]+ )?tokens?(?: on (?:(?:th(?:e|is)|${ITS}) stat block|it))?`,
    ({ not, count = "1" }) => [{ kind: "tokens", atLeast: countOf(count), not: !!not }],
  ),
  phrase(`${HAS} (?:marked all(?: of)? ${ITS} Stress|all ${ITS} Stress marked)`, () => [
    { kind: "status", name: "stressed" },
  ]),
  phrase(`${IS}?(?<name>${STATES})`, ({ name }) => status("holder", name)),
  phrase(`${TARGET} is (?:already )?(?<name>${STATES})`, ({ name }) => status("other", name)),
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
  phrase(`(?<who>${COMPANY}) (?:is|are) ${WITHIN} of ${TARGET}`, isNear("other")),
  phrase(`(?<who>${COMPANY}) (?:is|are) ${WITHIN}(?: of ${SELF})?`, isNear("holder")),
  phrase(`a target ${SELF} attacks has (?<who>${COMPANY}) ${WITHIN}`, isNear("other")),
  phrase(`there are (?<who>${COMPANY}) (?:${WITHIN}|on the battlefield|in the scene)`, isNear("holder")),
  phrase(
    `(?<all>(?:(?:the|that) (?:target|creature|PC|attacker)) (?:(?:is|has)(?:n't)?|wears|carries|holds|wields) .+)$`,
    (_, { all }) => (all ? theirTestsIn(all) : null),
  ),
  inStory("holder", "(?!(?:the|that) (?:target|creature|PC|attacker)).+?(?=$| and )"),
];

/** The tests in "they are Restrained" or "the target has no Hope", where both mean the other creature. */
export const theirTestsIn = (words: Sentence): TestInput[] | null =>
  targetTestsIn(
    reworded(
      reworded(words, /^they're/i, "they are"),
      /^(?:they|(?:the|an?|that) (?:target|creature|PC|attacker))(?= )/i,
      "who",
    ),
  );

const AND = patternOf(" and ");

/** The tests in what follows "while" or "if", where "they" are the owner. Null unless every word is understood. */
export const testsIn = (words: Sentence): TestInput[] | null => meaningsOf(STATEMENTS, words, AND);

/** What can follow a trigger, or a bonus, to narrow it. */
const RIDERS: Phrase<TestInput[]>[] = [
  phrase("(?<whom>with an? [a-z]+ (?:target|creature|PC) inside (?:them|it))$", (_, { whom }) =>
    whom ? testsIn(reworded(whom, /^with/i, "it has")) : null,
  ),
  phrase("by (?<whom>an? .+)$", (_, { whom }) => (whom ? creatureTestsIn(whom) : null)),
  // D5 calls an attack ranged from Close range on.
  phrase("(?:from|by|with|against) (?:an? )?(?:(?<melee>melee)|ranged) (?:attack|weapon)s?", ({ melee }) => [
    { ...RANGED, not: !melee },
  ]),
  phrase("(?:(?:when attacking|against) a target |when attacking )?from above(?: a target)?", () => [
    { kind: "above" },
  ]),
  phrase("(?:that (?:has|had)|(?:made )?with) advantage", () => [hadAdvantage]),
  phrase("from (?<whom>an? (?:target|creature|PC|attacker) .+)$", (_, { whom }) =>
    whom ? creatureTestsIn(reworded(whom, /^an attacker/i, "a PC")) : null,
  ),
  phrase("(?:against|from) attacks(?: made)?(?= from | within | beyond )", () => []),
  phrase(`(?:against|from) attacks not made within (?<range>${RANGE}) range`, ({ range }) => [
    { kind: "within", range: rangeOf(range) ?? "melee", not: true },
  ]),
  phrase("(?:against|to) (?<whom>.+)$", (_, { whom }) => (whom ? creatureTestsIn(whom) : null)),
  phrase("unless (?<state>.+)$", (_, { state }) => (state ? negated(testsIn(state)) : null)),
  phrase("(?:and|while|if|when) (?<state>.+)$", (_, { state }) => (state ? testsIn(state) : null)),
  ...OF_TARGET,
];

const GAP = patternOf(" ");
export const ridersIn = (words: Sentence): TestInput[] | null => meaningsOf(RIDERS, words, GAP);

export const isOfOther = (test: TestInput): boolean =>
  "of" in test ? test.of === "other" : ["within", "above", "struck", "isSource"].includes(test.kind);
