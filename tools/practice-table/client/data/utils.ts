import { dequal } from "dequal";
import type { Source } from "../../shared/protocol.ts";
import { deepClone, isPlain, objectAt } from "../../shared/source.ts";
import { generation } from "./generation.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";

export { deepClone, randomID } from "../../shared/source.ts";

export const objectsEqual = (a: unknown, b: unknown): boolean => dequal(a, b);
export const duplicate = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  const known = [Array, Set, Map, Promise, Error].find((type) => value instanceof type);
  return known?.name ?? (isPlain(value) ? "Object" : "Unknown");
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlain(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? path;
  let target = object as Source;
  for (const key of keys) target = target[key] instanceof Object ? (target[key] as Source) : objectAt(target, key);
  const changed = !(last in target) || target[last] !== value;
  target[last] = value;
  return changed;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isPlain(value) ? expandObject(value) : value;
}

/** Returns a copy in which dotted keys are nested, inside arrays too. */
export function expandObject(object: Source): Source {
  const expanded: Source = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expand(value));
  return expanded;
}

export function flattenObject(object: Source): Source {
  const flat: Source = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

type MergeOptions = Partial<
  Record<
    "insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace" | "performDeletions" | "applyOperators",
    boolean
  >
>;

function merge(target: Source, other: Source, options: MergeOptions, insert: boolean): Source {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operate = generation < 14 ? options.performDeletions : options.applyOperators;
  for (const [key, value] of Object.entries(other)) {
    const held = target[key];
    if (operate && key.startsWith("-=")) delete target[key.slice(2)];
    else if (operate && key.startsWith("==")) target[key.slice(2)] = value;
    else if (operate && value instanceof ForcedDeletion) delete target[key];
    else if (operate && value instanceof ForcedReplacement) target[key] = value.value;
    else if (recursive && isPlain(value) && isPlain(held)) merge(held, value, options, insertValues);
    else if (key in target ? overwrite : insert) target[key] = value;
  }
  return target;
}

export function mergeObject(original: Source, other: Source = {}, options: MergeOptions = {}): Source {
  const target = options.inplace === false ? deepClone(original) : original;
  return merge(target, expandObject(other), options, options.insertKeys ?? true);
}

/** What in `other` differs from `original`. */
export function diffObject(original: Source, other: Source, { inner = false }: { inner?: boolean } = {}): Source {
  const diff: Source = {};
  for (const [key, value] of Object.entries(other)) {
    const held = original[key];
    if ((inner && !(key in original)) || dequal(held, value)) continue;
    if (!isPlain(value) || !isPlain(held)) diff[key] = value;
    else {
      const nested = diffObject(held, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    }
  }
  return diff;
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function debounce<Args extends unknown[]>(fn: (...args: Args) => void, delay: number): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => fn(...args), delay);
  };
}

export function escapeHTML(text: unknown): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" };
  return String(text).replace(/[&<>"']/g, (mark) => `&${names[mark]};`);
}

export function getRoute(path: string): string {
  return new URL(path.replace(/^\//, ""), location.href).pathname;
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const readTextFromFile = (file: File): Promise<string> => file.text();

/** A number that prints as a CSS colour. It is not a string, which code that reads `user.color` must allow for. */
export class Color extends Number {
  static from(color: unknown): Color {
    return new Color(typeof color === "string" ? parseInt(color.replace("#", ""), 16) : Number(color));
  }

  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}
