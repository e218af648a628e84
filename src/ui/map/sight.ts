import { idOfToken, seat } from "../host/index.ts";
import { placeOf } from "../../foundry/sync/reading/boards.ts";
import { readTable, tokensInPlay } from "../../foundry/sync/reading/table.ts";
import { dragOf } from "../../foundry/versions/movement.ts";
import type { CommandOf, Id, Place, Table } from "../../rules/index.ts";
import type { Floor } from "./ground.ts";
import { isWaived, moveAlong, playsHero } from "./moving.ts";
import { showsScenery } from "./needed.ts";

/** What this user can see of the map that they are viewing. */
export interface Sight {
  floor: Floor;
  table: Table;
  /** Where each visible creature shows at this moment: part of the way through an animation, or at the end of a drag. */
  spots: Map<Id, Place>;
  /** Every visible token, in play or not, and both ends of a drag. */
  tokens: Place[];
  drags: [Id, Place][];
  /** This user's drags that would be charged, or that the GM is waiving. */
  moves: { command: CommandOf<"move">; waived: boolean }[];
  hovered: Id | null;
}

export function look(): Sight | null {
  const { scene } = canvas;
  // A map that the GM is only preparing is not on the table, and its zones must still be drawn.
  const prepared = seat.isGM && scene?.id && !seat.table.maps[scene.id] && showsScenery() ? scene.id : null;
  const table = prepared ? readTable({ map: prepared }) : seat.table;
  const board = table.maps[scene?.id ?? ""];
  if (!scene?.id || !board) return null;
  const { size } = scene.grid;
  const space = scene.grid.getCenterPoint({ x: size / 2, y: size / 2 });
  const origin = { x: space.x / size, y: space.y / size };
  const floor = { map: scene.id, grid: board.grid, from: board.from, to: board.to, origin };
  const sight: Sight = { floor, table, spots: new Map(), tokens: [], drags: [], moves: [], hovered: null };
  const inPlay = tokensInPlay(prepared);
  for (const token of canvas.tokens?.placeables ?? []) {
    // The table has what any hero sees. This user's map may show less.
    if (!token.visible) continue;
    const { document } = token;
    const id = idOfToken(document);
    const shown = placeOf(scene, document, { x: document.x, y: document.y });
    sight.tokens.push(shown);
    if (!(id in table.creatures) || inPlay.get(id) !== document) continue;
    if (token.hover) sight.hovered = id;
    sight.spots.set(id, shown);
    const drag = dragOf(token);
    // Where the GM is dragging an adversary is no business of the players yet.
    if (!drag || !(drag.mine || table.creatures[id]?.kind === "hero")) continue;
    const end = placeOf(scene, document, drag.path.at(-1));
    sight.spots.set(id, end);
    sight.tokens.push(end);
    sight.drags.push([id, end]);
    const command = drag.mine && playsHero(document) && moveAlong(document, drag.path);
    if (command) sight.moves.push({ command, waived: isWaived() });
  }
  return sight;
}
