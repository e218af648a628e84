import { abilityWith } from "../model/ability.ts";
import type { Adversary, Creature, Fighter, Id, Place } from "../model/creatures.ts";
import type { Zone } from "../model/ground.ts";
import { withOne } from "../model/lists.ts";
import type { Action } from "../queries/actions.ts";
import { isTelegraphed } from "../queries/activation.ts";
import { sideOf, sideServedBy } from "../queries/allegiance.ts";
import { samePlace } from "../queries/distance.ts";
import { boardFor } from "../queries/gaits.ts";
import { who } from "../queries/labels.ts";
import { fighterOf } from "../queries/lookup.ts";
import { isDown } from "../queries/stats.ts";
import { groupWith, suggestTargets } from "../queries/targets.ts";
import { armedTraps, trapActionOf, trapsSprungBy } from "../queries/traps.ts";
import { wayOf } from "../queries/ways.ts";
import { footingOf, zoneNameOf, zonesAround } from "../queries/zones.ts";
import { removeCondition } from "./conditions.ts";
import { declare, payIntent, queueIntent } from "./intents.ts";
import { expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { beginUse } from "./uses.ts";
import { movePricesOf } from "../queries/headings.ts";
import { effectName } from "../queries/lasting.ts";
import { mark } from "./gauges.ts";

/** What zones and traps do to those who move among them. */

const ON_ITSELF = abilityWith({ targets: { who: "self" } });

/** The creature carries a zone's effects out on itself, so nothing adds to them and nobody Dodges or Blocks them (Z2). */
export function suffer(play: Play, creature: Creature, zone: Zone): void {
  if (zone.effects.length === 0 || isDown(creature)) return;
  const name = zoneNameOf(zone);
  const usable = { id: `zone ${zone.look}`, name, img: "", ability: { ...ON_ITSELF, effects: zone.effects } };
  play.aside(() => {
    play.openCard(creature, name, creature.img);
    play.note("inZone", { who: who(creature), name });
    beginUse(play, creature, usable, [creature.id], { name });
  });
}

export function startTurnInZones(play: Play, id: Id): void {
  const fighter = play.table.zones.length > 0 && fighterOf(play.table, id);
  if (fighter) for (const zone of zonesAround(play.table, fighter)) if (!zone.entryOnly) suffer(play, fighter, zone);
}

function trapTargetsOf({ table }: Play, trap: Adversary, { ability }: Action, victim: Fighter): Id[] {
  const { who: side, pick } = ability.targets;
  if (side === "self" || side === "allies") return suggestTargets(table, trap, ability);
  if (pick === "group") return groupWith(table, trap, ability, victim);
  return pick === "all" ? withOne(suggestTargets(table, trap, ability), victim.id) : [victim.id];
}

/** A trap shows itself and acts. In a wedge that is telegraphed, like any Engage (Z7). */
export function spring(play: Play, trap: Adversary, action: Action, targets: Id[]): void {
  if (trap.concealed) play.patch(trap.id, { concealed: false });
  const card = play.openCard(trap, action.name, action.img || trap.img, action.type);
  play.note("springs", { who: who(trap) });
  const choice = { ability: action.id };
  if (isTelegraphed(play.table, trap, action)) {
    const { id } = declare(play, trap, action, choice, { targets, stage: "planned", lands: "nextTurn" });
    return play.queue({ step: "telegraph", card, intent: id });
  }
  const intent = declare(play, trap, action, choice, { targets });
  payIntent(play, intent);
  queueIntent(play, card, intent);
}

function payToMove(play: Play, mover: Fighter, from: Place | null): void {
  for (const { change, effect } of movePricesOf(play.table, mover, from, mover.place)) {
    const turn = play.table.fight?.turn;
    if (turn?.hero === mover.id) play.patchTurn({ movesPaid: [...(turn.movesPaid ?? []), effect.id] });
    play.aside(() => {
      play.cause = effectName(effect);
      mark(play, mover.id, "stress", change.stress);
    });
  }
}

/**
 * Sets off the zones and traps that a creature has just moved into, on its way from `from` through these turns.
 * Adversaries know where the traps are, and spring one only if they are `forced` there.
 */
export function crossGround(
  play: Play,
  id: Id,
  from: Place | null,
  turns: (Place | null)[],
  { forced = false, leaps = false } = {},
): void {
  const { table } = play;
  const mover = fighterOf(table, id);
  if (mover && (!from || !samePlace(from, mover.place))) {
    if (!forced) payToMove(play, mover, from);
    expire(play, id, "moves");
  }
  if (!mover || (table.zones.length === 0 && armedTraps(table).length === 0)) return;

  const board = from && table.maps[from.map];
  // With nothing to measure, any move leads out of a zone (Z4).
  for (const { at, condition } of table.zones) if (!at || !board) removeCondition(play, id, condition);
  if (!from || !board) return;
  const ends = turns.flatMap((turn) => turn ?? []);
  const way = leaps ? { turns: ends, spaces: 0, obstacle: null, leaps } : wayOf(boardFor(board, mover), from, ends);
  for (const zone of footingOf(table, mover, from, way).entered) suffer(play, mover, zone);
  for (const trap of isDown(mover) ? [] : trapsSprungBy(table, from, way)) {
    const action = (forced || sideOf(mover) !== sideServedBy(trap)) && trapActionOf(table, trap);
    if (action) play.aside(() => spring(play, trap, action, trapTargetsOf(play, trap, action, mover)));
  }
}
