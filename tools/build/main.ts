// Usage: tsx tools/build/main.ts [system] [table] [cli]. Whatever is already fresh is skipped.
import { buildCli } from "./cli.ts";
import { BuildError } from "./files.ts";
import { buildSystem } from "./system.ts";
import { buildTable } from "./table.ts";

const TARGETS = new Map([
  ["system", buildSystem],
  ["table", buildTable],
  ["cli", buildCli],
]);

// Svelte and vite choose between their development and production code by this.
process.env.NODE_ENV = "production";

const asked = process.argv.slice(2);
try {
  for (const name of asked.length > 0 ? asked : ["system"]) {
    const build = TARGETS.get(name);
    if (!build) throw new BuildError(`"${name}" is not one of: ${[...TARGETS.keys()].join(", ")}`);
    await build();
  }
  if (asked.length === 0) console.error("The system is in dist/.");
} catch (error) {
  console.error("The build failed.");
  // The bundler's errors already say where and why, and their stack only says where the bundler was.
  const explained = error instanceof BuildError || (error instanceof Error && "errors" in error);
  console.error(explained ? error.message : error);
  process.exitCode = 1;
}
