import type { Armor, Hero, Item, Relic, Shield, Weapon } from "../model/creatures.ts";
import type { Refusal } from "../model/events.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { forbid } from "./refusals.ts";

type Gear = Weapon | Shield | Armor | Relic;

export const isGear = (item: Item): item is Gear => "equipped" in item;
const handsOf = (item: Gear): number => ("hands" in item ? item.hands : 0);

/** H3: what must be put away to make room for it. Weapons go before shields. */
export function inTheWayOf(hero: Hero, wanted: Gear): Gear[] {
  const inUse = hero.items.filter(isGear).filter(({ equipped, id }) => equipped && id !== wanted.id);
  if (wanted.kind === "armor") return inUse.filter(({ kind }) => kind === "armor");
  if (wanted.kind === "relic") return inUse.filter(({ kind }) => kind === "relic").slice(TUNING.relicsWorn - 1);
  const held = inUse
    .filter((item) => handsOf(item) > 0)
    .sort((a, b) => Number(a.kind !== wanted.kind) - Number(b.kind !== wanted.kind));
  let hands = held.reduce((sum, item) => sum + handsOf(item), wanted.hands);
  return held.filter((item) => {
    const must = hands > TUNING.hands;
    if (must) hands -= handsOf(item);
    return must;
  });
}

/** T3: taking something up costs by its weight. Putting it away is free, as is everything outside a fight. */
export function switchCostOf({ fight }: Table, hero: Hero, item: Item, equipped: boolean): number {
  return equipped && "weight" in item && fight?.members.includes(hero.id) ? TUNING.switchCost[item.weight] : 0;
}

/** What is worn goes neither on nor off in a fight (T3, B4). */
export function wornRefusal({ fight }: Table, hero: Hero, { kind }: Item): Refusal | null {
  if (!fight?.members.includes(hero.id)) return null;
  return kind === "armor" ? forbid("armorInFight", "T3") : kind === "relic" ? forbid("relicInFight", "B4") : null;
}

/** Refuses a consumable that has no charge left (T3). */
export const supplyRefusal = (item: Item | undefined): Refusal | null =>
  item?.kind === "consumable" && item.quantity <= 0 ? forbid("noneLeft", "T3", { name: item.name }) : null;

/** What an edit has left in use beyond two hands, one armor and two relics (H3, B4). Weapons are kept before shields, the largest first. */
export function excessGearOf(hero: Hero): Gear[] {
  const inUse = hero.items.filter(isGear).filter(({ equipped }) => equipped);
  const held = inUse
    .filter((item) => "hands" in item)
    .sort((a, b) => Number(a.kind === "shield") - Number(b.kind === "shield") || handsOf(b) - handsOf(a));
  let free: number = TUNING.hands;
  const dropped = held.filter((item) => {
    const fits = handsOf(item) <= free;
    if (fits) free -= handsOf(item);
    return !fits;
  });
  const beyond = (kind: Gear["kind"], most: number): Gear[] => inUse.filter((item) => item.kind === kind).slice(most);
  return [...dropped, ...beyond("armor", 1), ...beyond("relic", TUNING.relicsWorn)];
}
