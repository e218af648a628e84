import { dequal } from "dequal/lite";
import { chosenMode } from "../versions/generations.ts";
import { confirm, notify, t } from "../versions/text.ts";
import type { Command, Id, Refusal } from "../../rules/index.ts";
import { tableFor } from "./reading/table-for.ts";
import { gmOnline } from "./relay/acting.ts";
import { ask } from "./relay/ask.ts";
import type { Rewind } from "./relay/work.ts";
import { isRedo } from "./undo-goal.ts";
import { viewer } from "./viewer.ts";
import { refusalText } from "./wording.ts";
import { editAlone } from "./alone.ts";

export interface SendOptions {
  /** G1: the GM allows it anyway. */
  force?: boolean;
  /** G1: if it is refused and the GM could allow it, the GM is asked whether to. */
  offer?: boolean;
  /** The caller shows the refusal itself. */
  quiet?: boolean;
}

type Answer = Promise<Refusal | null>;

const DOUBLE_CLICK_MS = 500;
let last: { command: Command | null; answer: Answer; at: number; pending: boolean } | null = null;

/** The creature that a command edits, if it is to be written directly. */
function editedAlone(command: Command): Id | null {
  const { type } = command;
  const id =
    type === "set" || type === "condition" || type === "endEffect"
      ? command.creature
      : type === "equip"
        ? command.hero
        : null;
  if (!id || id.startsWith("Compendium.")) return id;
  // In a fight, switching weapons is a move with a price.
  return gmOnline() || (type === "equip" && tableFor(command).fight) ? null : id;
}

/** Sends a command and says nothing. Every call counts. */
export function issue(command: Command, force = false): Answer {
  const alone = editedAlone(command);
  if (alone) return editAlone(alone, command);
  return ask({ kind: "order", command, force, mode: chosenMode() });
}

/** A plus or a minus is meant to be clicked quickly. */
const isStep = (command: Command): boolean =>
  command.type === "tickCountdown" || ("relative" in command && !!command.relative);

/** The second click of a double click, which may land on a button that the first click has already changed. */
function isSecondClick(): boolean {
  const { event } = window;
  const clicks = event?.type === "click" ? (event as UIEvent).detail : 0;
  return clicks === 2 && last !== null && performance.now() - last.at < DOUBLE_CLICK_MS;
}

/** The same command while the first is still out, or any command from a second click. */
const isRepeat = (command: Command): boolean =>
  !isStep(command) && (isSecondClick() || (last?.pending === true && dequal(last.command, command)));

function remember(command: Command | null, answer: Answer): Answer {
  const sent = { command, at: performance.now(), pending: true, answer };
  sent.answer = answer.finally(() => (sent.pending = false));
  last = sent;
  return sent.answer;
}

async function sendAndTell(command: Command, { force, offer, quiet }: SendOptions): Answer {
  const refusal = await issue(command, force);
  if (!refusal) return null;
  if (refusal.key === "table.original" && game.user.isGM && !quiet) {
    const { offerCopy } = await import("./runner.ts");
    const copied = await offerCopy(command, refusal);
    return copied ? sendAndTell(copied, { force, offer }) : refusal;
  }
  if (offer && !force && refusal.waivable && viewer().gm) {
    const allowed = await confirm(t("system.refused"), refusalText(refusal), t("system.allowAnyway"));
    return allowed ? sendAndTell(command, { force: true, quiet }) : refusal;
  }
  if (!quiet) notify("warn", refusalText(refusal));
  return refusal;
}

/** Sends a command for a person, who is told if it is refused. */
export function send(given: Command, options: SendOptions = {}): Answer {
  // A copy, since a component may pass its own live state.
  const command: Command = JSON.parse(JSON.stringify(given));
  return last && isRepeat(command) ? last.answer : remember(command, sendAndTell(command, options));
}

/** Undoes or redoes for a person. If that would overwrite a hand edit, the GM is told so and may insist. */
export const sendRewind = (how: Rewind["how"], entry?: string): Answer =>
  last && isSecondClick() ? last.answer : remember(null, rewindAndTell(how, entry));

async function rewindAndTell(how: Rewind["how"], entry?: string): Answer {
  let refusal = await ask({ kind: "rewind", how, entry, insist: false });
  if (refusal?.waivable) {
    const verb = isRedo(how) ? "redo" : "undo";
    if (!(await confirm(t(`system.${verb}`), refusalText(refusal), t(`system.${verb}Anyway`)))) return refusal;
    refusal = await ask({ kind: "rewind", how, entry, insist: true });
  }
  if (refusal) notify("warn", refusalText(refusal));
  return refusal;
}
