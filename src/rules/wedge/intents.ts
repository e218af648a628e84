import { removableConditions } from "../creatures/conditions.ts";
import { has } from "../creatures/stats.ts";
import { causedBy, who, type Play } from "../engine/play.ts";
import { forbid } from "../engine/verdict.ts";
import { payCost } from "../features/costs.ts";
import { samePlace, SPACES, spacesTo } from "../space/distance.ts";
import type { Choice } from "../table/commands.ts";
import { copyIntent } from "../table/copies.ts";
import type { Foe, Id, Place } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Intent } from "../table/flow.ts";
import { foeOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import { actionOf, withBoost, type Action } from "./actions.ts";

export const intentOf = ({ flow }: Table, id: string): Intent | undefined =>
  flow.intents.find((intent) => intent.id === id);

export const telegraphsOf = ({ flow }: Table): Intent[] => flow.intents.filter(({ stage }) => stage === "telegraphed");

export const telegraphOf = (table: Table, adversary: Id): Intent | undefined =>
  table.flow.intents.find((intent) => intent.adversary === adversary && intent.stage === "telegraphed");

/** The action that an Interrupt or a Crit would change: the one about to happen, or else the telegraphed one. */
export const pendingOf = (table: Table, adversary: Id): Intent | undefined =>
  table.flow.intents.find((intent) => intent.adversary === adversary && intent.stage === "declared") ??
  telegraphOf(table, adversary);

export function declare(play: Play, foe: Foe, action: Action, choice: Choice, given: Partial<Intent>): Intent {
  const intent: Intent = {
    id: play.chance.id(),
    adversary: foe.id,
    ability: action.id,
    name: action.name,
    type: action.type,
    targets: [],
    stage: "declared",
    at: null,
    origin: null,
    pool: choice.pool ?? null,
    boost: choice.boost ?? null,
    ruledOut: [],
    condition: action.id === "shakeOff" ? (choice.condition ?? removableConditions(foe)[0] ?? null) : null,
    paired: false,
    half: false,
  };
  Object.assign(intent, given);
  play.flow.intents = [...play.table.flow.intents, intent];
  return intent;
}

export function amendIntent(play: Play, intent: Intent, patch: Partial<Intent>): Intent {
  const amended = Object.assign(copyIntent(intent), patch);
  play.flow.intents = play.table.flow.intents.map((each) => (each.id === intent.id ? amended : each));
  return amended;
}

export function dropIntent(play: Play, id: string): void {
  if (intentOf(play.table, id)) play.flow.intents = play.table.flow.intents.filter((intent) => intent.id !== id);
}

/** X4: the costs stay paid, and a Reposition that was dragged ahead of time is put back. */
export function denyIntent(play: Play, intent: Intent): void {
  const foe = foeOf(play.table, intent.adversary);
  dropIntent(play, intent.id);
  if (!foe) return;
  if (intent.origin && foe.place && !samePlace(intent.origin, foe.place)) play.patch(foe.id, { place: intent.origin });
  play.note("denied", { who: who(foe), name: intent.name });
}

export function payIntent(play: Play, intent: Intent): void {
  const foe = foeOf(play.table, intent.adversary);
  const action = foe && actionOf(foe, intent.ability);
  if (!foe || !action) return;
  play.cause = causedBy(foe, intent.name);
  const purpose = { user: foe.id, targets: intent.targets, pool: intent.pool };
  payCost(play, foe, action, purpose, withBoost(action.ability.cost, intent.boost !== null));
}

/** W1: Interrupts, then the action. */
export function queueIntent(play: Play, card: string, { id }: Intent): void {
  play.queue({ step: "window", card, intent: id });
  play.queue({ step: "perform", card, intent: id });
}

/** W2, A3, T6: whether the GM has dragged it further than it can move. */
export function dragRefusal(table: Table, foe: Foe, origin: Place | null): Refusal | null {
  if (!origin || !foe.place || samePlace(origin, foe.place)) return null;
  if (has(foe, "restrained")) return forbid("restrained", "T6", { who: who(foe) });
  const spaces = spacesTo(table, origin, foe.place);
  return spaces > SPACES.close ? forbid("movedTooFar", "W2", { spaces, most: SPACES.close }) : null;
}
