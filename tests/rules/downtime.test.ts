import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, Game, hero, playerOf, track } from "./game.ts";

const [HP, STRESS] = ["hp", "stress"].map((name) => ({ kind: "mend", track: name }));
const [REPAIR, PREPARE] = [{ kind: "repair" }, { kind: "prepare" }];
const worn = { hp: track(5, 6), stress: track(4, 6), armor: track(2, 2) };
const marks = (game, id) => rules.TRACKS.map((name) => game.get(id)[name].marked);
const rest = (length, moves) => ({ type: "rest", length, heroes: [{ hero: "a", moves }] });
const begin = (length, ...heroes) => ({ type: "rest", length, heroes: heroes.map((id) => ({ hero: id })), ask: true });
const moves = (id, ...chosen) => ({ type: "restMoves", hero: id, moves: chosen });

test("[H6] [B6] a short rest is two moves, each of 1d4 + tier, and gives the GM 1d4 Fear", () => {
  const game = new Game([hero("a", { level: 2, ...worn })]).do(rest("short", [HP, STRESS]), [2, 1, 3]);
  expect([marks(game, "a"), game.fear, game.table.world.rest]).toEqual([[1, 1, 2], 3, null]);
  expect(game.why(rest("short", [HP, STRESS, REPAIR]))).toBe("tooManyMoves H6");
  game.do(rest("short", [REPAIR, PREPARE]), [1, 1]);
  expect([marks(game, "a"), game.get("a").hope.value]).toEqual([[1, 1, 0], 3]);
});

test("[H6] [B6] a long rest is three moves, each of a whole track, and tending a friend saves them one", () => {
  const game = new Game([hero("a", worn), hero("b", worn)]);
  game.do(rest("long", [HP, REPAIR, { kind: "tend", friend: "b" }]), [1]);
  expect([marks(game, "a"), marks(game, "b")]).toEqual([
    [0, 3, 0],
    [0, 3, 2],
  ]);
  expect(game.why(rest("long", [{ kind: "tend", friend: "a" }]))).toBe("gone G1");
});

test.each([
  ["short", worn, [HP, STRESS]],
  ["short", { hp: track(5, 6) }, [HP, HP]],
  ["short", { stress: track(1, 6) }, [STRESS, PREPARE]],
  ["short", { hp: track(4, 4), stress: track(9, 9) }, [HP, STRESS]],
  ["long", worn, [HP, STRESS, REPAIR]],
  ["long", { hp: track(5, 6) }, [HP, PREPARE, PREPARE]],
])("[B6] the suggested moves of a %s rest for %j", (length, given, suggested) => {
  expect(rules.suggestMoves(hero("a", given), length)).toEqual(suggested);
});

test("[B6] each hero's moves happen as they choose, once, on the one card", () => {
  const game = new Game([hero("a", worn), hero("b", worn)]).do(begin("short", "a", "b"), [2]);
  const { card } = game.table.world.rest;
  game.do(moves("a", HP, HP), [1, 1]);
  expect([marks(game, "a"), marks(game, "b"), game.fear]).toEqual([[1, 4, 2], [5, 4, 2], 2]);
  expect(new Set(game.events.map((event) => event.card))).toEqual(new Set([card]));
  expect([game.why(moves("a", HP)), game.why(begin("short", "a"))]).toEqual(["rested B6", "restUnderWay B6"]);
  expect(rules.mayIssue(game.table, moves("b", HP), playerOf("a"))).toBe(false);
  expect(game.do(moves("b", PREPARE)).table.world.rest).toBeNull();
});

test.each([
  { type: "endRest" },
  { type: "beginScene", plan: rules.scenePlan(), heroes: ["a", "b"] },
  { type: "startFight", members: ["a", "b", "orc"] },
])("[B6] at $type, one who never chose takes the suggested moves, and one who never joined takes none", (command) => {
  const game = new Game([hero("a", worn), hero("b", worn), adversary("orc")]).do(begin("short", "a"), [1]);
  game.do(command, [1, 2]);
  expect([marks(game, "a"), marks(game, "b"), game.table.world.rest]).toEqual([[3, 1, 2], [5, 4, 2], null]);
});

test("[B6] [H6] joining a friend's long rest gives the GM 1 more Fear, and no second die", () => {
  const game = new Game([hero("a"), hero("b", worn)]).do(begin("long", "a"), [3]).do(moves("b", HP));
  expect([game.fear, marks(game, "b")]).toEqual([5, [0, 4, 2]]);
});

test("[B7] a project outlasts Scenes, is moved by no roll, and ends with its last move", () => {
  const game = new Game([hero("a")]).do({ type: "beginProject", hero: "a", name: " Boat ", size: 3 });
  const work = { kind: "work", project: rules.projectsOf(game.table)[0].id };
  game
    .scene()
    .roll("a", [9, 5])
    .do({ type: "endScene" })
    .do(rest("short", [work, work]), [1]);
  expect(rules.projectsOf(game.table)).toMatchObject([{ name: "Boat", left: 1, size: 3 }]);
  game.do(rest("short", [work, work]), [1]);
  expect([rules.projectsOf(game.table), game.notes]).toEqual([[], ["rests", "works", "countdownEnds"]]);
  expect(game.why({ type: "beginProject", hero: "a", name: " " })).toBe("projectNeedsName B7");
});

test("[B7] four moves heal a scar, and give its Hope slot back", () => {
  const game = new Game([hero("a", { scars: ["Limp", "Cough"] })]);
  game.do({ type: "beginProject", hero: "a", name: "Heal", scar: "Cough", size: 1 });
  const work = { kind: "work", project: rules.projectsOf(game.table)[0].id };
  const slots = () => rules.poolMaxOf(game.do(rest("short", [work, work]), [1]).get("a"), "hope");
  expect([slots(), slots(), game.get("a").scars]).toEqual([4, 5, ["Limp"]]);
});
