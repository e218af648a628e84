import { crossGround } from "../../core/ground.ts";
import { fireApproached } from "../../core/triggers.ts";
import { type EffectContext, loseReach } from "../../core/uses.ts";
import type { Creature, Place } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Use } from "../../model/flow.ts";
import { isScenery } from "../../model/ground.ts";
import { idsOf } from "../../model/lists.ts";
import { RANGES } from "../../model/words.ts";
import { isWithin, samePlace, SPACES } from "../../queries/distance.ts";
import { inOwnMove } from "../../queries/gaits.ts";
import { who } from "../../queries/labels.ts";
import { hasQuirk, isForbidden } from "../../queries/lasting.ts";
import { allOf, creatureOf, fighterOf } from "../../queries/lookup.ts";
import { approach, placesWithin, shove } from "../../queries/paths.ts";
import { LONGEST_WALK } from "../../queries/search.ts";
import { spacesTo } from "../../queries/ways.ts";
import { forEachRecipient } from "../define/definition.ts";
import { endOfShove, endOfTrampling, pulledDown } from "./shoving.ts";

const HARMS = ["attack", "reactionRoll", "damage", "invoke"];

function noteMoved(use: Use, { id }: Creature): void {
  use.aims = use.aims.map((aim) => (aim.id === id ? { ...aim, moved: true } : aim));
}

/** With nothing to measure from, the card says where it goes and the table imagines it (G4). */
function forceMove(
  { play, use, user }: EffectContext,
  mover: Creature,
  { direction, range, teleports, flies, walks }: EffectOf<"forcedMove">,
  spaces: number,
  centre: Place | null,
): void {
  const isOwn = mover.id === user.id;
  const words = { who: who(mover) };
  if ((isOwn ? !teleports : walks) && isForbidden(mover, "move")) return play.note("heldFast", words);
  const other = creatureOf(play.table, isOwn ? use.aims.find(({ id }) => id !== user.id)?.id : user.id);
  if (isOwn && mover.place && !other && !centre && direction === "toward") return;
  const anchor = centre ?? other?.place ?? null;
  if (isScenery(mover) || (!isOwn && !walks && isForbidden(mover, "forced"))) return play.note("heldFast", words);
  if (!mover.place || !anchor) {
    noteMoved(use, mover);
    if (!mover.place) crossGround(play, mover.id, null, [], { forced: !isOwn });
    if (range) return play.note("movedToRange", { ...words, range: { key: `word.range.${range}.name` } });
    return play.note(direction === "away" ? "movedAway" : "movedToward", { ...words, count: spaces });
  }
  const move = { direction, spaces, range };
  const charged = !isOwn && !centre && direction === "away" && use.chargedFrom;
  let place = charged
    ? endOfTrampling(play.table, mover, mover.place, [charged, anchor], move)
    : endOfShove(play.table, mover, mover.place, anchor, move);
  if (!isOwn && direction === "toward" && range) place = pulledDown(play.table, mover, place, anchor, range);
  if (isOwn && user.kind === "adversary" && direction === "toward" && range) {
    const steps = teleports ? LONGEST_WALK : use.reach;
    const isThere = (end: Place): boolean => isWithin(play.table, end, anchor, SPACES[range]);
    if (!isThere(place))
      place = approach(play.table, inOwnMove(mover, flies || teleports), anchor, SPACES[range], steps) ?? place;
    // A leap to a point ends on it, if that is free.
    if (centre) {
      const landed = { ...mover, place: { ...place, elevation: Math.min(place.elevation, centre.elevation) } };
      place = placesWithin(play.table, landed, 1).find((each) => samePlace(each, centre)) ?? place;
    }
    const isForBlow = use.aims.length === 1 && use.effects.slice(use.at).some(({ kind }) => HARMS.includes(kind));
    if (other && !centre && isForBlow && !isThere(place)) loseReach(play, use, other);
    const isFarShort =
      centre && !isWithin(play.table, place, { ...centre, elevation: place.elevation }, SPACES.veryClose);
    if (isFarShort) for (const each of allOf(play.table, idsOf(use.aims), fighterOf)) loseReach(play, use, each);
  }
  if (!isOwn && hasQuirk(mover, "heavy")) {
    const gone = spacesTo(play.table, mover.place, place);
    const band = RANGES[RANGES.findIndex((each) => SPACES[each] >= gone) - 2];
    place = (band && shove(play.table, mover, anchor, { direction, spaces: SPACES[band], range: null })) ?? mover.place;
  }
  if (!samePlace(place, mover.place)) {
    play.patch(mover.id, { place });
    noteMoved(use, mover);
  }
  play.note(isOwn ? "moves" : "forced", { ...words, count: spacesTo(play.table, mover.place, place) });
  crossGround(play, mover.id, mover.place, [place], { forced: !isOwn, leaps: isOwn && teleports });
  if (mover.kind === "hero" && !isOwn) fireApproached(play, mover, null, { byForce: !walks });
}

export function forceMoves(context: EffectContext, effect: EffectOf<"forcedMove">): void {
  const centre = (effect.fromCentre && context.use.centre) || null;
  forEachRecipient(context, effect.amount, (mover, spaces) => forceMove(context, mover, effect, spaces, centre));
}
