import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import {
  adversary,
  armor,
  aTurn,
  cell,
  consumable,
  flask,
  Game,
  hero,
  perk,
  pool,
  shield,
  track,
  weapon,
} from "./game.ts";

const use = (ability, more = {}) => ({ type: "use", hero: "a", ability, ...more });

test("[H1] gear modifies a hero's numbers only while it is in use", () => {
  const plate = armor("plate", {
    modifiers: [
      { stat: "refresh", amount: -2 },
      { stat: "armorMax", amount: 3 },
    ],
  });
  expect(aTurn({ items: [plate] }).get("a").stamina.value).toBe(4);
  expect(rules.trackOf(hero("a", { items: [plate] }), "armor").max).toBe(3);
  expect(rules.statOf(hero("a", { items: [{ ...plate, equipped: false }] }), "refresh")).toBe(6);
});

test("[H2] a new hero's numbers; Stamina is the Refresh on entering a fight, and Momentum 0 when a Scene begins", () => {
  expect(rules.blankHero()).toMatchObject({
    stamina: { max: 16 },
    refresh: 8,
    thresholds: { major: 2, severe: 4 },
    speed: 4,
    hp: { max: 6 },
    stress: { max: 6 },
    evasion: 10,
    hope: pool(2, 6),
    momentum: pool(0, 6),
  });
  const game = new Game([hero("a", { stamina: pool(9, 12), momentum: pool(4, 6) }), adversary("orc")]).startFight();
  expect(game.get("a")).toMatchObject({ stamina: { value: 6 }, momentum: { value: 0 } });
});

test("[H3] only an equipped weapon grants its ability, and a hero has two hands and one armor", () => {
  const items = [
    weapon("sword"),
    shield("shield"),
    weapon("maul", {}, { equipped: false, hands: 2 }),
    armor("mail"),
    armor("hide", { equipped: false }),
  ];
  const game = new Game([hero("a", { items }), adversary("orc")]);
  expect(game.why(use("maul"))).toBe("notEquipped H3");
  game
    .do({ type: "equip", hero: "a", item: "maul", equipped: true })
    .do({ type: "equip", hero: "a", item: "hide", equipped: true });
  expect(
    game
      .get("a")
      .items.filter(({ equipped }) => equipped)
      .map(({ id }) => id),
  ).toEqual(["maul", "hide"]);
  expect(game.why(use("maul"))).toBeNull();
});

test("[H4] Stress with no slot free marks 1 HP; full Stress is Vulnerable and pays no Stress cost", () => {
  const strain = perk("strain", { targets: { who: "self" }, effects: [{ kind: "mark", amount: 3 }] });
  const push = perk("push", { targets: { who: "self" }, cost: { stress: 1 } });
  const game = aTurn({ stress: track(5, 6), items: [strain, push] }).do(use("strain"));
  expect(game.get("a")).toMatchObject({ stress: { marked: 6 }, hp: { marked: 1 }, conditions: ["stressed"] });
  expect(rules.exposureOf(game.get("a"))).toBe(1);
  expect(game.why(use("push"))).toBe("needsStress H4");
});

test("[H5] a hero who Falls ends the turn, takes no more until healed, and the end of the fight is offered", () => {
  const game = aTurn({}).set("a", "hp", 6);
  expect(game.table.fight.turn).toBeNull();
  expect(game.get("a").conditions).toEqual(["fallen"]);
  expect(game.why({ type: "takeTurn", hero: "a" })).toBe("down H5");
  expect(game.phase).toBe("over");
  expect(game.set("a", "hp", 5).get("a").conditions).toEqual([]);
  expect(game.set("orc", "hp", 5).get("orc").conditions).toEqual(["defeated"]);
  expect(rules.winnerOf(game.table)).toBe("heroes");
});

test("[H6] a hero's tier follows their level", () => {
  expect([1, 2, 4, 5, 7, 8, 10].map((level) => rules.tierOf({ level }))).toEqual([1, 2, 2, 3, 3, 4, 4]);
});

