import {
  blankFlow,
  blankWorld,
  type Board,
  type Creature,
  type Flow,
  type Id,
  type Scene as StoryScene,
  type Table,
  type World,
  withAuras,
} from "../../../rules/index.ts";
import { isInPlay } from "../rehearsal.ts";
import { readRecord, readSettings } from "../settings.ts";
import { readBestiary } from "./bestiary.ts";
import { cachedBoard, cachedCreature, tableChanged } from "./cache.ts";
import { combatSystem, fightCombat, readFight, tokenOfCombatant } from "./fight.ts";
import { readHomemade } from "./homemade.ts";
import { actorOf, idOfToken, idsIn, tokenAt } from "./ids.ts";
import { keep } from "./keep.ts";
import { isOriginal } from "./originals.ts";
import { heroesToRead } from "./party.ts";
import { readStash } from "./stash.ts";

/** The parts of the table that live in world settings. */
export const RECORDS = ["world", "scene", "flow", "stash"] as const;
export type RecordName = (typeof RECORDS)[number];

export function readPart(name: RecordName): object | null {
  const stored = foundry.utils.deepClone(readRecord<object>(name));
  if (name === "scene") return stored;
  if (name === "stash") return { coins: 0, ...stored };
  return { ...(name === "world" ? blankWorld() : blankFlow()), ...stored };
}

/** What a command names beyond what is in play. */
export interface Extras {
  ids?: Iterable<Id>;
  map?: Id | null;
}

/** In the order in which a linked actor's token is looked for. The map that anyone is viewing plays no part. */
function mapsInPlay(named: Id | null | undefined): Scene[] {
  const combat = fightCombat();
  const ids = [combat && combatSystem(combat).map, named, readRecord<StoryScene>("scene")?.map, game.scenes.active?.id];
  return [...new Set(ids)].flatMap((id) => (id && isInPlay(id) && game.scenes.get(id)) || []);
}

/** The token that each creature in play stands on. */
export function tokensInPlay(map?: Id | null): Map<Id, TokenDocument> {
  const fighting = fightCombat()?.combatants.contents.flatMap((combatant) => tokenOfCombatant(combatant) ?? []) ?? [];
  const tokens = new Map<Id, TokenDocument>();
  // When the fight has moved on to the active map, a hero's token there counts before the one that was left behind.
  const front = fighting.filter(({ parent }) => parent === game.scenes.active);
  const beside = front.find(({ actor }) => actor?.type === "adversary")?.parent?.tokens.contents ?? [];
  for (const token of [
    ...front,
    ...beside,
    ...fighting,
    ...mapsInPlay(map).flatMap((scene) => scene.tokens.contents),
  ]) {
    const id = idOfToken(token);
    if (!tokens.has(id)) tokens.set(id, token);
  }
  return tokens;
}

function read({ ids = [], map }: Extras): Table {
  const world = readPart("world") as World;
  const scene = readPart("scene") as StoryScene | null;
  const flow = readPart("flow") as Flow;
  const fight = readFight(fightCombat());
  const tokens = tokensInPlay(map);
  const heroes = heroesToRead(world.party, [...tokens.keys(), ...(scene?.heroes ?? [])]);
  // Those who have entered stay on the table until the Scene ends, so that the rules can tidy up after any who leave.
  const entered = [...(scene?.entered ?? []), ...(fight?.entered ?? [])].filter((id) => !isOriginal(actorOf(id)));
  const named = idsIn([flow, world.countdowns, world.rest?.due, scene?.environment, scene?.heroes, entered]);
  const creatureAt = (id: Id): Creature | null =>
    isInPlay(id) ? cachedCreature(id, tokens.get(id) ?? tokenAt(id)) : null;
  const wanted = new Set([...heroes, ...tokens.keys(), ...(fight?.members ?? []), ...named, ...ids]);
  // A companion is on the table with its hero, wherever it was left.
  for (const creature of [...wanted].map(creatureAt))
    if (creature?.kind === "hero" && creature.companion) wanted.add(creature.companion);

  const creatures: Record<Id, Creature> = {};
  // Sorted, since the order of Foundry's collections can differ from page to page.
  for (const id of [...wanted].sort()) {
    const creature = creatureAt(id);
    if (creature) creatures[id] = creature;
  }
  if (fight) fight.members = fight.members.filter((id) => id in creatures);

  const present = Object.values(creatures);
  const maps: Record<Id, Board> = {};
  for (const id of new Set([...mapsInPlay(map).map(({ id }) => id), ...present.map(({ place }) => place?.map)])) {
    const document = id && game.scenes.get(id);
    if (document) maps[id] = cachedBoard(document);
  }
  const summoners = game.user.isGM ? present : present.filter(({ kind }) => kind === "hero");
  return withAuras({
    settings: readSettings(),
    world,
    scene,
    fight,
    flow,
    creatures,
    maps,
    bestiary: readBestiary(summoners),
    homemade: readHomemade(present),
    zones: [],
    stash: readStash(),
    wares: {},
  });
}

let current: Table | null = null;
let stale = true;
tableChanged.on(() => (stale = true));

/** The table as the documents now have it. Whatever has not changed is the same object as last time. */
export function readTable(extras: Extras = {}): Table {
  if (stale || !current) current = keep(current, read({}));
  stale = false;
  const table = current;
  const ids = [...(extras.ids ?? [])].filter((id) => !(id in table.creatures));
  return ids.length > 0 || extras.map ? keep(table, read({ ids, map: extras.map })) : table;
}
