/** Sentences that are for only some of those whom a feature has reached: "If the target is Restrained, …". */
import { typesIn } from "../../values.ts";
import { innerEffectsOf } from "../clauses.ts";
import { isPlainIn } from "../description/leftovers.ts";
import {
  add,
  addBefore,
  type EffectInput,
  hasOneTarget,
  lastOf,
  type Pieces,
  type Reading,
  rule,
  type Rule,
  type Sentence,
  type TestInput,
} from "../reading.ts";
import { creatureTestsIn, negated, testsIn, theirTestsIn, wasCritical } from "../predicates/tests.ts";
import { amountOf, DICE, edgeOf, type Groups, SELF, TYPES } from "../words.ts";

/** It ends before the verb, or before the subject that follows its comma. */
const SOME =
  "(?:additionally, )?(?:if (?<state>[^,]+), |(?<critical>on a critical success), |(?<some>(?:(?:any|all|an?) )?(?:[a-z]+ (?:targets?|creatures?|PCs?)|(?:targets?|creatures?|PCs?) (?:who|that|with) [^,]{1,60}?)) (?=must |also |takes? |marks? |loses? |ha(?:s|ve) (?:dis)?advantage|becomes? |makes? th))";

/** Any word has a capital where a sentence begins, so a condition must have one somewhere else too. */
function namesCondition({ owner }: Reading, words: string): boolean {
  const [, name = "Hidden"] = /^(?!Any |All |An? )(\p{Lu}\p{Ll}+) (?:target|creature|PC)/u.exec(words) ?? [];
  const elsewhere = new RegExp(`[a-z] ${name}\\b`);
  return (
    /^(?:Vulnerable|Restrained|Hidden|Flying)$/.test(name) || !!owner.features?.some(({ text }) => elsewhere.test(text))
  );
}

const OF_SOME =
  /^(?:(?:an?|any|each|one of the) (?:PC|creature|character|target|one)|anyone|someone|their)|\bof them\b/i;

/** One answer would go for all of the targets, so story that is not about the owner is asked of each (V9). */
function askedOfEach(reading: Reading, tests: TestInput[], state: Sentence): TestInput[] | null {
  if (!tests.some((test) => test.kind === "story" && test.of !== "other")) return tests;
  if (OF_SOME.test(state.masked)) return hasOneTarget(reading) ? null : theirTestsIn(state);
  if (hasOneTarget(reading) || state.masked.startsWith("§")) return tests;
  return tests.map((test) => (test.kind === "story" ? { ...test, of: "other" } : test));
}

function testsOf(reading: Reading, { state, some, critical }: Pieces): TestInput[] | null {
  const isTheirs = /^(?:they|a target)/i.test(state?.masked ?? "");
  const isUnclear = /^they/i.test(state?.masked ?? "") && reading.they !== "targets";
  if (reading.lost || !reading.targets || isUnclear || (some && !namesCondition(reading, some.text))) return null;
  const read = critical
    ? [wasCritical]
    : some
      ? creatureTestsIn(some)
      : state && (isTheirs ? theirTestsIn(state) : testsIn(state));
  const tests = read && (state ? askedOfEach(reading, read, state) : read);
  if (!tests) return null;
  // A condition that this feature has just given may or may not count.
  const isGiven = (test: TestInput): boolean =>
    test.kind === "status" &&
    reading.effects.some((effect) => effect.kind === "condition" && effect.name === test.name);
  const needsAttack = tests.some(({ kind }) => kind === "struck") && !lastOf(reading, "attack");
  return tests.length > 0 && !tests.some(isGiven) && !needsAttack ? tests : null;
}

/** The last effect like this one is kept for those who fail the tests, and the others get this in its place. */
function replaceFor(reading: Reading, tests: TestInput[], effect: EffectInput): boolean {
  const trackOf = (each: EffectInput) => ("track" in each ? each.track : null);
  const old = reading.effects.findLast((each) => each.kind === effect.kind && trackOf(each) === trackOf(effect));
  const opposite = negated(tests);
  if (!old || !opposite || old.only?.length || old.on === "avoided" || old.to === "self") return false;
  reading.effects.splice(
    reading.effects.indexOf(old),
    1,
    { ...old, only: opposite },
    { ...effect, on: old.on, only: tests },
  );
  return true;
}

