import type { CountdownPlan } from "../model/plans.ts";
import { OUTCOMES } from "../model/words.ts";
import type { Telling } from "./clauses.ts";
import { listed, say, word } from "./voice.ts";

/** What a clause that starts a countdown says of it. */
export function countdownWords(countdown: CountdownPlan, { voice, amount }: Telling): Record<string, string> {
  const steps = OUTCOMES.flatMap((outcome) => {
    const count = countdown.ticks?.[outcome];
    return count ? say(voice, "countdown.step", { count, outcome: word(voice, "outcome", outcome) }) : [];
  });
  const traits = [
    steps.length > 0
      ? say(voice, "countdown.custom", { steps: listed(voice, steps) })
      : say(voice, `countdown.${countdown.ticks ? "manual" : countdown.kind}`),
    countdown.loop !== "none" && say(voice, `countdown.${countdown.loop}`),
    countdown.hidden && say(voice, "countdown.hidden"),
    countdown.task && say(voice, "countdown.task"),
    countdown.lasting && say(voice, "countdown.lasting"),
  ];
  return {
    name: countdown.name,
    start: amount(countdown.start),
    traits: traits.filter(Boolean).join(say(voice, "list.comma")),
  };
}
