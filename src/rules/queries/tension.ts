import type { Id } from "../model/creatures.ts";
import type { TensionPool } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { creatureOf, heroOf } from "./lookup.ts";
import { standingHeroes } from "./sides.ts";

/** N7: the most that the players can discard from each pool. */
export function discardableOf(table: Table): number {
  const heroes = table.scene?.discardable ? standingHeroes(table) : [];
  return heroes.length > 0 ? Math.min(...heroes.map(({ tension }) => tension)) : 0;
}

/** Whether the world plays with Tension (G3). */
export const usesTension = ({ settings }: Table): boolean => settings.currency !== "fear";

export function tensionIn(table: Table, pool: TensionPool): number {
  if (pool === "act") return table.world.actTension;
  return (pool === "scene" ? table.scene : creatureOf(table, pool))?.tension ?? 0;
}

/** N6: the pools with Tension that may pay for what `user` does to `targets`. The narrowest, and so cheapest, is first. */
export function payersOf(table: Table, user: Id | null, targets: readonly Id[]): TensionPool[] {
  const pools = user && !heroOf(table, user) && tensionIn(table, user) > 0 ? [user] : [];
  for (const id of targets) if (heroOf(table, id)?.tension) pools.push(id);
  if (table.scene?.tension) pools.push("scene");
  if (table.world.actTension > 0) pools.push("act");
  return pools;
}

export const tensionFor = (table: Table, user: Id | null, targets: readonly Id[]): number =>
  payersOf(table, user, targets).reduce((sum, pool) => sum + tensionIn(table, pool), 0);
