import type { Place, Point } from "../../rules/index.ts";
import { stripesOf, toward } from "./areas.ts";
import type { Haven } from "./ground.ts";
import { drawIcon } from "./icons.ts";
import { COLOURS, type Picture, type Ring, type Zone } from "./marks.ts";

/** Draws the picture's shapes. `space` is a space's length on the map, and `dot` that of a pixel of the screen. */
export interface Pen {
  ink: PIXI.Graphics;
  space: number;
  dot: number;
}

export const radiusOf = ({ width, height }: Place): number => Math.max(width, height) / 2;
export const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const between = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
const flat = ({ space }: Pen, points: Point[]): number[] => points.flatMap(({ x, y }) => [x * space, y * space]);

/** A dark edge keeps a shape clear on a map of its own colour. */
export function fill(pen: Pen, points: Point[], colour: number): void {
  pen.ink.lineStyle(1.5 * pen.dot, COLOURS.night, 0.85).beginFill(colour);
  pen.ink.drawPolygon(flat(pen, points)).endFill();
}

function trace({ ink, space }: Pen, points: Point[]): void {
  for (const [at, { x, y }] of points.entries()) ink[at === 0 ? "moveTo" : "lineTo"](x * space, y * space);
}

/** Lines of a colour on wider dark ones. The width is in pixels of the screen. */
function stroke(pen: Pen, lines: Point[][], colour: number, width: number): void {
  pen.ink.lineStyle((width + 2.5) * pen.dot, COLOURS.night, 0.75);
  for (const line of lines) trace(pen, line);
  pen.ink.lineStyle(width * pen.dot, colour);
  for (const line of lines) trace(pen, line);
}

/** The strength of the wash, and the width of the border in spaces. Only danger is striped. */
const ZONES: Record<Zone["kind"], { colour: number; wash: number; border: number }> = {
  danger: { colour: 0xf03e48, wash: 0.17, border: 0.055 },
  longShot: { colour: 0xf03e48, wash: 0.07, border: 0.055 },
  other: { colour: COLOURS.danger, wash: 0, border: 0.03 },
  hovered: { colour: COLOURS.paper, wash: 0.12, border: 0.045 },
  free: { colour: COLOURS.safe, wash: 0.2, border: 0.045 },
  paid: { colour: COLOURS.stamina, wash: 0.07, border: 0.025 },
  range: { colour: COLOURS.aim, wash: 0.12, border: 0.045 },
  blast: { colour: COLOURS.aim, wash: 0.28, border: 0.07 },
};

/** The ground is measured in spaces alone, so that zooming does not redraw it. */
export function drawZone(pen: Pen, { area, kind }: Zone): void {
  const { ink, space } = pen;
  const { colour, wash, border } = ZONES[kind];
  if (wash > 0) {
    ink.lineStyle(0).beginFill(colour, wash);
    for (const tile of area.tiles) ink.drawPolygon(flat(pen, tile));
    ink.endFill();
  }
  if (kind === "danger") {
    ink.lineStyle(0.06 * space, colour, 0.3);
    for (const stripe of stripesOf(area, 0.5)) trace(pen, stripe);
  }
  const strength = wash > 0 ? 1 : 0.75;
  ink.lineStyle((border + 0.035) * space, COLOURS.night, 0.6 * strength);
  for (const outline of area.outlines) ink.drawPolygon(flat(pen, outline));
  ink.lineStyle(border * space, colour, strength);
  for (const outline of area.outlines) ink.drawPolygon(flat(pen, outline));
}

/** A tick: on a full disc if the move there is free, and in a ring if it costs Stamina. */
export function drawHaven({ ink, space }: Pen, { at, stamina }: Haven): void {
  const [back, front] = stamina > 0 ? [COLOURS.night, COLOURS.safe] : [COLOURS.safe, COLOURS.night];
  const [x, y] = [at.x * space, at.y * space];
  ink.lineStyle(0.03 * space, front).beginFill(back, 0.92);
  ink.drawCircle(x, y, 0.18 * space).endFill();
  drawIcon(ink, "tick", x - 0.11 * space, y - 0.11 * space, 0.22 * space, front);
}

const arc = (at: Point, radius: number, from: number, to: number, steps: number): Point[] =>
  Array.from({ length: steps + 1 }, (_, step) => toward(at, from + ((to - from) * step) / steps, radius));

const DIAGONALS = [1, 3, 5, 7].map((eighth) => (eighth * Math.PI) / 4);

