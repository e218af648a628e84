import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, DICE, Game, minion, named, perk, track } from "../rules/game.ts";
import { at, attack, open } from "../rules/small-fight.ts";
import { fight, FORCE, heron, spot, use, walled, wounds } from "./heron.ts";

/** Imported attacks where they meet another rule, played with exact dice. */

const VULNERABLE = { conditions: ["vulnerable"] };
const armored = (slots) => ({ armor: track(0, slots), standingAnswer: "armor" });

const SWEEP = "Action: Make a standard attack against all targets within Close range.";
const TWICE = "Action: Make two standard attacks against a target. If both succeed, combine their damage.";
const PLUS_D8 = "Passive: When the Heron makes a successful attack, it deals an extra 1d8 damage.";
const DOUBLES = "Passive: The Heron's attacks deal double damage to Vulnerable targets.";

describe("a 20 on the die", () => {
  it("[D1] counts only against those that the die was for", () => {
    const game = fight([SWEEP], at("a", 11, 10, VULNERABLE), at("b", 10, 12));
    expect(wounds(use(game, ["a", "b"], [12, 20, 3]))).toEqual(["a 11", "b 5"]);
  });

  it("[D1] counts the dice that a feature adds", () => {
    expect(wounds(attack(fight([PLUS_D8]), "a", [20, 3, 2]))).toEqual(["a 21"]);
  });

  it("[D1] reaches a target whose damage is told apart", () => {
    const text =
      "Action: Make an attack against all targets within Close range. Targets the Heron succeeds against take 1d4 physical damage. If a target is standing in the shallows, they take an extra 1d6 damage (combine the damage).";
    const game = use(fight([text], at("a", 11, 10), at("b", 10, 12)), ["a", "b"], [20]);
    game.answer("choose", { option: 0 }).answer("choose", { option: 1 }, [2, 3]);
    expect(wounds(game)).toEqual(["b 6", "a 15"]);
  });
});

describe("a bonus to the damage roll", () => {
  it("[F34] is halved with the rest for one who resists", () => {
    const lines = [
      "Action: All targets within Close range must make an Agility Reaction Roll. Targets who fail take 2d6 magic damage. Targets who succeed take half damage.",
      "Passive: When the Heron deals damage, it deals an extra 6 damage.",
    ];
    const game = use(fight(lines), ["a"]).answer("reactionRoll", {}, [...DICE.critical, 4, 4]);
    expect(wounds(game)).toEqual(["a 7"]);
  });

  it("[F34] is doubled with the rest, whichever comes first on the sheet", () => {
    for (const lines of [
      [DOUBLES, PLUS_D8],
      [PLUS_D8, DOUBLES],
    ])
      expect(wounds(attack(fight(lines, at("a", 11, 10, VULNERABLE)), "a", [12, 12, 3, 2]))).toEqual(["a 14"]);
  });

  it("[F11] goes on top of a weakened horde's damage", () => {
    const lines = [
      "Action: Make a standard attack against a target. On a success, deal an extra 1d4 damage.",
      "Passive: When the Heron has marked half or more of its HP, its standard attack deals 1 physical damage instead.",
    ];
    const game = fight(lines).set("orc", "hp", 6);
    expect(wounds(use(game, ["a"], [12, 2]))).toEqual(["a 3"]);
  });

  it("[F2] from an ally's rule holds for each target", () => {
    const text = "Passive: Creatures Restrained by the Heron take double damage from attacks by other adversaries.";
    const grab = "Action: All targets within Close range are Restrained until the scene ends.";
    const ogre = adversary("ogre", { place: cell(12, 11), items: [named("explosion")] });
    const game = use(fight([grab, text], at("a", 11, 10), at("b", 10, 12), ogre), ["a", "b"]);
    game.do({ type: "act", adversary: "ogre", choice: { ability: "explosion" } }, [15, 3], FORCE);
    expect(wounds(game)).toEqual(["a 6", "b 6"]);
  });
});

