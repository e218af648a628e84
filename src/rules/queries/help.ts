import type { Experience, Hero } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { forbiddenRefusal } from "./lasting.ts";
import { forbid } from "./refusals.ts";

export interface Help {
  advantage?: number;
  experiences?: number[];
  aspects?: number[];
  claims?: string[];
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
  return need > hero.hope.value
    ? forbid("needsHope", "R3", { need, have: hero.hope.value })
    : need > 0
      ? forbiddenRefusal(hero, "spendHope")
      : null;
}
