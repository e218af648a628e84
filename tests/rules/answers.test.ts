import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { mergeLanguage } from "../../tools/build/lang.ts";
import { adversary, armor, cell, Game, hero, perk, pool, track, weapon } from "./game.ts";

/** The orc, beside b, has telegraphed its attack. It is a's turn, with 6 Stamina. */
function wedge(ability, { at = "b", a = {}, orc = {}, imp = {} } = {}) {
  const creatures = [
    hero("a", { place: cell(5, 5), items: [weapon("sword"), perk("it", ability)], ...a }),
    hero("b", { place: cell(7, 5) }),
    adversary("orc", { place: cell(6, 5), ...orc }),
    adversary("imp", { place: cell(6, 6), ...imp }),
  ];
  return new Game(creatures, { spotlight: false }).fight().pair("orc", at).turn("a");
}

/** Three adversaries have telegraphed at a, whose turn it is. */
function beset(ability) {
  const creatures = [
    hero("a", { place: cell(5, 5), items: [perk("it", ability)] }),
    adversary("orc", { place: cell(6, 5) }),
    adversary("imp", { place: cell(6, 6) }),
    adversary("elf", { place: cell(6, 4) }),
  ];
  return new Game(creatures, { spotlight: false, order: "wedge" })
    .fight()
    .pair("orc", "a")
    .pair("imp", "a")
    .pair("elf", "a")
    .turn("a");
}

const it = (targets?) => ({ type: "use", hero: "a", ability: "it", targets });
const aimOf = (game) => game.table.flow.intents[0].targets;
const onSelf = (trigger, ...effects) => ({ kind: "passive", trigger, targets: { who: "self" }, effects });
const MOMENTUM = { kind: "gain", pool: "momentum" };

describe("[X8] trading places", () => {
  const swap = { targets: { who: "everyone", range: "close" }, effects: [{ kind: "swap" }] };

  test("takes the blow that was meant for a friend", () => {
    const game = wedge(swap).do(it(["b"]));
    expect([game.get("a").place, game.get("b").place, aimOf(game)]).toEqual([cell(7, 5), cell(5, 5), ["a"]]);
  });

  test("leaves one adversary to take another's blow, but never its own", () => {
    expect(aimOf(wedge(swap, { at: "a" }).do(it(["imp"])))).toEqual(["imp"]);
    expect(aimOf(wedge(swap, { at: "a" }).do(it(["orc"])))).toEqual(["a"]);
  });

  test("turns only the first of several blows", () => {
    const { intents } = beset(swap).do(it(["elf"])).table.flow;
    expect(intents.map(({ targets }) => targets)).toEqual([["elf"], ["a"], ["a"]]);
  });

  test("is refused for nothing by a larger creature, a wall or being Restrained", () => {
    expect(wedge(swap, { imp: { place: cell(5, 7, 2) } }).why(it(["imp"]))).toBe("doesNothing T3");
    expect(wedge(swap, { a: { conditions: ["restrained"] } }).why(it(["b"]))).toBe("doesNothing T3");
    const game = wedge(swap, { imp: { place: cell(5, 8) } });
    game.table.maps.map.walls = [{ a: { x: 0, y: 7 }, b: { x: 30, y: 7 }, sight: "clear", openSide: null, levels: [] }];
    expect(game.why(it(["imp"]))).toBe("doesNothing T3");
  });
});

test("[X9] a delayed Engage stands through one more turn, and then lands", () => {
  const game = wedge({ effects: [{ kind: "delay" }] })
    .do(it(["orc"]))
    .end();
  expect(game.table.flow.intents).toMatchObject([{ adversary: "orc", stage: "telegraphed" }]);
  game.pair("imp", "a").turn("b").end([15]);
  expect(game.wait).toMatchObject({ kind: "hit", hero: "b", blow: { source: "orc", amount: 5 } });
});

test("[T9] a friend's free move is made off their turn, and is gone when the next turn begins", () => {
  const step = { targets: { who: "allies", range: "far" }, effects: [{ kind: "step", amount: "2+@tier" }] };
  const game = wedge(step)
    .do(it(["b"]))
    .do(it(["b"]));
  expect(game.why({ type: "move", hero: "b", to: { x: 11.5, y: 5.5 } })).not.toBeNull();
  game.do({ type: "move", hero: "b", to: { x: 9.5, y: 5.5 } });
  expect(game.get("b")).toMatchObject({ freeMove: 1, stamina: { value: 0 } });
  expect(game.end().notes).toContain("engageMisses");
  expect(game.pair("imp", "a").turn("b").get("b").freeMove).toBe(0);
});

test("[X11] a blow is turned on the nearest ally that is seen, or else keeps its target", () => {
  const turn = { effects: [{ kind: "redirect", onto: "ally" }] };
  expect(aimOf(wedge(turn).do(it(["orc"])))).toEqual(["imp"]);
  expect(aimOf(wedge(turn, { imp: { concealed: true } }).do(it(["orc"])))).toEqual(["b"]);
});

