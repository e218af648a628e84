import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, DICE, feature, Game, hero, perk, track, weapon } from "./game.ts";

const self = { who: "self" };
const EVASION = { kind: "modify", stat: "evasion", amount: 2 };
const BURNING = {
  kind: "condition",
  name: "Burning",
  rules: [{ kind: "ongoing", effects: [{ kind: "damage", amount: "1d4", types: ["magic"] }] }],
};
const UNSEEN = { key: "cause.unseen" };
const use = (ability, more = {}) => ({ type: "use", hero: "a", ability, ...more });
const give = (game, id, effects, name = "Spell") => game.do({ type: "applyEffects", targets: [id], name, effects });
const stat = (game, id, name) => rules.statOf(game.get(id), name);
const open = (...creatures) => new Game(creatures, { order: "open" }).fight();
const passive = (effects, targets = self) => ({ kind: "passive", targets, effects });

describe("[T8] stacking", () => {
  test("the same source refreshes its effect, and another source adds to it", () => {
    const guard = (id) => perk(id, { targets: self, effects: [EVASION] });
    const game = aTurn({ items: [guard("ward"), guard("charm")] });
    expect(stat(game.do(use("ward")).do(use("ward")), "a", "evasion")).toBe(12);
    expect(stat(game.do(use("charm")), "a", "evasion")).toBe(14);
    expect(game.get("a").effects).toHaveLength(2);
  });

  test("two effects of one ability both stay", () => {
    const game = give(open(hero("a"), adversary("orc")), "a", [EVASION, { ...EVASION, stat: "speed" }]);
    expect([stat(game, "a", "evasion"), stat(game, "a", "speed")]).toEqual([12, 6]);
  });

  test("a later use renews its effect with the new ending, while one use can give two endings", () => {
    const game = give(open(hero("a"), adversary("orc")), "a", [EVASION]);
    give(game, "a", [{ ...EVASION, until: ["rest"] }]);
    expect(game.get("a").effects).toMatchObject([{ until: ["rest"] }]);
    const both = [EVASION, { ...EVASION, until: ["attacked"] }];
    expect(stat(give(give(game, "a", both), "a", both), "a", "evasion")).toBe(14);
  });

  test("[G5] what the GM gives an unseen creature keeps its name, and the players are not told", () => {
    const game = give(open(hero("a"), adversary("orc", { concealed: true })), "orc", [{ kind: "edge" }], "Bless");
    expect(game.get("orc").effects).toMatchObject([{ source: { name: "Bless" } }]);
    expect(rules.eventsSeenBy(game.events, { gm: false, owns: () => false })).toEqual([]);
  });

  test.each([
    [
      "a seen copy after an unseen one",
      [
        ["dread", true],
        ["dread", false],
      ],
      ["dread"],
    ],
    [
      "an unseen copy after a seen one",
      [
        ["dread", false],
        ["dread", true],
      ],
      ["dread"],
    ],
    [
      "two unseen copies",
      [
        ["dread", true],
        ["dread", true],
      ],
      [UNSEEN],
    ],
    [
      "two different unseen auras",
      [
        ["dread", true],
        ["gloom", true],
      ],
      [UNSEEN, UNSEEN],
    ],
  ])("[G5] being unseen changes nothing about which auras add up: %s", (_, givers, names) => {
    const aura = (name) => feature(name, passive([{ ...EVASION, amount: -1 }], { pick: "all", range: "far" }));
    const foes = givers.map(([name, concealed], at) => adversary(`orc${at}`, { concealed, items: [aura(name)] }));
    const game = open(hero("a"), ...foes);
    expect(game.get("a").auras.map(({ source }) => source.name)).toEqual(names);
    expect(stat(game, "a", "evasion")).toBe(10 - names.length);
  });

  test("a condition with no ending is not given one by a second cause", () => {
    const game = open(hero("a", { conditions: ["vulnerable"] }), adversary("orc"));
    give(game, "a", [{ kind: "condition", name: "Vulnerable", until: ["turnStarts"] }]).turn("a");
    expect(game.get("a").conditions).toEqual(["vulnerable"]);
  });

  test("[R1] any advantage and any disadvantage cancel, however many of each", () => {
    const game = open(hero("a"), adversary("orc", { conditions: ["vulnerable"] }));
    give(give(game, "a", [{ kind: "edge" }]), "a", [{ kind: "edge", edge: "disadvantage" }], "Hex");
    expect(rules.edgeOf(game.table, game.get("a"), game.get("orc"))).toBe(0);
  });
});

