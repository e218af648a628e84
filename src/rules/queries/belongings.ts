import { dequal } from "dequal/lite";
import type { Belonging, Id, Item } from "../model/creatures.ts";
import { type Holdings, STASH } from "../model/party.ts";
import type { Table } from "../model/table.ts";
import { heroOf } from "./lookup.ts";

export const isBelonging = (item: Item): item is Belonging => "price" in item;

export const holdingsOf = (table: Table, holder: Id): Holdings | undefined =>
  holder === STASH ? table.stash : heroOf(table, holder);

/** A flask's quantity is its charges, so it is one thing. */
export const isStack = (item: Item): item is Extract<Item, { quantity: number }> =>
  item.kind === "goods" || (item.kind === "consumable" && item.refill === 0);

/** How many things an item stands for. */
export const countOf = (item: Item): number => (isStack(item) ? item.quantity : 1);

const likenessOf = (item: Item): object => ({ ...item, id: null, quantity: null, origin: null });

/** Whether the two are one stack once they are in the same hands. */
export const stacksWith = (a: Item, b: Item): boolean => isStack(a) && dequal(likenessOf(a), likenessOf(b));

/** What one of them sells for (B1). */
export const salePriceOf = ({ price }: Belonging): number => Math.floor(price / 2);