describe("[X10]", () => {
  const momentumOf = (game) => game.get("a").momentum.value;

  test.each([
    [{}, {}, 0],
    [{}, { dodge: 1 }, 1],
    [{ by: "block" }, { dodge: 1 }, 0],
    [{ by: "block" }, { blocks: ["sword"] }, 1],
    [{ whole: true }, { blocks: ["sword"] }, 0],
    [{ whole: true }, { blocks: ["sword"], dodge: 2 }, 1],
  ])("a defence %j that is answered by %j fires %i times", (trigger, answer, times) => {
    const ability = onSelf({ kind: "defends", ...trigger }, MOMENTUM);
    const items = [weapon("sword"), armor("coat", { dodgesMelee: true }), perk("it", ability)];
    const game = wedge(ability, { at: "a", a: { items } }).end([15]);
    expect(momentumOf(game.answer("answerHit", answer))).toBe(times);
  });

  test("being out of reach fires, and a missed attack roll does not", () => {
    const start = () => wedge(onSelf({ kind: "evades" }, MOMENTUM), { at: "a" });
    const away = start().do({ type: "move", hero: "a", to: { x: 2.5, y: 5.5 } });
    expect([momentumOf(away.end()), momentumOf(start().end([2]))]).toEqual([1, 0]);
  });

  test("being out of reach of several Engages fires once", () => {
    const game = beset(onSelf({ kind: "evades" }, MOMENTUM)).do({ type: "move", hero: "a", to: { x: 2.5, y: 5.5 } });
    expect([momentumOf(game.end()), game.table.flow.evaded]).toEqual([1, []]);
  });

  test("a telegraph fires within its range", () => {
    const ability = onSelf({ kind: "enemyTelegraphs", within: "melee" }, MOMENTUM);
    expect([wedge(ability), wedge(ability, { a: { place: cell(4, 5) } })].map(momentumOf)).toEqual([1, 0]);
  });

  test("a telegraph fires only for its target, if the trigger says so", () => {
    const ability = onSelf({ kind: "enemyTelegraphs", atHolder: true }, MOMENTUM);
    expect([wedge(ability), wedge(ability, { at: "a" })].map(momentumOf)).toEqual([0, 1]);
  });

  test("a gain counts those who telegraph, or who telegraph at the hero", () => {
    const counting = (atHolder) => ({
      ...onSelf({ kind: "turnStarts" }),
      targets: { pick: "all", range: "far" },
      effects: [{ ...MOMENTUM, amount: 2, to: "self", each: true, only: [{ kind: "telegraphing", atHolder }] }],
    });
    const games = [wedge(counting(false)), wedge(counting(true)), wedge(counting(true), { at: "a" })];
    expect(games.map(momentumOf)).toEqual([2, 0, 2]);
  });

  test("defeating an adversary fires, and wounding one does not", () => {
    const ability = onSelf({ kind: "defeats" }, MOMENTUM);
    const after = (marked) => wedge(ability, { orc: { hp: track(marked, 5) } }).strike("a", "orc", [2, 2, 4]);
    expect([after(4), after(0)].map(momentumOf)).toEqual([1, 0]);
  });
});

test("an amount names the Stamina and Momentum left after the price, and the HP marked", () => {
  const amount = "@stamina+10*@momentum+100*@wounds";
  const game = wedge({ power: 2, cost: { momentum: 1 }, effects: [{ kind: "damage", amount }] });
  game.edit("a", { momentum: pool(3, 6), hp: track(1, 6) }).do(it(["orc"]));
  expect(game.event("wound").damage).toBe(124);
});

describe("[P10] an ability for a Scene", () => {
  const swaying = (sways) => ({
    outsideFight: true,
    targets: { who: "self" },
    effects: [{ kind: "sway", sways, amount: 2 }],
  });
  const scene = (sways, countdowns = []) =>
    new Game([hero("a", { items: [perk("it", swaying(sways))] })]).scene({ countdowns });
  const left = (game) => game.table.world.countdowns.map((each) => each.left);

  test("is refused in a fight", () => expect(wedge(swaying("progress")).why(it())).toBe("outsideFight P10"));

  test("makes progress on the open countdown nearest its end, once a Scene and for no token", () => {
    const plans = [{ start: 9 }, { start: 5 }, { start: 3, hidden: true }];
    const game = scene(
      "progress",
      plans.map((plan) => ({ kind: "progress", ...plan })),
    ).do(it());
    expect([left(game), game.get("a").spotlight, game.why(it())]).toEqual([[9, 3, 3], 3, "usedUp P9"]);
  });

  test("puts off a consequence that has begun to run", () => {
    const game = scene("consequence", [{ kind: "consequence", start: 6 }]);
    expect(game.why(it())).toBe("doesNothing T3");
    game.do({ type: "tickCountdown", countdown: game.table.world.countdowns[0].id, by: 3 });
    expect(left(game.do(it()))).toEqual([5]);
  });

  test("ends the oldest complication", () => {
    const game = scene("complication");
    expect(game.why(it())).toBe("doesNothing T3");
    game.table.scene.complications = ["Fog", "Dogs"].map((text) => ({ id: text, text, hero: null }));
    expect(rules.idsOf(game.do(it()).table.scene.complications)).toEqual(["Dogs"]);
  });
});

test("the rules text gives a penalty one sign, names your own turn, and asks no Stamina outside a fight", () => {
  const strings = mergeLanguage("lang/en").WEDGELIGHT;
  const translate = (key, words = {}) =>
    key
      .split(".")
      .reduce((group, part) => group[part], strings)
      .replace(/\{(\w+)\}/g, (_, name) => words[name]);
  const effects = [{ kind: "modify", stat: "evasion", amount: "-1-@tier", until: ["turnEnds"] }];
  const ability = rules.abilityFrom({ outsideFight: true, targets: { who: "self" }, effects });
  expect(rules.abilityText(ability, { translate, holder: "hero" })).toBe(
    "You have −(1 + tier) to Evasion until the end of your turn. Only outside a fight.",
  );
});
