import type { Adversary, Creature, Hero, Place } from "./creatures.ts";
import type { Flow, Intent, Use } from "./flow.ts";
import type { Fight, Scene, Table, Turn, World } from "./table.ts";

// Shallow copies, field by field. A spread of a spread gives V8 a new shape each time, and then every read in the
// rules is slow. These always have one shape. The compiler refuses one that lacks a field.

export const copyTable = (from: Table): Table => ({
  settings: from.settings,
  world: from.world,
  scene: from.scene,
  fight: from.fight,
  flow: from.flow,
  creatures: from.creatures,
  maps: from.maps,
  bestiary: from.bestiary,
});

export const copyWorld = (from: World): World => ({
  fear: from.fear,
  act: from.act,
  actTension: from.actTension,
  tracker: from.tracker,
  countdowns: from.countdowns,
});

export const copyScene = (from: Scene): Scene => ({
  name: from.name,
  map: from.map,
  heroes: from.heroes,
  environment: from.environment,
  aspects: from.aspects,
  tension: from.tension,
  clock: from.clock,
  spent: from.spent,
  over: from.over,
  entered: from.entered,
  activated: from.activated,
  asking: from.asking,
  discardable: from.discardable,
});

export const copyFight = (from: Fight): Fight => ({
  round: from.round,
  stage: from.stage,
  members: from.members,
  entered: from.entered,
  acted: from.acted,
  refreshed: from.refreshed,
  paired: from.paired,
  wedge: from.wedge,
  turn: from.turn,
  turnCount: from.turnCount,
  tensionSpent: from.tensionSpent,
});

export const copyFlow = (from: Flow): Flow => ({
  waits: from.waits,
  agenda: from.agenda,
  intents: from.intents,
  move: from.move,
  owed: from.owed,
  activated: from.activated,
  interrupted: from.interrupted,
  fired: from.fired,
  lastRoll: from.lastRoll,
});

const copyHero = (from: Hero): Hero => ({
  kind: from.kind,
  id: from.id,
  name: from.name,
  img: from.img,
  concealed: from.concealed,
  place: from.place,
  conditions: from.conditions,
  items: from.items,
  tension: from.tension,
  uses: from.uses,
  counters: from.counters,
  boons: from.boons,
  holds: from.holds,
  edge: from.edge,
  weakened: from.weakened,
  level: from.level,
  traits: from.traits,
  experiences: from.experiences,
  stamina: from.stamina,
  refresh: from.refresh,
  speed: from.speed,
  evasion: from.evasion,
  momentum: from.momentum,
  hope: from.hope,
  hp: from.hp,
  stress: from.stress,
  armor: from.armor,
  thresholds: from.thresholds,
  risks: from.risks,
  spotlight: from.spotlight,
  stakes: from.stakes,
  freeMove: from.freeMove,
  standingAnswer: from.standingAnswer,
});

const copyAdversary = (from: Adversary): Adversary => ({
  kind: from.kind,
  id: from.id,
  name: from.name,
  img: from.img,
  concealed: from.concealed,
  place: from.place,
  conditions: from.conditions,
  items: from.items,
  tension: from.tension,
  uses: from.uses,
  counters: from.counters,
  boons: from.boons,
  holds: from.holds,
  edge: from.edge,
  weakened: from.weakened,
  tier: from.tier,
  role: from.role,
  difficulty: from.difficulty,
  thresholds: from.thresholds,
  hp: from.hp,
  stress: from.stress,
  experiences: from.experiences,
  attack: from.attack,
  boss: from.boss,
  hpPerHero: from.hpPerHero,
  lunge: from.lunge,
  bringsTension: from.bringsTension,
  prepared: from.prepared,
  stock: from.stock,
});

export function copyCreature<Kind extends Creature>(from: Kind): Kind;
export function copyCreature(from: Creature): Creature {
  return from.kind === "hero" ? copyHero(from) : from.kind === "adversary" ? copyAdversary(from) : { ...from };
}

export const copyTurn = (from: Turn): Turn => ({
  hero: from.hero,
  setup: from.setup,
  used: from.used,
  powerRolled: from.powerRolled,
  staked: from.staked,
});

export const copyIntent = (from: Intent): Intent => ({
  id: from.id,
  adversary: from.adversary,
  ability: from.ability,
  name: from.name,
  type: from.type,
  targets: from.targets,
  stage: from.stage,
  at: from.at,
  origin: from.origin,
  pool: from.pool,
  boost: from.boost,
  ruledOut: from.ruledOut,
  condition: from.condition,
  paired: from.paired,
  half: from.half,
});

export const copyUse = (from: Use): Use => ({
  step: from.step,
  id: from.id,
  card: from.card,
  user: from.user,
  ability: from.ability,
  name: from.name,
  effects: from.effects,
  at: from.at,
  x: from.x,
  counter: from.counter,
  aims: from.aims,
  reach: from.reach,
  style: from.style,
  answers: from.answers,
  standard: from.standard,
  total: from.total,
  natural20: from.natural20,
  strength: from.strength,
  boost: from.boost,
  half: from.half,
  attackers: from.attackers,
  conditions: from.conditions,
  redirect: from.redirect,
  spotlit: from.spotlit,
  spotlitMost: from.spotlitMost,
  spotlitHalf: from.spotlitHalf,
});

/** A place of the same size, elsewhere. */
export const placeAt = ({ map, width, height }: Place, x: number, y: number): Place => ({ map, x, y, width, height });

/** The creature as it would be at another place. */
export function standingAt<Kind extends Creature>(creature: Kind, place: Place | null): Kind {
  if (place === creature.place) return creature;
  const moved = copyCreature(creature);
  moved.place = place;
  return moved;
}
