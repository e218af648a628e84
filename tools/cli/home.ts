import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "./user-error.ts";

/** The package's folder. This file is two levels down both as source and in the bundle. */
export const HOME = join(import.meta.dirname, "../..");
export const IS_CHECKOUT = existsSync(join(HOME, "tools/build"));

const FOLDERS = { system: "dist", table: "build/table" };

/** The folder of the built system, or of the practice table's page. A checkout builds it first, if it is stale. */
export function built(target: keyof typeof FOLDERS): string {
  if (IS_CHECKOUT) {
    const args = ["--import", "tsx", "tools/build/main.ts", target];
    const { status } = spawnSync(process.execPath, args, { cwd: HOME, stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new UserError("Mend the error above, then try again.");
  }
  return join(HOME, FOLDERS[target]);
}
