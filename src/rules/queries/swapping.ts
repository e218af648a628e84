import type { Creature } from "../model/creatures.ts";
import { isScenery } from "../model/ground.ts";
import type { Table } from "../model/table.ts";
import { isForbidden } from "./lasting.ts";
import { crossesWall } from "./walls.ts";

/** The user is free to move, each fits the other's space, and no wall is between them (X8). */
export function canSwap({ maps }: Table, user: Creature, other: Creature): boolean {
  const [from, to] = [user.place, other.place];
  const board = from && maps[from.map];
  if (isForbidden(user, "move") || isScenery(other)) return false;
  if (!from || !to || !board) return true;
  return from.map === to.map && from.width === to.width && from.height === to.height && !crossesWall(board, from, to);
}
