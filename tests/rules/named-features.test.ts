import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, DICE, feature, Game, hero, minion, named, track, weapon } from "./game.ts";
import { dealt, gmMove, HIT, MISS, orc } from "./gm-move.ts";

const hurt = (items, amount, types, more) =>
  new Game([orc(items, more)]).do({ type: "damage", targets: ["orc"], amount, types });

test("[F5] [F18] Tactician spotlights itself and two allies for no token, in the GM's order, and a second Tactician cannot chain", () => {
  const at = (x) => ({ place: cell(x, 0) });
  const game = gmMove([
    orc([named("tactician")], at(0)),
    adversary("twin", { items: [named("tactician")], ...at(1) }),
    adversary("imp", at(2)),
    adversary("far", at(9)),
  ]);
  game.act("orc", "tactician");
  expect([game.wait.adversaries, game.get("orc").stress.marked]).toEqual([["orc", "twin", "imp"], 1]);
  expect(game.why({ type: "act", adversary: "twin", choice: { ability: "tactician" } })).toBe("spotlighted F5");
  for (const id of ["imp", "orc", "twin"]) game.act(id, "attack", ["a"], MISS);
  expect([game.phase, game.tokens.length, game.fear]).toEqual(["gmMove", 5, 5]);
});

test("[F6] Haymaker deals X direct damage within Very Close", () => {
  const game = gmMove([orc([named("haymaker", "2d6")], { place: cell(3, 0) })], {
    place: cell(0, 0),
    armor: track(0, 2),
    standingAnswer: "armor",
  });
  expect(game.act("orc", "haymaker", ["a"], [15, 4, 4]).get("a")).toMatchObject({
    hp: { marked: 3 },
    armor: { marked: 0 },
  });
});

test("[F7] Shredding Strike takes an Armor Slot on a hit, and another can still be used", () => {
  const strike = (dice) =>
    gmMove([orc([named("shreddingStrike", 8)])], { armor: track(0, 2), standingAnswer: "armor" })
      .act("orc", "shreddingStrike", ["a"], dice)
      .get("a");
  expect([strike(HIT), strike(MISS)]).toMatchObject([
    { hp: { marked: 2 }, armor: { marked: 2 } },
    { hp: { marked: 0 }, armor: { marked: 0 } },
  ]);
});

test("[F8] Heavy Hitter adds X to its standard attack's damage for 1 Fear, and to nothing else", () => {
  const start = () => gmMove([orc([named("heavyHitter", 3), named("haymaker", 2)])]);
  const game = start().act("orc", "attack", ["a"], HIT).answer("react");
  expect([dealt(game), game.fear]).toEqual([[8], 4]);
  expect(dealt(start().act("orc", "haymaker", ["a"], HIT))).toEqual([2]);
});

test("[F9] Team-Up adds two damages before thresholds, if the ally is near and deals X or more", () => {
  const start = (x, at = 1) =>
    gmMove(
      [orc([], { place: cell(0, 0) }), adversary("imp", { place: cell(at, 0), items: [named("teamUp", x)] })],
      {},
      [hero("b")],
    ).act("orc", "attack", ["a"], HIT);
  const game = start(5).answer("react", {}, HIT);
  expect([dealt(game), game.get("a").hp.marked, game.get("imp").stress.marked]).toEqual([[10], 3, 1]);
  expect([dealt(start(5).answer("react", {}, MISS)), dealt(start(6)), dealt(start(5, 4))]).toEqual([[5], [5], [5]]);
});

test("[F10] Momentum gives 1 Fear on a hit", () => {
  expect([HIT, MISS].map((dice) => gmMove([orc([named("momentum")])]).act("orc", "attack", ["a"], dice).fear)).toEqual([
    6, 5,
  ]);
});

test("[F11] a Horde deals X from exactly half its HP", () => {
  expect(
    [2, 3].flatMap((marked) =>
      dealt(gmMove([orc([named("horde", 2)], { hp: track(marked, 6) })]).act("orc", "attack", ["a"], HIT)),
    ),
  ).toEqual([5, 2]);
});

test("[F12] any damage defeats a Minion, and each full X one more that is in range and would have been hit", () => {
  const rats = (more = {}) => [
    minion("r1", 3, { place: cell(1, 0) }),
    minion("r2", 3, { place: cell(1, 1), ...more }),
    minion("r3", 3, { place: cell(0, 1) }),
    minion("r4", 3, { place: cell(2, 0) }),
  ];
  const down = (game) => ["r1", "r2", "r3", "r4"].filter((id) => rules.isDown(game.get(id)));
  const swing = (amount, more) =>
    aTurn(
      { place: cell(0, 0), items: [weapon("sword", { effects: [{ kind: "damage", amount }], ...more })] },
      rats({ difficulty: 15 }),
    );
  expect([2, 5, 12].map((amount) => down(swing(amount).strike("a", "r1", [2, 2, 2])))).toEqual([
    ["r1"],
    ["r1", "r2"],
    ["r1", "r2", "r3"],
  ]);
  expect(
    down(
      swing(12, { roll: "action" }).do({ type: "use", hero: "a", ability: "sword", targets: ["r1"] }, DICE.successHope),
    ),
  ).toEqual(["r1", "r3"]);
});