describe("[T8] endings", () => {
  const hit = (game) => game.do({ type: "damage", targets: ["a"], amount: "1" });
  const nextRound = (game) => game.do({ type: "nextRound" });
  const MOMENTS = {
    nextRoll: (game) => game.turn("a").roll("a", DICE.successHope),
    nextAttack: (game) => game.turn("a").strike("a", "orc", [4, 4, 4]),
    attacked: (game) => game.cutIn().act("orc", "attack", ["a"], [1]),
    acts: (game) => game.turn("a").do({ type: "interact", hero: "a", effort: 1 }),
    takesDamage: hit,
    clearsHp: (game) => game.set("a", "hp", 0),
    clearsStress: (game) => game.set("a", "stress", 1).set("a", "stress", 0),
    spendsHope: (game) =>
      game
        .edit("a", { experiences: [{ name: "Sly", bonus: 2 }] })
        .turn("a")
        .roll("a", DICE.successFear, { experiences: [0] }),
    dealsDamage: (game) => game.turn("a").strike("a", "orc", [2, 2, 2]),
    hits: (game) => game.turn("a").strike("a", "orc", [4, 4, 4]),
    rollsHope: (game) => game.turn("a").roll("a", DICE.failureHope),
    succeeds: (game) => game.turn("a").roll("a", DICE.successFear),
    successHope: (game) => game.turn("a").roll("a", DICE.successHope),
    reacts: (game) => game.do({ type: "actionRoll", hero: "a", trait: "agility", reaction: true }, [3, 4]),
    moves: (game) => game.turn("a").do({ type: "move", hero: "a", spaces: 1 }),
    sourceTurn: (game) => game.turn("a"),
    sourceHurt: hit,
    anyFear: (game) => game.turn("a").roll("a", DICE.successFear),
    // What the GM gives by hand has its holder as its source.
    sourceMajor: (game) => game.do({ type: "damage", targets: ["a"], amount: "4" }),
    sourceSevere: (game) => game.do({ type: "damage", targets: ["a"], amount: "8" }),
    sourceDefeated: (game) => game.set("a", "hp", 6).set("a", "hp", 0),
    turnStarts: (game) => game.turn("a"),
    turnEnds: (game) => game.turn("a").end(),
    fightEnds: (game) => game.do({ type: "endFight" }),
    sceneEnds: (game) => game.do({ type: "endFight" }).do({ type: "endScene" }),
    rest: (game) =>
      game.do({ type: "endFight" }).do({ type: "rest", length: "short", heroes: [{ hero: "a", moves: [] }] }, [1]),
    longRest: (game) =>
      game.do({ type: "endFight" }).do({ type: "rest", length: "long", heroes: [{ hero: "a" }] }, [1]),
    ...Object.fromEntries(
      rules.TRAITS.map((trait) => [trait, (game) => game.turn("a").roll("a", DICE.successHope, { trait })]),
    ),
  };
  const blessed = (ending) =>
    give(open(hero("a", { hp: track(1, 6) }), hero("b"), adversary("orc")), "a", [{ ...EVASION, ...ending }]);

  // The last two only say whose roll counts, and what damage.
  test.each(rules.EXPIRIES.slice(0, -2))("what lasts until %s ends then, and not at another's turn", (moment) => {
    const game = blessed({ until: [moment] })
      .turn("b")
      .end();
    expect(stat(game, "a", "evasion")).toBe(12);
    expect(MOMENTS[moment](game).get("a").effects).toEqual([]);
  });

  test("what lasts 2 rounds counts down as each ends", () => {
    const game = nextRound(blessed({ until: [], rounds: 2 }));
    expect(game.get("a").effects[0].rounds).toBe(1);
    expect(nextRound(game).get("a").effects).toEqual([]);
  });

  test.each([{ until: ["turnEnds"] }, { until: [], rounds: 9 }])("%j does not outlast the fight", (ending) => {
    expect(blessed(ending).do({ type: "endFight" }).get("a").effects).toEqual([]);
  });

  test("[H6] a long rest ends weakening and all else that would end, and leaves what has no ending", () => {
    const game = new Game([hero("a")]).scene();
    give(game, "a", [{ ...EVASION, until: [] }], "Ring");
    give(game, "a", [{ ...EVASION, stat: "damage", amount: -2, until: ["nextAttack"] }, { kind: "edge" }, BURNING]);
    game.do({ type: "rest", length: "long", heroes: [{ hero: "a" }] }, [1]);
    expect(game.get("a").effects.map(({ source }) => source.name)).toEqual(["Ring"]);
  });

  test("an adversary's turn ends once its Engage has landed", () => {
    const game = new Game([hero("a"), adversary("orc")], { order: "wedge" }).fight();
    give(game, "orc", [{ kind: "modify", stat: "damage", amount: -3, until: ["turnEnds"] }]).pair("orc", "a");
    game.edit("a", { standingAnswer: "take" }).turn("a").end([15]);
    expect([game.event("wound").damage, game.get("orc").effects]).toEqual([2, []]);
  });
});

