/** Rules that hold only if the GM finds something so in the story (V2), and tables that a die chooses from. */
import { add, blankReading, lastOf, matchAt, patternOf, type Reading, type Sentence, slice } from "../reading.ts";
import { readBody } from "./body.ts";
import { isOnlyStory } from "./occasions.ts";
import { markAs } from "./story.ts";
import { ALL, isParty, ONE, ONE_PC, PARTY, shortened } from "./words.ts";

const IF = patternOf(`if (?<words>(?<who>${ONE_PC}|${PARTY}) [^,]{3,150}), `);

/** "If the party refuses, each PC must mark a Stress." */
export function readJudged(reading: Reading, line: Sentence): boolean {
  const match = matchAt(IF, line);
  const { words } = match?.pieces ?? {};
  if (!match || !words || !isOnlyStory(words.masked) || reading.roll || reading.standing) return false;
  // The question is put as the feature is used, which for a passive is before anything could have happened.
  if (reading.kind === "passive" || lastOf(reading, "countdown")) return false;
  const inner = blankReading(reading);
  const isOfThem = /^they /i.test(line.masked.slice(match.end));
  const targets = reading.targets ?? (isOfThem ? (isParty(match.groups.who) ? ALL : ONE) : null);
  Object.assign(inner, { targets, they: isOfThem ? "targets" : null, effects: [{ kind: "maybe" }] });
  if (!readBody(inner, line, match.end) || inner.cost.fear > 0 || inner.ask || lastOf(inner, "call")) return false;
  const effects = inner.effects.slice(1);
  reading.targets = inner.targets;
  add(reading, { kind: "maybe", asks: "gm", text: shortened(words.text), effects, said: line.at });
  markAs(reading, slice(line, 0, match.end), "when");
  reading.spans = [
    ...reading.spans,
    { from: line.at + match.end, to: line.at + line.text.length, role: "effect", said: line.at },
  ];
  // An "otherwise" could follow, or more that holds only then.
  reading.lost = true;
  return effects.some(({ kind }) => kind !== "tell");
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
