import type { Targets } from "../model/ability.ts";
import type { Place, Point } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { isWithin, SPACES } from "./distance.ts";

/** The ground within `spaces` of the centre or, for a cone or a line, the part of it that lies `toward` a point. */
export interface Area {
  centre: Place;
  spaces: number;
  shape?: "cone" | "line";
  toward?: Point;
}

/** What a group covers when it is aimed from one place at another. With no token to start from, any shape is a burst (F20). */
export const groupAreaOf = ({ shape, radius }: Targets, from: Place | null, at: Place, reach: number): Area =>
  shape === "burst" || !from
    ? { centre: at, spaces: SPACES[radius] }
    : { centre: from, spaces: reach, shape, toward: at };

/** Just too little for a line along a diagonal to catch the squares beside it. */
const GRAZE = 0.2;

/** Whether a token lies in the direction of an area's cone or line, at whatever distance. */
export function isAlong({ centre, shape, toward }: Area, { x, y, width, height }: Place): boolean {
  if (!toward) return true;
  const [dx, dy] = [toward.x - centre.x, toward.y - centre.y];
  const length = Math.hypot(dx, dy) || 1;
  const ahead = ((x - centre.x) * dx + (y - centre.y) * dy) / length;
  const aside = Math.abs((x - centre.x) * dy - (y - centre.y) * dx) / length;
  const half = Math.max(width, height) / 2;
  return ahead >= 0 && aside <= GRAZE + (shape === "cone" ? ahead + half - 0.5 : half);
}

export const isInArea = (table: Table, area: Area, place: Place | null): boolean =>
  isWithin(table, area.centre, place, area.spaces) && (!place || isAlong(area, place));
