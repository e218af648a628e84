import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, DICE, Game, lasting, pool, track } from "./game.ts";
import { at, attack, hurt, open, orc, roll, self, STRAIN, use } from "./small-fight.ts";

const always = (...effects) => ({ kind: "passive", targets: self, effects });
const quirk = (name) => ({ kind: "quirk", quirk: name });
const bearing = (...changes) => ({ effects: [lasting("hex", { changes })] });
const forbidding = (action) => ({ effects: [{ kind: "forbid", action }] });
const acting = (ability, more = {}) => ({ type: "act", adversary: "orc", choice: { ability, ...more } });

describe("[T11] what an effect can forbid", () => {
  test("a roll with Hope brings none", () => {
    const hopeAfter = (more) => roll(open(at("a", 11, 10, more), orc({})), "a", DICE.successHope).get("a").hope.value;
    expect([hopeAfter({}), hopeAfter(bearing({ kind: "forbid", action: "anyHope" }))]).toEqual([3, 2]);
  });

  test.each([
    ["clearHp", [2, 1]],
    ["clearStress", [1, 2]],
  ])("%s leaves one track as it is", (action, marked) => {
    const effects = ["hp", "stress"].map((name) => ({ kind: "clear", track: name }));
    const weary = { hp: track(2, 6), stress: track(2, 6), ...bearing({ kind: "forbid", action }) };
    const { hp, stress } = use(open(at("a", 11, 10, weary), orc({ effects })), ["a"]).get("a");
    expect([hp.marked, stress.marked]).toEqual(marked);
  });

  test.each([
    ["attackOthers", [true, false]],
    ["attackSource", [false, true]],
  ])("%s leaves one of two enemies to strike", (action, allowed) => {
    const game = open(at("a", 11, 10), orc(forbidding(action)), adversary("imp", { place: cell(12, 10) }));
    use(game, ["a"]).turn("a");
    const mayStrike = (id) => game.why({ type: "use", hero: "a", ability: "sword", targets: [id] }) === null;
    expect(["orc", "imp"].map(mayStrike)).toEqual(allowed);
  });

  test("one who cannot act makes only the roll that would free them", () => {
    const game = open(at("a", 11, 10), orc({ effects: [{ kind: "forbid", action: "act", until: ["strength"] }] }));
    use(game, ["a"]).turn("a");
    const trying = (trait) => game.why({ type: "actionRoll", hero: "a", trait, difficulty: 12 }) === null;
    expect(["agility", "strength"].map(trying)).toEqual([false, true]);
    expect(game.why({ type: "use", hero: "a", ability: "sword", targets: ["orc"] })).not.toBeNull();
    expect(roll(game, "a", DICE.successHope, "strength").get("a").effects).toEqual([]);
  });

  test.each([
    [["strength"], ["restrained"]],
    [["strength", "anyHero"], []],
  ])("a friend's roll against a hold that waits for %j leaves %j", (until, left) => {
    const game = open(
      at("a", 11, 10),
      at("b", 12, 10),
      orc({ effects: [{ kind: "condition", name: "restrained", until }] }),
    );
    expect(roll(use(game, ["a"]), "b", DICE.successHope, "strength").get("a").conditions).toEqual(left);
  });

  test("a roll for something else frees nobody, even after a ruling, and one who cannot act may not make it", () => {
    const held = (rules) =>
      use(
        open(
          at("a", 11, 10),
          orc({ effects: [{ kind: "condition", name: "restrained", until: ["strength"], rules }] }),
        ),
        ["a"],
      ).turn("a");
    const lifting = { type: "actionRoll", hero: "a", trait: "strength", unrelated: true };
    const game = held([]).do(lifting, DICE.successHope);
    game.do({ type: "rule", wait: game.table.flow.waits[0].id, difficulty: 2 });
    expect([game.table.flow.waits, game.get("a").conditions]).toEqual([[], ["restrained"]]);
    const bound = held([{ kind: "forbid", action: "act" }]);
    expect([true, false].map((unrelated) => bound.why({ ...lifting, unrelated }) === null)).toEqual([false, true]);
  });

  test.each([
    [{}, ["restrained"]],
    [{ unrelated: false }, []],
  ])("a called roll that is answered with %j leaves %j", (said, left) => {
    const effects = [
      { kind: "condition", name: "restrained", until: ["strength"] },
      { kind: "call", traits: ["strength"], difficulty: 2 },
    ];
    const game = use(open(at("a", 11, 10), orc({ effects })), ["a"]).turn("a");
    game.do({ type: "answerCall", call: game.table.flow.calls[0].id, hero: "a", ...said }, DICE.successHope);
    expect([game.table.flow.calls, game.get("a").conditions]).toEqual([[], left]);
  });

  test.each([
    [[], { kind: "damage", amount: "1" }, []],
    [["byAttack"], { kind: "damage", amount: "1" }, ["restrained"]],
    [["byAttack"], { kind: "mark", track: "hp" }, ["restrained"]],
  ])("with %j, a holder that does %j to itself leaves %j, and a blow ends the hold", (more, harm, left) => {
    const hold = { kind: "condition", name: "restrained", until: ["sourceHurt", ...more] };
    const game = use(open(at("a", 11, 10), orc({ effects: [hold, { ...harm, to: "self" }] })), ["a"]);
    expect([game.get("orc").hp.marked, game.get("a").conditions]).toEqual([1, left]);
    expect(hurt(game, "orc", 1).get("a").conditions).toEqual([]);
  });

  test.each([
    ["sourceHurt", []],
    ["sourceMajor", ["restrained"]],
  ])("a scratch to whoever keeps a hold until %s leaves %j", (ending, left) => {
    const game = open(at("a", 11, 10), orc({ effects: [{ kind: "condition", name: "restrained", until: [ending] }] }));
    expect(hurt(use(game, ["a"]), "orc", 1).get("a").conditions).toEqual(left);
  });
});

