import { expect, test } from "vitest";
import { findBrowser } from "../browser/support/browser.ts";
import * as at from "../browser/support/index.ts";
import { useToySystem } from "./ui-fixture.ts";

const openToy = useToySystem();

test("a sheet submits, takes drops, follows other users, moves, and detaches", async () => {
  const { gm, player1 } = await openToy({ seats: ["gm", "player1"], theme: "light" });
  const sheet = await at.openTokenSheet(player1, "Ada");
  await sheet.getByLabel("HP").fill("3");
  await player1.keyboard.press("Tab");
  await at.settle(player1);
  await at.dragOnto(await at.entry(await at.openTab(player1, "items"), "<i>Rope</i>"), sheet);
  await (await at.entry(await at.openTab(gm, "actors"), "Ada")).click();
  const theirs = gm.locator(".sheet.toy");
  expect(await gm.locator("body.theme-light #interface.theme-light").count()).toBe(1);
  expect(await theirs.getByLabel("HP").inputValue()).toBe("3");
  expect(await theirs.locator(".draggable").allTextContents()).toEqual(["<i>Rope</i>"]);

  await sheet.locator(".draggable").hover();
  expect(await player1.locator("#tooltip.active").textContent()).toBe("<i>Rope</i>");
  await sheet.getByText("Heal").hover();
  expect(await player1.locator("#tooltip.active b").textContent()).toBe("All");
  await at.dragOnto(sheet.locator(".draggable"), player1.locator("#hotbar [data-slot='2']"));
  expect(await player1.locator("#hotbar .full button").getAttribute("aria-label")).toBe("Display <i>Rope</i>");

  await sheet.locator(".window-title").hover();
  await player1.mouse.down();
  await player1.mouse.move(0, 0);
  await player1.mouse.up();
  expect(await sheet.boundingBox()).toMatchObject({ x: 0, y: 0, width: 320 });
  await sheet
    .locator(".window-resize-handle")
    .dragTo(player1.locator("#board"), { targetPosition: { x: 413, y: 400 } });
  expect((await sheet.boundingBox()).width).toBeCloseTo(421, -1);
  await sheet.locator(".window-title").dblclick();
  expect(await sheet.getByLabel("HP").isVisible()).toBe(false);
  await sheet.locator(".window-title").dblclick();
  await at.screenshot(player1, "table-sheet");
  expect(await at.accessibilityProblems(player1)).toEqual([]);

  await theirs.getByText("More").click();
  const [popup] = await Promise.all([gm.waitForEvent("popup"), theirs.getByText("Detach").click()]);
  await popup.getByText("Heal").click();
  await expect.poll(() => sheet.getByLabel("HP").inputValue()).toBe("10");
  expect(await theirs.count()).toBe(0);
});

