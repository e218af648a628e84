import { createHash } from "node:crypto";
import { BuildError, isRecord } from "../files.ts";

const ALPHANUMERICS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const REFERENCE = /@(id)?\[([^\]]*)\]/g;

/** Worlds store these ids, so the way that they are derived must never change. */
export function idOf(address: string): string {
  const bytes = createHash("sha256").update(address).digest().subarray(0, 16);
  return [...bytes].map((byte) => ALPHANUMERICS[byte % ALPHANUMERICS.length]).join("");
}

/** A string that is only `@[address]` becomes a UUID; within text it becomes a link. `@id[address]` is the bare id. */
export function resolveReferences(value: unknown, uuids: Map<string, string>, where: string): unknown {
  const resolve = (inner: unknown) => resolveReferences(inner, uuids, where);
  if (Array.isArray(value)) return value.map(resolve);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, resolve(inner)]));
  if (typeof value !== "string") return value;
  return value.replace(REFERENCE, (reference: string, wantsId: string | undefined, address: string) => {
    const uuid = uuids.get(address);
    if (!uuid) throw new BuildError(`${where}: ${reference} refers to no entry`);
    if (wantsId) return idOf(address);
    return reference === value ? uuid : `@UUID[${uuid}]`;
  });
}
