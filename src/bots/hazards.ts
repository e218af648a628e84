import {
  type Adversary,
  armedTraps,
  averageOf,
  type Creature,
  type Effect,
  type Fighter,
  footingOf,
  type Foe,
  formulaOf,
  fromItems,
  hpMarkedBy,
  isHarmfulZone,
  isUnseen,
  isUp,
  isWithin,
  type Place,
  placesWithin,
  roomOn,
  sceneryInPlay,
  shove,
  SPACES,
  sumOf,
  type Table,
  trapsSprungBy,
  wayOf,
  type Zone,
  zonesAround,
} from "../rules/index.ts";
import { amountIn, worthOf } from "./worth.ts";

/** What the ground would cost a creature, in its own HP. The bots go only by what the players can see (G5). */

function harmOfZone(zone: Zone, fighter: Fighter): number {
  if (!zone.seen || !isHarmfulZone(zone)) return 0;
  const marked = zone.effects.map((effect) =>
    effect.kind === "damage" ? hpMarkedBy(fighter, Math.round(averageOf(formulaOf(effect.amount ?? "0")))) : 0,
  );
  return Math.min(roomOn(fighter, "hp"), sumOf(marked)) + worthOf(zone.effects, "0", fighter, fighter);
}

const harmOfZones = (zones: Zone[], fighter: Fighter): number => sumOf(zones.map((zone) => harmOfZone(zone, fighter)));

/** What it would suffer for starting its next turn at a place. */
export const harmOfStanding = (table: Table, fighter: Fighter, place = fighter.place): number =>
  table.zones.length > 0 ? harmOfZones(zonesAround(table, fighter, place), fighter) : 0;

/** A trap's blow is telegraphed, so it is often escaped. */
const TRAP_HARM = 0.6;

const isSeen = (table: Table, { id }: Creature): boolean => !isUnseen(table, id);

const hasHazards = (table: Table): boolean =>
  table.zones.length > 0 || armedTraps(table).some((trap) => isSeen(table, trap));

/** What it would suffer on its way to a place. */
export function harmOfWay(table: Table, fighter: Fighter, to: Place): number {
  const { place: from } = fighter;
  const board = from && hasHazards(table) && table.maps[from.map];
  if (!from || !board) return 0;
  const way = wayOf(board, from, [to]);
  const traps = trapsSprungBy(table, from, way).filter((trap) => isSeen(table, trap));
  return harmOfZones(footingOf(table, fighter, from, way).entered, fighter) + TRAP_HARM * traps.length;
}

/** The harm that these effects would do a target by pushing or pulling it into a zone or a trap. */
export function harmOfPushing(
  table: Table,
  user: Creature,
  effects: readonly Effect[],
  x: string,
  target: Fighter,
): number {
  if (!effects.some(({ kind }) => kind === "forcedMove") || !hasHazards(table)) return 0;
  let { place } = target;
  for (const effect of effects) {
    if (effect.kind !== "forcedMove" || effect.to !== "targets") continue;
    place = shove(table, { ...target, place }, user.place, { ...effect, spaces: Math.round(amountIn(effect, x)) });
  }
  return place ? harmOfWay(table, target, place) : 0;
}

/** Whether an adversary's move can end at a place, and does it no harm. It springs no traps. */
export function isEasyWay(table: Table, foe: Foe, to: Place): boolean {
  const board = foe.place && table.zones.length > 0 && table.maps[to.map];
  if (foe.kind !== "adversary" || !foe.place || !board) return true;
  const way = wayOf(board, foe.place, [to]);
  const { extra, entered } = footingOf(table, foe, foe.place, way);
  return way.spaces + extra <= SPACES.close && harmOfZones(entered, foe) + harmOfStanding(table, foe, to) === 0;
}

/** Where an adversary that stands in harm goes: the nearest safe place that has its target in reach. */
export function refugeOf(table: Table, foe: Foe, target: Fighter, reach: number): Place | undefined {
  if (foe.kind !== "adversary" || harmOfStanding(table, foe) === 0) return undefined;
  return placesWithin(table, foe, SPACES.close).find(
    (spot) => isWithin(table, spot, target.place, reach) && isEasyWay(table, foe, spot),
  );
}

/** The objects that serve the adversaries while they stand, by an aura or a zone. */
export const objectsWorthBreaking = (table: Table): Adversary[] =>
  sceneryInPlay(table).filter((each) => {
    const { auras, hasZone } = fromItems(each);
    return each.role === "object" && isUp(each) && (hasZone || auras.length > 0);
  });
