import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { ROOT } from "./files.ts";

/** Imports a module as the build ships it. tsx names every closure as it is made, which makes the rules several times slower. */
export async function bundled<Module>(entry: string): Promise<Module> {
  const outDir = join(ROOT, "build/bundled");
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { ssr: entry, outDir, emptyOutDir: false, target: "node20" },
  });
  return import(pathToFileURL(join(outDir, basename(entry).replace(/\.ts$/, ".js"))).href);
}
