import { describe, expect, it } from "vitest";
import { creatureOf } from "../../src/importer/index.ts";
import * as rules from "../../src/rules/index.ts";
import { cell, feature, Game, lasting, minion, named } from "../rules/game.ts";
import { at, hurt, open } from "../rules/small-fight.ts";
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

  it("[W3] still charges if its move comes last, as our own do", () => {
    const effects = [
      { kind: "damage", amount: 5 },
      { kind: "move", way: "through", range: "far", on: "always" },
    ];
    const items = [feature("it", { targets: { pick: "group", shape: "line", range: "far" }, effects })];
    expect(spot(flee(telegraph(CHARGE, [at("a", 15, 10)], {}, { items })), "orc")).toEqual([15, 10]);
  });

  it("[W3] leaves its adversary Hidden", () => {
    const hidden = { effects: [lasting("hidden", { status: "hidden" })] };
    const game = flee(telegraph("Action: Make a standard attack against a target.", [at("a", 11, 10)], {}, hidden));
    expect(game.get("orc").effects.map(({ status }) => status)).toEqual(["hidden"]);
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
    const freed = shed(telegraph(CRUSH, held()), "a", "restrained").end();
    expect([wounds(freed), freed.notes.slice(1, 3)]).toEqual([[], ["noLongerFits", "engageMisses"]]);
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

  it("[F21] does not stop a charge at one on a ledge", () => {
    expect(wounds(use(fight([CHARGE], above(14)), ["a"]))).toEqual(["a 5"]);
  });

  it("[F37] refuses a charge at one who is Flying", () => {
    const game = fight([CHARGE], above(14))
      .edit("a", { conditions: ["Flying"] })
      .cutIn();
    const choice = { ability: game.get("orc").items[0].id, targets: ["a"] };
    expect(game.why({ type: "act", adversary: "orc", choice })).toBe("futile F37");
  });

  it("[F21] does not stop a leap onto a ledge", () => {
    const line = "Action: Leap into Melee range of a PC within Far range and deal 5 physical damage to them.";
    expect(wounds(use(fight([line], above(14)), ["a"]))).toEqual(["a 5"]);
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

describe("a Group Attack", () => {
  const rat = (id, y) => minion(id, 4, { place: cell(11, y), items: [named("minion", 4), named("groupAttack", 2)] });
  const quiet = (id, x) => at(id, x, 10, { asksInterrupts: false });
  const counts = ({ events }) => events.flatMap(({ key, words }) => (key === "gathers" ? words.count : []));

  it.each([
    [["attack", "groupAttack"], 10],
    [["groupAttack", "groupAttack"], 5],
  ])("[F19] is previewed as it lands after %j", (abilities, damage) => {
    const game = new Game([quiet("a", 10), rat("r1", 9), rat("r2", 10), rat("r3", 11)], { spotlight: false }).fight();
    game.pool("fear", 5).cutIn();
    for (const [index, ability] of abilities.entries())
      game.do({ type: "act", adversary: `r${index + 1}`, choice: { ability, targets: ["a"] } }, [], FORCE);
    game.do({ type: "endMove" }).do({ type: "takeTurn", hero: "a" }, [], FORCE);
    const second = rules.threatOf(game.table, game.table.flow.intents[1]);
    expect(rules.expectedDamageOf(game.table, second).average).toBe(damage);
    expect(wounds(game.end([15, 15])).at(-1)).toBe(`a ${damage}`);
  });

  it("[F19] reveals those who join it, and has none who cannot act", () => {
    const stopped = lasting("stunned", { changes: [{ kind: "forbid", action: "act", name: "" }] });
    const game = open(at("a", 12, 10), rat("r1", 9), rat("r2", 10), rat("r3", 11))
      .pool("fear", 5)
      .cutIn();
    game.edit("r2", { conditions: ["hidden"] }).edit("r3", { effects: [stopped] });
    expect([counts(game.act("r1", "groupAttack", ["a"], [15])), game.get("r2").conditions]).toEqual([[2], []]);
  });

  it("[F19] ends the spotlights of those who join it", () => {
    const leader = heron(["Action: Spotlight all allies within Close range."]);
    const game = use(open(leader, at("a", 12, 10), rat("r1", 9), rat("r2", 11)).pool("fear", 5));
    expect([counts(game.act("r1", "groupAttack", ["a"], [15])), game.wait]).toEqual([[2], undefined]);
  });

  it.each([
    ["takes up a later blow at the same target", ["r1", "r2"], "a", [15], [2]],
    ["leaves a blow at another target alone", ["r1", "r2"], "b", [15, 2], [1]],
    ["has none who have struck already", ["r2", "r1"], "a", [2, 15], [1]],
  ])("[F19] %s", (_, order, target, dice, count) => {
    const game = new Game([quiet("a", 10), quiet("b", 12), rat("r1", 9), rat("r2", 11)], { spotlight: false }).fight();
    game.pool("fear", 5).cutIn();
    for (const id of order) {
      const choice =
        id === "r1" ? { ability: "groupAttack", targets: ["a"] } : { ability: "attack", targets: [target] };
      game.do({ type: "act", adversary: id, choice }, [], FORCE);
    }
    game.do({ type: "endMove" }).do({ type: "takeTurn", hero: "a" }, [], FORCE);
    expect(counts(game.end(dice))).toEqual(count);
  });
});

describe("more charges", () => {
  it("[F16] throw two victims in a row equally far", () => {
    const game = use(fight([CHARGE], at("a", 11, 10), at("b", 12, 10)), ["a", "b"]);
    expect(["orc", "a", "b"].map((id) => spot(game, id)[0])).toEqual([13, 17, 17]);
  });

  it("[D7] swoop down to their targets", () => {
    const game = fight([CHARGE], at("a", 14, 10)).edit("orc", { place: { ...cell(10, 10), elevation: 3 } });
    expect([wounds(use(game, ["a"])), game.get("orc").place.elevation]).toEqual([["a 5"], 0]);
  });

  it("[F21] head for whoever set them off, even out of reach", () => {
    const line =
      "Reaction: When the Heron takes damage, move it to a point within Close range and deal 5 physical damage to all targets in its path.";
    const game = hurt(fight([line], at("a", 22, 10)), "orc", 1).answer("react");
    expect(spot(game, "orc")).toEqual([16, 10]);
  });
});

describe("being Restrained", () => {
  const held = { conditions: ["restrained"] };

  it("[T6] stops a move through solid objects", () => {
    const game = use(fight(["Action: Move up to Close range through solid objects."]).edit("orc", held));
    expect(spot(game, "orc")).toEqual([10, 10]);
  });

  it.each([
    [{}, [11, 10], 1],
    [held, [15, 10], 0],
  ])("[T6] stops a PC who is made to walk, which is a move like any other: %j", (more, end, stress) => {
    const lines = [
      "Action: A PC within Close range must move into Melee range with the Heron.",
      "Passive: When a PC moves into Melee range of the Heron, they must mark a Stress.",
    ];
    const game = use(fight(lines, at("a", 15, 10, more)), ["a"]);
    expect([spot(game, "a"), game.get("a").stress.marked]).toEqual([end, stress]);
  });

  it("[A3] by its own roots can be ended in place of its move", () => {
    const line =
      "Action: Mark a Stress to Root the Heron in place. The Heron is Restrained while Rooted, and can end this effect instead of moving while it is spotlighted. While Rooted, the Heron has resistance to physical damage.";
    const game = use(fight([line]))
      .turn("a")
      .do({ type: "interact", hero: "a", effort: 1 })
      .cutIn();
    game.do({ type: "activate", adversary: "orc" }).answer("react");
    expect(game.get("orc").conditions).toEqual([]);
    expect(wounds(game.act("orc", "attack", ["a"], [15, 3]))).toEqual(["a 5"]);
  });
});

it("[F16] only one who was moved pays for being knocked back", () => {
  const line =
    "Action: All targets within Very Close range are knocked back to Far range. Each target knocked back this way must mark a Stress.";
  const game = use(walled(fight([line], at("a", 11, 10), at("b", 9, 10)), [12, 0, 12, 30]));
  expect(["a", "b"].map((id) => game.get(id).stress.marked)).toEqual([0, 1]);
});

it("[T12] a hero who can move only Very Close cannot buy more", () => {
  const line =
    "Action: A target within Close range becomes Lame. While Lame, the target can only move up to Very Close range.";
  const game = use(fight([line]), ["a"]).turn("a");
  expect([3, 4].map((spaces) => game.why({ type: "move", hero: "a", spaces }))).toEqual([null, "moveTooFar T4"]);
});

it("[Z2] ground that hurts those who enter it or act there spares one who walks out", () => {
  const line =
    "Action: Fill the area within Very Close range with embers. When a creature other than the Heron enters that area or acts while inside of it, they must mark a Stress.";
  const game = use(fight([line])).turn("a");
  expect(game.get("a").stress.marked).toBe(0);
  expect(game.do({ type: "interact", hero: "a", effort: 1 }).get("a").stress.marked).toBe(1);
});

describe("one that gets up again", () => {
  const AGAIN = "Reaction: When the Heron is defeated, you can spend a Fear to clear the Heron's HP and Stress.";

  it("[W3] at once keeps its telegraph", () => {
    const game = new Game([heron([AGAIN]), at("a", 11, 10)], { spotlight: false }).fight().pool("fear", 5);
    hurt(game.pair("orc", "a").set("orc", "hp", 8), "orc", 1);
    expect(game.answer("react").table.flow.intents).toHaveLength(1);
    expect(hurt(game.set("orc", "hp", 8), "orc", 1).answer("pass").table.flow.intents).toEqual([]);
  });

  it("[F32] stands beside whoever has taken its space", () => {
    const game = hurt(fight([AGAIN]).set("orc", "hp", 8), "orc", 1).edit("a", { place: cell(10, 10) });
    expect(rules.distanceOf(game.answer("react").table, game.get("orc").place, game.get("a").place)).toBe(1);
  });
});

it("[W2] what only puts tokens on heroes is an Exploit", () => {
  expect(heron(["Action: A target within Close range gains a Burr token."]).items[0].ability.type).toBe("exploit");
});

it("[F2] what the GM clicks while choosing an adversary's action happens before that action", () => {
  const game = fight(["Passive: Once per scene, mark a Stress to end a temporary condition."]);
  game
    .edit("orc", { conditions: ["restrained", "vulnerable"] })
    .cutIn()
    .do({ type: "activate", adversary: "orc" });
  expect(use(game, undefined, [], { condition: "vulnerable" }).get("orc").conditions).toEqual(["restrained"]);
});

describe("a wedge's plan", () => {
  function planning(line: string) {
    const game = new Game([heron([line]), at("a", 11, 10)], { spotlight: false }).fight().pool("fear", 5);
    return game.do({ type: "activate", adversary: "orc" });
  }
  const engage = { ability: "attack", targets: ["a"] };

  it("[F37] is refused a Setup that would do nothing", () => {
    const game = planning("Action: Spend a Fear to clear a HP.");
    const setup = { ability: game.get("orc").items[0].id };
    expect(game.why({ type: "plan", wait: game.wait.id, setup, engage })).toBe("futile F37");
  });

  it("[F21] starts from where a move that the GM bought meanwhile has ended", () => {
    const game = use(planning("Passive: Mark a Stress to move up to Close range."));
    expect(spot(game, "orc")).not.toEqual([10, 10]);
    expect(game.wait.origin).toEqual(game.get("orc").place);
  });
});

it("[F5] the turn that a leader gives itself cannot go to one more ally", () => {
  const rats = [8, 9, 12].map((x) => minion(`r${x}`, 4, { place: cell(x, 10) }));
  const game = use(
    fight(["Action: Spotlight the Heron and up to 1d4 allies within Far range."], at("a", 11, 10), ...rats),
    undefined,
    [1],
  );
  expect(game.act("r12", "attack", ["a"], [1]).wait.adversaries).toEqual(["orc"]);
});

it("[G5] what one does to the heroes as it appears waits until its token is shown", () => {
  const line = "Passive: When the Heron enters the battlefield, each PC must mark a Stress.";
  const game = open(heron([line], { concealed: true }), at("a", 11, 10));
  expect(game.get("a").stress.marked).toBe(0);
  expect(
    game.edit("orc", { concealed: false }).do({ type: "settle" }).do({ type: "settle" }).get("a").stress.marked,
  ).toBe(1);
});

describe("bars", () => {
  it("[F21] stop a charge, which does not go round them", () => {
    const game = use(walled(fight([CHARGE], at("a", 15, 10)), [13, 7, 13, 14, "clear"]), ["a"]);
    expect([spot(game, "orc"), wounds(game)]).toEqual([[12, 10], []]);
  });

  it("[F21] spare those around a point that a leap cannot get to", () => {
    const line =
      "Action: Choose a point within Far range. Move to that point and deal 5 physical damage to all targets within Very Close range.";
    expect(wounds(use(walled(fight([line], at("a", 20, 10)), [13, 0, 13, 30, "clear"]), ["a"]))).toEqual([]);
  });
});
