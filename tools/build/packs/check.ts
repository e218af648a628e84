import { isRecord, messageOf } from "../files.ts";
import { type Kind, KINDS } from "./kinds.ts";
import type { Data } from "./sources.ts";

/** Cleans and validates `system` data as Foundry would, and returns it with its defaults. Throws if it is invalid. */
export type CleanSystem = (kind: "Actor" | "Item", type: string, system: Data) => Data;

/** Writes the models' defaults into the document and its children, and returns what is wrong with them. */
export function checkDocument(kind: Kind, document: Data, clean: CleanSystem, where: string): string[] {
  const problems = kind === "Actor" || kind === "Item" ? checkSystem(kind, document, clean) : [];
  const ofChildren = Object.entries(KINDS[kind].children).flatMap(([field, childKind]) =>
    (document[field] as Data[]).flatMap((child) => checkDocument(childKind, child, clean, `${where} > ${child.name}`)),
  );
  return [...problems.map((problem) => `${where}: ${problem}`), ...ofChildren];
}

function checkSystem(kind: "Actor" | "Item", document: Data, clean: CleanSystem): string[] {
  const given = document.system ?? {};
  if (!isRecord(given)) return ["system: must hold fields"];
  try {
    document.system = clean(kind, String(document.type), structuredClone(given));
  } catch (error) {
    return [`system: ${messageOf(error)}`];
  }
  return losses(given, document.system, "system");
}

/** Foundry drops unknown keys, and casts and clamps values, all in silence. Here each of those is a mistake. */
function losses(given: unknown, kept: unknown, path: string): string[] {
  if (kept === undefined) return [`${path}: the data model has no such field`];
  if (isRecord(given) && isRecord(kept)) {
    return Object.entries(given).flatMap(([key, value]) => losses(value, kept[key], `${path}.${key}`));
  }
  if (Array.isArray(given) && Array.isArray(kept) && given.length === kept.length) {
    return given.flatMap((value, index) => losses(value, kept[index], `${path}.${index}`));
  }
  if (given === kept) return [];
  // A YAML block ends in a line break, which Foundry trims.
  if (typeof given === "string" && given.trim() === kept) return [];
  return [`${path}: ${JSON.stringify(given)} would be stored as ${JSON.stringify(kept)}`];
}
