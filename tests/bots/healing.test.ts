import { expect, test } from "vitest";
import { heroCommand, USUAL_TACTICS } from "../../src/bots/index.ts";
import { seededChance } from "../../src/rules/index.ts";
import { adversary, aTurn, cell, hero, perk, pool, track, weapon } from "../rules/game.ts";

const mend = perk("mend", {
  cost: { hope: 3 },
  targets: { who: "allies" },
  effects: [{ kind: "clear", track: "hp", amount: 2 }],
});

test("[T3] a hero leaves an enemy for a Fallen friend only with a heal that they can pay for", () => {
  const firstWith = (hope) => {
    const healer = { place: cell(5, 5), hope: pool(hope, 6), items: [weapon("sword"), { ...mend, kind: "ability" }] };
    const others = [adversary("orc", { place: cell(6, 5) }), hero("b", { place: cell(2, 5), hp: track(6, 6) })];
    const { table } = aTurn(healer, others).do({ type: "use", hero: "a", ability: "breath" });
    return heroCommand({ table, chance: seededChance(1), tactics: USUAL_TACTICS });
  };
  expect([firstWith(3), firstWith(2)]).toMatchObject([{ type: "move" }, { type: "use", ability: "sword" }]);
});