it("[D4] those who choose half damage share the roll of those who failed", () => {
  const text =
    "Action: All targets within Close range must make an Agility Reaction Roll. Targets who fail take 2d6 magic damage. Targets who succeed must mark 2 Stress or take half damage.";
  const game = use(fight([text], at("a", 11, 10), at("b", 10, 12)), ["a", "b"]);
  game.answer("reactionRoll", {}, DICE.failureFear).answer("reactionRoll", {}, [...DICE.critical, 6, 4]);
  expect(wounds(game.answer("choose", { option: 1 }))).toEqual(["b 5"]);
});

describe("a standard attack with other damage", () => {
  const HEAVY = "Action: Make a standard attack against a target. On a success, deal 9 physical damage.";

  it("[F34] still has the standard attack's riders", () => {
    const game = fight([
      HEAVY,
      "Passive: When the Heron makes a successful standard attack, the target must mark a Stress.",
    ]);
    expect([wounds(use(game, ["a"], [12])), game.get("a").stress.marked]).toEqual([["a 9"], 1]);
  });

  it("[F34] keeps its own damage against a rule that replaces the usual", () => {
    const rule =
      "Passive: If the Heron makes a standard attack against a Vulnerable target, the attack deals 4 damage instead of its standard damage.";
    expect(wounds(use(fight([HEAVY, rule], at("a", 11, 10, VULNERABLE)), ["a"], [12, 12]))).toEqual(["a 9"]);
  });
});

describe("two attacks", () => {
  it("[F26] are each doubled once", () => {
    const game = fight([TWICE, DOUBLES], at("a", 11, 10, VULNERABLE));
    expect(wounds(use(game, ["a"], [12, 12, 12, 12, 1, 3]))).toEqual(["a 16"]);
  });

  it("[F10] each set off what waits for a hit", () => {
    const game = fight([TWICE, "Reaction: When the Heron makes a successful attack against a PC, you gain a Fear."]);
    expect(use(game, ["a"], [12, 12, 1, 3]).fear).toBe(7);
  });

  it("[F26] give what is for being Hidden to the first alone", () => {
    const lines = [TWICE, "Passive: While Hidden, the Heron's attacks deal an extra 10 damage."];
    const damageWith = (dice) => {
      const game = fight(lines).do({ type: "condition", creature: "orc", name: "hidden", active: true });
      return wounds(use(game, ["a"], dice));
    };
    expect([damageWith([12, 1, 3]), damageWith([1, 12, 3])]).toEqual([["a 15"], ["a 5"]]);
  });

  it("[F5] are each halved once when an ally spotlights them for half damage", () => {
    const order =
      "Action: Spotlight an ally within Close range. Attacks they make while spotlighted in this way deal half damage.";
    const again =
      "Reaction: When the Heron makes a standard attack, you can mark a Stress to make an additional standard attack. If both attacks hit the same target, combine their damage.";
    const mate = { ...heron([again]), id: "mate", place: cell(10, 11) };
    const game = attack(use(fight([order], at("a", 11, 10), at("b", 20, 20), mate), ["mate"]), "a", [12], "mate");
    expect(wounds(game.answer("react", {}, [12, 6, 4]))).toEqual(["a 7"]);
  });
});

describe("a roll that is not made", () => {
  it("[D4] has no result for one whom the attack missed", () => {
    const text =
      "Action: Make an attack against a target within Close range. On a success, the target takes 3 physical damage and must make a Strength Reaction Roll. On a failure, they lose a Hope. On a success, the target marks a Stress.";
    expect(use(fight([text]), ["a"], [1]).get("a").stress.marked).toBe(0);
  });

  it("[D4] earns nothing with nobody near", () => {
    const text =
      "Reaction: When the Heron takes damage, all targets within Melee range must make an Agility Reaction Roll. Targets who fail mark a Stress and you gain a Fear.";
    expect(fight([text], at("a", 20, 10)).do({ type: "damage", targets: ["orc"], amount: "1" }).fear).toBe(5);
  });
});

