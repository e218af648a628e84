import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, DICE, Game, hero } from "./game.ts";

const table = (settings) => new Game([hero("a", { standingAnswer: "take" }), hero("b"), adversary("orc")], settings);
const clock = (size) => ({ name: "Gate", clock: "custom", size, consequence: "The gate falls." });
const tokens = (game) => [game.get("a").spotlight, game.get("b").spotlight];
const stake = (hero) => ({ type: "ruleStake", hero, success: true });
const left = (game) => game.table.world.countdowns.map((countdown) => countdown.left);

test("[S1] each hero in the Scene has 3 tokens, again at a new evening; one left out settles no stake", () => {
  const game = table().do({ type: "beginScene", plan: rules.scenePlan(), heroes: ["a"] });
  expect([tokens(game), game.why(stake("b"))]).toEqual([[3, 0], "notInScene S1"]);
  expect(tokens(game.do(stake("a")).do({ type: "refillSpotlight" }))).toEqual([3, 0]);
});

test("[S2] a stake costs a token with or without a roll, and colour has no effect at all", () => {
  const game = table().scene().roll("a", DICE.successHope).do(stake("b"));
  const before = game.table;
  expect(tokens(game)).toEqual([2, 2]);
  expect(game.roll("a", DICE.failureFear, { colour: true }).table).toEqual(before);
});

test("[S3] a hero with no tokens waits until all standing heroes are out, and in a fight is passed over", () => {
  const game = table().scene().set("a", "spotlight", 0);
  expect(game.why(stake("a"))).toBe("noSpotlight S3");
  expect(tokens(game.set("b", "hp", 6))).toEqual([3, 3]);
  const fight = table({ order: "open" }).fight().set("a", "spotlight", 0).turn("b").end();
  expect([fight.notes.includes("passedOver"), fight.table.fight.round]).toEqual([true, 2]);
});

test("[S4] in a fight a turn is one stake; a setting makes each roll one, and a turn with none still costs one", () => {
  const rolls = (settings) =>
    table({ order: "open", ...settings })
      .fight()
      .turn("a")
      .strike("a", "orc", [4, 2, 2])
      .strike("a", "orc", [4, 2, 2])
      .end();
  expect(tokens(rolls())).toEqual([2, 3]);
  expect(tokens(rolls({ stakeEachRoll: true }).turn("b").end())).toEqual([1, 2]);
  expect(
    tokens(
      table()
        .scene()
        .do(stake("a"))
        .do({ type: "startFight", members: ["a", "b"], refill: true }),
    ),
  ).toEqual([3, 3]);
});

test("[S5] a setting refills the tokens every round", () => {
  const round = (refillEachRound) =>
    tokens(table({ order: "open", refillEachRound }).fight().turn("a").end().turn("b").end());
  expect([round(false), round(true)]).toEqual([
    [2, 2],
    [3, 3],
  ]);
});

test("[S6] the clock counts every token spent; refills and edits give nothing back", () => {
  const game = table().scene(clock(9));
  for (const id of ["a", "a", "a", "b", "b", "b", "a"]) game.do(stake(id));
  game.do({ type: "refillSpotlight" }).do({ type: "editScene", heroes: ["a"], consequence: "Dawn." });
  expect(rules.clockLeftOf(game.table)).toBe(2);
});

test("[S7] a clock's size is ticks for each player", () => {
  expect(rules.CLOCK_TIERS.map((tier) => rules.clockSizeOf({ clock: tier, size: 20 }, 3))).toEqual([
    null,
    9,
    6,
    3,
    6,
    20,
  ]);
});

test("[S8] a clock needs its consequence, which is announced before play", () => {
  expect(table().why({ type: "beginScene", plan: rules.scenePlan({ clock: "major" }), heroes: ["a"] })).toBe(
    "needsConsequence S8",
  );
  expect(
    table()
      .scene(clock(2))
      .events.filter(({ loud }) => loud),
  ).toMatchObject([{ words: { size: 2, consequence: "The gate falls." } }]);
});

