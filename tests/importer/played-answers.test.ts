import { describe, expect, it } from "vitest";
import { creatureOf } from "../../src/importer/index.ts";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, DICE, Game, lasting, minion, perk, track, weapon } from "../rules/game.ts";
import { at, attack, hurt, open, roll } from "../rules/small-fight.ts";
import { fight, FORCE, heron, use, wounds } from "./heron.ts";
import { blocksIn, HERON } from "./support.ts";

/** Imported triggers and lasting rules, in the situations that a table brings about. */

const armed = (effects, more = {}) =>
  at("a", 11, 10, { items: [weapon("sword", { targets: { range: "far" }, effects })], ...more });
const strike = (game, id = "orc") => game.turn("a").strike("a", id, [4, 2, 2]);
const stressOf = (game, id) => game.get(id).stress.marked;
const BLOW = { kind: "damage", amount: 1 };
const markHp = (amount) => ({ kind: "mark", track: "hp", amount });
const twin = (line, id, x) => ({ ...heron([line]), id, place: cell(x, 11) });

describe("HP that is marked with no damage", () => {
  it.each([
    ["marks HP", [markHp(1)], 1],
    ["takes damage", [markHp(1)], 0],
    ["marks 2 or more HP from an attack", [BLOW, markHp(1)], 1],
    ["marks HP", [BLOW, markHp(1)], 1],
  ])("[F2] when it %s, case %#", (words, effects, stress) => {
    const game = fight([`Reaction: When the Heron ${words}, the attacker must mark a Stress.`], armed(effects));
    expect(stressOf(game.turn("a").strike("a", "orc", [2, 2, 2]), "a")).toBe(stress);
  });

  it("[H4] counts when Stress spills over", () => {
    const lines = ["Passive: When the Heron marks HP, you gain a Fear."];
    const game = fight(lines, armed([{ kind: "mark" }])).set("orc", "stress", 6);
    expect(game.turn("a").strike("a", "orc", [4, 2, 2, 2]).fear).toBe(6);
  });

  it("[F2] is counted beside the HP of the blow", () => {
    const game = fight(
      ["Passive: Whenever the Heron marks a HP, place a token on this stat block."],
      armed([BLOW, markHp(2)]),
    );
    expect(strike(game).get("orc").counters).toMatchObject([{ count: 3 }]);
  });
});

describe("an answer to an attack", () => {
  const PUSH = [BLOW, { kind: "forcedMove", amount: 4 }];

  it("[F27] goes by the distance before the push", () => {
    const line = "Passive: When a creature within Melee range attacks the Heron, the attacker must mark a Stress.";
    expect(stressOf(strike(fight([line], armed(PUSH))), "a")).toBe(1);
    expect(stressOf(strike(fight([line], armed(PUSH, { place: cell(13, 10) }))), "a")).toBe(0);
  });

  it.each([
    ["the attacker must mark a Stress", 1],
    ["you can mark a Stress to make the attacker mark a Stress", 0],
  ])("[F2] to the blow that defeats it, if it is free: %s", (words, stress) => {
    const game = fight([`Reaction: When the Heron takes damage, ${words}.`], armed([BLOW])).set("orc", "hp", 8);
    expect([stressOf(strike(game), "a"), game.wait]).toEqual([stress, undefined]);
  });
});

describe("two helpers", () => {
  const helped = (text, place) =>
    open(at("a", 11, 10), adversary("rat", { place }), twin(text, "g1", 9), twin(text, "g2", 8));

  it("[F28] are not both asked to take one blow", () => {
    const guard =
      "Reaction: When an ally within Close range would take damage, mark a Stress to take the damage instead.";
    const game = helped(guard, cell(9, 9));
    hurt(game, "rat", 1).answer("react");
    expect([wounds(game), game.wait]).toEqual([["g1 1"], undefined]);
  });

  it("[F27] are asked for a reroll one miss at a time", () => {
    const again =
      "Reaction: When an ally within Close range misses an attack, mark a Stress to allow them to reroll the attack.";
    const game = helped(again, cell(10, 10));
    attack(game, "a", [2], "rat").answer("react", {}, [2]);
    expect(game.wait.creature).toBe("g2");
    expect(wounds(game.answer("react", {}, [15]))).toEqual(["a 7"]);
  });
});

