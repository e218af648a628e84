// Runs after `prepare`, and does nothing except during `npm install --global git+URL`.
//
// npm prepares its temporary clone with a second `npm install`, which inherits --global. That one replaces the folder
// being installed, dependencies and all, with a link to the clone, which npm then deletes. This puts the folder back.
import { execSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const clone = realpathSync(join(import.meta.dirname, ".."));
const { npm_config_global_prefix: prefix = "", _PACOTE_NO_PREPARE_: isSecondInstall } = process.env;
const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "wedgelight");
const linksToClone = existsSync(folder) && lstatSync(folder).isSymbolicLink() && realpathSync(folder) === clone;

if (linksToClone && basename(clone).startsWith("git-clone") && !isSecondInstall) {
  unlinkSync(folder);
  mkdirSync(folder);
  for (const file of ["package.json", "package-lock.json"]) cpSync(join(clone, file), join(folder, file));
  const flags = "--omit=dev --global=false --ignore-scripts --no-audit --no-fund";
  execSync(`npm ci ${flags} --prefix .`, { cwd: folder, stdio: ["ignore", 2, 2] });
}
