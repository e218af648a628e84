import { holdingsOf, type Id, isBelonging, STASH } from "../../../rules/index.ts";
import { idOfActor, seat } from "../../host/index.ts";
import type { Dragged } from "./deliver.ts";

/** The stash's items are no documents, so they are dragged under a type of their own. */
export const STASH_DRAG = "WedgelightStash";

export function draggedIn(data: unknown): Dragged | null {
  const { type, uuid, item } = Object(data) as Record<string, unknown>;
  if (type === STASH_DRAG) return { from: STASH, item: String(item) };
  if (type !== "Item" || typeof uuid !== "string") return null;
  const held: unknown = /^(Actor|Scene)\./.test(uuid) ? fromUuidSync(uuid) : null;
  if (!(held instanceof Item) || !held.actor) return { uuid };
  const from = idOfActor(held.actor);
  const read = holdingsOf(seat.tableWith(from), from)?.items.find(({ id }) => id === held.id);
  return read && isBelonging(read) ? { from, item: read.id } : { uuid };
}

/** What is held is given. Anything else is the GM's to award. */
export const deliver = async (dragged: Dragged, to: Id): Promise<void> =>
  (await import("./deliver.ts")).deliverTo(dragged, to);

/**
 * Lets items be dropped on an element, even by one who may not edit what it shows. Without `awards`, an item that
 * nobody holds is left to whatever else listens. Returns the way to stop.
 */
export function acceptDrops(element: HTMLElement, holderAt: (target: Element) => Id, awards: boolean): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const ondrop = (event: DragEvent): void => {
    const dragged = draggedIn(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
    if (!dragged || ("uuid" in dragged && !awards)) return;
    event.preventDefault();
    event.stopPropagation();
    void deliver(dragged, holderAt(event.target as Element));
  };
  element.addEventListener("dragover", (event) => event.preventDefault(), options);
  element.addEventListener("drop", ondrop, options);
  return () => listening.abort();
}
