import type { Creature, Place } from "../../model/creatures.ts";
import { leastBy } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import type { Range } from "../../model/words.ts";
import { distanceOf, isWithin, nearEdgeOf, samePlace, SPACES } from "../../queries/distance.ts";
import { placesWithin, type Shove, shove } from "../../queries/paths.ts";

/** Whether a place is at the range that a move was for. The move is level, so height does not count. */
function hasArrived(table: Table, place: Place, anchor: Place, { direction, range }: Shove): boolean {
  const level = { ...anchor, elevation: place.elevation };
  if (!range) return true;
  if (direction === "toward") return isWithin(table, place, level, SPACES[range]);
  return (distanceOf(table, place, level) ?? Infinity) >= nearEdgeOf(range);
}

/** How far aside it looks for room. */
const SIDESTEP = 2;

function beside(
  table: Table,
  mover: Creature,
  start: Place,
  taken: Place,
  isThere: (place: Place) => boolean,
): Place | undefined {
  const free = placesWithin(table, { ...mover, place: taken }, SIDESTEP).filter(isThere);
  return leastBy(free, (place) => Math.hypot(place.x - start.x, place.y - start.y));
}

/** F16: where a forced move ends. If someone stands where it would reach its range, it ends beside them. */
export function endOfShove(table: Table, mover: Creature, start: Place, anchor: Place, move: Shove): Place {
  const straight = shove(table, mover, anchor, move) ?? start;
  const isThere = (place: Place): boolean => hasArrived(table, place, anchor, move);
  if (isThere(straight)) return straight;
  const uncrowded = shove({ ...table, creatures: {} }, mover, anchor, move);
  if (!uncrowded || !isThere(uncrowded)) return straight;
  return beside(table, mover, start, uncrowded, isThere) ?? straight;
}

/** F21: a charge throws its victims on along its way, until they are at the range from where it ended. */
export function endOfTrampling(
  table: Table,
  mover: Creature,
  start: Place,
  [began, ended]: [Place, Place],
  move: Shove,
): Place {
  const gap = (place: Place): number => distanceOf(table, began, place) ?? 0;
  const spaces = move.range ? gap(ended) + nearEdgeOf(move.range) - gap(start) : move.spaces;
  if (spaces <= 0) return start;
  const onward = { direction: "away", spaces, range: null } as const;
  const straight = shove(table, mover, began, onward) ?? start;
  const uncrowded = shove({ ...table, creatures: {} }, mover, began, onward) ?? start;
  if (samePlace(straight, uncrowded)) return straight;
  return beside(table, mover, start, uncrowded, (place) => gap(place) >= gap(uncrowded)) ?? straight;
}

/** F16: one who is pulled to a range comes down if they must, and if there is room. */
export function pulledDown(table: Table, mover: Creature, end: Place, anchor: Place, range: Range): Place {
  if (end.elevation <= anchor.elevation || isWithin(table, end, anchor, SPACES[range])) return end;
  const below = { ...mover, place: { ...end, elevation: anchor.elevation } };
  return placesWithin(table, below, SIDESTEP).find((place) => isWithin(table, place, anchor, SPACES[range])) ?? end;
}
