import { itemHandle } from "../shell/index.ts";
import type { Feature } from "../../rules/table/creatures.ts";

/** A feature that can be copied onto a stat block. */
export interface Shelved {
  uuid: string;
  feature: Feature;
}

const isFeature = (entry: { type?: unknown; name?: unknown }): boolean => entry.type === "feature";

/** The world's features and those of every compendium that this user may read, by name. */
export async function shelvedFeatures(): Promise<Shelved[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible && pack.index.some(isFeature));
  const packed: unknown[] = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const found = [...game.items.filter(({ visible }) => visible), ...packed].flatMap((document) => {
    if (!(document instanceof Item) || !isFeature(document)) return [];
    const { uuid, item } = itemHandle(document);
    return item.kind === "feature" ? [{ uuid, feature: item }] : [];
  });
  return found.sort((a, b) => a.feature.name.localeCompare(b.feature.name));
}
