import { abilityWith } from "../model/ability.ts";
import type { Id } from "../model/creatures.ts";
import type { RollTick } from "../model/flow.ts";
import { formulaOf, rollFormula } from "../model/formula.ts";
import { clamp, without } from "../model/lists.ts";
import type { CountdownPlan } from "../model/plans.ts";
import type { Countdown } from "../model/countdowns.ts";
import type { Outcome } from "../model/words.ts";
import { grantOf } from "../queries/abilities.ts";
import { COUNTDOWN_SIZE_MAX, COUNTDOWNS_MAX, heldFor, isDynamic, isProgress, ticksFor } from "../queries/countdowns.ts";
import { because } from "../queries/labels.ts";
import { creatureOf } from "../queries/lookup.ts";
import { isInScene } from "../queries/sides.ts";
import { isUnseen } from "../queries/sight.ts";
import { isDown } from "../queries/stats.ts";
import { endLasting } from "./lasting.ts";
import type { Play } from "./play.ts";
import { fireCountdownEnds } from "./triggers.ts";
import { healScar } from "./scars.ts";
import { beginUse } from "./uses.ts";

export function putCountdown(play: Play, id: string, countdown: Countdown | null): void {
  const before = countdown ? undefined : play.table.world.countdowns.find((each) => each.id === id);
  const held = before && heldFor(play.table, before);
  if (held && before.on) endLasting(play, before.on.target, held, { quietly: true });
  play.patchWorld({
    countdowns: play.table.world.countdowns.flatMap((each) => (each.id === id ? (countdown ?? []) : each)),
  });
}

/** It goes without reaching 0, so nothing that waits for its end happens. */
export function dropCountdown(play: Play, { id, name, hidden }: Countdown): void {
  putCountdown(play, id, null);
  play.note("countdownRemoved", { name }, { secret: hidden });
}

/** A countdown's start, rolled if it is a formula (C4). */
export function sizeFrom(play: Play, { name, start, hidden }: CountdownPlan): number {
  const { total, dice } = rollFormula(formulaOf(start), play.roll);
  if (dice.length > 0) play.tell({ type: "roll", dice, name, total }, hidden);
  return clamp(total, 1, COUNTDOWN_SIZE_MAX);
}

export function addCountdown(
  play: Play,
  plan: CountdownPlan,
  source: Countdown["source"],
  planned: Countdown["planned"] = null,
): Countdown | undefined {
  const { countdowns } = play.table.world;
  if (countdowns.length >= COUNTDOWNS_MAX)
    return void play.note("tooManyCountdowns", { most: COUNTDOWNS_MAX }, { secret: true });
  const size = sizeFrom(play, plan);
  const { name, kind, ticks, loop, hidden, lasting } = plan;
  const countdown = {
    id: play.chance.id(),
    name,
    kind,
    ticks,
    loop,
    hidden,
    lasting,
    ...(plan.task && { task: true }),
    size,
    left: size,
    excess: 0,
    planned,
    selected: true,
    source,
  };
  play.patchWorld({ countdowns: [...countdowns, countdown] });
  play.note("countdownBegins", { name, size }, { secret: hidden });
  return countdown;
}

/** Begins a Scene's countdowns, less those that still run from an earlier Scene under that name or from that plan (S9). */
export function addPlannedCountdowns(play: Play, plans: readonly CountdownPlan[], map: Id | null): void {
  let running = play.table.world.countdowns;
  for (const plan of plans) {
    const name = plan.name.trim().toLowerCase();
    const same =
      running.find(({ planned }) => planned?.map === map && planned.name === name) ??
      running.find((each) => plan.lasting && name !== "" && each.name.trim().toLowerCase() === name);
    if (same) running = without(running, same);
    else addCountdown(play, plan, null, { map, name });
  }
}

