/** Generation 14's update operators. Inside the table and on the wire they take 13's form: `-=key` and `==key`. */
import type { Source } from "../../shared/protocol.ts";
import { isPlain } from "../../shared/source.ts";
import { generation } from "./generation.ts";

export class ForcedDeletion {
  readonly operator = "ForcedDeletion";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export function withoutOperators(changes: Source): Source {
  const plain: Source = {};
  for (const [key, value] of Object.entries(changes)) {
    if (value instanceof ForcedDeletion) plain[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) plain[`==${key}`] = value.value;
    else plain[key] = isPlain(value) ? withoutOperators(value) : value;
  }
  return plain;
}

/** Changes as this generation shows them to a system. */
export function withOperators(changes: Source): Source {
  if (generation < 14) return changes;
  const shown: Source = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) shown[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) shown[key.slice(2)] = new ForcedReplacement(value);
    else shown[key] = isPlain(value) ? withOperators(value) : value;
  }
  return shown;
}

export function reportOldOperators(changes: Source): void {
  if (generation < 14) return;
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) console.error(`The key "${key}" is deprecated in Foundry 14. Use _del or _replace.`);
    else if (isPlain(value)) reportOldOperators(value);
  }
}
