import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, DICE, feature, Game, hero, minion, named, perk, track, weapon } from "./game.ts";
import { gmMove, HIT, orc } from "./gm-move.ts";

test("[F1] every copy pays with its own Stress", () => {
  const items = [feature("roar", { cost: { stress: 1 }, targets: { who: "self" } })];
  const game = gmMove([orc(items), adversary("twin", { items, stress: track(3, 3) })]).act("orc", "roar");
  expect([
    game.get("orc").stress.marked,
    game.why({ type: "act", adversary: "twin", choice: { ability: "roar" } }),
  ]).toEqual([1, "needsStress H4"]);
});

test("[F2] an action needs an activation; a free passive just happens, and one with a cost is offered", () => {
  const spikes = (cost) =>
    feature("spikes", {
      kind: "passive",
      cost,
      trigger: { kind: "takesDamage", within: "melee" },
      targets: { who: "cause" },
      effects: [{ kind: "mark" }],
    });
  expect(aTurn({}).why({ type: "act", adversary: "orc", choice: { ability: "attack" } })).toBe("noGmMove A3");
  expect(
    aTurn({}, [orc([spikes({})])])
      .strike("a", "orc", [2, 2, 2])
      .get("a").stress.marked,
  ).toBe(1);
  const game = aTurn({}, [orc([spikes({ stress: 1 })])]).strike("a", "orc", [2, 2, 2]);
  expect([game.wait.kind, game.answer("pass").get("a").stress.marked]).toEqual(["reaction", 0]);
});

test("[F2] a chain of reactions ends, since none answers the same action twice", () => {
  const thorns = {
    kind: "passive",
    trigger: { kind: "takesDamage" },
    targets: { who: "cause" },
    effects: [{ kind: "damage", amount: 1 }],
  };
  const game = aTurn({ standingAnswer: "take", items: [weapon("sword"), perk("thorns", thorns)] }, [
    orc([feature("thorns", thorns)]),
  ]);
  expect(
    game
      .strike("a", "orc", [2, 2, 2])
      .events.filter(({ type }) => type === "wound")
      .map(({ who }) => who.id),
  ).toEqual(["orc", "a", "orc"]);
});

test("[F2] [H5] a reaction that fells the attacker lets the roll finish, then ends the turn; the Engage follows", () => {
  const burst = feature("burst", {
    kind: "reaction",
    trigger: { kind: "takesDamage" },
    targets: { who: "cause" },
    effects: [{ kind: "damage", amount: 9 }],
  });
  const heroes = [
    hero("a", {
      standingAnswer: "take",
      hp: track(4, 6),
      items: [weapon("sword", { crits: [{ effects: [{ kind: "mark" }] }] })],
    }),
    hero("b"),
  ];
  const game = new Game([...heroes, orc([burst])])
    .fight()
    .pair("orc", "b")
    .turn("a")
    .do({ type: "use", hero: "a", ability: "sword" }, [4, 2, 2]);
  game.answer("confirm", { crits: [0] }, HIT);
  expect([
    game.get("a").conditions,
    game.get("orc").stress.marked,
    game.get("b").hp.marked,
    game.table.fight.turn,
  ]).toEqual([["fallen"], 1, 2, null]);
});

test.each([
  ["hpMarked", { amount: 2 }, [5, 5, 5], [0, 1, 1]],
  ["takesDamage", { severity: "major" }, [5, 6, 5], [0, 1, 1]],
  ["takesDamage", { severity: "minor", atMost: true }, [6, 5], [0, 1]],
  ["defeated", {}, [11, 11], [0, 1]],
])("[F2] the trigger %s %o fires at its moment only", (kind, more, damages, fear) => {
  const game = new Game([
    orc([
      feature("howl", {
        kind: "reaction",
        trigger: { kind, ...more },
        targets: { who: "self" },
        effects: [{ kind: "gain" }],
      }),
    ]),
  ]);
  expect(damages.map((amount) => game.do({ type: "damage", targets: ["orc"], amount: String(amount) }).fear)).toEqual(
    fear,
  );
});

