import type { Ability } from "./ability.ts";
import type { LastingEffect } from "./lasting.ts";
import type { Id, Place } from "./places.ts";
import type { Filled } from "./schema-parts.ts";
import type { ADVERSARY_SHAPE, ENVIRONMENT_SHAPE, HERO_SHAPE, ITEM_SHAPES, MARKS_SHAPE } from "./stored-shapes.ts";
import type { ItemKind } from "./words.ts";

export type { Id, Place, Point, Waypoint } from "./places.ts";

export type Track = HeroData["hp"];
export type Pool = HeroData["stamina"];
export type Experience = HeroData["experiences"][number];
export type Thresholds = HeroData["thresholds"];
export type StandardAttack = AdversaryData["attack"];

type ItemOf<Kind extends ItemKind> = Filled<(typeof ITEM_SHAPES)[Kind]> & {
  kind: Kind;
  /** Unique on its holder only. */
  id: string;
  name: string;
  img: string;
  ability: Ability | null;
  /** Only on what has a quantity, so that two things which read differently never share a stack. */
  description?: string;
  /** Only on what a command has just made: the item that it is a copy of. With no holder, that is one of `wares`. */
  origin?: { holder: Id | null; item: string };
};

export type Weapon = ItemOf<"weapon">;
export type Armor = ItemOf<"armor">;
export type Shield = ItemOf<"shield">;
export type Relic = ItemOf<"relic">;
export type Feature = ItemOf<"feature">;
export type Calling = ItemOf<"calling">;
export type Item = { [Kind in ItemKind]: ItemOf<Kind> }[ItemKind];
export type Belonging = Extract<Item, { price: number }>;

/** What every creature has that its Actor's `system` does not hold. */
export interface Identity {
  id: Id;
  name: string;
  img: string;
  /** Its token is hidden from the players. Not the Hidden condition. */
  concealed: boolean;
  /** Its token is Friendly, which makes an adversary an ally. Read it with `sideOf`. */
  friendly: boolean;
  place: Place | null;
  /** Conditions, and all else that lasts. Each is stored as an Active Effect. */
  effects: LastingEffect[];
  /** The effects that apply because of where others stand. Never stored: `withAuras` works them out. */
  auras: LastingEffect[];
  items: Item[];
}

export type Marks = Filled<typeof MARKS_SHAPE>;
export type HeroData = Filled<typeof HERO_SHAPE>;
export type AdversaryData = Filled<typeof ADVERSARY_SHAPE>;
export type EnvironmentData = Filled<typeof ENVIRONMENT_SHAPE>;

export interface Hero extends Identity, HeroData {
  kind: "hero";
}

export interface Adversary extends Identity, AdversaryData {
  kind: "adversary";
  /** The same for all copies of one stat block (F19). */
  stock: string;
}

export interface Environment extends Identity, EnvironmentData {
  kind: "environment";
}

export type Creature = Hero | Adversary | Environment;
/** Whatever can be hurt. */
export type Fighter = Hero | Adversary;
/** Whatever the GM activates. */
export type Foe = Adversary | Environment;
