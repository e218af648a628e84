import type { Locator, Page } from "playwright";
import { expect, test } from "vitest";
import { bar, button, click, press, slot } from "./support/fight.ts";
import { expectApart, overflowing } from "./support/finish.ts";
import { promptsOf, sheetOf } from "./support/hero.ts";
import { beginScene, hud } from "./support/hud.ts";
import { openTab, reusedTable, screenshot, settle } from "./support/index.ts";
import { showCarousel } from "./support/modules.ts";
import {
  actorId,
  ADA,
  hero,
  map,
  RAIDER_1,
  send,
  skirmish,
  startFight,
  SWORD,
  telegraph,
} from "./support/wedgelight.ts";

/** The steps of Foundry's font size setting. */
const FONT_SIZES = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];

const tableWith = reusedTable({ seats: ["gm", "player1"] });

async function configure(page: Page, config: object, [width, height] = [1920, 1080]): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate((chosen) => game.settings.set("core", "uiConfig", chosen), config);
  await settle(page);
}

/** Panels find their places a frame after the page changes. */
const soonApart = (...panels: Locator[]) => expect.poll(() => expectApart(...panels).then(() => true)).toBe(true);
const widthOf = async (panel: Locator) => Math.round((await panel.boundingBox()).width);
const gapTo = async (panel: Locator, next: Locator) => {
  const [one, other] = await Promise.all([panel.boundingBox(), next.boundingBox()]);
  return Math.round(other.x - one.x - one.width);
};

test.each([0.75, 1.5])("the panels take the size and room that an Interface Scale of %f gives", async (uiScale) => {
  const { gm, player1 } = await tableWith(skirmish());
  await beginScene(gm);
  await startFight(gm);
  await telegraph(gm);
  await send(gm, { type: "takeTurn", hero: ADA });
  await send(gm, { type: "use", hero: ADA, ability: SWORD, targets: [RAIDER_1] });
  for (const page of [gm, player1]) await configure(page, { uiScale });

  await expect.poll(() => gapTo(hud(player1), player1.locator("#sidebar"))).toBe(4);
  await soonApart(promptsOf(gm), bar(gm), gm.locator("#sidebar"));
  expect(await widthOf(hud(gm))).toBe(256 * uiScale);
  expect(await bar(gm).evaluate((panel) => panel.getBoundingClientRect().width / panel.offsetWidth)).toBeCloseTo(
    uiScale,
  );
  for (const page of [gm, player1]) {
    const foundrys = ["#sidebar", "#scene-navigation .scene", "#players", "#hotbar"].map((one) => page.locator(one));
    await soonApart(hud(page), bar(page), ...foundrys);
    await soonApart(bar(page), ...foundrys);
  }
  await screenshot(gm, `scale-${uiScale}-gm`);
  await screenshot(player1, `scale-${uiScale}-player`);

  const grip = button(bar(gm), "Move the turn bar");
  const before = await grip.boundingBox();
  await grip.hover();
  await gm.mouse.down();
  await gm.mouse.move(before.x + before.width / 2 - 60, before.y + before.height / 2 - 200, { steps: 2 });
  await gm.mouse.up();
  const after = await grip.boundingBox();
  expect([Math.round(after.x - before.x), Math.round(after.y - before.y)]).toEqual([-60, -200]);
  await grip.press("Home");

  await press(bar(gm), "More");
  const [menu, opener] = [bar(gm).getByRole("dialog"), await button(bar(gm), "More").boundingBox()];
  await expect.poll(() => menu.boundingBox().then(({ y, height }) => Math.round(opener.y - y - height))).toBe(6);
  await gm.keyboard.press("Escape");
});

