import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { BuildError, filesIn, pathFrom, write } from "../build/files.ts";
import { readManifest } from "../build/manifest.ts";

export interface Release {
  /** The web address of the repository that publishes it. */
  repository: string;
  tag: string;
}

/** LevelDB's lock and diary, which it makes anew whenever it opens a pack. */
const LEFT_OUT = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

/** Writes wedgelight.zip and system.json. Without a release, the manifest names no address. */
export function packageSystem(systemDir: string, outDir: string, release?: Release): void {
  const built = readManifest(systemDir);
  const manifest = `${JSON.stringify({ ...built, ...(release && addresses(release, built.version)) }, null, 2)}\n`;
  const paths = filesIn(systemDir)
    .map((file) => pathFrom(systemDir, file))
    .filter((path) => !LEFT_OUT.test(path));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(systemDir, path))]));

  rmSync(outDir, { recursive: true, force: true });
  write(join(outDir, "wedgelight.zip"), zipSync({ ...files, "system.json": Buffer.from(manifest) }, { level: 9 }));
  write(join(outDir, "system.json"), manifest);
}

function addresses({ repository, tag }: Release, version: string): Record<string, string> {
  // Foundry offers an update by comparing versions, so a release under another number would never be offered.
  if (tag !== `v${version}`) throw new BuildError(`The tag is ${tag}, but system.json has version ${version}.`);
  return {
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/wedgelight.zip`,
  };
}
