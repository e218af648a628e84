import { dequal } from "dequal/lite";
import * as v from "valibot";
import { arrivalOf } from "../../../foundry/sync/reading/bestiary.ts";
import { readCreature } from "../../../foundry/sync/reading/creatures.ts";
import { isCopy } from "../../../foundry/sync/reading/originals.ts";
import { readTable } from "../../../foundry/sync/reading/table.ts";
import { floorInView } from "../../../foundry/versions/floors.ts";
import { create } from "../../../foundry/versions/writes.ts";
import { blankMarks, partyOf, type Point } from "../../../rules/index.ts";
import { listText, notify, seat, t } from "../../host/index.ts";
import { tierOfParty } from "../../widgets/party-tier.ts";
import { actorAt } from "./cast.ts";
import { type Encounter, encounterOfOne, EncounterSchema } from "./encounters.svelte.ts";
import { type Entry, isFoe, isItem, suitsAnyTier } from "./entries.ts";
import { formationOf } from "./formation.ts";

const statsOf = (actor: Actor): object => ({ ...readCreature(actor), ...blankMarks(), id: "", effects: [] });

/** A token needs an actor in the world. An earlier import serves again, unless the GM has made something else of it. */
async function inWorld(actor: Actor): Promise<Actor> {
  if (!actor.pack) return actor;
  const isTwin = (own: Actor): boolean =>
    own._stats.compendiumSource === actor.uuid && !isCopy(own) && dequal(statsOf(own), statsOf(actor));
  const own =
    game.actors.find(isTwin) ?? (await create("Actor", { ...game.actors.fromCompendium(actor), folder: null }));
  if (!(own instanceof Actor)) throw new Error(`${actor.uuid} could not be imported.`);
  return own;
}

/** The middle of what the GM is looking at. */
const middleOfView = (): Point | undefined => canvas.stage?.toLocal({ x: innerWidth / 2, y: innerHeight / 2 });

/** G8: puts an encounter on the map in view, round a point in pixels or else the middle. */
export async function place({ lines, environment, hidden }: Encounter, aim?: Point): Promise<void> {
  const point = aim ?? middleOfView();
  const map = canvas.ready ? canvas.scene : null;
  if (!map?.id || !point) return notify("warn", t("library.place.noMap"));
  const named = [...lines, ...(environment ? [environment] : [])];
  const found = await Promise.all(named.map(({ uuid }) => actorAt(uuid)));
  const missing = named.filter((_, at) => !found[at]).map(({ name }) => name);
  if (missing.length > 0) return notify("warn", t("library.place.missing", { names: listText(missing) }));
  const actors = await Promise.all(found.flatMap((actor) => (actor ? inWorld(actor) : [])));
  const foes = lines.flatMap(({ count }, at) =>
    Array.from({ length: count }, () => arrivalOf(actors[at]) ?? []).flat(),
  );

  const { x, y } = map.grid.getCenterPoint(point);
  const { size, distance } = map.grid;
  const { level, elevation } = floorInView();
  const floor = { level, elevation: elevation / distance };
  const placed = formationOf(
    readTable({ map: map.id }),
    { map: map.id, x: x / size, y: y / size, width: 1, height: 1, ...floor },
    foes,
    { isAimed: !!aim && foes.length === 1 },
  );
  if (!placed) return notify("warn", t("library.place.noRoom"));
  const scaling = lines.flatMap((line, at) => (suitsAnyTier(line) ? `Actor.${actors[at]?.id}` : []));
  const copies = placed.map(({ id, place: { x, y } }) => ({
    actor: id.slice("Actor.".length),
    at: { x, y, ...floor },
    ...(scaling.includes(id) && { tier: tierOfParty(partyOf(seat.table)) }),
  }));
  const refusal = await seat.send({
    type: "place",
    map: map.id,
    copies,
    hidden,
    ...(environment && { environment: actors.at(-1)?.uuid }),
  });
  if (refusal) return;
  // The library may be covering the map.
  const said = [
    copies.length > 0
      ? t("library.place.done", { count: copies.length, name: lines[0]?.name ?? "", map: map.name })
      : "",
    environment ? t("library.place.environment", { name: environment.name, map: map.name }) : "",
  ];
  notify("info", said.join(" ").trim());
}

const DropSchema = v.object({ wedgelightEncounter: EncounterSchema, x: v.number(), y: v.number() });

/** For the hook `dropCanvasData`. False tells Foundry that the drop is dealt with. Alt hides, as it does for any token. */
export function dropOnMap(_canvas: unknown, data: unknown, event?: DragEvent): false | undefined {
  const drop = v.safeParse(DropSchema, data);
  if (!drop.success || !seat.isGM) return undefined;
  const { wedgelightEncounter: encounter, x, y } = drop.output;
  void place({ ...encounter, hidden: encounter.hidden || !!event?.altKey }, { x, y });
  return false;
}

export const dragDataOfEncounter = (encounter: Encounter): object => ({
  type: "WedgelightEncounter",
  wedgelightEncounter: encounter,
});

/** Anywhere but on a map, it is the document that Foundry would drag. */
export const dragDataOf = (entry: Entry): object => ({
  ...(isFoe(entry) && !entry.isLinked && dragDataOfEncounter(encounterOfOne(entry))),
  type: isItem(entry) ? "Item" : "Actor",
  uuid: entry.uuid,
});
