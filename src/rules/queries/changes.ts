import type { Creature, Id, Item } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";

import { dequal } from "dequal/lite";
import { idsOf } from "../model/lists.ts";
import { STASH } from "../model/party.ts";

/**
 * One stored value, before and after. With a `field` it is that top-level field of the part; without one, the whole part
 * comes or goes (null). Swapping `before` and `after` undoes it.
 */
export type Change = { field: string | null; before: unknown; after: unknown } & (
  | { part: "world" | "scene" | "fight" | "flow" | "stash" }
  | { part: "creature" | "map"; id: Id }
  | { part: "item"; id: Id; item: string }
);

type Difference = Pick<Change, "field" | "before" | "after">;

function differences(before: object | null | undefined, after: object | null | undefined): Difference[] {
  if (before === after) return [];
  if (!before || !after) return [{ field: null, before: before ?? null, after: after ?? null }];
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.entries(after)
    .filter(([field, value]) => !dequal(old.get(field), value))
    .map(([field, value]: [string, unknown]) => ({ field, before: old.get(field), after: value }));
}

function itemChanges(id: Id, before: Item[], after: Item[]): Change[] {
  if (before === after) return [];
  const within = (items: Item[], item: string): Item | undefined => items.find((each) => each.id === item);
  return [...new Set(idsOf([...before, ...after]))].flatMap((item) =>
    differences(within(before, item), within(after, item)).map((one): Change => ({ part: "item", id, item, ...one })),
  );
}

function creatureChanges(id: Id, before: Creature | undefined, after: Creature): Change[] {
  const own = differences(before, after).filter(({ field }) => field !== "items" && field !== "auras");
  const changes = own.map((difference): Change => ({ part: "creature", id, ...difference }));
  return before ? [...changes, ...itemChanges(id, before.items, after.items)] : changes;
}

/** The rules add creatures (F4) but never remove one. An item of the stash has STASH for its holder. */
export function changesBetween(before: Table, after: Table): Change[] {
  const changes: Change[] = [];
  for (const part of ["world", "scene", "fight", "flow"] as const) {
    for (const difference of differences(before[part], after[part])) changes.push({ part, ...difference });
  }
  const [old, fresh] = [before.stash, after.stash];
  if (old.coins !== fresh.coins) changes.push({ part: "stash", field: "coins", before: old.coins, after: fresh.coins });
  changes.push(...itemChanges(STASH, old.items, fresh.items));
  if (before.creatures !== after.creatures) {
    for (const [id, creature] of Object.entries(after.creatures)) {
      if (creature !== before.creatures[id]) changes.push(...creatureChanges(id, before.creatures[id], creature));
    }
  }
  for (const [id, map] of Object.entries(after.maps)) {
    for (const difference of differences(before.maps[id], map)) changes.push({ part: "map", id, ...difference });
  }
  return changes;
}
