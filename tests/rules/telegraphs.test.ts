import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, environment, feature, Game, hero, named, perk, playerOf, track } from "./game.ts";
import { dealt } from "./gm-move.ts";

const [HIT, MISS] = [[15], [2]];
const fight = (foes, settings = {}, a = {}) =>
  new Game(
    [hero("a", { standingAnswer: "take", ...a }), hero("b", { standingAnswer: "take" }), ...foes],
    settings,
  ).fight();
const trio = () => [adversary("orc", { hp: track(0, 9) }), adversary("imp"), adversary("elf")];
const activate = (adversary, pool) => ({ type: "activate", adversary, ...(pool && { pool }) });
const standing = ({ table }) => rules.telegraphsOf(table).map(({ adversary }) => adversary);
const END_MOVE = { type: "endMove" };

test("[W7] a paired Engage uses no token, and the one owed move comes after the next pairing", () => {
  const start = (order) =>
    fight(trio().slice(0, 2), { order })
      .pair("orc", "a")
      .turn("a")
      .strike("a", "orc", [1, 2, 2])
      .strike("a", "orc", [1, 2, 2]);
  const game = start("wedgeTracker");
  expect([game.phase, game.tokens]).toEqual(["turn", ["a", "a"]]);
  expect([game.end(MISS).phase, game.tokens]).toEqual(["activate", ["a", "a"]]);
  expect(game.pair("imp", "a").phase).toBe("gmMove");
  expect([game.why(activate("imp")), game.why(activate("orc"))]).toEqual(["alreadyActivated A4", null]);
  expect(game.do(END_MOVE).phase).toBe("choose");
  expect(start("wedge").end(MISS).pair("imp", "a").phase).toBe("gmMove");
});

test.each(["wedgeTracker", "wedge"])(
  "[W7] in %s a bought attack moves at once, is telegraphed, and lands after the next turn with no further command",
  (order) => {
    const foes = [adversary("orc"), adversary("imp", { place: cell(5, 0) })];
    const start = () => {
      const game = fight(foes, { order }, { place: cell(0, 0) }).pair("orc", "b");
      if (order === "wedgeTracker") game.pool("actionTokens", 1);
      const choice = { ability: "attack", targets: ["a"] };
      return game.cutIn().do({ type: "act", adversary: "imp", choice, approach: true }).do(END_MOVE);
    };
    const game = start();
    expect([game.get("imp").place, standing(game)]).toEqual([cell(1, 0), ["orc", "imp"]]);
    game.turn("b").end([15, 15]);
    expect([game.get("a").hp.marked, game.get("b").hp.marked, standing(game)]).toEqual([2, 2, []]);
    const evaded = start()
      .turn("a")
      .do({ type: "move", hero: "a", to: { x: 0.5, y: 3.5 } })
      .end(MISS);
    expect(evaded.notes).toContain("engageMisses");
  },
);

test("[W7] a telegraph bought during a turn waits for a whole turn, and its adversary is not paired meanwhile", () => {
  const game = fight(trio()).pair("orc", "a").turn("a").pool("actionTokens", 1);
  game.cutIn().act("imp", "attack", ["a"]).do(END_MOVE).end(MISS);
  expect([standing(game), rules.idsOf(rules.pairable(game.table))]).toEqual([["imp"], ["elf"]]);
  expect(game.pair("elf", "b").turn("b").end([15, 2]).get("a").hp.marked).toBe(2);
});

test("[W7] [F5] [F1] a Stunt happens at once, while spotlighted attacks and an environment's are telegraphed", () => {
  const storm = environment("storm", [feature("gust", { targets: { range: "veryFar" }, effects: [{ kind: "mark" }] })]);
  const game = new Game([hero("a"), adversary("orc"), adversary("chief", { items: [named("tactician")] }), storm]);
  game.scene({ environment: "storm" }).fight().pair("orc", "a").pool("actionTokens", 2).cutIn();
  game.act("storm", "gust", ["a"]).act("chief", "tactician", []).act("chief", "attack", ["a"]);
  expect([standing(game), game.get("a").stress.marked]).toEqual([["orc", "storm", "chief"], 0]);
  expect(game.do(END_MOVE).turn("a").end([2, 2]).get("a").stress.marked).toBe(1);
});

test("[W5] [A4] a token buys a boss a second Engage in the turn, and no third; each can be boosted by itself", () => {
  const game = fight([adversary("king", { boss: true })])
    .pair("king", "a")
    .pool("actionTokens", 3)
    .cutIn();
  expect(game.act("king", "attack", ["b"]).why(activate("king"))).toBe("alreadyActivated A4");
  const second = rules.telegraphsOf(game.table)[1].id;
  game
    .do({ type: "boost", adversary: "king", intent: second, boost: "damage" })
    .do(END_MOVE)
    .turn("a")
    .end([15, 15, 4]);
  expect([game.get("a").hp.marked, game.get("b").hp.marked]).toEqual([2, 3]);
});

test("[N5] [N6] an interruption lands at once, costs 3 from one pool, and comes once a round", () => {
  const game = fight(trio()).pair("orc", "a").turn("a").pool("sceneTension", 2).pool("actTension", 2);
  for (const pool of ["imp", "scene", "act"]) expect(game.why(activate("imp", pool))).toBe("needsTension N5");
  game.pool("sceneTension", 6).do(activate("imp", "scene")).act("imp", "attack", ["a"], HIT);
  expect([game.get("a").hp.marked, game.get("imp").tension, game.table.scene.tension]).toEqual([2, 2, 3]);
  expect(game.end(MISS).pair("imp", "a").turn("b").why(activate("elf", "scene"))).toBe("oneInterruption N5");
  expect(game.end(MISS).why(activate("elf", "scene"))).toBeNull();
});

