import type { Command, Id, Table } from "../../../rules/index.ts";
import { arrivalOf } from "./bestiary.ts";
import { idsIn } from "./ids.ts";
import { readTable } from "./table.ts";

export const mapNamedBy = (command: Command): Id | null => ("map" in command && command.map) || null;

/** The table with everything that a command names. */
export function tableFor(command: Command): Table {
  const table = readTable({ ids: idsIn(command), map: mapNamedBy(command) });
  if (command.type !== "place") return table;
  const sources = command.copies.flatMap(({ actor }) => {
    const source = arrivalOf(game.actors.get(actor));
    return source ? [[actor, source] as const] : [];
  });
  // These come first, so that a copy is traced to its own actor and not to a summon's namesake.
  return { ...table, bestiary: { ...Object.fromEntries(sources), ...table.bestiary } };
}
