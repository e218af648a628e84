import type { Point } from "./walls.ts";

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals?: number;
}

/** A space, as its row `i` and column `j`. */
export interface Offset {
  i: number;
  j: number;
}

type Coordinates = Point | Offset;
type Measured = Record<"distance" | "spaces" | "diagonals" | "cost" | "euclidean", number>;

/** What `count` diagonal steps cost, in the order of `CONST.GRID_DIAGONALS`. */
const DIAGONAL_COSTS: ((count: number) => number)[] = [
  (count) => count,
  (count) => count * Math.SQRT2,
  (count) => count * 1.5,
  (count) => count * 2,
  (count) => count + Math.floor(count / 2),
  (count) => count + Math.ceil(count / 2),
  (count) => count * 2,
];
const HEX_LINE = Math.sqrt(3) / 2;

/** A scene's grid: none (type 0), squares (1), or hexagons in rows (2, 3) or columns (4, 5). */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  diagonals: number;

  constructor({ type, size, distance, units, diagonals = 0 }: GridData) {
    this.type = type;
    this.size = size;
    this.distance = distance;
    this.units = units;
    this.diagonals = diagonals;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  get isHexagonal(): boolean {
    return this.type > 1;
  }
  get columns(): boolean {
    return this.type > 3;
  }
  get even(): boolean {
    return this.type === 3 || this.type === 5;
  }
  get sizeX(): number {
    return this.columns ? this.size / HEX_LINE : this.size;
  }
  get sizeY(): number {
    return this.isHexagonal && !this.columns ? this.size / HEX_LINE : this.size;
  }

  /** Every other line of hexagons is shifted along by half of one. */
  #shift(line: number): number {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    const unit = this.isGridless ? 1 : this.size;
    if (!this.isHexagonal) return { i: Math.floor(at.y / unit), j: Math.floor(at.x / unit) };
    const [along, across] = this.columns ? [at.y, at.x] : [at.x, at.y];
    const offsetOn = (line: number): Offset => {
      const place = Math.round(along / unit - this.#shift(line)) + 0;
      return this.columns ? { i: place, j: line } : { i: line, j: place };
    };
    const gap = (offset: Offset): number => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - at.x, y - at.y);
    };
    const line = Math.floor(across / (unit * HEX_LINE));
    const [here, before] = [offsetOn(line), offsetOn(line - 1)];
    return gap(here) <= gap(before) ? here : before;
  }

  getCenterPoint(at: Coordinates): Point {
    if (this.isGridless) return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
    const { i, j } = this.getOffset(at);
    const { size } = this;
    if (this.isSquare) return { x: (j + 0.5) * size, y: (i + 0.5) * size };
    if (this.columns) return { x: j * size * HEX_LINE + this.sizeX / 2, y: (i + this.#shift(j)) * size };
    return { x: (j + this.#shift(i)) * size, y: i * size * HEX_LINE + this.sizeY / 2 };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  #steps(from: Coordinates, to: Coordinates): { straight: number; diagonals: number } {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [dx, dy] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    if (this.isGridless) return { straight: Math.hypot(dx, dy), diagonals: 0 };
    if (this.isSquare) return { straight: Math.round(Math.abs(dx - dy)), diagonals: Math.round(Math.min(dx, dy)) };
    const [along, lines] = this.columns ? [dy, dx / HEX_LINE] : [dx, dy / HEX_LINE];
    return { straight: Math.round(lines + Math.max(0, along - lines / 2)), diagonals: 0 };
  }

  /** Measures from space to space. Distances are in the scene's units, and a gridless path has no `spaces`. */
  measurePath(waypoints: Coordinates[]): Measured & { segments: Measured[] } {
    const total: Measured = { distance: 0, spaces: 0, diagonals: 0, cost: 0, euclidean: 0 };
    const costOf = DIAGONAL_COSTS[this.diagonals] ?? Number;
    const segments = waypoints.slice(1).map((to, index) => {
      const from = waypoints[index] ?? to;
      const { straight, diagonals } = this.#steps(from, to);
      const distance = (straight + costOf(total.diagonals + diagonals) - costOf(total.diagonals)) * this.distance;
      const [a, b] = ["i" in from ? this.getCenterPoint(from) : from, "i" in to ? this.getCenterPoint(to) : to];
      const euclidean = (Math.hypot(a.x - b.x, a.y - b.y) / this.size) * this.distance;
      const segment = {
        distance,
        spaces: this.isGridless ? 0 : straight + diagonals,
        diagonals,
        cost: distance,
        euclidean,
      };
      for (const key of Object.keys(total) as (keyof Measured)[]) total[key] += segment[key];
      return segment;
    });
    return { ...total, segments };
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this.measurePath([a, b]).spaces === 1;
  }
}