function otherDamage(reading: Reading, { extra, double, direct, amount, types = "" }: Groups, pieces: Pieces): boolean {
  const tests = testsOf(reading, pieces);
  const old = lastOf(reading, "damage");
  const usual = old?.amount ?? reading.owner.attack?.damage;
  const ownTypes = old?.types?.length ? old.types : (reading.owner.attack?.types ?? []);
  if (!tests || !old || !usual || typesIn(types).some((type) => !ownTypes.includes(type))) return false;
  // One roll serves all targets (D4), so for several the difference is a bonus that the owner holds meanwhile.
  if (!hasOneTarget(reading) && !tests.some(({ kind }) => kind === "story")) {
    if (!extra || reading.kind !== "action" || old.half) return false;
    const bonus: EffectInput = {
      kind: "modify",
      to: "self",
      on: old.on,
      stat: "damage",
      amount: amountOf(extra),
      when: tests,
      until: ["turnEnds"],
    };
    reading.effects.splice(reading.effects.indexOf(old), 0, bonus);
    return true;
  }
  if (direct) return replaceFor(reading, tests, { ...old, direct: true, said: undefined });
  if (extra && !old.extra) return replaceFor(reading, tests, { ...old, said: undefined, extra: amountOf(extra) });
  if (!double)
    return replaceFor(reading, tests, {
      ...old,
      said: undefined,
      amount: extra ? `${usual}+${amountOf(extra)}` : amountOf(amount),
    });
  return replaceFor(reading, tests, { ...old, said: undefined, doubled: true });
}

const THEY = "(?:(?:they|the target|targets) )?";

export const NARROWED_SENTENCES: Rule[] = [
  rule(
    `${SOME}(?:${THEY}takes?|(?:${SELF} |the attack |it )?deals?) (?:an (?:extra|additional) (?<extra>${DICE}) |(?<double>double) |(?<direct>direct) |(?<amount>${DICE}) (?=.* instead))(?:(?<types>${TYPES}) )?damage(?: instead(?: of (?:their|its) standard damage)?)?(?: \\(combine th(?:e|is|eir) damage\\))?$`,
    otherDamage,
  ),
  rule(`${SOME}(?<does>.+?) instead$`, (reading, _, pieces) => {
    const tests = testsOf(reading, pieces);
    const [effect, ...more] = (pieces.does && innerEffectsOf(reading, pieces.does)) ?? [];
    const isAmount = effect?.kind === "mark" || effect?.kind === "lose";
    return !!tests && isAmount && more.length === 0 && replaceFor(reading, tests, effect);
  }),
  rule(
    `${SOME}${THEY}(?:ha(?:s|ve) (?<edge>(?:dis)?advantage)(?: on (?:the|this|their)(?: reaction)? roll)?|makes? (?:the|this|their)(?: reaction)? roll with (?<with>(?:dis)?advantage))$`,
    (reading, groups, pieces) => {
      const only = testsOf(reading, pieces);
      const edge = edgeOf(groups.edge ?? groups.with);
      return (
        !!only &&
        reading.roll === "reaction" &&
        addBefore(reading, "reactionRoll", { kind: "edge", edge, rolls: "reactions", until: ["reacts"], only })
      );
    },
  ),
  rule(`${SOME}(?:you )?gain an? (?:additional )?Fear$`, (reading, _, pieces) => {
    const only = testsOf(reading, pieces);
    const last = reading.effects.at(-1);
    if (!only || !last || !pieces.state || !hasOneTarget(reading) || last.on === "avoided") return false;
    add(reading, { kind: "gain", pool: "fear", to: "self", on: last.on, only });
  }),
  // Whom the story singles out is for each roller to say (V4).
  rule(
    "(?:targets|PCs|creatures) (?<who>(?:who|whose|that|[a-z]+ing) [^,]{3,100}?) have (?<edge>(?:dis)?advantage) on (?:the|this) (?:reaction )?roll$",
    (reading, { edge }, { who }) => {
      if (
        !who ||
        reading.roll !== "reaction" ||
        reading.lost ||
        !isPlainIn(reading, who.masked.replace(/(?<=whose )fears?\b/, "dread"))
      )
        return false;
      return addBefore(reading, "reactionRoll", {
        kind: "edgeIf",
        edge: edgeOf(edge),
        reaction: true,
        text: who.text,
        until: ["reacts"],
      });
    },
  ),
];

/** Narrows the rest of a sentence. What comes after that sentence may be meant for the same few, and so is not read. */
export const NARROWING: Rule[] = [
  rule(`${SOME}(?!.*\\b(?:instead|double|extra|advantage)\\b)(?=(?<rest>.*))`, (reading, { rest = "" }, pieces) => {
    const branch = testsOf(reading, pieces);
    // A second amount of the same thing may come as well as the first, or in its place.
    const isRepeated = reading.effects.some(
      (effect) =>
        (effect.kind === "lose" && /Hope/.test(rest)) ||
        (effect.kind === "mark" && new RegExp(effect.track ?? "stress", "i").test(rest)),
    );
    if (!branch || reading.effects.length === 0 || (isRepeated && !/also|additional/.test(rest))) return false;
    Object.assign(reading, { branch, lost: true, subject: pieces.some ? "targets" : "self", they: "targets" });
  }),
];
