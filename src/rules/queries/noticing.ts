import type { Adversary, Fighter } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { has } from "./conditions.ts";
import { isWithin, SPACES } from "./distance.ts";
import { stepsToReach } from "./paths.ts";
import { standingAdversaries } from "./sides.ts";
import { isClear } from "./sight.ts";

function sees(table: Table, { place: eye }: Adversary, target: Fighter): boolean {
  const screens = (eye && table.maps[eye.map]?.vision?.screens) ?? [];
  const spaces = has(target, "hidden") ? SPACES.veryClose : SPACES.veryFar;
  return isWithin(table, eye, target.place, spaces) && (!eye || !target.place || isClear(screens, eye, target.place));
}

/** The walk is measured from the target, so that one search of the ground serves for every adversary. */
const hears = (table: Table, { place }: Adversary, target: Fighter): boolean =>
  !has(target, "hidden") && stepsToReach(table, target.place, place, SPACES.melee) < SPACES.close;

/** Whether the adversaries know where a hero or an ally is. What one of them sees or hears, they all know (G7). */
export function isNoticed(table: Table, target: Fighter): boolean {
  if (target.concealed) return false;
  const foes = standingAdversaries(table);
  return (
    foes.length === 0 || foes.some((foe) => sees(table, foe, target)) || foes.some((foe) => hears(table, foe, target))
  );
}
