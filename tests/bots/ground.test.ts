import { expect, test } from "vitest";
import { gmCommand, heroCommand, USUAL_TACTICS } from "../../src/bots/index.ts";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, feature, Game, hero, track, weapon } from "../rules/game.ts";
import { BURN, object, patch, trap } from "../rules/scenery.ts";

const contextOf = ({ table }) => ({ table, chance: rules.seededChance(1), tactics: USUAL_TACTICS });
const a = (more = {}) => ({ place: cell(5, 5), standingAnswer: "take", hp: track(0, 12), ...more });
const orcAt = (x, y, more = {}) => adversary("orc", { place: cell(x, y), hp: track(0, 20), ...more });

/** Plays the hero's turn up to its end, with dice that show 4. */
function playTurn(game) {
  const [commands, chance] = [[], { ...rules.seededChance(1), roll: () => 4 }];
  for (let command = heroCommand(contextOf(game)); command.type !== "endTurn"; command = heroCommand(contextOf(game))) {
    game.table = rules.decide(game.table, command, chance).table;
    commands.push(command);
  }
  return commands;
}

test("[Z2] a hero does not end a turn in a fire", () => {
  const game = aTurn(a(), [orcAt(6, 5), patch("fire", cell(4, 5), { effects: BURN })]);
  playTurn(game);
  expect([rules.zonesAround(game.table, game.get("a")), game.get("a").hp.marked]).toEqual([[], 2]);
});

test("[Z2] a hero buys a shove when it ends in a fire, and not otherwise", () => {
  const sword = weapon("sword", { crits: [{ name: "Shove", effects: [{ kind: "forcedMove", amount: 2 }] }] });
  const critsWith = (...ground) => {
    const game = aTurn(a({ items: [sword] }), [orcAt(6, 5), ...ground]);
    return heroCommand(contextOf(game.do({ type: "use", hero: "a", ability: "sword" }, [4, 4, 2]))).crits;
  };
  expect([critsWith(), critsWith(patch("fire", cell(9, 5), { effects: [{ kind: "damage", amount: 6 }] }))]).toEqual([
    [],
    [0],
  ]);
});

test("[Z7] [G5] a hero plays the same with a hidden trap in the way as with none", () => {
  const play = (...ground) => heroCommand(contextOf(aTurn(a(), [orcAt(10, 5), ...ground])));
  expect(play(trap("pit", cell(7, 5)))).toEqual(play());
});

test("[Z6] a hero breaks an idol that shields the adversaries, and leaves a plain crate alone", () => {
  const ward = feature("ward", {
    kind: "passive",
    targets: { who: "allies", range: "far" },
    effects: [{ kind: "resistance" }],
  });
  const game = aTurn(a(), [orcAt(6, 5), object("idol", cell(5, 6), [ward]), object("crate", cell(4, 5))]);
  playTurn(game);
  expect([game.get("idol").hp.marked, game.get("crate").hp.marked]).toEqual([1, 0]);
});

test("[Z2] an adversary steps out of a fire and keeps its target in reach", () => {
  const game = new Game([hero("a", a()), orcAt(6, 5), patch("fire", cell(7, 5), { effects: BURN })], {
    order: "wedge",
  }).fight();
  game.do({ type: "activate", adversary: "orc" });
  game.do(gmCommand(contextOf(game)));
  expect([
    rules.zonesAround(game.table, game.get("orc")),
    rules.threatOf(game.table, game.table.flow.intents[0]).inReach,
  ]).toEqual([[], ["a"]]);
});

function greatMove(great) {
  const quake = feature("quake", {
    great,
    phases: [2],
    targets: { pick: "all", range: "veryClose" },
    effects: [{ kind: "damage", amount: 30 }],
  });
  const crack = feature("crack", { kind: "passive", trigger: { kind: "phase", left: 90 } });
  const heroes = [hero("a", a()), hero("b", a({ place: cell(5, 6) }))];
  const game = new Game([...heroes, orcAt(6, 5, { boss: true, items: [crack, quake] })], { order: "wedge" }).fight();
  const before = gmCommand(contextOf(game)).engage.ability;
  game.do(gmCommand(contextOf(game.set("orc", "hp", 2))));
  return { game, chosen: [before, game.table.flow.windUps[0]?.intent.ability] };
}

test("[W9] [W10] a boss takes up its great move in its phase, and the heroes disrupt one that they can break", () => {
  const { game, chosen } = greatMove(3);
  expect(chosen).toEqual(["attack", "quake"]);
  playTurn(game.turn("a"));
  expect([game.table.flow.windUps, game.get("orc").conditions]).toEqual([[], ["vulnerable"]]);
});

test("[W10] the heroes get away from a great move that they cannot break", () => {
  const { game } = greatMove(20);
  expect(playTurn(game.turn("a")).map(({ ability }) => ability)).not.toContain("disrupt");
  expect(rules.threatOf(game.table, game.table.flow.windUps[0].intent).inReach).toEqual(["b"]);
});
