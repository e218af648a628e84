import type { Foe } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import type { Expiry } from "../model/lasting.ts";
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

function usedUpBy({ action, inReach }: Threat): Expiry[] {
  if (inReach.length === 0) return ["nextRoll", "nextAttack"];
  return action.ability.effects.flatMap(({ kind }): Expiry[] =>
    kind === "attack" ? ["nextRoll", "nextAttack"] : kind === "damage" ? ["nextAttack"] : [],
  );
}

/** A threat's adversary, less the effects that its earlier blows will have used up, such as a weakening. */
export function foeAsItLands(table: Table, { intent, foe }: Threat): Foe {
  if (foe.effects.length === 0) return foe;
  const usedUp = telegraphsBefore(table, intent).flatMap((earlier) => {
    const threat = threatOf(table, earlier);
    return threat ? usedUpBy(threat) : [];
  });
  const effects = foe.effects.filter((effect) => !usedUp.some((moment) => endsAt(effect, moment)));
  return effects.length < foe.effects.length ? { ...foe, effects } : foe;
}
