import type { Locator } from "playwright";
import { expect, test } from "vitest";
import { bar, button, click, resultIn } from "./support/fight.ts";
import { expectApart, expectFinished } from "./support/finish.ts";
import { expectText, press, promptsOf, sheetOf } from "./support/hero.ts";
import { banner, beginScene, hud } from "./support/hud.ts";
import { closeWindow, screenshot } from "./support/index.ts";
import { reusedTable } from "./support/reuse.ts";
import { ADA, BO, hero, item, send, skirmish, startFight, sword, telegraph } from "./support/wedgelight.ts";

const tableWith = reusedTable({ seats: ["gm"] });

/** Presses a control that changes the panel's height, and expects it and the main button to stay where they are. */
async function pressInPlace(panel: Locator, control: Locator): Promise<void> {
  const tops = () =>
    Promise.all([panel, control, panel.locator(".wl-primary")].map(async (one) => (await one.boundingBox()).y));
  const [top, ...before] = await tops();
  await click(control);
  const [newTop, ...after] = await tops();
  expect(newTop).not.toBe(top);
  expect(after).toEqual(before);
}

test("a hero's sheet and an announcement hide neither the GM's HUD nor the turn bar", async () => {
  const { gm } = await tableWith(skirmish());
  await beginScene(gm, { countdowns: [{ name: "The bell", start: "1", kind: "consequence" }] });
  await startFight(gm);
  await telegraph(gm);
  const home = await hud(gm).boundingBox();
  const sheet = await sheetOf(gm, ADA);
  await expect.poll(async () => (await hud(gm).boundingBox()).x).toBeGreaterThan(home.x);
  await expectApart(hud(gm), sheet, bar(gm), gm.locator("#sidebar"));
  expect((await hud(gm).boundingBox()).height).toBeLessThan(home.height / 2);
  await screenshot(gm, "clear-sheet");
  await closeWindow(sheet);
  await expect.poll(() => hud(gm).boundingBox()).toEqual(home);

  await resultIn(bar(gm)).waitFor();
  await press(hud(gm), "Tick The bell down");
  await button(banner(gm), /./).waitFor();
  await expectApart(banner(gm).locator(".wl-panel"), bar(gm));
  await screenshot(gm, "clear-announcement");
  await gm.keyboard.press("Escape");

  await gm.setViewportSize({ width: 1920, height: 1080 });
  // A sheet takes its place from the layout, which is measured a frame after the page is resized.
  await expect.poll(async () => (await bar(gm).boundingBox()).y).toBeGreaterThan(700);
  await gm.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const wide = await sheetOf(gm, BO);
  await expect.poll(async () => (await hud(gm).boundingBox()).x).toBe(home.x);
  await expectApart(wide, hud(gm), bar(gm));
  await gm.setViewportSize({ width: 1366, height: 768 });
});

test("a warning moves neither the control that brought it on nor the main button", async () => {
  const knife = item("Knife", "weapon", { equipped: true, hands: 1, ability: { power: 1, roll: "power" } });
  const { gm } = await tableWith(skirmish({ actors: [hero("Ada", "player1", {}, [sword(), knife])] }));
  const panel = promptsOf(gm);
  await startFight(gm);
  await telegraph(gm);
  const sheet = await sheetOf(gm, ADA);
  await press(bar(gm), "Take turn as Ada");
  await press(sheet, /^Sword/);
  await screenshot(gm, "clear-draft");
  await press(panel, "Hope and advantage");
  await pressInPlace(panel, panel.getByRole("radio", { name: "Disadvantage" }));
  await press(panel, "Cancel");

  await send(gm, { type: "damage", targets: [ADA], amount: "3", style: "melee" });
  await pressInPlace(panel, button(panel, "Block with Knife"));
  await expectText(panel, "You will be Winded");
  await screenshot(gm, "clear-hit");
  await expectFinished(gm, "#wedgelight-prompts");
});

test("a fight opens with nobody under a panel, and a window that is opened lies over an older question", async () => {
  const { gm } = await tableWith(skirmish());
  await gm.evaluate(() => canvas.animatePan({ x: 1000, y: 300, scale: 1 }));
  await startFight(gm);
  const coveredTokens = () =>
    gm.evaluate(() =>
      canvas.tokens.placeables.flatMap(({ name, center }) => {
        const { x, y } = canvas.stage.toGlobal(center);
        return document.elementFromPoint(x, y)?.id === "board" ? [] : name;
      }),
    );
  await expect.poll(coveredTokens).toEqual([]);

  await telegraph(gm);
  await send(gm, { type: "takeTurn", hero: ADA });
  await send(gm, { type: "damage", targets: [ADA], amount: "3", style: "melee" });
  const depthOf = (part: Locator) => part.evaluate((element) => Number(getComputedStyle(element).zIndex));
  const panel = promptsOf(gm);
  await gm.evaluate(() => game.actors.getName("Raider").sheet.render(true));
  const window = gm.locator(".application.sheet");
  const isInFront = async () => (await depthOf(panel)) > (await depthOf(window));
  await expect.poll(isInFront).toBe(false);
  await panel.getByRole("button").last().focus();
  await expect.poll(isInFront).toBe(true);
});
