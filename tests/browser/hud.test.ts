import { expect, test } from "vitest";
import { countdownPlan } from "../../src/rules/model/plans.ts";
import { expectFinished, focusOn, keyTo, tabTo } from "./support/finish.ts";
import {
  banner,
  beginScene,
  cards,
  fromSceneMenu,
  hud,
  lineOf,
  press,
  roll,
  setThemes,
  tokens,
} from "./support/hud.ts";
import { accessibilityProblems, queueDice, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, BO, MAP, RAIDER_1, creatureOn, send, skirmish, tableOf } = world;
const tableWith = reusedTable({ seats: ["gm", "player1"], clientSettings: { "core.noCanvas": true } });
const clockOf = (page) => hud(page).getByRole("meter").getAttribute("aria-valuenow");

test("a whole Scene plays with no map and no fight", async () => {
  const actors = [world.hero("Ada", "player1"), world.hero("Bo", "player2")];
  const { gm, player1 } = await tableWith({ Actor: actors, User: world.usersFor(actors) });
  await press(hud(gm), "Begin a Scene");
  const form = gm.locator("#wedgelight-scene-begin");
  await form.getByLabel("Name").fill("The <b>parley</b>");
  await form.getByLabel("Scene Clock", { exact: true }).last().selectOption({ label: "Standard: 3 ticks a player" });
  expect(await form.locator("output").innerText()).toBe("6 for 2 players");
  await form.getByLabel("New Aspect").fill("Old grudges");
  await gm.keyboard.press("Enter");
  await form.getByLabel("Consequence at 0").fill("The envoy <i>leaves</i>.");
  await press(form, "Begin the Scene");

  // S8: the players are told before play.
  expect(await banner(player1).innerText()).toContain("The envoy <i>leaves</i>.");
  await press(banner(gm), "Got it");
  expect(await hud(player1).innerText()).toMatch(/The <b>parley<\/b>[^]*Old grudges/);

  await press(hud(gm), "New countdown");
  await hud(gm).getByLabel("Name").waitFor();
  await gm.keyboard.type("Patience");
  await screenshot(gm, "hud-countdown");
  await gm.keyboard.press("Enter");
  await expect.poll(() => tokens(hud(player1), "Patience")).toBe(4);

  await press(hud(player1), "Ask for the spotlight");
  expect(await lineOf(gm, "Ada").innerText()).toContain("Asks for the spotlight");
  await roll(gm, player1, ADA, 3, 10);
  expect(await lineOf(gm, "Ada").innerText()).not.toContain("Asks");
  expect(await hud(gm).innerText()).toContain("Least spotlight: Bo");
  expect(await hud(player1).innerText()).not.toContain("Least spotlight");
  expect([await clockOf(player1), await tokens(hud(player1), "Patience")]).toEqual(["5", 3]);
  await hud(player1).getByRole("img", { name: "Fear: 3 of 12" }).hover();
  expect(await player1.getByRole("tooltip").innerText()).toMatch(/Last change: 2 → 3\. .+ \(Player 1\)/);

  // N7
  await roll(gm, gm, BO, 10, 3);
  await press(hud(player1), "Let out 1 Tension each");
  expect([await tokens(lineOf(gm, "Ada"), "Tension"), await tokens(lineOf(gm, "Bo"), "Tension")]).toEqual([0, 0]);

  // S3
  await press(hud(gm), "Ada succeeds");
  await press(hud(gm), "Ada fails");
  expect(await lineOf(player1, "Ada").innerText()).toContain("Passed over");
  expect(await hud(gm).getByRole("button", { name: "Ada succeeds" }).isDisabled()).toBe(true);
  await press(hud(gm), "Bo succeeds");
  await press(hud(gm), "Bo fails");
  expect(await clockOf(player1)).toBe("0");
  // It takes the place of the clock's first announcement, which this player never dismissed.
  expect(await banner(player1).locator("li").allInnerTexts()).toEqual([
    expect.stringMatching(/Time has run out.*The envoy <i>leaves<\/i>\./),
  ]);
  await world.seatDoes(player1, "openSheet", ADA);
  const sheet = await player1.locator(".wedgelight.sheet").boundingBox();
  expect((await hud(player1).boundingBox()).x).toBeGreaterThan(sheet.x + sheet.width);
  await screenshot(player1, "hud-time-up");

  // G2: undo takes back the tick, and the announcement with it.
  await press(banner(gm), "Got it");
  await press(hud(gm), "Log");
  const log = gm.locator("#wedgelight-log");
  await press(log, "Undo");
  expect([await clockOf(player1), await banner(player1).innerText()]).toEqual(["1", ""]);
  expect(await log.locator("ol > li").first().innerText()).toMatch(/^Bo: .*\s+Undone/);
  await screenshot(gm, "log");
  expect(await accessibilityProblems(gm, "#wedgelight-log")).toEqual([]);
  await press(log, "Redo");
  expect(await clockOf(player1)).toBe("0");

  await fromSceneMenu(gm, "End the Scene");
  expect(await hud(player1).innerText()).toContain("Between Scenes");
  expect([await tokens(hud(player1), "Act Tension"), await tokens(hud(player1), "Fear")]).toEqual([1, 3]);
  await fromSceneMenu(gm, "Rest the party…");
  await expect.poll(() => gm.locator("#wedgelight-rest").innerText()).toMatch(/Ada[^]*Bo/);
});

