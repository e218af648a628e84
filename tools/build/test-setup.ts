import { execFileSync } from "node:child_process";
import { ROOT } from "./files.ts";

/** Builds in a process of its own: under vitest's NODE_ENV, vite would make a development build. */
export default function setup(): void {
  execFileSync(process.execPath, ["--import", "tsx", "tools/build/main.ts", "system", "table"], {
    cwd: ROOT,
    stdio: "inherit",
  });
}