describe("[T8] maximums", () => {
  const raised = ["hpMax", "stressMax", "staminaMax"].map((stat) => ({ kind: "modify", stat, amount: 2 }));

  test.each([
    ["bonuses", raised.map((effect) => ({ ...effect, rounds: 1 }))],
    ["a condition's rules", [{ kind: "condition", name: "Huge", rules: raised, rounds: 1 }]],
  ])("when %s run out, full tracks bring their conditions and Stamina fits again", (_, effects) => {
    const game = give(open(hero("a"), hero("b"), adversary("orc")), "a", effects);
    const most = stat(game, "a", "staminaMax");
    game.set("a", "hp", 6).set("a", "stress", 6).set("a", "stamina", most);
    expect(game.get("a").conditions).not.toContain("fallen");
    game.do({ type: "nextRound" });
    expect(game.get("a").conditions.toSorted()).toEqual(["fallen", "stressed"]);
    expect(game.get("a").stamina.value).toBe(most - 2);
  });

  test("a lower maximum takes the Stamina that no longer fits", () => {
    const game = open(hero("a"), adversary("orc"));
    const most = stat(game, "a", "staminaMax");
    give(game.set("a", "stamina", most), "a", [{ kind: "modify", stat: "staminaMax", amount: -3 }]);
    expect(game.get("a").stamina.value).toBe(most - 3);
  });
});