it("[D4] a bonus to an ally's damage roll reaches all who share the roll", () => {
  const help =
    "Reaction: When an ally within Close range deals damage, you can mark a Stress to add a d4 to the damage roll.";
  const sweep = heron(["Action: Deal 5 physical damage to all targets within Close range."]);
  const game = use(open(sweep, at("a", 11, 10), at("b", 12, 10), twin(help, "aide", 9)));
  expect(wounds(game.answer("react", {}, [3]))).toEqual(["a 8", "b 8"]);
});

it("[D4] targets whose damage differs by a number share its dice", () => {
  const line =
    "Action: All targets within Close range take physical damage equal to 1d4 + the target's Major threshold.";
  const game = fight([line], at("a", 11, 10), at("b", 12, 10, { thresholds: { major: 5, severe: 9 } }));
  expect(wounds(use(game, undefined, [3]))).toEqual(["a 7", "b 8"]);
});

describe("a blow that fells its target", () => {
  const frail = () => at("a", 11, 10, { hp: track(5, 6) });

  it("[F2] still rewards its dealer", () => {
    const lines = ["Passive: When the Heron causes a target to mark HP, clear a Stress and the target loses a Hope."];
    expect(stressOf(attack(fight(lines, frail()).set("orc", "stress", 2), "a", [15, 6]), "orc")).toBe(1);
  });

  it("[D3] costs each target the Hope of their own wound", () => {
    const line =
      "Action: All targets within Close range take 9 magic damage and lose a number of Hope equal to the HP they marked.";
    const hope = { value: 5, max: 6 };
    const game = use(fight([line], { ...frail(), hope }, at("b", 12, 10, { hope })));
    expect(["a", "b"].map((id) => game.get(id).hope.value)).toEqual([4, 2]);
  });

  it("[D3] marks only the HP that they had", () => {
    const line =
      "Action: Deal 20 magic damage to a target within Close range. The Heron then clears a number of HP equal to the number of HP marked by the target.";
    expect(use(fight([line], frail()).set("orc", "hp", 5), ["a"]).get("orc").hp.marked).toBe(4);
    expect(use(fight([line]).set("orc", "hp", 5), ["a"]).get("orc").hp.marked).toBe(2);
  });
});

it("[F2] one blow on several gains one Fear", () => {
  const lines = [
    "Action: Deal 5 physical damage to all targets within Close range.",
    "Passive: When the Heron deals damage, you gain a Fear.",
  ];
  expect(use(fight(lines, at("a", 11, 10), at("b", 12, 10))).fear).toBe(6);
});

describe("a price for nothing", () => {
  const whyNot = (game) =>
    game.cutIn().why({ type: "act", adversary: "orc", choice: { ability: game.get("orc").items[0].id } });

  it.each([
    "Action: Spend a Fear to clear a HP.",
    "Action: Spend a Fear to remove all tokens from this stat block. For each token removed, deal 1d12 magic damage to all targets within Close range.",
    "Action: Spend a Fear to have an ally within Close range clear a HP. You can also mark a Stress to have them clear a Stress.",
    "Action: Spend a Fear to spotlight up to two allies within Close range.",
    "Action: When the Heron is within Melee range of an ally, they can cause that ally to mark a HP. The Heron then clears a Stress.",
  ])("[F37] is refused: %s", (line) => {
    expect(whyNot(fight([line]).set("orc", "stress", 1))).toBe("futile F37");
  });

  it("[F37] is refused where a hit would bring only what it cannot pay for", () => {
    const game = fight([
      "Action: Make an attack against a target. On a success, mark a Stress to make them Vulnerable.",
    ]);
    expect(whyNot(game.set("orc", "stress", 6))).toBe("futile F37");
  });

  it("[F37] is refused for a cure that would find only its flight", () => {
    const game = fight(["Action: Mark a Stress to end a temporary condition."]).edit("orc", { conditions: ["Flying"] });
    expect(whyNot(game)).toBe("futile F37");
  });

  it("[F37] is refused for a countdown that already runs", () => {
    const game = fight([
      "Action: Countdown (4). Spend a Fear to activate the countdown. When it triggers, all PCs must mark a Stress.",
    ]);
    expect(whyNot(use(game).turn("a").do({ type: "interact", hero: "a", effort: 1 }))).toBe("futile F37");
  });

  it.each([
    ["mark a Stress to make an ally within Very Close range take the damage instead", []],
    ["mark a Stress to move up to Far range", ["restrained"]],
  ])("[F37] is not offered: %s", (words, conditions) => {
    const game = fight([`Reaction: When the Heron would take damage, ${words}.`]).edit("orc", { conditions });
    expect(hurt(game, "orc", 1).wait).toBeUndefined();
  });
});

