import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, flask, Game, hero, playerOf, pool, track } from "./game.ts";

const choose = (fate, scar?) => ({ type: "chooseFate", hero: "a", fate, scar });
const heal = { type: "use", hero: "b", ability: "flask", targets: ["a"] };
const cast = (a = {}) => [
  hero("a", { standingAnswer: "take", ...a }),
  hero("b", { items: [flask()] }),
  adversary("orc"),
];
const fell = (game) => game.set("a", "hp", 5).do({ type: "damage", targets: ["a"], amount: "1" });
const inFight = (a = {}) => fell(new Game(cast(a), { order: "open" }).startFight());
const outside = (a = {}) => fell(new Game(cast(a)));

test("[B8] a Fall asks nothing that play waits for, and no legal move of the table's is a fate", () => {
  const game = inFight();
  expect(game.table.flow.waits).toEqual([]);
  expect(rules.legalMoves(game.table).filter(({ type }) => type === "chooseFate")).toEqual([]);
  expect([playerOf("a"), playerOf("b")].map((seat) => rules.mayIssue(game.table, choose("blaze"), seat))).toEqual([
    true,
    false,
  ]);
  expect(game.why({ ...choose("blaze"), hero: "b" })).toBe("notFallen B8");
});

test("[B8] [H5] a friend's help leaves no scar in a fight, and a scar after it", () => {
  expect(inFight().turn("b").do(heal).get("a")).toMatchObject({ hp: { marked: 4 }, scars: [] });
  expect(inFight().do({ type: "endFight" }).do(heal).get("a")).toMatchObject({ hp: { marked: 4 }, scars: [""] });
  const rested = outside().do({ type: "rest", length: "long", heroes: [{ hero: "a" }] }, [1]);
  expect(rested.get("a")).toMatchObject({ hp: { marked: 0 }, scars: [""], fate: null });
  expect(outside().set("a", "hp", 0).get("a").scars).toEqual([]);
});

test("[B8] [H5] a scar costs a Hope slot, and gets a Battered hero up with 1 HP, once in a Scene's fights", () => {
  const game = inFight({ hope: pool(6, 6) }).do(choose("scar", " Limp "));
  const a = game.get("a");
  expect(a).toMatchObject({ hp: { marked: 5 }, scars: ["Limp"], hope: { value: 5 }, conditions: [] });
  expect([rules.poolMaxOf(a, "hope"), rules.statOf(a, "refresh")]).toEqual([5, 4]);
  expect(fell(game).why(choose("scar"))).toBe("oneScar B8");
  expect(game.do({ type: "endFight" }).why(choose("scar"))).toBeNull();
});

test("[B8] scars never take the last Hope slot, and never kill", () => {
  const scars = Array(5).fill("");
  expect(inFight({ scars }).why(choose("scar"))).toBe("noSlotForScar B8");
  const a = outside({ scars }).do(choose("scar")).get("a");
  expect([rules.poolMaxOf(a, "hope"), a.fate, rules.isUp(a)]).toEqual([1, null, true]);
});

test.each([
  [[7, 6], { hp: track(3, 6), stress: track(2, 6), fate: null }],
  [[4, 4], { hp: track(0, 6), stress: track(0, 6), fate: null }],
  [[6, 7], { hp: track(6, 6), fate: "dead" }],
])("[B8] a gamble of %j", (dice, result) => {
  const game = inFight({ stress: track(2, 6) }).do(choose("gamble"), dice);
  expect(game.get("a")).toMatchObject({ ...result, scars: [] });
  expect(game.fear).toBe(2);
});

test("[B8] a last blaze is one more turn, untouchable and with advantage, and then death and Hope for friends", () => {
  const game = new Game(cast(), { order: "open" }).startFight().turn("a").end();
  fell(game)
    .do(choose("blaze"))
    .do({ type: "damage", targets: ["a"], amount: "30" });
  expect(game.get("a")).toMatchObject({
    hp: { marked: 5 },
    stamina: { value: 12 },
    momentum: { value: 6 },
    hope: { value: 6 },
  });
  game.turn("a");
  expect(game.table.fight.turn.setup).toBe(true);
  game.strike("a", "orc", [4, 4, 4, 4]);
  expect(game.get("a").fate).toBe("blaze");
  game.end();
  expect([game.get("a").fate, game.get("a").conditions, game.get("b").hope.value]).toEqual(["dead", ["fallen"], 4]);
});