/** Each kind has a shape of its own, so that none is told by its colour alone. */
export function drawRing(pen: Pen, { at, colour, kind }: Ring): void {
  const { ink, space, dot } = pen;
  const radius = radiusOf(at);
  if (kind === "ghost") {
    ink.lineStyle(0).beginFill(COLOURS.night, 0.35);
    ink.drawCircle(at.x * space, at.y * space, (radius - 0.1) * space).endFill();
    const turn = Math.PI / 5;
    const dashes = Array.from({ length: 10 }, (_, dash) => arc(at, radius - 0.1, dash * turn, (dash + 0.6) * turn, 2));
    return stroke(pen, dashes, colour, 2);
  }
  if (kind === "centre") {
    const spikes = Array.from({ length: 16 }, (_, spike) =>
      toward(at, (spike * Math.PI) / 8, radius / (1 + (spike % 2))),
    );
    return fill(pen, spikes, colour);
  }
  if (kind === "legal" || kind === "chosen") {
    const arm = kind === "chosen" ? 0.36 : 0.22;
    const brackets = DIAGONALS.map((angle) => {
      const [dx, dy] = [Math.sign(Math.cos(angle)), Math.sign(Math.sin(angle))];
      const [x, y] = [at.x + (dx * at.width) / 2, at.y + (dy * at.height) / 2];
      return [
        { x: x - dx * arm, y },
        { x, y },
        { x, y: y - dy * arm },
      ];
    });
    return stroke(pen, brackets, colour, kind === "chosen" ? 5 : 2.5);
  }
  const rim = radius + (kind === "acting" ? 0.09 : 0.02);
  if (kind !== "acting") {
    ink.lineStyle(6 * dot, COLOURS.night, 0.7).drawCircle(at.x * space, at.y * space, rim * space);
    ink.lineStyle(3.5 * dot, colour).drawCircle(at.x * space, at.y * space, rim * space);
    return;
  }
  for (const angle of DIAGONALS) {
    const foot = (side: number): Point => toward(at, angle + (side * 0.15) / rim, rim - 0.04);
    fill(pen, [foot(-1), toward(at, angle, rim + 0.2), foot(1)], colour);
  }
}

export function drawTrail({ ink, space, dot }: Pen, { from, to, colour }: Picture["trails"][number]): void {
  ink.lineStyle(dot, COLOURS.night, 0.8).beginFill(colour);
  for (let along = radiusOf(from) + 0.08; along < between(from, to) - radiusOf(to) + 0.05; along += 0.25) {
    const { x, y } = toward(from, angleOf(from, to), along);
    ink.drawCircle(x * space, y * space, 0.055 * space);
  }
  ink.endFill();
}

/**
 * A line that swells toward its head, and bows a little like a throw. Between neighbours it is a stub across their
 * rims. `grown` runs from 0 to 1. Returns patches along it, for labels to keep clear of.
 */
export function drawArrow(pen: Pen, { from, to, colour, isWhole }: Picture["arrows"][number], grown: number): Place[] {
  const distance = between(from, to);
  if (distance < 0.1) return [];
  const heading = angleOf(from, to);
  const gap = distance - radiusOf(from) - radiusOf(to);
  const overlap = Math.max(0, (0.56 - gap) / 2);
  const start = toward(from, heading, radiusOf(from) - overlap);
  const end = toward(to, heading + Math.PI, radiusOf(to) - overlap);
  const length = between(start, end);
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const upward = heading + (Math.cos(heading) < -0.01 ? 1 : -1) * (Math.PI / 2);
  const bow = toward(middle, upward, gap < 1 ? 0 : Math.min(1.1, length * 0.14));
  const pointAt = (part: number): Point => {
    const [a, b, c] = [(1 - part) ** 2, 2 * part * (1 - part), part ** 2];
    return { x: a * start.x + b * bow.x + c * end.x, y: a * start.y + b * bow.y + c * end.y };
  };
  const edge = (part: number, offset: number): Point =>
    toward(pointAt(part), angleOf(pointAt(part - 0.01), pointAt(part + 0.01)) + Math.PI / 2, offset);

  const girth = Math.max(0.075, (3 * pen.dot) / pen.space) * (isWhole ? 1 : 0.75);
  const neck = grown * (1 - Math.min(0.6, (girth * 4.4) / length));
  const steps = isWhole && gap >= 1 ? 12 : 1;
  const flank = (first: number, last: number, sign: number): Point[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const part = first + ((last - first) * step) / steps;
      return edge(neck * part, sign * girth * (0.5 + 0.5 * part));
    });
  const pieces = isWhole ? 1 : Math.min(16, Math.ceil(length / 0.5));
  for (let piece = 0; piece < pieces; piece++) {
    const isLast = piece === pieces - 1;
    const [first, last] = [piece / pieces, (piece + (isLast ? 1 : 0.55)) / pieces];
    const head = isLast ? [edge(neck, girth * 2.9), pointAt(grown), edge(neck, -girth * 2.9)] : [];
    fill(pen, [...flank(first, last, 1), ...head, ...flank(first, last, -1).reverse()], colour);
  }
  const parts = [0.3, 0.8, length - 1.3, length - 0.8, length - 0.3].filter((along) => along > 0 && along < length);
  return parts.map((along) => ({ ...from, ...pointAt(along / length), width: 0.35, height: 0.35 }));
}
