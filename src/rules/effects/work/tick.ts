import { dropCountdown, tick } from "../../core/countdowns.ts";
import { amountOf } from "../../core/uses.ts";
import type { Countdown } from "../../model/countdowns.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { TriggerKind } from "../../model/triggers.ts";
import { countdownsNamed } from "../../queries/countdowns.ts";
import type { RunContext } from "../define/definition.ts";
import { isBack, sizeOf } from "../kinds/tick.ts";

/** The roll or the blow that starts a countdown on a creature does not tick it too (C5). */
const OF_BLOWS: (TriggerKind | null)[] = ["attacked", "missed", "takesDamage", "heroRoll"];

export function tickCountdowns(context: RunContext, { name, whose, change, amount }: EffectOf<"tick">): void {
  const { play, use, user, passing } = context;
  const by = change !== "tick" ? -Infinity : (isBack(amount) ? -1 : 1) * amountOf(context, sizeOf(amount));
  const running = countdownsNamed(play.table, name, user.id).filter(({ source, on }) =>
    whose === "user" ? source?.creature === user.id : whose === "anyone" || passing.some(({ id }) => id === on?.target),
  );
  if (name && whose === "anyone" && running.length === 0 && user.kind === "environment")
    play.note("notRunning", { name }, { secret: true });
  const isFresh = ({ id }: Countdown): boolean => OF_BLOWS.includes(use.answers) && play.table.flow.fired.includes(id);
  for (const countdown of running)
    if (change === "end") dropCountdown(play, countdown);
    else if (!isFresh(countdown)) tick(play, countdown.id, by);
}
