import * as v from "valibot";
import { CONTROL_MODES, TEMPERS } from "./control.ts";
import { CALL_KINDS } from "./flow.ts";
import { COUNT_MAX, FATES, REST_LENGTHS, RestMoveSchema } from "./party.ts";
import { CountdownPlanSchema, ScenePlanSchema } from "./plans.ts";
import { PURCHASES } from "./purchases.ts";
import { FormulaSchema, longText, shortText, whole } from "./schema-parts.ts";
import { DAMAGE_TYPES, RISK_TRACKS, SIDES, STYLES, TRACKS, TRAITS } from "./words.ts";

const command = <const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

const maybe = v.optional;
const list = <Schema extends v.GenericSchema>(schema: Schema, most = 200) => v.pipe(v.array(schema), v.maxLength(most));
const distinct = <Schema extends v.GenericSchema>(schema: Schema, most = 200) =>
  v.pipe(
    list(schema, most),
    v.check((entries) => new Set(entries).size === entries.length),
  );

/** The most adversaries in one encounter (G8). */
export const MOST_PLACED = 60;

const id = shortText;
const ids = distinct(id, 500);
const yes = maybe(v.boolean());
const amount = whole(0, 99);
const count = whole(1, COUNT_MAX);
const restMoves = list(RestMoveSchema, 9);
const coordinate = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));
const point = v.strictObject({ x: coordinate, y: coordinate });
const waypoint = v.strictObject({
  ...point.entries,
  elevation: maybe(coordinate),
  level: maybe(v.nullable(id)),
});
const boost = v.picklist(["advantage", "damage"]);

/** What a hero adds to a roll. Experiences and Aspects are indexes into the hero's and the Scene's lists. */
const help = {
  advantage: maybe(whole(-1, 1)),
  experiences: maybe(distinct(amount, 20)),
  aspects: maybe(distinct(amount, 20)),
  /** The circumstances that were ticked, which count beside `advantage` (V4). */
  claims: maybe(distinct(shortText, 20)),
};
/** An adversary's telegraph. Of several, `intent` says which; without it, the first. */
const telegraph = { adversary: id, intent: maybe(id) };
const stake = { colour: yes, blind: yes };

/** One of an adversary's actions. Targets left out are the suggested ones. `pool` pays Tension first. */
const ChoiceSchema = v.strictObject({
  ability: id,
  targets: maybe(ids),
  /** D4: the centre of a group, which then decides the targets. */
  at: maybe(point),
  /** Where its move ends, if not toward its target. A drag by the GM comes before this. */
  to: maybe(point),
  boost: maybe(boost),
  pool: maybe(id),
  /** For `shakeOff`. */
  condition: maybe(shortText),
});
export type Choice = v.InferOutput<typeof ChoiceSchema>;

export const SETTABLE = [
  "stamina",
  "momentum",
  "hope",
  ...TRACKS,
  ...RISK_TRACKS,
  "spotlight",
  "tension",
  "coins",
] as const;

