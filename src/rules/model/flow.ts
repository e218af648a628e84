import type { Id, Place } from "./creatures.ts";
import type { Term } from "./damage.ts";
import type { Effect } from "./effects.ts";
import type { Countdown } from "./countdowns.ts";
import type { TriggerKind } from "./triggers.ts";
import type { ActionType, DamageType, Label, Outcome, Style, Trait } from "./words.ts";

/** Whatever is under way. It is stored whole, so play goes on from the same place after a reload. */
export interface Flow {
  /** Questions that people must answer. They can be answered in any order. */
  waits: Wait[];
  /** What happens once nothing is waited for, first step first. */
  agenda: AgendaStep[];
  /** Adversaries' actions that are declared and have not happened yet. */
  intents: Intent[];
  windUps: WindUp[];
  move: GmMove | null;
  /** A roll has earned the GM a move that has not yet been made (A5). */
  owed: boolean;
  /** A4: an id for each activation since the heroes last acted. */
  activated: Id[];
  /** X4: heroes who have used this turn's Interrupt. */
  interrupted: Id[];
  /** X10: those whom an Engage has found out of reach in this turn. */
  evaded: Id[];
  readied: Readied[];
  /** Reactions that have answered the current action. None answers twice, so every chain ends. */
  fired: string[];
  /** Those whose own turn has started and not ended. */
  acting: Id[];
  lastRoll: LastRoll | null;
  /** Rolls that the GM has asked for. Unlike waits, they hold nobody up. */
  calls: Call[];
}

export const CALL_KINDS = ["action", "group", "reaction"] as const;

/** A roll that the GM has called for (R6, R8). */
export interface Call {
  id: string;
  kind: (typeof CALL_KINDS)[number];
  /** Those who have yet to roll. */
  heroes: Id[];
  /** Each roller picks one. */
  traits: Trait[];
  /** Null only in a player's view of one that is not posted. */
  difficulty: number | null;
  posted: boolean;
  stake: string;
  /** Who makes a group's one Action Roll, after the others. */
  leader: Id | null;
  /** What the others' rolls add to the leader's. */
  support: number;
  /** A feature made it, and nobody can stand back (R9). */
  forced?: boolean;
  /** The rest of the feature that made it, which each roll sets going. Only the GM's view has it. */
  sequel?: Use;
}

/** An Interrupt that a hero means to use as a telegraphed Engage lands. Nothing is paid until then (X7). */
export interface Readied {
  hero: Id;
  intent: string;
  ability: string;
  redirect: Id | null;
}

export interface GmMove {
  activations: number;
  /** A4: each spent token, and the adversary that it activated. */
  spent: { adversary: Id; hero: Id | null }[];
}

export type Boost = "advantage" | "damage";

export interface Intent {
  id: string;
  adversary: Id;
  /** An item's id, or a basic action such as `attack` or `reposition` (W2, A3). */
  ability: string;
  name: Label;
  type: ActionType;
  targets: Id[];
  /** `planned` is an Engage that only the GM knows of yet. `telegraphed` waits for the hero's turn to pass. */
  stage: "planned" | "declared" | "telegraphed";
  /** A group's fixed centre, or where a Reposition ends. */
  at: Place | null;
  /** The point that a group which is not telegraphed was aimed at. */
  centre?: Place;
  /** Where a denied Reposition puts it back. */
  origin: Place | null;
  pool: TensionPool | null;
  boost: Boost | null;
  /** G4: targets that the GM has ruled out of range. */
  ruledOut: Id[];
  /** What it shakes off. */
  condition: string | null;
  /** W6: it is the Engage of an adversary that was paired with the turn, and not one that the GM paid for. */
  paired: boolean;
  /** W7: a telegraph waits for a whole turn. It lands after the one under way only if it was shown before that began. */
  lands: "atOnce" | "nextTurn" | "thisTurn";
  /** F5: its damage is halved. */
  half: boolean;
  /** F5: a feature gave it this turn. */
  spotlighted?: boolean;
  /** The GM let it through although its tests did not hold, so they are not made again as it lands (G1, W3). */
  waived?: boolean;
  /** An ally declared it. It comes to nothing if its maker changes sides (L1). */
  byAlly?: boolean;
}

/** A great move that is being wound up (W10). */
export interface WindUp {
  intent: Intent;
  /** The heroes' turns that have yet to begin before it lands. */
  turns: number;
  progress: number;
  /** The progress that breaks it. */
  needed: number;
}

/** `scene`, `act`, or a creature's id. */
export type TensionPool = string;

/** What the roller chose before the dice fell. */
export interface RollBase {
  id: string;
  card: string;
  hero: Id;
  /** The ability's id, or null for a plain Action Roll. */
  ability: string | null;
  name: Label;
  targets: Id[];
  /** The point that a group is aimed at, if one was given. */
  centre?: Place;
  /** Conditions to remove first, if it removes any. */
  conditions: string[];
  /** S2: nothing is at stake. */
  colour: boolean;
  /** Only the GM sees it, and so answers it. */
  blind: boolean;
  /** It is made for something else than the end of an effect that waits for its trait (T11). */
  unrelated?: true;
}

