import { describe, expect, it } from "vitest";
import { creatureOf } from "../../src/importer/index.ts";
import * as rules from "../../src/rules/index.ts";
import { cell, Game, lasting, minion, named } from "../rules/game.ts";
import { at, open } from "../rules/small-fight.ts";
import { fight, FORCE, heron, spot, use, walled, wounds } from "./heron.ts";
import { blocksIn } from "./support.ts";

/** Imported features that move their owner, or that the heroes get a turn to answer. */

/** The Heron telegraphs its first feature, and hero a's turn begins. */
function telegraph(line: string, heroes, choice = {}, more = {}) {
  const game = new Game([heron([line], more), ...heroes], { order: "wedge", spotlight: false }).fight().pool("fear", 5);
  for (const { id } of heroes) game.edit(id, { asksInterrupts: false });
  game.do({ type: "activate", adversary: "orc" });
  const engage = { ability: game.get("orc").items[0].id, targets: ["a"], ...choice };
  return game.answer("plan", { setup: { ability: "stunt", targets: ["orc"] }, engage }).turn("a");
}
const flee = (game) => game.edit("a", { place: cell(10, 28) }).end();

const CHARGE =
  "Action: Move the Heron to a point within Far range. All targets in its path take 5 physical damage and are knocked back to Close range.";

describe("an Engage that everyone has escaped", () => {
  it("[W3] still leaps to its point", () => {
    const leap =
      "Action: Mark a Stress to leap to a point within Close range and make an attack against all targets within Melee range of that point. Targets the Heron succeeds against take 1d8 physical damage.";
    expect(spot(flee(telegraph(leap, [at("a", 15, 10)])), "orc")).toEqual([15, 10]);
  });

  it("[W3] still charges to its point, and hurts nobody", () => {
    const game = flee(telegraph(CHARGE, [at("a", 15, 10)]));
    expect([spot(game, "orc"), wounds(game)]).toEqual([[15, 10], []]);
  });

  it.each([
    ["Make a standard attack against all targets within Very Close range and gain a Fear.", 6],
    ["Make a standard attack against a target. On a success, you gain a Fear.", 5],
  ])("[W3] brings only what needs no hit: %s", (text, fear) => {
    expect(flee(telegraph(`Action: ${text}`, [at("a", 11, 10)])).fear).toBe(fear);
  });
});

describe("the tests of a telegraph", () => {
  const AMBUSH =
    "Action: While Hidden, make an attack against a target within Close range. On a success, deal 9 physical damage.";
  const CRUSH = "Action: Deal 9 physical damage to a Restrained target within Close range.";
  const held = () => [at("a", 11, 10, { conditions: ["restrained"] })];
  const shed = (game, creature, name) => game.do({ type: "condition", creature, name, active: false });

  it("[W3] stop it once its owner fails them", () => {
    const game = shed(
      telegraph(AMBUSH, [at("a", 11, 10)], {}, { effects: [lasting("hidden", { status: "hidden" })] }),
      "orc",
      "hidden",
    );
    expect(rules.threatOf(game.table, game.table.flow.intents[0]).inReach).toEqual([]);
    expect(game.end().notes).toContain("noLongerAble");
    expect(wounds(game)).toEqual([]);
  });

  it("[W3] spare a target who has got free, and no other", () => {
    expect(wounds(telegraph(CRUSH, held()).end())).toEqual(["a 9"]);
    expect(wounds(shed(telegraph(CRUSH, held()), "a", "restrained").end())).toEqual([]);
  });

  it("[G1] are not made again if the GM waived them", () => {
    const game = new Game([heron([CRUSH]), at("a", 11, 10, { asksInterrupts: false })], { spotlight: false }).fight();
    game.do({ type: "activate", adversary: "orc" });
    const engage = { ability: game.get("orc").items[0].id, targets: ["a"] };
    game.do({ type: "plan", wait: game.wait.id, setup: { ability: "reposition" }, engage }, [], FORCE);
    expect(wounds(game.turn("a").end())).toEqual(["a 9"]);
  });
});

