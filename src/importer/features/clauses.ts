/** Reads a sentence clause by clause. */
import { CHOICES } from "./choices.ts";
import { doubt } from "./doubts.ts";
import { HARM } from "./harm.ts";
import { fileLeftover, isBranch } from "./leftovers.ts";
import { MOVES } from "./moves.ts";
import { applyFirst, blankReading, type EffectInput, leave, type Reading, type Sentence, slice } from "./reading.ts";
import { STAGE } from "./stage.ts";
import { STATES } from "./states.ts";
import { SUMMONS } from "./summoning.ts";
import { TRACKS } from "./tracks.ts";

const CLAUSES = [...CHOICES, ...TRACKS, ...HARM, ...STAGE, ...SUMMONS, ...MOVES, ...STATES];
const JOINER = /(?:[,;]? (?:and then|and|but|then|to|or)|[,;])? /y;
/** What comes next says what these words mean in the rules. */
const GLOSS = /^(?: and [a-z ]{1,30})?, (?:making|becoming|taking|marking|dealing|forcing|clearing) /;
const BREAK = /[,;]? (?:and|but|then) |[,;] /g;

/** `opening` is shown before each piece that is left over, since it says when that piece applies. */
export function readClauses(reading: Reading, sentence: Sentence, from: number, opening = "", first = CLAUSES): void {
  const { masked } = sentence;
  let at = from;
  while (at < masked.length) {
    let end = applyFirst(at === from ? first : CLAUSES, reading, sentence, at);
    if (end === null) {
      BREAK.lastIndex = at;
      end = BREAK.exec(masked)?.index ?? masked.length;
      const branches = isBranch(masked.slice(at, end)) || /^,? (?:or|if|unless|who|which) /.test(masked.slice(end));
      if (branches) end = masked.length;
      const piece = slice(sentence, at, end);
      const shown = `${opening}${at > from ? "… " : ""}${piece.text}${end < masked.length ? " …" : "."}`;
      if (branches) leave(reading, shown);
      else fileLeftover(reading, piece, shown, GLOSS.test(masked.slice(end)));
      doubt(reading, piece.masked);
    }
    JOINER.lastIndex = end;
    at = JOINER.test(masked) ? JOINER.lastIndex : Math.max(end, at + 1);
  }
}

/** The effects of words about the targets that stand apart from the rest, or null unless all of them are understood. */
export function innerEffectsOf(outer: Reading, words: Sentence): EffectInput[] | null {
  const inner = blankReading({ ...outer, kind: "action" });
  Object.assign(inner, { targets: {}, subject: "targets", they: "targets" });
  readClauses(inner, words, 0);
  const isPlain =
    inner.unread.length === 0 && !inner.ask && !inner.spans.some(({ role }) => role === "colour" || role === "cost");
  return isPlain && inner.effects.length > 0 ? inner.effects : null;
}
