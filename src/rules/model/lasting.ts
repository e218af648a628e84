import * as v from "valibot";
import type { Ability } from "./ability.ts";
import type { ZoneChange } from "./ground.ts";
import { predicates } from "./predicates.ts";
import {
  damageTypes,
  type Filled,
  flag,
  formula,
  listOf,
  name,
  oneOf,
  orNull,
  shortText,
  whole,
} from "./schema-parts.ts";
import { type Label, STATS, TRAITS } from "./words.ts";

/**
 * The moments that can end a lasting effect. A trait is a successful Action Roll with it: with `anyHero`, anyone's.
 * With `byAttack`, damage to its source counts only if it is an attack's.
 */
export const EXPIRIES = [
  "nextRoll",
  "nextAttack",
  "attacked",
  "acts",
  "takesDamage",
  "clearsHp",
  "clearsStress",
  "spendsHope",
  "hits",
  "dealsDamage",
  "reacts",
  "moves",
  "rollsHope",
  "succeeds",
  "successHope",
  "anyFear",
  "sourceTurn",
  "sourceHurt",
  "sourceMajor",
  "sourceSevere",
  "sourceDefeated",
  "turnStarts",
  "turnEnds",
  "fightEnds",
  "sceneEnds",
  "rest",
  "longRest",
  ...TRAITS,
  "anyHero",
  "byAttack",
] as const;
export type Expiry = (typeof EXPIRIES)[number];

/** `reactions` takes in Dodge, Block and Interrupts. `hope` is gaining it from a roll. `speech` takes in spells. */
export const FORBIDDABLE = [
  "move",
  "reposition",
  "reactions",
  "rangedWeapons",
  "armor",
  "hope",
  "anyHope",
  "spendHope",
  "clearHp",
  "clearStress",
  "act",
  "roll",
  "attackSource",
  "attackOthers",
  "forced",
  "spells",
  "speech",
  "magic",
  "hopeFeatures",
  "experiences",
  "feature",
  "closer",
  "away",
] as const;

/** The rules of T12, each of which bends one other rule for its bearer. */
export const QUIRKS = [
  "halvesEvasion",
  "keen",
  "lucky",
  "practised",
  "bothTypes",
  "tolled",
  "halfEvasion",
  "crawls",
  "climbs",
  "flies",
  "swims",
  "sureFooted",
  "passesWalls",
  "heavy",
  "rivals",
  "restrained",
  "vulnerable",
  "hidden",
] as const;
export type Quirk = (typeof QUIRKS)[number];
export type Forbiddable = (typeof FORBIDDABLE)[number];

/** When a lasting effect applies, and what ends it. With no ending it lasts until it is removed. */
export const lastingFields = (...until: Expiry[]) => ({
  when: predicates(),
  until: v.optional(v.pipe(v.array(v.picklist(EXPIRIES)), v.maxLength(EXPIRIES.length)), () => [...until]),
  /** How many ends of a round it has left. */
  rounds: orNull(whole(1, 99)),
  /** What a roll in `until` must reach. */
  difficulty: orNull(whole(1, 99)),
  /** What else ends it, in the story. The GM takes it off when that happens (V9). */
  release: name(),
});
export type Lasting = Filled<ReturnType<typeof lastingFields>>;

/** What a lasting effect can change. An effect of the same kind has these fields, so that a passive is its own change. */
export const CHANGE_FIELDS = {
  modify: { stat: oneOf(STATS, "difficulty"), amount: formula() },
  /** `rolls`: the holder's own, those against it, or only its attacks, its reaction rolls or its Action Rolls with a trait. */
  edge: {
    edge: oneOf(["advantage", "disadvantage"], "advantage"),
    rolls: oneOf(["own", "against", "attacks", "reactions", ...TRAITS], "own"),
  },
  /** `text` says when it applies. `once`: the roll that has it uses it up. `presumed`: it applies unless it is taken off. */
  edgeIf: {
    edge: oneOf(["advantage", "disadvantage"], "advantage"),
    text: name(),
    traits: listOf(v.picklist(TRAITS), 6),
    reaction: flag(),
    once: flag(),
    presumed: flag(),
  },
  resistance: { types: damageTypes() },
  immunity: { types: damageTypes() },
  reduction: { types: damageTypes(), amount: formula() },
  /** `name` is that of the feature. */
  forbid: { action: oneOf(FORBIDDABLE, "move"), name: name() },
  /** The Stress that it marks to move at all, or that way from whoever caused this. */
  movePrice: { heading: oneOf(["any", "closer", "away"], "any"), stress: v.optional(whole(1, 9), 1) },
  unaffected: { name: v.optional(shortText, "restrained") },
  quirk: { quirk: oneOf(QUIRKS, "halfEvasion") },
  die: { die: oneOf(["hope", "fear"], "hope"), sides: v.optional(whole(4, 20), 8) },
  horde: { amount: formula("X") },
  minion: { amount: formula("X") },
  relentless: { amount: formula("X") },
  slow: {},
};

type PlainChanges = typeof CHANGE_FIELDS;
export type LastingChange =
  | { [Kind in keyof PlainChanges]: { kind: Kind } & Filled<PlainChanges[Kind]> }[keyof PlainChanges]
  | { kind: "grant"; name: string; ability: Ability }
  | ZoneChange;
export type ChangeKind = LastingChange["kind"];
export type ChangeOf<Kind extends ChangeKind> = Extract<LastingChange, { kind: Kind }>;

export const isChangeKind = (kind: string): kind is ChangeKind =>
  kind === "grant" || kind === "zone" || Object.hasOwn(CHANGE_FIELDS, kind);

/** Who caused a lasting effect, and with which ability. The same source refreshes its effect, and never stacks it. */
export interface Source {
  creature: string | null;
  ability: string;
  name: Label;
  img: string;
  /** The counter that `@tokens` reads. */
  counter: string;
  /** The use of the ability. What one use applies twice, such as a Crit bought twice, does add up. */
  use: string | null;
}

/** Anything that lasts: a condition, a bonus, advantage on the next roll. A passive is one with no ending. */
export interface LastingEffect extends Lasting {
  /** Unique on its holder only. */
  id: string;
  source: Source;
  /** The token's icon, and the name that rules test for. One that has a status is a condition. */
  status: string | null;
  changes: LastingChange[];
}

export const sourceNamed = (name: Label, given: Partial<Source> = {}): Source => ({
  creature: null,
  ability: "",
  name,
  img: "",
  counter: "",
  use: null,
  ...given,
});

export const lastingFrom = (id: string, source: Source, given: Partial<LastingEffect> = {}): LastingEffect => ({
  id,
  source,
  status: null,
  changes: [],
  when: [],
  until: [],
  rounds: null,
  difficulty: null,
  release: "",
  ...given,
});

export const hasEnding = ({ until, rounds, release }: Lasting): boolean =>
  until.length > 0 || rounds !== null || release !== "";
