import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { BuildError, writeJson } from "../files.ts";
import { type Kind, KINDS } from "./kinds.ts";
import type { Pack } from "./index.ts";
import type { Data } from "./sources.ts";

/** Writes the pack as the LevelDB that Foundry reads. */
export async function compile({ declaration, entries, folders }: Pack, outDir: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "wedgelight-pack-"));
  try {
    for (const document of [...entries, ...folders]) writeJson(join(staging, `${document._id}.json`), document);
    await compilePack(staging, outDir);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }

  // compilePack skips a file that it cannot place, and says nothing.
  const expected = folders.length + entries.flatMap((entry) => keyed(declaration.type, entry)).length;
  const database = new ClassicLevel(outDir);
  const stored = (await database.keys().all()).length;
  await database.close();
  if (stored !== expected) throw new BuildError(`${declaration.path}: ${stored} of ${expected} documents were packed`);
}

function keyed(kind: Kind, document: Data): Data[] {
  if (!document._key) return [];
  const children = Object.entries(KINDS[kind].children).flatMap(([field, childKind]) =>
    (document[field] as Data[]).flatMap((child) => keyed(childKind, child)),
  );
  return [document, ...children];
}
