import { expect, test } from "vitest";
import { raiseHero } from "../../src/rules/index.ts";
import { content } from "../content/stage.ts";
import { keyTo } from "./support/finish.ts";
import { cardIn, finishGuide, guideOn, inspect, picture, previewIn, takeBack } from "./support/growth.ts";
import { expectText, press, sheetOf } from "./support/hero.ts";
import { hud } from "./support/hud.ts";
import { closeWindow, dragOnto, entry, openTab, reload, reusedTable, SEATS, settle } from "./support/index.ts";
import { choose, openFromSidebar, storedSystem, type } from "./support/sheets.ts";
import { ADA, BO, creatureOn, hero, idFor, item, seatDoes, send, skirmish, tableOf } from "./support/wedgelight.ts";

const tableWith = reusedTable({ generation: 14, seats: ["gm", "player1"], viewport: { width: 1024, height: 768 } });
const names = ({ items }) => items.map(({ name }) => name).sort();
const inUse = ({ items }) => names({ items: items.filter(({ equipped }) => equipped) });

test("[H2] [H8] [H9] [H11] a player makes a hero across a reload, gains an awarded level and takes it back", async () => {
  const { gm, player1: player } = await tableWith(skirmish({ actors: [hero("Ada", "player1", {}, [])] }));
  const guide = guideOn(player);
  let sheet = await sheetOf(player, ADA);
  await press(sheet, "Build this hero");
  await press(guide, /^Breakwater/);
  await inspect(player, "make-calling");
  await press(guide, "Next");
  await press(guide, /^Wildwood/);
  await picture(player, "make-origin");
  await press(guide, "Next");
  await press(guide.getByRole("radiogroup", { name: "Presence" }), "+2", "radio");
  await type(guide, "Experience 1 (+2)", "Harbor pilot");
  await picture(player, "make-traits");
  await press(guide, "Next");
  const [crit] = content.items.find(({ name }) => name === "Bower Anchor").ability.crits;
  await expectText(cardIn(guide, "Bower Anchor"), crit.name);
  expect(await cardIn(guide, "Moonhauler").count()).toBe(0);
  await press(guide, /^Gutting Knife/);
  await picture(player, "make-gear");

  await reload(player);
  expect(names(await creatureOn(player, ADA))).toEqual([]);
  sheet = await sheetOf(player, ADA);
  await press(sheet, "Carry on choosing");
  await expectText(guide, "You will use Gutting Knife.");
  await press(guide, "Next");
  await press(guide, /^Batten Down/);
  await picture(player, "make-abilities");
  await press(guide, "Next");
  await type(guide, "Name", "Ada Quill");
  await press(guide, "Violet");
  await press(guide, "Picture 2");
  await picture(player, "make-token");
  await press(guide, "Finish");

  const made = await creatureOn(gm, ADA);
  expect(made).toMatchObject({
    name: "Ada Quill",
    traits: { presence: 2, strength: 1 },
    experiences: [{ name: "Harbor pilot" }],
  });
  expect(inUse(made)).toEqual(["Gutting Knife", "Hatch Cover", "Hull Plate"]);
  expect(names(made)).toEqual(
    expect.arrayContaining(["Breakwater", "Wildwood", "Sea Wall", "Batten Down", "Keeper's Flask"]),
  );
  const src = "systems/wedgelight/tokens/hero/violet/swordwoman.svg";
  const faces = await gm.evaluate((id) => {
    const both = [fromUuidSync(id).prototypeToken, game.scenes.active.tokens.getName("Ada Quill")];
    return Promise.all(both.map(async ({ name, texture }) => [name, texture.src, (await fetch(texture.src)).ok]));
  }, ADA);
  expect(faces).toEqual(Array(2).fill(["Ada Quill", src, true]));

  await press(sheet, "Level 1");
  expect(await sheet.getByRole("button", { name: "Gain a level" }).getAttribute("aria-disabled")).toBe("true");
  await player.keyboard.press("Escape");
  await send(gm, { type: "awardLevel", heroes: [ADA] });
  await picture(player, "level-due");
  await press(sheet, "Gain a level");
  await press(guide, /^Sweep the Deck/);
  await inspect(player, "level-ability");
  await guide.getByRole("button", { name: "Next" }).focus();
  await keyTo(player, "Enter", "HP: 6 to 7");
  await player.keyboard.press("Space");
  await type(guide, "A new tier brings a new Experience", "Smuggler");
  await expect.poll(() => previewIn(guide).innerText()).toMatch(/Maximum HP\s+6\s+becomes\s+7/);
  await picture(player, "level-numbers");
  await finishGuide(guide);
  const grown = await creatureOn(gm, ADA);
  expect(grown).toMatchObject({ level: 2, hp: { max: 7 }, thresholds: { major: 5, severe: 9 } });
  expect(names(grown)).toEqual([...names(made), "Commodore's Sabre", "Diving Dress", "Sweep the Deck"].sort());
  expect(inUse(grown)).toEqual(["Commodore's Sabre", "Diving Dress", "Hatch Cover"]);

  await takeBack(sheet, 2);
  expect(await creatureOn(gm, ADA)).toEqual({ ...made, awarded: 2 });
});

