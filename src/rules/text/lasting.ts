import type { Lasting } from "../model/lasting.ts";
import type { Predicate } from "../model/predicates.ts";
import { TRAITS } from "../model/words.ts";
import { SOURCE_WOUNDS } from "../queries/endings.ts";
import { type Clause, noted, personOf, type Telling } from "./clauses.ts";
import { tokensText } from "./cost.ts";
import { conditionText, counted, listed, say, type Voice, word } from "./voice.ts";

function predicateText(voice: Voice, test: Predicate, holder: "you" | "it" | "user", other: string): string {
  const subject = "of" in test && test.of === "other" ? "other" : holder;
  const key = `test.${test.kind}.${test.not ? "not" : "is"}`;
  const who = {
    who: subject === "other" ? other : say(voice, `subject.${holder === "user" ? "thisFoe" : holder}`),
    other,
  };
  const verbs = {
    is: say(voice, `verb.${subject === "you" ? "are" : "is"}`),
    has: say(voice, `verb.${subject === "you" ? "have" : "has"}`),
  };
  const words = { ...who, ...verbs };
  switch (test.kind) {
    case "status":
      return say(voice, key, {
        ...words,
        name: say(voice, `test.set.${test.fromHolder ? "byUser" : "byAnyone"}`, {
          name: listed(
            voice,
            [test.name, test.or].filter(Boolean).map((name) => conditionText(voice, name)),
            "or",
          ),
        }),
      });
    case "nearby": {
      const what = counted(voice, test.side, test.atLeast);
      const range = word(voice, "range", test.range);
      const kind = test.name ? say(voice, "test.called", { what, name: test.name }) : what;
      return say(voice, test.each && !test.not ? "test.nearby.each" : key, {
        ...words,
        range,
        what: test.includeSelf ? say(voice, "test.withUser", { what: kind }) : kind,
      });
    }
    case "story":
      return say(voice, test.text ? key : "test.storyKept", { text: test.text });
    case "named":
      return say(voice, key, { ...words, name: test.name });
    case "holds":
      return say(voice, key, {
        ...words,
        what: counted(voice, test.supply === "hope" ? "hope" : "freeArmor", test.atLeast),
      });
    case "grips":
      return say(voice, key, { ...words, name: conditionText(voice, test.name) });
    case "struck":
      return say(voice, key, { ...words, how: say(voice, `test.how.${test.how}`) });
    case "landed":
      return say(voice, test.atLeast === 1 ? `test.landedAny.${test.not ? "not" : "is"}` : key, {
        amount: test.atLeast,
      });
    case "rolled":
      return say(voice, key, { amount: test.atLeast });
    case "outcome": {
      const names = test.outcomes.map((outcome) => word(voice, "outcome", outcome));
      return say(voice, key, { outcomes: listed(voice, names, "or") });
    }
    case "counting":
      return say(voice, test.name ? `test.countingNamed.${test.not ? "not" : "is"}` : key, { name: test.name });
    case "marked": {
      const what =
        test.atLeast === null
          ? say(voice, "halfOf", { track: word(voice, "gauge", test.track) })
          : counted(voice, test.track, test.atLeast);
      return say(voice, key, { ...words, what });
    }
    case "tokens":
      return say(voice, key, { ...words, what: tokensText(voice, test.atLeast, test.name) });
    case "telegraphing":
      return say(voice, test.atHolder ? `test.telegraphingAt.${test.not ? "not" : "is"}` : key, words);
    case "flying":
    case "above":
    case "isSource":
      return say(voice, key, words);
    default:
      return say(voice, key, { ...words, range: word(voice, "range", test.range) });
  }
}

/** "it is Hidden and the target is Restrained". `other` is what to call the other creature. */
export const predicatesText = (
  voice: Voice,
  tests: readonly Predicate[],
  holder: "you" | "it" | "user",
  other: string,
): string =>
  listed(
    voice,
    tests.map((test) => predicateText(voice, test, holder, other)),
  );

/** "for the Scene", "until a rest or for 2 rounds". Nothing for what has no ending. */
export function endingText(
  voice: Voice,
  { until, rounds, difficulty, release }: Lasting,
  isYours = false,
  isOwn = false,
): string {
  if (until.length === 1 && until[0] === "sceneEnds" && rounds === null && !release) return say(voice, "ending.scene");
  const traits = TRAITS.filter((trait) => until.includes(trait));
  const source = say(voice, isOwn ? "subject.it" : "until.source");
  const ends = until
    .filter((end) => end !== "anyHero" && end !== "byAttack" && !traits.some((trait) => trait === end))
    .map(
      (end) =>
        say(voice, isYours && (end === "turnStarts" || end === "turnEnds") ? `untilYour.${end}` : `until.${end}`, {
          source,
        }) + (until.includes("byAttack") && SOURCE_WOUNDS.includes(end) ? ` ${say(voice, "until.byAttack")}` : ""),
    );
  if (traits.length > 0) {
    const names = listed(
      voice,
      traits.map((trait) => word(voice, "trait", trait)),
      "or",
    );
    ends.push(
      say(voice, difficulty ? "until.rollAgainst" : "until.roll", { traits: names, difficulty: difficulty ?? 0 }) +
        (until.includes("anyHero") ? ` ${say(voice, "until.anyHero")}` : ""),
    );
  }
  if (release) ends.push(say(voice, "until.release", { text: release }));
  if (rounds !== null) ends.push(counted(voice, "roundEnd", rounds));
  return ends.length > 0 ? say(voice, "ending.until", { ends: listed(voice, ends, "or") }) : "";
}

/** Adds to a clause when it applies and how long it lasts. */
export function withLasting(telling: Telling, clause: Clause, lasting: Lasting): Clause {
  const { voice } = telling;
  const tests = predicatesText(voice, lasting.when, personOf(telling), say(voice, "subject.opponent"));
  const isOwn = voice.holder === "foe" && "to" in lasting && lasting.to === "self";
  const ending = telling.held || clause.hasEnding ? "" : endingText(voice, lasting, personOf(telling) === "you", isOwn);
  return noted(telling, noted(telling, clause, ending !== "" && "ending", { ending }), tests !== "" && "while", {
    tests,
  });
}