test.each([
  [16, 1024, 768],
  [20, 1920, 1080],
  [32, 1920, 1080],
  [32, 1024, 768],
])("the panels and a hero's sheet fit with a font of %i px on a screen of %i by %i", async (font, width, height) => {
  const { gm, player1 } = await tableWith(skirmish());
  await beginScene(gm);
  await startFight(gm);
  const fits = async (page: Page, ...panels: Locator[]) => {
    await settle(page);
    for (const panel of panels) {
      const box = await panel.boundingBox();
      expect([box.x >= 0, box.y >= 0, box.x + box.width <= width, box.y + box.height <= height]).not.toContain(false);
    }
    expect(await overflowing(page)).toEqual([]);
  };
  for (const page of [gm, player1]) await configure(page, { fontScale: FONT_SIZES.indexOf(font) + 1 }, [width, height]);
  await expect.poll(() => widthOf(hud(gm))).toBe(Math.round(16 * Math.min(font, Math.max(16, width / 54))));
  await screenshot(gm, `fit-${font}-${width}-gm`);
  await soonApart(bar(gm), hud(gm), ...["#sidebar", "#players", "#hotbar"].map((one) => gm.locator(one)));
  await fits(gm, bar(gm), hud(gm));

  await telegraph(gm);
  await click(slot(player1, "Sword"));
  await promptsOf(player1).waitFor();
  await screenshot(player1, `fit-${font}-${width}-aim`);
  await soonApart(bar(player1), promptsOf(player1), player1.locator("#sidebar"));
  await fits(player1, bar(player1), promptsOf(player1));
  expect((await promptsOf(player1).boundingBox()).y, "some of the map is left").toBeGreaterThan(height / 3);
  await press(promptsOf(player1), "Cancel");
  const sheet = await sheetOf(player1, ADA);
  await screenshot(player1, `fit-${font}-${width}-sheet`);
  await fits(player1, sheet);
  if (font === 16) await soonApart(sheet, bar(player1));
});

test("[N9] a call to four of a player's heroes fits the HUD, and names a complication that is bought after it", async () => {
  const actors = ["Ada", "Bo", "Cy", "Di"].map((name) => hero(name, "player1"));
  const heroes = actors.map(({ name }) => actorId(name));
  const { gm, player1 } = await tableWith(skirmish({ actors }));
  await configure(player1, {}, [1366, 768]);
  await beginScene(gm, {}, { heroes });
  await send(gm, { type: "callRoll", heroes, traits: ["agility", "finesse"], stake: "Cross the causeway" });
  await send(gm, { type: "buy", pool: "scene", what: "complication", text: "The rope frays" });
  const call = hud(player1).getByRole("group", { name: "Action Roll" });
  await call.getByText("ticks no progress: The rope frays").waitFor();
  await screenshot(player1, "hud-four-called");
  const [panel, last] = [await hud(player1).boundingBox(), await call.getByRole("button").last().boundingBox()];
  expect(last.y + last.height).toBeLessThan(panel.y + panel.height);
  const scrolled = (parts) => parts.map(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
  expect(await hud(player1).locator(".calls, .parts").evaluateAll(scrolled)).toEqual([0, 0]);
  await soonApart(hud(player1), player1.locator("#hotbar"));
});

test("the HUD leaves the list of maps and the floating chat box clear", async () => {
  const world = skirmish();
  world.Scene.push(...["Barn", "Cave", "Dock", "Ford", "Gate"].map((name) => map(name, [], { navigation: true })));
  const { gm, player1 } = await tableWith(world);
  await beginScene(gm);
  await configure(gm, {}, [1366, 768]);
  await soonApart(hud(gm), ...(await gm.locator("#scene-navigation .scene").all()));

  await configure(player1, { chatNotifications: "cards" }, [1366, 768]);
  await openTab(player1, "combat");
  await soonApart(hud(player1), player1.locator("#chat-message"));
  await configure(player1, { chatNotifications: "cards" });
  await soonApart(hud(player1), player1.locator("#chat-notifications"));
});

test("our panels show clear of Carousel Combat Tracker, which hides all else at the top", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  for (const page of [gm, player1]) await configure(page, {}, [1366, 768]);
  await startFight(gm);
  for (const page of [gm, player1]) await showCarousel(page);
  await soonApart(hud(player1), player1.locator("#combat-dock"));
  expect(await bar(gm).isVisible()).toBe(true);
  await soonApart(bar(gm), gm.locator("#combat-dock"));
  await press(bar(gm), "Activate Raider 1");
  await player1.locator("#combat-dock").evaluate((dock) => dock.remove());
  await expect.poll(async () => (await hud(player1).boundingBox()).y).toBe(8);
});
