import { describe, expect, test } from "vitest";
import { gapBetween, withAuras } from "../../src/rules/index.ts";
import { automationIn, entryFrom } from "../../src/ui/tools/library/entries.ts";
import { formationOf } from "../../src/ui/tools/library/formation.ts";
import { passes, WordIndex } from "../../src/ui/tools/library/search.ts";
import { adversary, cell, hero, tableOf } from "../rules/game.ts";
import { patch } from "../rules/scenery.ts";

const entry = (name: string, system = {}, more = {}, folders: string[] = []) =>
  entryFrom({ name, type: "adversary", system, ...more }, { uuid: name, pack: "", folders });
const feature = (name: string, ability) => ({ name, type: "feature", system: { ability } });
const HOLD = feature("Vice Grip", { effects: [{ kind: "condition", name: "restrained" }] });
const HEX = feature("Hex", { manual: "Something dreadful." });

describe("an entry", () => {
  test("has a tier from its own field, its level or its folder, and a boss's role is boss", () => {
    expect(entry("Crab", { tier: 2, role: "solo", boss: true, setting: "coast" })).toMatchObject({
      tier: "2",
      role: "boss",
      setting: "coast",
    });
    expect(entry("Feint", { level: 5, calling: "Mudlark" }, { type: "ability" })).toMatchObject({
      tier: "3",
      calling: "Mudlark",
    });
    expect(entry("Sabre", {}, { type: "weapon" }, ["Weapons", "Tier 4"]).tier).toBe("4");
    expect(entry("Rope", { level: 0 }, { type: "perk" }).tier).toBe("");
  });

  test("is read from whatever was stored, and a module's type is left out", () => {
    const odd = entry("Odd", null, { items: ["anId", null], img: 7 });
    expect(odd).toMatchObject({ name: "Odd", tier: "", role: "", abilities: [] });
    expect(entry("Cart", {}, { type: "module.vehicle" })).toBeNull();
  });

  test("is as automated as its features", () => {
    const withItems = (...items) => automationIn(entry("Foe", {}, { items }));
    expect([
      withItems(),
      withItems(HOLD),
      withItems(HOLD, HEX),
      withItems(HEX),
      withItems(feature("Bad", { kind: 3 })),
    ]).toEqual(["full", "full", "partial", "manual", "manual"]);
    expect(passes(entry("Foe", { tier: 1 }, { items: [HEX] }), { tier: "1", automation: "manual", role: "" })).toBe(
      true,
    );
    expect(passes(entry("Foe", { tier: 1 }, { items: [HEX] }), { tier: "2" })).toBe(false);
  });
});

describe("a search", () => {
  const entries = [
    entry("Gull Mob", { summary: "They follow the <b>crabs</b>." }),
    entry("Hulk Crab", {}, { items: [HOLD] }),
    entry("Crabber’s Fiancée", { tactics: "Keep her at the back." }),
  ];
  const index = new WordIndex(entries, ({ words }) => words);
  const found = (typed: string) => index.find(typed).map(({ name }) => name.split(" ")[0]);

  test("puts names that begin so first, then other names, then the rest", () => {
    expect(found("crab")).toEqual(["Crabber’s", "Hulk", "Gull"]);
    expect(found("  ")).toEqual(["Gull", "Hulk", "Crabber’s"]);
  });

  test("wants every word, in any order, case or accent, and reads features but not markup", () => {
    expect(
      ["RESTRAIN hulk", "vice", "crabber's fiancee", "back keep", "crab zebra", "mob follow", "(*"].map(found),
    ).toEqual([["Hulk"], ["Hulk"], ["Crabber’s"], ["Crabber’s"], [], ["Gull"], ["Gull", "Hulk", "Crabber’s"]]);
  });
});

describe("a formation", () => {
  const foe = (role: string, size = 1) => adversary(role, { role, place: cell(0, 0, size) });
  const spots = (placed) =>
    placed.map(({ role, place }) => [role, place.x - place.width / 2, place.y - place.width / 2]);

  test("[G8] faces the heroes, with minions ahead and archers behind", () => {
    const foes = ["ranged", "standard", "standard", "minion"].map((role) => foe(role));
    expect(spots(formationOf(tableOf([hero("ada", { place: cell(2, 10) })]), cell(10, 10), foes))).toEqual([
      ["minion", 10, 10],
      ["standard", 12, 10],
      ["standard", 12, 8],
      ["ranged", 14, 10],
    ]);
    expect(spots(formationOf(tableOf([hero("ada", { place: cell(10, 25) })]), cell(10, 10), foes)).at(-1)).toEqual([
      "ranged",
      10,
      6,
    ]);
  });

  test("[G8] keeps zones and creatures apart, unless one is aimed at the very spot", () => {
    const fire = patch("fire", cell(10, 10), { size: 1, effects: [{ kind: "damage", amount: "5" }] });
    const ada = hero("ada", { place: cell(2, 10) });
    const gapsTo = (place, others) => others.map((other) => gapBetween("square", place, other.place));

    const together = formationOf(tableOf([ada]), cell(10, 10), [fire, foe("minion"), foe("standard")]);
    expect(spots(together)).toEqual([
      ["minion", 10, 10],
      ["standard", 12, 10],
      ["zone", 8, 10],
    ]);
    expect(gapsTo(formationOf(tableOf([ada]), cell(3, 10), [fire])[0].place, [ada])).toEqual([2]);
    const later = formationOf(withAuras(tableOf([ada, fire])), cell(10, 10), Array(3).fill(foe("standard")));
    expect(gapsTo(fire.place, later)).toEqual([2, 2, 2]);

    const aimed = { isAimed: true };
    expect(spots(formationOf(tableOf([ada]), cell(3, 10), [fire], aimed))).toEqual([["zone", 3, 10]]);
    expect(spots(formationOf(withAuras(tableOf([ada, fire])), cell(11, 10), [foe("solo")], aimed))).toEqual([
      ["solo", 11, 10],
    ]);
  });

  test("[G8] keeps to whole free spaces on its own side of a wall, or finds no room", () => {
    const table = tableOf([hero("ada", { place: cell(1, 1) })]);
    const wall = (a, b) => ({ a, b, sight: "blocked", openSide: null, levels: [] });
    table.maps.map.walls = [wall({ x: 4, y: 0 }, { x: 4, y: 4 }), wall({ x: 0, y: 4 }, { x: 4, y: 4 })];
    const placed = formationOf(table, cell(2, 2), [foe("bruiser", 2), ...Array(5).fill(foe("ranged"))]);
    const places = [cell(1, 1), ...placed.map(({ place }) => place)];
    for (const [at, place] of places.entries()) {
      expect(Math.max(place.x, place.y)).toBeLessThan(4);
      expect((place.x - place.width / 2) % 1).toBe(0);
      for (const other of places.slice(0, at)) expect(gapBetween("square", place, other)).toBeGreaterThan(0);
    }
    expect(formationOf(table, cell(2, 2), Array(16).fill(foe("standard")))).toBeNull();
  });
});
