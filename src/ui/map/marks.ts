import type { Place, Point, ZoneLook } from "../../rules/index.ts";
import type { Area } from "./areas.ts";
import type { Haven } from "./ground.ts";

/** Everything that is drawn on the map, as plain data. Lengths are in spaces. */
export interface Picture {
  terrain: Patch[];
  zones: Zone[];
  havens: Haven[];
  rings: Ring[];
  /** Dots along a move that has yet to be made, or from a minion to whom it strengthens. */
  trails: { from: Place; to: Place; colour: number }[];
  /** A broken arrow would miss, or is only suggested. */
  arrows: { key: string; from: Place; to: Place; colour: number; isWhole: boolean }[];
  labels: Label[];
  /** What labels keep clear of. */
  tokens: Place[];
}

/** A zone, an aura, a trap's reach or a great move's area. */
export interface Patch {
  area: Area;
  kind: ZoneLook | "heroAura" | "foeAura" | "trap" | "great";
  /** Where its sign is repeated, so that it is not told by its colour alone. */
  signs: Point[];
}

export interface Zone {
  area: Area;
  kind: "danger" | "longShot" | "other" | "hovered" | "free" | "paid" | "range" | "blast";
}

export interface Ring {
  at: Place;
  colour: number;
  /** A ghost is where a token would be, and a centre is a group's. `legal` and `chosen` are an aimed ability's targets. */
  kind: "acting" | "ally" | "struck" | "ghost" | "centre" | "legal" | "chosen";
}

export type Icon = "melee" | "ranged" | "area" | "exploit" | "stunt" | "reposition" | "heart" | "tick";

export interface Label {
  at: Place;
  title: string;
  colour: number;
  detail?: string;
  icon?: Icon;
  /** Dark words on the colour, rather than coloured words on dark. */
  isSolid?: boolean;
  /** An adversary's icon and number, which is larger and gets the best place. */
  isBadge?: boolean;
}

/** Each is drawn on, or edged with, near-black, so neither the theme nor the map behind matters. */
export const COLOURS = {
  night: 0x12141a,
  paper: 0xeeeae1,
  faded: 0xc4c9d2,
  attack: 0xff6166,
  exploit: 0xc3a0ff,
  danger: 0xff8a8f,
  safe: 0x5ad1c8,
  gm: 0xf79a66,
  stamina: 0x8fd66b,
  aim: 0xffd166,
  great: 0xff7ad9,
};

export const LOOK_COLOURS: Record<ZoneLook, number> = {
  fire: 0xffa02e,
  fog: 0xdfe6ee,
  rough: 0xc9a06a,
  water: 0x5aaeff,
  poison: 0xa8e04a,
  dark: 0x9b8cff,
  light: 0xfff0a6,
};

export const blankPicture = (): Picture => ({
  terrain: [],
  zones: [],
  havens: [],
  rings: [],
  trails: [],
  arrows: [],
  labels: [],
  tokens: [],
});
