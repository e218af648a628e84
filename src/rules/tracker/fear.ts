import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Id } from "../table/creatures.ts";
import type { Label, Refusal } from "../table/events.ts";
import type { TensionPool } from "../table/flow.ts";
import { clamp } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { addTension, payersOf, payTension, tensionFor } from "../tension/pools.ts";

/** A8 */
export const FEAR_MAX = 12;

/** G3 */
export const usesFear = ({ settings }: Table): boolean => settings.currency !== "tension";

export function addFear(play: Play, amount: number, cause?: Label): void {
  const from = play.table.world.fear;
  const fear = clamp(from + amount, 0, FEAR_MAX);
  if (fear !== from) play.patchWorld({ fear });
  play.changed("fear", null, from, fear, cause);
}

/** G3: a gain or loss for the GM, in the currency that this table uses for it. */
export function gmGains(play: Play, currency: "fear" | "tension", amount: number, cause?: Label): void {
  const { table } = play;
  const inUse = table.settings.currency === "both" ? currency : table.settings.currency;
  if (inUse === "fear") addFear(play, amount, cause);
  else addTension(play, table.scene ? "scene" : "act", amount, cause);
}

export interface GmPrice {
  fear: number;
  tension: number;
}

/** Who is acting on whom, which decides the pools that may pay (N6). */
export interface Purpose {
  user: Id | null;
  targets: readonly Id[];
  pool: TensionPool | null;
}

export const ANYTHING: Purpose = { user: null, targets: [], pool: null };
export const ONE_FEAR: GmPrice = { fear: 1, tension: 0 };

/** G3: the price in the currencies that this table uses. */
export function inCurrency({ settings }: Table, { fear, tension }: GmPrice): GmPrice {
  if (settings.currency === "both") return { fear, tension };
  return settings.currency === "fear" ? { fear: fear + tension, tension: 0 } : { fear: 0, tension: fear + tension };
}

export function gmPriceRefusal(
  table: Table,
  price: GmPrice,
  { user, targets, pool }: Purpose,
  rule: string,
): Refusal | null {
  const { fear, tension } = inCurrency(table, price);
  if (fear > table.world.fear) return forbid("needsFear", rule, { need: fear, have: table.world.fear });
  if (tension === 0) return null;
  if (pool && !payersOf(table, user, targets).includes(pool)) return forbid("poolCannotPay", "N6");
  const have = tensionFor(table, user, targets);
  return tension > have ? forbid("needsTension", "N6", { need: tension, have }) : null;
}

export function payGmPrice(play: Play, price: GmPrice, { user, targets, pool }: Purpose): void {
  const { fear, tension } = inCurrency(play.table, price);
  if (fear > 0) addFear(play, -fear);
  if (tension > 0) payTension(play, tension, payersOf(play.table, user, targets), pool);
}
