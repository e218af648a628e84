import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { drawTreasure } from "../../src/ui/sheets/party/treasure.ts";
import {
  adversary,
  armor,
  aTurn,
  cell,
  consumable,
  flask,
  Game,
  GM,
  goods,
  hero,
  perk,
  playerOf,
  relic,
  weapon,
} from "./game.ts";

const { STASH } = rules;
const give = (from, to, item, count = 1) => ({ type: "give", from, to, item, count });
const held = (game, id) =>
  rules.holdingsOf(game.table, id).items.map((item) => `${item.name} ${item.quantity ?? ""}`.trim());
const idOf = (game, holder, name) => rules.holdingsOf(game.table, holder).items.find((item) => item.name === name).id;
const pair = (a = {}, b = {}) => new Game([hero("a", a), hero("b", { items: [], ...b })]);
const withWares = (game, wares) => Object.assign(game, { table: { ...game.table, wares } });

describe("giving", () => {
  test("[B2] a weapon leaves one hero's hand and reaches the other put away", () => {
    const game = pair().do(give("a", "b", "sword"));
    expect([held(game, "a"), game.get("b").items]).toMatchObject([[], [{ name: "sword", equipped: false }]]);
    expect(game.why(give("a", "b", "sword"))).toBe("notHeld B2");
  });

  test("[B2] part of a stack joins its like, but not a thing that reads differently", () => {
    const letter = (id, description) => goods(id, 1, { name: "letter", description });
    const game = pair(
      { items: [goods("rope", 3), letter("one", "Yes")] },
      { items: [goods("rope", 1), letter("two", "No")] },
    );
    game.do(give("a", "b", "rope", 2)).do(give("a", "b", "one"));
    expect([held(game, "a"), held(game, "b")]).toEqual([["rope 1"], ["rope 3", "letter 1", "letter 1"]]);
    expect(game.why(give("a", "b", "rope", 2))).toBe("tooFew B2");
  });

  test("[B2] a flask goes whole with its charges, and never joins another", () => {
    const game = pair({ items: [{ ...flask(), quantity: 1 }] }, { items: [flask()] }).do(give("a", "b", "flask"));
    expect([held(game, "a"), held(game, "b")]).toEqual([[], ["flask 3", "flask 1"]]);
  });

  test("[B2] [B3] coins go to a friend, to the stash and back, or are spent, and are never overdrawn", () => {
    const game = pair({ coins: 20 });
    for (const [from, to, count] of [
      ["a", "b", 5],
      ["a", STASH, 10],
      [STASH, "b", 3],
      ["b", null, 1],
    ])
      game.do(give(from, to, undefined, count));
    expect([game.get("a").coins, game.get("b").coins, game.table.stash.coins]).toEqual([5, 7, 7]);
    expect(game.why(give("a", "b", undefined, 6))).toBe("tooFewCoins B2");
  });

  test("[B2] a perk cannot be given, nor anything to an adversary or to its own holder", () => {
    const game = new Game([hero("a", { items: [perk("luck", null), goods("rope")] }), hero("b"), adversary("orc")]);
    expect(
      [give("a", "b", "luck"), give("a", "orc", "rope"), give("a", "a", "rope")].map((one) => game.why(one)),
    ).toEqual(["notABelonging B2", "gone G1", "alreadyThere B2"]);
  });

  test("[B2] [B3] a player gives only what their hero holds, or the stash if their hero is in the party", () => {
    const game = new Game([hero("a"), hero("b"), hero("old")]).do({ type: "setParty", heroes: ["a", "b"] });
    const may = (from, player) => rules.mayIssue(game.table, give(from, "b", "sword"), player);
    expect([may("a", playerOf("a")), may("a", playerOf("b")), may("a", GM)]).toEqual([true, false, true]);
    expect([may(STASH, playerOf("a")), may(STASH, playerOf("old"))]).toEqual([true, false]);
    expect(rules.mayIssue(game.table, { type: "award", to: "a", coins: 9 }, playerOf("a"))).toBe(false);
  });

  test("[B2] [B3] [A2] in a fight it costs 1 Stamina on your turn, within Very Close, and the stash is out of reach", () => {
    const items = [goods("rope", 5), armor("mail")];
    const others = [hero("b", { place: cell(3, 0) }), hero("c", { place: cell(4, 0) }), adversary("orc")];
    const game = aTurn({ items, place: cell(0, 0) }, others, { order: "wedgeTracker" });
    const refused = [give("a", "c", "rope"), give("a", STASH, "rope"), give("a", "b", "mail"), give("b", "a", "sword")];
    expect(refused.map((one) => game.why(one))).toEqual([
      "tooFarToGive B2",
      "stashInFight B3",
      "armorInFight T3",
      "notYourTurn W1",
    ]);
    game.do(give("a", "b", "rope", 2));
    expect([game.get("a").stamina.value, game.tokens, held(game, "b")]).toEqual([5, ["a"], ["sword", "rope 2"]]);
  });

  test("[B2] what works once a Scene is not used again by changing hands", () => {
    const horn = relic(
      "horn",
      { targets: { who: "self" }, cost: { usesPerScene: 1 }, effects: [{ kind: "edge" }] },
      { equipped: true },
    );
    const game = pair({ items: [horn] })
      .scene()
      .do({ type: "use", hero: "a", ability: "horn" });
    expect(game.why(give("a", "b", "horn"))).toBe("usedThisScene B2");
    expect(game.do({ type: "endScene" }).why(give("a", "b", "horn"))).toBeNull();
  });
});

