import * as v from "valibot";
import type { Answer } from "../commit.ts";
import { KEPT_ENTRIES, readHistory, writtenFor } from "../journal.ts";
import { pauseForUndo } from "../pauses.ts";
import { refuse } from "../refusals.ts";
import { isRehearsing } from "../rehearsal.ts";
import { settleIfNeeded, settleSoon } from "../settle.ts";
import { stillActing } from "./acting.ts";
import { type Request, SIZE_LIMIT } from "./messages.ts";
import { enqueue } from "./queue.ts";

/** The acting GM's side of the relay. */

/** The sender stops waiting soon after this, and by then the click is no longer what anyone wants. */
export const LATE_MS = 25_000;
const REMEMBERED = 500;

const answers = new Map<string, Promise<Answer>>();

/** Past half of what is kept, or across an undo, the journal might no longer know that a request has been applied. */
function isLate({ sentAt, seen }: Request): boolean {
  const { serial, jump } = readHistory();
  return game.time.serverTime - sentAt > LATE_MS || serial - seen > KEPT_ENTRIES / 2 || (jump?.serial ?? 0) > seen;
}

async function run(request: Request, sender: User): Promise<Answer> {
  const { recover, rewind, runCommand, WorkSchema } = await import("../runner.ts");
  if (!(await stillActing())) return undefined;
  if (JSON.stringify(request).length > SIZE_LIMIT) return refuse("tooLarge");
  const parsed = v.safeParse(WorkSchema, request.work);
  if (!parsed.success) return refuse("malformed");
  const work = parsed.output;

  if (isRehearsing() && sender !== game.user) return refuse("selfCheck");

  await recover();
  if (!(await stillActing())) return undefined;
  const written = writtenFor(request.id);
  if (written) return written.abandoned ? refuse("notSaved") : null;
  if (isLate(request)) return refuse("late");
  await settleIfNeeded();
  if (work.kind === "order") return runCommand(request.id, work, sender);
  if (!sender.isGM) return refuse("notYours");
  // Before, so that a reload cannot lose the pause; and after, since an undo can bring automatic play back.
  await pauseForUndo();
  const answer = await rewind(request.id, work);
  if (answer === null) await pauseForUndo();
  // What was restored may name a creature that has been deleted since.
  if (answer === null) settleSoon();
  return answer;
}

/** However often a request arrives, it runs once. */
export function serve(request: Request, sender: User): Promise<Answer> {
  const key = `${sender.id}.${request.id}`;
  const known = answers.get(key);
  if (known) return known;
  const answer = enqueue(() => run(request, sender)).catch(() => refuse("fault"));
  answers.set(key, answer);
  void answer.then((given) => given === undefined && answers.delete(key));
  const [oldest = ""] = answers.keys();
  if (answers.size > REMEMBERED) answers.delete(oldest);
  return answer;
}
