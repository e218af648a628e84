import { ClassicLevel } from "classic-level";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../tools/build/files.ts";
import { readManifest } from "../../tools/build/manifest.ts";
import { compile } from "../../tools/build/packs/compile.ts";
import { readPacks } from "../../tools/build/packs/index.ts";
import { cleanWith } from "../../tools/build/packs/models.ts";
import { idOf } from "../../tools/build/packs/references.ts";
import { fields, TypeDataModel } from "../../tools/practice-table/client/data/model/index.ts";
import { scratch } from "./scratch.ts";

class Model extends TypeDataModel {
  static defineSchema() {
    return {
      dice: new fields.NumberField({ required: true, integer: true, initial: 1, max: 9 }),
      text: new fields.StringField({ required: true }),
      tags: new fields.ArrayField(new fields.StringField({ choices: ["keen"] })),
    };
  }
}
const clean = cleanWith({ Actor: { hero: Model }, Item: { weapon: Model, perk: Model } });

function packs(files: Record<string, string>) {
  const root = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`packs/${path}`, text])));
  return Object.fromEntries(readPacks(root, readManifest(ROOT), clean).map((pack) => [pack.declaration.name, pack]));
}

const SOURCES = {
  "equipment/1-weapons/heavy-blades/all.yaml": `
    - { name: Knight's Sword, type: weapon, icon: broadsword, system: { dice: 3, text: sharp } }
    - { name: Axe, key: chopper, type: weapon, system: { text: "@[heroes/ada]" } }`,
  "heroes/ada.yaml": `
    name: Ada
    type: hero
    icon: cowled
    items:
      - { from: equipment/knights-sword, system: { dice: 4 } }
      - { name: Luck, type: perk }`,
};

describe("a pack's sources", () => {
  it("keep their ids for ever", () => {
    expect(packs(SOURCES).heroes.entries[0]._id).toBe("yZhbGogwsxHa3e62");
  });

  it("become whole documents, with the model's defaults", () => {
    const src = "systems/wedgelight/tokens/hero/cowled.svg";
    const compendiumSource = `Compendium.wedgelight.equipment.Item.${idOf("equipment/knights-sword")}`;
    expect(packs(SOURCES).heroes.entries[0]).toMatchObject({
      img: src,
      prototypeToken: { name: "Ada", actorLink: true, texture: { src } },
      _stats: { coreVersion: "13.341", systemId: "wedgelight" },
      items: [
        {
          img: "systems/wedgelight/icons/broadsword.svg",
          system: { dice: 4, text: "sharp" },
          _stats: { compendiumSource },
        },
        { name: "Luck", system: { dice: 1, text: "", tags: [] } },
      ],
    });
  });

  it("are filed in a folder for each directory", () => {
    const { folders, entries } = packs(SOURCES).equipment;
    expect(folders).toMatchObject([
      { name: "Weapons", type: "Item", folder: null },
      { name: "Heavy Blades", folder: folders[0]._id },
    ]);
    expect(entries.map(({ folder }) => folder)).toEqual([folders[1]._id, folders[1]._id]);
  });

  it("refer to one another by UUID, and by link within text", () => {
    const journal = `{ name: Book, pages: [{ name: One, markdown: "See @[rules/book/pages/one]{this}." }] }`;
    const { equipment, rules } = packs({ ...SOURCES, "rules/book.yaml": journal });
    const book = `Compendium.wedgelight.rules.JournalEntry.${idOf("rules/book")}`;
    const page = `${book}.JournalEntryPage.${idOf("rules/book/pages/one")}`;
    expect(equipment.entries[1].system.text).toBe(`Compendium.wedgelight.heroes.Actor.${idOf("heroes/ada")}`);
    expect(rules.entries[0].pages[0].text.content).toBe(`<p>See @UUID[${page}]{this}.</p>\n`);
  });

  it("place an adventure's actors on its scenes", async () => {
    const { adventure } = packs({
      ...SOURCES,
      "adventure/start.yaml": `
        name: Start
        actors: [{ from: heroes/ada }]
        scenes: [{ name: Gate, tokens: [{ actor: ada, x: 100, y: 200 }] }]`,
    });
    const { actors, scenes } = adventure.entries[0];
    expect(scenes[0].tokens).toMatchObject([{ name: "Ada", actorId: actors[0]._id, actorLink: true, x: 100 }]);
    expect(JSON.stringify([actors, scenes])).not.toContain("_key");
    await compile(adventure, scratch());
  });

  it("compile to Foundry's database, embedded documents under keys of their own", async () => {
    const out = scratch();
    await compile(packs(SOURCES).heroes, out);
    const database = new ClassicLevel(out, { valueEncoding: "json" });
    const stored = Object.fromEntries(await database.iterator().all());
    await database.close();
    const [ada, sword, luck] = ["", "/items/knights-sword", "/items/luck"].map((rest) => idOf(`heroes/ada${rest}`));
    expect(stored).toEqual({
      [`!actors!${ada}`]: expect.objectContaining({ items: [sword, luck] }),
      [`!actors.items!${ada}.${sword}`]: expect.objectContaining({ name: "Knight's Sword" }),
      [`!actors.items!${ada}.${luck}`]: expect.objectContaining({ name: "Luck" }),
    });
  });
});

describe("a mistake in a pack names its file, entry and field", () => {
  it.each([
    ["system: { dcie: 2 }", "Bo: system.dcie: the data model has no such field"],
    ["system: { dice: 1.5 }", "Bo: system.dice: 1.5 would be stored as 2"],
    ["system: { dice: '2' }", 'Bo: system.dice: "2" would be stored as 2'],
    ["system: { dice: 12 }", "Bo: system.dice: 12 would be stored as 9"],
    ["system: { tags: [dull] }", "Bo: system: Model is not valid: tags.0:"],
    ["items: [{ name: Ax, type: weapon, system: { x: 1 } }]", "Bo > Ax: system.x: the data model has no such field"],
    ["items: [{ name: Ax, type: spell }]", "Bo > Ax: type: must be one of weapon,"],
    ["items: [{ name: Ax, type: perk }, { name: Ax, type: perk }]", "Bo > Ax: it appears twice"],
    ["items: [{ from: equipment/spoon }]", "Bo: from: equipment/spoon refers to no entry"],
    ["from: heroes/bo", "Bo: from: heroes/bo leads back to itself"],
    ["dice: 2", "Bo: dice: not a field of Actor"],
    ["icon: no-such-thing", 'Bo: icon: there is no glyph "no-such-thing"'],
    ["system: { text: '@[heroes/cy]' }", "Bo: @[heroes/cy] refers to no entry"],
    ["name: Twice", "Map keys must be unique at line 3"],
  ])("%s", (line, message) => {
    const files = { "heroes/bo.yaml": `name: Bo\ntype: hero\n${line}` };
    expect(() => packs(files)).toThrow(`packs/heroes/bo.yaml: ${message}`);
  });

  it("two entries with one key", () => {
    const files = { "heroes/a.yaml": "name: Bo", "heroes/b.yaml": "name: Bo" };
    expect(() => packs(files)).toThrow("packs/heroes/b.yaml: heroes/bo is already defined in packs/heroes/a.yaml");
  });

  it("a folder that is no pack", () => {
    expect(() => packs({ "heros/a.yaml": "name: Bo" })).toThrow("packs/heros: system.json declares no such pack");
  });
});
