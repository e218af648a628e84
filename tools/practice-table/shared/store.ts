/** How an operation changes stored data. The server and every seat run this same code, so they stay equal. */
import type { Operation, Source, World } from "./protocol.ts";
import {
  applyChanges,
  applyDocumentChanges,
  byId,
  deepClone,
  embeddedKey,
  isPlain,
  listAt,
  listIn,
  objectAt,
} from "./source.ts";

export interface Step {
  documentName: string;
  id: string;
}

/** The documents that a UUID passes through, outermost first. A compendium's prefix is left out. */
export function stepsOf(uuid: string | null): Step[] {
  if (!uuid) return [];
  const parts = uuid.split(".").slice(uuid.startsWith("Compendium.") ? 3 : 0);
  const steps: Step[] = [];
  for (let at = 0; at < parts.length; at += 2) steps.push({ documentName: parts[at] ?? "", id: parts[at + 1] ?? "" });
  return steps;
}

/** What an unlinked token's actor looks like: the base actor with the token's delta laid over it. */
export function syntheticSource(base: Source, token: Source): Source {
  const delta = isPlain(token.delta) ? token.delta : {};
  const actor = deepClone(base);
  for (const key of ["name", "type", "img", "system", "flags", "ownership"]) {
    if (delta[key] !== null) applyChanges(actor, { [key]: delta[key] });
  }
  for (const key of ["items", "effects"]) {
    const own = listIn(delta, key);
    const inherited = listIn(actor, key);
    const replaced = inherited.map((entry) => deepClone(byId(own, entry._id)) ?? entry);
    const added = own.filter((entry) => !byId(inherited, entry._id)).map(deepClone);
    actor[key] = [...replaced, ...added].filter((entry) => !entry._tombstone);
  }
  return actor;
}

function find(list: Source[], { documentName, id }: Step): Source {
  const source = byId(list, id);
  if (!source) throw new Error(`${documentName} "${id}" does not exist.`);
  return source;
}

/** The stored data of each document on a path. Below a token, that is a copy of its synthetic actor. */
export function sourcesOn(world: World, steps: Step[]): Source[] {
  const sources: Source[] = [];
  for (const [depth, step] of steps.entries()) {
    const parent = sources.at(-1);
    const parentName = steps[depth - 1]?.documentName;
    if (!parent || !parentName) sources.push(find(listIn(world, step.documentName), step));
    else if (parentName === "Token") sources.push(syntheticSource(find(listIn(world, "Actor"), step), parent));
    else sources.push(find(listIn(parent, embeddedKey(parentName, step.documentName)), step));
  }
  return sources;
}

/** The documents among which an operation acts, for reading. */
export function siblingsOf(world: World, { parentUuid, documentName }: Operation): Source[] {
  const steps = stepsOf(parentUuid);
  const parent = sourcesOn(world, steps).at(-1);
  const parentName = steps.at(-1)?.documentName;
  if (!parent || !parentName) return listIn(world, documentName);
  if (parentName !== "Token") return listIn(parent, embeddedKey(parentName, documentName));
  const base = find(listIn(world, "Actor"), { documentName, id: String(parent.actorId) });
  return [syntheticSource(base, parent)];
}

function applyToList(list: Source[], { action, documentName, entries }: Operation): void {
  for (const entry of entries) {
    const step = { documentName, id: String(entry._id) };
    if (action === "create") list.push(deepClone(entry));
    else if (action === "update") applyDocumentChanges(documentName, find(list, step), entry);
    else list.splice(list.indexOf(find(list, step)), 1);
  }
}

/** A delta holds a whole copy of each item or effect that it changes, and a tombstone for each that it removes. */
function keepInDelta(delta: Source, actor: Source, key: string, ids: unknown[]): void {
  const own = listAt(delta, key);
  for (const id of ids) {
    const entry = byId(listAt(actor, key), id) ?? { _id: id, _tombstone: true };
    const at = own.findIndex((other) => other._id === id);
    own[at < 0 ? own.length : at] = entry;
  }
}

function applyToSyntheticActor(base: Source, token: Source, below: Step[], operation: Operation): void {
  const delta = objectAt(token, "delta");
  const actor = syntheticSource(base, token);
  if (operation.documentName === "Actor") {
    for (const { _id, items, effects, ...changes } of operation.entries) {
      // As in Foundry, a key deleted from the delta comes back if the base actor has it.
      applyChanges(delta, changes);
      for (const [key, children] of Object.entries({ items, effects })) {
        if (!Array.isArray(children)) continue;
        applyDocumentChanges("Actor", actor, { _id, [key]: children });
        const ids = children.map((child: Source) => child._id);
        keepInDelta(delta, actor, key, ids);
      }
    }
    return;
  }
  const [item] = below;
  const holder = item ? find(listAt(actor, "items"), item) : actor;
  const key = embeddedKey(item ? "Item" : "Actor", operation.documentName);
  applyToList(listAt(holder, key), operation);
  const ids = item ? [item.id] : operation.entries.map((entry) => entry._id);
  keepInDelta(delta, actor, item ? "items" : key, ids);
}

export function applyOperation(world: World, operation: Operation): void {
  const steps = stepsOf(operation.parentUuid);
  const parentName = steps.at(-1)?.documentName;
  if (steps[1]?.documentName !== "Token") {
    const key = parentName ? embeddedKey(parentName, operation.documentName) : operation.documentName;
    return applyToList(listAt(sourcesOn(world, steps).at(-1) ?? world, key), operation);
  }
  const [, token = {}] = sourcesOn(world, steps.slice(0, 2));
  const base = find(listAt(world, "Actor"), { documentName: "Actor", id: String(token.actorId) });
  applyToSyntheticActor(base, token, steps.slice(3), operation);
}
