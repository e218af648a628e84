import {
  armedTraps,
  blankTable,
  type Creature,
  fighterOf,
  fromItems,
  type Id,
  isUp,
  isWithin,
  type Place,
  type Point,
  reachOf,
  samePlace,
  sideServedBy,
  SPACES,
  type Table,
  wayOf,
  type Zone,
  zonesMetBy,
} from "../../rules/index.ts";
import { brief } from "../controls/brief.ts";
import { labelText, pointing, t } from "../host/index.ts";
import { zoneFacts, zoneWarning } from "../widgets/ground-words.ts";
import { spacesIn } from "./areas.ts";
import { type Floor, reachAround } from "./ground.ts";
import { COLOURS, LOOK_COLOURS, type Patch, type Picture } from "./marks.ts";
import { remember } from "./remember.ts";
import type { Sight } from "./sight.ts";

/** Puts the zones, auras and traps in the picture. */

interface Reach {
  kind: Patch["kind"];
  centre: Place;
  spaces: number;
}

function patchOf(table: Table, floor: Floor, { kind, centre, spaces }: Reach): Patch {
  const area = reachAround(table, floor, centre, spaces);
  const radius = spaces + Math.max(centre.width, centre.height) / 2;
  const isInside = ({ x, y }: Point): boolean =>
    isWithin(table, centre, { ...centre, x, y, width: 1, height: 1 }, spaces);
  // With no grid the signs are laid out from the zone itself.
  const lattice = floor.grid === "gridless" ? { ...floor, origin: centre } : floor;
  return { area, kind, signs: kind in LOOK_COLOURS ? spacesIn(lattice, [{ centre, radius }]).filter(isInside) : [] };
}

/** Only the walls bear on an area, so a token that moves does not have them all worked out again. */
const patchesOf = remember((maps: Table["maps"], floor: Floor, reaches: Reach[]): Patch[] =>
  reaches.map((reach) => patchOf({ ...blankTable(), maps }, floor, reach)),
);

/** A passive that has not been revealed has no name on a player's table, and its reach is kept from them too (G5). */
const aurasOf = (creature: Creature): { name: string; spaces: number }[] =>
  [...new Map(fromItems(creature).auras.map((aura) => [aura.ability, aura])).values()].flatMap(
    ({ ability, effect }) => {
      const [{ name }, spaces] = [effect.source, reachOf(creature, ability)];
      return typeof name === "string" && spaces < SPACES.veryFar ? { name, spaces } : [];
    },
  );

function addZoneLabel(picture: Picture, { spots, hovered, table }: Sight, zone: Zone, at: Place): void {
  const token = zone.holder && samePlace(table.creatures[zone.holder]?.place ?? null, at) && spots.get(zone.holder);
  const isAsked = !!token && hovered === zone.holder;
  // A token has a nameplate of its own.
  if (token && !isAsked && (zone.follows || zone.rounds === null)) return;
  picture.labels.push({
    at: token || { ...at, width: 0.3, height: 0.3 },
    title: brief(labelText(zone.name)),
    detail: zoneFacts(zone).join(" · "),
    colour: LOOK_COLOURS[zone.look],
  });
}

/** Says what a push that is being considered would take a creature into. */
function addWarnings(picture: Picture, { table, spots, floor }: Sight): void {
  const { supposed } = pointing.shown;
  const board = table.maps[floor.map];
  for (const id of supposed && board ? spots.keys() : []) {
    const [mover, to] = [fighterOf(table, id), supposed?.creatures[id]?.place];
    if (!board || !mover?.place || !to || samePlace(mover.place, to)) continue;
    const title = zoneWarning(zonesMetBy(table, mover, wayOf(board, mover.place, [to])));
    if (title) picture.labels.push({ at: to, title, colour: LOOK_COLOURS.fire });
  }
}

export function addTerrain(picture: Picture, sight: Sight): void {
  const { table, floor, spots, drags, hovered } = sight;
  const placeOf = (id: Id | null): Place | undefined =>
    drags.find(([dragged]) => dragged === id)?.[1] ?? (id ? (table.creatures[id]?.place ?? undefined) : undefined);
  const reaches: Reach[] = [];
  for (const zone of table.zones) {
    const centre = (zone.follows && placeOf(zone.holder)) || zone.at;
    if (centre?.map !== floor.map || (zone.follows && !spots.has(zone.holder ?? ""))) continue;
    reaches.push({ kind: zone.look, centre, spaces: zone.size });
    addZoneLabel(picture, sight, zone, zone.at ?? centre);
  }
  for (const [id, at] of spots) {
    const [giver, centre] = [table.creatures[id], placeOf(id)];
    if (!giver || !centre || !isUp(giver) || !table.fight?.members.includes(id)) continue;
    const isOurs = sideServedBy(giver) === "heroes";
    for (const { name, spaces } of aurasOf(giver)) {
      reaches.push({ kind: isOurs ? "heroAura" : "foeAura", centre, spaces });
      const colour = isOurs ? COLOURS.safe : COLOURS.gm;
      if (hovered === id) picture.labels.push({ at, title: t("ground.aura", { name: brief(name) }), colour });
    }
  }
  for (const { id, attack } of armedTraps(table)) {
    const centre = spots.has(id) && placeOf(id);
    if (centre) reaches.push({ kind: "trap", centre, spaces: SPACES[attack.range] });
  }
  picture.terrain.push(...patchesOf(table.maps, floor, reaches));
  addWarnings(picture, sight);
}
