import { expect, test } from "vitest";
import { gmCommand, USUAL_TACTICS } from "../../src/bots/index.ts";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, Game, hero } from "../rules/game.ts";

test.each([
  [3, 2],
  [12, 3],
])("[G7] with %i Fear and a full tracker, a fair GM's move makes %i activations", (fear, activations) => {
  const orcs = [9, 10, 11].flatMap((row) =>
    [9, 11].map((column) => adversary(`orc${column}${row}`, { place: cell(column, row) })),
  );
  const target = hero("a", { place: cell(10, 10), standingAnswer: "take", hp: { marked: 0, max: 30 } });
  let { table } = new Game([target, ...orcs], { order: "tracker" })
    .fight()
    .pool("actionTokens", 9)
    .pool("fear", 1)
    .cutIn()
    .pool("fear", fear);
  const chance = rules.seededChance(1);
  const made = new Set();
  while (table.flow.move) {
    table = rules.decide(table, gmCommand({ table, chance, tactics: USUAL_TACTICS }), chance).table;
    for (const id of table.flow.activated) made.add(id);
  }
  expect(made.size).toBe(activations);
});
