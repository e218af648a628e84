import { cpSync, existsSync, lstatSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { codeOf, UserError } from "./user-error.ts";

/** Copies the built system into a user data folder, and returns where. It goes in whole or not at all. */
export function installSystem(source: string, dataFolder: string): string {
  const systems = join(dataFolder, "Data", "systems");
  const target = join(systems, "wedgelight");
  // Beside the target, since only a rename within one disk happens in a single step.
  const next = join(systems, ".wedgelight-next");
  const previous = join(systems, ".wedgelight-previous");

  if (!existsSync(join(source, "system.json"))) throw new UserError(`${source} holds no built system.`);
  if (existsSync(join(target, ".git"))) {
    throw new UserError(`${target} is a git checkout, which installing would delete. Move it away first.`);
  }

  const restore = () => {
    if (isThere(previous) && !isThere(target)) renameSync(previous, target);
  };
  try {
    mkdirSync(systems, { recursive: true });
    // An earlier run may have been cut off between its two renames.
    restore();
    remove(previous);
    remove(next);
    try {
      cpSync(source, next, { recursive: true, dereference: true });
      if (isThere(target)) renameSync(target, previous);
      renameSync(next, target);
    } finally {
      restore();
      remove(next);
    }
  } catch (error) {
    throw new UserError(`Could not install in ${target}: ${explain(error)} Any earlier install is unchanged.`);
  }

  try {
    remove(previous);
  } catch {
    console.error(`Could not remove the earlier install, now in ${previous}. You may delete it.`);
  }
  return target;
}

/** True of a broken link too. */
function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

function explain(error: unknown): string {
  const code = codeOf(error);
  if (code === "EBUSY" || code === "EPERM") return "it is in use or protected. Close Foundry and try again.";
  if (code === "EACCES" || code === "EROFS") return "you may not write there.";
  if (code === "ENOSPC") return "the disk is full.";
  return `${error instanceof Error ? error.message : error}.`;
}
