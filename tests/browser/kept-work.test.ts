import { expect, test } from "vitest";
import { bar, button, click, pick, press, prompt, showTracker, tracker } from "./support/fight.ts";
import { sheetOf } from "./support/hero.ts";
import { closeWindow, openTab, reusedTable, settle } from "./support/index.ts";
import { click as clickOn, storedSystem } from "./support/sheets.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, adversary, BO, creatureOn, hero, item, RAIDER_1, seatDoes, send, skirmish, startFight, tableOf } = world;
const tableWith = reusedTable({ generation: 14, seats: ["gm", "player1"] });

const hud = (page) => page.locator("#wedgelight-hud");

async function fromSceneMenu(gm, name: string | RegExp) {
  await press(hud(gm), "Scene");
  await press(hud(gm), name);
}

/** Everything that a form shows as chosen or typed. */
const stateOf = (form) =>
  form.evaluate((root) =>
    [...root.querySelectorAll("input, textarea, select, [aria-checked], [aria-pressed]")].map(
      (control) => control.ariaChecked ?? control.ariaPressed ?? control.value,
    ),
  );

/** Changes every field, and flips every switch. */
async function fillIn(form) {
  for (const field of await form.locator("input[type=text], textarea").all()) {
    await field.fill("7");
    await field.blur();
  }
  for (const control of await form.getByRole("switch").all()) await click(control);
  const radio = form.getByRole("radio", { checked: false }).last();
  if (await radio.count()) await click(radio);
}

test.each([
  ["Begin a Scene", "#wedgelight-scene-begin", (gm) => press(hud(gm), /^Begin/)],
  ["Damage", "#wedgelight-scene-damage", (gm) => fromSceneMenu(gm, /damage/i)],
  ["Rest", "#wedgelight-rest", (gm) => fromSceneMenu(gm, /^Rest/)],
  ["New countdown", "#wedgelight-hud [role=dialog]", (gm) => press(hud(gm), "New countdown")],
])("Escape loses nothing of the %s form", async (name, selector, open) => {
  const { gm } = await tableWith(skirmish());
  const form = gm.locator(selector);
  const reopen = async () => (await open(gm), await form.getByRole("button").last().waitFor());
  await reopen();
  const blank = await stateOf(form);
  await fillIn(form);
  const filled = await stateOf(form);
  expect(filled).not.toEqual(blank);
  await form.getByRole("button").last().focus();
  await gm.keyboard.press("Escape");
  await form.waitFor({ state: "detached" });
  await reopen();
  expect(await stateOf(form)).toEqual(filled);

  await press(form, name === "New countdown" ? /^Start/ : "Cancel");
  await reopen();
  expect(await stateOf(form)).toEqual(blank);
  await gm.keyboard.press("Escape");
});

test("notes that two people edit keep what both wrote, however the editor is left", async () => {
  const { gm, player1 } = await tableWith(
    skirmish({ actors: [hero("Ada", "player1", { notes: "<p>One.</p><p>Two.</p>" })] }),
  );
  const sheet = await sheetOf(player1, ADA);
  const notes = async () => (await storedSystem(gm, ADA)).notes;
  const ways = {
    saved: () => press(sheet, "Save"),
    tab: async () => (await clickOn(sheet, "Gear", "tab"), await clickOn(sheet, "Story", "tab")),
    locked: async () => (await press(sheet, "Done"), await click(button(sheet, "Edit").first())),
    closed: () => closeWindow(sheet),
  };
  await press(sheet, "Edit");
  await clickOn(sheet, "Story", "tab");
  let [first, last] = ["One.", "Two."];
  for (const [way, leave] of Object.entries(ways)) {
    await sheet.locator("prose-mirror button.toggle").click();
    await player1.keyboard.press("Control+End");
    await player1.keyboard.type(way);
    [first, last] = [`${first}!`, last + way];
    await gm.evaluate((text) => {
      const ada = game.actors.getName("Ada");
      return ada.update({ system: { notes: ada.system.notes.replace(/One\.!*/, text) } });
    }, first);
    await settle(gm);
    await leave();
    await expect.poll(notes).toBe(`<p>${first}</p><p>${last}</p>`);
  }
});

test("Escape in a box of several lines keeps its text", async () => {
  const { player1 } = await tableWith(skirmish());
  const sheet = await sheetOf(player1, ADA);
  await press(sheet, "Edit");
  await clickOn(sheet, "Story", "tab");
  await sheet.locator("textarea").fill("A long story.");
  await player1.keyboard.press("Escape");
  await expect.poll(async () => (await storedSystem(player1, ADA)).summary).toBe("A long story.");
});

