import { gain } from "../creatures/gauges.ts";
import type { Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import type { Experience, Hero } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Table } from "../table/table.ts";
import { TUNING } from "../tuning.ts";

export interface Help {
  advantage?: number;
  experiences?: number[];
  aspects?: number[];
}

/** R3: the Experiences and Aspects invoked, each for 1 Hope. */
export function invokedBy({ scene }: Table, hero: Hero, { experiences, aspects }: Help): Experience[] {
  const own = experiences?.flatMap((index) => hero.experiences[index] ?? []) ?? [];
  if (!aspects) return own;
  const named = aspects.flatMap((index) => scene?.aspects[index] ?? []);
  return [...own, ...named.map((name) => ({ name, bonus: TUNING.aspectBonus }))];
}

export function helpRefusal(table: Table, hero: Hero, help: Help, alreadyOwed = 0): Refusal | null {
  const need = invokedBy(table, hero, help).length + alreadyOwed;
  return need > hero.hope.value ? forbid("needsHope", "R3", { need, have: hero.hope.value }) : null;
}

export function payHelp(play: Play, hero: Hero, help: Help): void {
  for (const { name } of invokedBy(play.table, hero, help)) gain(play, hero.id, "hope", -1, name);
}
