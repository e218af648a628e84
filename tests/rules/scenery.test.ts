import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, feature, Game, hero, playerOf, weapon } from "./game.ts";
import { BURN, object, patch, trap, walk } from "./scenery.ts";

const orcAt = (x, y, more = {}) => adversary("orc", { place: cell(x, y), ...more });
const a = (more = {}) => ({ place: cell(5, 5), standingAnswer: "take", ...more });
const GROUND = [
  object("keg", cell(6, 5)),
  trap("pit", cell(20, 5), {}, { concealed: false }),
  patch("fire", cell(20, 9), { effects: BURN }),
];

test("[Z5] scenery joins the fight unasked, and counts for no pairing, outnumbering, Tension or victory", () => {
  const game = new Game([hero("a", a()), orcAt(4, 5), ...GROUND], { order: "wedge" });
  game.do({ type: "startFight", members: ["a", "orc"], map: "map" });
  expect(game.table.fight.members).toEqual(["a", "orc", "keg", "pit", "fire"]);
  expect(rules.idsOf(rules.pairable(game.table))).toEqual(["orc"]);
  expect(["orc", "keg", "pit", "fire"].map((id) => game.get(id).tension)).toEqual([2, 0, 0, 0]);
  expect(game.why({ type: "activate", adversary: "keg" })).toBe("scenery Z5");
  expect(rules.threatOf(game.pair("orc", "a").table, game.table.flow.intents[0]).lenders).toEqual([]);
  expect(rules.winnerOf(game.set("orc", "hp", 5).table)).toBe("heroes");
});

test("[Z5] [Z6] heroes can strike an object or a trap but no zone, and are offered an adversary first", () => {
  const game = aTurn(a(), [...GROUND, orcAt(4, 5)]);
  const { ability } = game.get("a").items[0];
  expect(rules.idsOf(rules.candidatesOf(game.table, game.get("a"), ability.targets))).toEqual(["keg", "pit", "orc"]);
  expect(rules.suggestTargets(game.table, game.get("a"), ability)).toEqual(["orc"]);
  expect(rules.idsOf(rules.candidatesOf(game.table, game.get("orc"), { ...ability.targets, who: "allies" }))).toEqual(
    [],
  );
});

test("[Z6] an object fills its space until it is broken, is not pushed, and may go off as it breaks", () => {
  const blast = feature("blast", {
    kind: "passive",
    trigger: { kind: "defeated" },
    targets: { who: "everyone", pick: "all" },
    effects: [{ kind: "damage", amount: 6 }],
  });
  const sword = weapon("sword", { effects: [{ kind: "forcedMove" }, { kind: "damage", amount: 1 }] });
  const game = aTurn(a({ items: [sword] }), [object("keg", cell(6, 5), [blast]), orcAt(7, 5)]);
  const onto = { type: "move", hero: "a", to: cell(6, 5) };
  expect(game.why(onto)).toBe("spaceTaken T7");
  game.strike("a", "keg", [2, 2, 2]);
  expect([game.get("keg").place, game.get("orc").hp.marked, game.get("a").hp.marked, game.why(onto)]).toEqual([
    cell(6, 5),
    2,
    2,
    null,
  ]);
});

test("[Z6] an object's aura serves the adversaries until it is broken", () => {
  const ward = feature("ward", {
    kind: "passive",
    targets: { who: "allies", range: "far" },
    effects: [{ kind: "modify", stat: "major", amount: 3 }],
  });
  const game = aTurn(a(), [object("idol", cell(6, 5), [ward]), orcAt(9, 5)]);
  expect(rules.statOf(game.get("orc"), "major")).toBe(9);
  expect(rules.statOf(game.strike("a", "idol", [2, 2, 2]).get("orc"), "major")).toBe(6);
});

test("[Z7] [G5] a hidden trap shows nowhere until it springs, and then telegraphs for a whole turn", () => {
  const game = new Game([hero("a", a()), hero("b", a({ place: cell(9, 7) })), orcAt(25, 25), trap("pit", cell(8, 5))], {
    order: "wedgeTracker",
  }).fight();
  const told = rules.stampEvents(game.events, { before: game.table, after: game.table, named: new Set(), earlier: [] });
  expect(
    JSON.stringify([rules.tableSeenBy(game.table, playerOf("a")), rules.eventsSeenBy(told, playerOf("a"))]),
  ).not.toContain("pit");
  game.pair("orc", "a", { setup: { ability: "stunt" } }).turn("a");
  expect(walk(game, 6, 5).get("pit").concealed).toBe(true);
  expect(walk(game, 7, 5).get("pit").concealed).toBe(false);
  expect(rules.threatOf(game.table, rules.telegraphOf(game.table, "pit")).inReach).toEqual(["a", "b"]);
  walk(game, 4, 5).end().turn("b").end();
  expect([game.get("a").hp.marked, game.get("b").hp.marked]).toEqual([0, 2]);
});

test("[Z7] outside a fight a trap acts at once, even on one who walks past, and only as often as it can pay", () => {
  const game = new Game([hero("a", a()), trap("pit", cell(8, 5), { cost: { usesPerScene: 1 } })]).scene();
  expect(walk(game, 15, 5).get("a").hp.marked).toBe(2);
  expect(walk(game, 5, 5).get("a").hp.marked).toBe(2);
});

test("[Z7] an adversary walks over a trap, but springs one that it is pushed to. A broken trap does nothing", () => {
  const sword = weapon("sword", { effects: [{ kind: "forcedMove", amount: 3 }] });
  const game = new Game([hero("a", a({ items: [sword] })), orcAt(12, 5), trap("pit", cell(9, 5))], {
    order: "wedge",
  }).fight();
  expect(rules.telegraphOf(game.pair("orc", "a").table, "pit")).toBeUndefined();
  game.turn("a").strike("a", "orc", [2, 2, 2]);
  expect(rules.telegraphOf(game.table, "pit").targets).toEqual(["orc"]);
  expect(rules.telegraphOf(game.set("pit", "hp", 1).table, "pit")).toBeUndefined();
});

test("[Z7] the GM springs a trap by hand with no activation, as with no map", () => {
  const game = aTurn({ standingAnswer: "take" }, [adversary("orc"), trap("pit", null)]).act("pit", "blades", ["a"]);
  expect([
    rules.telegraphOf(game.table, "pit").targets,
    game.why({ type: "act", adversary: "pit", choice: { ability: "sprint" } }),
  ]).toEqual([["a"], "scenery Z5"]);
});
