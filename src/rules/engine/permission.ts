import type { Command } from "../model/commands.ts";
import type { Id } from "../model/creatures.ts";
import type { Wait } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { heroOf } from "../queries/lookup.ts";
import { STASH } from "../model/party.ts";
import { partyOf } from "../queries/sides.ts";

export interface Sender {
  gm: boolean;
  owns(id: Id): boolean;
}

/** The heroes whose owners can answer a wait. With none it is the GM's alone; the GM can answer any (X5). */
export function askedBy(table: Table, wait: Wait): Id[] {
  if (wait.kind === "interrupt") return wait.heroes;
  if ("creature" in wait) return heroOf(table, wait.creature) ? [wait.creature] : [];
  if (wait.kind === "hit" || wait.kind === "reactionRoll" || (wait.kind === "powerRoll" && !wait.blind))
    return [wait.hero];
  return [];
}

/** Whether this person may send the command at all. Whether the rules allow it is `refusalOf`'s question. */
export function mayIssue(table: Table, command: Command, seat: Sender): boolean {
  if (seat.gm) return true;
  const owns = (id: Id): boolean => heroOf(table, id) !== undefined && seat.owns(id);
  switch (command.type) {
    case "takeTurn":
    case "endTurn":
    case "use":
    case "sendCompanion":
    case "actionRoll":
    case "interact":
    case "move":
    case "equip":
    case "handOver":
    case "answerTable":
    case "interrupt":
    case "readyInterrupt":
    case "askSpotlight":
    case "discardTension":
    case "answerCall":
    case "restMoves":
    case "beginProject":
    case "purchase":
    case "chooseFate":
    case "callBond":
    case "helpAlly":
      return owns(command.hero);
    case "dropCall":
      return command.hero !== undefined && owns(command.hero);
    case "give":
    case "sell":
      return command.from === STASH ? partyOf(table).some(({ id }) => owns(id)) : owns(command.from);
    case "rest":
      return command.heroes.every(({ hero }) => owns(hero));
    case "set":
      return seat.owns(command.creature) && command.gauge !== "spotlight" && command.gauge !== "tension";
    case "condition":
    case "endEffect":
      return seat.owns(command.creature);
    case "confirm":
    case "answerHit":
    case "reactionRoll":
    case "choose":
    case "react":
    case "pass": {
      const wait = table.flow.waits.find(({ id }) => id === command.wait);
      // A wait that has gone is refused by the rules, with a better reason than this one.
      if (!wait) return true;
      if (wait.kind === "interrupt") return command.type === "pass" && command.hero !== undefined && owns(command.hero);
      return askedBy(table, wait).some(owns);
    }
    default:
      return false;
  }
}