describe("a rider that would do nothing", () => {
  it.each([
    "spend a Fear to force the target to mark an Armor Slot without receiving its benefits",
    "mark a Stress to gain a bonus to the damage roll equal to the Heron's current number of marked HP",
    "mark a Stress to cause all other PCs within Close range to lose a Hope",
  ])("[F37] is not offered: %s", (words) => {
    const game = fight([`Reaction: When the Heron makes a successful attack against a PC, you can ${words}.`]);
    expect(attack(game, "a", [15, 3]).wait).toBeUndefined();
  });

  it("[F27] is offered again if the attack in hand ends what it gave", () => {
    const game = fight([
      "Reaction: When the Heron makes a successful attack, you can mark a Stress to become Hidden until the Heron's next attack.",
    ]);
    attack(game, "a", [15]).answer("react", {}, [1]);
    expect(attack(game, "a", [15]).answer("react", {}, [1]).get("orc").conditions).toEqual(["hidden"]);
  });

  it("[F37] is offered only until its condition is on", () => {
    const game = fight([
      "Reaction: When the Heron makes a successful attack, you can mark a Stress to make the target Vulnerable until their next rest.",
    ]);
    attack(game, "a", [15]).answer("react", {}, [1]);
    expect(attack(game, "a", [15, 15, 1]).wait).toBeUndefined();
  });
});

it("[F37] healing goes to an ally who needs it, and not to the nearest", () => {
  const rat = (id, x, hp) => adversary(id, { place: cell(x, 9), hp: track(hp, 5) });
  const game = fight(
    ["Action: An ally within Close range clears a HP."],
    at("a", 11, 10),
    rat("near", 10, 0),
    rat("far", 14, 2),
  );
  expect(use(game).get("far").hp.marked).toBe(1);
});

it("[T6] an ambush that is resisted ends Hidden", () => {
  const game = fight([
    "Action: A target within Close range must succeed on an Agility Reaction Roll or take 5 physical damage.",
  ]);
  use(game.edit("orc", { conditions: ["hidden"] }), ["a"]).answer("reactionRoll", {}, DICE.critical);
  expect(game.get("orc").conditions).toEqual([]);
});

it("[F5] an attack that gives its owner another turn does not give a third", () => {
  const game = fight([
    "Action: Make a standard attack against a target. On a success, the Heron can immediately be spotlighted again.",
  ]);
  expect(use(game, ["a"], [15, 1]).wait.kind).toBe("activation");
  expect(use(game, ["a"], [15, 1]).wait).toBeUndefined();
});

it("[C1] a countdown that only needs aiming at its end starts unasked", () => {
  const line =
    "Reaction: Countdown (3). When the Heron takes damage, activate the countdown. When it triggers, deal 5 magic damage to a target within Close range.";
  const game = hurt(fight([line]), "orc", 1);
  expect([game.wait, game.table.world.countdowns.length]).toEqual([undefined, 1]);
});

it.each([
  ["ranged", "orc 4"],
  ["melee", "orc 8"],
])("[D5] %s damage by hand meets a defence against ranged attacks as %s", (style, wound) => {
  const game = fight(["Passive: The Heron is resistant to physical damage from ranged attacks."]);
  expect(wounds(game.do({ type: "damage", targets: ["orc"], amount: "8", types: ["physical"], style }))).toEqual([
    wound,
  ]);
});

