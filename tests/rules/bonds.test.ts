import { expect, test } from "vitest";
import { bondsOpenTo, edgeOf, idsOf, mayIssue, refusalOf, scenePlan } from "../../src/rules/index.ts";
import { adversary, cell, Game, hero, playerOf, track } from "./game.ts";

const bond = (friend, text = "Owes me a boat") => ({ hero: friend, text, spent: false });
const call = (friend, boon = "stress") => ({ type: "callBond", hero: "a", friend, boon });
const why = (game, command) => refusalOf(game.table, command)?.key ?? null;
const beginScene = (heroes = ["a", "b", "c", "d"]) => ({ type: "beginScene", plan: scenePlan({}), heroes });

const party = (more = {}) =>
  new Game([
    hero("a", { place: cell(0, 0), stress: track(5, 6), bonds: [bond("b"), bond("c"), bond("d", "")], ...more }),
    hero("b", { place: cell(6, 0) }),
    hero("c", { place: cell(7, 0) }),
    hero("d"),
    adversary("x"),
  ]).do(beginScene());

test("[H10] a bond clears 2 Stress, gives the friend 1 Hope, and costs no Spotlight", () => {
  const game = party();
  expect([mayIssue(game.table, call("b"), playerOf("a")), mayIssue(game.table, call("b"), playerOf("b"))]).toEqual([
    true,
    false,
  ]);
  const { a, b } = game.do(call("b")).table.creatures;
  expect([a.stress.marked, a.hope.value, a.spotlight, b.hope.value]).toEqual([3, 2, 3, 3]);
});

test("[H10] a bond gives advantage on one roll", () => {
  const game = party().do(call("b", "advantage"));
  expect(edgeOf(game.table, game.table.creatures.a)).toBe(1);
  game.do({ type: "actionRoll", hero: "a", trait: "agility", difficulty: 10 }, [6, 2, 3]);
  expect(game.events.find(({ type }) => type === "actionRoll").total).toBe(11);
  expect(edgeOf(game.table, game.table.creatures.a)).toBe(0);
});

test("[H10] a hero calls on one bond in a Scene, and on each only once before a long rest", () => {
  const game = party().do(call("b"));
  expect([why(game, call("b")), why(game, call("c"))]).toEqual(["bondSpent", "bondThisScene"]);
  game.do(beginScene()).do({ type: "rest", length: "short", heroes: [{ hero: "a" }] }, [1, 1]);
  expect(idsOf(bondsOpenTo(game.table, game.table.creatures.a))).toEqual(["c"]);
  game.do({ type: "rest", length: "long", heroes: [{ hero: "a" }] }, [1]);
  expect(idsOf(bondsOpenTo(game.table, game.table.creatures.a))).toEqual(["b", "c"]);
});

test("[H10] a bond needs its line, a friend who is there and standing, and something to gain", () => {
  expect(why(party(), call("d"))).toBe("noBond");
  expect(why(party().do(beginScene(["a", "c"])), call("b"))).toBe("bondAbsent");
  expect(why(party({ stress: track(0, 6) }), call("b"))).toBe("noStressToClear");
  expect(why(party().do({ type: "helpAlly", hero: "c", ally: "a" }), call("b", "advantage"))).toBe("hasAdvantage");
  expect(why(party().do({ type: "set", creature: "b", gauge: "hp", value: 6 }), call("b"))).toBe("down");
});

test("[H10] in a fight the friend must be within Close", () => {
  const game = party().do({ type: "startFight", members: ["a", "b", "c", "x"] });
  expect([why(game, call("b")), why(game, call("c"))]).toEqual([null, "bondTooFar"]);
});
