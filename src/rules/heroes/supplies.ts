import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Id, Item } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";

/** T3 */
export const supplyRefusal = (item: Item | undefined): Refusal | null =>
  item?.kind === "consumable" && item.quantity <= 0 ? forbid("noneLeft", "T3", { name: item.name }) : null;

export function setQuantity(play: Play, holder: Id, id: string, wanted: (now: number) => number): void {
  const creature = play.table.creatures[holder];
  const item = creature?.items.find((each) => each.id === id);
  if (!creature || item?.kind !== "consumable") return;
  const quantity = Math.max(0, wanted(item.quantity));
  if (quantity === item.quantity) return;
  play.patch(holder, { items: creature.items.map((each) => (each === item ? { ...item, quantity } : each)) });
  play.changed("quantity", creature, item.quantity, quantity, play.cause, item.name);
}

/** Uses one up, if the item is a consumable. */
export const spendItem = (play: Play, holder: Id, id: string): void => setQuantity(play, holder, id, (now) => now - 1);