it("[F35] one that a hero's answer fells does not heal itself by its blow", () => {
  const thorns = perk("thorns", {
    kind: "passive",
    trigger: { kind: "takesDamage" },
    targets: { who: "cause" },
    effects: [{ kind: "damage", amount: 1 }],
  });
  const text =
    "Action: Make an attack against a target within Melee range. On a success, deal 3 physical damage and the Heron clears a HP.";
  const game = use(fight([text], at("a", 11, 10, { items: [thorns] })).set("orc", "hp", 8), ["a"], [12]);
  expect(game.get("orc").hp.marked).toBe(9);
});

describe("tracks and pools", () => {
  it("[H4] Stress for each HP spills into one HP at most", () => {
    const text =
      "Action: Make an attack against a target within Close range. On a success, deal 8 physical damage and the target marks a number of Stress equal to the HP they marked from this attack.";
    const after = (marked) =>
      use(fight([text], at("a", 11, 10, { stress: track(marked, 6) })), ["a"], marked < 6 ? [12] : [12, 12]).get("a");
    expect([after(0).stress.marked, after(5).hp.marked]).toEqual([3, 4]);
  });

  it("[F3] Fear for each PC is not gained for an adversary", () => {
    const text =
      "Action: All creatures within Close range must succeed on an Agility Reaction Roll or mark a Stress. You gain a Fear for each PC who fails.";
    const game = fight([text], at("a", 11, 10), adversary("ogre", { place: cell(12, 11) }));
    expect(use(game, ["a", "ogre"], [1]).answer("reactionRoll", {}, DICE.failureFear).fear).toBe(6);
  });

  it.each([
    "Action: Make a standard attack against a target. When a target uses armor to reduce damage from this attack, they must mark 2 Armor Slots.",
    "Passive: When the Heron makes a successful attack, the target must mark 2 Armor Slots instead of 1 to reduce the damage by one threshold.",
  ])("[F36] armor that costs two slots cannot be had for one: %#", (text) => {
    const after = (slots) => {
      const game = fight([text], at("a", 11, 10, armored(slots)));
      const { hp, armor } = (text.startsWith("Action") ? use(game, ["a"], [12, 3]) : attack(game, "a", [12, 3])).get(
        "a",
      );
      return [hp.marked, armor.marked];
    };
    expect([after(1), after(2)]).toEqual([
      [2, 0],
      [1, 2],
    ]);
  });

  it("[F7] a slot that a price wastes goes before the damage", () => {
    const text =
      "Action: Make a standard attack against a target. On a success, spend a Fear to force the target to mark an Armor Slot without receiving its benefits.";
    const game = use(fight([text], at("a", 11, 10, armored(1))), ["a"], [12]).answer("choose", { option: 0 }, [3]);
    expect([game.get("a").hp.marked, game.get("a").armor.marked, game.fear]).toEqual([2, 1, 4]);
  });
});