test("[A3] everyone can tell what the tracker will buy, and it betrays no concealed adversary", () => {
  const buys = (tokens, foes, order) => rules.trackerBuysOf(fight(foes, { order }).pool("actionTokens", tokens).table);
  const ghost = adversary("ghost", { concealed: true });
  expect([
    buys(1, trio(), "wedgeTracker"),
    buys(9, [...trio(), ghost], "wedgeTracker"),
    buys(9, trio(), "tracker"),
  ]).toEqual([1, 2, 3]);
  expect(buys(9, [adversary("king", { boss: true })], "wedgeTracker")).toBe(1);
});

test("[A3] an adversary that improvises rolls a d20, and adds an Experience for 1 Fear", () => {
  const game = fight([adversary("orc", { experiences: [{ name: "Salvage", bonus: 2 }] })]).pool("fear", 1);
  const roll = { type: "improviseRoll", adversary: "orc", difficulty: 12 };
  expect([game.do(roll, [10]).notes, game.fear]).toEqual([["improviseFails"], 1]);
  expect([game.do({ ...roll, experience: 0 }, [10]).notes, game.event("roll").total, game.fear]).toEqual([
    ["improviseSucceeds"],
    12,
    0,
  ]);
  expect([game.why({ ...roll, experience: 0 }), game.why({ ...roll, experience: 1 })]).toEqual([
    "needsFear A3",
    expect.stringMatching(/^gone/),
  ]);
});

const blast = { targets: { pick: "group", range: "close" }, effects: [{ kind: "mark" }] };
const point = (x) => ({ x: x + 0.5, y: 0.5 });

test("[D4] a hero aims a group at a point in range, which catches those on both sides of it", () => {
  const foes = [3, 9, 10].map((x) => adversary(`at${x}`, { place: cell(x, 0) }));
  const game = fight(foes, { order: "open" }, { place: cell(0, 0), items: [perk("blast", blast)] }).turn("a");
  const use = (x) => ({ type: "use", hero: "a", ability: "blast", at: point(x) });
  expect(game.why(use(7))).toBe("pointOutOfRange D5");
  game.do(use(6));
  expect(foes.map(({ id }) => game.get(id).stress.marked)).toEqual([1, 1, 0]);
});

test("[D4] [W3] a telegraphed group stays on its point, and catches whoever is there when it lands", () => {
  const game = fight(
    [adversary("orc", { place: cell(10, 0), items: [feature("blast", blast)] })],
    {},
    { place: cell(2, 0) },
  );
  game.edit("b", { place: cell(0, 0) }).pair("orc", "a", { engage: { ability: "blast", at: point(5) } });
  expect(rules.telegraphsOf(game.table)).toMatchObject([{ at: point(5), targets: ["a"] }]);
  game
    .edit("b", { place: cell(8, 0) })
    .turn("a")
    .do({ type: "move", hero: "a", to: point(1) })
    .end();
  expect([game.get("a").stress.marked, game.get("b").stress.marked]).toEqual([0, 1]);
});

test("[W7] [O3] a concealed adversary's telegraph warns its target, and names neither it nor its attack", () => {
  const game = fight([adversary("ghost", { concealed: true })]).pool("actionTokens", 1);
  const before = game.cutIn().table;
  const { events, table: after } = game.act("ghost", "attack", ["a"]);
  const stamped = rules.stampEvents(events, { before, after, named: new Set(), earlier: [] });
  const told = rules.eventsSeenBy(stamped, playerOf("a"));
  expect(told).toContainEqual(
    expect.objectContaining({ key: "unseenAims", words: { targets: [expect.objectContaining({ id: "a" })] } }),
  );
  expect(JSON.stringify(told)).not.toMatch(/ghost|Claw/);
});

test("[T8] [W5] of a boss's two telegraphs, only the one that lands first shows a weakening and its disadvantage", () => {
  const sap = perk("sap", {
    effects: [
      { kind: "weaken", amount: "3" },
      { kind: "edge", edge: "disadvantage" },
    ],
  });
  const blow = { ability: "attack", targets: ["a"] };
  const game = fight([adversary("king", { boss: true, attack: { damage: "9" } })], {}, { items: [sap] })
    .pair("king", "a", { setup: { ability: "reposition" } })
    .pool("actionTokens", 1)
    .cutIn()
    .do({ type: "act", adversary: "king", choice: blow })
    .do(END_MOVE)
    .turn("a")
    .do({ type: "use", hero: "a", ability: "sap", targets: ["king"] });
  const shown = () =>
    rules.telegraphsOf(game.table).map((intent) => {
      const threat = rules.threatOf(game.table, intent);
      const edge = rules.threatEdgeOf(game.table, threat, game.get("a"));
      return [rules.expectedDamageOf(game.table, threat).average, edge];
    });
  expect(shown()).toEqual([
    [6, -1],
    [9, 0],
  ]);
  game.end([15, 15, 15]);
  expect(dealt(game)).toEqual([6, 9]);
});
