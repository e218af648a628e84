import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint, ROOT, write } from "./files.ts";

export interface Step {
  name: string;
  /** Files and folders, from the project's root, whose contents decide the result. */
  inputs: string[];
  /** A file or folder that the step makes. */
  output: string;
  run(): Promise<void>;
}

const TOOLCHAIN = ["tools/build", "package.json", "package-lock.json"];

/** Runs the step, unless its output was made from the inputs as they are now. */
export async function runIfStale({ name, inputs, output, run }: Step): Promise<void> {
  const stamp = join(ROOT, "build/cache", `${name}.stamp`);
  const current = fingerprint(ROOT, [...TOOLCHAIN, ...inputs]);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  rmSync(stamp, { force: true });
  await run();
  write(stamp, current);
}
