import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, feature, lasting, weapon } from "./game.ts";
import { at, attack, cause, hurt, open, orc, self, STRAIN, stressed, use } from "./small-fight.ts";

const FORCE = { force: true };
const on = (trigger, effects, more = {}) => ({ kind: "passive", trigger, targets: cause, effects, ...more });
const imp = (more = {}) => adversary("imp", { place: cell(12, 10), ...more });
const wounds = ({ events }) => events.flatMap(({ type, who, damage }) => (type === "wound" ? [[who.id, damage]] : []));
const strike = (game, target) => game.turn("a").strike("a", target, [4, 4, 4]);

describe("[F26] follow-ups", () => {
  const followUp = (ability, more = {}) => ({ kind: "followUp", ability: rules.abilityFrom(ability), ...more });

  test("a further part takes the nearest of the others", () => {
    const effects = [
      { kind: "damage", amount: 1 },
      followUp({ targets: { range: "far" }, effects: [STRAIN] }, { others: true }),
    ];
    const game = open(at("a", 11, 10), at("b", 16, 10), at("c", 13, 10), orc({ effects }));
    expect(stressed(use(game, ["a"]))).toEqual(["c"]);
  });

  test.each([
    [[15, 15], [["a", 10]]],
    [[15, 2], [["a", 5]]],
    [[2, 15], [["a", 5]]],
    [[2, 2], []],
  ])("two joined attacks that roll %j wound %j", (dice, wounded) => {
    const second = followUp(
      { targets: cause, effects: [{ kind: "attack" }, { kind: "damage", joins: true }] },
      { on: "always" },
    );
    const game = open(at("a", 11, 10), orc({ effects: [{ kind: "attack" }, second, { kind: "damage" }] }));
    expect(wounds(use(game, ["a"], dice))).toEqual(wounded);
  });
});

describe("[F27] before and after an attack roll", () => {
  const ADVANTAGE = { kind: "edge", to: "self", rolls: "attacks", until: ["nextAttack"] };

  test("what answers before the roll changes that roll", () => {
    const game = open(at("a", 11, 10), orc(on({ kind: "beforeAttack" }, [ADVANTAGE])));
    expect(wounds(attack(game, "a", [2, 15]))).toEqual([["a", 5]]);
    expect(game.get("orc").effects).toEqual([]);
  });

  test("an ally's attack waits while the GM is asked", () => {
    const help = on({ kind: "allyAttacks", within: "close" }, [{ ...ADVANTAGE, to: "targets" }], {
      kind: "reaction",
      cost: { stress: 1 },
    });
    const game = attack(open(at("a", 11, 10), at("b", 20, 20), orc(help), imp()), "a", [], "imp");
    expect(wounds(game.answer("react", {}, [2, 15]))).toEqual([["a", 5]]);
    expect(stressed(game)).toEqual(["orc"]);
  });

  test.each([
    [15, [["a", 5]]],
    [3, []],
  ])("a miss that is rolled afresh as %i wounds %j, and is not offered again", (face, wounded) => {
    const again = on({ kind: "attackMisses" }, [{ kind: "reroll" }], {
      kind: "reaction",
      targets: self,
      cost: { stress: 1 },
    });
    const game = attack(open(at("a", 11, 10), orc(again)), "a", [2]).answer("react", {}, [face]);
    expect([wounds(game), game.wait, game.get("orc").stress.marked]).toEqual([wounded, undefined, 1]);
  });

  test("a condition that is gained in answer to a hit is not used up by it", () => {
    const fade = on({ kind: "attackHits" }, [{ kind: "condition", to: "self", name: "hidden" }]);
    expect(attack(open(at("a", 11, 10), orc(fade)), "a", [15]).get("orc").conditions).toEqual(["hidden"]);
  });

  test.each([
    ["critical", [20], {}, ["a"]],
    ["critical", [19], {}, []],
    ["advantage", [15, 3], { conditions: ["vulnerable"] }, ["a"]],
    ["advantage", [15], {}, []],
  ])("a test of a %s hit, on %j", (how, dice, more, marked) => {
    const sting = on({ kind: "attackHits" }, [STRAIN], { only: [{ kind: "struck", how }] });
    expect(stressed(attack(open(at("a", 11, 10, more), orc(sting)), "a", dice))).toEqual(marked);
  });

  test.each([
    [11, 1],
    [9, 0],
  ])("a roll of %i that must hit two gains %i Fear", (face, fear) => {
    const effects = [{ kind: "attack" }, { kind: "gain", pool: "fear", only: [{ kind: "landed" }] }];
    const game = open(at("a", 11, 10), at("b", 10, 11, { evasion: 12 }), orc({ targets: { pick: "all" }, effects }));
    expect(use(game.pool("fear", 0), undefined, [face]).fear).toBe(fear);
  });
});

