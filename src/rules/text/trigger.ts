import type { Ability } from "../model/ability.ts";
import type { RollTrigger, Trigger } from "../model/triggers.ts";
import type { Range } from "../model/words.ts";
import { triggerOf } from "../queries/passives.ts";
import { damageKindText } from "./numbers.ts";
import { conditionText, listed, say, type Voice, word } from "./voice.ts";
import { amountText } from "./amounts.ts";

/** A part that can be absent brings its own leading space. */
const optional = (text: string | null): string => (text ? ` ${text}` : "");

/** "a hero within Far", "a ranged attack against it": who rolls and what, for a trigger that holds the roll up. */
function rollWords(trigger: RollTrigger, voice: Voice): Record<"who" | "roll", string> {
  const { attacksOnly, style, traits, aimedAt, within, own, text } = trigger;
  const when = (key: string, words = {}): string => say(voice, `when.${key}`, words);
  const range = optional(within && when("within", { range: word(voice, "range", within) }));
  const isOfAlly = aimedAt === "ally" || aimedAt === "either";
  const named = listed(
    voice,
    traits.map((trait) => word(voice, "trait", trait)),
    "or",
  );
  const kind = when(`roll.${style ?? (attacksOnly ? "attack" : named ? "action" : "any")}`);
  const aim = aimedAt === "anyone" ? null : when(`aimedAt.${voice.holder}.${aimedAt}`, { within: range });
  return {
    who: own ? when("bearer") : when("aHero", { within: isOfAlly ? "" : range }),
    roll: kind + optional(named && when("roll.with", { traits: named })) + optional(aim) + optional(text),
  };
}

