import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, armor, cell, Game, hero, minion, perk, weapon } from "./game.ts";
import { dealt, gmMove, HIT } from "./gm-move.ts";

const orcs = (count, more = {}) => Array.from({ length: count }, (_, at) => adversary(`orc${at}`, more));
const pairOfHeroes = () => ["a", "b"].map((id) => hero(id, { standingAnswer: "take" }));

test("[W8] each adversary beyond the heroes' number adds 1 to damage, up to 6, and minions and the unseen add none", () => {
  const blow = (foes) => dealt(gmMove(foes).act("orc0", "attack", ["a"], HIT));
  expect([1, 2, 4, 9].flatMap((count) => blow(orcs(count)))).toEqual([5, 6, 8, 11]);
  expect(blow([...orcs(1), minion("rat"), adversary("ghost", { concealed: true })])).toEqual([5]);
});

test("[W8] [W3] outnumbering lengthens a lunge, and gives none to an adversary that has none", () => {
  const reaches = (lunge, others) => {
    const foes = [adversary("imp", { lunge, place: cell(0, 0) }), ...orcs(others)];
    const game = new Game([hero("a", { place: cell(1, 0) }), ...foes]).fight().pair("imp", "a");
    const [intent] = rules.telegraphsOf(game.edit("a", { place: cell(3, 0) }).table);
    return rules.threatOf(game.table, intent).inReach;
  };
  expect([reaches(1, 0), reaches(1, 1), reaches(0, 2)]).toEqual([[], ["a"], []]);
});

test("[W8] [W4] three more adversaries than heroes are shared among the turns", () => {
  const start = (count) => new Game([...pairOfHeroes(), ...orcs(count)]).fight().pair("orc0", "a");
  expect([start(4).phase, start(5).phase]).toEqual(["choose", "activate"]);
  expect(start(5).pair("orc1", "a").pair("orc2", "b").phase).toBe("choose");
});

test("[H5] [H6] each Fall costs 2 Refresh until a long rest", () => {
  const game = new Game([hero("a")]);
  const fall = () => game.set("a", "hp", 5).do({ type: "damage", targets: ["a"], amount: "1" });
  const refresh = () => rules.statOf(game.get("a"), "refresh");
  const rest = (length, dice) =>
    game.do({ type: "rest", length, heroes: [{ hero: "a", moves: [{ kind: "mend", track: "hp" }] }] }, dice);
  expect([fall, fall, () => rest("short", [1, 1]), () => rest("long", [1])].map((step) => step() && refresh())).toEqual(
    [4, 2, 2, 6],
  );
});

test("[X6] Guard adds to a Block once, and does nothing by itself", () => {
  const items = [weapon("sword"), armor("mail", { modifiers: [{ stat: "guard", amount: 3 }] })];
  const answer = (given) =>
    dealt(
      gmMove([adversary("orc", { attack: { damage: "9" } })], { items, standingAnswer: "ask" })
        .set("a", "stamina", 6)
        .act("orc", "attack", ["a"], HIT)
        .answer("answerHit", given),
    );
  expect([answer({}), answer({ blocks: ["sword"] })]).toEqual([[9], [3]]);
});

test("[O1] a GM move brings three activations in Wedge and one in Open spotlight, and 1 Fear buys two more", () => {
  const fearAfterEach = (order) => {
    const game = new Game([...pairOfHeroes(), ...orcs(4)], { order }).fight().pool("fear", 5).cutIn();
    return [0, 1, 2, 3].map((at) => game.act(`orc${at}`, "stunt", [`orc${at}`]).fear);
  };
  expect([fearAfterEach("wedge"), fearAfterEach("open")]).toEqual([
    [5, 5, 5, 4],
    [5, 4, 4, 3],
  ]);
});

test("[A2] in Action tracker order a Power Roll adds a token only if it leaves a Risk", () => {
  const tokens = (faces, confirm) =>
    new Game([hero("a"), ...orcs(1)], { order: "tracker" }).fight().turn("a").strike("a", "orc0", faces, confirm)
      .tokens;
  expect([tokens([4, 4, 2]), tokens([4, 4, 1]), tokens([6, 4, 1], { cancelRisks: 1 })]).toEqual([[], ["a"], []]);
});

test.each([
  ["wedgeTracker", false, ["a"]],
  ["tracker", false, []],
  ["tracker", true, ["a"]],
])("[A2] in %s, an ability with no roll (uses an action: %s) adds %j", (order, usesAction, added) => {
  const shout = perk("shout", { usesAction, targets: { who: "self" }, effects: [{ kind: "gain", pool: "momentum" }] });
  const game = new Game([hero("a", { items: [shout] }), ...orcs(1)], { order }).fight();
  if (order === "wedgeTracker") game.pair("orc0", "a");
  expect(game.turn("a").do({ type: "use", hero: "a", ability: "shout" }).tokens).toEqual(added);
});
