import { changeOf } from "../kinds/zone.ts";
import { addCondition } from "../../core/conditions.ts";
import { suffer } from "../../core/ground.ts";
import { endLasting } from "../../core/lasting.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Creature, Place } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import { lastingFrom } from "../../model/lasting.ts";
import { creatureOf } from "../../queries/lookup.ts";
import { sceneryInPlay } from "../../queries/sides.ts";
import { zoneFrom } from "../../queries/zone-list.ts";
import { covers, isAffectedBy } from "../../queries/zones.ts";
import { applyChanges, lastingOf, sourceOfUse } from "../define/lasting.ts";

/** Takes away the zones of this ability's oldest uses. Its effects are in no order that lasts, so each is numbered. */
function makeRoom({ play, use, user }: EffectContext, most: number): number {
  const own = (creatureOf(play.table, user.id)?.effects ?? []).flatMap((effect) => {
    const [change] = effect.changes;
    const isOwn = effect.source.ability === use.ability && change?.kind === "zone";
    return isOwn && change.serial ? { effect, serial: change.serial } : [];
  });
  const serial =
    own.find(({ effect }) => effect.source.use === use.id)?.serial ??
    1 + Math.max(0, ...own.map((each) => each.serial));
  for (const each of own) if (each.serial <= serial - most) endLasting(play, user.id, each.effect, { quietly: true });
  return serial;
}

/** Lays a zone on the ground. Its maker holds it, standing or not, so it ends as any lasting effect does. */
function lay(context: EffectContext, effect: EffectOf<"zone">, spot: Place | null, caught: Creature[]): void {
  const { play, user } = context;
  const change = { ...changeOf(effect, context), spot, serial: makeRoom(context, effect.most) };
  const lasting = lastingFrom(play.chance.id(), sourceOfUse(context), { ...lastingOf(effect), changes: [change] });
  play.patch(user.id, { effects: [...(creatureOf(play.table, user.id)?.effects ?? []), lasting] });
  const zone = zoneFrom(play.table, user, change, lasting);
  play.note("zoneBegins", { name: zone.name }, { secret: !zone.seen });
  const { until, rounds } = effect;
  for (const each of caught)
    if ((!spot || !each.place) && isAffectedBy(zone, each))
      addCondition(play, each.id, zone.condition, { until, rounds });
  // An object has no turn to start, so this is its one chance to burn.
  for (const object of zone.affects === "everyone" ? sceneryInPlay(play.table) : [])
    if (object.role === "object" && object.place && covers(play.table, zone, object.place)) suffer(play, object, zone);
}

export function makeZone(context: EffectContext, given: EffectOf<"zone">): void {
  const { use, recipients } = context;
  const effect = { ...given, when: [] };
  if (effect.follows) return applyChanges(context, { ...lastingOf(effect), changes: [changeOf(effect, context)] });
  if (effect.to === "targets" && use.centre) return lay(context, effect, use.centre, recipients);
  for (const each of recipients) if (each.place) lay(context, effect, each.place, []);
  const unplaced = recipients.filter(({ place }) => !place);
  if (unplaced.length > 0) lay(context, effect, null, unplaced);
}
