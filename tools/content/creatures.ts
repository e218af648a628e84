import {
  type Adversary,
  blankAdversary,
  blankEnvironment,
  blankHero,
  blankIdentity,
  type Catalog,
  type Creature,
  type Environment,
  type Hero,
  type Item,
} from "../../src/rules/index.ts";
import { BuildError, isRecord, ROOT } from "../build/files.ts";
import { catalogOf, itemFrom } from "../build/packs/items.ts";
import { withRecipes } from "../build/packs/recipes.ts";
import { type Data, keyOf, merge, readSources } from "../build/packs/sources.ts";

/** The packs as the rules see them. An id is the entry's key, such as `wrecker`. */
export interface Content {
  heroes: Hero[];
  adversaries: Adversary[];
  companions: Adversary[];
  environments: Environment[];
  /** Zones, traps and objects. */
  scenery: Adversary[];
  /** Equipment, abilities, features and origins. */
  items: Item[];
  /** Those and the callings, under the references that callings and recipes use, such as `@[callings/warden]`. */
  catalog: Catalog;
  /** For `Table.bestiary`: every adversary and companion, under the reference that summons it. */
  bestiary: Record<string, Adversary>;
}

const ITEM_PACKS = ["equipment", "treasure", "abilities", "features", "callings", "origins"];
const ACTOR_PACKS = ["heroes", "adversaries", "companions", "environments", "ground"];

/** Reads the pack sources, with no build and no Foundry. */
export function loadContent(root = ROOT): Content {
  const sources = withRecipes([...ITEM_PACKS, ...ACTOR_PACKS].flatMap((pack) => readSources(root, pack)));
  const inPack = (pack: string) => sources.filter(({ address }) => address.startsWith(`${pack}/`));
  const itemSources = ITEM_PACKS.flatMap(inPack);
  const catalog = catalogOf(itemSources);
  const inherit = ({ from, ...overrides }: Data): Data => {
    if (from === undefined) return overrides;
    const source = itemSources.find(({ address }) => address === from);
    if (!source) throw new BuildError(`from: ${from} refers to no item`);
    return merge(source.data, overrides);
  };

  const actors = <Kind extends Creature>(pack: string, blank: (id: string, name: string) => Kind): Kind[] =>
    inPack(pack).map(({ data, file }) => {
      const given = Array.isArray(data.items) ? data.items.filter(isRecord) : [];
      const items = given.map((item) => itemFrom(inherit(item), file));
      return { ...filled(blank(keyOf(data, file), String(data.name)), data.system), items };
    });

  const statBlocks = (pack: string, friendly: boolean): Adversary[] =>
    actors<Adversary>(pack, (id, name) => ({
      kind: "adversary",
      stock: id,
      ...blankIdentity(id, name),
      ...blankAdversary(),
      friendly,
    }));
  const [adversaries, companions] = [statBlocks("adversaries", false), statBlocks("companions", true)];
  const scenery = statBlocks("ground", false);
  const referred = (pack: string, all: Adversary[]) => all.map((each) => [`@[${pack}/${each.id}]`, each] as const);
  return {
    heroes: actors<Hero>("heroes", (id, name) => ({ kind: "hero", ...blankIdentity(id, name), ...blankHero() })),
    adversaries,
    companions,
    scenery,
    environments: actors<Environment>("environments", (id, name) => ({
      kind: "environment",
      ...blankIdentity(id, name),
      ...blankEnvironment(),
    })),
    items: Object.values(catalog).filter(({ kind }) => kind !== "calling"),
    catalog,
    bestiary: Object.fromEntries([
      ...referred("adversaries", adversaries),
      ...referred("companions", companions),
      ...referred("ground", scenery),
    ]),
  };
}

/** Takes only the fields that the rules have, which leaves out the flavour. */
function filled<Kind extends Creature>(blank: Kind, system: unknown): Kind {
  const known = Object.entries(isRecord(system) ? system : {}).filter(([field]) => field in blank);
  return { ...blank, ...merge(Object.fromEntries(Object.entries(blank)), Object.fromEntries(known)) };
}
