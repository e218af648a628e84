import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { BuildError, filesIn, isRecord, messageOf, pathFrom } from "../files.ts";

export type Data = Record<string, unknown>;

/** One entry of a pack, as its author wrote it. */
export interface Source {
  /** "pack/key" */
  address: string;
  file: string;
  /** The directories between the pack's and the file. */
  folders: string[];
  data: Data;
}

export function slug(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

export function keyOf({ key, name }: Data, where: string): string {
  if (typeof name !== "string" || name.trim() === "") throw new BuildError(`${where}: an entry has no name`);
  const chosen = key ?? slug(name);
  if (typeof chosen === "string" && /^[\w-]+$/.test(chosen)) return chosen;
  throw new BuildError(`${where}: "${name}" needs a key made of letters, digits and hyphens`);
}

/** Reads packs/PACK below `root`. A file holds one entry or a list of them. */
export function readSources(root: string, pack: string): Source[] {
  const files = filesIn(join(root, "packs", pack)).filter((path) => /\.ya?ml$/.test(path));
  return files.flatMap((path) => {
    const file = pathFrom(root, path);
    return entriesIn(path, file).map((data) => ({
      address: `${pack}/${keyOf(data, file)}`,
      file,
      folders: file.split("/").slice(2, -1),
      data,
    }));
  });
}

function entriesIn(path: string, file: string): Data[] {
  let content: unknown;
  try {
    content = parse(readFileSync(path, "utf8"), { merge: true });
  } catch (error) {
    throw new BuildError(`${file}: ${messageOf(error)}`);
  }
  const entries: unknown[] = Array.isArray(content) ? content : [content];
  if (!entries.every(isRecord)) throw new BuildError(`${file}: expected an entry, or a list of entries`);
  return entries;
}

/** Objects merge; anything else, a list included, is replaced. */
export function merge(base: Data, overrides: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const existing = merged[key];
    merged[key] = isRecord(existing) && isRecord(value) ? merge(existing, value) : value;
  }
  return merged;
}
