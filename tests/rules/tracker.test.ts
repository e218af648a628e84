import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, DICE, environment, feature, Game, hero, perk, weapon } from "./game.ts";

const MISS = [2];
const start = (a = {}, foes = [adversary("orc"), adversary("imp")], settings = {}) =>
  new Game([hero("a", { standingAnswer: "take", ...a }), hero("b"), ...foes], {
    order: "tracker",
    ...settings,
  }).fight();
const activate = (adversary, pool) => ({ type: "activate", adversary, ...(pool && { pool }) });

test("[A1] the tracker comes out with no fight, takes tokens and opens owed moves, and is put away again", () => {
  const game = new Game([hero("a"), adversary("envoy")])
    .scene()
    .do({ type: "tracker", out: true })
    .roll("a", DICE.failureHope);
  expect([game.tokens, game.phase]).toEqual([["a"], "gmMove"]);
  expect(game.do({ type: "endMove" }).do({ type: "tracker", out: false }).tokens).toBeNull();
});

test("[A2] rolls and Engage Actions put a token down, but not Move, Switch weapons or a plain Setup Action", () => {
  const items = [
    weapon("sword"),
    weapon("knife", {}, { equipped: false, weight: "light" }),
    perk("rally", { kind: "setup", usesAction: true, targets: { who: "self" } }),
  ];
  const game = start({ items, refresh: 9 }).turn("a").do({ type: "use", hero: "a", ability: "breath" });
  game.do({ type: "move", hero: "a", spaces: 1 }).do({ type: "equip", hero: "a", item: "knife", equipped: true });
  expect(game.tokens).toEqual([]);
  game.strike("a", "orc", [4, 4, 1]).roll("a", DICE.successHope).do({ type: "interact", hero: "a", effort: 1 });
  expect(game.tokens).toEqual(["a", "a", "a"]);
  expect(start({ items }).turn("a").do({ type: "use", hero: "a", ability: "rally" }).tokens).toEqual(["a"]);
});

test("[A3] a token activates one adversary: it moves and attacks, shakes off a condition, or sprints", () => {
  const foes = [
    adversary("orc", { place: cell(7, 0) }),
    adversary("imp", { conditions: ["restrained"] }),
    adversary("elf", { place: cell(25, 0) }),
    adversary("ape"),
  ];
  const game = start({ place: cell(0, 0) }, foes)
    .pool("actionTokens", 3)
    .cutIn()
    .do(activate("orc"));
  expect([game.tokens.length, game.phase]).toEqual([2, "activation"]);
  game.do({ type: "act", adversary: "orc", choice: { ability: "attack", targets: ["a"] }, approach: true }, [15]);
  expect([game.get("orc").place, game.get("a").hp.marked]).toEqual([cell(1, 0), 2]);
  expect(game.act("imp", "shakeOff").get("imp").conditions).toEqual([]);
  expect(rules.distanceOf(game.table, game.act("elf", "sprint", ["a"]).get("elf").place, cell(0, 0))).toBe(1);
  expect(game.why(activate("ape"))).toBe("needsTokens A3");
});

test("[A3] [F1] the environment is activated like an adversary, with no token on any map", () => {
  const storm = environment("storm", [
    feature("gust", { targets: { pick: "all", range: "veryFar" }, effects: [{ kind: "mark" }] }),
  ]);
  const game = new Game([hero("a", { place: cell(0, 0) }), storm])
    .scene({ environment: "storm" })
    .do({ type: "tracker", out: true });
  game.pool("actionTokens", 1).cutIn().do(activate("storm"));
  expect(game.do(rules.suggestAct(game.table, storm)).get("a").stress.marked).toBe(1);
});

test("[A4] an adversary is activated once between two actions of the heroes, and its token shows until the move ends", () => {
  const game = start()
    .turn("a")
    .strike("a", "orc", [4, 4, 1])
    .pool("actionTokens", 3)
    .cutIn()
    .act("orc", "attack", ["a"], MISS);
  expect(game.table.flow.move.spent).toEqual([{ adversary: "orc", hero: "a" }]);
  expect(game.do({ type: "endMove" }).cutIn().table.flow.move.spent).toEqual([]);
  expect(game.why(activate("orc"))).toBe("alreadyActivated A4");
  expect(game.do({ type: "endMove" }).strike("a", "orc", [4, 2, 2]).cutIn().why(activate("orc"))).toBeNull();
});

