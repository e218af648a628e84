import { crossGround } from "../../core/ground.ts";
import { type EffectContext, loseReach } from "../../core/uses.ts";
import type { Creature } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Use, Wait } from "../../model/flow.ts";
import { idsOf, leastBy } from "../../model/lists.ts";
import type { Id, Place } from "../../model/places.ts";
import type { Table } from "../../model/table.ts";
import { distanceOf, isWithin, placeAt, SPACES } from "../../queries/distance.ts";
import { boardFor, inOwnMove, risesTo } from "../../queries/gaits.ts";
import { who } from "../../queries/labels.ts";
import { isForbidden } from "../../queries/lasting.ts";
import { allOf, fighterOf } from "../../queries/lookup.ts";
import { placesWithin } from "../../queries/paths.ts";
import { standingEnemiesOf } from "../../queries/sides.ts";
import { crossesWall } from "../../queries/walls.ts";
import { footfallsOf, wayOf } from "../../queries/ways.ts";

/** The longest way round a wall that is searched, and the longest move. */
const FARTHEST = 18;

/** A teleport still ends somewhere that could be walked to, and so never inside the rock around a map's rooms. */
function destinationOf(table: Table, mover: Creature, from: Place, effect: EffectOf<"move">, use: Use): Place {
  const gap = (a: Place | null, b: Place): number => distanceOf(table, a, b) ?? FARTHEST;
  const spaces = Math.min(SPACES[effect.range], FARTHEST);
  const isDirect = effect.teleports || effect.throughWalls;
  const places = placesWithin(table, { ...mover, place: from }, isDirect ? FARTHEST : spaces).filter(
    (place) => gap(from, place) <= spaces,
  );
  if (effect.way === "through") {
    const last = leastBy(allOf(table, idsOf(use.aims), fighterOf), ({ place }) => -gap(place, from))?.place;
    const goal = last ?? use.centre;
    if (!goal) return from;
    const beyond = last ? 1 + 1 / Math.max(1, gap(last, from)) : 1;
    const [x, y] = [from.x + (goal.x - from.x) * beyond, from.y + (goal.y - from.y) * beyond];
    const board = table.maps[from.map];
    const straight = places.filter((place) => isDirect || !board || !crossesWall(boardFor(board, mover), from, place));
    return leastBy(straight, (place) => Math.hypot(place.x - x, place.y - y)) ?? from;
  }
  const enemies = standingEnemiesOf(table, mover);
  return leastBy(places, (place) => -Math.min(...enemies.map((enemy) => gap(enemy.place, place)))) ?? from;
}

/** D7: a charge comes down to a target that is out of its reach, or goes up if it can. */
function levelWith(table: Table, mover: Creature, from: Place, { aims }: Use): Place {
  const goal = fighterOf(table, aims[0]?.id)?.place;
  if (!goal || isWithin(table, placeAt(from, goal.x, goal.y), goal, SPACES.melee)) return from;
  return goal.elevation < from.elevation || risesTo(table, inOwnMove(mover), goal)
    ? { ...from, elevation: goal.elevation }
    : from;
}

/** F21: a charge reaches only those whom it comes within Melee of. */
function missTheUnreached({ play, use, user }: EffectContext, from: Place, end: Place): void {
  const { table } = play;
  const board = table.maps[from.map];
  if (!board) return;
  const steps = [from, ...footfallsOf(board, from, wayOf(boardFor(board, user), from, [end]))];
  for (const target of allOf(table, idsOf(use.aims), fighterOf))
    if (!steps.some((step) => isWithin(table, step, target.place, SPACES.melee))) loseReach(play, use, target);
}

function startingAt(wait: Wait, id: Id, origin: Place): Wait {
  if (wait.kind === "plan") return wait.adversary === id ? { ...wait, origin } : wait;
  if (wait.kind !== "activation") return wait;
  return { ...wait, origins: wait.origins.map((each, at) => (wait.adversaries[at] === id ? origin : each)) };
}

export function moveItself(context: EffectContext, effect: EffectOf<"move">): void {
  const { play, use, user } = context;
  const { table } = play;
  const words = { who: who(user) };
  if (!effect.teleports && isForbidden(user, "move")) return play.note("heldFast", words);
  if (!user.place) return play.note("movedToRange", { ...words, range: { key: `word.range.${effect.range}.name` } });
  const start = effect.way === "through" ? levelWith(table, user, user.place, use) : user.place;
  const place = destinationOf(table, user, start, effect, use);
  play.patch(user.id, { place });
  play.note("moves", { ...words, count: distanceOf(table, user.place, place) ?? 0 });
  // An action that is still being chosen starts from here, and has its own move to come.
  if (use.atOnce) play.flow.waits = table.flow.waits.map((wait) => startingAt(wait, user.id, place));
  if (effect.way === "through") {
    use.chargedFrom = start;
    if (!effect.teleports && use.effects.slice(use.at).some(({ to }) => to === "targets"))
      missTheUnreached(context, start, place);
  }
  crossGround(play, user.id, user.place, [place], { leaps: effect.teleports });
}