describe("a telegraphed group", () => {
  it("[D4] holds all who were named", () => {
    const blast =
      "Action: Choose a point within Far range. All targets within Very Close range of that point take 5 magic damage.";
    const game = telegraph(blast, [at("a", 12, 14), at("b", 18, 14)], { targets: ["a", "b"] });
    expect(wounds(game.end())).toEqual(["a 5", "b 5"]);
  });

  it("[V7] around a landmark catches only those whom the GM picked", () => {
    const [block] = blocksIn(
      "WEIR\nTier 1 Traversal\nImpulses: Flood\nDifficulty: 12\nFEATURES\nSurge - Action: All PCs within Very Close range of the sluice take 5 physical damage.",
    );
    const weir = creatureOf(block, "weir");
    const quiet = { asksInterrupts: false };
    const game = new Game([weir, at("a", 5, 5, quiet), at("b", 6, 5, quiet), heron([])], { spotlight: false });
    game
      .scene({ environment: "weir" })
      .do({ type: "startFight", members: ["a", "b", "orc"], map: "map" })
      .cutIn();
    game.do({ type: "act", adversary: "weir", choice: { ability: weir.items[0].id, targets: ["a"] } }, [], FORCE);
    expect(rules.threatOf(game.table, game.table.flow.intents[0]).inReach).toEqual(["a"]);
  });
});

describe("a charge", () => {
  it("[F21] throws its victims on along its way", () => {
    const game = use(fight([CHARGE], at("a", 12, 10)), ["a"]);
    expect([spot(game, "orc"), spot(game, "a")]).toEqual([
      [13, 10],
      [17, 10],
    ]);
  });

  it("[F21] does not hurt one whom it cannot get to", () => {
    const game = use(walled(fight([CHARGE], at("a", 15, 10)), [12, 0, 12, 30, "clear"]), ["a"]);
    expect([spot(game, "orc"), wounds(game)]).toEqual([[11, 10], []]);
  });
});

describe("height", () => {
  const above = (x) => at("a", x, 10, { place: { ...cell(x, 10), elevation: 4 } });

  it("[T14] does not stop one that flies at its target", () => {
    const game = use(
      fight(["Action: Fly into Melee range of a PC within Far range and deal 5 physical damage to them."], above(14)),
      ["a"],
    );
    expect(wounds(game)).toEqual(["a 5"]);
  });

  it("[F16] is lost by one who is pulled into Melee", () => {
    const game = use(fight(["Action: Pull a target within Close range into Melee range."], above(14)), ["a"]);
    expect(game.get("a").place).toMatchObject({ x: 11.5, elevation: 0 });
  });
});

it.each([
  ["enters", 1],
  ["moves into", 0],
])("[F2] what waits for a PC who %s its range gives %i Stress to one who is pulled there", (words, stress) => {
  const lines = [
    "Action: Pull a target within Close range into Melee range.",
    `Passive: When a PC ${words} Melee range of the Heron, they must mark a Stress.`,
  ];
  expect(use(fight(lines, at("a", 14, 10)), ["a"]).get("a").stress.marked).toBe(stress);
});

it("[F19] minions that have joined a Group Attack have had their activation", () => {
  const rat = (id, y) => minion(id, 4, { place: cell(11, y), items: [named("minion", 4), named("groupAttack", 2)] });
  const game = open(at("a", 10, 10), rat("r1", 9), rat("r2", 10), rat("r3", 11))
    .pool("fear", 9)
    .cutIn();
  game.act("r1", "attack", ["a"], [2]).act("r2", "groupAttack", ["a"], [15]);
  expect(game.events.find(({ key }) => key === "gathers").words.count).toBe(2);
  expect(game.why({ type: "act", adversary: "r3", choice: { ability: "attack", targets: ["a"] } })).toBe(
    "alreadyActivated A4",
  );
});
