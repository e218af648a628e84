import { declare, payIntent, queueIntent } from "../../core/intents.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Refusal } from "../../model/events.ts";
import type { Table } from "../../model/table.ts";
import { grantOf } from "../../queries/abilities.ts";
import { type Action, actionOf, choiceRefusal, isPreparing, PREPARE } from "../../queries/actions.ts";
import { centreOf, groupAround } from "../../queries/aim.ts";
import { samePlace } from "../../queries/distance.ts";
import { futileRefusal } from "../../queries/futility.ts";
import { likelyTargets } from "../../queries/likely-targets.ts";
import { adversaryOf, waitOf } from "../../queries/lookup.ts";
import { canBeEngage, canBeSetup, destinationRefusal, dragRefusal, repositionOf } from "../../queries/plans.ts";
import { forbid } from "../../queries/refusals.ts";
import { aimRefusal, missingTarget, pickRefusal, suggestTargets } from "../../queries/targets.ts";
import { ANSWERED, GONE, summonRefusal, unless, type Verdict } from "../verdict.ts";

function typeRefusal(setup: Action, engage: Action): Refusal | null {
  if (!canBeSetup(setup)) return forbid("notASetup", "W2", { name: setup.name });
  return canBeEngage(engage) || engage === PREPARE ? null : forbid("notAnEngage", "W2", { name: engage.name });
}

/** Sets an activated adversary's Setup and Engage (W1). */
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
  const centre = centreOf(table, adversary, chosen.ability, command.engage.at);
  const targets = centre
    ? groupAround(table, adversary, chosen.ability, centre)
    : (command.engage.targets ?? likelyTargets(table, adversary, chosen.ability));
  const helped = setup.moves ? [] : (command.setup.targets ?? suggestTargets(table, adversary, setup.ability));
  const to = samePlace(wait.origin, adversary.place) ? command.setup.to : undefined;
  const refusal =
    typeRefusal(setup, engage) ??
    choiceRefusal(table, adversary, setup, command.setup, helped) ??
    choiceRefusal(table, adversary, engage, engageChoice, targets, setup.ability.cost) ??
    (setup.moves
      ? (dragRefusal(table, adversary, wait.origin) ?? destinationRefusal(table, adversary, to))
      : aimRefusal(table, adversary, setup.ability, helped, !command.setup.targets)) ??
    futileRefusal(table, adversary, setup, helped) ??
    (engage === PREPARE ? null : pickRefusal(table, adversary, engage.ability, targets)) ??
    // A Setup that is a feature may give the Engage something to work on.
    (grantOf(adversary, setup.id) ? null : futileRefusal(table, adversary, engage, targets));

  return unless(refusal, (play) => {
    play.answer(wait);
    const card = play.openCard(adversary, setup.name, setup.img || adversary.img, setup.type);
    const origin = setup.moves ? wait.origin : null;
    const at = setup.moves ? repositionOf(table, adversary, origin, chosen, targets, centre, to) : null;
    const first = declare(play, adversary, setup, command.setup, { targets: helped, origin, at });
    const aimed = engage === PREPARE ? [] : targets;
    const second = declare(play, adversary, engage, engageChoice, {
      targets: aimed,
      at: centre,
      stage: "planned",
      paired: true,
      lands: "nextTurn",
    });
    payIntent(play, first);
    queueIntent(play, card, first);
    play.queue({ step: "telegraph", card, intent: second.id });
  });
}
