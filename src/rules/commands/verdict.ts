import type { Play } from "../core/play.ts";
import type { Ability } from "../model/ability.ts";
import type { Refusal, Words } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { NO_WORDS } from "../queries/refusals.ts";
import { hasNoSource, isChosen, isSummoning } from "../queries/summons.ts";

/** What the rules say to a command: why not, and what it does if it goes ahead. */
export interface Verdict {
  refusal: Refusal | null;
  run: ((play: Play) => void) | null;
}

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

/** F4: with no source it cannot be used, so it costs nothing. */
export function summonRefusal(table: Table, { effects }: Ability): Verdict | null {
  // A called roll is worth making for its other results.
  const called = effects.findIndex(({ kind }) => kind === "call");
  const found = (called < 0 ? effects : effects.slice(0, called)).find((effect) => hasNoSource(table, effect));
  const lost = found?.kind === "choose" ? found.effects[0] : found;
  if (!lost || !isSummoning(lost)) return null;
  if (isChosen(lost)) return impossible("noneFits", "F30");
  return lost.name || lost.uuid
    ? impossible("noSource", "F4", { name: lost.name || lost.uuid })
    : impossible("noSourceNamed", "F4");
}