test("[F2] triggers on allies, activations and heroes' rolls fire at their moments", () => {
  const counts = (kind, more) =>
    feature(kind, {
      kind: "reaction",
      counter: kind,
      trigger: { kind, ...more },
      targets: { who: "self" },
      effects: [{ kind: "tokens" }],
    });
  const items = [
    counts("allyTakesDamage"),
    counts("allyDefeated"),
    counts("activated", { first: true }),
    counts("heroRoll", { outcomes: ["successHope"] }),
    named("relentless", 2),
  ];
  const game = gmMove([orc(items), minion("rat")])
    .act("orc", "improvise")
    .act("orc", "improvise")
    .do({ type: "endMove" });
  game.turn("a").roll("a", DICE.critical).strike("a", "rat", [4, 2, 2]);
  expect(
    ["activated", "heroRoll", "allyTakesDamage", "allyDefeated"].map((name) => rules.counterOf(game.get("orc"), name)),
  ).toEqual([1, 1, 1, 1]);
});

test("[F3] features keep tokens, have uses per Scene, and start countdowns whose end runs the rest", () => {
  const self = { who: "self" };
  const items = [
    feature("charge", { targets: self, cost: { usesPerScene: 1 }, effects: [{ kind: "tokens", amount: 2 }] }),
    feature("fuse", {
      cost: { tokens: 2 },
      targets: { pick: "all" },
      effects: [
        { kind: "countdown", countdown: { start: 1 }, delays: true },
        { kind: "mark", amount: 2 },
      ],
    }),
  ];
  const game = new Game([hero("a"), orc(items)]).scene();
  const why = (ability) => game.why({ type: "act", adversary: "orc", choice: { ability } });
  expect(why("fuse")).toBe("needsCounter F3");
  game.act("orc", "charge").act("orc", "fuse");
  expect([why("charge"), game.get("a").stress.marked]).toEqual(["usedUp F3", 0]);
  expect(game.roll("a", DICE.successHope).get("a").stress.marked).toBe(2);
});

test("[F3] a feature's condition comes off at the moment that it names", () => {
  const web = feature("web", {
    effects: [{ kind: "condition", name: "Restrained", until: ["agility"], difficulty: 15 }],
  });
  const game = new Game([hero("a"), orc([web])]).act("orc", "web", ["a"]);
  expect(game.roll("a", [9, 5]).get("a").conditions).toEqual(["restrained"]);
  expect(game.roll("a", [9, 6]).get("a")).toMatchObject({ effects: [] });
});

test("[F4] [F17] three minions arrive on free spaces at Far, in the fight, each with its own Tension; a missing source costs nothing", () => {
  const call = named("moreWhereThatCameFrom", 0, {
    cost: { fear: 1 },
    effects: [{ kind: "summon", name: "rat", amount: 3, range: "far" }],
  });
  const game = gmMove([orc([call], { place: cell(10, 10) })]);
  expect(game.why({ type: "act", adversary: "orc", choice: { ability: call.id } })).toBe("noSource F4");
  game.table.bestiary = { rat: minion("rat") };
  const rats = game
    .act("orc", call.id)
    .table.fight.members.slice(2)
    .map((id) => game.get(id));
  expect(rats.map(({ place, tension }) => [rules.distanceOf(game.table, place, cell(10, 10)), tension])).toEqual([
    [7, 2],
    [7, 2],
    [7, 2],
  ]);
  expect(new Set(rats.map(({ place }) => `${place.x} ${place.y}`)).size).toBe(3);
});

test("[F2] what follows its own damage answers for each target, and a failed Power Roll counts as a miss", () => {
  const sweep = feature("sweep", { targets: { pick: "all" }, effects: [{ kind: "damage", amount: 1 }] });
  const answers = (kind) =>
    feature(kind, { kind: "passive", trigger: { kind }, targets: { who: "cause" }, effects: [{ kind: "mark" }] });
  const game = new Game([hero("a"), hero("b"), orc([sweep, answers("dealsDamage")])]).act("orc", "sweep");
  expect([game.get("a").stress.marked, game.get("b").stress.marked]).toEqual([1, 1]);
  const stressAfter = (faces) =>
    aTurn({}, [orc([answers("missed")])])
      .strike("a", "orc", faces)
      .get("a").stress.marked;
  expect([stressAfter([2, 2, 2]), stressAfter([4, 2, 2])]).toEqual([1, 0]);
});
