import { seat } from "../apps/shell/index.ts";
import { onHook } from "../compat/untyped.ts";
import { Overlay } from "./overlay.ts";
import { pictureOf } from "./picture.ts";
import { look } from "./sight.ts";

let overlay: Overlay | undefined;
let isDue = false;

function redraw(): void {
  isDue = false;
  if (!canvas.ready || !canvas.interface || !canvas.scene || !canvas.stage) return;
  overlay ??= new Overlay(canvas.interface);
  overlay.show(pictureOf(look()), canvas.scene.grid.size, canvas.stage.scale.x);
}

/** Foundry refreshes many tokens at once. */
export function redrawSoon(): void {
  if (!isDue) queueMicrotask(redraw);
  isDue = true;
}

export function startDrawing(): void {
  seat.onRefresh(redrawSoon);
  for (const hook of ["canvasReady", "canvasPan", "refreshToken", "destroyToken"]) onHook(hook, redrawSoon);
  onHook("canvasTearDown", () => {
    overlay?.destroy();
    overlay = undefined;
  });
  redrawSoon();
}