/** How a hero's dice are thrown. `edge` is 1 for advantage and -1 for disadvantage, and `dice` does not count it. */
export interface PowerDice {
  dice: number;
  edge: number;
}
export interface DualityDice {
  trait: Trait;
  sides: [hope: number, fear: number];
  modifier: number;
  edge: number;
}

/** Dice that are down. `turned`: the roll is with Fear, whatever they show (X13). */
export type PowerFall = RollBase & { kind: "powerRoll"; faces: number[]; inFight: boolean; turned?: boolean };
export type DualityFall = RollBase & {
  kind: "ruling";
  trait: Trait;
  total: number;
  hope: number;
  fear: number;
  turned?: boolean;
  /** For a feature that has it rolled again. */
  thrown?: DualityDice;
  /** Features have had their say. */
  answered?: boolean;
};

/** What an Action Roll is held to: a Difficulty, the GM's word, or with null each target's own Difficulty (R5). */
export type Judge = number | boolean | null;

/** A roll that is paid for, and waits for the features that come before it (X12). */
export interface Throw {
  step: "throw";
  card: string;
  roll: RollBase;
  dice: PowerDice | DualityDice;
  /** Its edge if it is given disadvantage, which any advantage cancels (R1). */
  hindered: number;
  judge: Judge;
  call?: Call;
}

/** A roll whose dice are down, and which waits for the features that answer them (X13). */
export interface Fall {
  step: "fall";
  card: string;
  roll: PowerFall | DualityFall;
  judge: Judge;
  call?: Call;
}

export type Wait =
  /** P5, P6: the dice are down, and the roller spends Momentum and Hits. */
  | PowerFall
  /** R5: the GM gives the Difficulty, or rules outright. */
  | DualityFall
  /** X1 to X3, D3. The blow is already through immunity, resistance and reduction. */
  | { kind: "hit"; id: string; card: string | null; hero: Id; blow: Blow }
  | {
      kind: "reactionRoll";
      id: string;
      card: string | null;
      hero: Id;
      use: string;
      name: Label;
      trait: Trait;
      difficulty: number;
    }
  /** F23: `creature` picks one of the options. `suggested` is the index of the one that suits it best. */
  | {
      kind: "choice";
      id: string;
      card: string | null;
      creature: Id;
      use: string;
      name: Label;
      options: Effect[];
      suggested: number;
      /** For a yes or no: the targets that it is about (V2). */
      among?: Id[];
      /** The answer is kept in the use, as that to this question (V9). */
      judges?: string;
      /** What is asked, if not which option happens: the stat block to summon (F30), a drag (F31) or a price (F33). */
      about?: "source" | "place" | "price";
    }
  /** X4: `heroes` have not answered yet. */
  | { kind: "interrupt"; id: string; card: string | null; intent: string; heroes: Id[] }
  /** F2: the GM's, or for a hero its owner's. `from` is the first effect to run. */
  | {
      kind: "reaction";
      id: string;
      card: string | null;
      creature: Id;
      ability: string;
      cause: Id[];
      from: number;
      damage?: number;
      marked?: number;
    }
  /** W1: the GM picks a paired adversary's Setup and Engage. */
  | { kind: "plan"; id: string; adversary: Id; origin: Place | null }
  | Activation;

/** A3, F5: the GM picks what one of `adversaries` does, `left` more times. */
export interface Activation {
  kind: "activation";
  id: string;
  adversaries: Id[];
  left: number;
  origins: (Place | null)[];
  spotlighted: boolean;
  half: boolean;
  /** One of the turns is this one's, and no other can have it. */
  keptFor?: Id;
  /** N5: Tension bought it, so its action is not telegraphed. */
  surprise: boolean;
  /** N6: a hero's Tension paid for it, so that hero must be a target. */
  concerns: Id | null;
}

export interface Blow {
  source: Id | null;
  name: Label;
  /** The use that dealt it. */
  use: string | null;
  target: Id;
  amount: number;
  /** How it came to that amount. */
  terms: Term[];
  types: DamageType[];
  direct: boolean;
  style: Style;
  /** A hero's answer to a hit dealt it, so no hero's ability answers it in turn (F2). */
  isReprisal?: boolean;
  /** It marks so many fewer HP on an adversary (F28). */
  lighter?: number;
  /** What the dice of its first term came to. */
  baseRolled?: number;
  /** Armor used against it costs so many more slots (F36). */
  armorToll?: number;
}

export interface Aim {
  id: Id;
  /** `out` took no part in the last roll. */
  result: "landed" | "avoided" | "out";
  /** HP that it marked from the last damage. */
  marked: number;
  /** How many of those it had no room for (D3). */
  over?: number;
  /** It used an Armor Slot against the last damage. */
  armored?: boolean;
  /** The use has pushed or pulled it. */
  moved?: boolean;
  /** What the last attack on it had, or was. */
  advantage?: boolean;
  critical?: boolean;
}

