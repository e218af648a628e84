import type { Ability } from "../model/ability.ts";
import type { Creature, Id, Place, Point } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import { idsOf, leastBy } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { type Area, groupAreaOf, isInArea } from "./areas.ts";
import { hindranceOf, isWithin, placeAt, sameFloor } from "./distance.ts";
import { allOf, fighterOf } from "./lookup.ts";
import { forbid } from "./refusals.ts";
import { heroesInPlay } from "./sides.ts";
import { candidatesOf, groupWith, rangeLabelOf, reachOf } from "./targets.ts";

/**
 * D4: the targets that someone means by pointing at these creatures. One creature stands for the group around it.
 * Null if none of them is the right sort of target, or if the ability leaves no choice.
 */
export function aimAt(table: Table, user: Creature, ability: Ability, pointed: readonly Id[]): Id[] | null {
  const { targets } = ability;
  const candidates = candidatesOf(table, user, targets);
  const chosen = pointed.flatMap((id) => candidates.find((candidate) => candidate.id === id) ?? []);
  const [first] = chosen;
  if (!first || targets.pick === "all") return null;
  if (targets.pick === "count") return idsOf(chosen.slice(-targets.count));
  return chosen.length > 1 ? idsOf(chosen) : groupWith(table, user, ability, first);
}

/** D4: the space at a point that a group is aimed at. Null for any other ability, and with no map to point at. */
export function centreOf(table: Table, user: Creature, { targets }: Ability, point?: Point): Place | null {
  const from =
    point && targets.pick === "group" && (user.place ?? heroesInPlay(table).find(({ place }) => place)?.place);
  if (!point || !from) return null;
  const centre = { ...from, x: point.x, y: point.y, width: 1, height: 1 };
  // A point on the map has no height, so it takes that of the nearest target.
  const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const places = candidatesOf(table, user, targets).flatMap(({ place }) =>
    place && sameFloor(place, from) ? place : [],
  );
  return { ...centre, elevation: (leastBy(places, away) ?? from).elevation };
}

/** What a group that is aimed at this point covers (D4, F20). */
export const areaAimedAt = (user: Creature, ability: Ability, centre: Place): Area =>
  groupAreaOf(ability.targets, user.place, centre, reachOf(user, ability));

/** Everyone of the right sort in that area. */
export function groupAround(table: Table, user: Creature, ability: Ability, centre: Place): Id[] {
  const area = areaAimedAt(user, ability, centre);
  return idsOf(candidatesOf(table, user, ability.targets).filter(({ place }) => isInArea(table, area, place)));
}

/** D4, D5: the centre must be in range, though those around it need not be. */
export function centreRefusal(table: Table, user: Creature, ability: Ability, centre: Place): Refusal | null {
  const hindrance = hindranceOf(table, user.place, centre, reachOf(user, ability));
  if (hindrance === "behindWall") return forbid("wallInTheWay", "D6");
  return hindrance && forbid("pointOutOfRange", "D5", { range: rangeLabelOf(user, ability) });
}

/**
 * D4: the point that a telegraphed group stays on, when only its targets were named. It is on the first of them, unless
 * that would leave another out. Null where the GM picks who is caught (V7), and where no point would hold them all.
 */
export function centreAmong(table: Table, user: Creature, ability: Ability, ids: readonly Id[]): Place | null {
  const places = allOf(table, ids, fighterOf).flatMap(({ place }) => place ?? []);
  const [first] = places;
  if (!first || ability.targets.which) return null;
  const middle = (axis: "x" | "y"): number => {
    const along = places.map((place) => place[axis]);
    return first[axis] + Math.round((Math.min(...along) + Math.max(...along)) / 2 - first[axis]);
  };
  const holdsAll = (centre: Place): boolean =>
    isWithin(table, user.place, centre, reachOf(user, ability)) &&
    places.every((place) => isInArea(table, areaAimedAt(user, ability, centre), place));
  return [first, placeAt(first, middle("x"), middle("y")), ...places].find(holdsAll) ?? (user.place && first);
}
