import { has } from "../creatures/stats.ts";
import { summonRefusal } from "../features/summon.ts";
import { candidatesOf, reachOf, suggestTargets } from "../features/targets.ts";
import { distanceOf, isWithin, samePlace } from "../space/distance.ts";
import type { Choice, CommandOf } from "../table/commands.ts";
import type { Fighter, Foe, Id } from "../table/creatures.ts";
import { adversaryOf, fighterOf, idsOf, leastFirst, type WaitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import type { Ability } from "../vocabulary/ability.ts";
import { actionOf, actionsOf, choiceRefusal } from "./actions.ts";

/**
 * Whom an adversary would go for, even if it must move first: the nearest. Those in reach count as equally near, and
 * take it in turns, so that one hero does not draw every attack.
 */
export function likelyTargets(table: Table, foe: Foe, ability: Ability, first: Id | null = null): Id[] {
  const { who, pick, count } = ability.targets;
  if (who === "self" || who === "allies") return suggestTargets(table, foe, ability);
  const candidates = candidatesOf(
    table,
    foe,
    who === "enemies" ? ability.targets : { ...ability.targets, who: "enemies" },
  );
  const reach = reachOf(foe, ability);
  const turn = (table.fight?.turnCount ?? 0) + table.flow.activated.length;
  const beyond = ({ place }: Fighter): number => Math.max(0, (distanceOf(table, foe.place, place) ?? 0) - reach);
  const rankOf = (target: Fighter): number =>
    target.id === first
      ? -1
      : beyond(target) * candidates.length + ((candidates.indexOf(target) + turn) % candidates.length);
  const ranked = leastFirst(candidates, rankOf, pick === "count" ? count : candidates.length);
  return idsOf(ranked.length > 1 ? ranked.filter((target, index) => index === 0 || beyond(target) === 0) : ranked);
}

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
  const moves = (!inReach && !has(adversary, "restrained")) || !samePlace(wait.origin, adversary.place);
  return plan(moves ? "reposition" : "stunt", targets);
}

/** A3: the standard attack, closing in first. An environment takes its first action that it can pay for. */
export function suggestAct(table: Table, foe: Foe): CommandOf<"act"> {
  const usable = actionsOf(foe).find(
    (action) => !summonRefusal(table, action.ability) && !choiceRefusal(table, foe, action, { ability: action.id }, []),
  );
  return { type: "act", adversary: foe.id, choice: { ability: usable?.id ?? "improvise" }, approach: true };
}