it("[V4] what is presumed holds for a roll that says nothing of it", () => {
  const [block] = blocksIn(
    "CAVE\nTier 1 Traversal\nImpulses: Loom\nDifficulty: 12\nFEATURES\nMurk - Passive: PCs have disadvantage on Instinct Rolls unless they carry a lantern.",
  );
  const game = new Game([creatureOf(block, "cave"), at("a", 11, 10)], { spotlight: false }).scene({
    environment: "cave",
  });
  const totalOf = (dice, more) => game.roll("a", dice, { trait: "instinct", ...more }).event("actionRoll").total;
  expect([totalOf([9, 5, 4], {}), totalOf([9, 5], { claims: [] })]).toEqual([10, 14]);
});

describe("a hold", () => {
  const GRAB =
    "Action: Grab a target within Close range. The target is Restrained until they break free with a successful Strength Roll. While Restrained, the target can only attack the Heron.";

  it("[T10] ends when the one who holds is defeated", () => {
    const game = use(fight([GRAB]), ["a"]);
    expect(game.get("a").conditions).toEqual(["restrained"]);
    expect(game.set("orc", "hp", 9).get("a").conditions).toEqual([]);
  });

  it("[T11] leaves its bearer free to attack others once its giver is down", () => {
    const line =
      "Action: A target within Close range becomes Spellbound. While Spellbound, the target can only attack the Heron.";
    const game = use(fight([line], at("a", 11, 10), adversary("rat", { place: cell(12, 10) })), ["a"]).turn("a");
    const blow = { type: "use", hero: "a", ability: "sword", targets: ["rat"] };
    expect([game.why(blow), game.set("orc", "hp", 9).why(blow)]).toEqual(["wrongTarget D4", null]);
  });

  it("[D5] crushes as a melee blow", () => {
    const game = fight(["Action: Deal 5 physical damage to a target Restrained by the Heron."]);
    expect(game.get("orc").items[0].ability.style).toBe("melee");
  });

  it("[T11] that one is freed from can be ended by a friend", () => {
    const line =
      "Action: A target within Close range is Restrained until they're freed with a successful Strength Roll.";
    const game = use(fight([line], at("a", 11, 10), at("b", 12, 10)), ["a"]).turn("b");
    expect(roll(game, "b", DICE.successHope, "strength").get("a").conditions).toEqual([]);
  });

  it.each([
    ["a", ["b"]],
    ["near", ["b"]],
    ["far", ["a", "b"]],
  ])("[T11] on two ends for one at most, when %s rolls", (roller, left) => {
    const line =
      "Action: All targets within Melee range are Restrained until they're freed with a successful Strength Roll.";
    const heroes = [at("a", 11, 10), at("b", 9, 10), at("near", 12, 10), at("far", 20, 10)];
    const game = roll(use(fight([line], ...heroes)).turn(roller), roller, DICE.successHope, "strength");
    expect(["a", "b"].filter((id) => game.get(id).conditions.length > 0)).toEqual(left);
  });

  it("[X1] hurts with no Dodge or Block as its giver is spotlighted", () => {
    const line =
      "Action: A target within Close range becomes Swallowed. While Swallowed, the target takes 5 physical damage when the Heron takes the spotlight.";
    const game = use(fight([line], at("a", 11, 10, { standingAnswer: "ask" })), ["a"]).edit("a", {
      stamina: { value: 9, max: 12 },
    });
    game.cutIn().do({ type: "act", adversary: "orc", choice: { ability: "stunt" } }, [], FORCE);
    expect([wounds(game), game.wait]).toEqual([["a 5"], undefined]);
  });
});

describe("a condition's price", () => {
  const cursed = (words, more = {}) =>
    use(
      fight(
        [`Action: A target within Close range becomes Cursed. While Cursed, they ${words}.`],
        at("a", 11, 10, { items: [weapon("sword"), perk("jab", { power: 1, effects: [BLOW] })], ...more }),
      ),
      ["a"],
    ).turn("a");
  const jab = { type: "use", hero: "a", ability: "jab", targets: ["orc"] };

  it.each([
    ["act", 2],
    ["make an action roll", 0],
  ])("[T10] for each time that they %s is %i Stress for two actions with no roll", (words, stress) => {
    expect(stressOf(cursed(`must mark a Stress when they ${words}`).do(jab).do(jab), "a")).toBe(stress);
  });

  it("[T11] for a roll bars nothing else to one who cannot pay it", () => {
    const game = cursed("must spend a Hope to make an action roll", { hope: { value: 0, max: 6 } });
    expect([game.why(jab), game.why({ ...jab, ability: "sword" })]).toEqual([null, "forbidden T8"]);
  });
});

