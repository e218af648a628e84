import type { Ability } from "../model/ability.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { triggerOf } from "../queries/passives.ts";
import { conditionText, listed, say, type Voice, word } from "./voice.ts";

const CAUSES: Partial<Record<TriggerKind, string>> = {
  incomingDamage: "attacker",
  takesDamage: "attacker",
  missed: "attacker",
  hpMarked: "attacker",
  defeated: "attacker",
  allyTakesDamage: "attacker",
  allyDefeated: "attacker",
  heroRoll: "hero",
  defends: "attacker",
  evades: "attacker",
  enemyTelegraphs: "adversary",
};

/** Every phrase is singular ("each of up to 2 allies"), so one form of a verb serves them all. */
export interface TargetPhrases {
  /** The first mention, with the range. */
  first: string;
  later: string;
}

export function targetPhrases(ability: Ability, voice: Voice): TargetPhrases {
  const { who, pick, count, range, includeSelf, having } = ability.targets;
  const reach = range === "standard" ? voice.attack?.range : range;
  const within = reach ? word(voice, "range", reach) : say(voice, "target.standardRange");

  const condition = conditionText(voice, having);

  if (who === "self") {
    const self = say(voice, `target.self.${voice.holder}`);
    return { first: self, later: self };
  }
  if (who === "cause") {
    const trigger = triggerOf(ability);
    const noun = ability.kind === "interrupt" ? "adversary" : ((trigger && CAUSES[trigger.kind]) ?? "target");
    const later = say(voice, `target.cause.${noun}`);
    // These triggers have said already how near the cause is.
    const isTold = !!trigger && "within" in trigger && !trigger.kind.startsWith("ally") && trigger.within === reach;
    const limits = [
      having && condition,
      reach !== "veryFar" && !isTold && say(voice, "when.within", { range: within }),
    ].filter((limit): limit is string => Boolean(limit));
    return {
      first: limits.length > 0 ? say(voice, "target.if", { who: later, limits: listed(voice, limits) }) : later,
      later,
    };
  }

  const form = pick === "count" ? (count === 1 ? "one" : "several") : pick;
  const nouns = { noun: say(voice, `target.${who}.one`), nouns: say(voice, `target.${who}.other`) };
  const picked = (noun: string): string => (having ? say(voice, "target.having", { condition, noun }) : noun);
  const phrase = say(voice, `target.${form}`, { noun: picked(nouns.noun), nouns: picked(nouns.nouns), count, within });
  return {
    first: includeSelf ? say(voice, `target.including.${voice.holder}`, { who: phrase }) : phrase,
    later: say(voice, form === "one" ? "target.the" : "target.each", nouns),
  };
}
