import type { Refusal, Words } from "../table/events.ts";
import type { Play } from "./play.ts";

/** What the rules say to a command: why not, and what it does if it goes ahead. */
export interface Verdict {
  refusal: Refusal | null;
  run: ((play: Play) => void) | null;
}

const NO_WORDS: Words = {};

/** G1: a rule forbids it, and the GM may allow it anyway. */
export const forbid = (key: string, rule: string, words: Words = NO_WORDS): Refusal => ({
  key,
  rule,
  words,
  waivable: true,
});

/** It would make no sense, so not even the GM can allow it. */
export const impossible = (key: string, rule: string, words: Words = NO_WORDS): Verdict => ({
  refusal: { key, rule, words, waivable: false },
  run: null,
});

export const unless = (refusal: Refusal | null, run: (play: Play) => void): Verdict => ({ refusal, run });
export const allow = (run: (play: Play) => void): Verdict => ({ refusal: null, run });

export const GONE = impossible("gone", "G1");
export const ANSWERED = impossible("answered", "G1");
export const BUSY = impossible("busy", "A5");
export const NO_FIGHT = impossible("noFight", "O1");
export const NO_SCENE = impossible("noScene", "S1");
export const TENSION_OFF = impossible("tensionOff", "G3");
