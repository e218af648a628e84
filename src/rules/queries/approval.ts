import { dequal } from "dequal/lite";
import type { Creature, Id, Item } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { grantorOf } from "./abilities.ts";
import { creatureOf } from "./lookup.ts";
import { STASH } from "../model/party.ts";

export type ApprovalState = "unneeded" | "waiting" | "allowed" | "refused";

function approvalOf({ homemade, world }: Table, holder: Id, { id, kind, ability }: Item): ApprovalState {
  const isThis = (entry: { holder: Id; item: string }): boolean => entry.holder === holder && entry.item === id;
  if (!ability || !homemade.some(isThis)) return "unneeded";
  const answer = world.approvals.find(isThis);
  if (answer?.kind !== kind || !dequal(answer.ability, ability)) return "waiting";
  return answer.allowed ? "allowed" : "refused";
}

/** The GM's word that goes with an item as it changes hands, or null if there is none yet. */
export function wordOn(table: Table, holder: Id, item: Item): boolean | null {
  if (holder === STASH)
    return table.world.approvals.find((entry) => entry.holder === holder && entry.item === item.id)?.allowed ?? null;
  const state = approvalOf(table, holder, item);
  return state === "waiting" ? null : state !== "refused";
}

/** Every item on the table that needs the GM's word, and how it stands. */
export const approvalsOf = (table: Table): { holder: Creature; item: Item; state: ApprovalState }[] =>
  table.homemade.flatMap((entry) => {
    const holder = creatureOf(table, entry.holder);
    const item = holder?.items.find(({ id }) => id === entry.item);
    const state = holder && item ? approvalOf(table, holder.id, item) : "unneeded";
    return holder && item && state !== "unneeded" ? [{ holder, item, state }] : [];
  });

/** The item that an ability is written on: its holder's own or, for a granted one, the item that grants it. */
function writtenOn(table: Table, user: Creature, ability: string): { holder: Id; item: Item } | undefined {
  const grantor = grantorOf(user, ability);
  const holder = grantor?.creature ? creatureOf(table, grantor.creature) : user;
  const item = holder?.items.find(({ id }) => id === (grantor?.ability ?? ability));
  return holder && item && { holder: holder.id, item };
}

/** Why this ability of its user's does nothing yet. Every way in which an ability can run asks this. */
export function approvalRefusal(table: Table, user: Creature, ability: string): Refusal | null {
  const written = table.homemade.length > 0 ? writtenOn(table, user, ability) : undefined;
  const state = written ? approvalOf(table, written.holder, written.item) : "unneeded";
  if (!written || state === "unneeded" || state === "allowed") return null;
  // The GM's way to allow it is to answer the question, which shows what it does.
  const key = state === "waiting" ? "awaitsApproval" : "approvalRefused";
  return { key, rule: "G6", words: { name: written.item.name }, waivable: false };
}
