import { allow, GONE, impossible, type Verdict } from "../engine/verdict.ts";
import type { CommandOf } from "../table/commands.ts";
import { clamp } from "../table/lookup.ts";
import type { Countdown, Table } from "../table/table.ts";
import { addCountdown, COUNTDOWNS_MAX, putCountdown, sizeFrom, tick, ticksFor } from "./countdowns.ts";

const countdownOf = ({ world }: Table, id: string): Countdown | undefined =>
  world.countdowns.find((each) => each.id === id);

export function add(table: Table, { plan }: CommandOf<"addCountdown">): Verdict {
  if (table.world.countdowns.length >= COUNTDOWNS_MAX)
    return impossible("tooManyCountdowns", "C1", { most: COUNTDOWNS_MAX });
  return allow((play) => addCountdown(play, plan, null));
}

/** What has been ticked off stays ticked off, but an edit alone never ends it. */
export function edit(table: Table, { countdown: id, plan }: CommandOf<"editCountdown">): Verdict {
  const countdown = countdownOf(table, id);
  if (!countdown) return GONE;
  return allow((play) => {
    const { name, kind, ticks, loop, hidden, lasting } = plan;
    const size = sizeFrom(play, plan);
    const left = clamp(size - (countdown.size - countdown.left), 1, size);
    putCountdown(play, id, { ...countdown, name, kind, ticks, loop, hidden, lasting, size, left });
    play.note("countdownEdited", { name }, { secret: hidden });
  });
}

export function tickByHand(table: Table, { countdown, by }: CommandOf<"tickCountdown">): Verdict {
  if (!countdownOf(table, countdown)) return GONE;
  return allow((play) => {
    play.flow.fired = [];
    tick(play, countdown, by);
  });
}

export function remove(table: Table, { countdown: id }: CommandOf<"removeCountdown">): Verdict {
  const countdown = countdownOf(table, id);
  if (!countdown) return GONE;
  return allow((play) => {
    putCountdown(play, id, null);
    play.note("countdownRemoved", { name: countdown.name }, { secret: countdown.hidden });
  });
}

/** C4 */
export function select(table: Table, { countdown: id, selected, card }: CommandOf<"selectCountdown">): Verdict {
  const countdown = countdownOf(table, id);
  if (!countdown) return GONE;
  if (card === undefined) return allow((play) => putCountdown(play, id, { ...countdown, selected }));
  const roll = table.flow.lastRoll;
  const ticked = roll?.card === card ? roll.ticks.find((each) => each.countdown === id) : undefined;
  if (!roll || !ticked || ticked.selected === selected) return impossible("rollPast", "C4");
  return allow((play) => {
    play.card = card;
    const moved = tick(play, id, selected ? ticksFor(countdown, roll.outcome) : -ticked.by);
    const now = moved === null ? [] : { countdown: id, by: selected ? moved : 0, selected };
    play.patchFlow({ lastRoll: { ...roll, ticks: roll.ticks.flatMap((each) => (each === ticked ? now : each)) } });
  });
}
