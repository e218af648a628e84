import { join } from "node:path";
import { readJson, ROOT, writeJson } from "./files.ts";
import { runIfStale } from "./fresh.ts";

/** Brings build/cli, the bundle behind the `wedgelight` command, up to date. */
export async function buildCli(): Promise<void> {
  const outDir = join(ROOT, "build/cli");
  await runIfStale({
    name: "cli",
    inputs: ["tools/cli", "tools/content", "tools/practice-table", "src", "packs", "lang"],
    output: join(outDir, "main.js"),
    async run() {
      const { build } = await import("vite");
      const { dependencies = {} } = readJson<{ dependencies?: object }>(join(ROOT, "package.json"));
      await build({
        root: ROOT,
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        // An installed copy has only the run-time dependencies, so everything else goes into the bundle.
        ssr: { noExternal: true, external: Object.keys(dependencies) },
        build: {
          ssr: true,
          outDir,
          target: "node20",
          license: { fileName: "licenses.md" },
          rolldownOptions: {
            input: ["tools/cli/main.ts", "tools/cli/forecast-worker.ts"],
            checks: { pluginTimings: false },
            output: { chunkFileNames: "[name]-[hash].js" },
          },
        },
      });
      const { loadContent } = await import("../content/creatures.ts");
      const { raiseHero, TOP_LEVEL } = await import("../../src/rules/index.ts");
      const content = loadContent();
      const heroes = Array.from({ length: TOP_LEVEL }, (_, index) =>
        content.heroes.map((hero) => raiseHero(hero, index + 1, content.catalog)),
      );
      writeJson(join(outDir, "cast.json"), { heroes, bestiary: content.bestiary });
    },
  });
}
