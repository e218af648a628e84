import type { Source } from "../../../shared/protocol.ts";
import { randomID } from "../../../shared/source.ts";
import { CONST } from "../constants.ts";
import type { Grid } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

export type Point = { x: number; y: number };
export type Waypoint = Point & Source & { cost?: number };

const POSITION = ["x", "y", "elevation", "width", "height", "shape"];
const TRAIL_MS = 250;

function spacesBetween(from: Point, to: Point, { size, type, diagonals }: Grid): number {
  const [across, down] = [Math.abs(to.x - from.x) / size, Math.abs(to.y - from.y) / size];
  if (type !== CONST.GRID_TYPES.SQUARE) return Math.hypot(across, down);
  const slanted = Math.min(across, down);
  const extra = [
    0,
    slanted * (Math.SQRT2 - 1),
    slanted / 2,
    slanted,
    Math.floor(slanted / 2),
    Math.ceil(slanted / 2),
    slanted,
  ];
  return Math.max(across, down) + (extra[diagonals] ?? 0);
}

const costOf = (waypoints: Waypoint[]): number => waypoints.reduce((sum, { cost = 0 }) => sum + cost, 0);

/** What the movement hooks are told. Walls and terrain neither stop a move nor add to its cost. */
export function movementOf(
  token: TokenDocument,
  grid: Grid,
  route: Source[],
  method: unknown,
): Source & { passed: { waypoints: Waypoint[] }; origin: Waypoint } {
  const id = randomID();
  const origin = Object.fromEntries(POSITION.map((key) => [key, token._source[key]])) as Waypoint;
  let last = origin;
  const waypoints = route.map((step) => {
    const next: Waypoint = { ...last, action: token.movementAction ?? "walk", ...step, movementId: id };
    next.cost = spacesBetween(last, next, grid) * grid.distance;
    return (last = next);
  });
  const [cost, spent] = [costOf(waypoints), costOf(token.movementHistory)];
  return {
    id,
    method,
    origin,
    destination: Object.fromEntries(POSITION.map((key) => [key, last[key]])),
    passed: Object.assign({ waypoints }, { distance: cost, cost, spaces: Math.round(cost / grid.distance) }),
    pending: { waypoints: [], distance: 0, cost: 0, spaces: 0 },
    history: {
      recorded: { waypoints: token.movementHistory, distance: spent, cost: spent },
      distance: spent,
      cost: spent,
    },
    constrained: false,
  };
}

/** Where an animating token is: it leaves `from` now, and reaches `to` a moment later. */
export function trail(from: Point, to: Point): () => Point {
  const start = performance.now();
  let begun = false;
  // Everything that hears of the move runs in this task, and sees the token where it was.
  queueMicrotask(() => (begun = true));
  return () => {
    const part = begun ? Math.min((performance.now() - start) / TRAIL_MS, 1) : 0;
    return part === 1 ? to : { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  };
}
