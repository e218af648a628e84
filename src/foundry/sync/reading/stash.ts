import type { Command, Holdings, Item as RulesItem, Table } from "../../../rules/index.ts";
import { type ItemSource, sourceOf } from "../../versions/sources.ts";
import { readRecord } from "../settings.ts";
import { itemFrom, readItem } from "./creatures.ts";

/** The world setting `stash` holds `coins`, and under each item's id that Item's whole data. */
const storedStash = (): Record<string, unknown> => readRecord<Record<string, unknown>>("stash") ?? {};

export const stashedSource = (item: string): ItemSource | undefined => storedStash()[item] as ItemSource | undefined;

export function readStash(): Holdings {
  const { coins = 0, ...sources } = storedStash();
  const items = Object.values(sources).flatMap((source) => itemFrom(source as ItemSource) ?? []);
  return { coins: Number(coins), items: items.sort((a, b) => a.name.localeCompare(b.name) || (a.id < b.id ? -1 : 1)) };
}

/** Those of the command that is being carried out. */
const wareSources = new Map<string, ItemSource>();

export const wareSource = (uuid: string): ItemSource | undefined => wareSources.get(uuid);

function isOnSaleTo(user: User, item: Item): boolean {
  const pack = item.pack ? game.packs.get(item.pack) : undefined;
  return !item.actor && (pack ? pack.testUserPermission(user, "OBSERVER") : item.testUserPermission(user, "OBSERVER"));
}

/** What a command buys or awards. A player can name only what they may read, and nothing that somebody holds. */
export async function loadWares(command: Command, user: User): Promise<Table["wares"]> {
  const uuids = command.type === "purchase" ? [command.ware] : command.type === "award" ? (command.wares ?? []) : [];
  const wares = new Map<string, RulesItem>();
  wareSources.clear();
  for (const uuid of uuids) {
    // Foundry throws on some that are malformed.
    const item: unknown = await fromUuid(uuid).catch(() => null);
    if (!(item instanceof Item) || !(user.isGM || isOnSaleTo(user, item))) continue;
    const ware = readItem(item);
    if (ware) wares.set(uuid, ware);
    wareSources.set(uuid, { ...sourceOf(item), ...(item.pack && { _stats: { compendiumSource: uuid } }) });
  }
  return Object.fromEntries(wares);
}
