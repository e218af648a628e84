/** What a sentence can begin with: a limit on uses, a trigger, or which targets the rest of it is for. */
import { NAME_LIMIT } from "../../rules/index.ts";
import { isFresh, TARGETS, WHO } from "./gates.ts";
import {
  add,
  applyFirst,
  attempt,
  leave,
  matchAt,
  patternOf,
  type Reading,
  rule,
  type Rule,
  type Sentence,
  type Side,
  slice,
} from "./reading.ts";
import { aimAgain } from "./targets.ts";
import { isOfOther, ridersIn, testsIn } from "./tests.ts";
import { TRIGGERS } from "./triggers.ts";
import { COUNT, countOf, HP, ITS, RANGE, rangeOf, SELF } from "./words.ts";

function onHit(reading: Reading, standard: string | undefined, who: Side): boolean {
  if (!isFresh(reading) || reading.kind === "action") return false;
  reading.trigger = { kind: "attackHits", standard: standard !== undefined };
  Object.assign(reading, { cause: "other", subject: who, they: who });
  return true;
}

export const OPENERS: Rule[] = [
  rule("(?:additionally|in addition|also|then),? (?!to )", () => true),
  rule(
    `(?:(?<word>once|twice)|(?:up to )?(?<count>${COUNT}) times) per scene(?!,? (?:(?:each|an?|any) PC|PCs) can),? `,
    (reading, { word, count }) => {
      reading.cost.usesPerScene = countOf(word ?? count);
      return reading.effects.length === 0;
    },
  ),
  rule(
    `${TARGETS} (?:(?:${WHO} (?:marks? (?:an? |any )?${HP}|takes? damage) from(?: an attack by)?|damaged by) ${SELF}(?:'s? (?<standard>standard )?attacks?)?|of ${SELF}'s? (?<usual>standard )?attacks? ${WHO} marks? (?:an? |any )?${HP}) `,
    (reading, { usual, standard = usual }) => {
      if (!isFresh(reading) || reading.kind === "action") return false;
      reading.trigger = { kind: "dealsDamage", standard: standard !== undefined };
      Object.assign(reading, { cause: "other", subject: "targets", they: "targets" });
      return aimAgain(reading);
    },
  ),
  rule(
    "(?<words>an? (?:PC|creature) (?:who|that) [^,]{1,150}?) (?=must (?:also )?(?:mark|make|lose|succeed on an? [\\w ]+ Reaction)|(?<=range |§ )(?:takes? \\d|marks? a Stress|loses? a Hope))",
    (reading, _, { words }) => {
      if (!words || !isFresh(reading) || reading.targets || reading.kind === "action") return false;
      const unsaid = (text: string) => text.replace(/ (?:who|that) /, " ");
      const isExact = attempt(
        reading,
        (trial) => readTrigger(trial, { ...words, text: unsaid(words.text), masked: unsaid(words.masked) }) === true,
      );
      Object.assign(reading, { ask: !isExact, cause: reading.cause ?? "other", subject: "targets", they: "targets" });
      if (!isExact) leave(reading, `${words.text} …`);
    },
  ),
  rule(
    `(?:when|while|if) ${SELF} is within (?<range>${RANGE}) range of an ally, (?:(?:they|it) can )?(?=.* th(?:e|at) ally )`,
    (reading, { range }) => {
      if (!isFresh(reading) || reading.kind !== "action") return false;
      reading.targets = { who: "allies", range: rangeOf(range) ?? "melee" };
    },
  ),
  rule("on (?:a|any) (?:result|roll|(?<failure>failure)) with Fear, ", (reading, { failure }) => {
    if (!isFresh(reading) || reading.kind === "action" || (failure && reading.owner.attack)) return false;
    reading.trigger = { kind: "heroRoll", outcomes: failure ? ["failureFear"] : ["successFear", "failureFear"] };
    reading.cause = "other";
  }),
  rule(`on an attack (?:within (?<range>${RANGE}) range )?against ${SELF}, `, (reading, { range }) => {
    if (!isFresh(reading) || reading.kind === "action") return false;
    Object.assign(reading, { trigger: { kind: "attacked", within: rangeOf(range) }, cause: "attacker" });
  }),
  rule(`on a successful attack (?:within (?<range>${RANGE}) range )?against ${SELF}, `, (reading, { range }) => {
    if (!isFresh(reading) || reading.kind === "action") return false;
    reading.trigger = { kind: "takesDamage", within: rangeOf(range) };
    reading.cause = "attacker";
  }),
  rule(
    `on an? (?:hit|successful (?<standard>standard )?attack)(?: against an? (?:PC|target))?, `,
    (reading, { standard }) => onHit(reading, standard, "self"),
  ),
  rule(
    `${TARGETS} (?:${WHO} (?:are|is) )?(?:successfully )?hit by ${SELF}(?:'s? (?<standard>standard )?attacks?)? (?=must|is|are|marks?|loses?|becomes?)`,
    (reading, { standard }) => onHit(reading, standard, "targets") && aimAgain(reading),
  ),
  rule(
    `${TARGETS} (?:${WHO} )?${SELF} (?:makes? a successful (?<standard>standard )?attack against|hits?) (?=must|is|are|marks?|loses?|becomes?)`,
    (reading, { standard }) => onHit(reading, standard, "targets") && aimAgain(reading),
  ),
  rule(
    `${ITS} (?<standard>standard )?attacks? (?:also )?(?=(?:causes?|forces?) (?:the target|targets) to )`,
    (reading, { standard }) => onHit(reading, standard, "self"),
  ),
  // An action is used when its owner is spotlighted in any case, and F18 has it act as well.
  rule(`when you spotlight ${SELF}, (?=.* also spotlight )`, (reading) => {
    if (reading.kind !== "action") return false;
    add(reading, { kind: "spotlight", to: "self", on: "always" });
  }),
];

