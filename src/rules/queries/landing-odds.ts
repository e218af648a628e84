import type { Fighter } from "../model/creatures.ts";
import type { Term } from "../model/damage.ts";
import type { EffectOf } from "../model/effects.ts";
import { averageOf, formulaOf } from "../model/formula.ts";
import { clamp } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { attackTerms, type DamageScope, damageTerms } from "./damage.ts";
import { dualityDiceOf, edgeOf, reactionEdgeOf } from "./lasting.ts";
import { actionOddsOf } from "./odds.ts";
import { attackNeedsOf, reactionTraitOf, statOf } from "./stats.ts";
import { strengthOf, type Threat } from "./threat.ts";
import { foeAsItLands } from "./used-up.ts";

/** The chance that a d20 shows at least this. */
const atLeast = (face: number): number => clamp(21 - face, 0, 20) / 20;

const withEdge = (once: number, edge: number): number =>
  edge === 0 ? once : edge > 0 ? 1 - (1 - once) ** 2 : once ** 2;

function scopeOf({ intent, action: { name, ability }, lenders }: Threat): DamageScope {
  return { x: ability.x, counter: ability.counter, name, ...strengthOf(intent, lenders) };
}

/** Whether a threat's attack will have advantage (1) or disadvantage (-1). 0 if it makes no attack. */
export function threatEdgeOf(table: Table, threat: Threat, target: Fighter | undefined): number {
  const attack = threat.action.ability.effects.find((effect) => effect.kind === "attack");
  if (!attack) return 0;
  const isBoosted = threat.intent.boost === "advantage";
  return edgeOf(table, foeAsItLands(table, threat), target, Number(attack.advantage), Number(isBoosted));
}

function attackOdds(table: Table, threat: Threat, target: Fighter, effect: EffectOf<"attack">): number {
  const foe = foeAsItLands(table, threat);
  const terms = attackTerms(foe, effect.modifier, scopeOf(threat), { table, other: target });
  const modifier = terms.reduce((sum, { amount }) => sum + averageOf(formulaOf(amount)), 0);
  const { total, critical } = attackNeedsOf(table, foe, target);
  return withEdge(atLeast(Math.min(critical, total - Math.round(modifier))), threatEdgeOf(table, threat, target));
}

/** The chance that a threat's first roll goes against this target: an attack that hits, or a failed reaction roll. */
export function landingOddsOf(table: Table, threat: Threat, target: Fighter): number {
  for (const effect of threat.action.ability.effects) {
    if (effect.kind === "attack") return attackOdds(table, threat, target, effect);
    if (effect.kind !== "reactionRoll") continue;
    const difficulty = effect.difficulty ?? statOf(threat.foe, "difficulty");
    return (
      1 -
      (target.kind === "hero"
        ? actionOddsOf(
            statOf(target, reactionTraitOf(target, effect)),
            reactionEdgeOf(target),
            difficulty,
            dualityDiceOf(target),
          )
        : withEdge(atLeast(difficulty), reactionEdgeOf(target)))
    );
  }
  return 1;
}

/** The terms of a threat's first blow at this target, with no effect before it played out. None if it deals no damage. */
export function firstBlowOf(table: Table, threat: Threat, target: Fighter): Term[] {
  const effect = threat.action.ability.effects.find(({ kind, to }) => kind === "damage" && to === "targets");
  return effect?.kind === "damage"
    ? damageTerms(foeAsItLands(table, threat), effect.amount, scopeOf(threat), { table, other: target })
    : [];
}
