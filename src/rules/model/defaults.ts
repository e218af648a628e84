import * as v from "valibot";
import type { AdversaryData, EnvironmentData, HeroData, Identity, Marks } from "./creatures.ts";
import type { Flow } from "./flow.ts";
import { ADVERSARY_SHAPE, ENVIRONMENT_SHAPE, HERO_SHAPE, MARKS_SHAPE } from "./stored-shapes.ts";
import type { Settings, Table, World } from "./table.ts";
import { TUNING } from "./tuning.ts";

export const blankSettings = (): Settings => ({
  order: "wedgeTracker",
  currency: "both",
  spotlight: true,
  stakeEachRoll: false,
  refillEachRound: false,
  breath: TUNING.breath,
  interruptMomentum: TUNING.interruptMomentum,
  minionBonusMax: TUNING.minionBonusMax,
});

export const blankWorld = (): World => ({
  fear: 0,
  control: { mode: "suggest", temper: "fair", exceptions: [], heroes: [], alone: null, races: [] },
  act: 0,
  actTension: 0,
  tracker: null,
  countdowns: [],
  met: [],
  party: [],
  approvals: [],
  rest: null,
});

export const blankFlow = (): Flow => ({
  waits: [],
  agenda: [],
  intents: [],
  windUps: [],
  move: null,
  owed: false,
  activated: [],
  interrupted: [],
  evaded: [],
  readied: [],
  fired: [],
  acting: [],
  lastRoll: null,
  calls: [],
});

export const blankTable = (): Table => ({
  settings: blankSettings(),
  world: blankWorld(),
  scene: null,
  fight: null,
  flow: blankFlow(),
  creatures: {},
  maps: {},
  bestiary: {},
  homemade: [],
  zones: [],
  stash: { coins: 0, items: [] },
  wares: {},
});

export const blankIdentity = (id: string, name: string): Identity => ({
  id,
  name,
  img: "",
  concealed: false,
  friendly: false,
  place: null,
  effects: [],
  auras: [],
  items: [],
});

export const blankMarks = (): Marks => v.parse(v.object(MARKS_SHAPE), {});
export const blankHero = (): HeroData => v.parse(v.object(HERO_SHAPE), {});
export const blankAdversary = (): AdversaryData => v.parse(v.object(ADVERSARY_SHAPE), {});
export const blankEnvironment = (): EnvironmentData => v.parse(v.object(ENVIRONMENT_SHAPE), {});
