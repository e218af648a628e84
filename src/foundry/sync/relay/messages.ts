import * as v from "valibot";
import { SYSTEM } from "../../versions/system-id.ts";
import type { Refusal } from "../../../rules/index.ts";

/** What pages say to one another. The server adds the sender's id, so no message carries it. */

const CHANNEL = `system.${SYSTEM}`;

/** In characters of JSON. A fight of 500 creatures starts with about half of this. */
export const SIZE_LIMIT = 50_000;

/** The work is checked later, so that a malformed one can still be answered. */
export const RequestSchema = v.object({
  type: v.literal("request"),
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  /** On the server's clock, when it was first sent. */
  sentAt: v.number(),
  /** The journal's serial, as the sender then knew it. */
  seen: v.number(),
  /** It has been sent before, and had no answer. */
  again: v.boolean(),
  work: v.unknown(),
});
export type Request = v.InferOutput<typeof RequestSchema>;

/** These count only when a GM sends them. A term is one tab's time as the acting GM. */
export type GmMessage =
  | { type: "reply"; id: string; refusal: Refusal | null }
  | { type: "roll-call" }
  | { type: "present" | "finishing" | "released"; term: string };

export function emit(message: Request | GmMessage): void {
  game.socket.emit(CHANNEL, message);
}

/** A page never hears its own messages. */
export function listen(onRequest: (request: Request, sender: User) => void, onGm: (message: GmMessage) => void): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || typeof message !== "object" || message === null) return;
    if (v.is(RequestSchema, message)) onRequest(message, sender);
    else if (sender.isGM) onGm(message as GmMessage);
  });
}