describe("[G6] the GM's word goes with an item, by way of the stash", () => {
  const drain = consumable("drain", { targets: { who: "self" }, effects: [{ kind: "lose", pool: "fear" }] });

  test.each([
    ["came from the GM", false, undefined, null],
    ["was allowed", true, true, null],
    ["was refused", true, false, "approvalRefused G6"],
    ["is waiting", true, undefined, "awaitsApproval G6"],
  ])("one that %s", (_state, isHomemade, allowed, refusal) => {
    const game = pair({ items: [drain] });
    game.table.homemade = isHomemade ? [{ holder: "a", item: "drain" }] : [];
    if (allowed !== undefined)
      game.do({ type: "approveItem", holder: "a", item: "drain", ability: drain.ability, allowed });
    game.do(give("a", STASH, "drain")).do(give(STASH, "b", idOf(game, STASH, "drain")));
    const item = idOf(game, "b", "drain");
    // Nothing vouches for an item that has just arrived.
    game.table.homemade = [{ holder: "b", item }];
    expect(game.why({ type: "use", hero: "b", ability: item })).toBe(refusal);
    expect(game.table.world.approvals.filter(({ holder }) => holder !== "b")).toEqual([]);
  });
});

describe("trade", () => {
  test("[B1] one is bought at its price, and sells for half, rounded down", () => {
    const game = withWares(pair({ coins: 12, items: [] }), {
      rope: goods("rope", 10, { price: 5 }),
      gem: goods("gem", 1, { price: 3 }),
    });
    const buy = (ware) => ({ type: "purchase", hero: "a", ware });
    game.do(buy("rope")).do(buy("rope"));
    expect([game.get("a").coins, held(game, "a")]).toEqual([2, ["rope 2"]]);
    expect([game.why(buy("gem")), game.why(buy("constructor"))]).toEqual(["tooDear B1", "noSuchWare B1"]);
    game.do({ type: "sell", from: "a", item: idOf(game, "a", "rope"), count: 2 });
    expect([game.get("a").coins, held(game, "a")]).toEqual([6, []]);
  });

  test("[B1] nothing is sold with no price, or in a fight", () => {
    const game = pair({ items: [weapon("sword"), goods("pearl", 1, { price: 50 })] });
    const sell = (item) => ({ type: "sell", from: "a", item, count: 1 });
    expect([game.why(sell("sword")), game.startFight().why(sell("pearl"))]).toEqual(["noPrice B1", "tradeInFight B1"]);
  });

  test("[B5] an award puts coins and whole stacks in the stash", () => {
    const game = withWares(pair(), { rope: goods("rope", 3), luck: perk("luck", null) });
    game.do({ type: "award", to: STASH, coins: 40, wares: ["rope", "rope"] });
    expect([game.table.stash.coins, held(game, STASH)]).toEqual([40, ["rope 6"]]);
    expect(game.why({ type: "award", to: STASH, coins: 1, wares: ["luck"] })).toBe("noSuchWare B1");
  });

  test("[B5] a draw gives 1d6 purses for each hero, and a relic of the tier that the party does not hold", () => {
    const wares = [relic("held", null, { tier: 2 }), relic("low"), relic("new", null, { tier: 2 }), goods("rope")];
    const faces = [2, 5, 1];
    const { table } = pair({ items: [wares[0]] });
    const drawn = drawTreasure(
      table,
      2,
      wares.map((item) => ({ uuid: item.id, item })),
      () => faces.shift(),
    );
    expect(drawn).toEqual({ coins: 70, wares: ["new"] });
  });
});

test("[B4] a relic works only while worn, two at a time, and is not changed in a fight", () => {
  const charm = (id) => relic(id, null, { modifiers: [{ stat: "evasion", amount: 1 }] });
  const game = pair({ items: [weapon("sword"), charm("x"), charm("y"), charm("z")] });
  const wear = (item) => ({ type: "equip", hero: "a", item, equipped: true });
  expect(["x", "y", "z"].map((item) => rules.statOf(game.do(wear(item)).get("a"), "evasion"))).toEqual([11, 12, 12]);
  expect(game.get("a").items.map(({ equipped }) => equipped)).toEqual([true, true, false, true]);
  expect(game.startFight().why(wear("y"))).toBe("relicInFight B4");
});
