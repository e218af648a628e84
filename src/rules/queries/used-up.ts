import type { Foe } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import type { LastingEffect } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import { endsAt } from "./endings.ts";
import { type Threat, threatOf } from "./threat.ts";

/** The same adversary's other telegraphs that land sooner. A great move lands after all of them (W7, W10). */
function telegraphsBefore({ flow }: Table, intent: Intent): Intent[] {
  const own = flow.intents.filter(({ adversary, stage }) => adversary === intent.adversary && stage === "telegraphed");
  if (intent.lands === "atOnce" || own.every(({ id }) => id === intent.id)) return [];
  const inOrder = own.toSorted((a, b) => Number(b.lands === "thisTurn") - Number(a.lands === "thisTurn"));
  const at = inOrder.findIndex(({ id }) => id === intent.id);
  return at < 0 ? inOrder : inOrder.slice(0, at);
}

/** W3: an Engage that finds nobody uses up its advantage or its weakening, but ends no condition, such as Hidden. */
export const isWastedByMiss = (effect: LastingEffect): boolean =>
  !effect.status && (endsAt(effect, "nextRoll") || endsAt(effect, "nextAttack"));

function usesUp({ action, inReach }: Threat, effect: LastingEffect): boolean {
  if (inReach.length === 0) return isWastedByMiss(effect);
  return action.ability.effects.some(
    ({ kind }) =>
      (kind === "attack" && endsAt(effect, "nextRoll")) ||
      ((kind === "attack" || kind === "damage") && endsAt(effect, "nextAttack")),
  );
}

/** A threat's adversary, less the effects that its earlier blows will have used up, such as a weakening. */
export function foeAsItLands(table: Table, { intent, foe }: Threat): Foe {
  if (foe.effects.length === 0) return foe;
  const earlier = telegraphsBefore(table, intent).flatMap((each) => threatOf(table, each) ?? []);
  const effects = foe.effects.filter((effect) => !earlier.some((threat) => usesUp(threat, effect)));
  return effects.length < foe.effects.length ? { ...foe, effects } : foe;
}
