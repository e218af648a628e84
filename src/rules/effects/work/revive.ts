import { removeCondition } from "../../core/conditions.ts";
import { setMarked } from "../../core/gauges.ts";
import { makeRoomToStand } from "../../core/standing-up.ts";
import { askForDrag } from "../../core/summon.ts";
import { addSpotlit, amountOf, type EffectContext } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { idsOf } from "../../model/lists.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { who } from "../../queries/labels.ts";
import { trackOf } from "../../queries/stats.ts";
import { revivableBy } from "../../queries/summons.ts";

export function revive(context: EffectContext, effect: EffectOf<"revive">): void {
  const { play, use, user } = context;
  const { table } = play;
  const fallen = revivableBy(table, user, effect).slice(0, amountOf(context, effect.amount));
  if (fallen.length === 0) return play.note("nobodyReturns", {}, { secret: true });
  const hp = effect.hp === null ? Infinity : Math.max(1, amountOf(context, effect.hp));
  for (const each of fallen) {
    const { id } = each;
    makeRoomToStand(play, each);
    play.note("returns", { who: who(each) });
    setMarked(play, id, "hp", trackOf(each, "hp").max - hp);
    if (effect.hp === null) setMarked(play, id, "stress", 0);
    for (const name of removableConditions(each)) removeCondition(play, id, name);
  }
  if (effect.spotlight) addSpotlit(use, idsOf(fallen));
  askForDrag(play, use, effect, idsOf(fallen));
}