describe("[F28] taking a blow", () => {
  const tough = { effects: [lasting("hide", { changes: [{ kind: "reduction", types: ["physical"], amount: "2" }] })] };

  test("a guard takes an ally's damage through its own defences", () => {
    const guard = on({ kind: "allyThreatened", within: "close" }, [{ kind: "intercept", to: "self" }], {
      targets: self,
    });
    expect(wounds(hurt(open(at("a", 11, 10), orc(guard, tough), imp()), "imp", 9))).toEqual([["orc", 7]]);
  });

  test("a guard that is too far away does not", () => {
    const guard = on({ kind: "allyThreatened", within: "melee" }, [{ kind: "intercept", to: "self" }], {
      targets: self,
    });
    expect(wounds(hurt(open(at("a", 11, 10), orc(guard), imp()), "imp", 9))).toEqual([["imp", 9]]);
  });

  test("damage that is passed to an ally meets the defences of both", () => {
    const coward = on({ kind: "incomingDamage" }, [{ kind: "intercept" }], {
      targets: { who: "allies", range: "close" },
    });
    expect(wounds(hurt(open(at("a", 11, 10), orc(coward, tough), imp(tough)), "orc", 9).answer("react"))).toEqual([
      ["imp", 5],
    ]);
  });

  test.each([
    [11, 2],
    [10, 2],
    [5, 1],
  ])("a blow of %i marks %i HP on one that lightens Severe damage", (amount, marked) => {
    const plated = on({ kind: "incomingDamage", severity: "severe" }, [{ kind: "addDamage", change: "lighter" }], {
      targets: self,
    });
    expect(hurt(open(at("a", 11, 10), orc(plated)), "orc", amount).get("orc").hp.marked).toBe(marked);
  });
});

test("[F29] tokens lie on each target, and a test counts that target's", () => {
  const effects = [
    { kind: "tokens", theirs: true },
    { ...STRAIN, only: [{ kind: "tokens", of: "other", atLeast: 2 }] },
  ];
  const game = open(at("a", 11, 10), at("b", 10, 11), orc({ counter: "Burr", effects }));
  for (const id of ["a", "b", "a"]) use(game, [id]);
  expect(["a", "b", "orc"].map((id) => rules.counterOf(game.get(id), "Burr"))).toEqual([2, 1, 0]);
  expect(stressed(game)).toEqual(["a"]);
});

describe("[F2] what a feature can wait for", () => {
  const FEAR = [{ kind: "gain", pool: "fear" }];
  const watching = (trigger, ...others) =>
    open(at("a", 11, 10), orc(on(trigger, FEAR, { targets: self })), ...others).pool("fear", 0);

  test.each([
    [{ price: "hp", atLeast: 2 }, 4, 1],
    [{ price: "hp", atLeast: 2 }, 3, 0],
    [{ price: "stress" }, 4, 0],
  ])("a hero who pays %j, on %i damage", (trigger, amount, fear) => {
    expect(hurt(watching({ kind: "heroPays", ...trigger }), "a", amount).fear).toBe(fear);
  });

  test.each([
    ["restrained", 1],
    ["vulnerable", 0],
  ])("a hero who becomes Restrained, on %s", (name, fear) => {
    const game = watching({ kind: "afflicted", name: "restrained" });
    expect(game.do({ type: "condition", creature: "a", name, active: true }).fear).toBe(fear);
  });

  test("a hero who leaves its range, and not one who moves inside it", () => {
    const game = watching({ kind: "approached", leaves: true });
    const fearAt = (x, y) => game.do({ type: "move", hero: "a", to: { x, y } }, [], FORCE).fear;
    expect([fearAt(11.5, 11.5), fearAt(14.5, 11.5), fearAt(16.5, 11.5)]).toEqual([0, 1, 1]);
  });

  test.each([
    ["imp", ["a"]],
    ["orc", []],
  ])("an attack on an ally, when %s is struck", (target, marked) => {
    const game = open(at("a", 11, 10), orc(on({ kind: "allyAttacked", within: "close" }, [STRAIN])), imp());
    expect(stressed(strike(game, target))).toEqual(marked);
  });

  test.each([
    [true, 1],
    [false, 0],
  ])("a blow that marks nothing, where that counts: %s", (orNone, fear) => {
    const game = watching({ kind: "takesDamage", atMost: true, orNone });
    game.edit("orc", {
      effects: [lasting("hide", { changes: [{ kind: "reduction", types: ["physical"], amount: "9" }] })],
    });
    expect(hurt(game, "orc", 4).fear).toBe(fear);
  });

  test("half of the damage goes back, rounded up", () => {
    const blade = weapon("sword", { effects: [{ kind: "damage", amount: 6 }] });
    const game = open(
      at("a", 11, 10, { items: [blade] }),
      orc(on({ kind: "takesDamage" }, [{ kind: "damage", amount: "@half" }])),
    );
    expect(wounds(strike(game, "orc"))).toEqual([
      ["orc", 9],
      ["a", 5],
    ]);
  });

  test("a feature that needs a victim in its grip is refused without one", () => {
    const items = [
      feature("it", { effects: [{ kind: "condition", name: "restrained" }] }),
      feature("squeeze", { only: [{ kind: "grips" }], effects: [STRAIN] }),
    ];
    const game = open(at("a", 11, 10), orc({}, { items }));
    const squeeze = { type: "act", adversary: "orc", choice: { ability: "squeeze", targets: ["a"] } };
    expect(game.cutIn().why(squeeze)).toBe("notNow F22");
    const { effects } = use(open(at("a", 11, 10), orc({}, { items })), ["a"]).get("a");
    expect(game.edit("a", { effects }).why(squeeze)).toBeNull();
  });
});
