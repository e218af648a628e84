/** Conditions that end on something that only the GM can see, who then uses a cue to end them (V6). */
import { CLAUSES } from "../clauses.ts";
import { granted } from "../held.ts";
import { applyFirst, attempt, type EffectInput, type Reading, rule, type Sentence, slice } from "../reading.ts";
import { isOnlyStory } from "./occasions.ts";
import { markAs } from "./story.ts";
import { ONE, shortened } from "./words.ts";

/** Has a cue end the conditions that have been given or changed since the effects were `before`. */
function releaseOn(reading: Reading, words: Sentence, before: EffectInput[]): boolean {
  const last = reading.effects.findLast(({ kind }) => kind !== "tell");
  const names = reading.effects.flatMap((each) =>
    each.kind === "condition" && each.on === last?.on && !before.includes(each) ? (each.name ?? []) : [],
  );
  if (last?.kind !== "condition" || last.to === "self" || names.length === 0) return false;
  const ending = granted(reading.name, {
    kind: "passive",
    trigger: { kind: "cue", text: shortened(words.text) },
    targets: { ...ONE, who: reading.targets?.who === "everyone" ? "everyone" : "enemies", having: last.name },
    effects: names.map((name) => ({ kind: "condition", name, remove: true })),
  });
  reading.effects.unshift({ ...ending, to: "self", on: "always", said: words.at });
  return true;
}

/** To break free is a roll, even where the text names none. */
const isRelease = (words: string): boolean =>
  isOnlyStory(words.replace(/^they /, "")) && !/\b(?:free[d]?|escape|or|and|clear|next|leave th(?:e|is))\b/.test(words);

/** "Become Vulnerable until they climb out". */
export const UNTIL_CUE = rule(
  `(?<head>.{0,80}?\\b(?:be|is|are|becomes?|becoming) (?:temporarily )?\\w+(?: and \\w+)?) until (?<words>(?:they |(?:saved|rescued|pulled|helped) ).+)$`,
  (reading, _, { head, words }) => {
    if (!head || !words || !isRelease(words.masked)) return false;
    const before = [...reading.effects];
    const isRead = applyFirst(CLAUSES, reading, head, 0) === head.masked.length;
    const added = reading.effects.slice(before.length);
    return (
      isRead && added.length > 0 && added.every(({ kind }) => kind === "condition") && releaseOn(reading, words, before)
    );
  },
);

/** What holds them has no token, so the GM counts the damage to it. */
const CUTS_FREE = /^(?:by dealing|(?:they )?deal|until they deal) (?:at least )?\d+ (?:or more )?damage to the [a-z]+$/;
const LAST_WAY = /(?<= until .{3,200}?),? or (?=(?:(?! or (?!more)).)+$)/;

/** Reads a sentence less the last of its ways to end a condition, if that way is for a cue. */
export function readLessRelease(
  reading: Reading,
  line: Sentence,
  read: (trial: Reading, words: Sentence) => boolean,
): boolean {
  const match = line.masked.includes(" until ") && LAST_WAY.exec(line.masked);
  if (!match) return false;
  const way = slice(line, match.index + match[0].length);
  const isInStory = /^(?:until |by |they )/.test(way.masked) && isRelease(way.masked.replace(/^until /, ""));
  if (!CUTS_FREE.test(way.masked) && !isInStory) return false;
  return attempt(reading, (trial) => {
    markAs(trial, slice(line, match.index), "when");
    return read(trial, slice(line, 0, match.index)) && releaseOn(trial, way, reading.effects);
  });
}