it("[T8] each copy of an aura that is about its own giver holds", () => {
  const line =
    "Passive: All targets within Close range have disadvantage on attacks against targets other than the Heron.";
  const game = open(at("a", 11, 10), heron([line]), twin(line, "twin", 11)).turn("a");
  const edgeOn = (id) =>
    rules.quoteOf(game.table, { type: "use", hero: "a", ability: "sword", targets: [id] }).advantage;
  expect(["orc", "twin"].map(edgeOn)).toEqual([-1, -1]);
});

it("[F27] what is gained against fliers does not count against the others in one attack", () => {
  const lines = [
    "Action: Make an attack against all targets within Close range. Targets the Heron succeeds against take 5 physical damage.",
    "Passive: Before the Heron makes an attack against a flying target, the target's Evasion is halved against this attack.",
  ];
  const game = fight(lines, at("a", 11, 10, { conditions: ["Flying"] }), at("b", 12, 10));
  expect(wounds(use(game, undefined, [2]))).toEqual(["a 5"]);
});

it("[L3] an ally is not out of Hope", () => {
  const game = fight(
    ["Passive: The Heron deals double damage to PCs with 0 Hope."],
    at("a", 11, 10),
    adversary("dog", { place: cell(9, 10), friendly: true }),
  );
  expect(wounds(attack(game, "dog", [15, 1]))).toEqual(["dog 3"]);
});

it("[T10] one that can't be made Vulnerable is not so by full Stress", () => {
  const game = fight(["Passive: The Heron cannot be made Vulnerable."]).set("orc", "stress", 6).turn("a");
  expect(rules.quoteOf(game.table, { type: "use", hero: "a", ability: "sword", targets: ["orc"] }).advantage).toBe(0);
});

describe("an environment's task", () => {
  function climb(more = "") {
    const [block] = blocksIn(
      `CLIFF\nTier 1 Traversal\nImpulses: Loom\nDifficulty: 12\nFEATURES\nAscent - Passive: Climbing the cliff requires a Progress Countdown (2).${more}`,
    );
    expect(block.features[0].automation).toBe("full");
    const cliff = creatureOf(block, "cliff");
    const game = new Game([cliff, at("a", 11, 10), heron([])], { order: "open", spotlight: false }).scene({
      environment: "cliff",
    });
    return game.act("cliff", cliff.items[0].id);
  }

  it("[C4] is not advanced by a blow, unless the GM says so", () => {
    const game = strike(climb().do({ type: "startFight", members: ["a", "orc"], map: "map" }));
    const [{ id, left }] = game.table.world.countdowns;
    expect([left, game.table.flow.lastRoll.ticks]).toEqual([2, [{ countdown: id, by: 0, selected: false }]]);
  });

  it("[C4] has its rider on the roll that ends it", () => {
    const game = roll(climb(" When a PC rolls with Hope, they must mark a Stress."), "a", DICE.successHope);
    expect(game.table.world.countdowns).toEqual([]);
    expect(stressOf(game.answer("react"), "a")).toBe(1);
  });
});

it("[F27] a second attack on another target lands after the first, which has the weakening", () => {
  const line =
    "Reaction: When the Heron makes a standard attack, mark a Stress to make another against a different target within Melee range.";
  const weak = lasting("weak", { changes: [{ kind: "modify", stat: "damage", amount: "-2" }], until: ["nextAttack"] });
  const game = fight([line], at("a", 11, 10), at("b", 9, 10)).edit("orc", { effects: [weak] });
  expect(wounds(attack(game, "a", [15, 3]))).toEqual(["a 3"]);
  expect(wounds(game.answer("react", {}, [15, 3]))).toEqual(["b 5"]);
});

it("[F22] a test of a creature's kind goes by its stat block, whatever its token is called", () => {
  const line = "Passive: While another Grey Heron is within Close range, the Heron gains a +2 bonus to its Difficulty.";
  const game = open(at("a", 11, 10), heron([line]), { ...twin(line, "twin", 9), name: "Bird 2" });
  expect(rules.statOf(game.get("orc"), "difficulty", { table: game.table })).toBe(18);
});

