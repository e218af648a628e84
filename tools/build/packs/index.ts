import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BuildError } from "../files.ts";
import type { Manifest, PackDeclaration } from "../manifest.ts";
import { Rulebook } from "../rules-journal.ts";
import { checkDocument, type CleanSystem } from "./check.ts";
import { Expander } from "./expand.ts";
import { withRecipes } from "./recipes.ts";
import { resolveReferences } from "./references.ts";
import { finishScenes, placeTokens } from "./scenes.ts";
import { type Data, readSources } from "./sources.ts";

export interface Pack {
  declaration: PackDeclaration;
  entries: Data[];
  folders: Data[];
}

/** Every pack that has sources below `root`, expanded into whole documents and checked against the data models. */
export function readPacks(root: string, manifest: Manifest, clean: CleanSystem): Pack[] {
  refuseUndeclared(join(root, "packs"), manifest);
  const rulebook = new Rulebook(root);
  const read = manifest.packs.flatMap(({ name }) => [...rulebook.sourcesFor(name), ...readSources(root, name)]);
  const everySource = withRecipes(read).map((source) => rulebook.linked(source));
  const written = manifest.packs
    .map((declaration) => ({
      declaration,
      sources: everySource.filter(({ address }) => address.startsWith(`${declaration.name}/`)),
    }))
    .filter(({ sources }) => sources.length > 0);
  const expander = new Expander(manifest, everySource);

  // Every document needs its UUID before the first reference can be resolved.
  const expanded = written.map(({ declaration, sources }) => ({
    declaration,
    folders: expander.folders(declaration, sources),
    drafts: sources.map((source, index) => ({ source, draft: expander.entry(declaration, source, index) })),
  }));

  const problems: string[] = [];
  const packs = expanded.map(({ declaration, folders, drafts }) => {
    const entries = drafts.map(({ source, draft }) => {
      const where = `${source.file}: ${draft.name}`;
      const entry = resolveReferences(draft, expander.uuids, where) as Data;
      if (declaration.type === "Adventure") {
        placeTokens(entry, source.address, where);
        finishScenes(entry);
      }
      problems.push(...checkDocument(declaration.type, entry, clean, where));
      return entry;
    });
    return { declaration, entries, folders };
  });
  if (problems.length > 0) throw new BuildError(problems.join("\n"));
  return packs;
}

function refuseUndeclared(folder: string, manifest: Manifest): void {
  const found = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const stray = found.find((entry) => entry.isDirectory() && !manifest.packs.some(({ name }) => name === entry.name));
  if (stray) throw new BuildError(`packs/${stray.name}: system.json declares no such pack`);
}