test.each([13, 14])("the sidebar's tabs work on %i", async (generation) => {
  const { gm, player1 } = await openToy({ generation, seats: ["gm", "player1"] });
  await gm.getByLabel("Rolls are").selectOption({ label: "Private to the GM" });
  await at.queueDice(gm, [4, 5]);
  await gm.getByLabel("Chat message").fill("/r 2d6");
  await gm.keyboard.press("Enter");
  expect(await gm.locator(".theme-light [data-seen=true] .dice-total").textContent()).toBe("9");
  expect(await player1.locator("[data-seen=false] .dice-total").textContent()).toBe("?");
  await gm.evaluate(() => game.messages.contents[0].update({ whisper: [] }));
  await player1.locator("[data-seen=true] .dice-total").getByText("9").waitFor();

  const actors = await at.openTab(gm, "actors");
  await actors.getByText("Create Actor").click();
  await gm.locator("dialog").getByLabel("Type").selectOption("Rook");
  await gm.locator("dialog").getByLabel("Name").fill("Keep");
  await gm.keyboard.press("Enter");
  await gm.getByText("Rook: Keep").waitFor();
  await at.chooseFromMenu(await at.entry(actors, "Keep"), "Delete");
  await gm.getByRole("button", { name: "Yes" }).click();
  await at.settle(gm);
  expect(await gm.locator(".application").count()).toBe(0);
  expect(await actors.locator(".entry-name").allTextContents()).toEqual(["Ada", "Foe"]);

  const scenes = await at.openTab(gm, "scenes");
  await at.chooseFromMenu(await at.entry(scenes, "Hall"), "Mark");
  await at.chooseFromMenu(await at.entry(scenes, "Hall"), "Duplicate");
  await at.chooseFromMenu(await at.entry(scenes, "Hall (Copy)"), "Activate");
  expect(await player1.evaluate(() => [canvas.scene.name, canvas.scene.flags.toy.marked])).toEqual([
    "Hall (Copy)",
    true,
  ]);

  await (await at.entry(await at.openPack(gm, "games"), "Opening")).click();
  await gm.getByText("Import Adventure").click();
  await at.settle(gm);
  await (await at.entry(await at.openTab(player1, "journal"), "Rules")).click();
  await player1.getByText("captures").click();
  await at.settle(player1);
  expect(await player1.locator(".journal-page-content").textContent()).toBe("Land on it.");

  const settings = await at.openTab(gm, "settings");
  await settings.getByText("Game Settings").click();
  await gm.getByLabel("Pace").fill("5");
  await at.screenshot(gm, "table-settings");
  expect(await at.accessibilityProblems(gm)).toEqual([]);
  await gm.getByText("Save Changes").click();
  await at.settle(gm);
  await settings.getByLabel("Windows").selectOption("Light");
  await at.settle(gm);
  await settings.getByText("First steps").click();
  await gm.locator(".tour").getByText("Next").click();
  await at.settle(gm);
  await gm.locator(".tour").getByText("Finish").click();
  await at.settle(gm);
  expect(await player1.evaluate(() => game.settings.get("toy", "pace"))).toBe(5);
  expect(await gm.evaluate(() => game.tours.get("toy.first").status)).toBe("completed");
  expect(await gm.locator("body.theme-light #interface.theme-dark").count()).toBe(1);
});

test.each([13, 14])("applications are strict on %i, and an error on a page fails the table", async (generation) => {
  const table = await openToy({ generation, seats: ["gm"] });
  const { gm } = table;
  const seen = await gm.evaluate(async () => {
    const calls = [];
    class Base extends foundry.applications.api.ApplicationV2 {
      static DEFAULT_OPTIONS = { classes: ["a"], window: { frame: false, positioned: false } };
      _renderHTML = async () => "text";
      _replaceHTML = (text, content, { isFirstRender }) => calls.push(`replace ${isFirstRender}`);
      _insertElement = (element) => document.querySelector("#ui-top").append(element);
    }
    class Bar extends Base {
      static DEFAULT_OPTIONS = { classes: ["b"] };
    }
    for (const hook of ["renderBar", "renderBase", "closeBar"]) Hooks.on(hook, () => calls.push(hook));
    const bar = new Bar();
    await bar.render();
    await bar.render({ force: true });
    calls.push(bar.element.className, getComputedStyle(bar.element).pointerEvents);
    await bar.close();
    return { calls, parentIsWritable: Reflect.set(bar, "parent", 1) };
  });
  expect(seen.calls).toEqual(["replace true", "renderBar", "renderBase", "a b", "none", "closeBar"]);
  expect(seen.parentIsWritable).toBe(generation === 13);
  await expect(gm.evaluate(() => foundry.applications.ux.Missing)).rejects.toThrow(
    "no foundry.applications.ux.Missing",
  );
  await expect(gm.evaluate(() => canvas.missing)).rejects.toThrow("has no");

  await gm.evaluate(() => {
    const entry = game.release.generation === 13 ? { label: "New", onClick() {} } : { name: "Old", callback() {} };
    new foundry.applications.ux.ContextMenu(document.body, "#players", [entry], { jQuery: false });
  });
  await gm.locator("#players").click({ button: "right" });
  await table.settle();
  await expect(table.close()).rejects.toThrow(
    generation === 13 ? "needs name and callback" : "needs label and onClick",
  );
});

