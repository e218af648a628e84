import type { Fighter, Place } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { isInArea } from "./areas.ts";
import { isWithin, withCreatureAt } from "./distance.ts";
import { searchFrom } from "./search.ts";
import { lungeSpacesOf, type Threat, threatFrom } from "./threat.ts";

/** W3: a test of whether a telegraph would reach this creature if it stood at a place. It is made to be asked of many. */
export function dangerOf(table: Table, threat: Threat, target: Fighter): (place: Place) => boolean {
  const { intent, foe, action, area, reach } = threat;
  const isCaught = (place: Place): boolean =>
    threatFrom(withCreatureAt(table, target.id, place), intent, foe, action).inReach.includes(target.id);
  const start = foe.place;
  const board = start && table.maps[start.map];
  if (!start || !board) return isCaught;

  const lunge = lungeSpacesOf(table, foe);
  const [centre, spaces] = [area?.centre ?? start, area?.spaces ?? reach];
  if (lunge === 0) {
    const canBeCaught = isCaught(centre);
    return (place) => canBeCaught && isInArea(table, area ?? { centre, spaces }, place);
  }
  if (area && intent.at && !area.toward) return (place) => isWithin(table, centre, place, spaces) && isCaught(place);
  // Playing out a lunge takes a search, so places that no step could bring within reach are ruled out first.
  const steps = searchFrom(board, start).within(lunge);
  return (place) =>
    (place.elevation < start.elevation || steps.some((step) => isWithin(table, step, place, reach))) && isCaught(place);
}