test("[H6] a long rest clears everything, refills flasks, and gives the GM 1d4 + 1 a hero", () => {
  const worn = {
    hp: track(6, 6),
    stress: track(3, 6),
    conditions: ["fallen", "restrained", "Cursed"],
    items: [{ ...flask(), quantity: 0 }],
  };
  const game = new Game([hero("a", { ...worn, risks: { ...hero("a").risks, offBalance: 4 } }), hero("b")]);
  game.do({ type: "rest", length: "long", heroes: [{ hero: "a" }, { hero: "b" }] }, [2]);
  expect(game.get("a")).toMatchObject({
    hp: { marked: 0 },
    stress: { marked: 0 },
    conditions: [],
    risks: { offBalance: 0 },
    items: [{ quantity: 3 }],
  });
  expect(game.fear).toBe(4);
});

test("[T1] the Refresh stops at the maximum, and a Winded hero can clear Winded instead", () => {
  const start = () => new Game([hero("a"), adversary("orc")], { order: "open" }).fight();
  expect(start().set("a", "stamina", 9).turn("a").get("a").stamina.value).toBe(12);
  const winded = start()
    .edit("a", { conditions: ["winded"] })
    .turn("a", { clearWinded: true });
  expect(winded.get("a")).toMatchObject({ stamina: { value: 0 }, conditions: [] });
});

test("[T2] there is one Setup Action, and an Engage Action loses it", () => {
  const game = aTurn({}).do(use("breath"));
  expect(game.get("a").stamina.value).toBe(9);
  expect(game.why(use("reposition"))).toBe("setupGone T2");
  expect(aTurn({ refresh: 12 }).why(use("breath"))).toBe("staminaFull T2");
  const hasty = aTurn({});
  expect(rules.quoteOf(hasty.table, use("sword")).losesSetup).toBe(true);
  expect(hasty.strike("a", "orc", [2, 2, 4]).why(use("breath"))).toBe("setupGone T2");
  const held = aTurn({ conditions: ["restrained", "vulnerable"] }).do(use("recover", { conditions: ["vulnerable"] }));
  expect(held.get("a").conditions).toEqual(["restrained"]);
});

test("[T3] Heal spends 4 Stamina and a charge, on the hero or an ally in Melee", () => {
  const others = [
    hero("b", { place: cell(1, 0), hp: track(6, 6) }),
    hero("c", { place: cell(2, 0) }),
    adversary("orc"),
  ];
  const game = aTurn({ place: cell(0, 0), items: [flask()] }, others);
  expect(game.why(use("flask", { targets: ["c"] }))).toBe("outOfRange D5");
  game.do(use("flask", { targets: ["b"] }));
  expect(game.get("a")).toMatchObject({ stamina: { value: 2 }, items: [{ quantity: 2 }] });
  expect(game.get("b").hp.marked).toBe(4);
});

test("[T3] a consumable is used up, Interact costs its effort, and switching costs by weight", () => {
  const items = [
    consumable("salts", { power: 2, targets: { who: "self" } }),
    weapon("maul", {}, { equipped: false, weight: "heavy" }),
  ];
  const game = aTurn({ items }).do(use("salts"));
  expect(game.why(use("salts"))).toBe("noneLeft T3");
  expect(game.why({ type: "interact", hero: "a", effort: 3 })).toBe("badEffort T3");
  expect(game.do({ type: "interact", hero: "a", effort: 1 }).get("a").stamina.value).toBe(3);
  expect(game.do({ type: "equip", hero: "a", item: "maul", equipped: true }).get("a")).toMatchObject({
    stamina: { value: 0 },
    conditions: [],
  });
});

test("[T3] Stabilize removes two conditions, and one more for each Hit if rolled", () => {
  const conditions = ["a", "b", "c", "d"];
  expect(aTurn({ conditions }).do(use("stabilize")).get("a").conditions).toEqual(["c", "d"]);
  expect(aTurn({ conditions }).do(use("stabilizeRoll"), [4, 2, 2, 2]).answer("confirm").get("a").conditions).toEqual([
    "d",
  ]);
});

test("[T3] [T4] a move uses up the Reposition, then costs 1 a space, and goes only as far as is paid for", () => {
  const game = aTurn({ place: cell(0, 0) });
  const to = (x) => ({ type: "move", hero: "a", to: { x: x + 0.5, y: 0.5 } });
  expect(game.why(to(11))).toBe("moveTooFar T4");
  expect(game.do(to(3)).get("a")).toMatchObject({ stamina: { value: 6 }, freeMove: 1, place: { x: 3.5 } });
  expect(game.do(to(6)).get("a")).toMatchObject({ stamina: { value: 4 }, freeMove: 0 });
  expect(game.do({ ...to(7), spaces: 3 }).get("a").stamina.value).toBe(1);
});

