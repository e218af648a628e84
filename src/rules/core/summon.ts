import type { Creature, Id } from "../model/creatures.ts";
import type { EffectOf } from "../model/effects.ts";
import { TUNING } from "../model/tuning.ts";
import { isAlly } from "../queries/allegiance.ts";
import { who } from "../queries/labels.ts";
import { heroesInPlay } from "../queries/sides.ts";
import { sourceOf } from "../queries/summons.ts";
import { admit } from "./arrivals.ts";
import { addCopy } from "./copies.ts";
import { greetMembers } from "./fight.ts";
import { setMarked } from "./gauges.ts";
import type { Play } from "./play.ts";

/** F4. An environment has no token, so what it summons appears at that range from a hero. An ally summons allies (L2). */
export function summon(
  play: Play,
  user: Creature,
  effect: EffectOf<"summon">,
  wanted: number,
  target?: Creature,
): Id[] {
  const source = sourceOf(play.table, effect);
  if (!source) {
    play.note("noSource", { name: effect.name }, { secret: true });
    return [];
  }
  const around =
    (effect.where === "target" ? target?.place : null) ??
    user.place ??
    heroesInPlay(play.table).find(({ place }) => place)?.place ??
    null;
  const copied = { ...source, friendly: isAlly(user) || (user.kind === "hero" && source.friendly) };
  const replaces = effect.where === "instead";
  // It is not beaten but changed, so nothing answers its going.
  if (replaces) setMarked(play, user.id, "hp", Infinity);
  const made: Id[] = [];
  while (made.length < Math.min(wanted, TUNING.summonMax)) {
    const { id, place } = addCopy(play, copied, around, replaces ? "melee" : effect.range);
    const fits = place?.width === user.place?.width && place?.height === user.place?.height;
    if (replaces && fits && made.length === 0) play.patch(id, { place: user.place });
    made.push(id);
  }
  play.summonedCount += made.length;
  play.note("summons", { who: who(user), count: made.length, name: source.name });
  play.offCard(() => {
    play.patchFight({ members: [...(play.table.fight?.members ?? []), ...made] });
    greetMembers(play);
    for (const id of made) admit(play, id);
  });
  return made;
}
