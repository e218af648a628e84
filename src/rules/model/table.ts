import type { Ability } from "./ability.ts";
import type { Control } from "./control.ts";
import type { Countdown } from "./countdowns.ts";
import type { Adversary, Creature, Id, Item, Point } from "./creatures.ts";
import type { Flow } from "./flow.ts";
import type { Zone } from "./ground.ts";
import type { Currency, ItemKind, Label, TurnOrder } from "./words.ts";
import type { Holdings, Rest } from "./party.ts";

/**
 * Everything that the rules can see, as plain JSON with no missing keys. It is never changed in place: `decide` returns
 * a new table that shares whatever stayed the same, so identity is a cheap test for change.
 */
export interface Table {
  settings: Settings;
  world: World;
  scene: Scene | null;
  fight: Fight | null;
  flow: Flow;
  /** The party, and whoever else is in play or named by the command. Any id may be missing. */
  creatures: Record<Id, Creature>;
  /** The maps that creatures stand on, and the Scene's. */
  maps: Record<Id, Board>;
  /** What can be summoned, by the summon effect's `uuid`, or by its `name` if it has none. */
  bestiary: Record<string, Adversary>;
  /** Items that touch the GM's things, and that are not known to have come unchanged from the GM or a compendium (G6). */
  homemade: { holder: Id; item: string }[];
  /** The zones that creatures hold. Never stored: `withAuras` works them out. */
  zones: Zone[];
  stash: Holdings;
  /** What the command buys or awards, by UUID. Empty between commands. */
  wares: Record<string, Item>;
}

/** G3, S4, S5 and the tuning values that a table may change. */
export interface Settings {
  order: TurnOrder;
  currency: Currency;
  spotlight: boolean;
  stakeEachRoll: boolean;
  refillEachRound: boolean;
  /** The Stamina that Catch your Breath gives (T2). */
  breath: number;
  /** The price of an Interrupt that names none (X4). */
  interruptMomentum: number;
  /** The most that minions add to an attack (W6). */
  minionBonusMax: number;
}

/** What outlasts Scenes and fights. */
export interface World {
  fear: number;
  control: Control;
  /** 0 until the campaign's first Scene. */
  act: number;
  actTension: number;
  /** The action tokens, by the hero who put each there (null if bought). Null while the tracker is away. */
  tracker: (Id | null)[] | null;
  countdowns: Countdown[];
  /** G5: the numbered copies that the players have seen in this Scene, on maps where they can lose sight of them. */
  met: Id[];
  /** Read it with `partyOf`. Empty until a hero enters a Scene or the GM chooses. */
  party: Id[];
  approvals: Approval[];
  rest: Rest | null;
}

/** The GM's answer about one item. It holds only while the item is still of this kind, with this ability (G6). */
export interface Approval {
  holder: Id;
  item: string;
  kind: ItemKind;
  ability: Ability;
  allowed: boolean;
}

export interface Scene {
  name: string;
  map: Id | null;
  heroes: Id[];
  environment: Id | null;
  aspects: string[];
  tension: number;
  clock: { size: number; consequence: string } | null;
  /** Spotlight tokens spent. */
  spent: number;
  /** S8: the consequence has happened. */
  over: boolean;
  /** N4: adversaries that have brought their Tension. */
  entered: Id[];
  /** Those activated so far, for features that wait for a first activation. */
  activated: Id[];
  /** Heroes who have asked for the spotlight. */
  asking: Id[];
  /** A roll has just been settled, so the players may let Tension out (N7). */
  discardable: boolean;
  /** What a call for a roll starts from. */
  difficulty: number;
  /** The complications that the GM has prepared and not yet bought. */
  prepared: string[];
  /** Bought and not yet faced, oldest first. One with a `hero` is that hero's to face (N9). */
  complications: { text: string; hero: Id | null }[];
  /** Aspects that the GM bought. Read it with `hostileAspectsOf`. */
  hostile: string[];
  /** Heroes who have settled a stake, the most recent last (S10). */
  spotlit: Id[];
  /** What its recap will tell. `withStory` keeps it, once a command's events are stamped (S11). */
  story: StoryLine[];
}

/** One line of a recap. `key` is under `WEDGELIGHT.recap.line.`. */
export interface StoryLine {
  key: string;
  words: Record<string, Label | number>;
  secret: boolean;
}

export interface Turn {
  hero: Id;
  /** T2: the Setup Action is still there. */
  setup: boolean;
  /** Ids of the abilities used so far (P4). */
  used: string[];
  /** N4: a Power Roll has been made. */
  powerRolled: boolean;
  /** S4: the turn has cost a Spotlight token. */
  staked: boolean;
  /** T11: the effects whose price to move has been paid. */
  movesPaid?: string[];
  /** T12: the spaces that one who crawls has moved. */
  crawled?: number;
}

/** Where a turn stands: the GM activates, the players choose, a hero acts, the telegraphed Engages happen. */
export type FightStage = "activate" | "choose" | "turn" | "engage";

export interface Fight {
  round: number;
  stage: FightStage;
  /** The roster. It can change between commands; `settle` then greets newcomers and mends what leavers left. */
  members: Id[];
  /** Everyone who has been greeted, so that leaving and joining again repeats nothing (O3). */
  entered: Id[];
  /** Heroes who have had a turn, or been passed over, in this round. */
  acted: Id[];
  /** Heroes who have had this round's Refresh. */
  refreshed: Id[];
  /** An id for each time that an adversary has been paired, or an ally has acted, in this round. */
  paired: Id[];
  /** The adversaries of this turn's wedge. */
  wedge: Id[];
  turn: Turn | null;
  /** Counts the turns begun. The journal groups a turn's commands by it. */
  turnCount: number;
  /** N5: Tension has bought an interruption in this round. */
  tensionSpent: boolean;
}

/** A wall that stops movement now. An open door is none. */
export interface Wall {
  a: Point;
  b: Point;
  /** A window is `clear`. One `limited` wall can be seen past, but not two. */
  sight: "clear" | "limited" | "blocked";
  /** A one-way wall stops nothing that comes from this side, as seen on the way from `a` to `b`. */
  openSide: "left" | "right" | null;
  /** The levels that it stands on. With none listed, all of them. */
  levels: string[];
}

export interface Board {
  /** `hexRows` has a point upward, `hexColumns` a flat side. Neighbouring centres are 1 apart on every grid. */
  grid: "square" | "hexRows" | "hexColumns" | "gridless";
  /** The playable rectangle, without padding. */
  from: Point;
  to: Point;
  walls: Wall[];
  /** Null with token vision off, when everything on it can be seen. */
  vision: Vision | null;
  /** S9: how its last Scene ended. */
  ending: Ending | null;
}

/** G5: what limits sight on a map. */
export interface Vision {
  screens: Screen[];
  /** Null if the whole map is lit. `screens` stop light, and `ranges` say how far each creature sees without any. */
  dark: { lamps: Lamp[]; screens: Screen[]; ranges: { holder: Id; spaces: number }[] } | null;
}

/** A wall that stops sight or light. */
export interface Screen {
  a: Point;
  b: Point;
  /** One can be seen through, but not two. */
  thin: boolean;
  /** The side from which it can be seen through: 1 for the right of `a` to `b`, -1 for the left, 0 for neither. */
  passes: number;
}

export interface Lamp {
  at: Point;
  /** It moves with this creature. */
  holder: Id | null;
  spaces: number;
  walled: boolean;
}

export interface Ending {
  name: string;
  how: "clock" | "gm";
  spent: number;
  size: number | null;
}
