import * as v from "valibot";
import { addCondition } from "../../core/conditions.ts";
import { suffer } from "../../core/ground.ts";
import { endLasting } from "../../core/lasting.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Creature, Place } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import { withAmounts, ZONE_FIELDS, type ZoneChange } from "../../model/ground.ts";
import { lastingFields, lastingFrom } from "../../model/lasting.ts";
import { sumOf } from "../../model/lists.ts";
import { flag, whole } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { creatureOf } from "../../queries/lookup.ts";
import { sceneryInPlay } from "../../queries/sides.ts";
import { zoneFrom } from "../../queries/zone-list.ts";
import { covers, isAffectedBy } from "../../queries/zones.ts";
import { noted, predicate, statement, type Telling } from "../../text/clauses.ts";
import { counted, say, word } from "../../text/voice.ts";
import { isHeld } from "../define/definition.ts";
import { applyChanges, defineLasting, fixedAmount, lastingOf, sourceOfUse } from "../define/lasting.ts";
import { NESTED_EFFECTS } from "../define/nested.ts";

const fields = {
  ...ZONE_FIELDS,
  /** It moves with its recipient, and does not stay on the ground. */
  follows: flag(),
  /** How many uses' zones can lie on the ground at once. */
  most: v.optional(whole(1, 6), 1),
  effects: NESTED_EFFECTS,
  rules: NESTED_EFFECTS,
  ...lastingFields("fightEnds"),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    zone: typeof fields;
  }
}

function changeOf(effect: EffectOf<"zone">, context: EffectContext): ZoneChange {
  const { name, look, size, affects, difficult, entryOnly } = effect;
  const fix = (amount: string): string => fixedAmount(context, amount);
  const inside = { effects: withAmounts(effect.effects, fix), rules: withAmounts(effect.rules, fix) };
  return { kind: "zone", name, look, size, affects, difficult, entryOnly, ...inside };
}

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

const nameOf = ({ name, look }: EffectOf<"zone">, { voice }: Telling): string => name || word(voice, "look", look);

function traitsOf(effect: EffectOf<"zone">, telling: Telling): string {
  const { voice } = telling;
  const who = say(voice, `zone.${effect.affects}`);
  const [effects, rules] = [telling.inner(effect.effects, "ability"), telling.inner(effect.rules, "condition")];
  const traits = [
    effect.difficult && say(voice, "zone.difficult", { who }),
    effects && say(voice, effect.entryOnly ? "zone.onEntry" : "zone.effects", { who, text: effects }),
    rules && say(voice, "zone.rules", { who, text: rules }),
    effect.most > 1 && say(voice, "zone.most", { most: effect.most }),
  ];
  return traits.filter(Boolean).join(say(voice, "list.semicolon"));
}

function placeText({ follows, to }: EffectOf<"zone">, telling: Telling): string {
  const { voice, ability, held, onSelf } = telling;
  const centre = held || onSelf ? say(voice, `target.self.${voice.holder}`) : null;
  if (!centre && !follows && to === "targets" && ability.targets.pick === "group")
    return say(voice, "zone.atGroup", { targets: telling.targets() });
  return say(voice, held || follows ? "zone.following" : "zone.at", { targets: centre ?? telling.targets() });
}

/** How many times a zone is taken to catch somebody. */
const CATCHES = 1.5;

/** Fire, fog or difficult ground that stays where it was made, or follows a creature (Z1). */
export const zoneEffect = defineLasting<"zone">({
  fields,
  editor: {
    group: "control",
    labels: { size: "zoneSize", most: "zonesAtOnce" },
    unused: ({ follows }, placement) => (isHeld(placement) ? ["follows", "most"] : ["when", follows && "most"]),
  },
  standsAlone: true,
  suits: ({ follows }, recipient) => !follows || recipient === "hero" || recipient === "foe",
  changes: (effect, context) => [changeOf(effect, context)],
  run(context, given) {
    const { use, recipients } = context;
    const effect = { ...given, when: [] };
    if (effect.follows) return applyChanges(context, { ...lastingOf(effect), changes: [changeOf(effect, context)] });
    if (effect.to === "targets" && use.centre) return lay(context, effect, use.centre, recipients);
    for (const each of recipients) if (each.place) lay(context, effect, each.place, []);
    const unplaced = recipients.filter(({ place }) => !place);
    if (unplaced.length > 0) lay(context, effect, null, unplaced);
  },
  clause(effect, telling) {
    const { voice } = telling;
    const words = {
      name: nameOf(effect, telling),
      where: placeText(effect, telling),
      size: counted(voice, "space", effect.size),
    };
    const traits = traitsOf(effect, telling);
    return noted(telling, statement(telling, telling.held ? "holdZone" : "zone", words), traits !== "" && "zone", {
      traits,
    });
  },
  outcome: (effect, telling) => predicate(telling, "inZone", { name: nameOf(effect, telling) }),
  worth({ effects, rules, difficult }, { amount, worthOf }) {
    const damage = sumOf(effects.map((effect) => (effect.kind === "damage" ? amount(effect.amount ?? "0") : 0)));
    const each = Math.min(WORTH.hp, damage * WORTH.damage) + worthOf(effects) + worthOf(rules);
    return CATCHES * (each + (difficult ? WORTH.edge : 0));
  },
});