test("[A1] [N6] [G1] the GM runs the tracker and the pools from the HUD, and the log says who did what", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  await beginScene(gm, {}, { map: MAP });
  const popover = hud(gm).getByRole("dialog");

  await fromSceneMenu(gm, "Bring the action tracker out");
  await press(hud(gm), "Buy 2 tokens for 1 Fear");
  await roll(gm, player1, ADA, 7, 2);
  expect(await tokens(hud(player1), "Action tokens")).toBe(3);
  expect((await tableOf(player1)).flow.move).not.toBeNull();
  await screenshot(gm, "hud-tracker");
  await press(gm.getByRole("region", { name: "Turn bar" }), "End the move");
  await press(hud(gm), "Cut in (1 Fear)");
  await press(gm.getByRole("region", { name: "Turn bar" }), "End the move");
  await fromSceneMenu(gm, "Put the action tracker away");
  expect((await tableOf(player1)).world).toMatchObject({ tracker: null, fear: 1 });

  await press(hud(gm), /^Scene Tension/);
  await press(popover, "Scene Tension: one more");
  await press(popover, "Move 1 to the Act");
  await gm.keyboard.press("Escape");
  expect([await tokens(hud(player1), "Scene Tension"), await tokens(hud(player1), "Act Tension")]).toEqual([3, 2]);

  await press(lineOf(gm, "Raider 1"), /^Raider 1/);
  await press(popover, "Hindrance, for 2");
  await popover.getByRole("radio", { name: "Bo" }).click();
  await screenshot(gm, "hud-spend");
  await press(popover, "Spend 2 Tension");
  expect(await cards(player1).last().innerText()).toMatch(/Raider 1[^]*Bo has disadvantage[^]*2 → 0/);

  await fromSceneMenu(gm, "Deal damage from the story…");
  const form = gm.locator("#wedgelight-scene-damage");
  await press(form, "Raider 1");
  await form.getByLabel("Damage", { exact: true }).fill("1d10+4");
  await queueDice(gm, [3], 10);
  await screenshot(form, "scene-damage");
  await press(form, "Deal the damage");
  expect((await creatureOn(player1, RAIDER_1)).hp.marked).toBe(2);

  // C4: a name that was typed is kept when the form is left by a click elsewhere.
  await send(gm, { type: "addCountdown", plan: countdownPlan({ name: "Dusk", kind: "progress" }) });
  await press(lineOf(gm, "Dusk"), /^Dusk/);
  await press(popover, "Left: one less");
  await popover.getByText("Power Rolls do not tick it").click();
  await popover.getByLabel("Name").fill("Nightfall");
  await screenshot(gm, "hud-countdown-edit");
  await gm.mouse.click(900, 500);
  await expect.poll(() => tokens(hud(player1), "Nightfall")).toBe(3);
  expect((await tableOf(player1)).world.countdowns).toMatchObject([{ task: true }]);
  await press(lineOf(gm, "Nightfall"), /^Nightfall/);
  await press(popover, "Remove");
  expect((await tableOf(player1)).world.countdowns).toEqual([]);

  await fromSceneMenu(gm, "Begin a new Act");
  expect((await tableOf(player1)).world).toMatchObject({ act: 2, actTension: 1 });

  await press(hud(player1), "Log");
  const entries = player1.locator("#wedgelight-log ol > li");
  expect(await entries.filter({ hasText: "Pool set by hand" }).innerText()).toMatch(
    /Gamemaster[^]*Scene Tension[^]*3 → 4/,
  );
  expect(await player1.locator("#wedgelight-log").getByRole("button", { name: "Undo" }).count()).toBe(0);

  await world.startFight(gm);
  const before = await tableOf(gm);
  await world.telegraph(gm);
  await send(player1, { type: "takeTurn", hero: ADA });
  await send(player1, { type: "use", hero: ADA, ability: "breath" });
  await press(hud(gm), "Log");
  await press(gm.locator("#wedgelight-log"), "Undo the turn");
  expect(await tableOf(gm)).toEqual(before);
});