test("[A5] a failure or Fear owes a move, and the hero's turn resumes after it", () => {
  const phases = Object.values(DICE).map((dice) => start().turn("a").roll("a", dice).phase);
  expect(phases).toEqual(["turn", "turn", "gmMove", "gmMove", "gmMove"]);
  const game = start().turn("a").roll("a", DICE.failureHope);
  expect(game.why({ type: "use", hero: "a", ability: "sword" })).toBe("gmMove A5");
  expect(game.do({ type: "endMove" }).table.fight.turn.hero).toBe("a");
});

test("[A5] cutting in costs 1 Fear, or nothing for the story, and waits for a roll in progress", () => {
  expect(start().do({ type: "cutIn" }).fear).toBe(1);
  expect(start().cutIn().fear).toBe(2);
  expect(start().pool("fear", 0).why({ type: "cutIn" })).toBe("needsFear A5");
  expect(start().turn("a").do({ type: "use", hero: "a", ability: "sword" }, [2, 2, 2]).why({ type: "cutIn" })).toBe(
    "busy A5",
  );
});

test("[A6] 1 Fear buys two tokens that are nobody's, and two tokens buy 1 Fear", () => {
  const game = start().do({ type: "exchange", buy: "tokens" });
  expect([game.fear, game.tokens]).toEqual([1, [null, null]]);
  expect([game.do({ type: "exchange", buy: "fear" }).fear, game.tokens]).toEqual([2, []]);
  expect(game.why({ type: "exchange", buy: "fear" })).toBe("needsTokens A6");
});

test("[A7] five tokens left give two Fear", () => {
  expect(start().pool("fear", 0).pool("actionTokens", 5).do({ type: "endFight" }).fear).toBe(2);
});

test("[A8] Fear starts at 1 a hero, lasts between Scenes, and stops at 12, where an exchange is refused", () => {
  const game = start();
  expect([game.fear, game.do({ type: "endFight" }).scene().fear]).toEqual([2, 2]);
  game.pool("fear", 12).roll("a", DICE.failureFear).do({ type: "tracker", out: true }).pool("actionTokens", 2);
  expect([game.fear, game.why({ type: "exchange", buy: "fear" })]).toEqual([12, "fearFull A8"]);
});

const costly = [
  feature("dread", { cost: { fear: 1 }, targets: { who: "self" } }),
  feature("plot", { cost: { tension: 1 }, effects: [{ kind: "mark" }] }),
];
const scene = (settings) =>
  new Game(
    [hero("a"), hero("b"), adversary("orc", { items: costly, place: cell(0, 0) }), adversary("imp")],
    settings,
  ).scene();
const pools = ({ table }) => [
  table.world.actTension,
  table.scene.tension,
  ...["a", "b", "orc"].map((id) => table.creatures[id].tension),
];

test("[G3] with Tension alone, Fear is gained and paid as Tension, 1 in all for a failure with Fear", () => {
  const game = scene({ currency: "tension" })
    .roll("a", DICE.failureFear)
    .roll("b", DICE.successFear)
    .act("orc", "dread");
  expect([game.fear, pools(game)]).toEqual([0, [1, 4, 1, 1, 1]]);
});

test("[G3] with Fear alone, nothing gives Tension and its costs are paid in Fear", () => {
  const game = scene({ currency: "fear" }).roll("a", DICE.failureHope).act("orc", "plot", ["a"]);
  expect([game.fear, pools(game)]).toEqual([1, [0, 0, 0, 0, 0]]);
  expect(rules.blankSettings()).toMatchObject({ order: "wedgeTracker", currency: "both", spotlight: true });
});

