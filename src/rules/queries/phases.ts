import type { Creature, Item } from "../model/creatures.ts";

/** A boss's phases (W9). A phase has been reached once its feature is among the creature's uses in this Scene. */

type Phased = Pick<Creature, "items" | "uses">;

export const beginsPhase = ({ ability }: Pick<Item, "ability">): boolean =>
  ability?.trigger?.kind === "phase" && (ability.kind === "passive" || ability.kind === "reaction");

const phasesReachedBy = ({ items, uses }: Phased): Item[] =>
  items.filter((item) => beginsPhase(item) && uses.includes(item.id));

export const phaseOf = (creature: Phased): number => 1 + phasesReachedBy(creature).length;

export const isInPhase = (item: Item, phase: number): boolean =>
  !item.ability?.phases.length || item.ability.phases.includes(phase) || beginsPhase(item);

/** Its items as the players may know them: nothing of another phase, and no word that there is one. */
export function itemsOfPresentPhase(creature: Phased): Item[] {
  const { items, uses } = creature;
  if (!items.some((item) => beginsPhase(item) || item.ability?.phases.length)) return items;
  return items
    .filter((item) => (beginsPhase(item) ? uses.includes(item.id) : isInPhase(item, phaseOf(creature))))
    .map((item) => (item.ability ? { ...item, ability: { ...item.ability, phases: [] } } : item));
}
