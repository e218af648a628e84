import { core } from "../ui/host.ts";
import { canvas } from "./canvas.ts";
import { moveToken, restingAt, snapped } from "./movement.ts";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Handles a key that belongs to the map, and says whether it did. */
export function onMapKey({ code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const { ready, tokens, scene } = canvas;
  if (!ready || !tokens || !scene || ctrlKey || metaKey || altKey) return false;
  const { controlled, hover } = tokens;
  if (code === "KeyT") {
    if (hover) hover.setTarget(!hover.isTargeted, { releaseOthers: !shiftKey });
    else if (!shiftKey) tokens.setTargets([]);
    return true;
  }
  if (!controlled.length) return false;
  if ((code === "Delete" || code === "Backspace") && core.game.user.isGM) {
    void scene.deleteEmbeddedDocuments(
      "Token",
      controlled.map((token) => token.id),
    );
    return true;
  }
  const step = STEPS[code];
  if (!step) return false;
  for (const token of controlled.filter((one) => one._canDrag())) {
    const { x, y } = restingAt(token);
    const to = { x: x + step[0] * scene.grid.size, y: y + step[1] * scene.grid.size };
    void moveToken(token, snapped(token.document, to), "keyboard");
  }
  return true;
}