const COME_BEFORE: (string | undefined)[] = ["beforeDamage", "beforeAttack"];
/** An occasion with none of these is in the story, where only the GM can see it. */
const IN_THE_RULES =
  /\d|\b(?:roll|attack|damag|HP\b|hit|Stress|Hope|Fear|Armor|mov|spotlight|turn|action|mark|target(?:s|ed)\b|succe|fail|miss|defeat|die|countdown|trigger|token|leav|enter|advantage|is within|has\b|would|becom|rests?\b|cast|spell|heal|clear|help|assist)/i;

const SOMEONE_ELSE = /\ban? (?:PC|creature|target|character)\b/i;
const PROVISO = /^(when(?:ever)?|if|after|before|while|each time|every time) ([^,]{1,300}), /i;
const STATE_THEN_TRIGGER = patternOf("(?<state>§.+?) when (?<trigger>(?<they>they|it) .+)$");

/** Reads a trigger and any tests after it. Gives null if there is none, and false if some of the words go beyond it. */
function readTrigger(reading: Reading, words: Sentence): boolean | null {
  const { state, trigger, they } = matchAt(STATE_THEN_TRIGGER, words)?.pieces ?? {};
  const clause =
    trigger && they
      ? { ...trigger, masked: "§".repeat(they.text.length) + trigger.masked.slice(they.text.length) }
      : words;
  const { spans } = reading;
  const end = applyFirst(TRIGGERS, reading, clause, 0);
  reading.spans = spans;
  if (end === null || /^ or (?!more|greater)/.test(clause.masked.slice(end))) return null;
  const [before, after] = [
    state ? testsIn(state) : [],
    end < clause.masked.length ? ridersIn(slice(clause, end + 1)) : [],
  ];
  if (!before || !after || (!reading.cause && after.some(isOfOther))) return false;
  reading.only = [...reading.only, ...before, ...after];
  return true;
}

/** Tests of another creature need a trigger to say who that is, and only a change to its damage has one without words. */
function readTests(reading: Reading, words: Sentence, rest: string): boolean {
  const tests = testsIn(words);
  if (!tests || (tests.some(isOfOther) && (reading.kind === "action" || !/^(?:all damage )?§+ deals? /.test(rest))))
    return false;
  Object.assign(reading, { only: [...reading.only, ...tests], they: "self" });
  return true;
}

/**
 * Reads a first sentence's "When …,". Words that go beyond a known trigger are a proviso: the feature is offered, or
 * used by hand, and the GM is shown them. Gives where the rest begins.
 */
export function readProviso(reading: Reading, sentence: Sentence, at: number): number | null {
  const [whole, opening = "", words = ""] = PROVISO.exec(sentence.masked.slice(at)) ?? [];
  // After other rules, a "When" is about them, and not about the feature.
  const isFirst = reading.unread.every(({ colour }) => colour) && reading.cost.stress + reading.cost.fear === 0;
  if (!whole || !isFresh(reading) || !isFirst) return null;
  // The comma may be one of a list's, and then the proviso's end is unknown.
  if (/^(?:[^,]{1,30}, )?(?:or|and) /.test(sentence.masked.slice(at + whole.length))) return null;
  const from = at + opening.length + 1;
  const clause = slice(sentence, from, from + words.length);
  let isExact = false;
  const isBefore = /^before$/i.test(opening);
  if (reading.kind !== "action" && !/^while$/i.test(opening)) {
    attempt(reading, (trial) => {
      const read = readTrigger(trial, clause);
      if (isBefore && trial.trigger?.kind === "attacks") trial.trigger = { ...trial.trigger, kind: "beforeAttack" };
      // What comes "before" a hero's roll comes once it is settled, as a condition's does (T10).
      const isAnyRoll =
        trial.trigger?.kind === "heroRoll" &&
        !trial.trigger.outcomes?.length &&
        !/advantage|bonus|penalty|Die/.test(reading.masked);
      const fits = isAnyRoll || isBefore === COME_BEFORE.includes(trial.trigger?.kind);
      isExact = fits && read === true;
      return fits && read !== null;
    });
  }
  const isState =
    !reading.trigger &&
    /^(?:while|if|when)$/i.test(opening) &&
    readTests(reading, clause, sentence.masked.slice(at + whole.length));
  if (reading.kind === "reaction" && !reading.trigger && !isState && !isBefore && !/^while$/i.test(opening)) {
    // An environment's own reader has already judged its cues, and turned this one down.
    isExact = !!reading.owner.attack && clause.text.length <= NAME_LIMIT && !IN_THE_RULES.test(words);
    if (isExact) reading.cue = clause.text;
  }
  const role = isExact || isState ? "when" : "left";
  reading.spans = [...reading.spans, { from: sentence.at + at, to: sentence.at + at + whole.length, role }];
  if (isState) return at + whole.length;
  if (!isExact) {
    reading.ask = true;
    leave(reading, `${opening} ${clause.text} …`);
  }
  // With two creatures in the proviso, "they" could be either.
  if (
    reading.they === "self" &&
    SOMEONE_ELSE.test(words) &&
    !/^(?:they|it) (?:deals? |can |may |clears? |gains? |becomes? Hidden)/.test(
      sentence.masked.slice(at + whole.length),
    )
  )
    reading.they = null;
  if (!reading.trigger) {
    const isOther = /^(?:an?|the) (?:PC|creature|target)\b/i.test(words);
    reading.they = isOther ? "targets" : words.startsWith("§") && !SOMEONE_ELSE.test(words) ? "self" : null;
    reading.cause = isOther || SOMEONE_ELSE.test(words) ? "other" : null;
  }
  return at + whole.length;
}
