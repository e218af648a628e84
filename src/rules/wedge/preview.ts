import { reachOf } from "../features/targets.ts";
import { isWithin } from "../space/distance.ts";
import type { Choice } from "../table/commands.ts";
import type { Id } from "../table/creatures.ts";
import { adversaryOf, allOf, fighterOf, idsOf, type WaitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { actionOf } from "./actions.ts";
import { repositionOf } from "./plan.ts";
import { lungeOf } from "./threat.ts";

/** W3: the targets that a plan's Engage would miss if nobody else moved. A group needs only its first in range. */
export function beyondPlan(table: Table, wait: WaitOf<"plan">, setup: Choice, engage: Choice): Id[] {
  const foe = adversaryOf(table, wait.adversary);
  const action = foe && actionOf(foe, engage.ability);
  if (!foe || !action) return [];
  const ids = engage.targets ?? [];
  const targets = allOf(table, action.ability.targets.pick === "group" ? ids.slice(0, 1) : ids, fighterOf);
  const place = actionOf(foe, setup.ability)?.moves ? repositionOf(table, foe, wait.origin, action, ids) : foe.place;
  const reach = reachOf(foe, action.ability);
  const from = lungeOf(table, { ...foe, place }, targets[0], reach);
  return idsOf(targets.filter((target) => !isWithin(table, from, target.place, reach)));
}