test("a roll's choices wait while a question takes the panel, and follow their Aspect", async () => {
  const { gm, player1 } = await tableWith(
    skirmish({ actors: [hero("Ada", "player1", { hope: { value: 3 }, armor: { max: 2 } })] }),
  );
  await send(gm, { type: "beginScene", plan: { aspects: ["Fog", "Mud", "Din"] }, heroes: [ADA, BO] });
  await press(await sheetOf(player1, ADA), /^Agility/);
  await press(prompt(player1), /^Mud/);
  await clickOn(prompt(player1), "Advantage", "radio");
  await send(gm, { type: "editScene", aspects: ["Mud", "Din"] });
  await send(gm, { type: "damage", targets: [ADA], amount: "3", types: ["physical"], style: "melee" });
  await prompt(player1)
    .getByRole("dialog", { name: /Ada.* 3/ })
    .waitFor();
  await click(prompt(player1).locator(".wl-primary"));
  expect(await prompt(player1).getByRole("button", { pressed: true }).innerText()).toMatch(/Mud/);
  expect(await prompt(player1).getByRole("radio", { name: "Advantage", exact: true }).isChecked()).toBe(true);
  await press(prompt(player1), "Cancel");
});

test("an adversary keeps its target through any change of action", async () => {
  const feature = (name, targets) => item(name, "feature", { ability: { targets, effects: [{ kind: "damage" }] } });
  const features = [
    feature("Jab", { range: "close" }),
    feature("Stomp", { pick: "all" }),
    feature("Sweep", { pick: "group", range: "close" }),
    feature("Volley", { count: 2, range: "far" }),
  ];
  const { gm } = await tableWith(skirmish({ actors: [adversary("Raider", {}, features)] }));
  await startFight(gm);
  await send(gm, { type: "activate", adversary: RAIDER_1 });
  const engage = bar(gm).getByRole("group", { name: "Engage", exact: true });
  const aimedAt = async () =>
    (await engage.getByRole("button", { pressed: true }).allInnerTexts()).map((n) => n.trim());
  expect(await aimedAt()).toEqual(["Ada"]);
  await click(engage.getByRole("button", { name: /Bo$/ }));
  for (const action of ["Jab", "Stomp", "Sweep", "Volley"]) {
    await pick(bar(gm), "Engage", action);
    if (action !== "Stomp") expect(await aimedAt(), action).toContain("Bo");
    await pick(bar(gm), "Engage", "Axe");
    expect(await aimedAt(), `after ${action}`).toEqual(["Bo"]);
  }
  // Targeting on the map afterwards is a newer choice.
  await seatDoes(gm, "setTargets", [ADA]);
  await expect.poll(aimedAt).toEqual(["Ada"]);
  await seatDoes(gm, "setTargets", []);
  await expect.poll(aimedAt).toEqual(["Bo"]);
  await press(bar(gm), "Telegraph");
  expect((await tableOf(gm)).flow.intents.at(-1).targets).toEqual([BO]);
});

test("a double click reaches each control once, and a plus or minus step twice", async () => {
  const { gm } = await tableWith(skirmish());
  await send(gm, { type: "addCountdown", plan: { name: "Fuse", start: "6" } });
  await startFight(gm);
  await world.telegraph(gm);
  await showTracker(gm);

  const heard = new Map<string, number>();
  async function tryAll(scope) {
    for (const control of await scope.locator(":is(button, [role=slider], label):not(.grip):visible").all()) {
      // The control hears each click that reaches it, and does nothing about it.
      const ear = await control.evaluateHandle((element) => {
        element.scrollIntoView({ block: "nearest" });
        const ear = { clicks: 0, stop: new AbortController(), name: element.ariaLabel ?? element.textContent.trim() };
        const hear = (event) => (event.stopPropagation(), event.preventDefault(), ear.clicks++);
        element.addEventListener("click", hear, { capture: true, signal: ear.stop.signal });
        // A tab opens as it takes the focus.
        element.addEventListener("focus", (event) => event.stopImmediatePropagation(), {
          capture: true,
          signal: ear.stop.signal,
        });
        return ear;
      });
      await control.dblclick({ force: true });
      heard.set(...(await ear.evaluate(({ name, clicks, stop }) => (stop.abort(), [name, clicks]))));
    }
  }
  for (const scope of [bar(gm), hud(gm), tracker(gm)]) await tryAll(scope);
  await tryAll((await openTab(gm, "chat")).locator(".wl-chat-card").last());
  await tryAll((await sheetOf(gm, ADA)).locator(".window-content"));
  expect(heard.size).toBeGreaterThan(30);
  const steps = [...heard.keys()].filter((name) => /one (more|less)$|^Tick/.test(name));
  expect(steps).not.toEqual([]);
  expect([...heard].filter(([, clicks]) => clicks !== 1)).toEqual(steps.map((name) => [name, 2]));
});

test("the second click of a double click presses nothing that has taken the first one's place", async () => {
  const { gm } = await tableWith(skirmish());
  await startFight(gm);
  for (const value of [1, 2, 3]) await send(gm, { type: "set", creature: ADA, gauge: "stress", value });
  await button(bar(gm), /^Undo/).first().dblclick({ delay: 150 });
  await settle(gm);
  expect((await creatureOn(gm, ADA)).stress.marked).toBe(2);
});
