/** Which results of a called roll some words are for: "On a failure, …", "Success with Fear: …". */
import { isSuccess, type Outcome, OUTCOMES } from "../../../rules/index.ts";
import { type EffectInput, matchAt, patternOf, type Reading, type Sentence } from "../reading.ts";
import { outcomesIn } from "./words.ts";

const WITH = "(?: with (?:Hope|Fear))?";
const ONE_RESULT = `(?:crit(?:ical(?: success)?)?|(?:success|failure|failed roll)${WITH}|(?:roll|result) with (?:Hope|Fear))`;
const RESULT = `${ONE_RESULT}(?: or (?:an? |any )?${ONE_RESULT}(?<=with \\w+|success|failure))?`;
const DOES = `(?:critically succeeds?|(?:succeeds?|fails?)${WITH}|rolls? with (?:Hope|Fear))`;
const LABEL = patternOf(`(?:on )?(?:an? |any )?(?<result>${RESULT})(?::| [-–—]|(?<=on .*)\\.$) ?`);
const OPENING = patternOf(
  `(?:(?:additionally, )?on (?:an?|any) (?<result>${RESULT}),?|an? (?<noun>${ONE_RESULT})(?= (?:reveals|uncovers|shows|means|earns|grants|yields) )|if (?:they|(?:the|a) PC) (?<does>${DOES}),|` +
    `(?:an?|each) PC (?:who|that) (?<did>${DOES})(?! on )|(?:PCs|those) (?:who|that) (?<all>${DOES})(?! on )) (?!with |or )`,
);

export const INSTEAD = / instead$/;

export interface Branch {
  test: { kind: "outcome"; outcomes: Outcome[] };
  /** It is a line of a table, of which only one applies. */
  isRow: boolean;
  /** It says that it comes on top of another. */
  isExtra: boolean;
  /** It says that it takes the place of another. */
  isInstead: boolean;
}

/** The branch that a sentence opens, and where the rest of it begins. */
export function branchAt(words: Sentence): { branch: Branch; end: number } | null {
  const row = matchAt(LABEL, words);
  const match = row ?? matchAt(OPENING, words);
  if (!match) return null;
  const { result, noun, does, did, all } = match.groups;
  const said = result ?? noun ?? does ?? did ?? all ?? "";
  // In "a failure or success with Fear", the Fear may or may not go with both.
  if (/^(?:failure|success) or (?:failure|success) with/i.test(said)) return null;
  const outcomes = OUTCOMES.filter((each) => said.split(" or ").some((one) => outcomesIn(one).includes(each)));
  const isExtra = !/succe|fail|crit/i.test(said) || (!row && /\b(?:also|additional(?:ly)?)\b/i.test(words.masked));
  return {
    branch: { test: { kind: "outcome", outcomes }, isRow: !!row, isExtra, isInstead: INSTEAD.test(words.masked) },
    end: match.end,
  };
}

const OTHERWISE = patternOf("otherwise, ");

/** "Otherwise, …" after the one result that has been named is for all the rest. */
export function otherwiseAt(words: Sentence, [before, ...more]: Branch[]): ReturnType<typeof branchAt> {
  const match = matchAt(OTHERWISE, words);
  if (!match || !before || more.length > 0) return null;
  const outcomes = OUTCOMES.filter((each) => !before.test.outcomes.includes(each));
  return {
    branch: { test: { kind: "outcome", outcomes }, isRow: false, isExtra: false, isInstead: false },
    end: match.end,
  };
}

const verbOf = (text = ""): string | undefined =>
  /^(?:they |the PC )?(?:can )?(\w+?)s?\b/i.exec(text)?.[1]?.toLowerCase();

const isAlike = (a: EffectInput, b: EffectInput): boolean =>
  a.kind === "tell" && b.kind === "tell" ? verbOf(a.text) === verbOf(b.text) : a.kind === b.kind;

/**
 * Takes a narrower branch's outcomes out of a wider one that it replaces, and then says each with a gate where one will
 * do. Gives false if it is unsure whether one replaces another or adds to it.
 */
export function settleBranches(reading: Reading, branches: Branch[]): boolean {
  const effectsOf = ({ test }: Branch): EffectInput[] => reading.effects.filter(({ only }) => only?.includes(test));
  if (branches.some(({ isInstead, isExtra }) => isInstead && isExtra)) return false;
  const settled = new Map<unknown, Outcome[]>();
  for (const wide of branches) {
    let { outcomes } = wide.test;
    for (const narrow of branches) {
      const inner = narrow.test.outcomes;
      const isInside =
        inner.length < wide.test.outcomes.length && inner.every((each) => wide.test.outcomes.includes(each));
      if (!isInside || narrow.isExtra || wide.isExtra) continue;
      const [general, special] = [effectsOf(wide), effectsOf(narrow)];
      const repeats = special.some((each) => general.some((other) => isAlike(each, other)));
      const isReplaced = narrow.isInstead || (narrow.isRow && wide.isRow) || (repeats && general.length === 1);
      // It may take the place of only one of several things.
      if (narrow.isInstead && general.length > 1) return false;
      if (repeats && !isReplaced && special.some(({ kind }) => kind !== "tell")) return false;
      if (isReplaced) outcomes = outcomes.filter((each) => !inner.includes(each));
    }
    settled.set(wide.test, outcomes);
  }
  reading.effects = reading.effects.map((effect) => {
    const [test, ...rest] = effect.only ?? [];
    const outcomes = settled.get(test);
    if (!outcomes) return effect;
    const [successes, failures] = [outcomes.filter(isSuccess), outcomes.filter((each) => !isSuccess(each))];
    const on = failures.length === 0 ? "avoided" : successes.length === 0 ? "landed" : "always";
    const through = OUTCOMES.filter((each) => on === "always" || isSuccess(each) === (on === "avoided"));
    return { ...effect, on, only: outcomes.length < through.length ? [{ kind: "outcome", outcomes }, ...rest] : rest };
  });
  return true;
}
