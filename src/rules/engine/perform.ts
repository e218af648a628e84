import { removeCondition } from "../core/conditions.ts";
import { dropIntent } from "../core/intents.ts";
import { endLasting, expire } from "../core/lasting.ts";
import type { Play } from "../core/play.ts";
import { fire } from "../core/triggers.ts";
import { beginUse } from "../core/uses.ts";
import type { Foe } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import { actionOf } from "../queries/actions.ts";
import { samePlace } from "../queries/distance.ts";
import { intentOf, isForeseen } from "../queries/intents.ts";
import { causedBy, who } from "../queries/labels.ts";
import { hindrancesOf, isForbidden } from "../queries/lasting.ts";
import { allOf, fighterOf, foeOf } from "../queries/lookup.ts";
import { isDown } from "../queries/stats.ts";
import { strengthOf, threatFrom } from "../queries/threat.ts";
import { spacesTo } from "../queries/ways.ts";

function reposition(play: Play, foe: Foe, { origin, at }: Intent): void {
  const words = { who: who(foe) };
  if (isForbidden(foe, "move", "reposition") && samePlace(origin, foe.place)) return play.note("heldFast", words);
  if (!origin || !at || !foe.place) return play.note("repositions", words);
  if (!samePlace(at, foe.place)) play.patch(foe.id, { place: at });
  const spaces = spacesTo(play.table, origin, at);
  play.note(spaces > 0 ? "moves" : "holdsGround", { count: spaces, ...words });
}

function shakeOff(play: Play, foe: Foe, { condition }: Intent): void {
  if (condition) return removeCondition(play, foe.id, condition);
  for (const effect of hindrancesOf(play.table, foe)) endLasting(play, foe.id, effect, { quietly: true });
  play.note("shakesOff", { who: who(foe) });
}

/** W1, W3: a declared action happens, unless it has been denied or its adversary is no longer there. */
export function perform(play: Play, id: string): void {
  const intent = intentOf(play.table, id);
  const foe = foeOf(play.table, intent?.adversary);
  const action = intent && foe && actionOf(foe, intent.ability);
  dropIntent(play, id);
  if (!intent || !foe || !action) return;
  // One that paid for the action with its last HP still gets what it paid for.
  if (isDown(foe) && action.ability.cost.hp === 0) return play.note("void", { who: who(foe), name: intent.name });
  play.cause = causedBy(play.table, foe, intent.name);
  play.flow.fired = [];
  if (action.moves) return reposition(play, foe, intent);
  if (action.id === "shakeOff") return shakeOff(play, foe, intent);
  const { from, inReach, missed, lenders } = threatFrom(play.table, intent, foe, action);
  if (action.id === "improvise") play.note("improvises", { who: who(foe) });
  if (!samePlace(from, foe.place)) {
    play.patch(foe.id, { place: from });
    play.note("lunges", { who: who(foe) });
  }
  expire(play, foe.id, "acts");
  for (const target of allOf(play.table, missed, fighterOf)) {
    play.note("outOfReach", { who: who(target) });
    if (isForeseen(intent)) fire(play, target, "evades", [foe.id]);
  }
  const { who: side } = action.ability.targets;
  if (inReach.length === 0 && side !== "self" && side !== "allies" && (isForeseen(intent) || missed.length > 0)) {
    expire(play, foe.id, "nextRoll");
    expire(play, foe.id, "nextAttack");
    return play.note("engageMisses", { who: who(foe), name: intent.name });
  }
  if (lenders.length > 0) play.note("minionsLend", { who: who(foe), count: lenders.length });
  beginUse(play, foe, action, inReach, strengthOf(intent, lenders));
}