test("[H8] a blank hero is made before an awarded level is offered, and keeps a spare weapon that they tried", async () => {
  const { player1: player } = await tableWith(skirmish({ actors: [hero("Ada", "player1", { awarded: 2 }, [])] }));
  const [sheet, guide] = [await sheetOf(player, ADA), guideOn(player)];
  const gain = sheet.getByRole("button", { name: "Gain a level" });
  expect(await gain.count()).toBe(0);
  await press(sheet, "Build this hero");
  for (const name of [/^Lookout/, "Next", /^Wildwood/, "Gear", /^Gutting Knife/, /^Fowling Bow/])
    await press(guide, name);
  await finishGuide(guide);
  const made = await creatureOn(player, ADA);
  expect(inUse(made)).toEqual(["Fowling Bow", "Oilskins"]);
  expect(names(made)).toContain("Gutting Knife");
  expect(await gain.count()).toBe(1);
});

test("[H8] [H10] a GM writes a calling, an older hero adopts it, and a bond is called on and undone", async () => {
  const { gm, player1: player } = await tableWith(
    skirmish({ actors: [hero("Ada", "player1", { stress: { marked: 3 } })] }),
  );
  const perk = (name) => item(name, "perk", { modifiers: [{ stat: "speed", amount: 1 }] });
  await gm.evaluate(
    (items) => CONFIG.Item.documentClass.createDocuments(items, { keepId: true }),
    [item("Ferryman", "calling"), perk("Oars"), perk("Toll"), item("Bite", "feature")],
  );
  const page = await openFromSidebar(gm, "items", "Ferryman");
  await type(page, "Its answer to a telegraph", "Rows away.");
  await gm.evaluate(() => game.items.getName("Ferryman").sheet.setPosition({ left: 0, width: 660 }));
  for (const name of ["Oars", "Toll", "Toll", "Bite"])
    await dragOnto(await entry(gm.locator("#sidebar #items"), name), page.getByText("Suggested traits"));
  await choose(page, "How Oars is gained", "Signature");
  await choose(page, "Level of Toll", "Level 3");
  await expectText(page, "short of an ability to pick at levels 1, 2, 4, 5,");
  await expectText(page, "No tier 1 weapon is suggested");
  await inspect(gm, "calling-edit", ".wedgelight.sheet");
  await press(page, "Offer it to the players");
  await press(page, "Done");
  await picture(gm, "calling-read");
  expect((await storedSystem(gm, `Item.${idFor("Ferryman")}`)).abilities).toEqual([
    { uuid: `Item.${idFor("Oars")}`, level: 1, role: "signature" },
    { uuid: `Item.${idFor("Toll")}`, level: 3, role: "choice" },
  ]);
  expect(await storedSystem(gm, `Item.${idFor("Toll")}`)).toMatchObject({ calling: "Ferryman", level: 3 });

  const sheet = await sheetOf(player, ADA);
  const old = await creatureOn(player, ADA);
  await press(sheet, "Story", "tab");
  await press(sheet, "Adopt a calling");
  await press(guideOn(player), /^Ferryman/);
  await press(guideOn(player), "Next");
  await press(guideOn(player), /^Cragborn/);
  await finishGuide(guideOn(player));
  const called = await creatureOn(player, ADA);
  expect(names(called)).toEqual(["Cragborn", "Ferryman", "Oars", "Sword"]);
  expect(called).toMatchObject({ name: old.name, level: 1, stress: old.stress, thresholds: old.thresholds });

  await press(sheet, "Add a bond");
  await press(sheet, "Bo");
  await press(sheet.getByRole("group", { name: "Bo", exact: true }), "Delete");
  expect((await creatureOn(player, ADA)).bonds).toEqual([]);
  await press(sheet, "Add a bond");
  await press(sheet, "Bo");
  await player.keyboard.type("Owes me a <b>boat</b>");
  await player.keyboard.press("Enter");
  await settle(player);
  await inspect(player, "hero-story", ".wedgelight.sheet");
  await press(sheet, "Clear 2 Stress");
  await expectText(await openTab(player, "chat"), "Ada calls on Bo: “Owes me a <b>boat</b>”");
  const state = async () => {
    const [ada, bo] = await Promise.all([ADA, BO].map((id) => creatureOn(player, id)));
    return [ada.stress.marked, ada.bonds[0].spent, bo.hope.value];
  };
  expect(await state()).toEqual([1, true, 3]);
  await seatDoes(gm, "undo");
  expect(await state()).toEqual([3, false, 2]);
  await press(sheet, "Actions", "tab");
  await press(sheet, /^Agility/);
  await press(player.locator("body"), "Call on Bo");
  expect(await state()).toEqual([3, true, 3]);
  await press(player.locator("body"), "Cancel");

  await press(sheet, "Edit");
  await press(sheet, "Story", "tab");
  await press(sheet, "Give up Ferryman");
  await picture(player, "hero-story-edit");
  await press(sheet.getByRole("dialog"), "Give up");
  expect(names(await creatureOn(player, ADA))).toEqual(["Cragborn", "Sword"]);
  await dragOnto(await entry(await openTab(player, "items"), "Ferryman"), sheet.getByRole("tablist"));
  await expectText(guideOn(player).getByRole("button", { pressed: true }), "Ferryman");
});

