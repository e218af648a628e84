import { pointing, seat } from "../host/index.ts";
import { onTokenMove } from "../../foundry/documents/token.ts";
import { onHook } from "../../foundry/versions/hooks.ts";
import { claimMove, mayPlace, watchAlt } from "./moving.ts";
import { isUnderWay } from "./needed.ts";
import { watchPause } from "./pause.ts";

/** The drawing is fetched when there is first a fight, or something to draw. */
async function fetchDrawing() {
  void import("./selecting.ts").then(({ startSelecting }) => startSelecting());
  const drawing = await import("./drawing.ts");
  drawing.startDrawing();
  return drawing;
}

export function ready(): void {
  let drawing: ReturnType<typeof fetchDrawing> | undefined;
  let tables = { before: seat.table, now: seat.table };
  const drawIfNeeded = (): void => {
    if (isUnderWay()) drawing ??= fetchDrawing();
  };
  onTokenMove(claimMove);
  onHook("preCreateToken", mayPlace);
  watchPause();
  watchAlt(() => void drawing?.then(({ redrawSoon }) => redrawSoon()));
  seat.onRefresh(() => {
    tables = { before: tables.now, now: seat.table };
    drawIfNeeded();
  });
  seat.onEntry((entry) => {
    const { before } = tables;
    if (canvas.ready && entry.events.some(({ type }) => type === "wound" || type === "attackRoll"))
      drawing ??= fetchDrawing();
    void drawing?.then(({ showBlows }) => showBlows(entry, before));
  });
  pointing.changed.on(drawIfNeeded);
  onHook("canvasReady", drawIfNeeded);
  drawIfNeeded();
}
