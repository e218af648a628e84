import type { Creature, Hero, Id, Place, Point } from "../model/creatures.ts";
import type { Lamp, Screen, Table, Vision } from "../model/table.ts";
import { keeperOf } from "./allegiance.ts";

/** G5: which creatures the players can see. They share what their heroes see, so there is one answer for all of them. */

/** Whoever a screen is drawn for. A GM who keeps their own secrets off screen is a viewer with `gm` false. */
export interface Viewer {
  gm: boolean;
  owns(id: Id): boolean;
}

/** A player who owns nothing, and so sees only what every player does. */
export const ANYONE: Viewer = { gm: false, owns: () => false };

const side = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export function isClear(screens: readonly Screen[], from: Point, to: Point): boolean {
  let firstThin: number | null = null;
  for (const { a, b, thin, passes } of screens) {
    const [start, end] = [side(a, b, from), side(a, b, to)];
    if (start * end >= 0 || Math.sign(start) === passes || side(from, to, a) * side(from, to, b) > 0) continue;
    // A line through the joint of two thin walls has crossed only one.
    const along = start / (start - end);
    if (!thin || (firstThin !== null && Math.abs(along - firstThin) > 1e-6)) return false;
    firstThin = along;
  }
  return true;
}

/** A token shows if its centre does, or a point halfway from there to a corner. */
const pointsOf = ({ x, y, width, height }: Place): Point[] => [
  { x, y },
  ...[-1, 1].flatMap((across) => [-1, 1].map((down) => ({ x: x + (across * width) / 4, y: y + (down * height) / 4 }))),
];

const isNear = (a: Point, b: Point, spaces: number): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= spaces;

function isLit(table: Table, screens: readonly Screen[], lamps: readonly Lamp[], point: Point): boolean {
  return lamps.some(({ at, holder, spaces, walled }) => {
    const from = (holder && table.creatures[holder]?.place) || at;
    return isNear(from, point, spaces) && (!walled || isClear(screens, from, point));
  });
}

type Watcher = Hero & { place: Place };

/** A hero whose token is hidden is not there yet, unless there is nobody else to see with. */
function watchersOn(table: Table, map: Id): Watcher[] {
  const heroes = Object.values(table.creatures).filter(
    (creature): creature is Watcher => creature.kind === "hero" && creature.place?.map === map,
  );
  return heroes.every(({ concealed }) => concealed) ? heroes : heroes.filter(({ concealed }) => !concealed);
}

function isInSight(table: Table, { screens, dark }: Vision, watchers: Watcher[], place: Place): boolean {
  return pointsOf(place).some((point) =>
    watchers.some(({ id, place: eye }) => {
      if (!isClear(screens, eye, point)) return false;
      const range = dark?.ranges.find(({ holder }) => holder === id)?.spaces ?? 0;
      return !dark || isNear(eye, point, range) || isLit(table, dark.screens, dark.lamps, point);
    }),
  );
}

function isOutOfSight(table: Table, creature: Creature): boolean {
  const { id, kind, place } = creature;
  const vision = kind === "adversary" && place && table.maps[place.map]?.vision;
  if (!vision || keeperOf(table, creature)) return false;
  const watchers = watchersOn(table, place.map);
  // With no hero on its map there is nothing to measure, and a fight must still be playable.
  if (watchers.length === 0) return !table.fight?.members.includes(id);
  // One that has declared a move into view can be interrupted on its way.
  const ends = table.flow.intents.flatMap(({ adversary, origin, at }) => (adversary === id && origin && at) || []);
  return ![place, ...ends].some((spot) => isInSight(table, vision, watchers, spot));
}

/** Whether some hero can see this part of the ground. */
export function isPlaceSeen(table: Table, place: Place): boolean {
  const vision = table.maps[place.map]?.vision;
  const watchers = vision ? watchersOn(table, place.map) : [];
  return !vision || (watchers.length === 0 ? !!table.fight : isInSight(table, vision, watchers, place));
}

/** Its token is hidden, or no hero can see it. */
export function isUnseen(table: Table, id: Id): boolean {
  const creature = table.creatures[id];
  return !!creature && (creature.concealed || isOutOfSight(table, creature));
}

/** An adversary with no token, which is not in the fight or, with no fight, acting. Its token, now gone, may have been its disguise. */
export function isOffstage(table: Table, id: Id): boolean {
  const { creatures, fight, flow } = table;
  const creature = creatures[id];
  if (creature?.kind !== "adversary" || creature.place || keeperOf(table, creature)) return false;
  if (fight) return !fight.members.includes(id);
  return !(
    flow.intents.some(({ adversary }) => adversary === id) ||
    flow.waits.some((wait) => wait.kind === "activation" && wait.adversaries.includes(id))
  );
}

/** Whether this viewer may be shown the creature at all. */
export const maySee = (table: Table, viewer: Viewer, id: Id): boolean =>
  id in table.creatures && (viewer.gm || !(isUnseen(table, id) || isOffstage(table, id)) || viewer.owns(id));