/** C5: its end is the doing of whoever started it, even if they have been defeated since. */
function befall(play: Play, { on, source, name: title, hidden }: Countdown): void {
  const target = creatureOf(play.table, on?.target);
  if (!on || !target) return;
  const { x, counter, effects } = on;
  const name = hidden ? because("unseen") : title;
  const ability = abilityWith({ x, counter, targets: { range: "veryFar" } }, effects);
  const user = creatureOf(play.table, source?.creature) ?? target;
  play.aside(() => {
    // The dice of something unseen stay with the GM (G5).
    play.openCard(isUnseen(play.table, user.id) ? user : target, name, target.img);
    beginUse(play, user, { id: source?.ability ?? "", name, img: "", ability }, [target.id], { isOption: true });
  });
}

/** C7: its end would set off a feature whose owner is defeated, has left or is gone. */
function isOrphaned({ table }: Play, { source, lasting }: Countdown): boolean {
  if (!source || source.delayed === null || lasting) return false;
  const { fight, scene } = table;
  const owner = creatureOf(table, source.creature);
  if (!owner) return true;
  if (isDown(owner) && grantOf(owner, source.ability)?.ability.trigger?.kind !== "defeated") return true;
  if (fight?.entered.includes(owner.id)) return !fight.members.includes(owner.id);
  return !!scene?.entered.includes(owner.id) && !isInScene(table, owner);
}

const LOOP_GROWTH = { same: 0, larger: 1, smaller: -1 };

/** C1, C4. Returns how far it moved, or null if it reached 0. One that does not loop is then gone. */
export function tick(play: Play, id: string, by: number): number | null {
  const countdown = play.table.world.countdowns.find((each) => each.id === id);
  if (!countdown) return null;
  // It has just been ended, and only waits to be cleared away.
  if (countdown.on && !heldFor(play.table, countdown)) return 0;
  const { name, hidden, loop } = countdown;
  const left = clamp(countdown.left - by, 0, countdown.size);
  if (left === countdown.left) return 0;
  play.tell(
    { type: "change", gauge: "countdown", who: null, name, from: countdown.left, to: left, cause: play.cause },
    hidden,
  );
  if (left > 0) {
    putCountdown(play, id, { ...countdown, left, excess: 0 });
    return countdown.left - left;
  }
  if (isOrphaned(play, countdown)) {
    dropCountdown(play, countdown);
    return null;
  }
  if (play.card === null) {
    play.card = play.chance.id();
    play.tell({ type: "heading", who: null, name: { key: "heading.countdown" }, img: "", actionType: null }, hidden);
  }
  play.note("countdownEnds", { name }, { loud: true, secret: hidden });
  const size = loop === "none" ? 0 : Math.min(COUNTDOWN_SIZE_MAX, countdown.size + LOOP_GROWTH[loop]);
  putCountdown(play, id, size > 0 ? { ...countdown, size, left: size, excess: 0 } : null);
  const heals = countdown.project?.heals;
  if (heals) healScar(play, heals.hero, heals.scar);
  befall(play, countdown);
  fireCountdownEnds(play, countdown);
  return null;
}

/** Ticks one countdown for a roll, and returns what it takes to give the ticks back (C4). */
export function tickByOutcome(play: Play, countdown: Countdown, outcome: Outcome): RollTick {
  const queued = play.queued.length;
  const by = tick(play, countdown.id, ticksFor(countdown, outcome));
  const ticked = { countdown: countdown.id, by: by ?? countdown.left, selected: true };
  return by === null ? { ...ticked, ended: { before: countdown, setOff: play.queued.length > queued } } : ticked;
}

/** Returns what the roll did to the dynamic ones (C2, C3, C4). One that `faces` a complication makes no progress (N9). */
export function tickForRoll(play: Play, outcome: Outcome, faces: boolean, isBlow: boolean): RollTick[] {
  const ticks: RollTick[] = [];
  for (const countdown of play.table.world.countdowns) {
    if (!isDynamic(countdown)) tick(play, countdown.id, ticksFor(countdown, outcome));
    else if (countdown.selected && !(faces && isProgress(countdown)) && !(isBlow && countdown.task))
      ticks.push(tickByOutcome(play, countdown, outcome));
    else ticks.push({ countdown: countdown.id, by: 0, selected: false });
  }
  return ticks;
}
