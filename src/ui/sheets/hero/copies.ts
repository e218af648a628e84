import type { Data } from "../../../foundry/versions/sources.ts";
import { createIn, update } from "../../../foundry/versions/writes.ts";
import { idOfActor, notify, readItem, seat, t } from "../../host/index.ts";
import { isStack, type Item as RulesItem } from "../../../rules/index.ts";

/** An item's data for a new holder. What someone else had in hand arrives stowed (H3). */
export function copyOf(item: Item.Implementation, equipped = false): Data {
  const { name, type, img, system, flags } = item.toObject();
  // It lets the GM's tab find the original, and see that a renamed copy is otherwise unchanged (G6).
  const _stats = { compendiumSource: item.pack ? item.uuid : (item._stats.compendiumSource ?? null) };
  return { name, type, img, flags, _stats, system: "equipped" in system ? { ...system, equipped } : system };
}

/** Outside a fight, the first weapon, shield, armor or relic is taken up at once, so that it can be used. */
async function takeUpIfFirst(actor: Actor, item: Item.Implementation): Promise<void> {
  const hero = idOfActor(actor);
  const inUse = actor.items
    .map(readItem)
    .flatMap((held) => (held && "equipped" in held && held.equipped ? [held] : []));
  const placeOf = (kind: string): string => (kind === "shield" ? "weapon" : kind);
  const taken = inUse.some(({ kind }) => placeOf(kind) === placeOf(item.type));
  if (!item.id || taken || seat.table.fight?.members.includes(hero)) return;
  await seat.send({ type: "equip", hero, item: item.id, equipped: true }, { quiet: true });
}

/** A copy costs nothing, so the GM hears of a player's. An origin is the player's to choose. */
async function announce(actor: Actor, given: RulesItem): Promise<void> {
  if (seat.isGM || given.kind === "origin") notify("info", t("hero.received", { hero: actor.name, name: given.name }));
  else await (await import("./tell-gm.ts")).tellGm(actor, given);
}

/** Gives a hero a copy of an item. A consumable or goods join a stack of the same name; a second perk would work twice. */
export async function addCopy(actor: Actor, original: Item.Implementation): Promise<Item.Implementation | null> {
  const given = readItem(original);
  if (!given || !actor.isOwner) return null;
  const same = actor.items.find(({ name, type }) => name === original.name && type === original.type);
  const held = same && readItem(same);
  if (same && held && isStack(held) && isStack(given)) {
    await update(same, { system: { quantity: held.quantity + given.quantity } });
    await announce(actor, given);
    return same;
  }
  if (same && (given.kind === "perk" || given.kind === "ability")) {
    notify("warn", t("hero.alreadyHas", { hero: actor.name, name: given.name }));
    return null;
  }
  const [created] = await createIn(actor, "Item", [copyOf(original)]);
  if (!(created instanceof Item)) return null;
  await announce(actor, given);
  if ("equipped" in given) await takeUpIfFirst(actor, created);
  return created;
}
