import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, environment, feature, Game, hero, perk, playerOf, track, weapon } from "./game.ts";
import { BURN, FOG, patch, walk } from "./scenery.ts";

const orcAt = (x, y, more = {}) => adversary("orc", { place: cell(x, y), ...more });
const a = (more = {}) => ({ place: cell(5, 5), standingAnswer: "take", ...more });
const flask = (more = {}) =>
  feature("flask", {
    targets: { pick: "group", range: "far" },
    effects: [{ kind: "zone", name: "Pitch", size: 1, effects: BURN, ...more }],
  });

test("[Z2] a zone burns whoever walks through it, once for the move, with no Dodge or Block", () => {
  const game = aTurn(a({ standingAnswer: "ask", armor: track(0, 1) }), [
    orcAt(20, 20),
    patch("fire", cell(8, 5), { effects: BURN }),
    patch("more", cell(9, 5), { effects: BURN }),
  ]);
  walk(game, 11, 5);
  expect(game.table.flow.waits).toHaveLength(1);
  expect(rules.hitChoices(game.table, game.get("a"), game.wait.blow)).toMatchObject({
    dodge: 0,
    blocks: [],
    armor: true,
  });
  expect(game.answer("answerHit").get("a").hp.marked).toBe(2);
});

test("[Z2] a zone acts again as a turn starts in it, but not on a move within it or out of it", () => {
  const game = aTurn(a(), [orcAt(20, 20), patch("fire", cell(5, 5), { effects: BURN })]);
  expect(game.get("a").hp.marked).toBe(2);
  expect(walk(walk(game, 6, 5), 8, 5).get("a").hp.marked).toBe(2);
});

test("[Z2] an adversary that is pushed into a fire burns, as the roll's preview says", () => {
  const sword = weapon("sword", {
    effects: [
      { kind: "damage", amount: 1 },
      { kind: "forcedMove", amount: 2 },
    ],
  });
  const game = aTurn(a({ items: [sword] }), [
    orcAt(6, 5),
    patch("fire", cell(9, 5), { effects: [{ kind: "damage", amount: 6 }] }),
  ]);
  game.do({ type: "use", hero: "a", ability: "sword", targets: ["orc"] }, [2, 2, 2]);
  const { wounds } = rules.previewConfirm(game.table, { type: "confirm", wait: game.wait.id });
  expect(wounds).toMatchObject([{ id: "orc", damage: 7, marked: 3 }]);
  expect(game.answer("confirm").get("orc")).toMatchObject({ place: cell(8, 5), hp: { marked: 3 } });
});

test("[Z3] each space of difficult ground costs two, for a hero and for an adversary", () => {
  const game = aTurn(a(), [orcAt(12, 5), patch("mud", cell(8, 5), { difficult: true })]);
  const price = (x, y) => rules.movePriceOf(game.table, game.get("a"), { to: cell(x, y) });
  expect([price(6, 5).spaces, price(7, 5).spaces, price(10, 5).spaces, price(5, 10).spaces]).toEqual([1, 3, 8, 5]);
  expect(rules.destinationRefusal(game.table, game.get("orc"), cell(7, 5))).toMatchObject({ words: { spaces: 8 } });
  expect(walk(game, 10, 5).get("a").stamina.value).toBe(2);
});

test("[Z3] an adversary that closes in goes round a fire if it can still strike, and with 1 HP never goes in", () => {
  const closesIn = (size, more) => {
    const game = aTurn(a(), [orcAt(11, 5, more), patch("fire", cell(7, 5), { size, effects: BURN })]);
    const end = rules.approach(game.table, game.get("orc"), cell(5, 5), 1, 6);
    const way = rules.wayOf(game.table.maps.map, cell(11, 5), [end]);
    return [
      rules.distanceOf(game.table, end, cell(5, 5)),
      rules.footingOf(game.table, game.get("orc"), cell(11, 5), way).entered.length,
    ];
  };
  expect([closesIn(0), closesIn(1), closesIn(1, { hp: track(4, 5) })[1]]).toEqual([[1, 0], [1, 1], 0]);
});

test("[Z1] a zone's rules hold only inside it, and only for those whom it affects", () => {
  const game = aTurn(a(), [orcAt(6, 5), patch("fog", cell(5, 5), { rules: FOG, affects: "enemies" })]);
  const edges = () => [rules.edgeOf(game.table, game.get("a")), rules.edgeOf(game.table, game.get("orc"))];
  expect(edges()).toEqual([-1, 0]);
  walk(game, 3, 5);
  expect(edges()).toEqual([0, 0]);
});

