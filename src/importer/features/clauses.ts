/** Reads a sentence clause by clause. */
import { ATTACK_ROLLS } from "./effects/attack-rolls.ts";
import { CHOICES } from "./effects/choices.ts";
import { chosenPrices } from "./effects/chosen-prices.ts";
import { COUNTDOWN_CHANGES } from "./effects/countdown-changes.ts";
import { doubt } from "./description/doubts.ts";
import { DAMAGE_CHANGES } from "./effects/damage-changes.ts";
import { GUARDING } from "./effects/guarding.ts";
import { HARM } from "./effects/harm.ts";
import { fileLeftover, isBranch, isOnlyDescription } from "./description/leftovers.ts";
import { MOVES } from "./effects/moves.ts";
import { ROLLING } from "./effects/rolling.ts";
import {
  applyFirst,
  blankReading,
  type EffectInput,
  lastOf,
  leave,
  type Reading,
  type Rule,
  type Sentence,
  slice,
} from "./reading.ts";
import { LASTING_LEAD_INS } from "./lasting/lead-ins.ts";
import { STAGE } from "./stage.ts";
import { STATES } from "./lasting/states.ts";
import { SUMMONS } from "./summons/summoning.ts";
import { TARGET_COUNTDOWN_CLAUSES } from "./effects/target-countdowns.ts";
import { TOKEN_CLAUSES } from "./effects/tokens.ts";
import { TRACKS } from "./effects/tracks.ts";
import { TURNS } from "./effects/turns.ts";
import { GATES } from "./predicates/gates.ts";
import { sentencesOf } from "./wording/sentence-breaks.ts";
import { lastingClauses } from "./lasting/lasting.ts";
import { MOVE_PRICES } from "./lasting/move-prices.ts";
import { REACTION_ROLLS } from "./effects/reaction-rolls.ts";
import { THEFTS } from "./effects/thefts.ts";

export const CLAUSES: Rule[] = [
  ...MOVE_PRICES,
  ...chosenPrices(readClauses),
  ...TARGET_COUNTDOWN_CLAUSES,
  ...COUNTDOWN_CHANGES,
  ...CHOICES,
  ...TRACKS,
  ...ATTACK_ROLLS,
  ...REACTION_ROLLS,
  ...THEFTS,
  ...ROLLING,
  ...DAMAGE_CHANGES,
  ...HARM,
  ...GUARDING,
  ...TURNS,
  ...STAGE,
  ...TOKEN_CLAUSES,
  ...SUMMONS,
  ...MOVES,
  ...STATES,
  ...lastingClauses(innerEffectsOf),
  ...LASTING_LEAD_INS,
];
const JOINER = /(?:[,;]? (?:and then|and|but|then|to|or)|[,;])? /y;
/** What comes next says what these words mean in the rules. */
const GLOSS =
  /^(?: and [a-z ]{1,30})?, (?:making|becoming|taking|marking|dealing|forcing|clearing|losing|Restraining) /;
/** So does the next sentence, if it names a condition or says what a failure brings. */
const CONDITION_NEXT = /^\. (?:The (?:\w+ed )?target|They) (?:is|are|becomes?) (?:temporarily )?Restrained\b/;
const GRIPS = /^(?:pin|grab|wrap|bind|seize|snare|ensnare|entangle|constrict|grapple|trap)s? (?:them|the target)\b/;
const FAILURE_NEXT = /^\. (?:[^.]{1,150}\. )?(?:Targets who fail|On a failure)/;
const BREAK = /[,;]? (?:and|but|then) |[,;] /g;

function isGlossed(reading: Reading, { masked, at: start }: Sentence, from: number, end: number): boolean {
  if (end < masked.length) return GLOSS.test(masked.slice(end));
  const after = reading.masked.slice(start + end, start + end + 200);
  const isThreat = /Roll(?: \(\d+\))? or be \w+ed by /.test(masked) && masked.slice(0, from).endsWith(" or ");
  return isThreat ? FAILURE_NEXT.test(after) : GRIPS.test(masked.slice(from)) && CONDITION_NEXT.test(after);
}

/** `opening` is shown before each piece that is left over, since it says when that piece applies. */
export function readClauses(reading: Reading, sentence: Sentence, from: number, opening = "", first = CLAUSES): void {
  const { masked } = sentence;
  let at = from;
  while (at < masked.length) {
    let end = applyFirst(at === from ? first : CLAUSES, reading, sentence, at);
    // A rule that took no words has only said that they are offered.
    if (end === null || end === at) {
      BREAK.lastIndex = at;
      end = BREAK.exec(masked)?.index ?? masked.length;
      const branches = isBranch(masked.slice(at, end)) || /^,? (?:or|if|unless|who|which) /.test(masked.slice(end));
      if (branches) end = masked.length;
      const piece = slice(sentence, at, end);
      const shown = `${opening}${at > from ? "… " : ""}${piece.text}${end < masked.length ? " …" : "."}`;
      const isColour = branches && isOnlyDescription(reading, piece.masked);
      if (branches && !isColour) leave(reading, shown);
      else fileLeftover(reading, piece, shown, isGlossed(reading, sentence, at, end));
      if (!isColour) doubt(reading, piece.masked);
    }
    JOINER.lastIndex = end;
    at = JOINER.test(masked) ? JOINER.lastIndex : Math.max(end, at + 1);
  }
}

/** Reads the sentences after a roll that tell its results. Gives where they end. */
function readResults(inner: Reading, { words, masked }: Reading, from: number): number {
  let end = 0;
  for (const sentence of sentencesOf(slice({ text: words, masked, at: 0 }, from)).slice(1)) {
    const at = applyFirst(GATES, inner, sentence, 0);
    if (at === null) break;
    readClauses(inner, sentence, at);
    end = sentence.at + sentence.text.length;
  }
  return end;
}

/** The effects of words about the targets that stand apart from the rest, or null unless all of them are understood. */
export function innerEffectsOf(outer: Reading, words: Sentence): EffectInput[] | null {
  const inner = blankReading({ ...outer, kind: "action" });
  Object.assign(inner, {
    targets: {},
    subject: "targets",
    they: "targets",
    meanwhile: lastOf(outer, "condition")?.name,
  });
  readClauses(inner, words, 0);
  const readTo = inner.roll === "reaction" ? readResults(inner, outer, words.at + words.text.length) : 0;
  const isPlain =
    inner.unread.length === 0 &&
    !inner.ask &&
    !inner.counter &&
    !lastOf(inner, "pay") &&
    !inner.spans.some(({ role }) => role === "colour" || role === "cost");
  if (!isPlain || inner.effects.length === 0 || inner.effects.at(-1)?.kind === "reactionRoll") return null;
  if (readTo > 0)
    Object.assign(outer, { readTo, spans: [...outer.spans, { from: words.at, to: readTo, role: "when" }] });
  return inner.effects;
}
