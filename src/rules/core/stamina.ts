import type { Hero } from "../model/creatures.ts";
import { type Price, priceOf } from "../queries/stamina.ts";
import { addCondition } from "./conditions.ts";
import { gain } from "./gauges.ts";
import type { Play } from "./play.ts";
import { acts } from "./turn-moments.ts";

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
  acts(play, hero.id);
  if (!play.table.fight) return;
  loseSetup(play, hero);
  payStamina(play, hero, priceOf({ power, complex: false, charge: 0 }, hero.stamina.value));
}
