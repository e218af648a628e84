import type { Creature, Place } from "../model/creatures.ts";
import type { Zone } from "../model/ground.ts";
import { lastingFrom, sourceNamed } from "../model/lasting.ts";
import type { Board, Table } from "../model/table.ts";
import { countsAs } from "./conditions.ts";
import { hasQuirk } from "./lasting.ts";

/** T14: what a creature's way of moving changes. */

const withoutWalls = new WeakMap<Board, Board>();

/** The map as it is for this creature's own moves. */
export function boardFor(board: Board, mover?: Creature): Board {
  if (board.walls.length === 0 || !mover || !hasQuirk(mover, "passesWalls")) return board;
  const open = withoutWalls.get(board) ?? { ...board, walls: [] };
  withoutWalls.set(board, open);
  return open;
}

/** Whether it goes up by itself to reach a place. A climber has nothing to hold on to beneath someone who is Flying. */
export const risesTo = ({ creatures }: Table, mover: Creature | undefined, goal: Place): boolean =>
  !!mover &&
  (hasQuirk(mover, "flies") ||
    countsAs(mover, "flying") ||
    (hasQuirk(mover, "climbs") &&
      !Object.values(creatures).some((each) => each.place === goal && countsAs(each, "flying"))));

/** Ground that the players cannot see slows nobody, since the price of a move would give it away (Z3). */
export const slows = ({ difficult, seen, look }: Zone, mover: Creature): boolean =>
  difficult &&
  seen &&
  !hasQuirk(mover, "sureFooted") &&
  !hasQuirk(mover, "flies") &&
  !(look === "water" && hasQuirk(mover, "swims"));

/** The creature as it is for a feature's own move, which is a scramble at the least. One in the air flies (F21). */
export function inOwnMove(mover: Creature, flies = false): Creature {
  const quirk = flies || (mover.place?.elevation ?? 0) > 0 ? "flies" : "climbs";
  const gait = lastingFrom(quirk, sourceNamed(quirk), { changes: [{ kind: "quirk", quirk }] });
  return { ...mover, effects: [...mover.effects, gait] };
}
