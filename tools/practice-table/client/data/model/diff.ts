import { dequal } from "dequal";
import type { Source } from "../../../shared/protocol.ts";
import { isPlain } from "../../../shared/source.ts";

/**
 * The changes that turn `before` into `after`.
 * Whatever `forced` names is included even if it is the same, as an update with `diff: false` asks.
 */
export function changesBetween(before: Source, after: Source, forced: Source = {}): Source {
  const changes: Source = {};
  for (const [key, held] of Object.entries(before)) {
    if (held !== undefined && after[key] === undefined) changes[`-=${key}`] = null;
  }
  for (const key of Object.keys(forced)) {
    if (key.startsWith("-=") && after[key.slice(2)] === undefined) changes[key] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    const [held, asked] = [before[key], forced[key]];
    if (value === undefined) continue;
    if (`==${key}` in forced) changes[`==${key}`] = value;
    else if (isPlain(value) && isPlain(held)) {
      const inner = changesBetween(held, value, isPlain(asked) ? asked : {});
      if (Object.keys(inner).length > 0) changes[key] = inner;
    } else if (key in forced || !dequal(held, value)) changes[key] = value;
  }
  return changes;
}

/** The keys of an update that replace what they name. */
export function replacementsIn(changes: Source): Source {
  const found: Source = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("==")) found[key] = value;
    else if (isPlain(value)) found[key] = replacementsIn(value);
  }
  return Object.fromEntries(Object.entries(found).filter(([key, value]) => key.startsWith("==") || !dequal(value, {})));
}
