import type { Id } from "../model/creatures.ts";
import type { Intent, WindUp } from "../model/flow.ts";
import type { Table } from "../model/table.ts";

export const intentOf = ({ flow }: Table, id: string): Intent | undefined =>
  flow.intents.find((intent) => intent.id === id);

export const telegraphsOf = ({ flow }: Table): Intent[] => flow.intents.filter(({ stage }) => stage === "telegraphed");

/** A boss, or one that is Relentless or spotlighted, can have several. Without an `id` this is the first. */
export const telegraphOf = (table: Table, adversary: Id, id?: string): Intent | undefined =>
  table.flow.intents.find(
    (intent) => intent.adversary === adversary && intent.stage === "telegraphed" && (id ?? intent.id) === intent.id,
  );

/** W3: it was, or will be, shown a turn ahead, so its targets have time to get away. */
export const isForeseen = ({ lands }: Intent): boolean => lands !== "atOnce";

/** The action that an Interrupt or a Crit would change: the one about to happen, or else the telegraphed one. */
export const pendingOf = (table: Table, adversary: Id): Intent | undefined =>
  table.flow.intents.find((intent) => intent.adversary === adversary && intent.stage === "declared") ??
  telegraphOf(table, adversary);

export const windUpOf = ({ flow }: Table, adversary: Id): WindUp | undefined =>
  flow.windUps.find(({ intent }) => intent.adversary === adversary);
