import { SYSTEM } from "../../../../foundry/versions/system-id.ts";
import type { Calling, Catalog, Item as RulesItem, ItemKind } from "../../../../rules/index.ts";
import { readItem } from "../../../host/index.ts";

/** Something that a hero can be given. */
export interface Entry {
  uuid: string;
  /** Its id is a fresh one, which the hero's copy will have. */
  item: RulesItem;
  /** From the number in its folder's name. Whatever is not filed by tier is for any. */
  tier: number | null;
  /** False for what only a calling's list leads to. */
  offered: boolean;
  original: Item.Implementation;
}

export interface Shelf {
  /** By name. */
  entries: Entry[];
  catalog: Catalog;
}

const isIdentity = ({ type }: { type?: unknown; name?: unknown }): boolean => type === "calling" || type === "origin";
const OURS = ["equipment", "abilities"].map((name) => `${SYSTEM}.${name}`);

function entryOf(original: unknown, offered: boolean): Entry[] {
  if (!(original instanceof Item)) return [];
  const read = readItem(original);
  const digit = /\btier (\d)\b/i.exec(original.folder?.name ?? "")?.[1];
  const tier = digit ? Number(digit) : null;
  return read
    ? [{ uuid: original.uuid, item: { ...read, id: foundry.utils.randomID() }, tier, offered, original }]
    : [];
}

/** Those that cannot be found are left out. Foundry throws on some references that are malformed. */
export async function entriesAt(references: string[]): Promise<Entry[]> {
  const found: unknown[] = await Promise.all([...new Set(references)].map((uuid) => fromUuid(uuid).catch(() => null)));
  return found.flatMap((original) => entryOf(original, false));
}

export const referencesOf = ({ abilities, gear }: Calling): string[] => [...abilities, ...gear].map(({ uuid }) => uuid);

/** Our gear and abilities, every calling and origin that this user may see, and all that those and the held ones list. */
export async function readShelf(held: RulesItem[] = []): Promise<Shelf> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Item" && pack.visible && (OURS.includes(pack.collection) || pack.index.some(isIdentity)),
  );
  const packed: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const found = [...game.items.filter((item) => item.visible && isIdentity(item)), ...packed]
    .flatMap((original) => entryOf(original, true))
    .filter(({ original }) => isIdentity(original) || OURS.includes(original.pack ?? ""));
  // The world's come first, so a GM's edited copy of a calling takes the place of ours.
  const firsts = found.filter(
    (entry) =>
      !isIdentity(entry.original) ||
      entry === found.find(({ item }) => item.kind === entry.item.kind && item.name === entry.item.name),
  );
  const callings = [...held, ...firsts.map(({ item }) => item)].filter((item) => item.kind === "calling");
  const known = new Set(firsts.map(({ uuid }) => uuid));
  const listed = await entriesAt(callings.flatMap(referencesOf).filter((uuid) => !known.has(uuid)));
  const entries = [...firsts, ...listed].sort((a, b) => a.item.name.localeCompare(b.item.name));
  return { entries, catalog: Object.fromEntries(entries.map(({ uuid, item }) => [uuid, item])) };
}

export const offeredOf = ({ entries }: Shelf, kind: ItemKind): Entry[] =>
  entries.filter(({ item, offered }) => offered && item.kind === kind);

/** In the order of the references. */
export const entriesOf = ({ entries }: Shelf, references: readonly string[]): Entry[] =>
  references.flatMap((reference) => entries.find(({ uuid }) => uuid === reference) ?? []);
