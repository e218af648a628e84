import { removeCondition } from "../core/conditions.ts";
import { crossGround } from "../core/ground.ts";
import { dropIntent } from "../core/intents.ts";
import { endLasting } from "../core/lasting.ts";
import type { Play } from "../core/play.ts";
import { fire } from "../core/firing.ts";
import { acts } from "../core/turn-moments.ts";
import { beginUse, movesFromCentre } from "../core/uses.ts";
import type { Foe, Place } from "../model/creatures.ts";
import type { Intent } from "../model/flow.ts";
import { withOne } from "../model/lists.ts";
import { actionOf } from "../queries/actions.ts";
import { isWithin, samePlace } from "../queries/distance.ts";
import { intentOf, isForeseen } from "../queries/intents.ts";
import { causedBy, who } from "../queries/labels.ts";
import { hindrancesOf, isForbidden } from "../queries/lasting.ts";
import { allOf, fighterOf, foeOf } from "../queries/lookup.ts";
import { isDown, isMinion } from "../queries/stats.ts";
import { passesTests } from "../queries/targets.ts";
import { strengthOf, type Threat, threatFrom } from "../queries/threat.ts";
import { isWastedByMiss } from "../queries/used-up.ts";
import { spacesTo } from "../queries/ways.ts";
import { regardlessOf } from "./regardless.ts";

function reposition(play: Play, foe: Foe, { origin, at }: Intent): void {
  const words = { who: who(foe) };
  if (isForbidden(foe, "move", "reposition") && samePlace(origin, foe.place)) return play.note("heldFast", words);
  if (!origin || !at || !foe.place) {
    play.note("repositions", words);
    return crossGround(play, foe.id, null, []);
  }
  if (!samePlace(at, foe.place)) play.patch(foe.id, { place: at });
  const spaces = spacesTo(play.table, origin, at, foe);
  play.note(spaces > 0 ? "moves" : "holdsGround", { count: spaces, ...words });
  crossGround(play, foe.id, origin, [at]);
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
  const threat = threatFrom(play.table, intent, foe, action);
  if (action.ability.great > 0) play.offCard(() => removeCondition(play, foe.id, "windingUp"));
  if (threat.isUndone) return play.note("noLongerAble", { who: who(foe), name: intent.name });
  engage(play, threat);
  // After the blow, so that a lunge into a fire still lands as it was previewed.
  if (!samePlace(threat.from, foe.place)) crossGround(play, foe.id, foe.place, [threat.from]);
}

/** The point of a group that its adversary can still reach. Its zones go there, whoever has got away (Z1). */
function aimedPointOf({ table }: Play, { intent, action, from, reach, inReach }: Threat): Place | null {
  // A charge at one creature still heads for them.
  if (action.ability.targets.pick !== "group")
    return (
      (action.ability.effects.some(({ kind }) => kind === "move") && fighterOf(table, intent.targets[0])?.place) || null
    );
  if (!intent.at) return intent.centre ?? fighterOf(table, inReach[0])?.place ?? null;
  return isWithin(table, from, intent.at, reach) ? intent.at : null;
}

function engage(play: Play, threat: Threat): void {
  const { intent, foe, action, from, inReach, missed, lenders } = threat;
  const { effects } = action.ability;
  const centre =
    effects.some(({ kind }) => kind === "zone") || movesFromCentre(action.ability) ? aimedPointOf(play, threat) : null;
  if (action.id === "improvise") play.note("improvises", { who: who(foe) });
  if (!samePlace(from, foe.place)) {
    play.patch(foe.id, { place: from });
    play.note("lunges", { who: who(foe) });
  }
  acts(play, foe.id);
  // A minion whose own Engage has landed joins no Group Attack after it (F19).
  if (isForeseen(intent) && foe.kind === "adversary" && isMinion(foe))
    play.flow.activated = withOne(play.table.flow.activated, foe.id);
  for (const target of allOf(play.table, missed, fighterOf)) {
    if (!intent.waived && !passesTests(play.table, foe, target, action.ability.targets)) {
      play.note("noLongerFits", { who: who(target), name: intent.name });
      continue;
    }
    play.note("outOfReach", { who: who(target) });
    if (!isForeseen(intent) || play.table.flow.evaded.includes(target.id)) continue;
    play.patchFlow({ evaded: [...play.table.flow.evaded, target.id] });
    fire(play, target, "evades", [foe.id]);
  }
  const { who: side } = action.ability.targets;
  if (inReach.length === 0 && side !== "self" && side !== "allies" && (isForeseen(intent) || missed.length > 0)) {
    for (const effect of foeOf(play.table, foe.id)?.effects ?? [])
      if (isWastedByMiss(effect)) endLasting(play, foe.id, effect, { quietly: true });
    play.note("engageMisses", { who: who(foe), name: intent.name });
    const rest = regardlessOf(effects, centre !== null && action.ability.targets.pick === "group");
    if (rest.length > 0) beginUse(play, foe, action, [], { effects: rest, ...(centre && { centre }) });
    return;
  }
  const rolls = effects.some(({ kind }) => kind === "attack");
  if (lenders.length > 0 && !effects.some(({ kind }) => kind === "gather"))
    play.note(rolls ? "minionsLend" : "minionsLendDamage", { who: who(foe), count: lenders.length });
  beginUse(play, foe, action, inReach, {
    ...strengthOf(intent, lenders),
    ...(centre && { centre }),
    ...(intent.condition && { conditions: [intent.condition] }),
    ...(intent.spotlighted && { spotlighted: true }),
  });
}
