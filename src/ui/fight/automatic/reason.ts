import { type CommandType, fighterOf, type GameEvent, isDown, type Table } from "../../../rules/index.ts";

type Note = Extract<GameEvent, { type: "note" }>;
type Entry = { undone: boolean; command: { type: CommandType }; events: readonly GameEvent[] };

/** After one of these, someone else is acting, so no earlier reason explains what is on the map. */
const MOVES_ON: CommandType[] = ["activate", "plan", "act", "endTurn", "startFight"];

function isOfSomeoneDown(table: Table, { words: { who } }: Note): boolean {
  const mover = typeof who === "object" && "id" in who && fighterOf(table, who.id);
  return !!mover && isDown(mover);
}

/** Why the table made its latest move, if this user may know, and whoever made it still stands. */
export function latestReason(table: Table, log: readonly Entry[]): Note | undefined {
  const entries = log.filter(({ undone }) => !undone);
  const start = entries.findLastIndex(({ command }) => MOVES_ON.includes(command.type));
  const latest = entries
    .slice(Math.max(0, start))
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "note")
    .findLast(({ key }) => key.startsWith("why."));
  return latest && !isOfSomeoneDown(table, latest) ? latest : undefined;
}
