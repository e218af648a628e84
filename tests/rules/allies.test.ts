import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, feature, flask, Game, hero, minion, named, playerOf, track, weapon } from "./game.ts";

const ally = (id, more = {}) => adversary(id, { friendly: true, ...more });
const ids = rules.idsOf;

/** With no wedge, so that no adversary acts unless the test says so. */
const openFight = (...creatures) => new Game(creatures, { order: "open" }).fight();

describe("sides", () => {
  test("[L1] an ally's enemies are the adversaries, and nobody on its own side aims at it", () => {
    const { table } = openFight(hero("a"), ally("wolf"), adversary("orc"));
    const aimedBy = (id, who) =>
      ids(rules.candidatesOf(table, table.creatures[id], rules.abilityFrom({ targets: { who } }).targets));
    expect(["a", "wolf", "orc"].map((id) => aimedBy(id, "enemies"))).toEqual([["orc"], ["orc"], ["a", "wolf"]]);
    expect(["a", "wolf", "orc"].map((id) => aimedBy(id, "allies"))).toEqual([["wolf"], ["a"], []]);
    expect([table.creatures.wolf.tension, table.creatures.orc.tension]).toEqual([0, 2]);
  });

  test("[L1] auras and triggers go by sides", () => {
    const aura = (who, amount) =>
      feature(who, {
        kind: "passive",
        targets: { who, pick: "all", range: "far" },
        effects: [{ kind: "modify", stat: "major", amount }],
      });
    const avenges = feature("avenges", {
      kind: "reaction",
      trigger: { kind: "allyTakesDamage" },
      targets: { who: "cause", range: "far" },
      cost: { stress: 1 },
      effects: [{ kind: "damage", amount: 1 }],
    });
    const wolf = ally("wolf", { items: [aura("allies", 1), aura("enemies", -2), avenges] });
    const game = openFight(hero("a", { standingAnswer: "take" }), wolf, adversary("orc"));
    expect(["a", "orc"].map((id) => rules.statOf(game.get(id), "major"))).toEqual([5, 4]);
    game.cutIn().act("orc", "attack", ["a"], [15]);
    expect([game.get("orc").hp.marked, game.get("wolf").stress.marked, game.wait]).toEqual([1, 1, undefined]);
  });

  test.each(["setSide", "settle"])(
    "[L1] changing sides by %s drops a telegraph and Tension, and gives no second action",
    (how) => {
      const game = new Game([hero("a"), adversary("wolf"), adversary("orc")]).fight().pair("wolf", "a");
      if (how === "settle") game.edit("wolf", { friendly: true }).do({ type: "settle" });
      else game.do({ type: "setSide", creature: "wolf", side: "heroes" });
      expect(game.notes).toContain("void");
      expect([game.table.flow.intents, game.get("wolf").tension]).toEqual([[], 0]);
      game.turn("a").end();
      expect([game.table.fight.round, game.get("a").hp.marked, game.get("orc").hp.marked]).toEqual([2, 0, 0]);
      expect(ids(rules.pairable(game.table))).toEqual(["orc"]);
    },
  );

  test("[L1] an open plan is dropped, and only the GM changes a side", () => {
    const game = new Game([hero("a"), adversary("wolf"), adversary("orc")])
      .fight()
      .do({ type: "activate", adversary: "wolf" });
    const command = { type: "setSide", creature: "wolf", side: "heroes" };
    expect(rules.mayIssue(game.table, command, playerOf("wolf"))).toBe(false);
    expect(game.do(command).phase).toBe("choose");
    expect(game.why({ type: "activate", adversary: "wolf" })).toBe("isAlly L2");
  });
});