test("[F13] Relentless is activated X times in a move, each paid for, and paired X times a round", () => {
  const game = gmMove([orc([named("relentless", 2)])])
    .act("orc", "attack", ["a"], MISS)
    .act("orc", "attack", ["a"], MISS);
  expect([game.tokens.length, game.why({ type: "activate", adversary: "orc" })]).toEqual([4, "alreadyActivated A4"]);
  const wedge = new Game([hero("a"), hero("b"), hero("c"), orc([named("relentless", 2)])]).fight();
  expect(wedge.pair("orc", "a").turn("a").end(MISS).pair("orc", "a").turn("b").end(MISS).phase).toBe("choose");
});

test("[F14] [F13] Slow prepares and then acts, which with Relentless fits in one move", () => {
  const game = gmMove([orc([named("slow"), named("relentless", 2)])]).do({ type: "activate", adversary: "orc" });
  expect([game.get("orc").conditions.includes("prepared"), game.phase]).toEqual([true, "gmMove"]);
  expect([
    dealt(game.act("orc", "attack", ["a"], HIT)),
    game.get("orc").conditions.includes("prepared"),
    game.tokens.length,
  ]).toEqual([[5], false, 4]);
});

test("[F14] in a wedge, preparing replaces only the Engage", () => {
  const game = new Game([
    hero("a", { place: cell(0, 0), standingAnswer: "take" }),
    orc([named("slow")], { place: cell(4, 0) }),
  ])
    .fight()
    .pair("orc", "a");
  expect([game.get("orc").place, game.turn("a").end().get("a").hp.marked]).toEqual([cell(1, 0), 0]);
  expect(game.pair("orc", "a").turn("a").end(HIT).get("a").hp.marked).toBe(2);
});

test("[F15] Arcane Form halves magic, Armored Carapace takes X off physical, and resistance comes first", () => {
  const items = [named("arcaneForm"), named("armoredCarapace", 3)];
  expect([["magic"], ["physical"], ["physical", "magic"]].flatMap((types) => dealt(hurt(items, "11", types)))).toEqual([
    6, 8, 8,
  ]);
  const stone = feature("stone", { kind: "passive", effects: [{ kind: "resistance", types: ["physical"] }] });
  expect(dealt(hurt([named("armoredCarapace", 3), stone], "11", ["physical"]))).toEqual([3]);
});

test("[F16] Explosion attacks all within Close for 1 Fear, and throws those hit to Far", () => {
  const others = [hero("b", { place: cell(10, 12), evasion: 20 }), hero("c", { place: cell(17, 10) })];
  const game = gmMove([orc([named("explosion")], { place: cell(10, 10) })], { place: cell(9, 10) }, others).act(
    "orc",
    "explosion",
    undefined,
    [15, 6],
  );
  expect([dealt(game), game.fear, game.event("attackRoll").results.length]).toEqual([[6], 4, 2]);
  expect(["a", "b"].map((id) => game.get(id).place)).toEqual([cell(3, 10), cell(10, 12)]);
});

test("[F19] Group Attack brings its kind within Close into Melee, for one roll and their damage added up", () => {
  const rat = (id, x, more) =>
    minion(id, 3, {
      place: cell(x, 5),
      attack: { damage: "2" },
      items: [named("minion", 3), named("groupAttack")],
      ...more,
    });
  const game = gmMove([rat("r1", 8), rat("r2", 9), rat("r3", 11), rat("far", 12), rat("bat", 7, { stock: "bat" })], {
    place: cell(5, 5),
  }).act("r1", "groupAttack", ["a"], HIT);
  expect([dealt(game), game.fear]).toEqual([[6], 4]);
  expect(
    ["r1", "r2", "r3", "far", "bat"].map((id) => rules.distanceOf(game.table, game.get(id).place, cell(5, 5))),
  ).toEqual([1, 1, 1, 7, 2]);
});

test("[F19] Terrifying takes 1 Hope from heroes in range and gives 1 Fear, on a hit", () => {
  const game = gmMove([orc([named("terrifying")], { place: cell(0, 0) })], { place: cell(1, 0) }, [
    hero("b", { place: cell(6, 0) }),
    hero("c", { place: cell(7, 0) }),
  ]);
  game.act("orc", "attack", ["a"], HIT);
  expect([["a", "b", "c"].map((id) => game.get(id).hope.value), game.fear]).toEqual([[1, 1, 2], 6]);
});

test("[F19] Terrifying gives its Fear even with no hero in range", () => {
  const archer = orc([named("terrifying")], { place: cell(0, 0) });
  const game = gmMove([{ ...archer, attack: { ...archer.attack, range: "veryFar" } }], { place: cell(12, 0) });
  const before = game.fear;
  game.act("orc", "attack", ["a"], HIT);
  expect([game.get("a").hope.value, game.fear - before]).toEqual([2, 1]);
});
