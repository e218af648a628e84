import { mirrorConditions } from "../../core/conditions.ts";
import { engageFor } from "../../core/stamina.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { inTheWayOf, isGear, switchCostOf, wornRefusal } from "../../queries/gear.ts";
import { because, who } from "../../queries/labels.ts";
import { heroOf } from "../../queries/lookup.ts";
import { staminaRefusal } from "../../queries/stamina.ts";
import { actingRefusal, isHeldUp } from "../../queries/turn.ts";
import { BUSY, GONE, impossible, unless, type Verdict } from "../verdict.ts";

export function equip(table: Table, { hero: id, item: itemId, equipped }: CommandOf<"equip">): Verdict {
  const hero = heroOf(table, id);
  const item = hero?.items.filter(isGear).find((each) => each.id === itemId);
  if (!hero || !item) return GONE;
  if (item.equipped === equipped) return impossible("answered", "H3");
  if (equipped && "hands" in item && item.hands > TUNING.hands)
    return impossible("tooManyHands", "H3", { name: item.name });
  if (table.flow.waits.some((wait) => "hero" in wait && wait.hero === id)) return BUSY;
  const cost = switchCostOf(table, hero, item, equipped);
  if (cost > 0 && isHeldUp(table, hero)) return BUSY;
  const refusal =
    wornRefusal(table, hero, item) ?? (cost > 0 ? (actingRefusal(table, hero) ?? staminaRefusal(table, hero)) : null);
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
