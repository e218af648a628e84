/** `tsx tests/worlds/next-version.ts FOLDER` builds the system as it would be with one more migration. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import config from "../../vite.config.ts";

const [folder] = process.argv.slice(2);
const ROOT = join(import.meta.dirname, "../..");

/** Windows that no test of an upgrade opens. They are most of the time that a build takes. */
const UNOPENED =
  /(Sheet|SelfCheck|Tracker)\.svelte$|\/(import|welcome|log|scene)\/(windows?|export)\.ts$|\/tools\/forecast\/index\.ts$/;

const oneMore = {
  name: "one-more-migration",
  enforce: "pre",
  load(id: string) {
    if (UNOPENED.test(id)) return id.endsWith(".svelte") ? "" : "export {};";
    if (!id.endsWith("/src/foundry/migrations/list.ts")) return null;
    const next = JSON.stringify(join(import.meta.dirname, "next-migration.ts"));
    return `${readFileSync(id, "utf8")}\nimport { NEXT } from ${next};\nMIGRATIONS.push(NEXT);`;
  },
};

cpSync(join(ROOT, "dist"), folder, { recursive: true });
await build({
  ...config,
  configFile: false,
  logLevel: "warn",
  plugins: [oneMore, ...config.plugins],
  build: { ...config.build, outDir: folder, emptyOutDir: false, sourcemap: false, minify: false },
});
