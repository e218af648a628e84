import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scenePlan } from "../../src/rules/model/plans.ts";
import { ROOT } from "../../tools/build/files.ts";
import { upgradeScene } from "../../tools/practice-table/server/upgrade-scene.ts";
import { readManifest } from "../../tools/build/manifest.ts";
import { readPacks } from "../../tools/build/packs/index.ts";
import { loadModels } from "../../tools/build/packs/models.ts";
import { slug } from "../../tools/build/packs/sources.ts";
import { Rulebook } from "../../tools/build/rules-journal.ts";

// Reading throws on a reference that leads nowhere, an unknown icon, or a field that the data models would lose.
const packs = Object.fromEntries(
  readPacks(ROOT, readManifest(ROOT), await loadModels()).map(({ declaration, entries }) => [
    declaration.name,
    entries,
  ]),
);

it("every entry has a picture and a line of flavour", () => {
  const actors = [...packs.heroes, ...packs.adversaries, ...packs.environments];
  const items = [...packs.equipment, ...packs.abilities, ...packs.features, ...actors.flatMap(({ items }) => items)];
  const bare = [...actors, ...items].filter(({ img, system }) => !img || !(system.summary || system.description));
  expect(bare.map(({ name }) => name)).toEqual([]);
});

describe("the rules journal", () => {
  const [{ pages }] = packs.rules;
  const headingsOf = ({ text }) => [...text.content.matchAll(/<h2>(.+?)<\/h2>/g)].map(([, heading]) => heading);

  it("has a page for each part, with its rules numbered in order", () => {
    const parts = pages.slice(1);
    expect(parts.map(({ flags }) => flags.wedgelight.part).join("")).toBe("GHBPRTXDOWZAFVLNSC");
    for (const page of parts) {
      const numbers = headingsOf(page).map((heading) => heading.split(" ")[0]);
      expect(numbers).toEqual(numbers.map((_, index) => `${page.flags.wedgelight.part}${index + 1}`));
    }
  });

  it("is where every linked rule number leads", () => {
    const links = [...JSON.stringify(packs).matchAll(/JournalEntryPage\.(\w+)#([\w-]+)\]\{(\w+)\}/g)];
    expect(links.length).toBeGreaterThan(40);
    for (const [, id, anchor, rule] of links) {
      const heading = headingsOf(pages.find(({ _id }) => _id === id)).find((text) => text.startsWith(`${rule} `));
      expect(slug(heading.replaceAll("&#39;", "'"))).toBe(anchor);
    }
  });

  it("refuses a number that is no rule", () => {
    const source = { address: "rules/aid", file: "aid.yaml", folders: [], data: { pages: [{ markdown: "See P44." }] } };
    expect(() => new Rulebook(ROOT).linked(source)).toThrow("aid.yaml: docs/reference/rules.md has no rule P44");
  });
});

describe("the starter adventure", () => {
  const [{ scenes, actors }] = packs.adventure;
  const actorOf = (token) => actors.find(({ _id }) => _id === token.actorId);
  const foesOn = (scene) => scene.tokens.map(actorOf).filter(({ type }) => type === "adversary");
  const planOf = (scene) => scenePlan(scene.flags.wedgelight.plan);

  it("is a negotiation under a clock, a fight with minions, and a boss with racing countdowns", () => {
    const [talk, fight, boss] = scenes;
    expect(scenes).toHaveLength(3);
    expect(planOf(talk)).toMatchObject({ clock: "major", consequence: expect.stringMatching(/\w/) });
    expect(foesOn(fight).some(({ system }) => system.role === "minion")).toBe(true);
    expect(foesOn(boss).filter(({ system }) => system.boss)).toHaveLength(1);
    expect(planOf(boss).countdowns.map(({ kind }) => kind)).toEqual(["progress", "consequence"]);
  });

  it.each(scenes)("[S9] $name has its environment, four linked heroes and unlinked adversaries", (scene) => {
    expect(actors.find(({ _id }) => `Actor.${_id}` === planOf(scene).environment).type).toBe("environment");
    expect(scene.tokens.filter(({ actorLink }) => actorLink)).toHaveLength(4);
    for (const token of scene.tokens) expect(token.actorLink).toBe(actorOf(token).type === "hero");
    expect(new Set(scene.tokens.map(({ x, y }) => `${x},${y}`)).size).toBe(scene.tokens.length);
  });

  it.each(scenes)("$name has a map of its own size, in Foundry 13 and 14", ({ background, levels, width, height }) => {
    const picture = readFileSync(join(ROOT, background.src.replace("systems/wedgelight/", "")), "utf8");
    expect(picture).toContain(`width="${width}" height="${height}"`);
    expect(levels).toMatchObject([{ background: { src: background.src } }]);
  });

  it.each(scenes)("$name keeps its map through Foundry 14's migration", (scene) => {
    expect(scene._stats.coreVersion).toBe("13.341");
    const { levels } = upgradeScene(scene);
    expect(levels).toMatchObject([{ background: { src: scene.background.src }, elevation: { bottom: 0, top: 20 } }]);
    expect(scene.levels).toMatchObject(levels);
  });
});
