import type { Adversary, Place } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { type Action, actionsOf, choiceRefusal } from "./actions.ts";
import { isWithin, SPACES } from "./distance.ts";
import { adversaryOf, allOf } from "./lookup.ts";
import { isUp } from "./stats.ts";
import { footfallsOf, type Way } from "./ways.ts";

/** Its own actions or, if it has none, its standard attack. */
export function trapActionsOf(trap: Adversary): Action[] {
  const all = actionsOf(trap);
  const own = all.filter(({ id }) => trap.items.some((item) => item.id === id));
  return own.length > 0 ? own : all.slice(0, 1);
}

/** What a trap would do if it sprang now. Nothing while its last blow is still to come (Z7). */
export function trapActionOf(table: Table, trap: Adversary): Action | undefined {
  if (table.flow.intents.some(({ adversary }) => adversary === trap.id)) return undefined;
  return trapActionsOf(trap).find((action) => !choiceRefusal(table, trap, action, { ability: action.id }, []));
}

/** In a fight only its own count, since a telegraph needs its adversary there. */
export const armedTraps = (table: Table): Adversary[] =>
  allOf(table, table.fight?.members ?? Object.keys(table.creatures), adversaryOf).filter(
    (each) => each.role === "trap" && isUp(each) && trapActionOf(table, each),
  );

/** The traps whose range a way leads into. */
export function trapsSprungBy(table: Table, start: Place, way: Way): Adversary[] {
  const board = table.maps[start.map];
  return armedTraps(table).filter(({ place: at, attack }) => {
    const isNear = (place: Place): boolean => isWithin(table, at, place, SPACES[attack.range]);
    return board && at && !isNear(start) && footfallsOf(board, start, way).some(isNear);
  });
}