/** An ability part of the way through its effects. It holds its own copy, so it outlives an edit to the item. */
export interface Use {
  step: "use";
  id: string;
  card: string | null;
  user: Id;
  ability: string;
  name: Label;
  effects: Effect[];
  /** The index of the next effect. */
  at: number;
  x: string;
  counter: string;
  aims: Aim[];
  /** The point that a group is aimed at, where its zones go. */
  centre?: Place;
  /** Where its user's charge began (F21). */
  chargedFrom?: Place;
  /** Its Action Roll failed, which is what its gates go by if it has no targets. */
  failed: boolean;
  /** What `@damage` stands for: its own last damage, or else that of the blow that triggered it. */
  damage: number;
  /** What `@heroes` and `@rolled` stand for. */
  heroes: number;
  rolled: number;
  /** What `@paid` and `@marked` stand for (F33). */
  paid?: number;
  marked?: number;
  /** It is what someone chose, or a follow-up, in the course of another use (F23, F26). */
  isOption?: boolean;
  /** It is over, and only waits for its `afterwards`. */
  isTold?: boolean;
  /** It does not wait for open questions. */
  atOnce?: boolean;
  /** The use that offered it as a choice. */
  partOf?: string;
  /** Its user was a standing adversary as it began (F35). */
  stood?: boolean;
  /** Those who have had its damage since its last attack roll, and what those dice came to (D4). */
  dealtTo?: Id[];
  thrown?: Record<string, number>;
  /** Second attacks that wait to be added to its damage (F26). */
  joined?: Blow[];
  /** Answers to its attack that wait until it is over (F27). */
  afterwards?: AgendaStep[];
  /** The GM's answers about the story (V9). */
  judged?: Record<string, boolean>;
  /** Of the called roll that it follows (R9). */
  outcome?: Outcome;
  /** The ally whose incoming damage it answers (F28). */
  threatened?: Id;
  /** The hero whose roll it holds up (X12). */
  roller?: Id;
  /** What waits for its next attack has had its say (F27). */
  warned?: boolean;
  /** What Hits and Crits add to its first damage. */
  bonuses: Term[];
  /** It has made an attack roll, and what lasts for that attack has yet to end. */
  attacking: boolean;
  /** In spaces. */
  reach: number;
  style: Style;
  /** The trigger that it answers. Any blow that it changes is further down the agenda. */
  answers: TriggerKind | null;
  standard: boolean;
  /** The total that a hero's Action Roll made, for F12. Null hits anything. */
  total: number | null;
  natural20: boolean;
  /** What nearby minions add to the attack roll and the damage (W6). */
  strength: number;
  boost: Boost | null;
  half: boolean;
  spotlighted?: boolean;
  /** How many share this attack, and so multiply its damage (F19). */
  attackers: number;
  conditions: string[];
  redirect: Id | null;
  spotlit: Id[];
  spotlitMost: number;
  spotlitHalf: boolean;
}

/** Damage on its way, which reactions can still change. */
export interface Landing {
  step: "land";
  id: string;
  card: string | null;
  blows: Blow[];
  next: "beforeDamage" | "allyDealsDamage" | "incomingDamage" | "land";
  standard: boolean;
  joins: boolean;
  joined?: Blow[];
  /** It is an attack's, so what lasts for that attack ends once the attacker has made any change to it. */
  endsAttack: boolean;
}

export type AgendaStep =
  | Use
  | Landing
  | Throw
  | Fall
  /** A triggered ability, about to happen or be offered. */
  | {
      step: "offer";
      card: string | null;
      creature: Id;
      ability: string;
      cause: Id[];
      from: number;
      damage?: number;
      marked?: number;
    }
  | { step: "plan"; adversary: Id }
  /** An ally acts. One that a feature has `spotlighted` still has its action for the round (L2). */
  | { step: "ally"; ally: Id; spotlighted: boolean; half: boolean }
  /** What lasts until the end of its turn ends, once what that end sets off is done. */
  | { step: "turnOver"; creature: Id }
  /** Offers Interrupts to an intent. */
  | { step: "window"; card: string | null; intent: string }
  | { step: "perform"; card: string | null; intent: string }
  | { step: "telegraph"; card: string | null; intent: string }
  | { step: "ask"; activation: Activation }
  | { step: "askAgain"; wait: Extract<Wait, { kind: "interrupt" }> };

/** The last roll that drove the table, kept so that its card can move its Tension (N3) and unselect countdowns (C4). */
export interface LastRoll {
  card: string;
  outcome: Outcome;
  /** Tension that it put in the Scene's pool and that can still go to the Act's. */
  tension: number;
  ticks: RollTick[];
}

/** What a roll ticked off one dynamic countdown. */
export interface RollTick {
  countdown: string;
  by: number;
  selected: boolean;
  /** It reached 0: how it stood before, and whether its end set off a feature. */
  ended?: { before: Countdown; setOff: boolean };
}