test("folders, a scene's window, a settings menu, the hotbar and the chat's popout work", async () => {
  const { gm } = await openToy({ seats: ["gm"], theme: { interface: "light", applications: "dark" } });
  const actors = await at.openTab(gm, "actors");
  await actors.getByText("Create Folder").click();
  await gm.locator("dialog").getByLabel("Name").fill("Heroes");
  await gm.keyboard.press("Enter");
  await at.settle(gm);
  await at.dragOnto(await at.entry(actors, "Ada"), actors.getByText("Heroes"));
  await at.dragOnto(await at.entry(actors, "Ada"), gm.locator("#hotbar [data-slot='1']"));
  expect(await actors.locator(".folder .entry-name").allTextContents()).toEqual(["Ada"]);
  await gm.locator("#hotbar .full").click();
  await gm.getByText("Pawn: Ada").waitFor();
  await gm.keyboard.press("Escape");

  await at.chooseFromMenu(gm.locator("#scene-navigation").getByText("Yard"), "Configure");
  const config = gm.locator(".scene-config");
  await config.getByText("More").click();
  await config.getByText("Mark").click();
  // The write redraws the window, which drops whatever was typed before it.
  await at.settle(gm);
  await config.getByLabel("Width").fill("1200");
  await config.getByText("Save Changes").click();
  await at.settle(gm);
  expect(await gm.evaluate(() => [canvas.dimensions.width, canvas.scene.flags.toy.marked])).toEqual([1200, true]);

  await (await at.openTab(gm, "settings")).getByText("Game Settings").click();
  await gm.getByText("Choose art").click();
  await gm.getByLabel("Path").fill("icons/svg/crown.svg");
  await gm.getByText("Select File").click();
  await expect.poll(() => actors.locator(".folder img").getAttribute("src")).toBe("icons/svg/crown.svg");
  await at.closeWindow(gm.locator("#settings-config"));

  const popout = await at.popOutTab(gm, "chat");
  await at.openTab(gm, "chat");
  await popout.getByLabel("Chat message").fill("<b>Hello</b>");
  await gm.keyboard.press("Enter");
  await at.settle(gm);
  await at.screenshot(gm, "table-chat");
  expect(await gm.locator(".message-content").allTextContents()).toEqual(["<b>Hello</b>", "<b>Hello</b>"]);
  await popout.getByText("Delete").click();
  await at.settle(gm);
  expect(await gm.locator(".chat-message").count()).toBe(0);
});

test("the editor saves on request, and a dismissed dialog gives null", async () => {
  const { gm } = await openToy({ seats: ["gm"] });
  const answer = gm.evaluate(() => {
    const { api, elements } = foundry.applications;
    const editor = elements.HTMLProseMirrorElement.create({ name: "notes", value: "<p>Old</p>", toggled: true });
    editor.addEventListener("save", () => (window.saved = editor.value));
    const render = (_event, dialog) => dialog.element.querySelector(".dialog-content").append(editor);
    return api.DialogV2.input({ window: { title: "Notes" }, render });
  });
  await gm.getByRole("button", { name: "Edit" }).click();
  await gm.keyboard.type("Not ");
  await gm.getByRole("button", { name: "Save" }).click();
  await gm.locator("dialog").getByText("Close").click();
  expect(await answer).toBeNull();
  expect(await gm.evaluate(() => window.saved)).toBe("<p>Not Old</p>");
});

test("a missing browser is explained", () => {
  expect(() => findBrowser({ PATH: "" }, [])).toThrow("set WEDGELIGHT_BROWSER");
  expect(() => findBrowser({ WEDGELIGHT_BROWSER: "/no/such/browser" })).toThrow("does not exist");
});
