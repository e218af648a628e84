import type { Id } from "./creatures.ts";
import type { Term } from "./damage.ts";
import type { Thrown } from "./formula.ts";
import type { ActionType, DamageType, Label, Outcome, RiskTrack, Severity, TrackName, Trait } from "./words.ts";

/** A creature as it was at the time. Players are never shown the name of a concealed one. */
export interface Who {
  id: Id;
  name: string;
  concealed: boolean;
  /** What the players called it, if its own name would have given another copy away. */
  alias?: string;
}

/** `either` is a choice, told as "one or the other". */
export type Words = Record<string, Label | Who | Who[] | number | { either: Label[] }>;

export type Gauge =
  | "stamina"
  | "momentum"
  | "hope"
  | "hp"
  | "stress"
  | "armor"
  | RiskTrack
  | "spotlight"
  | "tension"
  | "sceneTension"
  | "actTension"
  | "fear"
  | "actionTokens"
  | "clock"
  | "countdown"
  | "counter"
  | "quantity";

export type Happening =
  /** The first event of every card. */
  | { type: "heading"; who: Who | null; name: Label; img: string; actionType: ActionType | null }
  /** `key` is under `WEDGELIGHT.event.`. A loud one is announced on every screen that may see it. */
  | { type: "note"; key: string; words: Words; loud: boolean }
  /** Tracks count what is marked. `name` tells which countdown, counter or item. */
  | {
      type: "change";
      gauge: Gauge;
      who: Who | null;
      name: string;
      from: number;
      to: number;
      cause: Label;
      /** It is an enemy's HP or Stress, whose total the players are shown only with its stat block (G5). */
      ofFoe?: true;
    }
  | { type: "powerRoll"; dice: Thrown[]; hits: number; momentum: number; risks: number }
  /** A confirmed Power Roll. `hits` and `risks` are after Momentum was spent. */
  | { type: "powerResult"; hits: number; risks: number; spent: number; added: number; crits: string[] }
  /** `dice` are the Hope die, the Fear die and any d6. `edge` is that d6, with its sign. */
  | {
      type: "actionRoll";
      dice: Thrown[];
      who: Who;
      trait: Trait;
      reaction: boolean;
      modifier: number;
      edge: number;
      total: number;
    }
  | { type: "outcome"; outcome: Outcome; difficulty: number | null }
  | { type: "attackRoll"; dice: Thrown[]; modifier: number; results: { who: Who; total: number; hit: boolean }[] }
  | { type: "damageRoll"; dice: Thrown[]; formula: string; terms?: Term[]; total: number; types: DamageType[] }
  /** Any other dice: an amount, a rest, an adversary's reaction roll. `track` is what a rest clears, and `who` rolled. */
  | { type: "roll"; dice: Thrown[]; name: Label; total: number; plus?: number; track?: TrackName; who?: Who }
  /** An ability has run to its end. No card shows it: it is for the public hook. */
  | { type: "used"; who: Who; item: string; name: Label; results: { who: Who; hit: boolean }[] }
  /** An Action Roll has settled something. No card shows it: it is for the recap. */
  | { type: "stake"; who: Who; name: Label; outcome: Outcome }
  | { type: "wound"; who: Who; damage: number; severity: Severity; marked: number; terms?: Term[] };

export type GameEvent = Happening & {
  /** The chat card that tells of it, which later commands may add to. Null is for the log only. */
  card: string | null;
  /** For the GM only, whoever it is about. What tells of an unseen creature needs no mark: `eventsSeenBy` keeps it back. */
  secret: boolean;
  /** The unseen creature that began its card in an earlier command. */
  actor?: Id;
};

/** G1. `key` is under `WEDGELIGHT.refusal.`. */
export interface Refusal {
  key: string;
  rule: string;
  words: Words;
  /** The GM can allow it anyway. False where the move would make no sense at all. */
  waivable: boolean;
}
