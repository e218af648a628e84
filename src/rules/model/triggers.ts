import * as v from "valibot";
import { damageTypes, flag, formula, listOf, name, oneOf, orNull, shortText, whole } from "./schema-parts.ts";
import { OUTCOMES, RANGES, STYLES, TRAITS } from "./words.ts";

const trigger = <const Kind extends string, const Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.strictObject({ kind: v.literal(kind), ...entries });

/** Null is at any distance. */
const within = () => orNull(v.picklist(RANGES));

const severity = () => oneOf(["minor", "major", "severe"], "minor");

/**
 * Which of the heroes' rolls count (X12). `traits` are those of an Action Roll. `within` is the distance to the ally that it
 * is aimed at, or else to the hero. With a `text`, the GM is asked whether it is such a roll (V6).
 */
const whichRolls = () => ({
  attacksOnly: flag(),
  style: orNull(v.picklist(STYLES)),
  traits: listOf(v.picklist(TRAITS), 6),
  aimedAt: oneOf(["anyone", "self", "ally", "either"], "anyone"),
  within: within(),
  own: flag(),
  text: name(),
});

/** Each comment names the trigger's cause, which is what an ability targeting `cause` acts on. */
export const TriggerSchema = v.variant("kind", [
  /** Those hit. `standard`: only its standard attack. */
  trigger("attackHits", { standard: flag() }),
  /** Those missed. */
  trigger("attackMisses", { standard: flag() }),
  /** Those attacked, whether it hit or missed. */
  trigger("attacks", { standard: flag() }),
  /** Those about to be attacked. */
  trigger("beforeAttack", { standard: flag() }),
  /** Those about to take its damage. `attack`: only damage that follows an attack roll. */
  trigger("beforeDamage", { standard: flag(), attack: flag() }),
  /** The creature that marked at least this severity from its damage. */
  trigger("dealsDamage", { standard: flag(), attack: flag(), severity: severity() }),
  /** The attacker. On a hero, `grants` offers the Reaction to allies within that range too (X1). */
  trigger("incomingDamage", {
    style: orNull(v.picklist(STYLES)),
    types: damageTypes(),
    grants: within(),
    severity: severity(),
    attack: flag(),
  }),
  /** The attacker, who must be `within` range. The severity is the least that counts or, with `atMost`, the most. */
  trigger("takesDamage", {
    atMost: flag(),
    /** With `atMost`, a blow that marks no HP counts too. */
    orNone: flag(),
    /** HP that it marks with no damage counts too. */
    outright: flag(),
    /** Only the damage of an attack, and not that of a zone, a condition or an adversary's blast. */
    attack: flag(),
    severity: severity(),
    within: within(),
    types: damageTypes(),
  }),
  /** The attacker, whose attack missed it or whose roll against it failed. */
  trigger("missed", { within: within() }),
  /** The attacker, whether the attack hit or missed. */
  trigger("attacked", { within: within() }),
  /** The attacker. It fires as the total marked reaches `amount`. */
  trigger("hpMarked", { amount: v.optional(whole(1, 999), 1) }),
  /** The attacker. */
  trigger("defeated", {}),
  /** The creature about to take the ally's damage. */
  trigger("allyDealsDamage", { within: within(), atLeast: formula(), attack: flag() }),
  /** The ally, whose attack is about to be rolled, or has just hit or missed. */
  trigger("allyAttacks", { moment: oneOf(["before", "hits", "misses"], "before"), within: within() }),
  /** The attacker, whether the attack on the ally hit or missed. */
  trigger("allyAttacked", { within: within(), name: name() }),
  /** Whoever has just gained this condition: an enemy or, with `own`, its holder. Full Stress is `stressed`. */
  trigger("afflicted", { name: v.optional(shortText, "vulnerable"), within: within(), own: flag() }),
  /** The ally, who is about to take damage. A `name` must be part of the ally's. */
  trigger("allyThreatened", { within: within(), name: name() }),
  /** The attacker. `within` is the distance to the ally. */
  trigger("allyTakesDamage", {
    within: within(),
    name: name(),
    severity: severity(),
    outright: flag(),
    attack: flag(),
  }),
  trigger("allyDefeated", { within: within(), name: name() }),
  /** None. `first`: only its first activation in the Scene. */
  trigger("activated", { first: flag() }),
  /** None. An adversary's turn is its activation, and ends once its Engage is over. */
  trigger("turnStarts", {}),
  trigger("turnEnds", {}),
  /** None. It has begun an Engage Action other than a Move or, for an adversary, its Engage is landing. */
  trigger("acts", {}),
  /** None. An adversary has joined a fight, or an environment has become the Scene's. */
  trigger("appears", {}),
  /** The ally. */
  trigger("allyActivated", { within: within() }),
  /** The hero whose turn has started. */
  trigger("heroTurn", { within: within() }),
  /** The hero, whose move began outside this range and ended inside it or, with `leaves`, the reverse. `forced`: being moved there counts. */
  trigger("approached", { range: oneOf(RANGES, "melee"), leaves: flag(), forced: flag() }),
  /** The hero who rolled. `own`: only its holder's rolls count. `against`: only rolls that target its holder. */
  trigger("heroRoll", { outcomes: listOf(v.picklist(OUTCOMES), 5), within: within(), own: flag(), against: flag() }),
  /** The hero, who has marked so much of a track at once, or spent so much Hope. `last` is their last HP. `own`: its holder, and no other. */
  trigger("heroPays", {
    price: oneOf(["hp", "stress", "armor", "hope", "last"], "hp"),
    atLeast: v.optional(whole(1, 99), 1),
    within: within(),
    own: flag(),
  }),
  /** The hero who made an Action Roll. With a `text`, such as "to climb", the GM is asked whether it was such a roll (V6). */
  trigger("heroTries", {
    outcomes: listOf(v.picklist(OUTCOMES), 5),
    traits: listOf(v.picklist(TRAITS), 6),
    text: name(),
  }),
  /** The hero, who has paid for a roll and has yet to throw the dice. */
  trigger("heroWillRoll", whichRolls()),
  /** The hero, whose dice have fallen and have done nothing yet. */
  trigger("diceFall", { outcomes: listOf(v.picklist(OUTCOMES), 5), ...whichRolls() }),
  /** None. Something in the story, which only the GM can see (V6). */
  trigger("cue", { text: name() }),
  /** None. With no name, any countdown that it started. */
  trigger("countdownEnds", { name: name() }),
  /** None. `left` is the percentage of its HP at which its next phase begins (W9). */
  trigger("phase", { left: v.optional(whole(1, 99), 50) }),
  /** The attacker, whose hit a hero has Dodged or Blocked. `whole`: no damage was left. */
  trigger("defends", { by: orNull(v.picklist(["dodge", "block"])), whole: flag() }),
  /** The adversary whose telegraphed Engage found a hero out of reach. */
  trigger("evades", {}),
  /** The adversary that has just shown an Attack or an Exploit. `atHolder`: only one that is aimed at this hero. */
  trigger("enemyTelegraphs", { within: within(), atHolder: flag() }),
  /** None. A hero has defeated an adversary. */
  trigger("defeats", {}),
]);

export type Trigger = v.InferOutput<typeof TriggerSchema>;
export type TriggerKind = Trigger["kind"];
export type TriggerOf<Kind extends TriggerKind> = Extract<Trigger, { kind: Kind }>;

export type RollTrigger = TriggerOf<"heroWillRoll" | "diceFall">;

/** It holds a hero's roll up while it is answered (X12). */
export const isRollTrigger = (trigger: Trigger | null): trigger is RollTrigger =>
  trigger?.kind === "heroWillRoll" || trigger?.kind === "diceFall";

export const triggerFrom = (given: v.InferInput<typeof TriggerSchema> | { kind: TriggerKind }): Trigger =>
  v.parse(TriggerSchema, given);
