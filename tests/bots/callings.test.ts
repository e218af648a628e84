import { expect, test } from "vitest";
import { Forecaster, SimulatedFight, USUAL_TACTICS } from "../../src/forecast/index.ts";
import { buildHero, holdsAlways, seededChance } from "../../src/rules/index.ts";
import { CALLINGS } from "../../tools/balance/callings.ts";
import { against, content } from "../../tools/balance/fights.ts";
import { standardsOf } from "../../tools/balance/tiers.ts";

const MOST_FIGHTS = 60;

const isForFights = ({ kind, ability }) =>
  (kind === "ability" || kind === "perk") && ability && !ability.outsideFight && !holdsAlways(ability);

/** Part of the way through a day, so that there is Hope to spend and something to mend. */
const worn = (hero) => ({
  ...hero,
  hope: { ...hero.hope, value: 4 },
  hp: { ...hero.hp, marked: 3 },
  armor: { ...hero.armor, marked: 1 },
});

test.each([
  [1, 1, 1],
  [2, 2, 4],
  [3, 5, 7],
  [4, 8, 10],
])("[H8] the bots use every fighting ability that the callings suggest in tier %i", (tier, first, last) => {
  const heroesAt = (level) => CALLINGS.map((recipe) => worn(buildHero(recipe, level, content.catalog)));
  const known = first > 1 ? heroesAt(first - 1).flatMap(({ items }) => items.map(({ id }) => id)) : [];
  const heroes = heroesAt(last);
  const unused = new Set(heroes.flatMap(({ items }) => items.filter(isForFights).map(({ id }) => id)));
  for (const id of known) unused.delete(id);
  expect(unused.size).toBeGreaterThanOrEqual(14);

  const watch = (_command, events) => events.forEach(({ type, item }) => type === "used" && unused.delete(item));
  const owes = ({ items }) => Number(items.some(({ id }) => unused.has(id)));
  for (let seed = 1; seed <= MOST_FIGHTS && unused.size > 0; seed++) {
    const party = heroes.toSorted((a, b) => owes(b) - owes(a)).slice(0, 4);
    const { opening } = new Forecaster(against(standardsOf(tier, 5), "wedgeTracker", party), seed);
    const tactics = { ...USUAL_TACTICS, gm: "ruthless" };
    new SimulatedFight(opening, seededChance(seed), tactics, watch).play(() => unused.size === 0);
  }
  expect([...unused]).toEqual([]);
});