export const CommandSchema = v.variant("type", [
  // For a hero's owner, or the GM.
  command("takeTurn", { hero: id, clearWinded: yes }),
  command("endTurn", { hero: id }),
  /** Any ability: an item's id, or one of BASIC_ABILITIES. Targets left out are the suggested ones. */
  command("use", {
    hero: id,
    ability: id,
    targets: maybe(ids),
    /** D4: the centre of a group, which then decides the targets. */
    at: maybe(point),
    charge: maybe(amount),
    conditions: maybe(distinct(shortText, 20)),
    ...help,
    ...stake,
  }),
  /** `crits` holds an index for each Crit bought; the Hits left over add to the base effect. */
  command("confirm", {
    wait: id,
    targets: maybe(ids),
    buyHits: maybe(amount),
    cancelRisks: maybe(amount),
    crits: maybe(list(amount, 99)),
    redirect: maybe(id),
  }),
  /** In a fight it is an Interact that costs `effort`. With `reaction` it drives nothing (R4), and with `unrelated` it frees nobody (T11). */
  command("actionRoll", {
    hero: id,
    trait: v.picklist(TRAITS),
    difficulty: maybe(whole(1, 99)),
    effort: maybe(amount),
    reaction: yes,
    unrelated: yes,
    ...help,
    ...stake,
  }),
  /** An Interact that needs no roll. */
  command("interact", { hero: id, effort: amount }),
  /** `via` are the turns on the way. `spaces` counts only if it is more than the way takes; with no map, give nothing else. */
  command("move", { hero: id, to: maybe(waypoint), via: maybe(list(waypoint)), spaces: maybe(whole(0, 9999)) }),
  /** Taking something up puts away what is in its way. */
  command("equip", { hero: id, item: id, equipped: v.boolean() }),
  /** `blocks` are item ids; `reactions` are ids from `hitChoices`. `always` makes `armor` the hero's `armorAnswer`. */
  command("answerHit", {
    wait: id,
    dodge: maybe(amount),
    blocks: maybe(ids),
    armor: yes,
    reactions: maybe(ids),
    always: yes,
  }),
  /** The hero's companion moves and takes this action (L4). */
  command("sendCompanion", { hero: id, ability: id, targets: maybe(ids), to: maybe(point) }),
  command("reactionRoll", { wait: id, ...help }),
  /** `option` is an index into the wait's. Left out, it is the suggested one. `source` is a key of the bestiary (F30). */
  command("choose", { wait: id, option: maybe(amount), source: maybe(id), count: maybe(amount) }),
  command("interrupt", { wait: id, hero: id, ability: id, redirect: maybe(id) }),
  /** Readies an Interrupt against a telegraph or, with no `ability`, stands down (X7). */
  command("readyInterrupt", { hero: id, intent: id, ability: maybe(id), redirect: maybe(id) }),
  /** Takes an offered reaction. */
  command("react", { wait: id, targets: maybe(ids), pool: maybe(id) }),
  /** Declines an Interrupt (for `hero`, or the GM for all), a reaction, or one activation (`adversary`'s, or the first's). */
  command("pass", { wait: id, hero: maybe(id), adversary: maybe(id) }),
  /** A hero with no `moves` takes the suggested ones or, with `ask`, chooses later (B6). */
  command("rest", {
    length: v.picklist(REST_LENGTHS),
    heroes: list(v.strictObject({ hero: id, moves: maybe(restMoves) }), 50),
    ask: yes,
  }),
  /** Takes a hero's moves in the rest that is under way. */
  command("restMoves", { hero: id, moves: restMoves }),
  /** With `scar`, it heals that one of the hero's, and has a size of its own. */
  command("beginProject", { hero: id, name: shortText, size: maybe(whole(1, 99)), scar: maybe(shortText) }),
  /** `from` and `to` are heroes or STASH, and to null is spent or left behind. With no `item`, `count` is coins (B2). */
  command("give", { from: id, to: v.nullable(id), item: maybe(id), count }),
  command("sell", { from: id, item: id, count }),
  /** `ware` is an Item's UUID, in a compendium or the world. */
  command("purchase", { hero: id, ware: id }),
  command("chooseFate", { hero: id, fate: v.picklist(FATES), scar: maybe(shortText) }),
  /** Makes the roll that the GM called for. A trait left out is the hero's best of those offered. */
  command("answerCall", { call: id, hero: id, trait: maybe(v.picklist(TRAITS)), unrelated: yes, ...help }),
  /** One hero stands back or, with no `hero`, the GM withdraws the call. */
  command("dropCall", { call: id, hero: maybe(id) }),
  command("helpAlly", { hero: id, ally: id }),
  /** H10: for advantage on the next roll, or to clear Stress. */
  command("callBond", { hero: id, friend: id, boon: v.picklist(["advantage", "stress"]) }),
  command("askSpotlight", { hero: id, asking: v.boolean() }),
  /** With `always`, the hero goes on doing so after every roll. */
  command("discardTension", { hero: id, count: whole(1, 99), always: yes }),
  /** G1: by hand. Tracks count what is marked. Only the GM sets Spotlight and Tension. */
  command("set", { creature: id, gauge: v.picklist(SETTABLE), value: whole(-COUNT_MAX, COUNT_MAX), relative: yes }),
  command("condition", { creature: id, name: v.pipe(shortText, v.minLength(1)), active: v.boolean() }),

  command("endEffect", { creature: id, effect: id }),
  /** Gives a hero to the table, or takes them back. With `asks` it asks before it uses up a consumable (G7). */
  command("handOver", { hero: id, handed: v.boolean(), asks: yes }),
  command("answerTable", { hero: id, item: id, allowed: v.boolean() }),

  // For the GM.
  /** Gives creatures conditions or other lasting effects, as an ability named `name` would. */
  command("applyEffects", { targets: ids, name: shortText, effects: list(v.unknown(), 20) }),
  /** One effect, as a part of this creature's ability that its text leaves to the GM (F25). */
  command("carryOut", { creature: id, ability: id, targets: ids, effect: v.unknown() }),
  /** R5: give one of the two. */
  command("rule", { wait: id, difficulty: maybe(whole(1, 99)), success: yes }),
  command("startFight", { members: ids, map: maybe(id), refill: yes }),
  command("place", {
    map: id,
    /** `actor` is a stat block's key in the table's bestiary. `tier` is for scenery whose numbers follow it. */
    copies: list(v.strictObject({ actor: id, at: waypoint, tier: maybe(whole(1, 4)) }), MOST_PLACED),
    hidden: yes,
    environment: maybe(id),
  }),
  command("joinFight", { creatures: ids }),
  command("leaveFight", { creature: id }),
  /** An ally with a `hero` is that hero's companion (L1, L4). */
  command("setSide", { creature: id, side: v.picklist(SIDES), hero: maybe(id) }),
  command("endFight", {}),
  command("nextRound", {}),
  /** For the fight or, with `creature`, for that one, where null follows the fight. What is left out stays (G7). */
  command("setControl", {
    creature: maybe(id),
    mode: maybe(v.nullable(v.picklist(CONTROL_MODES))),
    temper: maybe(v.nullable(v.picklist(TEMPERS))),
  }),
  /** `user` plays alone, or with null nobody does. The table gets the `handed` heroes, and gives back any others. */
  command("playAlone", { user: v.nullable(id), handed: maybe(ids) }),
  /** Pairs an adversary in a wedge or, in a GM move, pays for its activation. `pool` buys it with Tension (N5). */
  command("activate", { adversary: id, pool: maybe(id) }),
  /** An adversary that the GM has dragged since it was activated makes its Reposition to there. */
  command("plan", { wait: id, setup: ChoiceSchema, engage: ChoiceSchema }),
  /**
   * What an activated adversary does; `approach` first moves it within Close toward its target. In a GM move this also
   * pays for the activation if none is open. With no fight and no tracker, and for a reaction used by hand, it just happens.
   */
  command("act", { adversary: id, choice: ChoiceSchema, approach: yes }),
  /** A3: a d20 for something that the GM makes up. `experience` is an index into the adversary's list. */
  command("improviseRoll", {
    adversary: id,
    experience: maybe(amount),
    stress: maybe(v.boolean()),
    difficulty: maybe(whole(1, 99)),
  }),
  /** W7: this telegraph goes to the front of the order in which they land. */
  command("landFirst", telegraph),
  /** N5: on an Engage that is already telegraphed. */
  command("boost", { ...telegraph, boost, pool: maybe(id) }),
  /** The GM's word on a range that cannot be measured (G4). */
  command("ruleRange", { ...telegraph, target: id, inReach: v.boolean() }),
  command("cutIn", { story: yes }),
  command("endMove", {}),
  command("exchange", { buy: v.picklist(["fear", "tokens"]) }),
  command("tracker", { out: v.boolean() }),
  /** Damage from the story: a fall, a trap. */
  command("damage", {
    targets: ids,
    amount: FormulaSchema,
    types: maybe(distinct(v.picklist(DAMAGE_TYPES), 2)),
    direct: yes,
    style: maybe(v.picklist(STYLES)),
  }),
  command("setPool", {
    pool: v.picklist(["fear", "actTension", "sceneTension", "actionTokens"]),
    value: whole(-999, 999),
    relative: yes,
  }),
  command("setSwitch", { creature: id, text: shortText, on: v.boolean() }),
  command("setCounter", { creature: id, name: shortText, count: amount }),
  /** N3: from the Scene's pool to the Act's. With `card`, it is that roll's Tension. */
  command("moveTension", { card: maybe(id) }),
  /** The first of a group's heroes leads it. A Difficulty left out is the Scene's usual one. */
  command("callRoll", {
    heroes: ids,
    traits: distinct(v.picklist(TRAITS), TRAITS.length),
    kind: maybe(v.picklist(CALL_KINDS)),
    difficulty: maybe(whole(1, 99)),
    secret: yes,
    stake: maybe(shortText),
  }),
  /** `pool` is `fear` or a Tension pool. `target` is the hero or the countdown that the purchase needs. */
  command("buy", { pool: id, what: v.picklist(PURCHASES), target: maybe(id), text: maybe(shortText) }),
  /** Pays for an adversary's or an environment's action from one pool (N10). */
  command("buyFeature", { pool: id, adversary: id, ability: id, targets: maybe(ids) }),
  /** Each hero may take one more level or, with `to`, every level up to that one (H11). */
  command("awardLevel", { heroes: ids, to: maybe(whole(2, 10)) }),
  /** Those left out also leave the running Scene. */
  command("setParty", { heroes: ids }),
  /** `ability` is the one that the GM read, so that an edit made meanwhile is never approved unseen (G6). */
  command("approveItem", { holder: id, item: id, ability: v.unknown(), allowed: v.boolean() }),
  /** `to` is a hero or STASH, and `wares` are Items' UUIDs (B5). */
  command("award", { to: id, coins: maybe(whole(0, COUNT_MAX)), wares: maybe(list(id, 20)) }),
  command("endRest", {}),
  command("revive", { hero: id }),
  command("beginAct", {}),
  command("beginScene", { plan: ScenePlanSchema, heroes: ids, map: maybe(id) }),
  /** Changes the running Scene. Its clock is not among what can change (S6). */
  command("editScene", {
    name: maybe(shortText),
    heroes: maybe(ids),
    aspects: maybe(list(shortText, 12)),
    environment: maybe(v.nullable(id)),
    map: maybe(v.nullable(id)),
    consequence: maybe(longText),
    /** The place in the Scene's list of a complication that no longer matters. */
    dismiss: maybe(amount),
  }),
  command("endScene", {}),
  command("ruleStake", { hero: id, success: v.boolean() }),
  command("refillSpotlight", {}),
  command("addCountdown", { plan: CountdownPlanSchema }),
  /** The plan's `start` becomes its size. */
  command("editCountdown", { countdown: id, plan: CountdownPlanSchema }),
  /** A negative `by` ticks it up. */
  command("tickCountdown", { countdown: id, by: whole(-99, 99) }),
  /** C4: for the rolls to come or, with `card`, for that roll alone. */
  command("selectCountdown", { countdown: id, selected: v.boolean(), card: maybe(id) }),
  command("removeCountdown", { countdown: id }),
  /** Brings play up to date after a change that was no command: a join, a deletion, a sheet edit, a setting. */
  command("settle", {}),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

/** T2, T3: what every hero can `use`. */
export const BASIC_ABILITIES = ["reposition", "breath", "recover", "stabilize", "stabilizeRoll", "disrupt"] as const;
