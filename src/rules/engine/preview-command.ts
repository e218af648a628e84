import { diceAt } from "../model/chance.ts";
import type { Command } from "../model/commands.ts";
import type { Table } from "../model/table.ts";
import { decide } from "./decide.ts";

/** The table as a whole command would leave it, with middling dice. Null if it would be refused. */
export function previewCommand(table: Table, command: Command): Table | null {
  const decision = decide(table, command, diceAt(0.5));
  return decision.refusal ? null : decision.table;
}
