import { type Action, onChanged } from "../../versions/hooks.ts";
import type { Data, Stored } from "../../versions/sources.ts";
import type { Board, Creature, Id } from "../../../rules/index.ts";
import { settingChanged } from "../settings.ts";
import { signal } from "../signal.ts";
import { bestiaryLoaded, doubtBestiary } from "./bestiary.ts";
import { placeOf, readBoard } from "./boards.ts";
import { faceOf, readCreature } from "./creatures.ts";
import { isFriendly } from "./disposition.ts";
import { actorOf, idOfActor, idOfToken } from "./ids.ts";
import { keep } from "./keep.ts";
import { isCopy } from "./originals.ts";
import { isDark, readVision } from "./vision.ts";

/** Each creature and map is read again only after its own documents have changed. */

export interface DocumentChange {
  document: Stored;
  options: Data;
  action: Action;
}

/** Something that the table is read from has changed. */
export const tableChanged = signal();
export const documentChanged = signal<DocumentChange>();

interface Reading {
  creature: Creature | null;
  token: TokenDocument | undefined;
  /** The world actor that it is, or that it is a copy of. */
  original: string | null;
  stale: boolean;
}

const creatures = new Map<Id, Reading>();
const boards = new Map<Id, { board: Board; stale: boolean }>();

/** The creature as it stands on `token`. */
export function cachedCreature(id: Id, token: TokenDocument | undefined): Creature | null {
  const known = creatures.get(id);
  if (known && !known.stale && known.token === token) return known.creature;
  const actor = actorOf(id);
  const read = actor ? readCreature(actor) : null;
  const placed =
    read && token?.parent
      ? {
          ...read,
          ...faceOf(read, token),
          place: placeOf(token.parent, token),
          concealed: token.hidden,
          friendly: isFriendly(token),
        }
      : read;
  const creature = keep(known?.creature, placed);
  if (actor) creatures.set(id, { creature, token, original: token?.actorId ?? actor.id, stale: false });
  else creatures.delete(id);
  return creature;
}

export function cachedBoard(map: Scene): Board {
  const known = boards.get(map.uuid);
  if (known && !known.stale) return known.board;
  const board = keep(known?.board, { ...readBoard(map), vision: readVision(map) });
  boards.set(map.uuid, { board, stale: false });
  return board;
}

function doubt(reading: { stale: boolean } | undefined): void {
  if (reading) reading.stale = true;
}

function doubtActor(actor: Actor): void {
  doubt(creatures.get(idOfActor(actor)));
  if (actor.isToken) return;
  if (actor.type === "adversary" && !isCopy(actor)) doubtBestiary();
  for (const reading of creatures.values()) if (reading.original === actor.id) doubt(reading);
}

function doubtDocument(document: Stored, action: Action): void {
  if (document instanceof Actor) {
    doubtActor(document);
    if (action === "delete") creatures.delete(idOfActor(document));
  } else if (document instanceof TokenDocument) {
    doubt(creatures.get(idOfToken(document)));
    doubt(creatures.get(document.uuid));
    if (document.parent && isDark(document.parent)) doubt(boards.get(document.parent.uuid));
    if (action === "delete") creatures.delete(document.uuid);
  } else if (document instanceof Scene) {
    doubt(boards.get(document.uuid));
    for (const reading of creatures.values()) if (reading.token?.parent === document) doubt(reading);
  } else if (document.parent) doubtDocument(document.parent, "update");
}

const WATCHED = [
  "Actor",
  "ActorDelta",
  "Item",
  "ActiveEffect",
  "Token",
  "Wall",
  "AmbientLight",
  "Scene",
  "Combat",
  "Combatant",
];

export function watchDocuments(): void {
  for (const name of WATCHED) {
    onChanged<Stored>(name, (document, options, action) => {
      doubtDocument(document, action);
      tableChanged.send();
      documentChanged.send({ document, options, action });
    });
  }
  // The table holds each player's character.
  onChanged("User", () => tableChanged.send());
  settingChanged.on(() => tableChanged.send());
  bestiaryLoaded.on(() => tableChanged.send());
}
