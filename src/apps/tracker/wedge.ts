import type { Id } from "../../rules/table/creatures.ts";
import type { Label } from "../../rules/table/events.ts";
import type { Table } from "../../rules/table/table.ts";
import type { ActionType } from "../../rules/vocabulary/words.ts";
import { isSetup } from "../../rules/wedge/actions.ts";
import { threatOf, type Threat } from "../../rules/wedge/threat.ts";
import { seat } from "../shell/index.ts";

/** The Engages that this user may know of: telegraphed, or happening now. */
export const threatsOf = (table: Table): Threat[] =>
  table.flow.intents
    .filter(({ paired, stage, adversary }) => paired && stage !== "planned" && seat.sees(adversary))
    .flatMap((intent) => threatOf(table, intent) ?? []);

/** A Setup leaves the table once it has happened, so it is read from the heading of its card. */
export function setupOf(adversary: Id): { name: Label; type: ActionType } | undefined {
  for (const { command, events, undone } of [...seat.log].reverse()) {
    if (undone) continue;
    for (const event of [...events].reverse()) {
      if (event.type !== "heading" || event.who?.id !== adversary || command.type !== "plan") continue;
      if (event.actionType && isSetup({ type: event.actionType })) return { name: event.name, type: event.actionType };
    }
  }
  return undefined;
}
