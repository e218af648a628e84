import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, writeJson } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { compile } from "./compile.ts";
import { readPacks } from "./index.ts";
import { loadModels } from "./models.ts";

/** Compiles each pack to `outDir`/packs/NAME, and leaves its documents to be read in `outDir`/json/NAME.json. */
export async function buildPacks(outDir: string): Promise<void> {
  const packs = existsSync(join(ROOT, "packs")) ? readPacks(ROOT, readManifest(ROOT), await loadModels()) : [];
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(join(outDir, "packs"), { recursive: true });
  for (const pack of packs) {
    await compile(pack, join(outDir, pack.declaration.path));
    writeJson(join(outDir, "json", `${pack.declaration.name}.json`), pack.entries);
  }
}
