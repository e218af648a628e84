import { because, type Play } from "../engine/play.ts";
import { allow, BUSY, impossible, unless, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import { isBusy } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { ANYTHING, gmPriceRefusal, ONE_FEAR, payGmPrice } from "./fear.ts";

export function beginGmMove(play: Play, reason: "moveOwed" | "cutIn" | "cutInForStory"): void {
  play.patchFlow({ move: { activations: 0, spent: [] } });
  play.note(reason);
}

/** A5. Cutting in does not use up a move that is owed for after the turn (W7). */
export function cutIn(table: Table, { story }: CommandOf<"cutIn">): Verdict {
  if (table.flow.move) return impossible("gmMove", "A5");
  if (isBusy(table)) return BUSY;
  return unless(story ? null : gmPriceRefusal(table, ONE_FEAR, ANYTHING, "A5"), (play) => {
    beginGmMove(play, story ? "cutInForStory" : "cutIn");
    play.cause = because("cutIn");
    if (!story) payGmPrice(play, ONE_FEAR, ANYTHING);
  });
}

/** A3, A4 */
export function endMove(table: Table): Verdict {
  if (!table.flow.move) return impossible("noGmMove", "A3");
  if (isBusy(table)) return BUSY;
  return allow((play) => {
    play.flow.move = null;
    play.note("moveEnded");
  });
}
