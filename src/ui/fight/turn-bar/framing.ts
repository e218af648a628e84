import { heroOf, type Id } from "../../../rules/index.ts";
import { floorBetween, layout, OVER_THE_MAP, seat } from "../../host/index.ts";
import { type Box, boxAround, middleOf, overlap, viewOf } from "./clear-view.ts";

const COVERS = `#wedgelight-turn-bar > .wl-panel, #wedgelight-hud > .wl-panel, .wl-hero-sheet, ${OVER_THE_MAP}`;
/** In spaces: what is kept clear round each token, for its labels and the safe spaces. */
const MARGIN = 0.6;
/** In pixels. A map is not made smaller than this for each space, so of a scattered fight only the heroes are shown. */
const LEAST_SPACE = 20;

/** Where on the screen those of these creatures are that are on the viewed map, with so many spaces round each. */
function boxesOf(ids: readonly Id[], margin = MARGIN): Box[] {
  const { stage, scene } = canvas;
  if (!canvas.ready || !stage || !scene) return [];
  const { size } = scene.grid;
  return ids.flatMap((id) => {
    const { place } = seat.table.creatures[id] ?? {};
    if (place?.map !== scene.id) return [];
    const cornerAt = (way: number) =>
      stage.toGlobal({
        x: (place.x + way * (place.width / 2 + margin)) * size,
        y: (place.y + way * (place.height / 2 + margin)) * size,
      });
    const [from, to] = [cornerAt(-1), cornerAt(1)];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  });
}

/** Slides the map, and zooms out if it must, until those of these creatures that are on it are clear of every panel. */
export function frameFight(members: readonly Id[]): void {
  const { stage, scene } = canvas;
  if (!canvas.ready || !stage || !scene) return;
  const { size } = scene.grid;
  const { tools, sidebar, top } = layout();
  const whole = { left: tools, top, right: sidebar, bottom: floorBetween(tools, sidebar) };
  const covers = [...document.querySelectorAll(COVERS)].map((panel) => panel.getBoundingClientRect());

  for (const tokens of [boxesOf(members), boxesOf(members.filter((id) => heroOf(seat.table, id)))]) {
    const view = viewOf(tokens, whole, covers);
    if (!view) return;
    const scale = stage.scale.x * view.zoom;
    if (view.zoom < 1 && scale * size < LEAST_SPACE) continue;
    const middle = stage.toLocal(middleOf(boxAround(tokens)));
    const [x, y] = [middle.x + (innerWidth / 2 - view.to.x) / scale, middle.y + (innerHeight / 2 - view.to.y) / scale];
    return void canvas.animatePan({ x, y, scale });
  }
}

/** The same, but only if the bar hides one of them. Someone who is looking at another part of the map keeps their view. */
export function frameIfUnder(bar: Box, ids: readonly Id[]): void {
  if (boxesOf(ids, 0).some((token) => overlap(token, bar))) frameFight(ids);
}
