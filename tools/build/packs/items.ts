import * as v from "valibot";
import { AbilitySchema, type Catalog, type Item, ITEM_KINDS, ITEM_SHAPES } from "../../../src/rules/index.ts";
import { type Data, keyOf, type Source } from "./sources.ts";

/** An entry as the rules see it. Its id is its key. */
export function itemFrom(data: Data, file: string): Item {
  const kind = v.parse(v.picklist(ITEM_KINDS), data.type);
  const shape = { ...ITEM_SHAPES[kind], ability: v.optional(v.nullable(AbilitySchema), null) };
  const fields = v.parse(v.object(shape), data.system ?? {});
  // The shape was chosen by the kind, which the compiler cannot follow.
  return { kind, id: keyOf(data, file), name: String(data.name), img: "", ...fields } as Item;
}

export const referenceTo = (address: string): string => `@[${address}]`;

export const catalogOf = (sources: Source[]): Catalog =>
  Object.fromEntries(sources.map(({ address, data, file }) => [referenceTo(address), itemFrom(data, file)]));