describe("[T8] a condition with rules of its own", () => {
  test("burning deals 1d4 as each turn starts, allows no Block, and ends when Recovered", () => {
    const game = give(open(hero("a"), adversary("orc")), "a", [BURNING]);
    game.do({ type: "takeTurn", hero: "a" }, [4]);
    expect([game.event("wound").damage, game.get("a").hp.marked, game.wait]).toEqual([4, 2, undefined]);
    game.end().do({ type: "takeTurn", hero: "a" }, [1]).do(use("recover")).end().turn("a");
    expect(game.get("a")).toMatchObject({ hp: { marked: 3 }, effects: [] });
  });

  test("it burns an adversary as it is activated, by the tier of who lit it", () => {
    const rules = [{ kind: "ongoing", effects: [{ kind: "damage", amount: "4+@tier" }] }];
    const torch = perk("torch", { effects: [{ ...BURNING, rules }] });
    const game = open(hero("a", { level: 5, items: [torch] }), adversary("orc"));
    game.turn("a").do(use("torch")).end().cutIn().do({ type: "activate", adversary: "orc" });
    expect(game.event("wound")).toMatchObject({ who: { id: "orc" }, damage: 7 });
  });

  test("it can forbid a move, and the refusal names it", () => {
    const game = give(aTurn({ place: cell(0, 0) }), "a", [
      { kind: "condition", name: "Webbed", rules: [{ kind: "forbid" }] },
    ]);
    const refusal = rules.refusalOf(game.table, { type: "move", hero: "a", to: { x: 1.5, y: 0.5 } });
    expect(refusal).toMatchObject({ key: "forbidden", words: { name: "Webbed" } });
  });

  test("a granted ability can be used while it lasts", () => {
    const ability = { targets: self, effects: [{ kind: "gain", pool: "hope" }] };
    const game = give(aTurn({}), "a", [{ kind: "grant", name: "Prayer", ability }]);
    const { id } = rules.abilitiesOf(game.get("a")).grants.find(({ name }) => name === "Prayer");
    expect(game.do(use(id)).get("a").hope.value).toBe(3);
    game.do({ type: "endEffect", creature: "a", effect: game.get("a").effects[0].id });
    expect(game.why(use(id))).toBe("gone G1");
  });
});

