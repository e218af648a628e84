import {
  type Adversary,
  allOf,
  blankTable,
  type Board,
  type Chance,
  type Command,
  companionOf,
  type Creature,
  creatureOf,
  decide,
  type Fighter,
  type Hero,
  heroOf,
  type Id,
  idsOf,
  isScenery,
  isUp,
  keeperOf,
  NO_WAY,
  type ScenePlan,
  scenePlan,
  sideOf,
  stepsToReach,
  type Table,
  type TurnOrder,
} from "../rules/index.ts";

/** What to forecast. It is plain data, so it can be sent to a worker. */
export interface Encounter {
  /** If it holds a fight, the forecast plays on from there. */
  table: Table;
  /** Who fights, if the fight has yet to start. */
  members: Id[];
  /** A Scene to begin first. */
  plan: ScenePlan | null;
}

/** Creatures who are on no map, at the start of a campaign. */
export function encounterOf(
  creatures: Creature[],
  order: TurnOrder,
  bestiary: Record<string, Adversary> = {},
): Encounter {
  const blank = blankTable();
  const byId = Object.fromEntries(creatures.map((creature) => [creature.id, creature]));
  const table = { ...blank, settings: { ...blank.settings, order }, creatures: byId, bestiary };
  return { table, members: idsOf(creatures), plan: null };
}

/** A companion enters a fight with its hero (L4). */
export function membersOf({ table, members }: Encounter): Creature[] {
  if (table.fight) return allOf(table, table.fight.members, creatureOf);
  const companions = allOf(table, members, heroOf).flatMap((hero) => companionOf(table, hero) ?? []);
  const following = companions.filter((each) => isUp(each) && !each.concealed);
  return allOf(table, [...new Set([...members, ...idsOf(following)])], creatureOf);
}

const isFighter = (creature: Creature): creature is Fighter => creature.kind !== "environment";

/** Whether everyone has a token on one map. If not, they are lined up on an open field. */
export function isOnOneMap(encounter: Encounter): boolean {
  const maps = new Set(
    membersOf(encounter)
      .filter((member) => isFighter(member) && !keeperOf(encounter.table, member))
      .map(({ place }) => place?.map ?? ""),
  );
  return maps.size === 1 && [...maps].every((map) => map in encounter.table.maps);
}

const FIELD = "forecast";
/** In spaces: between the two front ranks, between neighbours, and around everyone. */
const [GAP, SPACING, MARGIN] = [5, 2, 8];
const RANK = 8;

/** Two sides facing each other, in ranks. */
function lineUp(fighters: Fighter[]): { board: Board; placed: Fighter[] } {
  const step =
    SPACING -
    1 +
    Math.ceil(Math.max(1, ...fighters.map(({ place }) => Math.max(place?.width ?? 1, place?.height ?? 1))));
  const side = (isHeroes: boolean, front: number, way: number): Fighter[] => {
    const all = fighters.filter((fighter) => (sideOf(fighter) === "heroes") === isHeroes);
    const shift = Math.floor((step * (Math.min(RANK, all.length) - 1)) / 2);
    return all.map((fighter, index) => {
      const { width = 1, height = 1 } = fighter.place ?? {};
      const x = front + way * step * Math.floor(index / RANK) + width / 2;
      const y = step * (index % RANK) - shift + height / 2;
      return { ...fighter, place: { map: FIELD, x, y, width, height, elevation: 0, level: null } };
    });
  };
  const reach = MARGIN + step * Math.max(RANK / 2, Math.ceil(fighters.length / RANK));
  const board: Board = {
    grid: "square",
    from: { x: -reach, y: -reach },
    to: { x: GAP + reach, y: reach },
    walls: [],
    vision: null,
    ending: null,
  };
  return { board, placed: [...side(true, 0, -1), ...side(false, GAP, 1)] };
}

/** Whether some adversary has no way to any hero. The bots open no doors, so such a fight could never end. */
export function isWalledOff(encounter: Encounter): boolean {
  const { table } = encounter;
  const standing = membersOf(encounter).filter(isFighter).filter(isUp);
  const heroes = standing.filter(({ kind }) => kind === "hero");
  const isCutOff = ({ place }: Fighter): boolean =>
    !!place &&
    !!table.maps[place.map]?.walls.length &&
    heroes.every((hero) => stepsToReach(table, hero.place, place, 1) >= NO_WAY);
  return isOnOneMap(encounter) && standing.some((each) => sideOf(each) === "adversaries" && isCutOff(each));
}

/** The bots make every choice, whatever the hero's player has settled in advance. */
const ALWAYS_ASKED: Partial<Hero> = {
  standingAnswer: "ask",
  armorAnswer: "ask",
  asksInterrupts: true,
  letsTensionOut: false,
};

/** Nobody concealed but scenery, no darkness, no bystanders and no Scene Clock: the clock is judged afterwards, for every size at once. */
function simplified(encounter: Encounter): Table {
  const { table, plan } = encounter;
  const members = membersOf(encounter);
  const field = isOnOneMap(encounter) ? null : lineUp(members.filter(isFighter).filter((each) => !isScenery(each)));
  const environments = allOf(table, [(plan ?? table.scene)?.environment ?? ""], creatureOf);
  const creatures: Table["creatures"] = {};
  for (const creature of [...environments, ...members, ...(field?.placed ?? [])]) {
    const seen = { ...creature, concealed: creature.concealed && isScenery(creature) };
    if (seen.kind === "hero") Object.assign(seen, ALWAYS_ASKED);
    creatures[seen.id] = seen;
  }
  const keepsWalls = !isWalledOff(encounter);
  const maps = Object.fromEntries(
    Object.entries(table.maps).map(([id, board]) => [
      id,
      { ...board, walls: keepsWalls ? board.walls : [], vision: null },
    ]),
  );
  const scene = table.scene && { ...table.scene, clock: null };
  const flow = table.fight ? table.flow : blankTable().flow;
  return { ...table, creatures, scene, flow, maps: field ? { [FIELD]: field.board } : maps };
}

/** The table that every simulated fight starts from. Null if there is no hero to start one. */
export function openingOf(encounter: Encounter, chance: Chance): Table | null {
  const { members, plan } = encounter;
  let table = simplified(encounter);
  const heroes = idsOf(allOf(table, members, heroOf));
  const commands: Command[] = table.fight ? [{ type: "settle" }] : [{ type: "startFight", members, refill: true }];
  if (plan && !table.fight)
    commands.unshift({ type: "beginScene", plan: scenePlan({ ...plan, clock: "none" }), heroes });
  for (const command of commands) {
    const decision = decide(table, command, chance);
    if (decision.refusal) return null;
    table = decision.table;
  }
  return table;
}
