import type { Page } from "playwright";
import { expect, test } from "vitest";
import { expectFinished, expectFocus, keyTo, tabTo } from "./support/finish.ts";
import { press, promptsOf, sheetOf as heroSheetOf } from "./support/hero.ts";
import { screenshot, settle } from "./support/index.ts";
import { namesListed, untilListed } from "./support/library.ts";
import { reusedTable } from "./support/reuse.ts";
import { choose, openFromSidebar, sheetOf } from "./support/sheets.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, actorId, adversary, creatureOn, LASH, RAIDER_2, skirmish, SWORD } = world;
const tableWith = reusedTable({ seats: ["gm", "player1"] });
const itemsOf = async (page: Page, id: string) => (await creatureOn(page, id)).items;

/** With the focus on a menu's button: opens it, searches, and takes the first match. */
async function pickByKeys(page: Page, name: string): Promise<void> {
  await keyTo(page, "Enter", "Search");
  await page.keyboard.type(name);
  await page.locator(":popover-open button", { hasText: name }).first().waitFor();
  await keyTo(page, "Enter", name);
  await page.keyboard.press("Enter");
  await settle(page);
}

test("a feature is copied by keys to the Items tab, another stat block and a token's own", async () => {
  const revealed = { ...world.lash(), system: { ...world.lash().system, revealed: true } };
  const actors = [adversary("Warden", {}, [revealed]), adversary("Raider", {}, []), adversary("Hound", {}, [])];
  const { gm } = await tableWith(skirmish({ actors }));
  await world.seatDoes(gm, "openSheet", RAIDER_2);
  const block = await openFromSidebar(gm, "actors", "Warden");
  // Of the two open sheets, only Raider 2's is a token's own.
  await expect.poll(() => gm.getByText("This token only").count()).toBe(1);
  expect(await block.getByText("This token only").count()).toBe(0);
  await block.getByRole("button", { name: "Edit", exact: true }).focus();
  await tabTo(gm, "Lash");
  await gm.keyboard.press("Enter");
  const sheet = await sheetOf(gm, `${actorId("Warden")}.Item.${LASH}`);
  await tabTo(gm, "Copy to");

  await keyTo(gm, "Enter", "Search");
  await expect
    .poll(() => sheet.getByRole("dialog").locator(".wl-name").allTextContents())
    .toEqual(["Hotbar", "Items tab", "Raider 2", "Hound", "Raider"]);
  await screenshot(gm, "copy-feature");
  await expectFinished(gm, ".sheet");
  await keyTo(gm, "Escape", "Copy to");

  for (const name of ["Items tab", "Hound", "Raider 2"]) await pickByKeys(gm, name);
  await expectFocus(gm, "Copy to");
  const copy = [{ name: "Lash", revealed: false, ability: { cost: { stress: 1 } } }];
  expect(await gm.evaluate(() => game.items.map(({ name, system }) => ({ name, ...system })))).toMatchObject(copy);
  expect(await itemsOf(gm, actorId("Hound"))).toMatchObject(copy);
  expect(await itemsOf(gm, RAIDER_2)).toMatchObject(copy);
  expect(await itemsOf(gm, actorId("Raider"))).toEqual([]);
});

test("a player takes gear from a compendium, and puts an ability on the hotbar, by keys", async () => {
  const { player1 } = await tableWith(skirmish());
  const sheet = await heroSheetOf(player1, ADA);
  await press(sheet, "Gear", "tab");
  // The first stop is the tab's panel.
  await player1.keyboard.press("Tab");
  await tabTo(player1, "Add gear");
  await keyTo(player1, "Enter", "Search");
  const library = await untilListed(player1);
  await choose(library, "Kind", "Perk");
  const [first] = await namesListed(player1);
  await library.getByRole("searchbox").focus();
  await keyTo(player1, "ArrowDown", first);
  await screenshot(player1, "copy-gear");
  await expectFinished(player1, "#wedgelight-library");
  await player1.keyboard.press("Enter");
  await settle(player1);
  // A perk that was held twice would work twice.
  await player1.keyboard.press("Enter");
  await player1.getByText(`Ada already has ${first}.`).waitFor();
  expect((await itemsOf(player1, ADA)).map(({ name }) => name).sort()).toEqual([first, "Sword"].sort());
  await keyTo(player1, "Escape", "Add gear");

  await tabTo(player1, "Sword");
  await player1.keyboard.press("Enter");
  const sword = await sheetOf(player1, `${ADA}.Item.${SWORD}`);
  await tabTo(player1, "Copy to");
  await keyTo(player1, "Enter", "Search");
  // Neither another player's hero nor the Items tab is theirs to change.
  await expect.poll(() => sword.getByRole("dialog").locator(".wl-name").allTextContents()).toEqual(["Hotbar"]);
  await keyTo(player1, "ArrowDown", "Hotbar");
  await keyTo(player1, "Enter", "Copy to");
  await press(player1.locator("#hotbar"), "Sword");
  await promptsOf(player1).getByRole("dialog", { name: "Sword" }).waitFor();
});
