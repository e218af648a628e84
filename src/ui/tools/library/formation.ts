import {
  type Adversary,
  changesOf,
  isHarmfulZone,
  isScenery,
  isWithin,
  leastBy,
  type Place,
  placesWithin,
  type Point,
  summoningPlace,
  sumOf,
  type Table,
  zonesAround,
} from "../../../rules/index.ts";

/** Minions screen the front rank. Those who shoot, lead or help stand behind it. */
const RANKS: Record<string, number> = { minion: 0, ranged: 2, support: 2, leader: 2, social: 2 };
const FRONT = 1;
/** Scenery is placed last, so that it can keep clear of the ranks, but lies before them. */
const GROUND = 3;
const MOST_ABREAST = 6;
/** How far the search for room goes, in steps: first close by, and then as far as anyone walks. */
const REACHES = [10, 40];

const sizeOf = ({ place }: Adversary): number => Math.ceil(Math.max(place?.width ?? 1, place?.height ?? 1));

/** One step along the grid toward the heroes on this map or, with none, toward its middle. */
function facingFrom(table: Table, anchor: Place): Point {
  const heroes = Object.values(table.creatures).flatMap(({ kind, place }) =>
    kind === "hero" && place?.map === anchor.map ? place : [],
  );
  const board = table.maps[anchor.map];
  const points = heroes.length > 0 ? heroes : board ? [board.from, board.to] : [anchor];
  const [x, y] = (["x", "y"] as const).map(
    (axis) => sumOf(points.map((point) => point[axis])) / points.length - anchor[axis],
  );
  return Math.abs(y ?? 0) > Math.abs(x ?? 0) ? { x: 0, y: Math.sign(y ?? 0) } : { x: Math.sign(x ?? 0) || -1, y: 0 };
}

const rankOf = (foe: Adversary): number | undefined =>
  isScenery(foe) ? GROUND : Object.hasOwn(RANKS, foe.role) ? RANKS[foe.role] : FRONT;

/** Nobody would start in a harmful zone, and no new zone would lie over anybody. */
function isClear(table: Table, foe: Adversary, place: Place): boolean {
  if (!isScenery(foe)) return !zonesAround(table, foe, place).some(isHarmfulZone);
  return changesOf(foe, "zone").every(({ change }) =>
    Object.values(table.creatures).every(
      (other) => !other.place || isScenery(other) || !isWithin(table, place, other.place, change.size),
    ),
  );
}

function rowsOf(foes: readonly Adversary[]): Adversary[][] {
  return [0, 1, 2, GROUND].flatMap((rank) => {
    const own = foes.filter((foe) => rankOf(foe) === rank);
    return Array.from({ length: Math.ceil(own.length / MOST_ABREAST) }, (_, row) =>
      own.slice(row * MOST_ABREAST, (row + 1) * MOST_ABREAST),
    );
  });
}

/**
 * The adversaries in ranks that face the heroes, with the first rank on `anchor`. Each has the free space nearest to its
 * post that can be walked to from there, so none is behind a wall. Zones and creatures keep apart where there is room,
 * unless the GM has aimed at the very spot. Null if there is no room for them all.
 */
export function formationOf(
  start: Table,
  anchor: Place,
  foes: readonly Adversary[],
  { isAimed = false } = {},
): (Adversary & { place: Place })[] | null {
  const facing = facingFrom(start, anchor);
  const table = { ...start, creatures: { ...start.creatures } };
  const placed: (Adversary & { place: Place })[] = [];
  let back = 0;
  for (const row of rowsOf(foes)) {
    // A space between neighbours keeps a way open for the rank behind.
    const step = Math.max(...row.map(sizeOf)) + 1;
    if (row.some(isScenery)) back = placed.length > 0 ? -step : 0;
    for (const [at, foe] of row.entries()) {
      const aside = (at % 2 === 0 ? -1 : 1) * Math.ceil(at / 2) * step;
      const post = {
        x: anchor.x - facing.x * back + facing.y * aside,
        y: anchor.y - facing.y * back + facing.x * aside,
      };
      const { width = 1, height = 1 } = foe.place ?? {};
      const from =
        sizeOf(foe) > 1 ? summoningPlace(table, anchor, { width, height }, "melee") : { ...anchor, width, height };
      let place: Place | undefined;
      for (const reach of REACHES) {
        if (place) break;
        const free = placesWithin(table, { ...foe, id: "", place: from }, reach);
        const clear = isAimed ? [] : free.filter((each) => isClear(table, foe, each));
        place = leastBy(clear.length > 0 ? clear : free, ({ x, y }) => Math.hypot(x - post.x, y - post.y));
      }
      if (!place) return null;
      table.creatures[`placed ${placed.length}`] = { ...foe, place };
      placed.push({ ...foe, place });
    }
    back += step;
  }
  return placed;
}