function eventText(trigger: Trigger, x: string, voice: Voice): string {
  const when = (key: string, words = {}): string => say(voice, `when.${key}`, words);
  const own = (key: string, words = {}): string => when(`${voice.holder}.${key}`, words);
  const ranged = (key: string, range: Range | null): string =>
    optional(range && when(key, { range: word(voice, "range", range) }));

  switch (trigger.kind) {
    case "attackHits":
    case "attackMisses":
    case "attacks":
    case "beforeAttack":
    case "beforeDamage":
      return own(trigger.kind, { attack: when(trigger.standard ? "standardAttack" : "attack") });
    case "dealsDamage":
      return own(trigger.standard ? "standardDeals" : trigger.attack ? "attackDeals" : "dealsDamage", {
        damage: when(trigger.severity, { kind: damageKindText(voice, []) }),
      });
    case "incomingDamage": {
      const kind = when(trigger.severity, { kind: damageKindText(voice, trigger.types, false, "or") });
      const damage =
        (trigger.style ? when(trigger.style, { kind }) : kind) + optional(trigger.attack ? when("byAttack") : null);
      if (trigger.grants) return own("grants", { damage, range: word(voice, "range", trigger.grants) });
      return own("incomingDamage", { damage });
    }
    case "takesDamage": {
      const damage = when(trigger.atMost ? `atMost.${trigger.severity}` : trigger.severity, {
        kind: damageKindText(voice, trigger.types, false, "or"),
      });
      return own("takesDamage", {
        damage: trigger.atMost && trigger.orNone ? when("orNone", { damage }) : damage,
        from: optional(trigger.attack ? when("byAttack") : null) + ranged("from", trigger.within),
      });
    }
    case "attacked":
    case "missed":
      return own(trigger.kind, { from: ranged("from", trigger.within) });
    case "hpMarked":
      return own("hpMarked", { amount: trigger.amount });
    case "defeated":
    case "turnStarts":
    case "turnEnds":
    case "acts":
      return own(trigger.kind);
    case "activated":
      return own(trigger.first ? "firstActivated" : "activated");
    case "allyDealsDamage": {
      const amount = amountText(voice, trigger.atLeast, x);
      const key = amount === "0" || amount === "1" ? "allyDealsDamage" : "allyDealsAtLeast";
      return (
        when(key, { amount, within: ranged("within", trigger.within) }) +
        optional(trigger.attack ? when("byAttack") : null)
      );
    }
    case "appears":
      return when("appears");
    case "approached":
      return when(trigger.leaves ? (trigger.forced ? "taken" : "left") : trigger.forced ? "brought" : "approached", {
        within: ranged("within", trigger.range),
      });
    case "heroTurn":
    case "allyActivated":
      return when(trigger.kind, { within: ranged("within", trigger.within) });
    case "allyAttacks":
      return when(`allyAttacks.${trigger.moment}`, { within: ranged("within", trigger.within) });
    case "afflicted":
      return when(trigger.own ? "ownAfflicted" : "afflicted", {
        name: conditionText(voice, trigger.name),
        within: ranged("within", trigger.within),
      });
    case "allyAttacked":
    case "allyThreatened":
    case "allyTakesDamage":
    case "allyDefeated":
      return when(trigger.kind, {
        within: optional(trigger.name && when("named", { name: trigger.name })) + ranged("within", trigger.within),
        damage:
          when("severity" in trigger ? trigger.severity : "minor", { kind: damageKindText(voice, []) }) +
          optional("attack" in trigger && trigger.attack ? when("byAttack") : null),
      });
    case "heroPays":
      return when(`heroPays.${trigger.price}`, {
        who: trigger.own ? when("bearer") : when("aHero", { within: ranged("within", trigger.within) }),
        amount: trigger.atLeast,
      });
    case "heroRoll": {
      const outcomes = listed(
        voice,
        trigger.outcomes.map((outcome) => word(voice, "outcome", outcome)),
        "or",
      );
      if (trigger.own) return when(outcomes ? "ownRolls" : "ownRollsAny", { outcomes });
      return (
        when(outcomes ? "heroRolls" : "heroRollsAny", { outcomes, within: ranged("within", trigger.within) }) +
        optional(trigger.against ? when("against") : null)
      );
    }
    case "heroTries": {
      const outcomes = trigger.outcomes.map((outcome) => word(voice, "outcome", outcome));
      const traits = trigger.traits.map((trait) => word(voice, "trait", trait));
      return when(outcomes.length > 0 ? "heroTries" : "heroTriesAny", {
        outcomes: listed(voice, outcomes, "or"),
        traits: listed(voice, traits, "or") || say(voice, "call.anyTrait"),
        text: optional(trigger.text),
      });
    }
    case "heroWillRoll":
      return when("heroWillRoll", rollWords(trigger, voice));
    case "diceFall": {
      const outcomes = trigger.outcomes.map((outcome) => word(voice, "outcome", outcome));
      const words = { ...rollWords(trigger, voice), outcomes: listed(voice, outcomes, "or") };
      return when(outcomes.length > 0 ? "diceFall" : "diceFallAny", words);
    }
    case "cue":
      return when(trigger.text ? "cue" : "cueKept", { text: trigger.text });
    case "defends":
      return when(trigger.whole ? "defendsWhole" : "defends", { by: when(`by.${trigger.by ?? "either"}`) });
    case "evades":
    case "defeats":
      return when(trigger.kind);
    case "enemyTelegraphs":
      return when(trigger.atHolder ? "enemyTelegraphsAt" : trigger.kind, { within: ranged("within", trigger.within) });
    case "phase":
      return when("phase", { left: trigger.left });
    case "countdownEnds":
      return trigger.name ? when("countdownEnds", { name: trigger.name }) : own("countdownEnds");
  }
}

/** HP that is marked with no damage has no type, and is never known to be the last of a blow. */
const isNarrowed = (trigger: Trigger): boolean =>
  trigger.kind === "takesDamage" && (trigger.atMost || trigger.types.length > 0);

/** "when its attack hits", or nothing for an ability that waits for nothing. */
export function triggerText(ability: Ability, voice: Voice): string {
  if (ability.kind === "interrupt" && ability.answers.length > 0) {
    const types = ability.answers.map((type) => say(voice, `when.answers.${type}`));
    return say(voice, "when.interrupt", { types: listed(voice, types, "or") });
  }
  const trigger = triggerOf(ability);
  const when = trigger ? eventText(trigger, ability.x, voice) : "";
  return trigger && "outright" in trigger && trigger.outright && !isNarrowed(trigger)
    ? say(voice, "when.outright", { when })
    : when;
}
