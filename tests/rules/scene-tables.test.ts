import { expect, test } from "vitest";
import { clockLeftOf, isPassedOver, leastSpotlit } from "../../src/rules/index.ts";
import { adversary, cell, DICE, Game, hero } from "./game.ts";

/** Whole Scenes with no fight, played by three heroes. */

const party = (...others) => new Game([hero("a"), hero("b"), hero("c"), ...others]);
const rule = (game, id) => game.do({ type: "ruleStake", hero: id, success: true });
const spotlights = (game) => ["a", "b", "c"].map((id) => game.get(id).spotlight);
const loud = (game) => game.events.filter((event) => event.loud).map(({ key, words }) => [key, words]);

/** An Action Roll, and the end of any GM move that it is owed. Returns what it announced. */
function roll(game, id, outcome) {
  const announced = loud(game.roll(id, DICE[outcome]));
  if (game.table.flow.move) game.do({ type: "endMove" });
  return announced;
}

test("[S7] [S8] three players at Major is 6, and six stakes end it on the last roll", () => {
  const game = party().scene({ clock: "major", consequence: "The ship sails." });
  expect(loud(game)).toEqual([["clockSet", { size: 6, consequence: "The ship sails." }]]);
  const left = [..."abcab"].map((id) => [roll(game, id, "successHope"), clockLeftOf(game.table)]);
  expect(left).toEqual([5, 4, 3, 2, 1].map((ticks) => [[], ticks]));

  // The last roll still gives its Fear, but the move that it is owed lapses.
  game.roll("c", DICE.failureFear);
  expect(loud(game)).toEqual([["consequence", { consequence: "The ship sails." }]]);
  expect([clockLeftOf(game.table), game.fear, game.table.flow.move]).toEqual([0, 4, null]);
  expect(game.table.maps.map.ending).toEqual({ name: "", how: "clock", spent: 6, size: 6 });
  expect(game.why({ type: "actionRoll", hero: "a", trait: "agility" })).toBe("clockOut S8");
  expect(game.why({ type: "ruleStake", hero: "a", success: true })).toBe("clockOut S8");
});

test("[S6] [S7] three players at Standard is 9, and four stakes leave 5", () => {
  const game = party().scene({ clock: "standard", consequence: "Night falls." });
  expect(clockLeftOf(game.table)).toBe(9);
  roll(game, "a", "critical");
  roll(game, "b", "failureHope");
  rule(game, "c");
  game.roll("c", DICE.failureFear, { colour: true });
  rule(game, "a");
  expect([clockLeftOf(game.table), spotlights(game)]).toEqual([5, [1, 2, 2]]);
  game.do({ type: "refillSpotlight" });
  expect([clockLeftOf(game.table), spotlights(game)]).toEqual([5, [3, 3, 3]]);
});

test("[S2] [S3] a talkative hero is passed over until the others have spent their tokens", () => {
  const game = party().scene();
  const speak = { type: "actionRoll", hero: "a", trait: "presence", difficulty: 12 };
  expect(leastSpotlit(game.table)).toEqual([]);
  for (const id of "aaa") roll(game, id, "successHope");
  expect(leastSpotlit(game.table)).toEqual(["b", "c"]);
  for (const id of "bcbcb") {
    expect([isPassedOver(game.table, game.get("a")), game.why(speak)]).toEqual([true, "noSpotlight S3"]);
    rule(game, id);
  }
  expect([spotlights(game), leastSpotlit(game.table)]).toEqual([[0, 0, 1], ["c"]]);
  rule(game, "c");
  expect([spotlights(game), game.why(speak)]).toEqual([[3, 3, 3], null]);
});

test("[C1] [C3] [S6] a Progress countdown of 6 races a Consequence countdown of 4 under one clock", () => {
  const countdowns = [
    { name: "Escape", start: "6", kind: "progress" },
    { name: "Caught", start: "4", kind: "consequence" },
  ];
  const game = party().scene({ clock: "standard", consequence: "The tide turns.", countdowns });
  const race = [
    ["a", "successHope", { Escape: 4, Caught: 4 }, 8, []],
    ["b", "failureHope", { Escape: 4, Caught: 2 }, 7, []],
    ["c", "successFear", { Escape: 3, Caught: 1 }, 6, []],
    ["a", "critical", { Caught: 1 }, 5, [["countdownEnds", { name: "Escape" }]]],
    ["b", "failureFear", {}, 4, [["countdownEnds", { name: "Caught" }]]],
  ];
  for (const [id, outcome, standing, clock, announced] of race) {
    expect(roll(game, id, outcome)).toEqual(announced);
    expect(Object.fromEntries(game.table.world.countdowns.map(({ name, left }) => [name, left]))).toEqual(standing);
    expect(clockLeftOf(game.table)).toBe(clock);
  }
});

test("[N2] [N3] [N4] Act Tension outlives a Scene, and no other pool does", () => {
  const game = party(adversary("orc", { place: cell(1, 1) })).scene();
  const pools = () => {
    const { world, scene } = game.table;
    return { act: world.actTension, scene: scene?.tension, a: game.get("a").tension, orc: game.get("orc").tension };
  };
  expect(pools()).toEqual({ act: 1, scene: 3, a: 0, orc: 2 });
  roll(game, "a", "failureHope");
  game.do({ type: "moveTension", card: game.table.flow.lastRoll.card });
  roll(game, "a", "failureFear");
  expect(pools()).toEqual({ act: 2, scene: 4, a: 2, orc: 2 });
  game.do({ type: "endScene" });
  expect(pools()).toEqual({ act: 2, scene: undefined, a: 0, orc: 0 });
  game.scene();
  expect(pools()).toEqual({ act: 2, scene: 3, a: 0, orc: 2 });
  game.do({ type: "beginAct" });
  expect(pools().act).toBe(1);
});
