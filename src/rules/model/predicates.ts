import * as v from "valibot";
import { flag, listOf, name, oneOf, orNull, shortText, whole } from "./schema-parts.ts";
import { OUTCOMES, RANGES } from "./words.ts";

const predicate = <const Kind extends string, const Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.strictObject({ kind: v.literal(kind), ...entries, not: flag() });

/** The holder has the effect or uses the ability. The other is its target, or whoever attacks it. */
const subject = () => oneOf(["holder", "other"], "holder");

/** A test of the state of play. A test of the other fails where there is none. */
export const PredicateSchema = v.variant("kind", [
  /** `or` is another that does as well. `fromHolder`: the holder is who set it. */
  predicate("status", { of: subject(), name: v.optional(shortText, "hidden"), or: name(), fromHolder: flag() }),
  /** With no number, half of the track. */
  predicate("marked", { of: subject(), track: oneOf(["hp", "stress"], "hp"), atLeast: orNull(whole(1, 99)) }),
  /** On the subject's counter of this name or, with none, on the ability's. */
  predicate("tokens", { of: subject(), name: name(), atLeast: v.optional(whole(1, 99), 1) }),
  /** The other is within this range of the holder. */
  predicate("within", { range: oneOf(RANGES, "melee") }),
  /** The other has an Engage telegraphed or, with `atHolder`, one that is aimed at the holder. */
  predicate("telegraphing", { atHolder: flag() }),
  /** So many of the holder's allies or enemies stand within range of the subject. A `name` must be part of theirs. */
  predicate("nearby", {
    of: subject(),
    side: oneOf(["allies", "enemies"], "allies"),
    atLeast: v.optional(whole(1, 99), 1),
    range: oneOf(RANGES, "melee"),
    name: name(),
    includeSelf: flag(),
    /** A change to a number counts once for each of them (F22). */
    each: flag(),
  }),
  /** This is part of its name. */
  predicate("named", { of: subject(), name: name() }),
  /** A hero has some Hope, or a free Armor Slot. */
  predicate("holds", { of: subject(), supply: oneOf(["hope", "armor"], "hope"), atLeast: v.optional(whole(1, 99), 1) }),
  /** Its token is off the ground, or it has a condition called Flying. */
  predicate("flying", { of: subject() }),
  /** The holder's token is higher than the other's. */
  predicate("above", {}),
  /** What the ability's last `roll` effect came to. */
  predicate("rolled", { atLeast: v.optional(whole(1, 99), 4) }),
  /** How the called roll that the effect follows went (R9). */
  predicate("outcome", { outcomes: listOf(v.picklist(OUTCOMES), 5) }),
  /** A countdown of this name is running or, with none, one that the holder started. */
  predicate("counting", { name: name() }),
  /** The holder's attack that is under way had advantage or was critical against the other, or met an Armor Slot. */
  predicate("struck", { how: oneOf(["advantage", "critical", "armored", "attacked", "moved"], "advantage") }),
  /** The roll that is under way went against so many of its targets. */
  predicate("landed", { atLeast: v.optional(whole(1, 99), 2) }),
  /** Someone has this condition from the holder. */
  predicate("grips", { name: v.optional(shortText, "restrained") }),
  /** Something that only the GM can know: a switch on what always holds, and otherwise a question (V9). */
  predicate("story", { of: subject(), text: name() }),
  /** The other is who caused the lasting effect. */
  predicate("isSource", {}),
  /** The holder is within this range of who caused the lasting effect, and that one is standing. */
  predicate("nearSource", { range: oneOf(RANGES, "close") }),
]);

export type Predicate = v.InferOutput<typeof PredicateSchema>;

export const MOST_PREDICATES = 4;

/** All of them must hold. */
export const predicates = () => listOf(PredicateSchema, MOST_PREDICATES);

const OF_OTHER: Predicate["kind"][] = ["within", "above", "telegraphing", "struck", "isSource"];

export const isAboutOther = (test: Predicate): boolean =>
  "of" in test ? test.of === "other" : OF_OTHER.includes(test.kind);

export type StoryTest = Extract<Predicate, { kind: "story" }>;

export const isStory = (test: Predicate): test is StoryTest => test.kind === "story";

/** What a use keeps the GM's answer under. */
export const questionOf = ({ text }: StoryTest, about: string): string => `${about} ${text}`;
