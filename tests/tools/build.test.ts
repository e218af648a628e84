import { describe, expect, it } from "vitest";
import { HERO_COLOURS } from "../../src/foundry/models/tokens.ts";
import { fingerprint, ROOT } from "../../tools/build/files.ts";
import { drawArt } from "../../tools/build/icons.ts";
import { mergeLanguage } from "../../tools/build/lang.ts";
import { readManifest, withPacks } from "../../tools/build/manifest.ts";
import { contentsOf, scratch } from "./scratch.ts";

describe("language files", () => {
  it("merge deeply", () => {
    const folder = scratch({ "a.json": '{"W":{"x":{"a":"A"}}}', "b.json": '{"W":{"x.b":"B","y":"Y"}}' });
    expect(mergeLanguage(folder)).toEqual({ W: { x: { a: "A", b: "B" }, y: "Y" } });
  });

  it.each(['{"W":{"x":"again"}}', '{"W.x":"again"}', '{"W":{"x":{"deeper":"again"}}}'])("refuse %s", (second) => {
    const folder = scratch({ "a.json": '{"W":{"x":"X"}}', "b.json": second });
    expect(() => mergeLanguage(folder)).toThrow(/b\.json: the key W\.x is already defined in .*a\.json/);
  });

  it("refuse a key repeated within one file", () => {
    expect(() => mergeLanguage(scratch({ "a.json": '{\n"x": "1",\n"x": "2"\n}' }))).toThrow("line 3");
  });
});

describe("icons and tokens", () => {
  it("are drawn, with a size, for each path and each listed name", () => {
    const out = scratch();
    const source = { "a.ts": '"systems/wedgelight/icons/broadsword.svg"', "icons.json": '{"hero":["cowled"]}' };
    drawArt([scratch(source)], out);
    const sized = expect.stringMatching(/^<svg [^>]*width="512" height="512"/);
    const coloured = Object.fromEntries(HERO_COLOURS.map((colour) => [`tokens/hero/${colour}/cowled.svg`, sized]));
    expect(contentsOf(out)).toEqual({ "icons/broadsword.svg": sized, "tokens/hero/cowled.svg": sized, ...coloured });
  });

  it("fail on an unknown name, and offer near ones", () => {
    const folder = scratch({ "a.ts": '"systems/wedgelight/tokens/adversary/goblin-tax.svg"' });
    expect(() => drawArt([folder], scratch())).toThrow(/a\.ts: there is no glyph "goblin-tax".*goblin-head/);
  });
});

it("leaves packs that have no sources out of the manifest and its folders", () => {
  const { packs, packFolders } = withPacks(readManifest(ROOT), ["heroes"]);
  expect(packs.map(({ name }) => name)).toEqual(["heroes"]);
  expect(packFolders).toMatchObject([{ packs: ["heroes"], folders: [] }]);
});

it("takes an edited, renamed or added input for a change", () => {
  const variants = [{ "s/a": "1" }, { "s/a": "1" }, { "s/a": "2" }, { "s/b": "1" }, { "s/a": "1", "s/b": "" }];
  const [first, same, ...changed] = variants.map((files) => fingerprint(scratch(files), ["s"]));
  expect(same).toBe(first);
  expect(changed).not.toContain(first);
});