test("[T4] any Stamina at all will do to try an action", () => {
  const having = (stamina) => aTurn({}).set("a", "stamina", stamina);
  expect(having(1).do(use("sword"), [4]).get("a").conditions).toEqual(["winded"]);
  expect(having(1).do({ type: "interact", hero: "a", effort: 6 }).get("a").conditions).toEqual(["winded"]);
  expect(having(0).why({ type: "interact", hero: "a", effort: 1 })).toBe("noStamina T4");
  expect(having(0).why({ type: "actionRoll", hero: "a", trait: "agility", effort: 4 })).toBe("noStamina T4");
});

test("[T4] a hero short of Stamina spends it all, rolls that many dice and is Winded; paying down to 0 is not", () => {
  const short = aTurn({}).set("a", "stamina", 2).do(use("sword"), [4, 4]);
  expect(short.get("a")).toMatchObject({ stamina: { value: 0 }, conditions: ["winded"] });
  expect(short.answer("confirm").why(use("sword"))).toBe("noStamina T4");
  expect(aTurn({}).set("a", "stamina", 3).do(use("sword"), [4, 4, 4]).get("a").conditions).toEqual([]);
  expect(rules.priceOf({ power: 3, complex: true, charge: 0 }, 5)).toEqual({ stamina: 5, dice: 3, winds: true });
});

test("[T5] a Winded hero cannot Reposition, pays for every space, and can Recover", () => {
  const game = aTurn({ conditions: ["winded"], place: cell(0, 0) });
  expect(game.why(use("reposition"))).toBe("winded T5");
  expect(rules.movePriceOf(game.table, game.get("a"), { spaces: 2 }).stamina).toBe(2);
  expect(game.do(use("recover")).get("a").conditions).toEqual([]);
});

test("[T6] Vulnerable gives a die, Hidden takes one and ends on attacking, Restrained holds, and nothing stacks", () => {
  const dice = (conditions) => rules.quoteOf(aTurn({}, [adversary("orc", { conditions })]).table, use("sword")).dice;
  expect([dice(["vulnerable"]), dice(["hidden"]), dice(["hidden", "vulnerable"])]).toEqual([4, 2, 3]);
  expect(
    aTurn({ conditions: ["hidden"] })
      .strike("a", "orc", [2, 2, 2])
      .get("a").conditions,
  ).toEqual([]);
  const game = aTurn({ conditions: ["restrained"] }).do({
    type: "condition",
    creature: "a",
    name: "Restrained",
    active: true,
  });
  expect(game.get("a").conditions).toEqual(["restrained"]);
  expect(game.why({ type: "move", hero: "a", spaces: 1 })).toBe("restrained T6");
});

test("[G1] a refusal changes nothing; the GM can allow it anyway, which is logged, but never what makes no sense", () => {
  const game = aTurn({}).do(use("breath"));
  const before = structuredClone(game.table);
  expect(rules.decide(game.table, use("breath"), rules.seededChance(1))).toEqual({
    refusal: { key: "setupGone", rule: "T2", words: {}, waivable: true },
  });
  expect(game.table).toEqual(before);
  expect(game.do(use("breath"), [], { force: true }).notes).toContain("allowed");
  expect(game.get("a").stamina.value).toBe(12);
  expect(rules.decide(game.table, use("nothing"), rules.seededChance(1), { force: true }).refusal.key).toBe("gone");
  expect(game.set("a", "hope", 5).event("change")).toMatchObject({
    gauge: "hope",
    from: 2,
    to: 5,
    cause: { key: "cause.byHand" },
  });
});

test("[G1] a player may command only their own hero, and never the GM's pools", () => {
  const { table } = aTurn({}, [hero("b"), adversary("orc")]);
  const may = (command) => rules.mayIssue(table, command, { gm: false, owns: (id) => id === "a" });
  expect(may(use("sword"))).toBe(true);
  expect(may({ type: "endTurn", hero: "b" })).toBe(false);
  expect(may({ type: "set", creature: "a", gauge: "spotlight", value: 3 })).toBe(false);
  expect(may({ type: "setPool", pool: "fear", value: 0 })).toBe(false);
});
