import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, feature, Game, GM, hero, perk, track } from "./game.ts";

const HURT_ALLIES = { kind: "mark", track: "hp" };
const onDefeat = (name, effects) =>
  feature(name, {
    kind: "passive",
    trigger: { kind: "defeated" },
    targets: { who: "allies", pick: "all", range: "far" },
    effects,
  });
const frail = (id, items) => adversary(id, { hp: track(0, 1), items });

function kill(creatures, bestiary = {}) {
  const game = new Game([hero("a"), ...creatures], { order: "open" }).fight();
  const command = { type: "damage", targets: [creatures[0].id], amount: "1" };
  return rules.decide({ ...game.table, bestiary }, command, rules.seededChance(1));
}

const stops = ({ events }) => events.filter(({ key }) => key === "chainStopped");

test.each([1, 2, 20])(
  "[F2] a creature that summons %i of itself and hurts them as it dies is stopped, and named",
  (amount) => {
    const split = onDefeat("Split", [{ kind: "summon", name: "ooze", amount, to: "self", on: "always" }]);
    const ooze = frail("ooze", [split, onDefeat("Burst", [HURT_ALLIES])]);
    const decision = kill([ooze], { ooze });
    expect(stops(decision)).toMatchObject([{ secret: true, loud: true, words: { features: "Split, Burst" } }]);
    expect(Object.keys(decision.table.creatures).length).toBeLessThanOrEqual(
      2 + amount * (rules.TUNING.chainStepsBySummoned + 1),
    );
    expect(decision.table.flow).toMatchObject({ agenda: [], waits: [] });
    expect(decision.table.creatures.ooze.hp.marked).toBe(1);
  },
);

test("[F2] a long chain that does end is played out in full", () => {
  const oozes = Array.from({ length: 60 }, (_, at) =>
    frail(`ooze${at}`, [onDefeat("Burst", [HURT_ALLIES, { kind: "gain", to: "self", on: "always" }])]),
  );
  const decision = kill(oozes);
  expect(stops(decision)).toEqual([]);
  expect(decision.events.filter(({ key }) => key === "reacts")).toHaveLength(60);
});

test("[F2] a crowd in which everyone summons is stopped, though no newcomer has acted", () => {
  const call = feature("Call", {
    kind: "passive",
    trigger: { kind: "allyDefeated" },
    targets: { who: "self" },
    effects: [{ kind: "summon", name: "ooze", amount: 10 }],
  });
  const crowd = Array.from({ length: 30 }, (_, at) => frail(`ooze${at}`, [call]));
  const decision = kill(crowd, { ooze: crowd[0] });
  expect(stops(decision)).toMatchObject([{ words: { features: "Call", count: 7 } }]);
  expect(Object.keys(decision.table.creatures)).toHaveLength(1 + 30 + 70);
});

const AIMS = [{ who: "self" }, { who: "cause" }, { who: "allies", pick: "all" }, { who: "everyone", pick: "all" }];
const FEEDING = [
  HURT_ALLIES,
  { kind: "damage", amount: 7 },
  { kind: "attack" },
  { kind: "clear", track: "hp", amount: 9 },
  { kind: "summon", name: "ooze", amount: 2, to: "self", on: "always" },
  { kind: "tick", name: "Loop", amount: 9, to: "self" },
  { kind: "countdown", countdown: { name: "Loop", start: "1", loop: "same" }, to: "self" },
  { kind: "ongoing", effects: [{ kind: "damage", amount: 7 }] },
];

function randomFeatures(chance) {
  const pick = (list) => list[chance.roll(list.length) - 1];
  const triggered = () => ({
    kind: "passive",
    trigger: { kind: pick(["defeated", ...rules.triggersOfferedTo("foe")]) },
    targets: { ...pick(AIMS), range: "far" },
    effects: [pick(FEEDING), pick(FEEDING)],
  });
  const granting = { kind: "passive", effects: [{ kind: "grant", name: "Given", ability: triggered() }] };
  return [feature("Giver", granting), ...[1, 2, 3, 4, 5, 6, 7].map((at) => feature(`Link ${at}`, triggered()))];
}

test("[F2] whatever features set each other off, each command comes to rest and play has a next step", () => {
  let stopped = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const chance = rules.seededChance(seed);
    const items = randomFeatures(chance);
    const game = new Game([hero("a"), ...["one", "two", "three"].map((id) => frail(id, []))]).fight();
    for (const id of ["one", "two", "three"]) game.edit(id, { items });
    let table = { ...game.table, bestiary: { ooze: frail("ooze", items) } };
    let command = { type: "damage", targets: ["one"], amount: "1" };
    for (let step = 0; step < 12 && table.fight; step++) {
      const decision = rules.decide(table, command, chance);
      const born = Object.keys(decision.table.creatures).length - Object.keys(table.creatures).length;
      expect(born, `seed ${seed}`).toBeLessThanOrEqual(2 * rules.TUNING.chainSummons);
      for (const { words } of stops(decision)) expect(words.features, `seed ${seed}`).toMatch(/Link|Given/);
      stopped += stops(decision).length;
      ({ table } = decision);
      ({ command } = rules.nextStep(table, GM));
      expect(command !== null, `seed ${seed}`).toBe(table.fight !== null);
    }
  }
  expect(stopped).toBeGreaterThan(0);
});

test("[F2] heroes whose answers to a hit hurt each other stop after one answer", () => {
  const sharePain = perk("Share Pain", {
    kind: "passive",
    trigger: { kind: "incomingDamage" },
    targets: { who: "allies", pick: "all", range: "far" },
    effects: [{ kind: "damage", amount: "1" }],
  });
  const game = new Game(["a", "b"].map((id) => hero(id, { standingAnswer: "take", items: [sharePain] }))).scene();
  game.do({ type: "damage", targets: ["a"], amount: "1" });
  expect(["a", "b"].map((id) => game.get(id).hp.marked)).toEqual([1, 1]);
});
