import type { Effect } from "./effects.ts";
import type { Id, Place } from "./places.ts";
import { count, type Filled, flag, name, oneOf } from "./schema-parts.ts";
import type { Label } from "./words.ts";

/** An adversary with one of these roles is part of the ground, and on nobody's side (Z5). */
export const SCENERY_ROLES = ["object", "trap", "zone"] as const;

export const isScenery = (creature: { kind: string; role?: string }): boolean =>
  creature.kind === "adversary" && (creature.role === "object" || creature.role === "trap" || creature.role === "zone");

export const ZONE_LOOKS = ["fire", "fog", "rough", "water", "poison", "dark", "light"] as const;
export type ZoneLook = (typeof ZONE_LOOKS)[number];

export const ZONE_FIELDS = {
  /** With none, it is called by its look. */
  name: name(),
  look: oneOf(ZONE_LOOKS, "fire"),
  /** The spaces that it reaches from its centre, or from the token that it follows. */
  size: count(1, 12),
  affects: oneOf(["everyone", "enemies", "allies"], "everyone"),
  difficult: flag(),
  /** Its effects do not happen to one who only starts a turn there. */
  entryOnly: flag(),
};

interface ZoneRules extends Filled<typeof ZONE_FIELDS> {
  /** What happens to whoever enters it, or starts a turn there. */
  effects: Effect[];
  /** What holds for whoever is in it. */
  rules: Effect[];
}

/** A zone as a lasting effect holds it. */
export interface ZoneChange extends ZoneRules {
  kind: "zone";
  /** Where it lies: null with no map. Without a spot it follows its holder. */
  spot?: Place | null;
  /** Which use of its ability laid it, counting from 1. */
  serial?: number;
}

/** A zone as it lies now, with its amounts worked out. */
export interface Zone extends Omit<ZoneRules, "name"> {
  name: Label;
  /** Null in a player's view of one whose holder is unseen. */
  holder: Id | null;
  /** The holder's lasting effect that it is part of. */
  effect: string;
  isOfHeroes: boolean;
  at: Place | null;
  /** It moves with a creature that is no scenery. */
  follows: boolean;
  /** With nothing to measure, whoever has this condition is in it (Z4). */
  condition: string;
  /** The players can see it. */
  seen: boolean;
  rounds: number | null;
}

/** The effects with each amount rewritten, those inside other effects too. */
export const withAmounts = (effects: readonly Effect[], rewrite: (amount: string) => string): Effect[] =>
  effects.map((given) => {
    let effect = given;
    if ("amount" in effect && effect.amount !== null) effect = { ...effect, amount: rewrite(effect.amount) };
    if ("effects" in effect) effect = { ...effect, effects: withAmounts(effect.effects, rewrite) };
    return "rules" in effect ? { ...effect, rules: withAmounts(effect.rules, rewrite) } : effect;
  });
