import type { TableMove } from "../../../bots/index.ts";
import { isTablePlaying, type Table } from "../../../rules/index.ts";
import { readHistory } from "../journal.ts";
import { readHalt, readPause, writeHalt, writePause } from "../pauses.ts";
import { loadBestiary } from "../reading/bestiary.ts";
import { readTable } from "../reading/table.ts";
import { isActing, stillActing } from "../relay/acting.ts";
import { enqueue } from "../relay/queue.ts";
import { secondsPerMove } from "../settings.ts";
import { settleIfNeeded } from "../settle.ts";

/**
 * Makes the table's moves, on the acting tab (G7). A move is chosen outside the queue, and made inside it only if the
 * table is still the one that it was chosen for. So none is made twice, and nothing needs handing to the next GM.
 */

/** A move with no reason to read waits for this much of the pace. */
const BRIEF = 0.25;
/** The table stops after so many moves with none by a person, since a fight that nobody can win would fill the chat. */
const MOST_IN_A_ROW = 1500;

let driving = false;
/** The table for which the bots had no move. */
let idleOn: Table | null = null;
let streak = { moves: 0, serial: 0 };

const mayPlay = (): boolean => isActing() && !game.paused && isTablePlaying(readTable()) && !readPause() && !readHalt();

async function carryOut(table: Table, move: TableMove): Promise<void> {
  const { recover, runCommand } = await import("../runner.ts");
  if (!(await stillActing())) return;
  await recover();
  await settleIfNeeded();
  if (!mayPlay() || readTable() !== table) return;
  if (move.kind !== "move") return writeHalt(move);
  const moves = streak.serial === readHistory().serial ? streak.moves + 1 : 1;
  if (moves > MOST_IN_A_ROW) {
    streak = { moves: 0, serial: 0 };
    return writePause({ why: "endless" });
  }
  const { serial } = readHistory();
  const order = { kind: "order", command: move.command, force: false, mode: "public" } as const;
  const refusal = await runCommand(foundry.utils.randomID(), order, game.user, move);
  streak = { moves, serial: readHistory().serial };
  if (refusal === undefined || !(await stillActing())) return;
  // A move that changed nothing would be chosen again for ever.
  if (refusal || readHistory().serial === serial) await writeHalt({ kind: "stuck", refusal: refusal ?? undefined });
}

async function step(): Promise<void> {
  const began = performance.now();
  const { choose } = await import("./choose.ts");
  await loadBestiary(Object.values(readTable().creatures));
  const table = readTable();
  const move = await choose(table);
  if (!move) return void (idleOn = table);
  const share = move.kind === "move" && move.reason ? 1 : BRIEF;
  const left = began + 1000 * share * secondsPerMove() - performance.now();
  if (left > 0) await new Promise((resolve) => setTimeout(resolve, left));
  await enqueue(() => carryOut(table, move));
}

/** Plays for as long as the table has moves. `shown` resolves once the last one is on this screen, with its dice. */
export async function drive(shown: () => Promise<unknown> | null | undefined): Promise<void> {
  if (driving) return;
  driving = true;
  try {
    while (mayPlay() && readTable() !== idleOn) {
      await step();
      await shown();
    }
  } catch (error) {
    console.error("Wedgelight: the table could not make its move.", error);
    if (await stillActing()) await writeHalt({ kind: "stuck" });
  } finally {
    driving = false;
  }
}
