// `npm run dev`. Each build is a new process, so that it checks the packs against the data models as they are now.
import { spawnSync } from "node:child_process";
import { existsSync, watch } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.ts";

const WATCHED = ["src", "styles", "templates", "lang", "packs", "assets", "docs"];
const SETTLE_MS = 100;

function build(): void {
  spawnSync(process.execPath, ["--import", "tsx", "tools/build/main.ts"], { cwd: ROOT, stdio: "inherit" });
  console.error("Watching for changes. Ctrl+C stops.");
}

let pending: NodeJS.Timeout | undefined;
function buildSoon(): void {
  clearTimeout(pending);
  pending = setTimeout(build, SETTLE_MS);
}

for (const folder of WATCHED.map((name) => join(ROOT, name)).filter(existsSync)) {
  watch(folder, { recursive: true }, buildSoon);
}
watch(ROOT, (_event, name) => name === "system.json" && buildSoon());
build();
