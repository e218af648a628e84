import {
  type Adversary,
  leastBy,
  type Place,
  placesWithin,
  type Point,
  summoningPlace,
  sumOf,
  type Table,
} from "../../../rules/index.ts";

/** Minions screen the front rank. Those who shoot, lead or help stand behind it. */
const RANKS: Record<string, number> = { minion: 0, ranged: 2, support: 2, leader: 2, social: 2 };
const FRONT = 1;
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

function rowsOf(foes: readonly Adversary[]): Adversary[][] {
  return [0, 1, 2].flatMap((rank) => {
    const own = foes.filter(({ role }) => (Object.hasOwn(RANKS, role) ? RANKS[role] : FRONT) === rank);
    return Array.from({ length: Math.ceil(own.length / MOST_ABREAST) }, (_, row) =>
      own.slice(row * MOST_ABREAST, (row + 1) * MOST_ABREAST),
    );
  });
}

/**
 * The adversaries in ranks that face the heroes, with the first rank on `anchor`. Each has the free space nearest to its
 * post that can be walked to from there, so none is behind a wall. Null if there is no room for them all.
 */
export function formationOf(
  start: Table,
  anchor: Place,
  foes: readonly Adversary[],
): (Adversary & { place: Place })[] | null {
  const facing = facingFrom(start, anchor);
  const table = { ...start, creatures: { ...start.creatures } };
  const placed: (Adversary & { place: Place })[] = [];
  let back = 0;
  for (const row of rowsOf(foes)) {
    // A space between neighbours keeps a way open for the rank behind.
    const step = Math.max(...row.map(sizeOf)) + 1;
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
      for (const reach of REACHES)
        place ??= leastBy(placesWithin(table, { ...foe, id: "", place: from }, reach), ({ x, y }) =>
          Math.hypot(x - post.x, y - post.y),
        );
      if (!place) return null;
      table.creatures[`placed ${placed.length}`] = { ...foe, place };
      placed.push({ ...foe, place });
    }
    back += step;
  }
  return placed;
}