describe("[T12] quirks", () => {
  const isHit = (game, face) => attack(game, "a", [face]).get("a").hp.marked > 0;

  test.each([
    ["its attacker's", () => open(at("a", 11, 10, { evasion: 11 }), orc(always(quirk("halvesEvasion"))))],
    ["its own", () => open(at("a", 11, 10, { evasion: 11, ...bearing(quirk("halfEvasion")) }), orc({}))],
  ])("by %s quirk, an Evasion of 11 is met by 6 and not by 5", (_, setUp) => {
    expect([isHit(setUp(), 4), isHit(setUp(), 5)]).toEqual([false, true]);
  });

  test("a keen 19 hits whatever the Evasion, and an 18 does not", () => {
    const against = (ability) => open(at("a", 11, 10, { evasion: 30 }), orc(ability));
    const keen = always(quirk("keen"));
    expect([isHit(against({}), 19), isHit(against(keen), 18), isHit(against(keen), 19)]).toEqual([false, false, true]);
  });

  test("damage of both types gets past resistance to one", () => {
    const tough = bearing({ kind: "resistance", types: ["physical"] });
    const damageOf = (ability) => attack(open(at("a", 11, 10, tough), orc(ability)), "a", [15]).event("wound").damage;
    expect([damageOf({}), damageOf(always(quirk("bothTypes")))]).toEqual([3, 5]);
  });

  test("a toll takes a Fear for each attack, and with no Fear there is none", () => {
    const game = open(at("a", 11, 10), orc(always(quirk("tolled"))))
      .pool("fear", 0)
      .cutIn();
    const command = acting("attack", { targets: ["a"] });
    expect(game.why(command)).toMatch(/^needsFear/);
    expect(game.pool("fear", 3).do(command, [2]).fear).toBe(2);
  });

  test("a hero who crawls goes 3 spaces in a turn, free or paid for", () => {
    const game = open(at("a", 11, 10, bearing(quirk("crawls"))), orc({})).turn("a");
    const moving = (spaces) => ({ type: "move", hero: "a", spaces });
    expect([3, 4].map((spaces) => game.why(moving(spaces)) === null)).toEqual([true, false]);
    game.do({ type: "interact", hero: "a", effort: 1 }).do(moving(1));
    expect([2, 3].map((spaces) => game.why(moving(spaces)) === null)).toEqual([true, false]);
  });

  test("one that crawls comes only 3 spaces nearer", () => {
    const reached = (ability) => {
      const game = new Game([at("a", 25, 10), orc(ability)], { order: "wedge" }).fight();
      game.pair("orc", "a").turn("a").end();
      return game.get("orc").place.x - 10.5;
    };
    expect([reached({}), reached(always(quirk("crawls")))]).toEqual([6, 3]);
  });

  test.each([
    [[], 12],
    [[quirk("heavy")], 3],
    [[{ kind: "forbid", action: "forced" }], 0],
  ])("a push of 12 spaces moves one with %j by %i", (changes, spaces) => {
    const game = open(at("a", 11, 10, bearing(...changes)), orc({ effects: [{ kind: "forcedMove", amount: 12 }] }));
    expect(use(game, ["a"]).get("a").place.x - 11.5).toBe(spaces);
  });
});

