import type { Point } from "../../rules/index.ts";
import { COLOURS, LOOK_COLOURS, type Patch } from "./marks.ts";
import { between, type Pen } from "./shapes.ts";

/** Draws zones, auras and traps. They lie under the telegraphs, and leave red and stripes to those. */

/** `sign` is filled shapes, as x and y in turn, in a box of 24 by 24. One with no wash has a broken border. */
const STYLES: Record<Patch["kind"], { colour: number; wash: number; sign?: string[] }> = {
  fire: { colour: LOOK_COLOURS.fire, wash: 0.36, sign: ["12,0 20,12 20,18 15,23 9,23 4,18 4,12 8,7 9,12"] },
  fog: {
    colour: LOOK_COLOURS.fog,
    wash: 0.4,
    sign: ["4,5 22,5 22,8 4,8", "0,11 19,11 19,14 0,14", "6,17 24,17 24,20 6,20"],
  },
  rough: { colour: LOOK_COLOURS.rough, wash: 0.26, sign: ["0,21 7,8 14,21", "12,14 18,3 24,14"] },
  water: { colour: LOOK_COLOURS.water, wash: 0.32, sign: ["0,12 6,7 12,12 18,7 24,12 24,17 18,12 12,17 6,12 0,17"] },
  poison: { colour: LOOK_COLOURS.poison, wash: 0.28, sign: ["8,9 15,16 8,23 1,16", "18,2 23,7 18,12 13,7"] },
  dark: { colour: LOOK_COLOURS.dark, wash: 0.3, sign: ["15,1 7,3 3,12 7,21 15,23 21,19 13,18 10,12 11,6"] },
  light: { colour: LOOK_COLOURS.light, wash: 0.3, sign: ["12,0 15,9 24,12 15,15 12,24 9,15 0,12 9,9"] },
  heroAura: { colour: COLOURS.safe, wash: 0 },
  foeAura: { colour: COLOURS.gm, wash: 0 },
  trap: { colour: COLOURS.aim, wash: 0 },
  great: { colour: COLOURS.great, wash: 0.16 },
};

/** In spaces. */
const SIGN_SIZE = 0.4;
const DASH = 0.25;

/** Every other piece of a closed line. */
function dashesOf(outline: Point[]): [Point, Point][] {
  const points = outline.flatMap((from, at) => {
    const to = outline[(at + 1) % outline.length] ?? from;
    const count = Math.max(1, Math.round(between(from, to) / DASH));
    const along = (axis: "x" | "y", step: number): number => from[axis] + ((to[axis] - from[axis]) * step) / count;
    return Array.from({ length: count }, (_, step) => ({ x: along("x", step), y: along("y", step) }));
  });
  return points.flatMap((from, at): [Point, Point][] =>
    at % 2 ? [] : [[from, points[(at + 1) % points.length] ?? from]],
  );
}

export function drawPatch({ ink, space }: Pen, { area, kind, signs }: Patch): void {
  const { colour, wash, sign = [] } = STYLES[kind];
  const flat = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x * space, y * space]);
  if (wash > 0) {
    ink.lineStyle(0).beginFill(kind === "dark" ? COLOURS.night : colour, kind === "dark" ? 2 * wash : wash);
    for (const tile of area.tiles) ink.drawPolygon(flat(tile));
    ink.endFill();
  }
  ink.lineStyle(0.015 * space, COLOURS.night, 0.5).beginFill(colour, 0.85);
  for (const shape of sign.map((list) => list.split(/[ ,]/).map(Number)))
    for (const { x, y } of signs)
      ink.drawPolygon(shape.map((part, at) => ((at % 2 ? y : x) + (part / 24 - 0.5) * SIGN_SIZE) * space));
  ink.endFill();
  const width = kind === "great" ? 0.11 : 0.04;
  for (const [extra, tint, alpha] of [
    [0.035, COLOURS.night, 0.6],
    [0, colour, 1],
  ] as const) {
    ink.lineStyle((width + extra) * space, tint, alpha);
    if (wash > 0) for (const outline of area.outlines) ink.drawPolygon(flat(outline));
    else
      for (const [from, to] of area.outlines.flatMap(dashesOf))
        ink.moveTo(from.x * space, from.y * space).lineTo(to.x * space, to.y * space);
  }
}
