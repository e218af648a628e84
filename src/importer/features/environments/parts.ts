/** Puts the rules that were read from one feature together as one ability. */
import { granted } from "../held.ts";
import { type EffectInput, lastOf, type Reading } from "../reading.ts";
import type { Part } from "./lines.ts";
import { settleBranches } from "./outcomes.ts";
import { ONE, SOME } from "./words.ts";

/** A cue has no creature as its cause, so the GM says who it was. */
export function finish({ reading, branches }: Part, isFirst = false): boolean {
  const { trigger, targets, effects } = reading;
  if (trigger?.kind === "cue" && targets?.who === "cause")
    reading.targets = {
      ...(trigger.text?.startsWith("one or more") ? SOME : ONE),
      who: /^(?:one or more|an?|any) creature/i.test(trigger.text ?? "") ? "everyone" : "enemies",
    };
  // Where a hero is does not depend on the sort of roll, so the GM is asked after Power Rolls too.
  const isWhere = trigger?.kind === "heroTries" && /^(?:while|in) /.test(trigger.text ?? "") && !trigger.traits?.length;
  if (
    isWhere &&
    !lastOf(reading, "call") &&
    !lastOf(reading, "countdown") &&
    effects.some(({ kind }) => kind !== "tell")
  ) {
    const text = `${trigger.text}`.replace(/^(?:while )?/, "the PC is ");
    reading.trigger = { kind: "heroRoll", outcomes: trigger.outcomes };
    // One with a price is offered in any case, and the words must come before that is paid.
    if (reading.cost.fear > 0) reading.only = [...reading.only, { kind: "story", text }];
    else reading.effects = [{ kind: "maybe", asks: "gm", text, effects, said: effects[0]?.said }];
  }
  const isIdle =
    effects.every(({ kind }) => isFirst && kind === "tell") ||
    ["roll", "pay", "attack"].includes(effects.at(-1)?.kind ?? "");
  // A reaction roll that leads to nothing means that its point was missed.
  return (
    !isIdle &&
    effects.at(-1)?.kind !== "reactionRoll" &&
    !lastOf(reading, "attack") &&
    settleBranches(reading, branches)
  );
}

/** A later rule of a feature becomes an ability that the feature grants, for as long as its countdown runs if it has one. */
export function attach(main: Reading, { reading }: Part): boolean {
  const { trigger, cost, counter, targets, ask, only, unread } = reading;
  const effects = reading.effects.map((each) =>
    each.kind === "countdown"
      ? { ...each, countdown: { ...each.countdown, name: each.countdown?.name || main.name } }
      : each,
  );
  if (!trigger || unread.length > 0 || (main.standing && main.targets)) return false;
  const at = main.effects.findIndex(({ kind }) => kind === "countdown");
  const started = main.effects[at];
  const isCounted = started?.kind === "countdown" && trigger.kind !== "cue";
  const tests = isCounted ? [...only, { kind: "counting" as const, name: started.countdown?.name || main.name }] : only;
  const said = effects[0]?.said;
  const ability = {
    kind: cost.fear > 0 ? ("reaction" as const) : ("passive" as const),
    trigger,
    cost,
    counter,
    only: tests,
    targets: targets ?? { who: "self" as const },
    effects,
    // Only the rolls that are made for the countdown's purpose are meant.
    ask: ask || (isCounted && trigger.kind === "heroRoll"),
  };
  const held: EffectInput = { ...granted(main.name, ability), said };
  if (at >= 0 || main.kind === "action") main.effects.splice(Math.max(at, 0), 0, { ...held, to: "self", on: "always" });
  else if (main.kind === "passive") main.parts = [...main.parts, held];
  else return false;
  main.spans = [...main.spans, ...reading.spans.map((span) => (span.role === "effect" ? { ...span, said } : span))];
  return true;
}