describe("an ally's turn", () => {
  test("[L2] comes after the Engages, with a move and no question, and costs nobody anything", () => {
    const game = new Game([
      hero("a", { place: cell(1, 1), standingAnswer: "take" }),
      ally("wolf", { place: cell(7, 1), attack: { damage: "6" }, items: [named("momentum")] }),
      adversary("orc", { place: cell(2, 1) }),
    ]).fight();
    const { fear } = game.pair("orc", "a").turn("a");
    game.end([2, 11]);
    expect(game.events.filter(({ type }) => type === "heading").map(({ who }) => who.id)).toEqual(["orc", "wolf"]);
    expect([game.get("wolf").place, game.get("orc").hp.marked]).toEqual([cell(3, 1), 2]);
    expect([game.wait, game.fear, game.tokens]).toEqual([undefined, fear, []]);
  });

  test("[L2] three allies are shared among two turns, and a hidden one does nothing", () => {
    const allies = ["x", "y", "z"].map((id) => ally(id));
    const game = openFight(hero("a"), hero("b"), ...allies, ally("spy", { concealed: true }), adversary("orc"));
    expect(game.turn("a").end([1, 1]).table.fight.paired).toEqual(["x", "y"]);
    expect(game.turn("b").end([1]).event("heading").who.id).toBe("z");
  });

  test("[L2] it finishes the wounded, and pays Stress for Fear until only its last is left", () => {
    const smash = feature("smash", { cost: { fear: 2 }, effects: [{ kind: "damage", amount: 11 }] });
    const foes = [adversary("fresh", { hp: track(0, 9) }), adversary("hurt", { hp: track(2, 5) })];
    const game = openFight(hero("a"), ally("wolf", { items: [smash] }), ...foes);
    const { fear } = game;
    game.turn("a").end();
    expect([game.get("hurt").hp.marked, game.get("wolf").stress.marked, game.fear]).toEqual([5, 2, fear]);
    game.set("wolf", "stress", 1).turn("a").end([11]);
    expect([game.get("fresh").hp.marked, game.get("wolf").stress.marked]).toEqual([1, 1]);
  });

  test("[L2] it catches no friend in a blast, and raises a Fallen hero", () => {
    const blast = feature("blast", {
      targets: { who: "everyone", pick: "all", range: "close" },
      effects: [{ kind: "damage", amount: 20 }],
    });
    const mend = feature("mend", { targets: { who: "allies" }, effects: [{ kind: "clear", track: "hp" }] });
    const game = openFight(hero("a"), hero("b"), ally("wolf", { items: [blast, mend] }), adversary("orc"));
    expect(game.turn("a").end([11]).get("orc").hp.marked).toBe(1);
    game.turn("b").end().set("b", "hp", 6);
    expect(game.turn("a").end().get("b").hp.marked).toBe(5);
  });

  test("[L2] with nobody in reach it closes in", () => {
    const game = openFight(
      hero("a", { place: cell(0, 0) }),
      ally("wolf", { place: cell(1, 1) }),
      adversary("orc", { place: cell(20, 1) }),
    );
    expect(game.turn("a").end().get("wolf").place).toEqual(cell(7, 1));
  });

  test("[L2] the GM may act for it once a round, or be asked each time", () => {
    const game = openFight(hero("a"), ally("wolf"), adversary("orc")).act("wolf", "attack", ["orc"], [11]);
    expect(game.why({ type: "act", adversary: "wolf", choice: { ability: "attack" } })).toBe("allyActed L2");
    game.turn("a").end().do({ type: "setControl", creature: "wolf", mode: "hand" }).turn("a").end();
    expect(game.wait).toMatchObject({ kind: "activation", adversaries: ["wolf"] });
    expect(game.act("wolf", "attack", undefined, [11]).get("orc").hp.marked).toBe(2);
  });

  test("[L2] what it summons and spotlights fights for the heroes", () => {
    const call = feature("call", {
      targets: { who: "self" },
      effects: [{ kind: "summon", name: "rat", spotlight: true }],
    });
    const game = openFight(hero("a"), ally("wolf", { items: [call] }), adversary("orc"));
    game.table.bestiary = { rat: minion("rat") };
    game.act("wolf", "call", undefined, [11]);
    expect([rules.standingAllies(game.table).length, game.get("orc").hp.marked, game.wait]).toEqual([2, 1, undefined]);
  });
});

describe("beside allies", () => {
  test("[L3] a blow at an ally is telegraphed, and a flask raises it", () => {
    const game = new Game([
      hero("a", { items: [weapon("sword"), flask()] }),
      ally("wolf", { hp: track(4, 5) }),
      adversary("orc"),
    ]);
    game.fight().pair("orc", "wolf").turn("a").end([11]);
    expect(game.get("wolf").conditions).toEqual(["defeated"]);
    game.pair("orc", "a").turn("a").do({ type: "use", hero: "a", ability: "flask" });
    expect(game.get("wolf")).toMatchObject({ hp: { marked: 3 }, conditions: [] });
  });

  test("[L3] [W6] [W8] allies count against outnumbering, and their minions lend the adversaries nothing", () => {
    const bonusWith = (a, ...allies) => {
      const orcs = ["orc", "orc2", "orc3"].map((id) => adversary(id));
      const { table } = new Game([hero("a", a), ...orcs, ...allies]).fight().pair("orc", "a");
      return rules.threatOf(table, rules.telegraphOf(table, "orc")).lenders.length;
    };
    expect(bonusWith({})).toBe(2);
    expect(bonusWith({}, ally("wolf"))).toBe(1);
    expect(bonusWith({}, minion("rat", 4, { friendly: true }))).toBe(2);
    expect(bonusWith({}, ally("wolf", { concealed: true }))).toBe(2);
    expect(bonusWith({ companion: "wolf" }, ally("wolf"))).toBe(2);
  });

  test("[L3] [H5] allies neither keep a fight open nor win it alone", () => {
    const game = () => openFight(hero("a"), ally("wolf"), adversary("orc"));
    expect(rules.winnerOf(game().set("orc", "hp", 5).table)).toBe("heroes");
    expect(rules.winnerOf(game().set("a", "hp", 6).table)).toBe("adversaries");
  });

  test("[L3] [G5] an ally behind a wall is a secret but a companion is not, and neither aims at the unseen", () => {
    const behind = [
      ally("captive", { place: cell(8, 1) }),
      ally("wolf", { place: cell(8, 2) }),
      adversary("orc", { place: cell(9, 2) }),
    ];
    const game = openFight(hero("a", { place: cell(1, 1) }), ...behind).do({
      type: "setSide",
      creature: "wolf",
      side: "heroes",
      hero: "a",
    });
    const screens = [{ a: { x: 5, y: 0 }, b: { x: 5, y: 30 }, thin: false, passes: 0 }];
    game.table.maps.map.vision = { screens, dark: null };
    expect(Object.keys(rules.tableSeenBy(game.table, playerOf("a")).creatures)).toEqual(["a", "wolf"]);
    expect(rules.companionOffers(game.turn("a").table, game.get("a"))).toEqual([]);
    expect(game.end().get("orc").hp.marked).toBe(0);
  });
});
