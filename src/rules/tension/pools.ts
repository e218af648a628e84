import type { Play } from "../engine/play.ts";
import type { Id } from "../table/creatures.ts";
import type { Label } from "../table/events.ts";
import type { TensionPool } from "../table/flow.ts";
import { clamp, creatureOf, heroOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";

const TENSION_MAX = 99;

/** G3 */
export const usesTension = ({ settings }: Table): boolean => settings.currency !== "fear";

export function tensionIn(table: Table, pool: TensionPool): number {
  if (pool === "act") return table.world.actTension;
  return (pool === "scene" ? table.scene : creatureOf(table, pool))?.tension ?? 0;
}

/** A negative amount spends. */
export function addTension(play: Play, pool: TensionPool, amount: number, cause?: Label): void {
  const from = tensionIn(play.table, pool);
  const to = clamp(from + amount, 0, TENSION_MAX);
  const holder = creatureOf(play.table, pool);
  if (to === from) return;
  if (pool === "act") {
    play.patchWorld({ actTension: to });
    play.changed("actTension", null, from, to, cause);
  } else if (pool === "scene" && play.table.scene) {
    play.patchScene({ tension: to });
    play.changed("sceneTension", null, from, to, cause);
  } else if (holder) {
    play.edit(holder).tension = to;
    play.changed("tension", holder, from, to, cause);
  }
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

/** Takes what it can from `first`, and the rest from the cheapest pools. */
export function payTension(play: Play, amount: number, payers: TensionPool[], first: TensionPool | null): void {
  let owed = amount;
  for (const pool of first && payers.includes(first) ? [first, ...payers] : payers) {
    const taken = Math.min(owed, tensionIn(play.table, pool));
    addTension(play, pool, -taken);
    owed -= taken;
  }
}
