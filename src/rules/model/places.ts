/** Opaque to the rules. Ids can hold dots, so stored data never uses one as a key. */
export type Id = string;

/** A point on a map, in spaces from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** Where a token stands: its centre and its size, in spaces. A 1×1 token in a square map's corner is at 0.5, 0.5. */
export interface Place extends Point {
  map: Id;
  width: number;
  height: number;
  /** How high its feet are, in spaces. */
  elevation: number;
  /** The id of the floor that it is on. Null where a map has no levels, and is then on a floor with everyone. */
  level: string | null;
}

/** A point on a way. Without an elevation or a level, it keeps those of the point before. */
export type Waypoint = Point & Partial<Pick<Place, "elevation" | "level">>;
