import { BuildError, filesIn, isRecord, readJson } from "./files.ts";
import { readFileSync } from "node:fs";
import { parseDocument } from "yaml";

type Strings = Record<string, unknown>;

/** Merges the JSON files of one language's folder. A key given twice is an error. */
export function mergeLanguage(folder: string): Strings {
  const merged: Strings = {};
  const origins = new Map<string, string>();

  function add(into: Strings, from: Strings, prefix: string, file: string): void {
    for (const [dotted, given] of Object.entries(from)) {
      // Foundry reads "a.b" as nesting, so that is how it can collide.
      const [key = "", ...rest] = dotted.split(".");
      const value = rest.length > 0 ? { [rest.join(".")]: given } : given;
      const path = prefix + key;
      const existing = Object.hasOwn(into, key) ? into[key] : undefined;
      if (existing !== undefined && !(isRecord(existing) && isRecord(value))) {
        throw new BuildError(`${file}: the key ${path} is already defined in ${origins.get(path)}`);
      }
      if (existing === undefined) origins.set(path, file);
      if (isRecord(value)) {
        const group = isRecord(existing) ? existing : {};
        into[key] = group;
        add(group, value, `${path}.`, file);
      } else into[key] = value;
    }
  }

  for (const file of filesIn(folder).filter((name) => name.endsWith(".json"))) {
    const strings = readJson<Strings>(file);
    refuseRepeatedKeys(file);
    add(merged, strings, "", file);
  }
  return merged;
}

/** JSON.parse keeps the last of two equal keys in silence; the YAML parser reads JSON too, and objects. */
function refuseRepeatedKeys(file: string): void {
  const repeat = parseDocument(readFileSync(file, "utf8")).errors.find(({ code }) => code === "DUPLICATE_KEY");
  if (repeat) throw new BuildError(`${file}: the key on line ${repeat.linePos?.[0].line} is already defined above`);
}
