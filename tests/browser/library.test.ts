import type { Page } from "playwright";
import { expect, test } from "vitest";
import { scaleRowOf } from "../../src/scale/index.ts";
import { button, press, textOf } from "./support/fight.ts";
import { expectFinished, keyTo } from "./support/finish.ts";
import { closeWindow, reload, screenshot } from "./support/index.ts";
import { builderOn, dragThrough, namesListed, openLibrary, readerOn, rowNamed } from "./support/library.ts";
import { reusedTable } from "./support/reuse.ts";
import { everythingShown } from "./support/secrets.ts";
import { choose, click, sheetOf, storedSystem, type } from "./support/sheets.ts";
import { adversary, item, seatDoes, skirmish, tableOf } from "./support/wedgelight.ts";

const tableWith = reusedTable({ seats: ["gm", "player1"], viewport: { width: 1024, height: 768 } });
const hex = item("Hex", "feature", {
  source: "Deal 1d6+2 magic damage to a wall with 6 HP.",
  ability: { manual: "Something dreadful." },
});
const world = () =>
  skirmish({ actors: [{ ...adversary("Bog Witch", { setting: "Fen" }, [hex]), ownership: { default: 2 } }] });
const placedOn = (page: Page) =>
  page.evaluate(() =>
    canvas.scene.tokens.contents
      .slice(5)
      .map(({ name, hidden, _source: { x, y } }) => [name, hidden, x / 100, y / 100]),
  );
const environmentOn = (page: Page) =>
  page.evaluate(() => fromUuidSync(canvas.scene.flags.wedgelight.plan?.environment)?.name);

test("[G8] [G5] a GM finds adversaries, builds and saves an encounter and drops it hidden, and a player learns nothing", async () => {
  const { gm, player1 } = await tableWith(world());
  const packed = adversary("Imported Gaoler", { tier: 2 });
  await gm.evaluate((data) => Actor.createDocuments([data], { pack: "world.homebrew" }), packed);
  let library = await openLibrary(gm);
  expect(await gm.evaluate(() => game.packs.get("wedgelight.adversaries").size), "documents loaded").toBe(0);
  const search = () => library.getByRole("searchbox");
  await search().fill("gaol");
  expect(await namesListed(gm)).toContain("Imported Gaoler");
  await search().fill("");
  await choose(library, "Kind", "Adversary");
  await choose(library, "Setting", "Fen");
  await choose(library, "Automation", "Not automated");
  expect(await namesListed(gm)).toEqual(["Bog Witch"]);
  await press(library, "Clear filters");

  // A feature's name finds its adversary, and keys alone add it.
  await search().fill("ankle hook wreck");
  await keyTo(gm, "ArrowDown", "Wrecker");
  await readerOn(gm).getByText("Boarding Axe").waitFor();
  for (const key of ["Enter", "Enter"]) await gm.keyboard.press(key);
  for (const name of ["Wrecker Slinger", "The Sucking Flats"]) {
    await search().fill(name);
    await press(library, `Add to encounter: ${name}`);
  }
  await search().fill("wreck");
  await click(builderOn(gm), "Hidden", "switch");
  await type(builderOn(gm), "Encounter", "Ambush");
  await builderOn(gm).getByRole("group", { name: "What the heroes foil" }).waitFor();
  expect(await textOf(builderOn(gm).getByRole("group", { name: "Heroes win" }))).toMatch(/\d+% \d+–\d+%/);
  await press(builderOn(gm), "Save");
  await expectFinished(gm, "#wedgelight-library");
  await screenshot(gm, "library-dark");
  await press(builderOn(gm), "New");

  await reload(gm);
  library = await openLibrary(gm);
  await dragThrough(rowNamed(gm, "Ambush"), [13, 10]);
  const formation = [
    ["Wrecker", true, 13, 10],
    ["Wrecker 2", true, 13, 8],
    ["Wrecker Slinger", true, 15, 10],
  ];
  await expect.poll(() => placedOn(gm)).toEqual(formation);
  await expect.poll(() => environmentOn(gm)).toBe("The Sucking Flats");
  await search().fill("wrecker slinger");
  expect(await namesListed(gm), "its import is not listed again").toEqual(["Wrecker Slinger", "Ambush"]);

  const shelves = await openLibrary(player1);
  expect(await shelves.getByRole("combobox", { name: "Kind" }).textContent()).not.toMatch(
    /Adversary|Environment|Feature|encounter/,
  );
  await shelves.getByRole("searchbox").fill("cutlass");
  await rowNamed(player1, "Cutlass").first().click();
  await readerOn(player1).getByRole("group", { name: "Rules text" }).waitFor();
  await screenshot(player1, "library-player");
  expect(await builderOn(player1).count()).toBe(0);
  expect(await everythingShown(player1)).not.toMatch(/Wrecker|Ambush|Sucking|Gaoler|Placed an/);

  await press(builderOn(gm), "Undo placing");
  expect([await placedOn(gm), await environmentOn(gm)]).toEqual([[], undefined]);
  await seatDoes(gm, "redo");
  expect(new Set(await placedOn(gm))).toEqual(new Set(formation));

  // An import that the GM has changed is theirs, and the compendium's comes in afresh.
  await gm.evaluate(() => game.actors.getName("Wrecker Slinger").update({ system: { difficulty: 30 } }));
  await expect.poll(() => namesListed(gm)).toEqual(["Wrecker Slinger", "Wrecker Slinger", "Ambush"]);
  await rowNamed(gm, "Wrecker Slinger").filter({ hasNotText: "This world" }).click();
  await press(readerOn(gm), "Place");
  await expect.poll(async () => (await placedOn(gm)).length).toBe(4);
  expect(await gm.evaluate(() => canvas.scene.tokens.contents.at(-1).actor.system.difficulty)).toBeLessThan(20);
});

