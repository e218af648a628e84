import type { Source } from "../../shared/protocol.ts";
import { stepsOf, type Step } from "../../shared/store.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Document } from "./documents/document.ts";
import { CONFIG, game } from "./state.ts";
import { getProperty } from "./utils.ts";

export function getDocumentClass(documentName: string): typeof Document {
  const documentClass = getProperty(CONFIG, `${documentName}.documentClass`);
  if (!documentClass) throw new Error(`The practice table has no ${documentName} documents.`);
  return documentClass as typeof Document;
}

function packOf(uuid: string): CompendiumCollection | undefined {
  return game.packs.get(uuid.split(".").slice(1, 3).join("."));
}

function descend(top: Document | undefined, steps: Step[]): Document | null {
  let document = top;
  for (const { documentName, id } of steps) document = document?.childOf(documentName, id);
  return document ?? null;
}

/** A document that is in memory, or null. */
export function findDocument(uuid: string): Document | null {
  const [top, ...below] = stepsOf(uuid);
  const collection = uuid.startsWith("Compendium.") ? packOf(uuid) : game.collections.get(top?.documentName);
  return descend(collection?.get(top?.id, { invalid: below.length > 0 }), below);
}

/** For a compendium's document that has not been fetched, this is only its entry in the index. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true }: Source = {},
): Document | Source | null {
  if (!uuid) return null;
  const document = findDocument(uuid);
  if (document || !uuid.startsWith("Compendium.")) return document;
  const [top, ...below] = stepsOf(uuid);
  if (below.length === 0) return packOf(uuid)?.index.get(top?.id) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a compendium's document, and cannot be read synchronously.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  if (uuid.startsWith("Compendium.")) await packOf(uuid)?.getDocument(stepsOf(uuid)[0]?.id ?? "");
  return findDocument(uuid);
}

export function parseUuid(uuid: string): Source {
  const steps = stepsOf(uuid);
  const [top, last] = [steps[0], steps.at(-1)];
  return {
    uuid,
    collection: uuid.startsWith("Compendium.") ? packOf(uuid) : game.collections.get(top?.documentName),
    type: last?.documentName,
    id: last?.id,
    primaryType: steps.length > 1 ? top?.documentName : undefined,
    primaryId: steps.length > 1 ? top?.id : undefined,
    embedded: steps.slice(1).flatMap(({ documentName, id }) => [documentName, id]),
  };
}
