import { beginActivation, beginAllyTurn, payActivation, prepare } from "../../core/activation.ts";
import { removeCondition } from "../../core/conditions.ts";
import { payCost } from "../../core/costs.ts";
import { spring } from "../../core/ground.ts";
import { declare, payIntent, queueIntent } from "../../core/intents.ts";
import { beginPhase } from "../../core/phases.ts";
import type { Play } from "../../core/play.ts";
import { beginUse } from "../../core/uses.ts";
import type { Choice, CommandOf } from "../../model/commands.ts";
import type { Adversary, Foe } from "../../model/creatures.ts";
import type { Effect } from "../../model/effects.ts";
import type { Refusal } from "../../model/events.ts";
import type { Activation } from "../../model/flow.ts";
import { isScenery } from "../../model/ground.ts";
import { without } from "../../model/lists.ts";
import type { Table } from "../../model/table.ts";
import { grantOf } from "../../queries/abilities.ts";
import { type Action, actionOf, choiceRefusal, isPreparing, REPOSITION } from "../../queries/actions.ts";
import { activationRefusal, type Course, courseOf, isTelegraphed, openActivationOf } from "../../queries/activation.ts";
import { centreRefusal } from "../../queries/aim.ts";
import { isAlly } from "../../queries/allegiance.ts";
import { hasTurnLeft } from "../../queries/allies.ts";
import { costRefusal } from "../../queries/costs.ts";
import { samePlace, standingAt } from "../../queries/distance.ts";
import { endsAt } from "../../queries/endings.ts";
import { futileRefusal } from "../../queries/futility.ts";
import { who } from "../../queries/labels.ts";
import { fighterOf, foeOf, isBusy, isRoll } from "../../queries/lookup.ts";
import { beginsPhase } from "../../queries/phases.ts";
import { destinationRefusal, dragRefusal } from "../../queries/plans.ts";
import { forbid } from "../../queries/refusals.ts";
import { isDown } from "../../queries/stats.ts";
import { aimRefusal, missingTarget, reachOf, suggestTargets } from "../../queries/targets.ts";
import { lungeOf } from "../../queries/threat.ts";
import { trapActionsOf } from "../../queries/traps.ts";
import { BUSY, GONE, impossible, summonRefusal, unless, type Verdict } from "../verdict.ts";

const ON_ITSELF: Effect["kind"][] = [
  "modify",
  "edge",
  "condition",
  "recover",
  "clear",
  "quirk",
  "resistance",
  "reduction",
  "grant",
  "tokens",
  "move",
];

/** F2: a reaction or a passive that the GM sets off by hand needs no activation. */
function useByHand(table: Table, foe: Foe, action: Action, choice: Choice): Verdict {
  const targets = choice.targets ?? suggestTargets(table, foe, action.ability);
  const purpose = { user: foe.id, targets, pool: choice.pool ?? null };
  const refusal =
    costRefusal(table, foe, action, purpose) ??
    aimRefusal(table, foe, action.ability, targets, !choice.targets) ??
    futileRefusal(table, foe, action, targets);
  return unless(refusal, (play) => {
    const grant = grantOf(foe, action.id);
    if (grant && beginsPhase(grant)) return beginPhase(play, foe, grant);
    play.openCard(foe, action.name, action.img);
    play.flow.fired = [];
    payCost(play, foe, action, purpose);
    // What it does to itself for the action that is being chosen would come too late after that.
    const { who: side } = action.ability.targets;
    const atOnce = action.ability.effects.every(
      ({ kind, to }) => (to === "self" || side === "self") && ON_ITSELF.includes(kind),
    );
    beginUse(play, foe, action, targets, {
      ...(atOnce && { atOnce }),
      ...(choice.condition && { conditions: [choice.condition] }),
    });
  });
}

/** The GM springs a trap at any time, with no activation, as when there is no map to say who came near (Z7). */
function springByHand(table: Table, trap: Adversary, action: Action, choice: Choice): Verdict {
  if (trap.role !== "trap" || !trapActionsOf(trap).some(({ id }) => id === action.id))
    return impossible("scenery", "Z5", { who: who(trap) });
  if (isBusy(table)) return BUSY;
  const targets = choice.targets ?? suggestTargets(table, trap, action.ability);
  const refusal =
    choiceRefusal(table, trap, action, choice, targets) ??
    aimRefusal(table, trap, action.ability, targets, !choice.targets);
  return unless(refusal, (play) => spring(play, trap, action, targets));
}

/** What an activation asks of the action that is chosen in it. */
type Terms = Partial<Pick<Activation, "spotlighted" | "half" | "surprise" | "concerns">>;

