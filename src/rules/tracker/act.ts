import { has, isDown } from "../creatures/stats.ts";
import { who, type Play } from "../engine/play.ts";
import { BUSY, forbid, GONE, impossible, unless, type Verdict } from "../engine/verdict.ts";
import { costRefusal, payCost } from "../features/costs.ts";
import { beginUse } from "../features/interpreter.ts";
import { summonRefusal } from "../features/summon.ts";
import { aimRefusal, missingTarget, reachOf, suggestTargets } from "../features/targets.ts";
import { samePlace, SPACES } from "../space/distance.ts";
import { approach } from "../space/paths.ts";
import type { Choice, CommandOf } from "../table/commands.ts";
import { standingAt } from "../table/copies.ts";
import type { Foe, Id, Place } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Activation } from "../table/flow.ts";
import { fighterOf, foeOf, isBusy, isRoll, without } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { actionOf, choiceRefusal, isPreparing, prepare, REPOSITION, type Action } from "../wedge/actions.ts";
import { declare, dragRefusal, payIntent, queueIntent } from "../wedge/intents.ts";
import { likelyTargets } from "../wedge/suggest.ts";
import { activationRefusal, beginActivation, payActivation } from "./activation.ts";

export const openActivationOf = (table: Table, id: Id): Activation | undefined =>
  table.flow.waits.find((wait): wait is Activation => wait.kind === "activation" && wait.adversaries.includes(id));

/** F2: a reaction or a passive that the GM sets off by hand needs no activation. */
function useByHand(table: Table, foe: Foe, action: Action, choice: Choice): Verdict {
  const targets = choice.targets ?? suggestTargets(table, foe, action.ability);
  const purpose = { user: foe.id, targets, pool: choice.pool ?? null };
  const refusal =
    costRefusal(table, foe, action, purpose) ?? aimRefusal(table, foe, action.ability, targets, !choice.targets);
  return unless(refusal, (play) => {
    play.openCard(foe, action.name, action.img);
    play.flow.fired = [];
    payCost(play, foe, action, purpose);
    beginUse(play, foe, action, targets);
  });
}

export interface Course {
  origin: Place | null;
  /** Where it acts from. */
  at: Place | null;
  targets: Id[];
}

/** A3: the move before the action. One that the GM has dragged has made its move already. */
export function courseOf(
  table: Table,
  foe: Foe,
  action: Action,
  { choice, approach: closes }: CommandOf<"act">,
): Course {
  const open = openActivationOf(table, foe.id);
  const origin = open?.origins[open.adversaries.indexOf(foe.id)] ?? foe.place;
  const wanted = choice.targets ?? likelyTargets(table, foe, action.ability, open?.concerns);
  const walks = (closes || action.moves) && samePlace(origin, foe.place) && !has(foe, "restrained");
  const goal = fighterOf(table, wanted[0])?.place ?? null;
  const spaces = action.id === "sprint" ? SPACES.veryFar : SPACES.close;
  const at = walks ? approach(table, foe, goal, reachOf(foe, action.ability), spaces) : foe.place;
  if (choice.targets || action.ability.targets.pick === "count") return { origin, at, targets: wanted };
  return { origin, at, targets: suggestTargets(table, standingAt(foe, at), action.ability) };
}

function actRefusal(
  table: Table,
  foe: Foe,
  action: Action,
  choice: Choice,
  course: Course,
  open?: Activation,
): Refusal | null {
  const { origin, at, targets } = course;
  if (open?.spotlighted && action.ability.effects.some(({ kind }) => kind === "spotlight"))
    return forbid("spotlighted", "F5");
  if (open?.concerns && !targets.includes(open.concerns)) return forbid("mustConcern", "N6");
  const refusal = choiceRefusal(table, foe, action, choice, targets);
  if (refusal || action.id === "sprint") return refusal;
  const aim = action.moves ? null : aimRefusal(table, standingAt(foe, at), action.ability, targets, !choice.targets);
  return dragRefusal(table, foe, origin) ?? aim;
}

function carryOut(
  play: Play,
  foe: Foe,
  action: Action,
  choice: Choice,
  { origin, at, targets }: Course,
  half: boolean,
): void {
  if (isPreparing(foe)) return prepare(play, foe, true);
  if (foe.kind === "adversary" && foe.prepared) play.patch(foe.id, { prepared: false });
  const card = play.openCard(foe, action.name, action.img || foe.img, action.type);
  const { interrupted } = play.table.flow;
  play.flow.interrupted = [];
  if (!action.moves && !samePlace(origin, at)) {
    queueIntent(play, card, declare(play, foe, REPOSITION, { ability: REPOSITION.id }, { origin, at }));
  }
  const intent = declare(play, foe, action, choice, action.moves ? { targets, half, origin, at } : { targets, half });
  payIntent(play, intent);
  queueIntent(play, card, intent);
  play.queue({ step: "resume", interrupted });
}

export function act(table: Table, command: CommandOf<"act">): Verdict {
  const { choice } = command;
  const foe = foeOf(table, command.adversary);
  const action = foe && actionOf(foe, choice.ability);
  if (!foe || !action || missingTarget(table, choice.targets)) return GONE;
  const missing = summonRefusal(table, action.ability);
  if (missing) return missing;
  if (action.ability.kind !== "action") return useByHand(table, foe, action, choice);
  if (isDown(foe)) return impossible("down", "H5", { who: who(foe) });
  const open = openActivationOf(table, foe.id);
  if (open ? table.flow.waits.some((wait) => wait !== open && !isRoll(wait)) : isBusy(table)) return BUSY;

  const course = courseOf(table, foe, action, command);
  const isFree = open || (!table.fight && !table.world.tracker && !table.flow.move);
  const refusal =
    (isFree ? null : activationRefusal(table, foe)) ??
    (isPreparing(foe) ? null : actRefusal(table, foe, action, choice, course, open));
  return unless(refusal, (play) => {
    if (open) play.answer(open);
    else if (!isFree) payActivation(play, foe);
    if (!open || open.spotlighted) beginActivation(play, foe);
    carryOut(play, foe, action, choice, course, open?.half ?? false);
    if (open && open.left > 1) {
      const rest = { id: play.chance.id(), adversaries: without(open.adversaries, foe.id), left: open.left - 1 };
      play.queue({ step: "ask", activation: { ...open, ...rest } });
    }
  });
}
