import type { Foe } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import type { LastingEffect } from "../model/lasting.ts";
import type { Table } from "../model/table.ts";
import { endsAt } from "./endings.ts";
import { adversaryOf } from "./lookup.ts";
import { type Threat, threatOf } from "./threat.ts";

/** The same adversary's other telegraphs that land sooner. A great move lands after all of them (W7, W10). */
function telegraphsBefore({ flow }: Table, intent: Intent): Intent[] {
  const own = flow.intents.filter(({ adversary, stage }) => adversary === intent.adversary && stage === "telegraphed");
  if (intent.lands === "atOnce" || own.every(({ id }) => id === intent.id)) return [];
  const inOrder = own.toSorted((a, b) => Number(b.lands === "thisTurn") - Number(a.lands === "thisTurn"));
  const at = inOrder.findIndex(({ id }) => id === intent.id);
  return at < 0 ? inOrder : inOrder.slice(0, at);
}

/** W3: an Engage that finds nobody uses up its advantage or its weakening, but does not end Hidden, or a condition that was not for that blow. */
export const isWastedByMiss = (effect: LastingEffect): boolean =>
  (endsAt(effect, "nextRoll") || endsAt(effect, "nextAttack")) &&
  (!effect.status ||
    (effect.status !== "hidden" && effect.changes.some((each) => each.kind === "modify" && each.stat === "damage")));

function usesUp({ action, inReach, isUndone }: Threat, effect: LastingEffect): boolean {
  if (isUndone) return false;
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

/** The telegraphs of a minion's kin that land before its own, and so leave them out of its Group Attack (F19). */
export function kinBefore(table: Table, { intent, foe }: Threat): Threat[] {
  const shown = table.flow.intents.filter(({ stage }) => stage === "telegraphed");
  const inOrder = shown.toSorted((a, b) => Number(b.lands === "thisTurn") - Number(a.lands === "thisTurn"));
  const at = inOrder.findIndex(({ id }) => id === intent.id);
  return (at < 0 ? inOrder : inOrder.slice(0, at)).flatMap((each) => {
    const kin = adversaryOf(table, each.adversary);
    const isKin =
      each.lands === intent.lands && foe.kind === "adversary" && kin?.stock === foe.stock && kin.id !== foe.id;
    return (isKin && threatOf(table, each)) || [];
  });
}
