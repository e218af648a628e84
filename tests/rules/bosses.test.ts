import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, feature, Game, hero, perk, playerOf, pool, track, weapon } from "./game.ts";

const blow = (amount) => [{ kind: "damage", amount }];
const phase = (id, left, effects = []) =>
  feature(id, { kind: "passive", trigger: { kind: "phase", left }, targets: { who: "self" }, effects });
const PHASED = [
  feature("early", { phases: [1], effects: blow(1) }),
  phase("crack", 50, [{ kind: "gain", pool: "fear" }]),
  feature("late", { phases: [2, 3], effects: blow(1) }),
  phase("rage", 20),
  feature("hide", {
    kind: "passive",
    phases: [3],
    targets: { who: "self" },
    effects: [{ kind: "modify", stat: "major", amount: 2 }],
  }),
];
const QUAKE = feature("quake", { great: 3, targets: { pick: "all", range: "veryClose" }, effects: blow(8) });

function bossFight(items, more = {}, order = "wedgeTracker") {
  const heroes = [
    hero("a", { place: cell(5, 5), standingAnswer: "take", ...more }),
    hero("b", { place: cell(7, 5), standingAnswer: "take" }),
  ];
  const boss = adversary("boss", { boss: true, place: cell(6, 5), hp: track(0, 10), items });
  return new Game([...heroes, boss], { order, spotlight: false }).fight();
}
const plan = (game, ability, targets) =>
  game.pair("boss", "a", { setup: { ability: "reposition" }, engage: { ability, targets } });
const featuresOf = (game) =>
  rules.idsOf(rules.abilitiesOf(game.get("boss")).grants).filter((id) => !["crack", "rage"].includes(id));

test("[W9] a phase begins at its share of HP, is announced, changes the boss's features, and voids a telegraph that it loses", () => {
  const game = plan(bossFight(PHASED), "early", ["a"]).turn("a").set("boss", "hp", 4);
  const { fear } = game;
  expect(featuresOf(game)).toEqual(["early"]);
  game.strike("a", "boss", [4, 2, 2]);
  expect(game.events.find(({ key }) => key === "phaseBegins")).toMatchObject({
    loud: true,
    words: { name: "crack", phase: 2 },
  });
  expect([featuresOf(game), game.fear - fear, game.table.flow.intents]).toEqual([["late"], 1, []]);
  expect(game.set("boss", "hp", 0).set("boss", "hp", 5).notes).toEqual([]);
  expect(rules.phaseOf(game.get("boss"))).toBe(2);
});

test("[W9] one wound can begin two phases, and a killing one begins none", () => {
  const game = bossFight(PHASED).set("boss", "hp", 8);
  expect([rules.phaseOf(game.get("boss")), rules.statOf(game.get("boss"), "major")]).toEqual([3, 8]);
  expect(bossFight(PHASED).set("boss", "hp", 10).notes).not.toContain("phaseBegins");
});

test("[W9] [G5] the players know nothing of a phase until it is reached", () => {
  const game = bossFight(PHASED.map((item) => ({ ...item, revealed: true })));
  const seen = () => rules.tableSeenBy(game.table, playerOf("a")).creatures.boss;
  expect(seen().items).toMatchObject([{ id: "early", ability: { phases: [] } }]);
  game.set("boss", "hp", 5);
  expect([rules.idsOf(seen().items), rules.phaseOf(seen())]).toEqual([["crack", "late"], 2]);
});

test("[W10] a great move lands after a turn for each hero, on whoever is still there, and no Interrupt is offered", () => {
  const stop = perk("stop", {
    kind: "interrupt",
    answers: ["attack"],
    targets: { who: "cause", range: "far" },
    effects: [{ kind: "deny" }],
  });
  const game = plan(bossFight([QUAKE], { items: [weapon("sword"), stop] }), "quake", ["a", "b"]);
  expect(game.table.flow.windUps).toMatchObject([{ turns: 2, progress: 0, needed: 6 }]);
  game
    .edit("a", { momentum: pool(2, 6) })
    .turn("a")
    .do({ type: "move", hero: "a", to: cell(1, 5) })
    .end();
  expect(
    game.why({ type: "plan", wait: game.wait.id, setup: { ability: "stunt" }, engage: { ability: "quake" } }),
  ).toBe("oneGreatMove W10");
  expect(plan(game, "attack", ["a"]).get("boss").place).toEqual(cell(6, 5));
  game.turn("b").end();
  expect([
    game.get("a").hp.marked,
    game.get("b").hp.marked,
    game.get("boss").conditions,
    game.table.flow.windUps,
  ]).toEqual([0, 3, [], []]);
});

test("[W10] wounds and Disrupt add up to break a great move, which leaves the boss Vulnerable", () => {
  const game = bossFight([QUAKE]);
  const offered = () => rules.heroOffers(game.table, game.get("a")).engage.map(({ command }) => command.ability);
  expect(offered()).not.toContain("disrupt");
  plan(game, "quake", ["a", "b"]).turn("a").strike("a", "boss", [4, 4, 2]);
  expect([game.table.flow.windUps[0].progress, offered().at(-1)]).toEqual([2, "disrupt"]);
  game.do({ type: "use", hero: "a", ability: "disrupt" }, [4, 4, 2]).answer("confirm");
  expect(game.table.flow.windUps[0].progress).toBe(5);
  plan(game.end(), "attack", ["b"])
    .turn("b")
    .do({ type: "use", hero: "b", ability: "disrupt" }, [2, 2, 2])
    .answer("confirm");
  expect([game.notes.includes("windUpBroken"), game.table.flow.windUps, game.get("boss").conditions]).toEqual([
    true,
    [],
    ["vulnerable"],
  ]);
});

test("[W10] a great move winds up in a free order too, and is off if the GM removes the condition", () => {
  const game = bossFight([QUAKE], {}, "open").cutIn().act("boss", "quake");
  expect([game.get("a").hp.marked, game.get("boss").conditions]).toEqual([0, ["windingUp"]]);
  expect(game.do({ type: "condition", creature: "boss", name: "windingUp", active: false }).table.flow.windUps).toEqual(
    [],
  );
});
