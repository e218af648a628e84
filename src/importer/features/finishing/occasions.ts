/** Narrows a feature's trigger to what its whole text means. */
import { lastOf, type Reading } from "../reading.ts";

/** What is said of its attacks does not hold for its other damage. */
export function keepToAttacks(reading: Reading): void {
  const { trigger, masked, only } = reading;
  if (trigger?.kind !== "beforeDamage" && trigger?.kind !== "dealsDamage") return;
  if (
    !trigger.standard &&
    !reading.besides &&
    /^[^.]*\battacks?\b/i.test(masked.replace(/ (?:make|to make) an? [^.]*/, ""))
  )
    reading.trigger = { ...trigger, attack: true };
  // The wound itself would pass a test of wounds.
  if (
    trigger.kind === "dealsDamage" &&
    only.some((test) => test.kind === "marked" && test.of === "other" && test.track !== "stress")
  )
    Object.assign(reading, { effects: [], undone: true });
}

/** What lessens the damage of an attack does not lessen that of a zone or a condition. */
export function guardAgainstAttacks(reading: Reading): void {
  if (
    !/^[^.]*\b(?:(?:from|by) (?:an?|one|any) (?:\w+ )?attack|attacks §|is attacked|attack against §)/i.test(
      reading.masked,
    )
  )
    return;
  for (const each of [
    reading,
    ...reading.effects.flatMap((effect) => (effect.kind === "grant" && effect.ability) || []),
  ])
    if (each.trigger?.kind === "incomingDamage") each.trigger = { ...each.trigger, attack: true };
}

/** "Whenever it marks a HP, remove a token" is a token for each. */
export function countWounds({ trigger, masked, effects }: Reading): void {
  if (
    trigger?.kind !== "takesDamage" ||
    !/(?:whenever|each time|every time) §+ marks (?:an?|1) (?:HP|Hit Point)/i.test(masked)
  )
    return;
  for (const effect of effects)
    if (effect.kind === "tokens" && effect.change !== "clear" && String(effect.amount ?? 1) === "1")
      effect.amount = "@marked";
}

/** What can be bought once it has marked enough HP is offered after each blow from then on. */
export function keepOffering(reading: Reading): void {
  const { trigger, cost, besides } = reading;
  if (trigger?.kind !== "hpMarked" || cost.stress + cost.fear === 0 || besides) return;
  reading.trigger = { kind: "takesDamage", outright: true };
  reading.only = [...reading.only, { kind: "marked", atLeast: trigger.amount }];
}

/** Two triggers are two abilities, which can share neither a limit nor a countdown, nor a change of moment. */
export function checkBesides(reading: Reading): void {
  const { besides, trigger, cost, countdown } = reading;
  if (!besides || (besides.first === trigger && !cost.usesPerScene && !countdown && !lastOf(reading, "countdown")))
    return;
  Object.assign(reading, { besides: null, effects: [], undone: true });
}

/** Only an ability's roll has a target, so the GM must watch for the other action rolls against it. */
export function doubtPlainRolls(reading: Reading): void {
  const { trigger, masked } = reading;
  reading.undone ||= trigger?.kind === "heroRoll" && !!trigger.against && /\baction rolls?\b/i.test(masked);
}

/** One roll against several has failed only if it hit none of them. */
export function missEveryone(reading: Reading): void {
  const { trigger, targets, only } = reading;
  if (trigger?.kind === "attackMisses" && !targets && !only.some(({ kind }) => kind === "landed"))
    reading.only = [...only, { kind: "landed", atLeast: 1, not: true }];
}
