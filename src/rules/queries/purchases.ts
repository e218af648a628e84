import type { Ability } from "../model/ability.ts";
import { PURCHASES, type PurchaseKind } from "../model/purchases.ts";
import type { Countdown } from "../model/countdowns.ts";
import type { Foe, Hero } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { isProgress } from "./countdowns.ts";
import { usesFear } from "./currency.ts";
import { adversaryOf, heroOf } from "./lookup.ts";
import { standingFoes, standingHeroes } from "./sides.ts";
import { isUp } from "./stats.ts";
import { tensionIn, usesTension } from "./tension.ts";

/** What each of the GM's pools can buy. A pool is `fear`, `act`, `scene` or a creature's id. */

type PoolKind = "hero" | "adversary" | "scene" | "act" | "fear";

const LARGE: readonly PurchaseKind[] = ["threat", "upheaval", "reversal"];
const ORDINARY = PURCHASES.filter((what) => !LARGE.includes(what));

const SOLD: Record<PoolKind, readonly PurchaseKind[]> = {
  hero: ["complication", "hindrance", "stress"],
  adversary: ["complication", "hindrance"],
  scene: ORDINARY,
  act: [...LARGE, ...ORDINARY],
  fear: PURCHASES,
};

/** Null for a pool that is not in play. */
function poolKindOf(table: Table, pool: string): PoolKind | null {
  if (pool === "fear") return usesFear(table) ? pool : null;
  if (!usesTension(table)) return null;
  if (pool === "act" || pool === "scene") return pool;
  const holder = heroOf(table, pool) ?? adversaryOf(table, pool);
  return holder && isUp(holder) ? holder.kind : null;
}

export const heldIn = (table: Table, pool: string): number =>
  pool === "fear" ? table.world.fear : tensionIn(table, pool);

/** What a pool may pay for, however much it holds (N6, N8). A fight has purchases of its own (N5), and only narration besides. */
export function purchasesOf(table: Table, pool: string): { what: PurchaseKind; price: number }[] {
  const kind = poolKindOf(table, pool);
  if (!kind || !table.scene) return [];
  return SOLD[kind]
    .filter((what) => !table.fight || what === "complication")
    .map((what) => ({ what, price: TUNING.purchase[kind] * (LARGE.includes(what) ? TUNING.largePurchaseTimes : 1) }));
}

/** Those of whom a purchase takes one, or null if it takes no target. A hero's own pool needs no choice. */
export function purchaseTargetsOf(
  table: Table,
  pool: string,
  what: PurchaseKind,
): readonly (Hero | Countdown)[] | null {
  const { countdowns } = table.world;
  if (what === "tick") return countdowns.filter(({ kind }) => kind === "consequence");
  if (what === "reversal") return countdowns.filter((each) => isProgress(each) && each.left < each.size);
  return (what === "hindrance" || what === "stress") && !heroOf(table, pool) ? standingHeroes(table) : null;
}

/** Those whose features a pool can buy. Wherever an action takes an activation, there are none (N10). */
export function featureOwnersOf(table: Table, pool: string): Foe[] {
  const kind = poolKindOf(table, pool);
  if (!kind || kind === "hero" || !table.scene || table.fight || table.world.tracker || table.flow.move) return [];
  return standingFoes(table).filter((foe) => (kind === "adversary" ? foe.id === pool : foe.kind === "environment"));
}

/** A feature's Fear and Tension as one price, in the currency of the pool that pays (N10). */
export function featurePriceOf({ settings }: Table, pool: string, { cost: { fear, tension } }: Ability): number {
  return settings.currency === "both" && pool !== "fear" ? fear * TUNING.tensionPerFear + tension : fear + tension;
}