describe("moves", () => {
  const POUNCE =
    "Action: Move into Melee range of a target within Close range and make a standard attack against them.";

  it("[F16] two in a row are both thrown to Far", () => {
    const text = "Action: All targets within Close range are knocked back to Far range.";
    const game = use(fight([text], at("a", 11, 10), at("b", 12, 10)), ["a", "b"]);
    expect([spot(game, "a")[0], spot(game, "b")[0]]).toEqual([17, 17]);
  });

  it("[F16] a pull ends in Melee although someone stands in the way", () => {
    const text = "Action: Pull a target within Close range into Melee range.";
    expect(spot(use(fight([text], at("a", 11, 10), at("b", 15, 10)), ["b"]), "b")[0]).toBe(11);
  });

  it("[F21] a pounce goes round whoever is in the way", () => {
    const game = use(fight([POUNCE], at("a", 14, 10), at("b", 15, 10)), ["b"], [12, 3]);
    expect([spot(game, "orc")[0], wounds(game)]).toEqual([14, ["b 5"]]);
  });

  it("[F21] one who cannot get past a wall makes no attack", () => {
    const text =
      "Reaction: When a PC rolls with Fear, you can mark a Stress to move into Melee range of them and make a standard attack against them.";
    const game = walled(fight([text], at("a", 15, 10)), [13, 0, 13, 30]);
    game.do({ type: "actionRoll", hero: "a", trait: "agility", difficulty: 12 }, DICE.successFear, FORCE);
    expect(game.answer("react").notes).toContain("outOfReach");
  });

  it("[F19] a pack of which none arrives makes no attack", () => {
    const rat = minion("rat", 4, { place: cell(10, 10), items: [named("groupAttack")], conditions: ["restrained"] });
    const game = open(at("a", 14, 10), rat).pool("fear", 1);
    game.do({ type: "act", adversary: "rat", choice: { ability: "groupAttack", targets: ["a"] } }, [], FORCE);
    expect([game.notes.includes("outOfReach"), game.get("a").hp.marked]).toEqual([true, 0]);
  });

  it("[F16] a blast throws them from its own middle", () => {
    const text =
      "Action: Choose a point within Far range. All targets within Very Close range of that point take 1 magic damage and are knocked back to Close range.";
    const game = use(fight([text], at("a", 20, 11)), undefined, [], { at: { x: 20.5, y: 10.5 } });
    expect(spot(game, "a")).toEqual([20, 14]);
  });

  it("[F27] a knock back on a hit comes after the damage", () => {
    const lines = [
      "Passive: When the Heron makes a successful attack, the target is knocked back to Far range.",
      "Passive: The Heron deals double damage to targets within Melee range.",
    ];
    const game = attack(fight(lines), "a", [12, 3]);
    expect([wounds(game), spot(game, "a")]).toEqual([["a 10"], [17, 10]]);
  });
});

describe("a telegraph's preview", () => {
  function telegraph(lines, target, ability?) {
    const foe = heron(lines);
    const game = new Game([target, foe], { order: "wedge" }).fight();
    game.pair("orc", "a", { engage: { ability: ability ?? foe.items[0].id, targets: ["a"] } });
    return [game.table, rules.threatOf(game.table, game.table.flow.intents.at(-1))] as const;
  }

  function previewOf(lines, target, ability?) {
    const { damage, hp } = rules.previewThreat(...telegraph(lines, target, ability));
    return [damage.formula, hp.a];
  }

  it("[W7] counts a rule about its attacks", () => {
    expect(previewOf([PLUS_D8], at("a", 11, 10), "attack")).toEqual(["1d6+1d8+2", 3]);
  });

  it("[W7] counts a rule about advantage", () => {
    const text =
      "Passive: When the Heron succeeds on a standard attack that has advantage, it deals 9 physical damage instead of its standard damage.";
    expect(previewOf([text], at("a", 11, 10, VULNERABLE), "attack")).toEqual(["9", 3]);
  });

  it("[F26] adds up two attacks before thresholds", () => {
    expect(previewOf([TWICE], at("a", 11, 10))).toEqual(["1d6+1d6+4", 3]);
  });

  it("[W7] shows the dice of doubled damage", () => {
    const text =
      "Action: All targets within Close range must make a Presence Reaction Roll. Targets who succeed take 1d4 magic damage. Targets who fail take double damage.";
    expect(previewOf([text], at("a", 11, 10))[0]).toBe("(1d4)×2");
    const game = use(fight([text], at("a", 11, 10), at("b", 10, 12)), ["a", "b"]);
    game.answer("reactionRoll", {}, DICE.failureFear).answer("reactionRoll", {}, [...DICE.critical, 3]);
    expect(wounds(game)).toEqual(["b 3", "a 6"]);
  });

  it("[W7] counts the action's own disadvantage in its odds", () => {
    const target = at("a", 11, 10);
    const threat = telegraph(["Action: Make a standard attack with disadvantage against a target."], target);
    expect(rules.landingOddsOf(...threat, target)).toBe(0.75 ** 2);
  });
});
