import { onHook } from "../../versions/hooks.ts";
import type { Refusal } from "../../../rules/index.ts";
import { readHistory, unfinished, writtenFor } from "../journal.ts";
import { refuse } from "../refusals.ts";
import { isWorldNewer } from "../settings.ts";
import { actingChanged, doubtActing, gmOnline, hearGm, isActing } from "./acting.ts";
import { isConnected } from "./connection.ts";
import { emit, listen, type Request, SIZE_LIMIT } from "./messages.ts";
import { LATE_MS, serve } from "./serve.ts";
import type { Work } from "./work.ts";

/** Every page's side of the relay. A page has one request out at a time, so its commands run in the order given. */

const RETRY_MS = 2000;
const GIVE_UP_MS = LATE_MS + 5000;

let out: { request: Request; end(refusal: Refusal | null): void } | null = null;
let line: Promise<unknown> = Promise.resolve();

function answered(id: string, refusal: Refusal | null): void {
  if (out?.request.id === id) out.end(refusal);
}

async function receive(request: Request, sender: User, own: boolean): Promise<void> {
  if (!isActing()) return request.again ? doubtActing() : undefined;
  const refusal = await serve(request, sender);
  if (refusal === undefined) return;
  if (own) answered(request.id, refusal);
  else emit({ type: "reply", id: request.id, refusal });
}

function deliver(request: Request): void {
  if (!isConnected()) return;
  if (!isActing()) emit(request);
  void receive(request, game.user, true);
}

/** No answer will come, so the journal is asked instead. */
function giveUp(reason: string): void {
  if (!out) return;
  const written = writtenFor(out.request.id);
  if (!written) return out.end(refuse(reason));
  if (written.abandoned) return out.end(refuse("notSaved"));
  out.end(written === unfinished() ? refuse("interrupted") : null);
}

function request(work: Work): Promise<Refusal | null> {
  return new Promise((resolve) => {
    if (isWorldNewer()) return resolve(refuse("newerWorld"));
    if (!isConnected()) return resolve(refuse("offline"));
    if (!gmOnline()) return resolve(refuse("noGm"));
    const stamp = { id: foundry.utils.randomID(), sentAt: game.time.serverTime, seen: readHistory().serial };
    const first: Request = { type: "request", ...stamp, again: false, work };
    const json = JSON.stringify(first);
    if (json.length > SIZE_LIMIT) return resolve(refuse("tooLarge"));
    // Through JSON on the acting tab too, so that the GM's commands are read exactly as a player's are.
    const sent: Request = JSON.parse(json);
    const retries = setInterval(() => deliver({ ...sent, again: true }), RETRY_MS);
    const patience = setTimeout(() => giveUp("noAnswer"), GIVE_UP_MS);
    const end = (refusal: Refusal | null): void => {
      clearInterval(retries);
      clearTimeout(patience);
      out = null;
      resolve(refusal);
    };
    out = { request: sent, end };
    deliver(sent);
  });
}

/** Asks the acting GM. By the time that this resolves with null, this page's documents show the result. */
export function ask(work: Work): Promise<Refusal | null> {
  const answer = line.then(() => request(work));
  line = answer.catch(() => null);
  return answer;
}

export function startRelay(): void {
  listen(
    (incoming, sender) => void receive(incoming, sender, false),
    (message) => (message.type === "reply" ? answered(message.id, message.refusal) : hearGm(message)),
  );
  actingChanged.on(() => out && deliver(out.request));
  onHook("userConnected", () => !gmOnline() && giveUp("noGm"));
}
