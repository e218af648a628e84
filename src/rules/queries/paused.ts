import type { Use } from "../model/flow.ts";
import type { Id } from "../model/places.ts";
import type { Table } from "../model/table.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { pausedUseOf } from "./lookup.ts";

/** What the uses that are waiting on the agenda are in the middle of. */

/** Whether it is in a turn that a feature gave it, in which it spotlights nobody (F5). `answers` is what it is answering. */
export const isSpotlighted = ({ flow }: Table, id: Id, answers?: TriggerKind | null): boolean =>
  answers === "activated"
    ? !!flow.intents.findLast(({ adversary }) => adversary === id)?.spotlighted
    : flow.agenda.some((step) => step.step === "use" && step.user === id && step.spotlighted);

/** The attack that has just missed all of its targets, and has not been set to be rolled again (F27). */
export function missedAttackOf(table: Table): Use | undefined {
  const use = pausedUseOf(table);
  const isMiss = use?.effects[use.at - 1]?.kind === "attack" && use.aims.every(({ result }) => result !== "landed");
  return isMiss ? use : undefined;
}
