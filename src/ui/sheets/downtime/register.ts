import { seat } from "../../host/index.ts";
import { openRest } from "./open.ts";

/** A rest that the GM begins opens for each player who has moves to choose. */
export function ready(): void {
  seat.onEntry(({ command }) => {
    const isAsked = command.type === "rest" && seat.table.world.rest?.due.some(seat.owns);
    if (isAsked && !seat.isGM && !foundry.applications.instances.has("wedgelight-rest")) void openRest();
  });
}
