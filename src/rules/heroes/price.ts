import { addCondition } from "../creatures/conditions.ts";
import { gain } from "../creatures/gauges.ts";
import { release } from "../creatures/holds.ts";
import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";

export interface Attempt {
  power: number;
  complex: boolean;
  charge: number;
}

export interface Price {
  stamina: number;
  dice: number;
  winds: boolean;
}

/** P3, P4, T4: what using an ability costs and how many dice that buys. */
export function priceOf({ power, complex, charge }: Attempt, stamina: number): Price {
  const asked = (complex ? 2 * power : power) + charge;
  if (asked <= stamina) return { stamina: asked, dice: power + charge, winds: false };
  return { stamina, dice: Math.min(power, stamina), winds: true };
}

/** T4: the least Stamina with which an action can be tried. */
export const leastFor = (power: number): number => Math.max(1, Math.ceil(power * TUNING.leastPaid));

/** T4 */
export function staminaRefusal(table: Table, hero: Hero, power: number): Refusal | null {
  const need = leastFor(power);
  const have = hero.stamina.value;
  return table.fight && have < need ? forbid("noStamina", "T4", { need, have }) : null;
}

/** T3 */
export const effortRefusal = (effort: number): Refusal | null =>
  TUNING.efforts.some((each) => each === effort) ? null : forbid("badEffort", "T3");

export function payStamina(play: Play, hero: Hero, { stamina, winds }: Price): void {
  gain(play, hero.id, "stamina", -stamina);
  if (winds) addCondition(play, hero.id, "winded");
}

/** T2: an Engage Action loses the Setup Action, and what is left of a Reposition. */
export function loseSetup(play: Play, hero: Hero): void {
  const turn = play.table.fight?.turn;
  if (turn?.hero === hero.id && turn.setup) play.patchTurn({ setup: false });
  if (hero.freeMove > 0) play.patch(hero.id, { freeMove: 0 });
}

/** T3, T4, P9: an Engage Action with a plain cost. */
export function engageFor(play: Play, hero: Hero, power: number): void {
  release(play, hero.id, "acts");
  if (!play.table.fight) return;
  loseSetup(play, hero);
  payStamina(play, hero, priceOf({ power, complex: false, charge: 0 }, hero.stamina.value));
}