it("[F23] a choice of what to clear by a wound suggests the track that has something marked", () => {
  const line =
    "Action: Deal 5 magic damage to a target within Close range. The Heron then clears a number of Stress or HP equal to the number of HP marked by the target.";
  const game = use(fight([line]).set("orc", "hp", 5), ["a"]);
  expect(game.answer("choose").get("orc").hp.marked).toBe(3);
});

it("[F3] one with no Stress slots leaves a price in Stress to the GM", () => {
  const [block] = blocksIn(
    `${HERON.replace("Stress: 6", "Stress: 0")}Trick - Action: Mark a Stress to make a standard attack with advantage.`,
  );
  expect(block.features[0]).toMatchObject({ automation: "partial", cost: { stress: 0 } });
});

it("[F27] a defender pulls its attacker in after the attacker's shove", () => {
  const game = fight(
    ["Reaction: When the Heron takes damage, the attacker is pulled into Melee range."],
    armed([BLOW, { kind: "forcedMove", amount: 3 }]),
  );
  expect(rules.distanceOf(strike(game).table, game.get("a").place, game.get("orc").place)).toBe(1);
});

it("[F37] nothing is paid to hold one whom the blow has felled", () => {
  const line = "Action: Make a standard attack against a target. On a success, mark a Stress to Restrain the target.";
  expect(stressOf(use(fight([line], at("a", 11, 10, { hp: track(5, 6) })), ["a"], [15, 1]), "orc")).toBe(0);
});

it("[F28] nobody is asked to spare a minion an HP", () => {
  const line =
    "Reaction: When an ally within Close range would mark HP, mark a Stress to allow them to mark 1 fewer HP.";
  const game = hurt(fight([line], at("a", 11, 10), minion("rat", 4, { place: cell(9, 9) })), "rat", 1);
  expect([game.wait, game.get("rat").conditions]).toEqual([undefined, ["defeated"]]);
});

describe("proof against a condition", () => {
  it("[T10] ends that condition as it begins", () => {
    const line = "Action: Make a PC within Close range Lit. While Lit, they can't become Hidden.";
    expect(use(fight([line], at("a", 11, 10, { conditions: ["hidden"] })), ["a"]).get("a").conditions).toEqual(["Lit"]);
  });

  it("[T10] holds against another that would Restrain", () => {
    const nimble = perk("nimble", { kind: "passive", targets: { who: "self" }, effects: [{ kind: "unaffected" }] });
    const line = "Action: A target within Close range becomes Stuck. While Stuck, the target is Restrained.";
    const game = use(fight([line], at("a", 11, 10, { items: [nimble] })), ["a"]).turn("a");
    expect(game.why({ type: "move", hero: "a", spaces: 1 })).toBeNull();
  });
});

it("[V9] a feature that an earlier one grants does not hold by itself", () => {
  const [block] = blocksIn(
    `${HERON}Brood - Passive: When its nest is raided, the Heron gains the following features:\nCross - Passive: The Heron gains a +2 bonus to its Difficulty.`,
  );
  expect(block.features.map(({ automation }) => automation)).toEqual(["manual", "manual"]);
});

it("[D5] the second of two melee attacks is melee", () => {
  const line = "Action: Make two standard attacks against a target within Melee range.";
  const game = fight([line], at("a", 11, 10, { standingAnswer: "ask" })).edit("a", { stamina: { value: 9, max: 12 } });
  expect(use(game, ["a"], [1, 15, 6]).wait.blow.style).toBe("melee");
});

it("[F2] what a wound costs is lost to the wound that fells them", () => {
  const game = fight(
    ["Passive: When a PC marks HP from an attack by the Heron, they lose a Hope."],
    at("a", 11, 10, { hp: track(5, 6) }),
  );
  expect(attack(game, "a", [15, 1]).get("a").hope.value).toBe(1);
});

it("[F2] a price by the HP marked is asked once, for a blow and its rider together", () => {
  const line =
    "Reaction: When the Heron marks HP from an attack, spend a number of Fear equal to the HP marked to cause the attacker to mark the same number of HP.";
  const game = strike(fight([line], armed([BLOW, markHp(2)]))).answer("react");
  expect([game.fear, game.get("a").hp.marked, game.wait]).toEqual([2, 3, undefined]);
});
