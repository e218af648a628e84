// Runs before every npm script. Plain JavaScript, because on a fresh clone nothing that reads TypeScript is there yet.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function isInstalled([name, version]) {
  const manifest = join(root, "node_modules", name, "package.json");
  return existsSync(manifest) && readJson(manifest).version === version;
}

// A linked node_modules belongs to another checkout, and `npm ci` would empty it.
const isLinked = lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();
const { dependencies, devDependencies } = readJson(join(root, "package.json"));
if (!isLinked && !Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing Wedgelight's development tools...");
  try {
    // The flags override what an outer npm command (a global install, a dry run) hands down in the environment.
    const flags = "--include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund";
    execSync(`npm ci ${flags} --prefix .`, { cwd: root, stdio: ["ignore", 2, 2] });
  } catch {
    console.error(`Could not install them. Mend what npm reports above, or run "npm ci" in ${root}.`);
    process.exit(1);
  }
}
