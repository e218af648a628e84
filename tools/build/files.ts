import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

/** A mistake in the sources, reported by its message alone. */
export class BuildError extends Error {}

/** Every file at or below `path`, in a stable order; none if it is missing. */
export function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** A relative path with forward slashes on every platform. */
export function pathFrom(base: string, file: string): string {
  return relative(base, file).split(sep).join("/");
}

/** Changes whenever a file at or below one of `paths` is added, removed, renamed or edited. */
export function fingerprint(root: string, paths: string[]): string {
  const hash = createHash("sha1");
  for (const file of paths.flatMap((path) => filesIn(join(root, path)))) {
    hash.update(`${pathFrom(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

export function readJson<T>(file: string): T {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as T;
  } catch (error) {
    throw new BuildError(`${file}: ${messageOf(error)}`);
  }
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function writeJson(file: string, value: unknown): void {
  write(file, `${JSON.stringify(value, null, 2)}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
