import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Consumable, Id, Item } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";

/** T3 */
export const supplyRefusal = (item: Item | undefined): Refusal | null =>
  item?.kind === "consumable" && item.quantity <= 0 ? forbid("noneLeft", "T3", { name: item.name }) : null;

const oneFewer = new WeakMap<Item[], Map<Item, Item[]>>();

/** All that is worked out from a list of items is kept by that list, so a forecast's fights share the one after a drink. */
function withQuantity(items: Item[], item: Consumable, quantity: number): Item[] {
  const changed = (): Item[] => items.map((each) => (each === item ? { ...item, quantity } : each));
  if (quantity !== item.quantity - 1) return changed();
  const lists = oneFewer.get(items) ?? new Map<Item, Item[]>();
  const list = lists.get(item) ?? changed();
  oneFewer.set(items, lists.set(item, list));
  return list;
}

export function setQuantity(play: Play, holder: Id, id: string, wanted: (now: number) => number): void {
  const creature = play.table.creatures[holder];
  const item = creature?.items.find((each) => each.id === id);
  if (!creature || item?.kind !== "consumable") return;
  const quantity = Math.max(0, wanted(item.quantity));
  if (quantity === item.quantity) return;
  play.edit(creature).items = withQuantity(creature.items, item, quantity);
  play.changed("quantity", creature, item.quantity, quantity, play.cause, item.name);
}

/** Uses one up, if the item is a consumable. */
export const spendItem = (play: Play, holder: Id, id: string): void => setQuantity(play, holder, id, (now) => now - 1);