test("[S8] [S9] the last turn finishes with its Engage; then the fight ends, the owed move lapses and the map records it", () => {
  const game = table().scene(clock(1)).fight().pair("orc", "a").turn("a").strike("a", "orc", [1, 2, 2]);
  expect(game.phase).toBe("turn");
  game.end([15]);
  expect([game.get("a").hp.marked, game.notes.includes("consequence"), game.table.fight, game.table.flow.move]).toEqual(
    [2, true, null, null],
  );
  expect(game.why({ type: "actionRoll", hero: "b", trait: "agility" })).toBe("clockOut S8");
  expect(game.table.maps.map.ending).toEqual({ name: "Gate", how: "clock", spent: 1, size: 1 });
});

test("[S9] a prepared Scene brings its Aspects and countdowns, and a fight is not ended by accident", () => {
  const game = table().scene({ aspects: ["Fog"], countdowns: [{ start: 5 }] });
  expect([game.table.scene.aspects, left(game)]).toEqual([["Fog"], [5]]);
  expect(game.fight().why({ type: "beginScene", plan: rules.scenePlan(), heroes: ["a"] })).toBe("fightRunning S9");
});

const counting = (...plans) => table({ spotlight: false, order: "open" }).scene({ countdowns: plans });

test("[C1] [C2] standard countdowns tick once for each Action Roll or Power Roll, and each triggers at 0", () => {
  const game = counting({ start: 2 }, { start: 3 })
    .roll("a", DICE.critical)
    .fight()
    .turn("a")
    .strike("a", "orc", [4, 2, 2]);
  expect([left(game), game.notes.includes("countdownEnds")]).toEqual([[1], true]);
});

test("[C3] dynamic countdowns tick by outcome, by an edited table too, and never past their start", () => {
  const ticks = { critical: 0, successHope: 5, successFear: 0, failureHope: 0, failureFear: 0 };
  const plans = [{ kind: "progress" }, { kind: "setbacks" }, { kind: "consequence" }, { kind: "progress", ticks }].map(
    (plan) => ({ ...plan, start: 9 }),
  );
  expect(Object.values(DICE).map((dice) => left(counting(...plans).roll("a", dice)))).toEqual([
    [6, 6, 9, 9],
    [7, 7, 9, 4],
    [8, 8, 8, 9],
    [9, 9, 7, 9],
    [9, 9, 6, 9],
  ]);
  expect(
    left(
      counting(...plans)
        .roll("a", DICE.successHope)
        .roll("a", DICE.failureFear),
    )[1],
  ).toBe(8);
});

test("[C4] a countdown can be rolled, loop, be hidden, tick only by hand, and outlast the Scene", () => {
  const game = counting(...["same", "larger", "smaller"].map((loop) => ({ start: 2, loop })), {
    start: 2,
    kind: "manual",
    lasting: true,
  });
  expect(left(game.roll("a", DICE.critical).roll("a", DICE.critical))).toEqual([2, 3, 1, 2]);
  game
    .do({ type: "endScene" })
    .do({ type: "addCountdown", plan: rules.countdownPlan({ start: "1d8", hidden: true }) }, [7]);
  expect(left(game)).toEqual([2, 7]);
  game.do({ type: "tickCountdown", countdown: game.table.world.countdowns[1].id, by: 7 });
  expect(game.events.map(({ secret }) => secret)).toEqual([true, true, true]);
});

test("[C4] the GM can unselect a countdown on the roll's card, or before the roll", () => {
  const game = counting({ kind: "progress", start: 6 }).roll("a", DICE.successHope);
  const select = (selected, more) => ({
    type: "selectCountdown",
    countdown: game.table.world.countdowns[0].id,
    selected,
    ...more,
  });
  const { card } = game.table.flow.lastRoll;
  expect([left(game.do(select(false, { card }))), left(game.do(select(true, { card })))]).toEqual([[6], [4]]);
  expect(left(game.do(select(false)).roll("a", DICE.critical))).toEqual([4]);
});