test("[N1] [N2] a Scene starts its pools, its end empties all but the Act's, and a new Act sets that to 1", () => {
  const game = scene().roll("a", DICE.successHope).pool("actTension", 4);
  expect(pools(game)).toEqual([4, 2, 1, 0, 2]);
  game.do({ type: "endScene" });
  expect([game.table.world.actTension, game.get("a").tension, game.get("orc").tension]).toEqual([4, 0, 0]);
  expect(game.do({ type: "beginAct" }).table.world.actTension).toBe(1);
  expect(rules.mayIssue(game.table, { type: "buy", pool: "a", what: "stress" }, { gm: false, owns: () => true })).toBe(
    false,
  );
});

test("[N3] a failure gives the Scene 1 Tension, which its card moves to the Act once", () => {
  const game = scene().roll("a", DICE.successFear).roll("a", DICE.failureHope);
  const command = { type: "moveTension", card: game.table.flow.lastRoll.card };
  expect(pools(game).slice(0, 2)).toEqual([1, 3]);
  expect(pools(game.do(command)).slice(0, 2)).toEqual([2, 2]);
  expect(game.why(command)).toBe("rollPast N3");
});

test("[N4] each Action Roll gives its hero 1, as does a turn's first Power Roll; an adversary brings its own once, when seen", () => {
  expect(start().turn("a").strike("a", "orc", [4, 2, 2]).strike("a", "imp", [4, 2, 2]).get("a").tension).toBe(1);
  const game = new Game([
    hero("a"),
    adversary("orc", { place: cell(0, 0), concealed: true, bringsTension: 3 }),
  ]).scene();
  expect(game.get("orc").tension).toBe(0);
  expect(game.edit("orc", { concealed: false }).do({ type: "settle" }).get("orc").tension).toBe(3);
  expect(game.set("orc", "tension", 0).fight().get("orc").tension).toBe(0);
});

test("[N5] Tension buys one interruption, and one boost an action for 2", () => {
  const game = start()
    .turn("a")
    .set("orc", "tension", 5)
    .do(activate("orc", "orc"))
    .act("orc", "attack", ["a"], [15, 4], { boost: "damage" });
  expect([game.event("wound").damage, game.get("orc").tension, game.phase]).toEqual([9, 0, "turn"]);
  expect(game.set("imp", "tension", 3).why(activate("imp", "imp"))).toBe("oneInterruption N5");
  const wedge = start({}, undefined, { order: "wedge" })
    .pair("orc", "a")
    .do({ type: "boost", adversary: "orc", boost: "advantage" });
  expect(wedge.why({ type: "boost", adversary: "orc", boost: "damage" })).toBe("oneBoost N5");
  expect(wedge.turn("a").end([2, 15]).get("a").hp.marked).toBe(2);
});

test("[N6] a hero's pool pays only when they are a target, and an adversary's only for itself", () => {
  const game = scene().set("a", "tension", 1).set("b", "tension", 3).set("imp", "tension", 1);
  expect(rules.payersOf(game.table, "orc", ["a"])).toEqual(["orc", "a", "scene", "act"]);
  const paidBy = (pool) =>
    game.why({ type: "act", adversary: "orc", choice: { ability: "plot", targets: ["a"], pool } });
  expect(["a", "b", "imp"].map(paidBy)).toEqual([null, "poolCannotPay N6", "poolCannotPay N6"]);
  expect(
    game.do(activate("orc", "b")).why({ type: "act", adversary: "orc", choice: { ability: "attack", targets: ["a"] } }),
  ).toBe("mustConcern N6");
});

test("[N7] after a roll the players discard the same number from each standing hero, until the next roll begins", () => {
  const discard = (count) => ({ type: "discardTension", hero: "a", count });
  const game = scene().roll("a", DICE.successHope).roll("a", DICE.successHope);
  expect(game.why(discard(1))).toBe("discardNeedsAll N7");
  expect(game.roll("b", DICE.successHope).why(discard(2))).toBe("discardTooMany N7");
  expect(pools(game.do(discard(1))).slice(2, 4)).toEqual([1, 0]);
  expect(game.set("b", "hp", 6).why(discard(1))).toBeNull();
  expect(game.roll("a", DICE.successHope, { difficulty: undefined }).why(discard(1))).toBe("discardAfterRoll N7");
});