describe("[T13] changed dice", () => {
  const die = (which, sides) => ({ kind: "die", die: which, sides });
  const sidesIn = (event) => event.dice.map(({ sides }) => sides);

  test("the smallest Hope die and the largest Fear die are rolled", () => {
    const game = open(
      at("a", 11, 10, bearing(die("hope", 10), die("hope", 8), die("fear", 20), die("fear", 6))),
      orc({}),
    );
    const rolled = roll(game, "a", [8, 19]).event("actionRoll");
    expect([sidesIn(rolled), rolled.total, game.event("outcome").outcome]).toEqual([[8, 20], 27, "successFear"]);
  });

  test("matching faces are still a Critical", () => {
    const game = open(at("a", 11, 10, bearing(die("hope", 8))), orc({}));
    expect(roll(game, "a", [2, 2]).event("outcome").outcome).toBe("critical");
  });

  test.each([
    ["reactions", [7, 6, 2], 1],
    ["own", [7, 6], 0],
  ])("disadvantage on %s rolls has a reaction roll of %j mark %i Stress", (rolls, dice, marked) => {
    const hindered = bearing({ kind: "edge", edge: "disadvantage", rolls });
    const game = open(at("a", 11, 10, hindered), orc({ effects: [{ kind: "reactionRoll" }, STRAIN] }));
    expect(use(game, ["a"]).answer("reactionRoll", {}, dice).get("a").stress.marked).toBe(marked);
  });
});

describe("[F22] amounts that count", () => {
  test.each([
    ["@hpLeft", 3],
    ["@stressLeft", 2],
    ["@reached", 2],
  ])("%s is %i", (amount, fear) => {
    const ability = { targets: { pick: "all", range: "far" }, effects: [{ kind: "gain", pool: "fear", amount }] };
    const game = open(at("a", 11, 10), at("b", 12, 10), orc(ability, { hp: track(2, 5), stress: track(1, 3) }));
    expect(use(game.pool("fear", 0)).fear).toBe(fear);
  });

  test("a bonus for each ally counts those in range that have the name", () => {
    const when = [{ kind: "nearby", range: "close", name: "Wolf", each: true }];
    const others = [
      ["Wolf 1", 11],
      ["Wolf 2", 12],
      ["Wolf 3", 25],
      ["Imp", 13],
    ].map(([id, x]) => adversary(id, { place: cell(x, 12) }));
    const game = open(at("a", 11, 10), orc(always({ kind: "modify", amount: 2, when })), ...others);
    expect(rules.statOf(game.get("orc"), "difficulty", { table: game.table, other: game.get("a") })).toBe(16);
  });

  test("marking all of one's Stress marks no HP", () => {
    const game = open(
      at("a", 11, 10, { stress: track(2, 6), hope: pool(0, 6) }),
      orc({ effects: [{ ...STRAIN, amount: "@all" }] }),
    );
    expect(use(game, ["a"]).get("a")).toMatchObject({ stress: { marked: 6 }, hp: { marked: 0 } });
  });
});