test("the HUD is readable in every theme, and moves, collapses and stays on screen", async () => {
  const more = ["Cyprian the Elder", "Dunya"].map((name) => world.hero(name, "player3"));
  const { gm } = await tableWith(skirmish({ actors: more }));
  const plan = {
    name: "The Toll House",
    clock: "major",
    consequence: "The bell rings, and the gate shuts for the night.",
    aspects: ["The queue is listening"],
    countdowns: [
      { name: "The clerk relents", start: "6", kind: "progress" },
      { name: "Recognised", start: "14", kind: "consequence", hidden: true },
    ],
  };
  await beginScene(gm, plan, { map: MAP, heroes: [ADA, BO, ...more.map(({ _id }) => `Actor.${_id}`)] });
  await roll(gm, gm, ADA, 9, 11);
  for (const [applications, around] of [["light"], ["light", "dark"], ["dark"]]) {
    await setThemes(gm, applications, around);
    expect(await accessibilityProblems(gm, "#wedgelight-hud, #wedgelight-announcements")).toEqual([]);
    if (!around) await screenshot(gm, `hud-${applications}`);
  }
  await gm.keyboard.press("Escape");
  expect(await banner(gm).innerText()).toBe("");
  const isWhole = (name) => name.scrollHeight <= name.clientHeight + 1 && name.scrollWidth <= name.clientWidth;
  expect(await hud(gm).getByText("Cyprian the Elder", { exact: true }).evaluate(isWhole)).toBe(true);

  // A token that is gained drops in, and one that is spent lifts away, unless reduced motion is asked for.
  await gm.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.moved = 0;
    Element.prototype.animate = function (frames, timing) {
      if (timing.duration > 0 && this.closest("#wedgelight-hud")) moved++;
      return animate.call(this, frames, timing);
    };
  });
  const changeFear = (value) => send(gm, { type: "setPool", pool: "fear", value, relative: true });
  await changeFear(1);
  expect(await gm.evaluate(() => moved)).toBe(0);
  await gm.emulateMedia({ reducedMotion: "no-preference" });
  for (const [change, count] of [
    [1, 1],
    [-1, 2],
  ]) {
    await changeFear(change);
    await expect.poll(() => gm.evaluate(() => moved)).toBe(count);
  }
  const fear = hud(gm).getByRole("img", { name: /^Fear: / });
  await expect.poll(() => fear.locator(".token").count()).toBe(await tokens(hud(gm), "Fear"));

  const box = () => hud(gm).boundingBox();
  const start = await box();
  await gm.mouse.move(start.x + 20, start.y + 10);
  await gm.mouse.down();
  await gm.mouse.move(720, 50, { steps: 3 });
  await gm.mouse.up();
  expect(await box()).toMatchObject({ x: 700, y: 40 });
  await press(hud(gm), "Collapse the HUD");
  await reload(gm);
  expect(await box()).toMatchObject({ x: 700, y: 40 });
  expect((await box()).height).toBeLessThan(80);
  expect(await tokens(hud(gm), "Scene Clock")).toBe(7);
  await screenshot(hud(gm), "hud-collapsed");

  await gm.setViewportSize({ width: 800, height: 600 });
  await expect.poll(async () => (await box()).x).toBe(800 - start.width);
  await gm.keyboard.press("h");
  await gm.keyboard.press("ArrowDown");
  expect((await box()).y).toBe(56);
  await gm.keyboard.press("Home");
  await gm.keyboard.press("Tab");
  await gm.keyboard.press("Enter");
  await settle(gm);
  expect(await box()).toMatchObject({ x: start.x, y: start.y });
  expect((await box()).y + (await box()).height).toBeLessThanOrEqual(600);
  expect(await clockOf(gm)).toBe("7");

  await tabTo(gm, "Fear");
  await keyTo(gm, "Enter", "Fear: one less");
  await keyTo(gm, "ArrowDown", "Fear: one more");
  const before = await tokens(hud(gm), "Fear");
  await gm.keyboard.press("Space");
  await expect.poll(() => tokens(hud(gm), "Fear")).toBe(before + 1);
  await keyTo(gm, "Escape", `Fear: ${before + 1}`);
  await tabTo(gm, "Call for a roll");
  await keyTo(gm, "Shift+Tab", "Scene");
  await gm.keyboard.press("Enter");
  await hud(gm).getByRole("button", { name: "Begin a new Act" }).waitFor();
  await tabTo(gm, "Begin a new Act", "ArrowDown");
  await expectFinished(gm, "#wedgelight-hud");
  await keyTo(gm, "Enter", "Scene");
  expect((await tableOf(gm)).world.act).toBe(2);
  await gm.keyboard.press("Escape");
  expect(await focusOn(gm)).toBeNull();
});
