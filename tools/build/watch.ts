// `npm run dev`. Each build is a new process, so that it checks the packs against the data models as they are now.
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fingerprint, ROOT } from "./files.ts";

const WATCHED = ["src", "styles", "templates", "lang", "packs", "assets", "docs", "system.json"];
const POLL_MS = 400;

/** Polls, because on Linux Node 20's recursive fs.watch loses a file that an editor saves by renaming. */
function currentSources(): string | undefined {
  try {
    return fingerprint(ROOT, WATCHED);
  } catch {
    // A file went away while it was being read; the next look will do.
    return undefined;
  }
}

let built: string | undefined;
for (;;) {
  const current = currentSources();
  if (current && current !== built) {
    built = current;
    spawnSync(process.execPath, ["--import", "tsx", "tools/build/main.ts"], { cwd: ROOT, stdio: "inherit" });
    console.error("Watching for changes. Ctrl+C stops.");
  }
  await sleep(POLL_MS);
}
