import { readCreature, readItem } from "../../foundry/sync/reading/creatures.ts";
import { idOfActor } from "../../foundry/sync/reading/ids.ts";
import { type Data, flagsOf, systemOf } from "../../foundry/versions/sources.ts";
import { createIn, remove, update } from "../../foundry/versions/writes.ts";
import { type ActorTexts, type ItemTexts, readAbility } from "../../foundry/models/index.ts";
import type { Creature, Id, Item as RulesItem, ItemKind } from "../../rules/index.ts";

/** A document as a component sees it: plain values as of the last render, and callbacks. */
interface Handle {
  uuid: string;
  editable: boolean;
  owner: boolean;
  /** The user may know that it exists, and little more. */
  limited: boolean;
  /** Nested changes, as in `{ name, system: { hp: { max: 7 } } }`. Lists and `ability` are given whole. */
  update(changes: Data): Promise<void>;
}

export interface ItemHandle extends Handle, ItemTexts {
  item: RulesItem;
  /** Why its stored ability cannot be read, in which case `item.ability` is null. */
  problem: string | null;
  holder: Id | null;
  /** Wedgelight's own flags. */
  flags: Data;
  open(): void;
  remove(): Promise<void>;
  /** For `ondragstart`: lets it be dropped on another sheet or the hotbar. */
  drag(event: DragEvent): void;
}

export interface ActorHandle extends Handle, ActorTexts {
  id: Id;
  /** It stands nowhere. `seat.creature(id)` has the place of one that is in the world. */
  creature: Creature;
  inCompendium: boolean;
  /** It is one unlinked token's own copy. */
  isToken: boolean;
  /** By item id. */
  items: Record<string, ItemHandle>;
  /** Makes an item and opens its sheet. */
  createItem(kind: ItemKind, data?: Data): Promise<void>;
}

const copy = (data: Data): Data => JSON.parse(JSON.stringify(data));

function handle(document: Actor | Item, editable: boolean): Handle {
  return {
    uuid: document.uuid,
    editable,
    owner: document.isOwner,
    limited: !document.testUserPermission(game.user, "OBSERVER"),
    // Foundry would drop what matches this page, though an earlier save that is still on its way may change it.
    update: async (changes) => void (await update(document, copy(changes), { diff: false })),
  };
}

export function openSheet({ sheet }: Actor | Item): void {
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
}

export function itemHandle(document: Item, editable: boolean = document.isOwner): ItemHandle {
  const item = readItem(document);
  if (!item) throw new Error(`${document.uuid} is not one of Wedgelight's items.`);
  const { description, source, ability } = systemOf(document);
  return {
    ...handle(document, editable),
    item,
    description,
    source,
    problem: readAbility(ability).problem,
    holder: document.actor && idOfActor(document.actor),
    flags: flagsOf(document),
    open: () => openSheet(document),
    remove: async () => void (await remove(document)),
    drag: (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(document.toDragData())),
  };
}

export function actorHandle(actor: Actor, editable: boolean = actor.isOwner): ActorHandle {
  const creature = readCreature(actor);
  if (!creature) throw new Error(`${actor.uuid} is not one of Wedgelight's actors.`);
  const { notes = "", summary = "", motives = "", tactics = "", setting = "", revealed = true } = systemOf(actor);
  const items = creature.items.flatMap(({ id }) => actor.items.get(id) ?? []);
  return {
    ...handle(actor, editable),
    id: creature.id,
    creature,
    notes,
    summary,
    motives,
    tactics,
    setting,
    revealed,
    inCompendium: Boolean(actor.pack),
    isToken: actor.isToken,
    items: Object.fromEntries(items.map((item) => [item.id, itemHandle(item, editable)])),
    async createItem(kind, data = {}) {
      const name = game.i18n.localize(`TYPES.Item.${kind}`);
      const [item] = await createIn(actor, "Item", [{ name, ...copy(data), type: kind }]);
      if (item instanceof Item) openSheet(item);
    },
  };
}
