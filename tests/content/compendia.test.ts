import { describe, expect, it } from "vitest";
import { abilityFrom, actionTypeOf } from "../../src/rules/index.ts";
import { formulaProblem } from "../../src/rules/model/formula.ts";
import { NAMED_FEATURES } from "../../src/rules/model/named-features.ts";
import { ACTION_TYPES, ROLES, WEIGHTS } from "../../src/rules/model/words.ts";
import { ROOT } from "../../tools/build/files.ts";
import { readSources } from "../../tools/build/packs/sources.ts";
import { content } from "../../tools/balance/fights.ts";

const { heroes, adversaries, environments, items, bestiary } = content;
const ofKind = (...kinds) => items.filter(({ kind }) => kinds.includes(kind));
const everyItem = [...items, ...[...heroes, ...adversaries, ...environments].flatMap((creature) => creature.items)];
const distinct = (values) => [...new Set(values)].sort();

describe("heroes", () => {
  it("are six, each with a weapon and an Interrupt of their own", () => {
    const firstOf = (test) => distinct(heroes.map((hero) => hero.items.find(test).id));
    expect(firstOf((item) => item.kind === "weapon" && item.equipped)).toHaveLength(6);
    expect(firstOf((item) => item.ability?.kind === "interrupt")).toHaveLength(6);
  });

  it.each(heroes)("[H3] $name is ready to play", ({ items, experiences }) => {
    const equipped = items.filter((item) => item.equipped);
    expect(experiences).toHaveLength(2);
    expect(equipped.filter(({ kind }) => kind === "armor")).toHaveLength(1);
    expect(equipped.reduce((sum, { hands = 0 }) => sum + hands, 0)).toBeLessThanOrEqual(2);
    expect(items.filter(({ refill }) => refill > 0)).toHaveLength(1);
  });
});

describe("equipment and abilities", () => {
  it("come in the numbers that a short campaign needs", () => {
    expect(ofKind("weapon").length).toBeGreaterThanOrEqual(20);
    expect(distinct(ofKind("weapon").map(({ weight }) => weight))).toEqual(distinct(WEIGHTS));
    expect(ofKind("armor", "shield").length).toBeGreaterThanOrEqual(6);
    expect(ofKind("perk", "ability").length).toBeGreaterThanOrEqual(30);
    expect(ofKind("consumable").filter(({ refill }) => refill === 0).length).toBeGreaterThanOrEqual(8);
  });

  it("[X1] [X4] include Reactions granted to allies, and Interrupts for every action type", () => {
    const abilities = ofKind("ability").map(({ ability }) => ability);
    expect(distinct(abilities.flatMap(({ answers }) => answers))).toEqual(distinct(ACTION_TYPES));
    expect(abilities.some(({ trigger }) => trigger?.grants)).toBe(true);
  });

  it("[P5] have Crits wherever they make a Power Roll", () => {
    expect(everyItem.filter(({ ability }) => ability?.roll === "power" && ability.crits.length === 0)).toEqual([]);
  });

  it("[T3] price consumables from 2 to 4, and the flask at 4 for 2 HP", () => {
    expect(distinct(ofKind("consumable").map(({ ability }) => ability.power))).toEqual([2, 3, 4]);
    expect(items.find(({ refill }) => refill > 0)).toMatchObject({
      quantity: 2,
      refill: 2,
      ability: {
        power: 4,
        targets: { who: "allies", includeSelf: true, range: "melee" },
        effects: [{ kind: "clear", track: "hp", amount: "2" }],
      },
    });
  });
});

describe("weapons", () => {
  const ways = (dice, hits) => (hits === 0 ? 1 : (ways(dice - 1, hits - 1) * dice) / hits);
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

  /** Exact, with every Hit put into damage. */
  function hpPerStamina({ power, effects }, { major, severe }) {
    let marked = 0;
    for (let hits = 0; hits <= power; hits++) {
      const damage = Number(effects[0].amount) + hits;
      marked += (ways(power, hits) / 2 ** power) * (1 + Number(damage >= major) + Number(damage >= severe));
    }
    return marked / power;
  }

  it.each([1, 2, 3, 4])("of tier %i are within a quarter of each other in HP marked per Stamina", (tier) => {
    const sources = readSources(ROOT, "equipment").filter(({ folders }) => folders.includes(`tier-${tier}`));
    const weapons = ofKind("weapon").filter(({ name }) => sources.some(({ data }) => data.name === name));
    const targets = adversaries.filter((adversary) => adversary.tier === tier && adversary.role !== "minion");
    const rates = ["light", "medium", "heavy"].map((weight) =>
      mean(
        weapons
          .filter((weapon) => weapon.weight === weight)
          .flatMap(({ ability }) => targets.map(({ thresholds }) => hpPerStamina(ability, thresholds))),
      ),
    );
    expect(Math.max(...rates) / Math.min(...rates)).toBeLessThanOrEqual(1.25);
  });
});

describe("adversaries", () => {
  it.each([1, 2, 3, 4])("[F1] of tier %i fill every role", (tier) => {
    const inTier = adversaries.filter((adversary) => adversary.tier === tier);
    expect(distinct(inTier.map(({ role }) => role))).toEqual(distinct(ROLES));
  });

  it("[W2] each have a Stunt or an Exploit of their own", () => {
    const isOwn = ({ id, ability }) =>
      ability.kind === "action" &&
      ["stunt", "exploit"].includes(actionTypeOf(ability)) &&
      everyItem.filter((item) => item.id === id).length === 1;
    expect(adversaries.filter((adversary) => !adversary.items.some(isOwn))).toEqual([]);
  });

  it("have attacks that can be rolled", () => {
    const formulas = adversaries.flatMap(({ attack }) => [attack.modifier, attack.damage]);
    expect(formulas.filter(formulaProblem)).toEqual([]);
  });

  it("[F4] summon only minions that exist", () => {
    const summons = everyItem.flatMap(({ ability }) => ability?.effects ?? []).filter(({ kind }) => kind === "summon");
    expect(summons.length).toBeGreaterThan(0);
    for (const { uuid, name } of summons) expect(bestiary[uuid]).toMatchObject({ name, role: "minion" });
  });
});

it.each(Object.entries(NAMED_FEATURES))("the named feature %s is ready to drag", (key, given) => {
  const { ability } = items.find(({ id }) => id === key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
  const expected = abilityFrom(given);
  const unnamed = ability.effects.map((effect) =>
    effect.kind === "summon" ? { ...effect, name: "", uuid: "" } : effect,
  );
  expect({ ...ability, x: "0", effects: unnamed }).toEqual(expected);
  expect(ability.x !== "0").toBe(JSON.stringify(expected).includes('"X"'));
});

it("nothing that ships is left to do by hand", () => {
  expect(everyItem.filter(({ ability }) => ability?.manual)).toEqual([]);
});
