import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ADVANCES,
  buildHero,
  idsOf,
  itemsOfCalling,
  levelRefusal,
  mayIssue,
  picksOpenTo,
  refusalOf,
  startHero,
  statOf,
  suggestLevel,
  STASH,
  takeBackLevel,
  takeBackRefusal,
  takeLevel,
} from "../../src/rules/index.ts";
import { CATALOG, WARDEN } from "./callings.ts";
import { adversary, Game, hero, perk, playerOf, tableOf, weapon } from "./game.ts";

const ADA = { name: "Ada", calling: "warden", origin: "crag" };
const PLAIN = { advance: "hp", picks: [], experience: "", gear: [] };
const ofKind = ({ items }, kind) => idsOf(items.filter((item) => item.kind === kind));
const inUse = ({ items }) => idsOf(items.filter(({ equipped }) => equipped));

test("[H8] [H9] a recipe that names a calling and an origin is a whole hero, as the calling suggests", () => {
  const ada = buildHero({ ...ADA, experiences: [" Pilot ", "", "Pilot"] }, 1, CATALOG);
  expect(ofKind(ada, "perk")).toEqual(["stand", "rally", "brace", "glare"]);
  expect(inUse(ada)).toEqual(["sword1", "board", "mail1"]);
  expect(ada).toMatchObject({ level: 1, coins: 20, traits: WARDEN.traits, experiences: [{ name: "Pilot", bonus: 2 }] });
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

test("[H8] an older hero who adopts a calling keeps everything, and picks only what their level still gives", () => {
  const items = [weapon("heirloom"), perk("stand", null), perk("knack", null), perk("luck", null)];
  const old = hero("a", { level: 2, items, traits: { ...WARDEN.traits, strength: -1, knowledge: 2 } });
  const called = startHero(old, ADA, CATALOG);
  expect(called.items.slice(0, 4)).toEqual(items);
  expect(idsOf(called.items.slice(4))).toEqual(["warden", "crag", "rally", "hold"]);
  expect({ ...called, name: "a", items }).toEqual(old);
  // They knew how to stand before, so giving the calling up does not take that.
  expect(idsOf(itemsOfCalling(called))).toEqual(["warden", "rally", "hold"]);
});

test("[H8] a hero picks from their calling up to their level or, with none, from any calling's first picks", () => {
  expect(picksOpenTo(buildHero(ADA, 1, CATALOG), WARDEN, 2, CATALOG)).toEqual(["taunt", "hold", "shove"]);
  expect(picksOpenTo(hero("a", { items: [perk("brace", null)] }), undefined, 9, CATALOG)).toEqual(["shove", "glare"]);
});

test("[H8] what is added to a calling reaches a hero who already has it", () => {
  const edited = { ...WARDEN, abilities: [{ uuid: "new", level: 2, role: "suggested" }] };
  const catalog = { ...CATALOG, warden: edited, new: perk("new", null) };
  const ada = buildHero(ADA, 1, CATALOG);
  expect(takeLevel(ada, suggestLevel(ada, catalog), catalog).items.find(({ id }) => id === "new")).toMatchObject({
    calling: "warden",
    level: 2,
  });
});

test("[H3] [H11] a tier's weapon replaces the old one, and its shield never displaces a weapon", () => {
  const rise = (start, gear) => takeLevel(buildHero({ ...ADA, gear: start }, 1, CATALOG), { ...PLAIN, gear }, CATALOG);
  expect(inUse(rise(["sword1", "board"], ["sword2"]))).toEqual(["board", "sword2"]);
  expect(inUse(rise(["sword1", "board"], ["maul"]))).toEqual(["maul"]);
  expect(inUse(rise(["maul"], ["board"]))).toEqual(["maul"]);
});

test("[H11] taking levels back restores the hero exactly, and leaves the levels awarded", () => {
  const choice = fc.record({
    advance: fc.constantFrom(...ADVANCES),
    picks: fc.subarray(["shove", "taunt", "hold", "wall", "brace"], { maxLength: 1 }),
    experience: fc.constantFrom("", "Pilot", " Cook "),
    gear: fc.shuffledSubarray(["sword2", "maul", "mail2", "board"]),
  });
  const property = fc.property(fc.array(choice, { minLength: 1, maxLength: 9 }), (choices) => {
    const history = [buildHero({ ...ADA, experiences: ["Pilot"] }, 1, CATALOG)];
    for (const each of choices) history.push(takeLevel(history.at(-1), each, CATALOG));
    const awarded = history.length;
    for (let now = history.pop(); history.length > 0;) {
      now = takeBackLevel(now);
      expect(now).toEqual({ ...history.pop(), awarded });
    }
  });
  fc.assert(property, { seed: 1 });
});

test("[H11] [B2] a level can be taken back once its gear has been given away and returned, and takes that gear", () => {
  const first = { ...buildHero(ADA, 1, CATALOG), id: "a" };
  const second = takeLevel(first, { ...PLAIN, gear: ["sword2"] }, CATALOG);
  const { id, name } = second.items.at(-1);
  const game = new Game([second]).do({ type: "give", from: "a", to: STASH, item: id, count: 1 });
  const refusal = () => takeBackRefusal(game.table, game.table.creatures.a, false);
  expect(refusal()).toMatchObject({ key: "gearGone", words: { name } });

  game.do({ type: "give", from: STASH, to: "a", item: game.table.stash.items[0].id, count: 1 });
  expect(refusal()).toBeNull();
  expect(takeBackLevel(game.table.creatures.a).items).toEqual(first.items);
});

test("[H11] a player needs an award to rise, and cannot take back a level whose gear or last HP is spent", () => {
  const first = { ...buildHero(ADA, 1, CATALOG), id: "a" };
  const second = takeLevel(first, { ...PLAIN, gear: ["sword2"] }, CATALOG);
  const calm = tableOf([first]);
  const fighting = new Game([first, adversary("x")]).do({ type: "startFight", members: ["a", "x"] }).table;
  const why = (ask, subject, table = calm) => [false, true].map((isGm) => ask(table, subject, isGm)?.key ?? null);

  expect(why(levelRefusal, first)).toEqual(["notAwarded", null]);
  expect(why(levelRefusal, { ...first, awarded: 2 })).toEqual([null, null]);
  expect(why(levelRefusal, { ...first, awarded: 2 }, fighting)).toEqual(["growInFight", "growInFight"]);
  expect(why(levelRefusal, { ...first, level: 10 })).toEqual(["topLevel", "topLevel"]);

  expect(why(takeBackRefusal, second)).toEqual([null, null]);
  expect(why(takeBackRefusal, second, fighting)).toEqual(["growInFight", "growInFight"]);
  expect(why(takeBackRefusal, { ...second, items: first.items })).toEqual(["gearGone", null]);
  expect(why(takeBackRefusal, { ...second, hp: { marked: 6, max: 7 } })).toEqual(["wouldFall", "wouldFall"]);
  expect(why(takeBackRefusal, { ...second, level: 3 })).toEqual(["noLevelRecord", "noLevelRecord"]);
});
