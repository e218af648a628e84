import { openCall } from "../../core/calls.ts";
import type { EffectOf } from "../../model/effects.ts";
import { TRAITS } from "../../model/words.ts";
import { CALLS_MAX } from "../../queries/calls.ts";
import { writtenName } from "../../queries/labels.ts";
import { isUp, statOf } from "../../queries/stats.ts";
import type { RunContext } from "../define/definition.ts";

export function callForRoll(
  { play, use, user, passing }: RunContext,
  { traits, difficulty, group, forced }: EffectOf<"call">,
): void {
  const heroes = passing.filter((each) => each.kind === "hero" && isUp(each));
  const effects = use.effects.slice(use.at);
  use.at = use.effects.length;
  if (heroes.length === 0) return;
  if (play.table.flow.calls.length >= CALLS_MAX) return play.note("tooManyCalls", { most: CALLS_MAX });
  const aims = use.aims.filter(({ id }) => heroes.some((hero) => hero.id === id));
  openCall(
    play,
    heroes,
    {
      kind: group && heroes.length > 1 ? "group" : "action",
      traits: traits.length > 0 ? traits : [...TRAITS],
      difficulty: difficulty ?? (statOf(user, "difficulty") || undefined),
      stake: writtenName(use.name),
    },
    { forced, sequel: { ...use, effects, at: 0, aims, spotlit: [], spotlitMost: 0, isOption: true } },
  );
}
