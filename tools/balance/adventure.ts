import * as v from "valibot";
import type { Encounter } from "../../src/forecast/index.ts";
import { blankTable, type Creature, idsOf, ScenePlanSchema, type Table, type Wall } from "../../src/rules/index.ts";
import { ROOT } from "../build/files.ts";
import { readSources } from "../build/packs/sources.ts";
import { content } from "./fights.ts";

const MapSchema = v.object({
  name: v.string(),
  width: v.number(),
  height: v.number(),
  grid: v.object({ size: v.number() }),
  flags: v.object({ wedgelight: v.object({ plan: ScenePlanSchema }) }),
  tokens: v.array(v.object({ actor: v.string(), x: v.number(), y: v.number() })),
  walls: v.array(v.object({ c: v.tuple([v.number(), v.number(), v.number(), v.number()]) })),
});

const SizeSchema = v.object({ prototypeToken: v.optional(v.object({ width: v.number() }), { width: 1 }) });

const adventure = readSources(ROOT, "adventure")[0]?.data;
const maps = v.parse(v.array(MapSchema), adventure?.scenes);
const sizes = new Map(
  readSources(ROOT, "adversaries").map(({ address, data }) => [
    address,
    v.parse(SizeSchema, data).prototypeToken.width,
  ]),
);

function actorOf(key: string): Creature {
  const { heroes, adversaries, environments, scenery } = content;
  const actor = [...heroes, ...adversaries, ...environments, ...scenery].find(({ id }) => id === key);
  if (!actor) throw new Error(`There is no actor "${key}".`);
  return actor;
}

/** One of the starter adventure's Scenes, with its tokens where the map has them. */
export function sceneNamed(name: string): Encounter {
  const map = maps.find((each) => each.name === name);
  if (!map) throw new Error(`The adventure has no map "${name}".`);
  const { size } = map.grid;
  const cast = map.tokens.map(({ actor, x, y }, index): Creature => {
    const width = sizes.get(`adversaries/${actor}`) ?? 1;
    const place = {
      map: name,
      x: x / size + width / 2,
      y: y / size + width / 2,
      width,
      height: width,
      elevation: 0,
      level: null,
    };
    return { ...actorOf(actor), id: `${actor}-${index}`, place };
  });
  const { plan } = map.flags.wedgelight;
  const environment = actorOf(plan.environment?.match(/([\w-]+)\]$/)?.[1] ?? "");
  const to = { x: map.width / size, y: map.height / size };
  const walls = map.walls.map(({ c: [ax, ay, bx, by] }): Wall => ({
    a: { x: ax / size, y: ay / size },
    b: { x: bx / size, y: by / size },
    sight: "blocked",
    openSide: null,
    levels: [],
  }));
  const table: Table = {
    ...blankTable(),
    creatures: Object.fromEntries([...cast, environment].map((creature) => [creature.id, creature])),
    maps: { [name]: { grid: "square", from: { x: 0, y: 0 }, to, walls, vision: null, ending: null } },
    bestiary: content.bestiary,
  };
  return { table, members: idsOf(cast), plan: { ...plan, environment: environment.id } };
}
