import type { Choice } from "../model/commands.ts";
import type { Foe } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import { type Action, actionOf, withBoost } from "../queries/actions.ts";
import { isAlly } from "../queries/allegiance.ts";
import { removableConditions } from "../queries/conditions.ts";
import { samePlace } from "../queries/distance.ts";
import { intentOf } from "../queries/intents.ts";
import { causedBy, who } from "../queries/labels.ts";
import { foeOf } from "../queries/lookup.ts";
import { payCost } from "./costs.ts";
import type { Play } from "./play.ts";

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
    condition: choice.condition ?? (action.id === "shakeOff" ? (removableConditions(foe)[0] ?? null) : null),
    paired: false,
    lands: "atOnce",
    half: false,
    ...(isAlly(foe) && { byAlly: true }),
    ...given,
  };
  play.flow.intents = [...play.table.flow.intents, intent];
  return intent;
}

export function amendIntent(play: Play, intent: Intent, patch: Partial<Intent>): Intent {
  const amended = { ...intent, ...patch };
  play.flow.intents = play.table.flow.intents.map((each) => (each.id === intent.id ? amended : each));
  return amended;
}

export function dropIntent(play: Play, id: string): void {
  if (!intentOf(play.table, id)) return;
  const { intents, readied } = play.table.flow;
  play.flow.intents = intents.filter((intent) => intent.id !== id);
  if (readied.length > 0) play.flow.readied = readied.filter(({ intent }) => intent !== id);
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
  play.cause = causedBy(play.table, foe, intent.name);
  const purpose = { user: foe.id, targets: intent.targets, pool: intent.pool };
  payCost(play, foe, action, purpose, withBoost(action.ability.cost, intent.boost !== null));
}

/** W1: Interrupts, then the action. */
export function queueIntent(play: Play, card: string, { id }: Intent): void {
  play.queue({ step: "window", card, intent: id });
  play.queue({ step: "perform", card, intent: id });
}
