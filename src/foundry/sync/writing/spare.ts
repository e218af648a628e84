import type { Finding } from "../../migrations/documents.ts";
import type { Command, Refusal } from "../../../rules/index.ts";
import { actorOf } from "../reading/ids.ts";
import type { Edit } from "./edits.ts";
import { holdOn, refusalFor } from "../reading/findings.ts";

function holdOf({ kind, id, item = "" }: Edit): Finding | undefined {
  if (kind === "actor" || kind === "effect") return holdOn(actorOf(id));
  if (kind === "item") return holdOn(actorOf(id)?.items.get(item));
  if (kind === "holding") return holdOn(actorOf(id)) ?? holdOn(actorOf(id)?.items.get(item));
  if (kind === "ending" || kind === "prepared") return holdOn(game.scenes.get(id));
  return kind === "fight" ? holdOn(game.combats.get(id)) : undefined;
}

/**
 * A command that would write to data of another format is refused. What the rules do by themselves, such as marking a
 * creature Fallen, is left out instead, or one such actor would stop every command.
 */
export function sparingHeld(all: Edit[], command: Command): { edits: Edit[]; refusal: Refusal | null } {
  const isAsked = ({ kind, id }: Edit): boolean =>
    command.type !== "settle" &&
    (kind !== "effect" || ((command.type === "condition" || command.type === "endEffect") && command.creature === id));
  const held = all.filter(isAsked).map(holdOf).find(Boolean);
  return { edits: all.filter((edit) => !holdOf(edit)), refusal: held ? refusalFor(held) : null };
}
