import { describe, expect, it } from "vitest";
import { allEffectsOf } from "../../src/rules/effects/placement.ts";
import { isKnownStatus } from "../../src/rules/model/conditions.ts";
import { ROOT } from "../../tools/build/files.ts";
import { readSources } from "../../tools/build/packs/sources.ts";
import { content } from "../../tools/balance/fights.ts";
import { conditionsAskedBy, partsOf } from "./ordeals.ts";

const { adversaries, environments } = content;
const sources = { adversaries: readSources(ROOT, "adversaries"), environments: readSources(ROOT, "environments") };
const everySource = Object.values(sources).flat();
const settingOf = ({ name }) => everySource.find(({ data }) => data.name === name).data.system.setting;
const namesOf = (entries) => entries.map(({ name }) => name);

const TIERS = [1, 2, 3, 4];
const SETTINGS = ["coast", "forest", "crypt", "city", "wastes"];

/** What can change without changing the question that a feature asks: sizes, prices, ranges, traits and wording. */
const DETAILS = new Set(
  "amount x modifier cost range within radius trait or types uuid look counter start bossOnly".split(" "),
);

function shapeOf(ability) {
  return JSON.stringify(ability, (key, value) => {
    if (DETAILS.has(key) || typeof value === "number") return undefined;
    if (key === "name") return isKnownStatus(value) ? value : undefined;
    return key === "phases" ? undefined : value;
  });
}

/** Those that have no feature with a shape that is theirs alone. */
function copycatsIn(foes) {
  const shapes = foes.map(({ items }) => new Set(items.map(({ ability }) => shapeOf(ability))));
  const isOwn = (shape) => shapes.filter((each) => each.has(shape)).length === 1;
  return namesOf(foes.filter((_, index) => ![...shapes[index]].some(isOwn)));
}

describe("each has a feature that no other has in any size", () => {
  it("of the adversaries", () => expect(copycatsIn(adversaries)).toEqual([]));
  it("of the environments", () => expect(copycatsIn(environments)).toEqual([]));

  it("and a copy with other numbers, ranges, traits and names is found out", () => {
    const original = adversaries.find(({ id }) => id === "press-ganger");
    const [{ ability }] = original.items;
    const [roll, pull, stress] = ability.effects;
    const disguised = {
      ...ability,
      cost: { ...ability.cost, fear: 2 },
      targets: { ...ability.targets, range: "far", count: 2 },
      effects: [{ ...roll, trait: "agility" }, { ...pull, amount: "1d4" }, stress],
    };
    const copy = { name: "Copy", items: [{ name: "Other", ability: disguised }] };
    expect(copycatsIn([original, copy])).toEqual(["Press-Ganger", "Copy"]);
  });
});

it.each(TIERS)("tier %i has 30 adversaries, two of them bosses, and at least three environments", (tier) => {
  const inTier = adversaries.filter((each) => each.tier === tier);
  expect([inTier.length, inTier.filter(({ boss }) => boss).length]).toEqual([30, 2]);
  expect(environments.filter((each) => each.tier === tier).length).toBeGreaterThanOrEqual(3);
});

describe.each(SETTINGS)("the %s", (setting) => {
  const own = adversaries.filter((each) => settingOf(each) === setting);

  it.each(TIERS)("can field a mixed fight in tier %i", (tier) => {
    const rank = own.filter((each) => each.tier === tier && !each.boss);
    expect(new Set(rank.map(({ role }) => role)).size).toBeGreaterThanOrEqual(4);
    expect(rank.some(({ role }) => ["standard", "bruiser", "horde"].includes(role))).toBe(true);
    expect(rank.some(({ role }) => ["ranged", "support", "leader"].includes(role))).toBe(true);
  });

  it("has a boss and environments", () => {
    expect(own.some(({ boss }) => boss)).toBe(true);
    expect(environments.filter((each) => settingOf(each) === setting).length).toBeGreaterThanOrEqual(2);
  });
});

it("the 16 environments are for talks, journeys and searches as well as fights", () => {
  expect(environments).toHaveLength(16);
  for (const role of ["social", "traversal", "exploration", "event"])
    expect(environments.filter((each) => each.role === role).length).toBeGreaterThanOrEqual(3);
});

it.each(adversaries.filter(({ boss }) => boss))("[W9] [W10] $name has phases and a great move", ({ items }) => {
  const abilities = items.map(({ ability }) => ability);
  expect(abilities.some(({ trigger }) => trigger?.kind === "phase")).toBe(true);
  expect(abilities.some(({ kind, phases }) => kind === "action" && phases.length > 0)).toBe(true);
  expect(abilities.some(({ great }) => great > 0)).toBe(true);
});

it("[F22] a feature waits only for a condition of the rules, or one that its own stat block gives", () => {
  for (const { name, items } of [...adversaries, ...environments]) {
    const abilities = items.map(({ ability }) => ability);
    const given = partsOf(abilities).flatMap((part) => (part.kind === "condition" && !part.remove ? part.name : []));
    const missing = conditionsAskedBy(abilities).filter((each) => !isKnownStatus(each) && !given.includes(each));
    expect(missing, name).toEqual([]);
  }
});

it("[F4] whatever is summoned belongs to its summoner's setting and tier", () => {
  for (const foe of [...adversaries, ...environments])
    for (const { kind, name } of foe.items.flatMap(({ ability }) => allEffectsOf(ability))) {
      const summoned = kind === "summon" && adversaries.find((each) => each.name === name);
      if (summoned) expect([name, settingOf(summoned), summoned.tier]).toEqual([name, settingOf(foe), foe.tier]);
    }
});

it.each(Object.keys(sources))("no two %s share an icon", (pack) => {
  const icons = sources[pack].map(({ data }) => data.icon);
  expect(icons.filter((icon, index) => icons.indexOf(icon) !== index)).toEqual([]);
});

it("each has a line on how to play it, and is filed under its setting and tier", () => {
  for (const { file, data } of everySource) {
    const { tactics, setting, tier } = data.system;
    expect(tactics, data.name).toMatch(/^.{40,160}$/);
    expect(file).toMatch(new RegExp(`-${setting}/.*tier-${tier}`));
  }
});