describe("[T8] passives and predicates", () => {
  const banner = perk("banner", passive([EVASION], { who: "allies", pick: "all", range: "veryClose" }));

  test("an aura helps the allies in its range while its giver stands, and two of one do not add up", () => {
    const bearer = (id, x) => hero(id, { items: [banner], place: cell(x, 0) });
    const game = open(
      bearer("a", 0),
      hero("b", { place: cell(3, 0) }),
      hero("c", { place: cell(20, 0) }),
      bearer("d", 6),
      adversary("orc"),
    );
    const evasions = () => ["a", "b", "c"].map((id) => stat(game, id, "evasion"));
    expect(evasions()).toEqual([10, 12, 10]);
    game
      .set("d", "hp", 6)
      .turn("b")
      .do({ type: "move", hero: "b", to: { x: 4.5, y: 0.5 } });
    expect(evasions()).toEqual([10, 10, 10]);
  });

  test("a hero who steps out of an aura loses the Stamina that no longer fits", () => {
    const vigour = { kind: "modify", stat: "staminaMax", amount: 8 };
    const bearer = hero("b", {
      place: cell(1, 0),
      items: [perk("vigour", passive([vigour], { who: "allies", range: "melee" }))],
    });
    const game = open(hero("a", { place: cell(0, 0) }), bearer, adversary("orc")).turn("a");
    const most = stat(game, "a", "staminaMax");
    game.set("a", "stamina", most).do({ type: "move", hero: "a", to: { x: 0.5, y: 2.5 } });
    expect(game.get("a").stamina.value).toBe(most - 8);
  });

  test("a telegraph counts an aura that its lunge will carry it into", () => {
    const drum = feature(
      "drum",
      passive([{ kind: "modify", stat: "damage", amount: 3 }], { who: "allies", range: "melee" }),
    );
    const game = new Game(
      [
        hero("a", { place: cell(0, 0), standingAnswer: "take" }),
        hero("b", { place: cell(0, 9) }),
        adversary("orc", { place: cell(3, 0), lunge: 2, attack: { range: "melee", damage: "2" } }),
        adversary("drummer", { place: cell(1, 1), items: [drum] }),
        hero("b", { place: cell(9, 9) }),
      ],
      { order: "wedge" },
    ).fight();
    game.pair("orc", "a");
    const threat = rules.threatOf(game.table, game.table.flow.intents[0]);
    expect(rules.expectedDamageOf(game.table, threat).formula).toBe("5");
    expect(game.turn("a").end([15]).event("wound").damage).toBe(5);
  });

  test("a bonus against Restrained targets is dealt to them alone, from one roll", () => {
    const bully = {
      kind: "modify",
      stat: "damage",
      amount: 3,
      when: [{ kind: "status", of: "other", name: "restrained" }],
    };
    const items = [weapon("sword", { targets: { count: 2 } }), perk("bully", passive([bully]))];
    const game = aTurn({ items }, [adversary("orc"), adversary("imp", { conditions: ["restrained"] })]);
    game.strike("a", "orc", [2, 2, 2], {}, { targets: ["orc", "imp"] });
    expect(game.events.filter(({ type }) => type === "wound").map(({ damage }) => damage)).toEqual([4, 7]);
  });

  test("a bonus while Hidden counts for the attack that ends the hiding", () => {
    const ambush = feature(
      "ambush",
      passive([{ kind: "modify", stat: "damage", amount: 3, when: [{ kind: "status" }] }]),
    );
    const game = open(
      hero("a", { standingAnswer: "take" }),
      adversary("orc", { items: [ambush], conditions: ["hidden"] }),
    );
    game.cutIn().act("orc", "attack", ["a"], [15]);
    expect([game.event("wound").damage, game.get("orc").conditions]).toEqual([8, []]);
  });

  test("an effect that needs its source near comes and goes with the distance", () => {
    const effects = [{ ...EVASION, amount: -2, when: [{ kind: "nearSource", range: "melee" }] }];
    const game = open(
      hero("a", { place: cell(0, 0) }),
      adversary("orc", { place: cell(1, 0), items: [feature("hex", { effects })] }),
    );
    expect(stat(game.cutIn().act("orc", "hex", ["a"]), "a", "evasion")).toBe(8);
    expect(stat(game.edit("a", { place: cell(9, 0) }).do({ type: "settle" }), "a", "evasion")).toBe(10);
  });

  test("a hero's passive on incoming damage applies without being chosen", () => {
    const hide = perk("hide", { ...passive([{ kind: "reduction", amount: 2 }]), trigger: { kind: "incomingDamage" } });
    const game = open(hero("a", { items: [hide] }), adversary("orc")).do({
      type: "damage",
      targets: ["a"],
      amount: "5",
    });
    expect(game.event("wound")).toMatchObject({ damage: 3, marked: 1 });
  });
});

test.each([
  ["2+@tier", "5"],
  ["@level-1", "4"],
  ["@tier d6+X", "3d6+2"],
  ["2*@tokens", "8"],
  ["1d4+@Agility", "1d4-1"],
  ["@agility d4", "0"],
  ["@damage", "7"],
])("[T8] the amount %s comes to %s", (amount, expected) => {
  const traits = { ...rules.blankHero().traits, agility: -1 };
  const user = hero("a", { level: 5, traits, counters: [{ name: "rage", count: 4 }] });
  expect(rules.formulaProblem(amount)).toBeNull();
  expect(rules.formulaText(rules.formulaFor(user, amount, { x: "2", counter: "rage", damage: 7 }))).toBe(expected);
});

test.each(["@luck", "2@tier", "@tier*", "d", "1++2"])("the amount %s cannot be read", (amount) => {
  expect(rules.formulaProblem(amount)).toBe("unreadable");
});

test("[T8] the GM is told when an effect would change nothing", () => {
  const game = open(hero("a"), adversary("orc"));
  const why = (targets, effect) => game.why({ type: "applyEffects", targets, name: "Spell", effects: [effect] });
  expect([
    why(["orc"], EVASION),
    why(["a"], { kind: "condition", name: "Fallen" }),
    why(["orc", "a"], EVASION),
  ]).toEqual(["takesNoHold T8", "takesNoHold T8", null]);
});
