/** Rules that hold only if the GM finds something so in the story (V2), and tables that a die chooses from. */
import {
  add,
  blankReading,
  type EffectInput,
  lastOf,
  matchAt,
  patternOf,
  type Reading,
  rule,
  type Sentence,
  slice,
  type TargetsInput,
} from "../reading.ts";
import { COUNT, countOf } from "../words.ts";
import { readBody } from "./body.ts";
import { isOnlyStory } from "./occasions.ts";
import { markAs } from "./story.ts";
import { ALL, isParty, ONE, ONE_PC, PARTY, shortened } from "./words.ts";

const IF = patternOf(`if (?<words>(?<who>${ONE_PC}|${PARTY}) [^,]{3,150}), `);

/** Reads the rest of a sentence as what happens if the GM says yes. */
function askGm(
  reading: Reading,
  line: Sentence,
  from: number,
  question: string,
  first: EffectInput[],
  them: TargetsInput | null,
): boolean {
  // The question is put as the feature is used, which for a passive with no trigger is before anything has happened.
  if (reading.standing || (reading.kind === "passive" && !reading.trigger) || lastOf(reading, "call")) return false;
  const inner = blankReading(reading);
  const { trigger, cause } = reading;
  const targets = reading.targets ?? them;
  Object.assign(inner, {
    trigger,
    cause,
    targets,
    they: them ? "targets" : reading.they,
    effects: [{ kind: "maybe" }],
  });
  if (
    !readBody(inner, line, from) ||
    inner.cost.fear > 0 ||
    inner.ask ||
    lastOf(inner, "call") ||
    lastOf(inner, "countdown")
  )
    return false;
  const effects = inner.effects.slice(1);
  // After a roll, it is unsure whether those who avoided it are meant too.
  if (reading.roll && effects.some(({ kind, to }) => to !== "self" && !["tell", "tick", "summon"].includes(kind)))
    return false;
  reading.targets = inner.targets;
  add(reading, {
    kind: "maybe",
    asks: "gm",
    on: "always",
    text: question,
    effects: [...first, ...effects],
    said: line.at,
  });
  reading.spans = [...reading.spans, { from: line.at, to: line.at + line.text.length, role: "effect", said: line.at }];
  // An "otherwise" could follow, or more that holds only then.
  reading.lost = true;
  return effects.some(({ kind }) => kind !== "tell");
}

const SPENDS_MORE = patternOf(
  `you (?:can|may) (?:also |then |additionally )?spend (?:an additional|another|(?<count>${COUNT})(?: additional)?) Fear to `,
);

/** "If the party refuses, each PC must mark a Stress." "You can spend another Fear to summon a Pike." */
export function readJudged(reading: Reading, line: Sentence): boolean {
  const more = reading.effects.length > 0 && !reading.lost && matchAt(SPENDS_MORE, line);
  if (more) return askGm(reading, line, more.end, "", [{ kind: "pay", fear: countOf(more.groups.count ?? "1") }], null);
  const match = matchAt(IF, line);
  const { words } = match?.pieces ?? {};
  if (!match || !words || !isOnlyStory(words.masked) || reading.roll) return false;
  // What a running countdown may yet meet with is not known as it begins.
  if (lastOf(reading, "countdown")?.delays === undefined && lastOf(reading, "countdown")) return false;
  const isOfThem = /^they /i.test(line.masked.slice(match.end));
  return askGm(
    reading,
    line,
    match.end,
    shortened(words.text),
    [],
    isOfThem ? (isParty(match.groups.who) ? ALL : ONE) : null,
  );
}

const ROLLS_FOR = patternOf(
  "roll (?:an? |1)d(?<sides>\\d+)(?: to (?:choose|determine|see|decide|find) [a-z ,']{3,100})?:?$",
);
const ROW = patternOf("(?<from>\\d+)(?: ?[-–] ?(?<to>\\d+))?(?:[.:)]| [-–—]) ?");

/** "Roll a d6:", if a table follows. */
export function readTableHead(reading: Reading, line: Sentence, at: number): boolean {
  const sides = matchAt(ROLLS_FOR, line, at)?.groups.sides;
  const hasTable = /^[.:]?\n(?:- )?1\b/.test(reading.masked.slice(line.at + line.text.length));
  if (!sides || !hasTable || reading.roll || lastOf(reading, "roll")) return false;
  add(reading, { kind: "roll", amount: `1d${sides}`, said: line.at + at });
  reading.spans = [
    ...reading.spans,
    { from: line.at + at, to: line.at + line.text.length, role: "effect", said: line.at + at },
  ];
  return true;
}

/** Makes what follows hold for one line of the table, and gives where its words begin. */
export function readRow(reading: Reading, line: Sentence): number | null {
  const match =
    lastOf(reading, "roll") && matchAt(ROW, line.masked.length < 6 ? { ...line, masked: `${line.masked}.` } : line);
  if (!match) return null;
  const { from, to = from } = match.groups;
  reading.branch = [
    { kind: "rolled", atLeast: Number(from) },
    { kind: "rolled", atLeast: Number(to) + 1, not: true },
  ];
  Object.assign(reading, { gate: "landed", lost: false, subject: "self" });
  markAs(reading, slice(line, 0, match.end), "when");
  return Math.min(match.end, line.masked.length);
}

/** "Otherwise, …" after the one result of a die that has been named. */
export const OTHER_FACES = rule("otherwise, ", (reading) => {
  const [test, ...more] = reading.branch;
  const isOnly = reading.effects.every(({ only = [] }) => only.length === 0 || only[0] === test);
  if (test?.kind !== "rolled" || more.length > 0 || !isOnly || reading.lost) return false;
  Object.assign(reading, { branch: [{ ...test, not: !test.not }], subject: "self" });
});
