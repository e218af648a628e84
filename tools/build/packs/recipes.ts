import * as v from "valibot";
import { buildHero, type Calling, HERO_SHAPE, type Recipe } from "../../../src/rules/index.ts";
import { BuildError, messageOf } from "../files.ts";
import { catalogOf, itemFrom, referenceTo } from "./items.ts";
import { type Data, merge, type Source } from "./sources.ts";

const address = v.pipe(v.string(), v.transform(referenceTo));

/** Later levels are as the calling suggests, since Foundry raises a ready-made hero from their calling alone. */
const RecipeSchema = v.strictObject({
  calling: address,
  origin: v.optional(address),
  traits: v.optional(HERO_SHAPE.traits.wrapped),
  experiences: v.optional(v.array(v.string())),
  gear: v.optional(v.array(address)),
  picks: v.optional(v.array(address)),
});

const callingsIn = (sources: Source[]): Calling[] =>
  sources
    .filter(({ data }) => data.type === "calling")
    .map(({ data, file }) => itemFrom(data, file))
    .filter((item) => item.kind === "calling");

/** Labels each ability with the calling that lists it, and turns each hero's `recipe` into their numbers and items. */
export function withRecipes(sources: Source[]): Source[] {
  const callings = callingsIn(sources);
  return sources.map((source) => ({
    ...source,
    data: source.data.recipe ? madeFrom(source, sources, callings) : labelled(source, callings),
  }));
}

/** What several callings share belongs to none. */
function labelled({ address, data }: Source, callings: Calling[]): Data {
  const labels = callings.flatMap(({ name, abilities }) =>
    abilities.filter(({ uuid }) => uuid === referenceTo(address)).map(({ level }) => ({ calling: name, level })),
  );
  return labels.length === 1 ? merge(data, { system: labels[0] }) : data;
}

function madeFrom({ data: { recipe: given, ...data }, file }: Source, sources: Source[], callings: Calling[]): Data {
  try {
    const recipe: Recipe = { name: String(data.name), ...v.parse(RecipeSchema, given) };
    const named = [recipe.calling, recipe.origin ?? [], recipe.gear ?? [], recipe.picks ?? []].flat();
    const offered = callings.flatMap(({ gear, abilities }) => [...gear, ...abilities].map(({ uuid }) => uuid));
    const wanted = new Set([...named, ...offered]);
    const used = sources.filter(({ address }) => wanted.has(referenceTo(address)));
    const catalog = catalogOf(used);
    const lost = [...wanted].find((reference) => !catalog[reference]);
    if (lost) throw new Error(`${lost} refers to no entry`);
    const { traits, experiences, coins, items } = buildHero(recipe, 1, catalog);
    const held = items.map((item) => ({
      from: used.find(({ address }) => catalog[referenceTo(address)]?.id === item.id)?.address,
      ...("equipped" in item && { system: { equipped: item.equipped } }),
    }));
    const more = Array.isArray(data.items) ? data.items : [];
    return { ...merge({ system: { traits, experiences, coins } }, data), items: [...held, ...more] };
  } catch (error) {
    throw new BuildError(`${file}: ${data.name}: recipe: ${messageOf(error)}`);
  }
}
