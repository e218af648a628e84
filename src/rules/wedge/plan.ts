import { has } from "../creatures/stats.ts";
import { ANSWERED, forbid, GONE, unless, type Verdict } from "../engine/verdict.ts";
import { summonRefusal } from "../features/summon.ts";
import { aimRefusal, missingTarget, pickRefusal, reachOf, suggestTargets } from "../features/targets.ts";
import { samePlace, SPACES } from "../space/distance.ts";
import { approach } from "../space/paths.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Adversary, Id, Place } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import { adversaryOf, fighterOf, waitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { actionOf, choiceRefusal, isPreparing, isSetup, PREPARE, type Action } from "./actions.ts";
import { declare, dragRefusal, payIntent, queueIntent } from "./intents.ts";
import { likelyTargets } from "./suggest.ts";

/** W2: where a Reposition ends. It heads for the Engage's target unless the GM has dragged it somewhere. */
export function repositionOf(
  table: Table,
  adversary: Adversary,
  origin: Place | null,
  engage: Action,
  targets: Id[],
): Place | null {
  if (!samePlace(origin, adversary.place) || has(adversary, "restrained")) return adversary.place;
  const goal = fighterOf(table, targets[0])?.place ?? null;
  return approach(table, adversary, goal, reachOf(adversary, engage.ability), SPACES.close);
}

export const canBeSetup = (action: Action): boolean =>
  isSetup(action) && action.id !== "sprint" && action.ability.kind === "action";
export const canBeEngage = (action: Action): boolean => !isSetup(action) && action.ability.kind === "action";

function typeRefusal(setup: Action, engage: Action): Refusal | null {
  if (!canBeSetup(setup)) return forbid("notASetup", "W2", { name: setup.name });
  return canBeEngage(engage) || engage === PREPARE ? null : forbid("notAnEngage", "W2", { name: engage.name });
}

/** W1 */
export function plan(table: Table, command: CommandOf<"plan">): Verdict {
  const wait = waitOf(table, command.wait, "plan");
  if (!wait) return ANSWERED;
  const adversary = adversaryOf(table, wait.adversary);
  const setup = adversary && actionOf(adversary, command.setup.ability);
  const chosen = adversary && actionOf(adversary, command.engage.ability);
  if (!adversary || !setup || !chosen) return GONE;
  if (missingTarget(table, command.setup.targets) || missingTarget(table, command.engage.targets)) return GONE;
  const missing = summonRefusal(table, setup.ability) ?? summonRefusal(table, chosen.ability);
  if (missing) return missing;

  const engage = isPreparing(adversary) ? PREPARE : chosen;
  const engageChoice = engage === chosen ? command.engage : { ability: engage.id };
  const targets = command.engage.targets ?? likelyTargets(table, adversary, chosen.ability);
  const helped = setup.moves ? [] : (command.setup.targets ?? suggestTargets(table, adversary, setup.ability));
  const refusal =
    typeRefusal(setup, engage) ??
    choiceRefusal(table, adversary, setup, command.setup, helped) ??
    choiceRefusal(table, adversary, engage, engageChoice, targets, setup.ability.cost) ??
    (setup.moves
      ? dragRefusal(table, adversary, wait.origin)
      : aimRefusal(table, adversary, setup.ability, helped, !command.setup.targets)) ??
    (engage === PREPARE ? null : pickRefusal(table, adversary, engage.ability, targets));

  return unless(refusal, (play) => {
    play.answer(wait);
    const card = play.openCard(adversary, setup.name, setup.img || adversary.img, setup.type);
    const origin = setup.moves ? wait.origin : null;
    const at = setup.moves ? repositionOf(table, adversary, origin, chosen, targets) : null;
    const first = declare(play, adversary, setup, command.setup, { targets: helped, origin, at });
    const aimed = engage === PREPARE ? [] : targets;
    const second = declare(play, adversary, engage, engageChoice, { targets: aimed, stage: "planned", paired: true });
    payIntent(play, first);
    queueIntent(play, card, first);
    play.queue({ step: "telegraph", card, intent: second.id });
  });
}
