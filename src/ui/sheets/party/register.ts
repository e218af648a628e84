import { placeOf } from "../../../foundry/sync/reading/boards.ts";
import { onHook } from "../../../foundry/versions/hooks.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import type { Point } from "../../../rules/index.ts";
import { idOfToken, seat } from "../../host/index.ts";
import { deliver, draggedIn } from "../belongings/drops.ts";
import { openParty } from "./open.ts";

/** An item dropped on a hero's token goes to that hero. False tells Foundry that the drop is dealt with. */
function dropOnToken(_canvas: unknown, data: Point): false | undefined {
  const [dragged, map] = [draggedIn(data), canvas.scene];
  if (!dragged || !map) return undefined;
  const token = map.tokens.find((each) => {
    const { x, y, width, height } = placeOf(map, each);
    const isUnder =
      Math.abs(data.x / map.grid.size - x) < width / 2 && Math.abs(data.y / map.grid.size - y) < height / 2;
    return isUnder && (seat.isGM || !each.hidden) && seat.creature(idOfToken(each))?.kind === "hero";
  });
  if (!token) return undefined;
  void deliver(dragged, idOfToken(token));
  return false;
}

export function init(): void {
  onHook("dropCanvasData", dropOnToken);
  game.keybindings.register(SYSTEM, "party", {
    name: "WEDGELIGHT.party.key",
    editable: [{ key: "KeyP" }],
    onDown: () => {
      void openParty();
      return true;
    },
  });
}
