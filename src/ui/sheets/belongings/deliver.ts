import { countOf, holdingsOf, type Id } from "../../../rules/index.ts";
import { notify, seat, t } from "../../host/index.ts";
import { showWindow } from "../shared/window.ts";
import GiveWindow from "./GiveWindow.svelte";

/** A belonging that a hero or the stash holds, or else any other Item. */
export type Dragged = { from: Id; item: string } | { uuid: string };

/** A single thing goes at once. For a stack, the user is asked how many. */
export async function deliverTo(dragged: Dragged, to: Id): Promise<void> {
  if ("uuid" in dragged) {
    if (seat.isGM) await seat.send({ type: "award", to, wares: [dragged.uuid] });
    else notify("warn", t("party.onlyHeld"));
    return;
  }
  const { from, item } = dragged;
  // A row on its way elsewhere is easily let go too soon.
  if (from === to) return;
  const held = holdingsOf(seat.tableWith(from), from)?.items.find(({ id }) => id === item);
  if (held && countOf(held) > 1) await showWindow({ name: "give", width: 320 }, GiveWindow, { from, item, to });
  else await seat.send({ type: "give", from, to, item, count: 1 }, { offer: true });
}
