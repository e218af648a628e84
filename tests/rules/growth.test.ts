import { expect, test } from "vitest";
import { buildHero, idsOf, mayIssue, refusalOf, statOf } from "../../src/rules/index.ts";
import { CATALOG, WARDEN } from "./callings.ts";
import { Game, hero, playerOf } from "./game.ts";

const ADA = { name: "Ada", calling: "warden", origin: "crag" };
const ofKind = ({ items }, kind) => idsOf(items.filter((item) => item.kind === kind));
const inUse = ({ items }) => idsOf(items.filter(({ equipped }) => equipped));

test("[H8] [H9] a recipe that names a calling and an origin is a whole hero, as the calling suggests", () => {
  const ada = buildHero({ ...ADA, experiences: [" Pilot ", "", "Pilot"] }, 1, CATALOG);
  expect(ofKind(ada, "perk")).toEqual(["stand", "rally", "brace", "glare"]);
  expect(inUse(ada)).toEqual(["sword1", "board", "mail1"]);
  expect(ada).toMatchObject({ level: 1, traits: WARDEN.traits, experiences: [{ name: "Pilot", bonus: 2 }] });
  expect(statOf(ada, "severe")).toBe(5);
});

test("[H8] a recipe's own choices come first, and gear that does not fit is stowed", () => {
  const recipe = {
    ...ADA,
    gear: ["maul", "board", "sword1"],
    picks: ["shove"],
    levels: [{ picks: ["taunt"], gear: [] }],
  };
  const ada = buildHero(recipe, 2, CATALOG);
  expect(ofKind(ada, "perk")).toEqual(["stand", "rally", "shove", "taunt"]);
  expect(inUse(ada)).toEqual(["maul"]);
  expect(ofKind(ada, "weapon")).toEqual(["maul", "sword1"]);
});

test("[H2] [H11] a hero built at level 5 has each level's pick and advance, and has traded in old gear", () => {
  const ada = buildHero(ADA, 5, CATALOG);
  expect(ofKind(ada, "perk").slice(4)).toEqual(["hold", "wall", "taunt", "tower", "shove"]);
  expect(inUse(ada)).toEqual(["board", "sword2", "mail2"]);
  expect(ofKind(ada, "weapon")).toEqual(["sword2"]);
  // Strength is at its limit by level 4, so that level's advance goes to Stamina.
  expect(ada).toMatchObject({ traits: { strength: 3 }, hp: { max: 8 }, stamina: { max: 17 } });
  expect(ada.thresholds).toEqual({ major: 4, severe: 6 });
});

test("[H11] only the GM awards levels, which add up to level 10", () => {
  const game = new Game([hero("a"), hero("b", { level: 9 })]);
  const award = { type: "awardLevel", heroes: ["a", "b"] };
  const awarded = () => ["a", "b"].map((id) => game.table.creatures[id].awarded);
  expect(mayIssue(game.table, award, playerOf("a"))).toBe(false);
  game.do(award).do(award);
  expect(awarded()).toEqual([3, 10]);
  game.do({ ...award, to: 7 });
  expect(awarded()).toEqual([7, 10]);
  expect(refusalOf(game.table, { ...award, to: 5 }).key).toBe("noLevelToAward");
  expect(game.table.creatures.a.level).toBe(1);
});
