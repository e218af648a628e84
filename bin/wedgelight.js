#!/usr/bin/env node
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

// A checkout builds the command first, if that is missing or stale. An installed copy comes built, and has no tools.
if (existsSync(join(root, "tools/build"))) {
  for (const args of [["bin/install-missing.js"], ["--import", "tsx", "tools/build/main.ts", "cli"]]) {
    // Standard output belongs to the command, which may be printing JSON.
    const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] });
    if (status !== 0) process.exit(1);
  }
}

await import("../build/cli/main.js");
