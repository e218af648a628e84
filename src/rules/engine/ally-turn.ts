import { carryOut } from "../commands/adversary/act.ts";
import { beginActivation, beginAllyTurn, queueActivation } from "../core/activation.ts";
import type { Play } from "../core/play.ts";
import { turnStarts } from "../core/turn-moments.ts";
import type { Adversary } from "../model/creatures.ts";
import type { AgendaStep } from "../model/flow.ts";
import type { Table } from "../model/table.ts";
import { actionOf, REPOSITION } from "../queries/actions.ts";
import { courseOf } from "../queries/activation.ts";
import { allyOf } from "../queries/allegiance.ts";
import { senderOf } from "../queries/allies.ts";
import { has } from "../queries/conditions.ts";
import { controlModeOf } from "../queries/control.ts";
import { samePlace } from "../queries/distance.ts";
import { isDown } from "../queries/stats.ts";
import { type AllyOption, allyOptionsOf, isOwnChoice } from "./ally-options.ts";

/** With nothing in reach: getting free, or getting nearer to an adversary. */
function fallbackOf(table: Table, ally: Adversary): Omit<AllyOption, "worth"> | undefined {
  const action = (has(ally, "restrained") && actionOf(ally, "shakeOff")) || REPOSITION;
  const choice = action.moves ? { ability: action.id } : { ability: action.id, condition: "restrained" };
  const course = courseOf(table, ally, action, { choice, approach: action.moves });
  return action.moves && samePlace(course.origin, course.at) ? undefined : { action, choice, course };
}

/** An ally does the best that it can by itself, unless the GM plays it by hand (L2). */
export function takeAllyTurn(play: Play, { ally: id, spotlighted, half }: Extract<AgendaStep, { step: "ally" }>): void {
  const { table } = play;
  const ally = allyOf(table, id);
  if (!ally || isDown(ally)) return;
  if (!spotlighted && senderOf(table, ally)) return turnStarts(play, id);
  if (!spotlighted) beginAllyTurn(play, ally);
  if (controlModeOf(table, id) === "hand") return queueActivation(play, [id], { spotlighted, half });
  if (spotlighted) beginActivation(play, ally);
  const best =
    allyOptionsOf(table, ally, spotlighted).find((option) => isOwnChoice(ally, option)) ?? fallbackOf(table, ally);
  if (best) carryOut(play, ally, best.action, best.choice, best.course, { half });
}
