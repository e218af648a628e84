import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { BuildError, readJson } from "./files.ts";

let bodies: Map<string, { body: string }> | undefined;

/** The SVG path data of one game-icons.net glyph, in a box of 512 by 512. */
export function glyphPath(name: string): string {
  if (!bodies) {
    const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
    bodies = new Map(Object.entries(readJson<{ icons: Record<string, { body: string }> }>(file).icons));
  }
  const body = bodies.get(name)?.body;
  if (!body) throw new BuildError(`there is no glyph "${name}" in game-icons${suggest(name, [...bodies.keys()])}`);
  // "M0 0" keeps a later path's opening relative move where it was.
  return [...body.matchAll(/\sd="([^"]+)"/g)].map(([, data]) => data).join("M0 0");
}

function suggest(name: string, known: string[]): string {
  const words = name.split("-").filter((word) => word.length > 2);
  const near = known.filter((candidate) => words.some((word) => candidate.includes(word))).slice(0, 8);
  return near.length > 0 ? ` (similar: ${near.join(", ")})` : "";
}

/** Serves `import sword from "~glyph/broadsword"`. */
export function glyphImports(): Plugin {
  const prefix = "~glyph/";
  return {
    name: "wedgelight-glyphs",
    resolveId: { filter: { id: /^~glyph\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0~glyph\// },
      handler: (id) => `export default ${JSON.stringify(glyphPath(id.slice(prefix.length + 1)))};`,
    },
  };
}
