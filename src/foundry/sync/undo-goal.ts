import type { Entry, History } from "./journal.ts";
import type { Rewind } from "./relay/work.ts";

/** A `settle` is nobody's move, so it is undone and redone with the command before it. */
export const isMove = ({ command }: Entry): boolean => command.type !== "settle";

export const isRedo = (how: Rewind["how"]): boolean => how === "redo" || how === "redoTurn";

function redoGoal({ entries, position }: History, wholeTurn: boolean): number | null {
  const undone = entries.filter((one) => one.position > position);
  const [first, ...later] = undone.filter(isMove);
  const next = later.find(({ turn }) => !wholeTurn || turn === null || turn !== first?.turn);
  return next ? next.position - 1 : (undone.at(-1)?.position ?? null);
}

/** The position that a rewind leads to, or null if there is nothing to rewind. */
export function goalOf(history: History, { how, entry }: Pick<Rewind, "how" | "entry">): number | null {
  if (isRedo(how)) return redoGoal(history, how === "redoTurn");
  const { entries, position } = history;
  const done = entries.filter((one) => isMove(one) && one.position <= position);
  const before = (first: Entry | undefined): number | null => (first ? first.position - 1 : null);
  if (how === "to") {
    const named = entries.find(({ id, position: own }) => id === entry && own <= position);
    return named ? before(done.findLast((one) => one.position <= named.position)) : null;
  }
  if (how !== "turn" && how !== "round") return before(done.at(-1));
  const last = done.at(-1)?.[how];
  return before(last ? done[done.findLastIndex((one) => one[how] !== last) + 1] : done.at(-1));
}
