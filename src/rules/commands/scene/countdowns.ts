import { addCountdown, dropCountdown, putCountdown, sizeFrom, tick, tickByOutcome } from "../../core/countdowns.ts";
import type { Play } from "../../core/play.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { RollTick } from "../../model/flow.ts";
import type { CountdownPlan } from "../../model/plans.ts";
import { clamp } from "../../model/lists.ts";
import type { Countdown } from "../../model/countdowns.ts";
import type { Table } from "../../model/table.ts";
import { COUNTDOWN_SIZE_MAX, COUNTDOWNS_MAX, isStartInRange } from "../../queries/countdowns.ts";
import { allow, GONE, impossible, type Verdict } from "../verdict.ts";

const countdownOf = ({ world }: Table, id: string): Countdown | undefined =>
  world.countdowns.find((each) => each.id === id);

export const startRefusal = ({ start }: CountdownPlan): Verdict | null =>
  isStartInRange(start) ? null : impossible("badStart", "C1", { start, most: COUNTDOWN_SIZE_MAX });

export function addCountdownByHand(table: Table, { plan }: CommandOf<"addCountdown">): Verdict {
  if (table.world.countdowns.length >= COUNTDOWNS_MAX)
    return impossible("tooManyCountdowns", "C1", { most: COUNTDOWNS_MAX });
  return startRefusal(plan) ?? allow((play) => addCountdown(play, plan, null));
}

/** What has been ticked off stays ticked off, but an edit alone never ends it. */
export function editCountdown(table: Table, { countdown: id, plan }: CommandOf<"editCountdown">): Verdict {
  const countdown = countdownOf(table, id);
  if (!countdown) return GONE;
  const badStart = startRefusal(plan);
  if (badStart) return badStart;
  return allow((play) => {
    const { name, kind, ticks, loop, hidden, lasting, task } = plan;
    const size = sizeFrom(play, plan);
    const taken = countdown.size - countdown.left + countdown.excess;
    const left = clamp(size - taken, 1, size);
    const excess = taken - (size - left);
    putCountdown(play, id, { ...countdown, name, kind, ticks, loop, hidden, lasting, task, size, left, excess });
    play.note("countdownEdited", { name }, { secret: hidden });
  });
}

export function tickCountdown(table: Table, { countdown, by }: CommandOf<"tickCountdown">): Verdict {
  if (!countdownOf(table, countdown)) return GONE;
  return allow((play) => {
    play.flow.fired = [];
    tick(play, countdown, by);
  });
}

export function removeCountdown(table: Table, { countdown: id }: CommandOf<"removeCountdown">): Verdict {
  const countdown = countdownOf(table, id);
  if (!countdown) return GONE;
  return allow((play) => dropCountdown(play, countdown));
}

/** Gives a roll's ticks back. A countdown that they ended stands as it did before. */
function untick(play: Play, { countdown: id, by, ended }: RollTick): RollTick {
  const unticked = { countdown: id, by: 0, selected: false };
  if (!ended) {
    tick(play, id, -by);
    return unticked;
  }
  const { before } = ended;
  if (countdownOf(play.table, id)) putCountdown(play, id, before);
  else play.patchWorld({ countdowns: [...play.table.world.countdowns, before] });
  play.note("countdownRestored", { name: before.name, left: before.left }, { loud: true, secret: before.hidden });
  return unticked;
}

/** Changes whether a roll ticks a dynamic countdown (C4). */
export function selectCountdown(
  table: Table,
  { countdown: id, selected, card }: CommandOf<"selectCountdown">,
): Verdict {
  const roll = table.flow.lastRoll;
  const ticked = roll && roll.card === card ? roll.ticks.find((each) => each.countdown === id) : undefined;
  const countdown = countdownOf(table, id) ?? ticked?.ended?.before;
  if (!countdown) return GONE;
  if (card === undefined) return allow((play) => putCountdown(play, id, { ...countdown, selected }));
  if (!roll || !ticked || ticked.selected === selected) return impossible("rollPast", "C4");
  if (ticked.ended?.setOff) return impossible("countdownSetOff", "C4");
  return allow((play) => {
    play.card = card;
    const now = selected ? tickByOutcome(play, countdown, roll.outcome) : untick(play, ticked);
    play.patchFlow({ lastRoll: { ...roll, ticks: roll.ticks.map((each) => (each === ticked ? now : each)) } });
  });
}
