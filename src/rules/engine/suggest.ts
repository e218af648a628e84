import { summonRefusal } from "../commands/verdict.ts";
import type { Choice, CommandOf } from "../model/commands.ts";
import type { Foe, Id } from "../model/creatures.ts";
import type { Table } from "../model/table.ts";
import { actionOf, actionsOf, choiceRefusal } from "../queries/actions.ts";
import { isWithin, samePlace } from "../queries/distance.ts";
import { futileRefusal } from "../queries/futility.ts";
import { telegraphOf } from "../queries/intents.ts";
import { isForbidden } from "../queries/lasting.ts";
import { likelyTargets } from "../queries/likely-targets.ts";
import { adversaryOf, fighterOf, type WaitOf } from "../queries/lookup.ts";
import { reachOf } from "../queries/targets.ts";

/**
 * W1: a plan that costs nothing. It closes in if it must, and otherwise gains advantage; then it attacks. Given the
 * GM's own `engage`, it finds the Setup for that.
 */
export function suggestPlan(
  table: Table,
  wait: WaitOf<"plan">,
  engage: Choice = { ability: "attack" },
): CommandOf<"plan"> {
  const plan = (setup: string, targets: Id[]): CommandOf<"plan"> => ({
    type: "plan",
    wait: wait.id,
    setup: { ability: setup },
    engage: engage.targets ? engage : { ...engage, targets },
  });
  const adversary = adversaryOf(table, wait.adversary);
  const ability = adversary && actionOf(adversary, engage.ability)?.ability;
  if (!adversary || !ability) return plan("reposition", []);
  const targets = engage.targets ?? likelyTargets(table, adversary, ability);
  const inReach = isWithin(
    table,
    adversary.place,
    fighterOf(table, targets[0])?.place ?? null,
    reachOf(adversary, ability),
  );
  // Moving would take it away from the target of a telegraph that it already has.
  const staysPut = isForbidden(adversary, "move", "reposition") || !!telegraphOf(table, adversary.id);
  const moves = (!inReach && !staysPut) || !samePlace(wait.origin, adversary.place);
  return plan(moves ? "reposition" : "stunt", targets);
}

/** A3: the standard attack, closing in first. An environment takes its first action that it can pay for. */
export function suggestAct(table: Table, foe: Foe): CommandOf<"act"> {
  const usable = actionsOf(foe).find(
    (action) =>
      !summonRefusal(table, action.ability) &&
      !choiceRefusal(table, foe, action, { ability: action.id }, []) &&
      !futileRefusal(table, foe, action, likelyTargets(table, foe, action.ability)),
  );
  return { type: "act", adversary: foe.id, choice: { ability: usable?.id ?? "improvise" }, approach: true };
}
