import fc from "fast-check";
import { expect, test } from "vitest";
import { aimAt } from "../../src/rules/queries/aim.ts";
import { advancesOf, nextLevel, tradeTraits } from "../../src/rules/queries/level-steps.ts";
import { abilityFrom, blankHero, STARTING_TRAITS, TRAITS } from "../../src/rules/index.ts";
import { actionOddsOf } from "../../src/rules/queries/odds.ts";
import { adversary, cell, hero, tableOf } from "./game.ts";

const startingTraits = () => Object.fromEntries(TRAITS.map((trait, at) => [trait, STARTING_TRAITS[at]]));

test("[R1] the odds of an Action Roll count matching dice as a success", () => {
  expect(actionOddsOf(0, 0, 14)).toBe(72 / 144);
  expect(actionOddsOf(2, 0, 16)).toBe(72 / 144);
  expect(actionOddsOf(0, 0, 99)).toBe(12 / 144);
  expect(actionOddsOf(0, 0, 2)).toBe(1);
  // Besides matching dice, only 11 and 12 with a 6 make 29, and only 1 and 2 less a 6 fall below -2.
  expect(actionOddsOf(0, 1, 29)).toBe((12 * 6 + 2) / 864);
  expect(actionOddsOf(0, -1, -2)).toBe((864 - 2) / 864);
});

test("[D4] pointing at creatures picks as many as an ability takes, or the group around one", () => {
  const a = hero("a", { place: cell(0, 0) });
  const at = (id, x, more = {}) => adversary(id, { place: cell(x, 0), ...more });
  const table = tableOf([
    a,
    hero("b"),
    at("near", 2),
    at("beside", 5),
    at("far", 6),
    at("hidden", 3, { concealed: true }),
  ]);
  const aim = (targets, pointed) => aimAt(table, a, abilityFrom({ targets }), pointed);
  expect(aim({}, ["near", "far"])).toEqual(["far"]);
  expect(aim({ count: 2 }, ["near", "b", "far"])).toEqual(["near", "far"]);
  expect(aim({ pick: "group" }, ["near"])).toEqual(["near", "beside"]);
  expect(aim({}, ["b", "hidden"])).toBeNull();
  expect(aim({ pick: "all" }, ["near"])).toBeNull();
});

test("[H2] trading traits gives the value asked for, and keeps the starting set", () => {
  const trades = fc.array(fc.tuple(fc.constantFrom(...TRAITS), fc.constantFrom(...STARTING_TRAITS)));
  const property = fc.property(trades, (list) => {
    let traits = startingTraits();
    for (const [trait, value] of list) {
      traits = tradeTraits(traits, trait, value);
      expect(traits[trait]).toBe(value);
    }
    expect(Object.values(traits).sort((a, b) => b - a)).toEqual(STARTING_TRAITS);
  });
  fc.assert(property, { seed: 1 });
});

test("[H6] a level raises one number, and only a new tier raises thresholds and brings an Experience", () => {
  const second = nextLevel({ ...blankHero(), traits: startingTraits() }, "agility", "Pilot");
  expect(second).toMatchObject({ level: 2, thresholds: { major: 3, severe: 5 }, traits: { agility: 3 } });
  expect(second.experiences).toEqual([{ name: "Pilot", bonus: 2 }]);
  expect(advancesOf({ ...second, hp: { marked: 0, max: 12 } })).toEqual(["stress", "stamina", ...TRAITS.slice(1)]);

  const third = nextLevel({ ...second, thresholds: { major: 5, severe: null } }, "stamina", "Cook");
  expect(third).toMatchObject({ level: 3, thresholds: { major: 5, severe: null }, stamina: { max: 17 } });
  expect(third.experiences).toHaveLength(1);
});
