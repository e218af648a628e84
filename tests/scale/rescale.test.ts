import { describe, expect, test } from "vitest";
import {
  abilityFrom,
  type AbilityInput,
  type Adversary,
  blankAdversary,
  blankEnvironment,
  blankIdentity,
  type Feature,
  NAMED_FEATURES,
} from "../../src/rules/index.ts";
import { rescaled, SCALE_ROLES, scaleRowOf, TIERS } from "../../src/scale/index.ts";
import { content } from "../../tools/balance/fights.ts";

const NOTE = "(Other numbers are from before.)";
const feature = (ability: AbilityInput, at: number): Feature => ({
  ...{ kind: "feature", id: `f${at}`, name: "Feature", img: "", modifiers: [], revealed: false },
  ability: abilityFrom(ability),
});

function usual(tier: number, role: (typeof SCALE_ROLES)[number], ...abilities: AbilityInput[]): Adversary {
  const { hp, stress, modifier, damage, overflow, ...row } = scaleRowOf(tier, role);
  const blank = blankAdversary();
  return {
    ...{ kind: "adversary", stock: "foe", ...blankIdentity("foe", "Foe"), ...blank, ...row, tier },
    ...{ role: role === "boss" ? "solo" : role, boss: role === "boss" },
    hp: { marked: 0, max: hp },
    stress: { marked: 0, max: stress },
    attack: { ...blank.attack, modifier: String(modifier), damage },
    items: abilities.map(feature),
  };
}

describe("rescaling", () => {
  test("each row of the table becomes the row of any other tier", () => {
    for (const role of SCALE_ROLES)
      for (const from of TIERS)
        for (const to of TIERS) {
          const own = usual(from, role);
          expect(rescaled(own, to, NOTE).foe).toEqual({ ...usual(to, role), lunge: own.lunge });
        }
  });

  test("what is a step from its row stays a step from it", () => {
    const own = usual(1, "standard");
    const hound = { ...own, difficulty: 13, hp: { marked: 4, max: 8 }, attack: { ...own.attack, modifier: "3" } };
    expect(rescaled(hound, 3, NOTE).foe).toMatchObject({
      ...{ tier: 3, difficulty: 17, hp: { marked: 0, max: 8 }, thresholds: { major: 12, severe: 16 } },
      attack: { modifier: "6", damage: "2d6+11" },
    });
  });

  test("damage, Difficulties, modifiers and X change wherever they are nested, and counts do not", () => {
    const own = usual(
      1,
      "standard",
      { ...NAMED_FEATURES.haymaker, x: "1d8+4" },
      { ...NAMED_FEATURES.relentless, x: "2" },
      { ...NAMED_FEATURES.armoredCarapace, x: "2" },
      {
        cost: { stress: 2 },
        effects: [
          { kind: "attack", modifier: "4" },
          { kind: "reactionRoll", difficulty: 14 },
          { kind: "ongoing", difficulty: 11, effects: [{ kind: "damage", amount: "1d4" }] },
          { kind: "damage", amount: "@tokens d4" },
          { kind: "damage", amount: "@tier d6" },
          { kind: "mark", amount: "2" },
        ],
      },
    );
    expect(rescaled(own, 3, NOTE).foe.items.map(({ ability }) => ability)).toMatchObject([
      { x: "2d8+19" },
      { x: "2" },
      { x: "4" },
      {
        cost: { stress: 2 },
        effects: [
          { modifier: "7" },
          { difficulty: 18 },
          { difficulty: 15, effects: [{ amount: "1d4+6" }] },
          { amount: "3*@tokens d4" },
          { amount: "@tier d6" },
          { amount: "2" },
        ],
      },
    ]);
  });

  test("a stat block of another scale takes our numbers for its own tier", () => {
    const own = usual(4, "bruiser", { kind: "reaction", trigger: { kind: "hpMarked", amount: 4 } });
    const foreign = {
      ...{ ...own, difficulty: 19, hp: { marked: 0, max: 8 }, thresholds: { major: 37, severe: 70 }, lunge: 0 },
      attack: { ...own.attack, modifier: "2d4", damage: "4d12+15" },
    };
    expect(rescaled(foreign, 4, NOTE).foe).toMatchObject({
      ...{ difficulty: 19, hp: { max: 12 }, thresholds: { major: 17, severe: 25 }, lunge: 2 },
      attack: { modifier: "2d4", damage: "2d12+12" },
      items: [{ ability: { trigger: { amount: 6 } } }],
    });
  });

  test("a text's damage and Difficulties are rewritten, and one with another number is marked", () => {
    const manual = "Mark 2 Stress: an Agility Reaction Roll (13), or 1d6 + 2 direct magic damage.";
    const { foe, text } = rescaled(usual(1, "standard", { manual }), 3, NOTE);
    expect(foe.items[0]?.ability?.manual).toBe(
      "Mark 2 Stress: an Agility Reaction Roll (17), or 2d6+11 direct magic damage.",
    );
    expect(text("The wall has Difficulty 10 and 6 HP.")).toBe(`The wall has Difficulty 14 and 6 HP. ${NOTE}`);
    expect(rescaled(usual(1, "standard"), 1, NOTE).text("It has 6 HP.")).toBe("It has 6 HP.");
  });

  test("every stat block of ours changes only in its numbers", () => {
    const wordsOf = (items) => JSON.stringify(items).replace(/"-?[\dd+-]+"|-?\d+/g, "0");
    for (const foe of [...content.adversaries, ...content.environments])
      for (const tier of TIERS) expect(wordsOf(rescaled(foe, tier, NOTE).foe.items), foe.name).toBe(wordsOf(foe.items));
  });

  test("scenery keeps its HP, and its other numbers move as a standard's do", () => {
    const own = usual(1, "standard", { effects: [{ kind: "damage", amount: "1d6+2" }] });
    const keg = {
      ...own,
      role: "object",
      difficulty: 6,
      hp: { marked: 0, max: 2 },
      thresholds: { major: 2, severe: null },
      attack: { ...own.attack, damage: "0" },
    };
    expect(rescaled(keg, 3, NOTE).foe).toMatchObject({
      ...{ difficulty: 10, hp: { max: 2 }, thresholds: { major: 8, severe: null }, attack: { damage: "0" } },
      items: [{ ability: { effects: [{ amount: "2d6+11" }] } }],
    });
  });

  test("an environment follows the standard adversary", () => {
    const items = [feature({ effects: [{ kind: "damage", amount: "1d6+2" }] }, 0)];
    const flats = { kind: "environment" as const, ...blankIdentity("flats", "Flats"), ...blankEnvironment(), items };
    expect(rescaled(flats, 3, NOTE).foe).toMatchObject({
      ...{ tier: 3, difficulty: 15 },
      items: [{ ability: { effects: [{ amount: "2d6+11" }] } }],
    });
  });
});