test("[B6] [B7] a player who may play every hero begins a rest and a project for their own", async () => {
  const { gm, player1: player } = await tableWith(skirmish());
  await gm.evaluate((id) => fromUuidSync(id).update({ ownership: { default: 3 } }), BO);
  await settle(gm);
  await press(await sheetOf(player, BO), "Rest");
  const rest = player.locator("#wedgelight-rest");
  await press(rest, "Begin a short rest");
  expect((await tableOf(gm)).world.rest.due).toEqual([BO]);
  expect(await rest.getByRole("listitem").first().getAttribute("aria-label")).toBe("Bo");

  await press(rest, "New project");
  await player.keyboard.type("A boat");
  await player.keyboard.press("Enter");
  await expectText(rest.getByRole("listitem", { name: "A boat" }), "A boat");
  await closeWindow(rest);
});

test("[H11] the GM adds a ready-made hero at level 5, the same as the forecast's, and gives out a blank one", async () => {
  const { gm } = await tableWith(skirmish());
  await gm.evaluate((id) => game.users.get(id).update({ character: null }), SEATS.player2);
  await send(gm, { type: "setParty", heroes: [ADA, BO] });
  await press(hud(gm), "Party");
  await press(gm.locator("#wedgelight-party"), "New heroes");
  const window = gm.locator("#wedgelight-new-heroes");
  await press(window, "5", "radio");
  await window.getByRole("button", { name: "Add Maren Holdfast" }).dblclick();
  await settle(gm);
  await inspect(gm, "new-heroes", "#wedgelight-new-heroes");
  await press(window, "Give out blank heroes");
  await closeWindow(window);

  const ids = await gm.evaluate(() =>
    game.actors.filter(({ name }) => name === "Maren Holdfast").map(({ uuid }) => uuid),
  );
  const due = raiseHero(
    content.heroes.find(({ name }) => name === "Maren Holdfast"),
    5,
    content.catalog,
  );
  const numbers = (each) => [each.level, each.traits, each.hp, each.stamina, each.thresholds, names(each), inUse(each)];
  expect(numbers(await creatureOn(gm, ids[0]))).toEqual(numbers(due));
  const blank = await gm.evaluate((id) => game.users.get(id).character.toObject(), SEATS.player2);
  expect(blank).toMatchObject({ items: [], system: { level: 1, awarded: 5 }, ownership: { [SEATS.player2]: 3 } });
  expect(ids).toHaveLength(1);
  const seats = [SEATS.player2, SEATS.player3, SEATS.player4, SEATS.player5];
  const newcomers = await gm.evaluate((users) => users.map((id) => game.users.get(id).character.uuid), seats);
  expect((await tableOf(gm)).world.party).toEqual([ADA, BO, ...newcomers]);
});
