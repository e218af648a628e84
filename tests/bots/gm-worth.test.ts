import { expect, test } from "vitest";
import { optionsOf } from "../../src/bots/gm-choice.ts";
import { USUAL_TACTICS } from "../../src/bots/index.ts";
import { abilityFrom } from "../../src/rules/index.ts";
import { adversary, cell, hero } from "../rules/game.ts";
import { automatic } from "./support.ts";

const feature = (ability) => ({
  id: "own",
  kind: "feature",
  name: "Own",
  img: "",
  modifiers: [],
  ability: abilityFrom(ability),
});

/** With a throw that leaves each worth as it is. */
function optionOf(game, id) {
  const context = { table: game.table, chance: { roll: () => 50 }, tactics: USUAL_TACTICS };
  return optionsOf(context, game.get("foe"), "any").find(({ action }) => action.id === id);
}

const facing = (foe, target = {}, others = []) =>
  automatic([
    hero("a", { place: cell(10, 10), ...target }),
    adversary("foe", { place: cell(11, 10), ...foe }),
    ...others,
  ]);

test("[G7] a blow is worth the HP that it would cost, however large its number", () => {
  const worthOf = (damage, major) => {
    const target = { thresholds: { major, severe: 2 * major }, conditions: ["winded"] };
    return optionOf(facing({ attack: { damage } }, target), "attack").worth;
  };
  expect([worthOf("5", 4), worthOf("25", 20), worthOf("5", 20)]).toEqual([2, 2, 1]);
});

test("[G7] an effect whose test fails is worth nothing", () => {
  const only = [{ kind: "status", of: "other", name: "restrained" }];
  const items = [feature({ effects: [{ kind: "mark", track: "hp", amount: "2", only }] })];
  expect(optionOf(facing({ items }), "own")).toBeUndefined();
  expect(optionOf(facing({ items }, { conditions: ["restrained"] }), "own").worth).toBe(2);
});

test("[G7] a healer passes the nearest ally for the one who is hurt", () => {
  const items = [feature({ targets: { who: "allies", range: "close" }, effects: [{ kind: "clear", track: "hp" }] })];
  const allies = [
    adversary("well", { place: cell(12, 10) }),
    adversary("hurt", { place: cell(15, 10), hp: { marked: 2, max: 5 } }),
  ];
  expect(optionOf(facing({ items }, {}, allies), "own").choice.targets).toEqual(["hurt"]);
});

test("[G7] [T8] a bonus is worth its size, and nothing while it still lasts", () => {
  const items = [feature({ targets: { who: "self" }, effects: [{ kind: "modify", stat: "attack", amount: "2" }] })];
  const game = facing({ items });
  expect(optionOf(game, "own").worth).toBe(0.3);
  game.do({ type: "cutIn", story: true }).pool("actionTokens", 1);
  game.do({ type: "act", adversary: "foe", choice: { ability: "own" } });
  expect(optionOf(game, "own")).toBeUndefined();
});

test("[G7] a condition is worth an activation more if another of its features waits for it", () => {
  const mark = feature({ effects: [{ kind: "condition", name: "Marked" }] });
  const payoff = { ...feature({ targets: { having: "Marked" }, effects: [{ kind: "damage" }] }), id: "payoff" };
  expect([[mark], [mark, payoff]].map((items) => optionOf(facing({ items }), "own").worth)).toEqual([0.5, 1.5]);
});

test("[G7] [Z1] a zone is worth nothing on a hero who is in it, and a tick nothing with no countdown to tick", () => {
  const game = facing({ items: [feature({ effects: [{ kind: "zone", name: "Mud", difficult: true }] })] });
  expect(optionOf(game, "own").worth).toBeCloseTo(0.45);
  game.table = { ...game.table, settings: { ...game.table.settings, order: "tracker" } };
  game.do({ type: "cutIn", story: true }).pool("actionTokens", 1);
  game.do({ type: "act", adversary: "foe", choice: { ability: "own", targets: ["a"] } });
  expect(optionOf(game, "own")).toBeUndefined();
  const ticks = [feature({ targets: { who: "self" }, effects: [{ kind: "tick", name: "Doom" }] })];
  expect(optionOf(facing({ items: ticks }), "own")).toBeUndefined();
});