test("[G8] our hazards are listed under the party's tier and placed at it, and the table can take the verdict's temper", async () => {
  const { gm } = await tableWith(world());
  await gm.evaluate(() =>
    Promise.all(game.actors.filter(({ type }) => type === "hero").map((hero) => hero.update({ system: { level: 5 } }))),
  );
  const library = await openLibrary(gm);
  await builderOn(gm)
    .getByText(/of tier 3$/)
    .waitFor();
  await library.getByRole("searchbox").fill("Wrecker Slinger");
  await press(library, "Add to encounter: Wrecker Slinger");
  await library.getByRole("searchbox").fill("");
  await choose(library, "Tier", "Tier 3");
  await choose(library, "Role", "Zone");
  await press(library, "Add to encounter: Fire");
  await screenshot(gm, "library-hazard");
  await press(builderOn(gm), "Place on the map");
  const tiers = () =>
    gm.evaluate(() => canvas.scene.tokens.contents.slice(5).map(({ name, actor }) => `${name} ${actor.system.tier}`));
  await expect.poll(async () => (await tiers()).sort()).toEqual(["Fire 3", "Wrecker Slinger 1"]);

  await press(builderOn(gm), "Make it Ruthless");
  await button(builderOn(gm), "Make it Ruthless").waitFor({ state: "hidden" });
  expect((await tableOf(gm)).world.control.temper).toBe("ruthless");
  await press(library, "Clear filters");
});

test("a new adversary starts from our numbers, which stand beside its fields, and any stat block can be rescaled", async () => {
  const { gm } = await tableWith(world());
  const uuidOf = (name: string) =>
    gm.waitForFunction((wanted) => game.actors.getName(wanted)?.uuid, name).then((found) => found.jsonValue());
  const library = await openLibrary(gm);
  await press(library, "New adversary");
  await choose(library.getByRole("dialog"), "Role", "Bruiser");
  await press(library, "Create");
  const made = await uuidOf("New adversary");
  const sheet = await sheetOf(gm, made);
  await type(sheet, "Tier", "2");
  const { hp, stress, modifier, damage, thresholds } = scaleRowOf(2, "bruiser");
  expect(await storedSystem(gm, made)).toMatchObject({
    thresholds,
    hp: { max: hp },
    stress: { max: stress },
    attack: { modifier: String(modifier), damage },
  });
  await sheet.getByLabel("HP", { exact: true }).fill("40");
  await sheet.getByText(`▲ Usual ${hp}`).waitFor();
  await screenshot(gm, "usual-numbers");
  await type(sheet, "Tier", "3");
  expect(await storedSystem(gm, made), "typed numbers stay").toMatchObject({ tier: 3, thresholds, hp: { max: 40 } });
  await closeWindow(sheet);

  await library.getByRole("searchbox").fill("bog witch");
  await rowNamed(gm, "Bog Witch").click();
  await press(readerOn(gm), "Rescale to tier");
  await button(readerOn(gm), "Tier 3").click();
  const copy = await uuidOf("Bog Witch (tier 3)");
  expect(await storedSystem(gm, copy)).toMatchObject({
    tier: 3,
    difficulty: 16,
    setting: "Fen",
    hp: { max: 10 },
    thresholds: { major: 12, severe: 17 },
  });
  const { source, token } = await gm.evaluate((uuid) => {
    const actor = fromUuidSync(uuid);
    return { source: actor.items.contents[0].system.source, token: actor.prototypeToken.name };
  }, copy);
  expect(source).toMatch(/^Deal \dd6\+\d\d? magic damage to a wall with 6 HP\. \(Rescaled from tier 1/);
  expect([source.includes("1d6+2 "), token]).toEqual([false, "Bog Witch"]);
});