test("[B8] a blaze ends with the fight if its turn never comes, and at once outside one", () => {
  expect(inFight().do(choose("blaze")).do({ type: "endFight" }).get("a").fate).toBe("dead");
  const game = outside().do(choose("blaze"));
  expect([game.get("a").fate, game.get("b").hope.value, game.notes]).toEqual([
    "dead",
    4,
    ["lastDeed", "effectEnds", "dies"],
  ]);
});

test("[B9] [H7] the dead are out of the party, its rests and its Scenes, and nothing heals them, but their gear can be given", () => {
  const game = outside().do(choose("blaze"));
  expect(rules.idsOf(rules.partyOf(game.table))).toEqual(["b"]);
  expect(
    [heal, choose("scar"), { type: "set", creature: "a", gauge: "hp", value: 0 }].map((one) => game.why(one)),
  ).toEqual(["doesNothing T3", "dead B9", "dead B9"]);
  game.do({ type: "rest", length: "long", heroes: [{ hero: "a" }, { hero: "b" }] }, [1]);
  expect([game.fear, rules.isDown(game.edit("a", { hp: track(0, 9) }).get("a"))]).toEqual([2, true]);
  expect(game.startFight().table.fight.members).toEqual(["b", "orc"]);
  game.do({ type: "endFight" }).do({ type: "give", from: "a", to: rules.STASH, item: "sword", count: 1 });
  expect(game.table.stash.items).toMatchObject([{ name: "sword" }]);
});

test("[B9] only the GM brings a hero back, with 1 HP and their place in the party", () => {
  const game = outside().do(choose("gamble"), [1, 2]);
  const revive = { type: "revive", hero: "a" };
  expect(rules.mayIssue(game.table, revive, playerOf("a"))).toBe(false);
  expect(game.do(revive).get("a")).toMatchObject({ fate: null, hp: { marked: 5 }, conditions: [] });
  expect([rules.idsOf(rules.partyOf(game.table)), game.why(revive)]).toEqual([["a", "b"], "notDead B9"]);
});

test.each(rules.ORDERS)(
  "[B8] in %s order, play goes on after any fate at any moment, and only a choice kills",
  (order) => {
    const chance = rules.seededChance(8);
    const pick = (list) => list[chance.roll(list.length) - 1];
    const made = new Set();
    for (let fight = 0; fight < 3; fight++) {
      const frail = ["a", "b", "c"].map((id) => hero(id, { hp: track(5, 6) }));
      let { table } = new Game([...frail, adversary("orc", { hp: track(0, 30) }), adversary("imp")], {
        order,
      }).startFight();
      const risked = new Set();
      for (let step = 0; step < 40; step++) {
        // Random play alone seldom fells anyone.
        if (step % 5 === 4)
          table = rules.decide(table, { type: "damage", targets: [pick(frail).id], amount: "9" }, chance).table;
        const fates = frail.map(({ id }) => ({ ...choose(pick(rules.FATES)), hero: id }));
        const open = fates.filter((fate) => !rules.refusalOf(table, fate));
        const moves = rules.legalMoves(table).filter(({ type }) => type !== "endFight");
        if (open.length === 0 && rules.winnerOf(table)) break;
        const command = pick(open.length > 0 && (chance.roll(3) === 1 || rules.winnerOf(table)) ? open : moves);
        expect(command).toBeDefined();
        if (command.fate) made.add(command.fate);
        if (command.fate && command.fate !== "scar") risked.add(command.hero);
        table = rules.decide(table, command, chance).table;
        expect(Object.values(table.creatures).filter((one) => rules.isDead(one) && !risked.has(one.id))).toEqual([]);
      }
    }
    expect(made.size).toBe(3);
  },
);
