import type { Creature, Id, Place, Point } from "../model/creatures.ts";
import type { Board, Table } from "../model/table.ts";
import { gapBetween, placeAt, ROW, sameFloor } from "./distance.ts";
import { isDown } from "./stats.ts";
import { crossesWall } from "./walls.ts";

const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));
const HEX = points([1, 0], [-1, 0], [0.5, ROW], [-0.5, ROW], [0.5, -ROW], [-0.5, -ROW]);

/** The ways to a neighbouring space. A gridless map is walked as if it had hexes. */
export const STEPS: Record<Board["grid"], Point[]> = {
  square: points([1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]),
  hexRows: HEX,
  hexColumns: HEX.map(({ x, y }) => ({ x: y, y: x })),
  gridless: HEX,
};

const SLACK = 0.2;

/** How far a token sticks out over the map's edge. */
function overhangOf({ from, to }: Board, { x, y, width, height }: Place): number {
  const across = Math.max(0, from.x - x + width / 2 - SLACK, x + width / 2 - to.x - SLACK);
  return across + Math.max(0, from.y - y + height / 2 - SLACK, y + height / 2 - to.y - SLACK);
}

/** A step ends at least this part of itself short of a wall, so that rounding to pixels cannot carry a token across. */
const CLEARANCE = 1.05;

/** Null if a wall or the map's edge is in the way. A token in the padding may step toward the map. */
export function stepFrom(board: Board, place: Place, step: Point): Place | null {
  const next = placeAt(place, place.x + step.x, place.y + step.y);
  const overhang = overhangOf(board, next);
  if (overhang > 0 && overhang >= overhangOf(board, place)) return null;
  if (board.walls.length === 0) return next;
  const beyond = { x: place.x + step.x * CLEARANCE, y: place.y + step.y * CLEARANCE };
  return crossesWall(board, place, next) || crossesWall(board, place, beyond) ? null : next;
}

/** Where everyone else stands on the same floor as a place. The defeated are in nobody's way. */
export function takenPlaces(table: Table, floor: Place, except: Id | null): Place[] {
  const taken: Place[] = [];
  for (const id in table.creatures) {
    const creature = table.creatures[id];
    if (id === except || !creature?.place || !sameFloor(creature.place, floor)) continue;
    if (takesRoom(creature)) taken.push(creature.place);
  }
  return taken;
}

export const takesRoom = (creature: Creature): boolean =>
  creature.kind === "hero" ||
  (creature.kind === "adversary" && !isDown(creature) && creature.role !== "trap" && creature.role !== "zone");

export function isFree({ grid }: Board, taken: readonly Place[], place: Place): boolean {
  for (const other of taken) if (gapBetween(grid, other, place) === 0) return false;
  return true;
}
