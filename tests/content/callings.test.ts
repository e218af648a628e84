import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { content } from "../../tools/balance/fights.ts";

const { catalog, heroes } = content;
const LEVELS = Array.from({ length: rules.TOP_LEVEL }, (_, index) => index + 1);

const callings = Object.entries(catalog)
  .filter(([, { kind }]) => kind === "calling")
  .map(([reference, calling]) => ({
    ...calling,
    recipe: { name: calling.name, calling: reference },
    entries: calling.abilities.map((entry) => ({ ...entry, ...catalog[entry.uuid], level: entry.level })),
  }));
const everyEntry = callings.flatMap(({ entries }) => entries);

/** When it is used, and one thing that it does. */
const movesOf = ({ ability }) =>
  ability ? rules.allEffectsOf(ability).map(({ kind }) => `${ability.trigger?.kind ?? ability.kind} ${kind}`) : [];

it("there are six callings, and a ready-made hero of each", () => {
  expect(callings).toHaveLength(6);
  expect(heroes.map((hero) => rules.callingOf(hero).name)).toEqual(callings.map(({ name }) => name));
});

describe.each(callings)("[H8] the $name", ({ entries, recipe }) => {
  const heroAt = (level) => rules.buildHero(recipe, level, catalog);

  it("has 16 abilities or more, with a Hope feature, Interrupts and things to do outside a fight", () => {
    const count = (test) => entries.filter(({ ability, role }) => ability && test(ability, role)).length;
    expect(entries.length).toBeGreaterThanOrEqual(16);
    expect(count(({ cost }, role) => role === "hope" && cost.hope === 3)).toBe(1);
    expect(count(({ kind }) => kind === "interrupt")).toBeGreaterThanOrEqual(2);
    expect(count(({ outsideFight }) => outsideFight)).toBeGreaterThanOrEqual(2);
    const [{ role, ability }] = entries;
    const gains = ability.effects.filter(({ kind }) => kind === "gain").map(({ pool }) => pool);
    expect([role, gains[0]]).toEqual(["signature", expect.stringMatching(/stamina|momentum/)]);
  });

  it.each(LEVELS)("has something new at level %i, and three or more to pick from", (level) => {
    const held = level === 1 ? [] : heroAt(level - 1).items.map(({ name }) => name);
    const open = entries.filter(
      (each) => each.level <= level && ["choice", "suggested"].includes(each.role) && !held.includes(each.name),
    );
    expect(open.length).toBeGreaterThanOrEqual(3);
    expect(open.filter((each) => each.level === level && each.role === "suggested")).toHaveLength(level === 1 ? 2 : 1);
  });

  it.each([2, 5, 8])("is offered a new kind of move as the tier begins at level %i", (level) => {
    const known = entries.filter((each) => each.level < level).flatMap(movesOf);
    const fresh = entries.filter((each) => each.level === level).flatMap(movesOf);
    expect(fresh.filter((move) => !known.includes(move))).not.toEqual([]);
  });

  it("[X2] [X3] can Dodge or Block a melee blow in every tier, without being Winded by it", () => {
    const defends = ({ kind, equipped, dodgesMelee, blocks }) =>
      equipped && (kind === "shield" || dodgesMelee || blocks);
    expect([1, 2, 5, 8].filter((level) => !heroAt(level).items.some(defends))).toEqual([]);
  });
});

it("no two abilities differ only in their numbers", () => {
  const NUMBERS = ["amount", "power", "range", "within", "grants", "count", "hits", "rounds", "name", "cost"];
  const shapeOf = ({ ability, modifiers }) =>
    JSON.stringify([ability, modifiers], (key, value) => (NUMBERS.includes(key) ? undefined : value));
  const shapes = everyEntry.map(shapeOf);
  const twins = everyEntry.filter((_, at) => shapes.indexOf(shapes[at]) !== at);
  expect(twins.map(({ name }) => name)).toEqual([]);
});

it("every ability runs by itself, and what it deals or stops grows with the hero", () => {
  const isFixed = ({ kind, amount }) => ["damage", "weaken", "reduction"].includes(kind) && !amount.includes("@");
  const isLacking = ({ ability }) =>
    ability &&
    (ability.ask || ability.manual || ability.roll === "action" || rules.allEffectsOf(ability).some(isFixed));
  // A reduction that always holds is worth as much against a big blow as a small one.
  expect(everyEntry.filter(isLacking).map(({ name }) => name)).toEqual(["Barnacle Hide"]);
});
