import type { Belonging, Id, Item } from "../model/creatures.ts";
import { type Holdings, STASH } from "../model/party.ts";
import { countOf, holdingsOf, isStack, stacksWith } from "../queries/belongings.ts";
import { followMaximums } from "./conditions.ts";
import type { Play } from "./play.ts";

function hold(play: Play, holder: Id, held: Partial<Holdings>): void {
  if (holder === STASH) play.table.stash = { ...play.table.stash, ...held };
  else play.patch(holder, held);
}

/** A negative amount pays. What is left is not told, since a purse is on a sheet that others may not be able to read. */
export function addCoins(play: Play, holder: Id, amount: number): void {
  if (amount !== 0) hold(play, holder, { coins: (holdingsOf(play.table, holder)?.coins ?? 0) + amount });
}

/** The last of a stack takes the item with it, and the GM's word on it. */
export function takeFrom(play: Play, holder: Id, item: Item, count: number): void {
  const left = countOf(item) - count;
  const rest = left > 0 && isStack(item) ? [{ ...item, quantity: left }] : [];
  const items = holdingsOf(play.table, holder)?.items ?? [];
  hold(play, holder, { items: items.flatMap((each) => (each.id === item.id ? rest : each)) });
  if (rest.length > 0) return;
  const { approvals } = play.table.world;
  const others = approvals.filter((entry) => entry.holder !== holder || entry.item !== item.id);
  if (others.length < approvals.length) play.patchWorld({ approvals: others });
  followMaximums(play, holder);
}

interface Arrival {
  count: number;
  origin: NonNullable<Item["origin"]>;
  /** The GM's word on it, if it needs one and has one (G6). */
  allowed: boolean | null;
}

/** It joins a stack of its like, or else arrives put away, under a new id. */
export function handTo(play: Play, holder: Id, item: Belonging, { count, origin, allowed }: Arrival): void {
  const items = holdingsOf(play.table, holder)?.items ?? [];
  const stack = items.filter(isStack).find((each) => stacksWith(each, item));
  const id = stack?.id ?? play.chance.id();
  const made = {
    ...item,
    id,
    origin,
    ...(isStack(item) && { quantity: count }),
    ...("equipped" in item && { equipped: false }),
  };
  hold(play, holder, {
    items: stack ? items.with(items.indexOf(stack), { ...stack, quantity: stack.quantity + count }) : [...items, made],
  });
  followMaximums(play, holder);
  const { kind, ability } = item;
  if (allowed === null || !ability) return;
  const others = play.table.world.approvals.filter((entry) => entry.holder !== holder || entry.item !== id);
  play.patchWorld({ approvals: [...others, { holder, item: id, kind, ability, allowed }] });
}
