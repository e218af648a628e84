import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { filesIn, pathFrom, write } from "../../tools/build/files.ts";

/** A temporary folder holding these files, removed when the test ends. */
export function scratch(files: Record<string, string> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "wedgelight-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
  return folder;
}

export function contentsOf(folder: string) {
  return Object.fromEntries(filesIn(folder).map((file) => [pathFrom(folder, file), readFileSync(file, "utf8")]));
}
