/** Those whom a plan cannot reach. */
import type { Choice } from "../model/commands.ts";
import type { Id } from "../model/creatures.ts";
import { idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { actionOf } from "./actions.ts";
import { isWithin } from "./distance.ts";
import { adversaryOf, allOf, fighterOf, type WaitOf } from "./lookup.ts";
import { reachOf } from "./targets.ts";
import { lungeOf } from "./threat.ts";
import { repositionOf } from "./plans.ts";

/** W3: the targets that a plan's Engage would miss if nobody else moved. A group needs only its first in range. */
export function beyondPlan(table: Table, wait: WaitOf<"plan">, setup: Choice, engage: Choice): Id[] {
  const foe = adversaryOf(table, wait.adversary);
  const action = foe && actionOf(foe, engage.ability);
  if (!foe || !action || engage.at) return [];
  const ids = engage.targets ?? [];
  const targets = allOf(table, action.ability.targets.pick === "group" ? ids.slice(0, 1) : ids, fighterOf);
  const place = actionOf(foe, setup.ability)?.moves
    ? repositionOf(table, foe, wait.origin, action, ids, null, setup.to)
    : foe.place;
  const reach = reachOf(foe, action.ability);
  const from = lungeOf(table, { ...foe, place }, targets[0], reach);
  return idsOf(targets.filter((target) => !isWithin(table, from, target.place, reach)));
}
