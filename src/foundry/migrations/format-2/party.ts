import { isRaw, type Migration } from "../migration.ts";

/** An empty party is presumed from the players' heroes and the running Scene, and is stored when a Scene next begins or ends. */
export const party: Migration = {
  record(value, name) {
    if (name !== "world") return;
    value.party ??= [];
    value.approvals ??= [];
    value.rest ??= null;
    for (const countdown of Array.isArray(value.countdowns) ? value.countdowns.filter(isRaw) : []) {
      countdown.excess ??= 0;
      countdown.planned ??= null;
    }
  },
};
