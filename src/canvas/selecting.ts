import { type LogEntry, seat, tokenOf } from "../apps/shell/index.ts";
import type { Id } from "../rules/index.ts";
import { playsHero } from "./moving.ts";

/** The arrow keys move the selected token, so the selection goes to the hero whom this user is about to move. */

/** The notes after which a hero can move. */
const CUES = ["takesTurn", "mayMove", "cleanDodge"];

/** Selected for a GM who stands in for its player. */
let borrowed: Id | undefined;

function selectMover({ who: sender, events }: LogEntry): void {
  // Players can share heroes, and one's turn must not take another's selection.
  if (sender !== game.user.name || !canvas.ready) return;
  for (const event of events) {
    if (event.type !== "note" || !CUES.includes(event.key)) continue;
    const { who } = event.words;
    if (typeof who !== "object" || !("id" in who)) continue;
    const token = tokenOf(who.id);
    if (!token?.object || !playsHero(token)) continue;
    token.object.control({ releaseOthers: true });
    if (seat.isGM) borrowed = who.id;
    // The sheet's Reposition button would keep the arrow keys from the map.
    if (event.key === "mayMove" && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }
}

/** A GM sees only what a selected token sees, so it is let go with its turn. */
function releaseBorrowed(): void {
  if (!borrowed || seat.table.fight?.turn?.hero === borrowed) return;
  if (canvas.ready) tokenOf(borrowed)?.object?.release();
  borrowed = undefined;
}

export function startSelecting(): void {
  seat.onEntry(selectMover);
  seat.onRefresh(releaseBorrowed);
}