test("[Z1] a telegraphed zone lands on its point though everyone has left, and lasts its rounds", () => {
  const game = new Game([hero("a", a()), orcAt(12, 5, { items: [flask({ rounds: 2 })] })], { order: "wedge" }).fight();
  game.pair("orc", "a", { setup: { ability: "stunt" }, engage: { ability: "flask", targets: ["a"] } }).turn("a");
  walk(game, 5, 9).end();
  expect(game.table.zones).toMatchObject([{ name: "Pitch", at: cell(5, 5), rounds: 1, holder: "orc" }]);
  game
    .pair("orc", "a", { setup: { ability: "stunt" } })
    .turn("a")
    .end();
  expect(game.table.zones).toEqual([]);
});

test("[Z1] an ability keeps only so many zones, and they outlive their maker but not the fight", () => {
  const game = new Game([hero("a", a()), orcAt(12, 5, { items: [flask({ most: 2 })] }), adversary("imp")], {
    order: "open",
  }).fight();
  for (const y of [10, 12, 14])
    game.do({ type: "act", adversary: "orc", choice: { ability: "flask", at: cell(12, y) } }, [], { force: true });
  expect(game.set("orc", "hp", 5).table.zones.map(({ at }) => at.y)).toEqual([12.5, 14.5]);
  expect(game.do({ type: "endFight" }).table.zones).toEqual([]);
});

test("[Z1] an environment's zone counts its rounds, and a hero's goes where it was aimed, with the hero's numbers", () => {
  const oil = perk("oil", {
    ...flask({ effects: [{ kind: "damage", amount: "@level" }] }).ability,
    power: 1,
    roll: "power",
  });
  const game = new Game(
    [hero("a", a({ level: 7, items: [oil] })), orcAt(20, 20), environment("cave", [flask({ rounds: 1 })])],
    { order: "open" },
  );
  game.scene({ environment: "cave" }).do({ type: "startFight", members: ["a", "orc"] });
  game.do({ type: "act", adversary: "cave", choice: { ability: "flask", at: cell(15, 15) } }, [], { force: true });
  game
    .turn("a")
    .do({ type: "use", hero: "a", ability: "oil", at: cell(9, 9) }, [4])
    .answer("confirm");
  expect(game.table.zones).toMatchObject([{ at: cell(9, 9), effects: [{ amount: "7" }] }, { holder: "cave" }]);
  expect(game.end().table.zones).toMatchObject([{ holder: "a" }]);
});

test("[Z1] a passive's zone follows its holder and spares it, and goes when it is defeated", () => {
  const heat = feature("heat", {
    kind: "passive",
    x: 5,
    effects: [{ kind: "zone", effects: [{ kind: "damage", amount: "X" }] }],
  });
  const game = new Game([hero("a", a()), orcAt(9, 5, { items: [heat] })], { order: "wedge" }).fight();
  game.pair("orc", "a").turn("a");
  expect([game.get("orc").hp.marked, game.get("a").hp.marked, game.table.zones[0].at]).toEqual([
    0,
    2,
    game.get("orc").place,
  ]);
  expect(game.set("orc", "hp", 5).table.zones).toEqual([]);
});

test("[Z4] with no map a zone is a condition, which any move ends", () => {
  const game = new Game([hero("a", { standingAnswer: "take" }), adversary("orc", { items: [flask()] })], {
    order: "open",
  }).fight();
  game.cutIn().act("orc", "flask", ["a"]).do({ type: "endMove" });
  expect(game.turn("a").get("a")).toMatchObject({ conditions: ["Pitch"], hp: { marked: 2 } });
  expect(game.do({ type: "move", hero: "a", spaces: 1 }).get("a").conditions).toEqual([]);
});

test("[Z1] [G5] a hidden token's zone is not there, and an unseen maker's fire does not name it", () => {
  const game = new Game(
    [
      hero("a", a()),
      orcAt(12, 5, { items: [flask()], concealed: true }),
      patch("fire", cell(5, 5), { effects: BURN }, { concealed: true }),
    ],
    { order: "open" },
  ).fight();
  game.cutIn().act("orc", "flask", undefined, [], { at: cell(12, 9) });
  const { zones } = rules.tableSeenBy(game.table, playerOf("a"));
  expect(zones).toMatchObject([{ name: "Pitch", holder: null }]);
  expect(JSON.stringify(zones)).not.toMatch(/orc|flask/);
});
