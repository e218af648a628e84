import { dequal } from "dequal/lite";
import { type Data, sourceOf, systemOf } from "../../versions/sources.ts";
import { actorOf, tokenAt } from "../reading/ids.ts";
import type { Edit } from "./edits.ts";
import { losesTyping } from "./effect-store.ts";
import { loadSource, type RemovedSummon, summonOf } from "./summon-store.ts";
import { losesItemEdit } from "./holding-store.ts";

/** Undoing a summon deletes a document, and with it whatever the GM has typed there. */

const isRemoval = ({ kind, after }: Edit): boolean => kind === "summon" && !after;
const editsWithin = ({ id }: Edit, edits: Edit[]): Edit[] =>
  edits.filter((edit) => edit.id === id && edit.kind !== "summon");

/** Each summon that these edits remove, as it now stands. */
export function removedSummons(edits: Edit[]): RemovedSummon[] {
  return edits.filter(isRemoval).flatMap((edit) => {
    const document = tokenAt(edit.id) ?? actorOf(edit.id);
    return document ? [{ id: edit.id, stored: { ...document.toObject() }, undone: editsWithin(edit, edits) }] : [];
  });
}

/** Every value of an actor that a sheet can change, by its path. */
function valuesOf(actor: Actor, system: Data = {}): Data {
  const items = actor.items.map((item) => [item.id, { name: item.name, img: item.img, ...systemOf(item) }]);
  const { img } = sourceOf(actor);
  return { ...foundry.utils.flattenObject({ img, ...systemOf(actor), ...system, items: Object.fromEntries(items) }) };
}

/** Whether this edit removes a lasting effect, an item or a summon that differs from its source in some way that no command accounts for. */
export async function isEditedByHand(edit: Edit, edits: Edit[]): Promise<boolean> {
  if (losesTyping(edit) || losesItemEdit(edit, edits)) return true;
  const actor = isRemoval(edit) ? actorOf(edit.id) : undefined;
  if (!actor) return false;
  const { source, name, system } = summonOf(edit);
  const original = actor.token?.baseActor ?? (await loadSource(source).catch(() => null));
  if (!original) return true;
  if ((actor.token ?? actor).name !== name) return true;
  const played = editsWithin(edit, edits).map(({ item, key }) => (item ? `items.${item}.${key}` : key));
  const [now, made] = [valuesOf(actor), valuesOf(original, system)];
  return Object.keys({ ...now, ...made })
    .filter((path) => !played.some((key) => path === key || path.startsWith(`${key}.`)))
    .some((path) => !dequal(now[path], made[path]));
}
