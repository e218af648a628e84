import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, Game, hero, track } from "../rules/game.ts";
import { content } from "./stage.ts";

const piece = (id, more = {}) => ({ ...content.scenery.find((each) => each.id === id), place: cell(8, 5), ...more });

/** A hero with thresholds 4 and 8 walks up to it, outside a fight. An orc stands on its other side. */
function approached(id, dice = [], more = {}) {
  const a = hero("a", { place: cell(2, 5), standingAnswer: "take", hp: track(0, 12) });
  const game = new Game([a, adversary("orc", { place: cell(9, 5), hp: track(0, 12) }), piece(id, more)]).scene();
  return game.do({ type: "move", hero: "a", to: cell(7, 5) }, dice);
}

test("[Z5] all that ships is scenery, and none of it is left to do by hand", () => {
  expect(content.scenery.filter(rules.isScenery)).toHaveLength(11);
  expect(
    content.scenery.flatMap(({ items }) => items).filter(({ ability }) => rules.automationOf(ability) !== "full"),
  ).toEqual([]);
});

test("[Z2] Fire burns by its tier, and Foul Air marks Stress", () => {
  const burnAt = (tier) => approached("fire", [2], { tier }).event("wound").damage;
  expect([burnAt(1), burnAt(4), approached("foul-air").get("a").stress.marked]).toEqual([5, 14, 1]);
});

test("[Z1] [Z3] Fog blinds both ways, Rubble slows, and Deep Water also leaves no Reaction", () => {
  const fog = approached("fog");
  expect([rules.edgeOf(fog.table, fog.get("a")), rules.exposureOf(fog.get("a"))]).toEqual([-1, -1]);
  const wading = ["rubble", "deep-water"].map((id) => approached(id));
  expect(wading.map((game) => game.events.find(({ key }) => key === "moves").words.count)).toEqual([6, 6]);
  expect(wading.map((game) => rules.isForbidden(game.get("a"), "reactions"))).toEqual([false, true]);
});

test("[Z7] each trap does what its summary says", () => {
  const blades = approached("scything-blades", [1]).answer("reactionRoll", {}, [2, 3, 4]);
  expect([blades.get("a").hp.marked, blades.get("orc").hp.marked]).toEqual([3, 2]);
  expect(approached("dart-slits", [8, 1]).event("wound")).toMatchObject({ who: { id: "a" }, damage: 5 });
  expect(["a", "orc"].map((id) => approached("falling-net").get(id).conditions)).toEqual([
    ["restrained"],
    ["restrained"],
  ]);
});

test("[Z6] a Barricade and an Idol lessen damage, and a Keg bursts into a fire", () => {
  const hit = (game, id, dice = []) => game.do({ type: "damage", targets: [id], amount: "7" }, dice);
  expect(
    [hit(approached("barricade"), "a"), hit(approached("warding-idol"), "orc")].map(
      (game) => game.event("wound").damage,
    ),
  ).toEqual([5, 4]);
  const keg = hit(approached("oil-keg"), "oil-keg", [2]);
  expect([keg.get("a").hp.marked, keg.get("orc").hp.marked, keg.table.zones]).toMatchObject([
    2,
    2,
    [{ look: "fire", at: cell(8, 5) }],
  ]);
});
