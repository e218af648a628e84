import type { Command } from "../../rules/index.ts";
import { watchCarrying } from "./carried.ts";
import { journalChanged, unfinished } from "./journal.ts";
import { type DocumentChange, documentChanged } from "./reading/cache.ts";
import { combatSystem, fightCombat, membersOf } from "./reading/fight.ts";
import { idOfToken, tokenAt } from "./reading/ids.ts";
import { actingChanged, doubtActing, isActing, stillActing } from "./relay/acting.ts";
import { enqueue } from "./relay/queue.ts";
import { isOption, settingChanged } from "./settings.ts";
import { isByRules } from "./writing/edits.ts";

/** After a change that was no command, the acting GM lets the rules catch up. */

const STALLED_MS = 5000;

const dropped = new Set<string>();
let needed = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let stalled: ReturnType<typeof setTimeout> | undefined;

async function runAsGm(command: Command): Promise<void> {
  const { runCommand } = await import("./runner.ts");
  await runCommand(foundry.utils.randomID(), { kind: "order", command, force: false, mode: "public" }, game.user);
}

async function recoverIfActing(): Promise<void> {
  const { recover } = await import("./runner.ts");
  if (await stillActing()) await recover();
}

/** An adversary dropped on the fight's map joins it (O3). */
async function enlistDropped(): Promise<void> {
  const tokens = [...dropped].flatMap((uuid) => tokenAt(uuid) ?? []);
  dropped.clear();
  const combat = fightCombat();
  if (!combat) return;
  const members = membersOf(combat);
  const joining = tokens
    .filter((token) => token.parent?.id === combatSystem(combat).map && token.actor?.type === "adversary")
    .map(idOfToken)
    .filter((id) => !members.includes(id));
  if (joining.length > 0) await runAsGm({ type: "joinFight", creatures: [...new Set(joining)] });
}

/** For use inside the queue, where it also runs before each command. Its failure never holds that command up. */
export async function settleIfNeeded(): Promise<void> {
  if (!needed || !(await stillActing())) return;
  needed = false;
  try {
    await enlistDropped();
    await runAsGm({ type: "settle" });
  } catch (error) {
    console.error(error);
  }
  await recoverIfActing();
}

/** Changes that arrive together are settled together. */
export function settleSoon(): void {
  if (!isActing()) return;
  needed = true;
  timer ??= setTimeout(() => {
    timer = undefined;
    void enqueue(async () => {
      await recoverIfActing();
      await settleIfNeeded();
    });
  });
}

function notice({ document, options, action }: DocumentChange): void {
  if (isByRules(options) || !isActing()) return;
  if (action === "create" && document instanceof TokenDocument && fightCombat()) dropped.add(document.uuid);
  settleSoon();
}

/** An entry that stays unfinished has lost its writer. */
function watchForStall(): void {
  clearTimeout(stalled);
  if (game.user.isGM && unfinished())
    stalled = setTimeout(() => (isActing() ? settleSoon() : doubtActing()), STALLED_MS);
}

export function startSettling(): void {
  watchCarrying();
  documentChanged.on(notice);
  settingChanged.on((key) => isOption(key) && settleSoon());
  actingChanged.on(settleSoon);
  journalChanged.on(watchForStall);
}