export function actRefusal(
  table: Table,
  foe: Foe,
  action: Action,
  choice: Choice,
  course: Course,
  open?: Terms,
): Refusal | null {
  const { origin, at, centre, targets } = course;
  const does = (...kinds: Effect["kind"][]): boolean => action.ability.effects.some(({ kind }) => kinds.includes(kind));
  if (open?.spotlighted && does("spotlight") && !does("damage", "attack", "reactionRoll", "clear"))
    return forbid("spotlighted", "F5");
  if (open?.concerns && !targets.includes(open.concerns)) return forbid("mustConcern", "N6");
  const refusal = choiceRefusal(table, foe, action, choice, targets);
  if (refusal || (action.id === "sprint" && !choice.to)) return refusal;
  const dragged = samePlace(origin, foe.place)
    ? destinationRefusal(table, foe, choice.to)
    : dragRefusal(table, foe, origin);
  if (dragged || action.moves) return dragged;
  const moved = standingAt(foe, at);
  if (centre) return centreRefusal(table, moved, action.ability, centre);
  // A telegraph can count on its lunge (W3).
  const lunges = isTelegraphed(table, foe, action, open);
  const from = lunges ? lungeOf(table, moved, fighterOf(table, targets[0]), reachOf(foe, action.ability)) : at;
  return (
    aimRefusal(table, standingAt(foe, from), action.ability, targets, !choice.targets) ??
    futileRefusal(table, foe, action, targets)
  );
}

export function carryOut(
  play: Play,
  foe: Foe,
  action: Action,
  choice: Choice,
  { origin, at, centre, targets }: Course,
  open?: Terms,
): void {
  if (isPreparing(foe)) return prepare(play, foe, true);
  removeCondition(play, foe.id, "prepared");
  const card = play.openCard(foe, action.name, action.img || foe.img, action.type);
  const terms = { half: open?.half ?? false, ...(open?.spotlighted && { spotlighted: true }) };
  // With no fight and no GM move, nothing else would give the heroes their Interrupt back.
  if (!play.table.fight && !play.table.flow.move && !open) play.flow.interrupted = [];
  if (!action.moves && !samePlace(origin, at)) {
    queueIntent(play, card, declare(play, foe, REPOSITION, { ability: REPOSITION.id }, { origin, at }));
  }
  if (isTelegraphed(play.table, foe, action, open)) {
    const { id } = declare(play, foe, action, choice, {
      targets,
      ...terms,
      at: centre,
      stage: "planned",
      lands: "nextTurn",
    });
    return play.queue({ step: "telegraph", card, intent: id });
  }
  const intent = declare(
    play,
    foe,
    action,
    choice,
    action.moves ? { targets, ...terms, origin, at } : { targets, ...terms, ...(centre && { centre }) },
  );
  payIntent(play, intent);
  queueIntent(play, card, intent);
}

function asItsTurnStarts(foe: Foe): Foe {
  const effects = foe.effects.filter((effect) => !endsAt(effect, "turnStarts"));
  return effects.length < foe.effects.length ? { ...foe, effects } : foe;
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
  if (foe.kind === "adversary" && isScenery(foe)) return springByHand(table, foe, action, choice);
  const open = openActivationOf(table, foe.id);
  if (open ? table.flow.waits.some((wait) => wait !== open && !isRoll(wait)) : isBusy(table)) return BUSY;

  const course = courseOf(table, foe, action, command);
  const isFree = open || isAlly(foe) || (!table.fight && !table.world.tracker && !table.flow.move);
  const isAllyTurn = !open && foe.kind === "adversary" && isAlly(foe);
  const refusal =
    (isAllyTurn && !hasTurnLeft(table, foe) ? forbid("allyActed", "L2", { who: who(foe) }) : null) ??
    (isFree ? null : activationRefusal(table, foe)) ??
    (isPreparing(foe)
      ? null
      : actRefusal(table, !open || open.spotlighted ? asItsTurnStarts(foe) : foe, action, choice, course, open));
  return unless(refusal, (play) => {
    if (open) play.answer(open);
    else if (!isFree) payActivation(play, foe);
    if (isAllyTurn) beginAllyTurn(play, foe);
    else if (!open || open.spotlighted) beginActivation(play, foe);
    carryOut(play, foe, action, choice, course, open);
    if (open && open.left > 1) {
      const others = without(open.adversaries, foe.id);
      const isKept = open.left === 2 && open.keptFor !== undefined && others.includes(open.keptFor);
      const rest = {
        id: play.chance.id(),
        adversaries: others.filter((id) => !isKept || id === open.keptFor),
        left: open.left - 1,
      };
      play.queue({ step: "ask", activation: { ...open, ...rest } });
    }
  });
}
