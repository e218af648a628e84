import type { Command, CommandType } from "../model/commands.ts";
import type { Table } from "../model/table.ts";
import { choosersOf, controlModeOf, isAnsweredByTable, isPlayedByTable } from "../queries/control.ts";

/** These set play up, or give a hero the turn. None is a move that the table would have made differently. */
const ARRANGEMENTS: readonly CommandType[] = [
  "settle",
  "setControl",
  "setSide",
  "handOver",
  "answerTable",
  "playAlone",
  "approveItem",
  "award",
  "takeTurn",
  "endFight",
  "endScene",
  "beginScene",
];

/** Whether this command, from a GM, stops the table. A move for a creature that people play does not (G7). */
export function takesControlBack(table: Table, command: Command): boolean {
  if (!table.fight || ARRANGEMENTS.includes(command.type)) return false;
  const mover =
    ("hero" in command && command.hero) ||
    ("creature" in command && command.creature) ||
    (command.type !== "activate" && "adversary" in command && command.adversary);
  if (mover) return isPlayedByTable(table, mover);
  const wait = "wait" in command && table.flow.waits.find(({ id }) => id === command.wait);
  if (wait) return choosersOf(wait).every((id) => isAnsweredByTable(table, wait, id));
  return controlModeOf(table) === "automatic";
}
