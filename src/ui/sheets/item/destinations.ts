import { createAll } from "../../../foundry/versions/writes.ts";
import { copyOfFeature, receiveFeature } from "../adversary/receive.ts";
import { assignMacro, isUsable } from "../hero/hotbar.ts";
import { copyOf } from "../hero/copies.ts";
import { receive } from "../hero/receive.ts";
import { notify, SvelteActorSheet, t } from "../../host/index.ts";

/** Somewhere that an item could be dragged to. */
export interface Destination {
  name: string;
  text: string;
  copy(): Promise<unknown>;
}

const HOTBAR_PAGES = [1, 2, 3, 4, 5];

function hotbar(item: Item.Implementation): Destination[] {
  if (!item.isOwner || !isUsable(item.uuid)) return [];
  const free = HOTBAR_PAGES.flatMap((page) => game.user.getHotbarMacros(page)).find(({ macro }) => !macro);
  if (!free) return [];
  const { slot } = free;
  async function copy(): Promise<void> {
    await assignMacro(item.uuid, slot);
    notify("info", t("item.copy.inSlot", { name: item.name, slot }));
  }
  return [{ name: t("item.copy.hotbar"), text: t("item.copy.slot", { slot }), copy }];
}

function itemsTab(item: Item.Implementation): Destination[] {
  if (!game.user.isGM || (!item.actor && !item.pack)) return [];
  const name = t("item.copy.items");
  async function copy(): Promise<void> {
    const made = await createAll("Item", [item.type === "feature" ? copyOfFeature(item) : copyOf(item)]);
    if (made.length > 0) notify("info", t("item.copy.inItems", { name: item.name }));
  }
  return [{ name, text: t("item.copy.itemsHint"), copy }];
}

export async function give(actor: Actor, item: Item.Implementation): Promise<unknown> {
  if (actor.type === "hero") return receive(actor, item);
  const made = await receiveFeature(actor, item);
  return made.length > 0 && notify("info", t("item.copy.done", { name: item.name, holder: actor.name }));
}

/** Open sheets come first. They are the way to a token's own stat block, or to one in a compendium. */
function holders(item: Item.Implementation): Destination[] {
  const open = [...foundry.applications.instances.values()].flatMap((sheet): Actor[] =>
    sheet instanceof SvelteActorSheet && sheet.rendered && sheet.isEditable ? [sheet.document] : [],
  );
  const owned = game.actors.filter(({ isOwner }) => isOwner).sort((a, b) => a.name.localeCompare(b.name));
  return [...new Set([...open, ...owned])]
    .filter(({ uuid, type }) => uuid !== item.actor?.uuid && (type === "hero") !== (item.type === "feature"))
    .map((actor) => ({
      name: (actor.isToken && actor.token?.name) || actor.name,
      text: [
        game.i18n.localize(`TYPES.Actor.${actor.type}`),
        actor.isToken ? t("item.copy.token") : actor.pack ? t("item.copy.packed") : actor.folder?.name,
      ]
        .filter(Boolean)
        .join(" · "),
      copy: () => give(actor, item),
    }));
}

export async function destinationsOf(uuid: string): Promise<Destination[]> {
  const item: unknown = await fromUuid(uuid);
  return item instanceof Item ? [...hotbar(item), ...itemsTab(item), ...holders(item)] : [];
}
