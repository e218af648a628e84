import { mirrorConditions } from "../creatures/conditions.ts";
import { because, who } from "../engine/play.ts";
import { BUSY, forbid, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Armor, Hero, Item, Shield, Weapon } from "../table/creatures.ts";
import { heroOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { heroActs } from "../tracker/tokens.ts";
import { TUNING } from "../tuning.ts";
import { effortRefusal, engageFor, staminaRefusal } from "./price.ts";
import { actingRefusal, isHeldUp } from "./turn.ts";

type Gear = Weapon | Shield | Armor;

const isGear = (item: Item): item is Gear => "equipped" in item;
const handsOf = (item: Gear): number => (item.kind === "armor" ? 0 : item.hands);

/** H3: what must be put away to make room for it. Weapons go before shields. */
export function inTheWayOf(hero: Hero, wanted: Gear): Gear[] {
  const inUse = hero.items.filter(isGear).filter(({ equipped, id }) => equipped && id !== wanted.id);
  if (wanted.kind === "armor") return inUse.filter(({ kind }) => kind === "armor");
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

export function equip(table: Table, { hero: id, item: itemId, equipped }: CommandOf<"equip">): Verdict {
  const hero = heroOf(table, id);
  const item = hero?.items.filter(isGear).find((each) => each.id === itemId);
  if (!hero || !item) return GONE;
  if (item.equipped === equipped) return impossible("answered", "H3");
  if (table.flow.waits.some((wait) => "hero" in wait && wait.hero === id)) return BUSY;
  const cost = switchCostOf(table, hero, item, equipped);
  if (cost > 0 && isHeldUp(table, hero)) return BUSY;
  const changesArmor = item.kind === "armor" && table.fight?.members.includes(id);
  const refusal = changesArmor
    ? forbid("armorInFight", "T3")
    : cost > 0
      ? (actingRefusal(table, hero) ?? staminaRefusal(table, hero, cost))
      : null;
  return unless(refusal, (play) => {
    const away = equipped ? inTheWayOf(hero, item) : [item];
    const items = hero.items.map((each) =>
      isGear(each) && (each === item || away.includes(each)) ? { ...each, equipped: !away.includes(each) } : each,
    );
    play.cause = because("switch");
    play.patch(id, { items });
    for (const { name } of away) play.note("putsAway", { who: who(hero), name });
    if (equipped) play.note("takesUp", { who: who(hero), name: item.name });
    if (cost > 0) engageFor(play, hero, cost);
    mirrorConditions(play, id);
  });
}

/** T3 */
export function interact(table: Table, { hero: id, effort }: CommandOf<"interact">): Verdict {
  const hero = heroOf(table, id);
  if (!hero) return GONE;
  if (isHeldUp(table, hero)) return BUSY;
  return unless(actingRefusal(table, hero) ?? effortRefusal(effort) ?? staminaRefusal(table, hero, effort), (play) => {
    play.openCard(hero, { key: "basic.interact.name" }, hero.img);
    play.note("interacts", { who: who(hero) });
    engageFor(play, hero, effort);
    heroActs(play, id);
  });
}
