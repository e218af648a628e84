import type { Hero } from "../../../rules/index.ts";

/** The rules list a party by id, which to a reader is no order at all. */
export const byName = (heroes: readonly Hero[]): Hero[] => heroes.toSorted((a, b) => a.name.localeCompare(b.name));
