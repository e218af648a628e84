import type { Locator } from "playwright";
import { expect, test } from "vitest";
import { NAMED_FEATURES } from "../../src/rules/model/named-features.ts";
import { expectApart, expectFinished, expectFocus, keyTo, LONG_WORD, overflowing, tabTo } from "./support/finish.ts";
import {
  closeWindow,
  dragOnto,
  entry,
  openPack,
  openTab,
  openTable,
  openTokenSheet,
  screenshot,
  targetToken,
  tokenPoint,
} from "./support/index.ts";
import { untilListed } from "./support/library.ts";
import { choose, click, openFromSidebar, sheetOf, storedSystem, type } from "./support/sheets.ts";
import {
  actorId,
  ADA,
  adversary,
  BO,
  creatureOn,
  idFor,
  item,
  lash,
  RAIDER_1,
  RAIDER_2,
  skirmish,
  sword,
} from "./support/wedgelight.ts";

const MARKUP = `<img src=x onerror="console.error('ran')">`;
const RAIDER = actorId("Raider");

const raider = () =>
  adversary(
    "Raider",
    {
      role: "bruiser",
      summary: "A marsh reaver in a coat of eel skins.",
      motives: "Take the ferry, owe nobody",
      notes: "<p>Secretly the miller's son.</p>",
      experiences: [{ name: "Marshcraft", bonus: 2 }],
    },
    [
      lash(),
      item("Stoke", "feature", {
        ability: {
          counter: "Rage",
          targets: { who: "self" },
          effects: [{ kind: "tokens", amount: "2" }],
          manual: "It bellows.",
        },
      }),
      item("Heavy Hitter", "feature", { ability: { ...NAMED_FEATURES.heavyHitter, x: "3" } }),
      item("Arcane Form", "feature", { ability: NAMED_FEATURES.arcaneForm }),
    ],
  );

const world = (more = {}) => ({
  ...skirmish({ actors: [raider()], ...more }),
  Item: [item("Haymaker", "feature", { ability: NAMED_FEATURES.haymaker, revealed: true }), sword()],
});
const feature = (sheet: Locator, name: string) => sheet.getByRole("listitem", { name, exact: true });

test("[F2] [G1] a stat block is played by clicking, on the targeted token, for that copy alone", async () => {
  const { gm } = await openTable({ seats: ["gm"], world: world() });
  await targetToken(gm, "Bo");
  const sheet = await openTokenSheet(gm, "Raider 1");
  expect(await feature(sheet, "Axe").innerText()).toContain("+1 to hit, Melee range, 1d8+2 physical damage.");
  expect(await feature(sheet, "Lash").innerText()).toMatch(/Exploit/i);
  expect(await feature(sheet, "Stoke").innerText()).toMatch(/Stunt/i);
  expect(await feature(sheet, "Heavy Hitter").getByRole("button", { name: "Use" }).count()).toBe(0);

  await sheet.getByRole("button", { name: "Use Lash" }).dblclick();
  await click(sheet, "Use Stoke");
  expect(await creatureOn(gm, BO)).toMatchObject({ stress: { marked: 1 }, conditions: ["vulnerable"] });
  expect(await creatureOn(gm, ADA)).toMatchObject({ stress: { marked: 0 } });
  await click(sheet, "Rage tokens: one more");
  await click(sheet, "Tension: one more");
  await sheet.locator("[data-track=hp] [data-slot='2']").click();
  await click(sheet, "Add condition");
  await click(sheet, "Restrained");
  await sheet.getByRole("slider", { name: "Stress" }).press("End");
  await expect
    .poll(() => creatureOn(gm, RAIDER_1))
    .toMatchObject({
      hp: { marked: 2 },
      stress: { marked: 3 },
      tension: 1,
      counters: [{ name: "Rage", count: 3 }],
      conditions: expect.arrayContaining(["restrained"]),
    });
  expect(await creatureOn(gm, RAIDER_2)).toMatchObject({
    hp: { marked: 0 },
    stress: { marked: 0 },
    counters: [],
    conditions: [],
  });

  const use = sheet.getByRole("button", { name: "Use Lash" });
  await expect.poll(() => use.getAttribute("aria-disabled")).toBe("true");
  await use.focus();
  expect(await gm.locator(".wl-tip").innerText()).toMatch(/Stress.*H4/s);
  await use.press("Enter");
  await screenshot(gm, "adversary-refused-dark");
  await expectFinished(gm, ".sheet");
  await click(sheet, "Allow anyway");
  expect((await creatureOn(gm, BO)).stress.marked).toBe(2);

  await click(sheet, "Edit");
  await type(sheet, "Name", "Old Gar");
  const names = await Promise.all([RAIDER_1, RAIDER_2, RAIDER].map(async (id) => (await creatureOn(gm, id)).name));
  expect(names).toEqual(["Old Gar", "Raider 2", "Raider"]);
});

test("[F1] unlocked, it edits everything; features are dragged on, made and removed", async () => {
  const { gm } = await openTable({
    seats: ["gm"],
    theme: { interface: "dark", applications: "light" },
    world: world(),
  });
  const sheet = await openFromSidebar(gm, "actors", "Raider");
  await screenshot(gm, "adversary-light");
  await expectFinished(gm, ".sheet");
  await click(sheet, "Edit");
  await type(sheet, "Name", MARKUP);
  await type(sheet, "HP", "9");
  await type(sheet, "Severe", "");
  await choose(sheet, "Range", "Far");
  await click(sheet, "Boss", "switch");
  await click(sheet, "Change picture");
  await type(gm.locator("#file-picker"), "Path", "systems/wedgelight/icons/mountains.svg");
  await click(gm.locator("#file-picker"), "Select File");
  expect(await sheet.locator(".wl-banner img").getAttribute("src")).toBe("systems/wedgelight/icons/mountains.svg");
  await type(sheet, "Damage", "2d");
  expect(await sheet.getByRole("alert").innerText()).toContain("It stays 1d8+2.");
  await screenshot(gm, "adversary-edit-light");
  await expectFinished(gm, ".sheet");
  await sheet.getByLabel("Experience 1").fill("Eel lore");
  await click(sheet, "Add Experience");
  expect(await storedSystem(gm, RAIDER)).toMatchObject({
    hp: { max: 9 },
    boss: true,
    thresholds: { major: 6, severe: null },
    attack: { name: "Axe", range: "far", damage: "1d8+2" },
    experiences: [{ name: "Eel lore" }, { name: "New Experience" }],
  });

  await click(sheet, "Features", "tab");
  const items = await openTab(gm, "items");
  await dragOnto(await entry(items, "Sword"), sheet.getByRole("tabpanel"));
  await gm.getByText("hold only features").waitFor();
  await dragOnto(await entry(items, "Haymaker"), sheet.getByRole("tabpanel"));
  await type(feature(sheet, "Haymaker"), "X", "7");
  expect(await feature(sheet, "Haymaker").innerText()).toContain("takes 7 direct physical damage");
  expect((await creatureOn(gm, RAIDER)).items.at(-1)).toMatchObject({ name: "Haymaker", revealed: false });
  await click(sheet, "Remove Lash");
  await click(sheet.getByRole("dialog"), "Remove");
  await screenshot(gm, "adversary-features-light");

  await click(sheet, "New feature");
  const names = async () => (await creatureOn(gm, RAIDER)).items.map(({ name }) => name).sort();
  expect(await names()).toEqual(["Arcane Form", "Haymaker", "Heavy Hitter", "New feature", "Stoke"]);
  const made = (await creatureOn(gm, RAIDER)).items.find(({ name }) => name === "New feature");
  const editor = await sheetOf(gm, `${RAIDER}.Item.${made.id}`);
  await type(editor, "Name", "Spit");
  await closeWindow(editor);
  await click(sheet, "Done");
  expect(await feature(sheet, "Spit").count()).toBe(1);
  expect(await sheet.locator("h2").innerText()).toBe(MARKUP);
});

test("a player sees only what the GM has revealed, and nothing once its token is hidden", async () => {
  const { gm, player1, settle } = await openTable({ seats: ["gm", "player1"], world: world() });
  const gms = await openTokenSheet(gm, "Raider 1");
  await screenshot(gm, "adversary-dark");
  await click(gms, "Revealed: Lash", "switch");

  const { x, y } = await tokenPoint(player1, "Raider 1");
  await player1.mouse.dblclick(x, y);
  const sheet = player1.locator(".sheet");
  await feature(sheet, "Lash").waitFor();
  const secrets = /Stoke|Heavy Hitter|Arcane Form|Rage|ferry|miller/;
  expect(await sheet.innerHTML()).not.toMatch(secrets);
  expect(await sheet.innerHTML()).not.toMatch(/Difficulty|Axe|Bruiser|reaver|Marshcraft/);

  await click(gms, "Revealed: its numbers", "switch");
  expect(await sheet.getByRole("group", { name: "Difficulty" }).innerText()).toContain("12");
  expect(await sheet.innerHTML()).not.toMatch(secrets);
  expect(
    await sheet.locator(".window-content").locator("[role=slider], [role=switch], input, [aria-label^=Use]").count(),
  ).toBe(0);
  await screenshot(player1, "adversary-player-dark");
  await expectFinished(player1, ".sheet");

  const stoke = await player1.evaluate(
    async ([token, id]) => {
      const { sheet } = fromUuidSync(token).actor.items.get(id);
      await sheet.render({ force: true });
      const shown = sheet.element.innerText;
      await sheet.close();
      return shown;
    },
    [RAIDER_1, idFor("Stoke")],
  );
  expect(stoke).toContain("not revealed");
  expect(stoke).not.toMatch(secrets);

  await gm.evaluate((token) => fromUuidSync(token).update({ hidden: true }), RAIDER_1);
  await settle();
  await expect.poll(() => player1.locator(".sheet").count()).toBe(0);
});

test("[F11] the attack shows as it would be rolled now, and an unreadable feature says so", async () => {
  const features = [
    item("Horde", "feature", {
      ability: { ...NAMED_FEATURES.horde, x: "1d4" },
      modifiers: [{ stat: "attack", amount: 2 }],
    }),
    item("Odd", "feature", { ability: { effects: [{ kind: "teleport" }] } }),
  ];
  const { gm } = await openTable({
    seats: ["gm"],
    world: skirmish({ actors: [adversary("Raider", { hp: { max: 4 } }, features)] }),
  });
  const sheet = await openTokenSheet(gm, "Raider 1");
  await expect.poll(() => feature(sheet, "Axe").innerText()).toContain("+3 to hit, Melee range, 1d8+2 physical");
  await sheet.locator("[data-track=hp] [data-slot='2']").click();
  await expect.poll(() => feature(sheet, "Axe").innerText()).toContain("1d4 physical");
  expect(await feature(sheet, "Odd").innerText()).toContain("cannot be read");
});

test("a boss reads in its locked compendium, where nothing can be used or changed", async () => {
  const { gm } = await openTable({ seats: ["gm"], theme: "light", world: skirmish() });
  const name = await gm.evaluate(async () => {
    const actors = await game.packs.get("wedgelight.adversaries").getDocuments();
    return actors.find(({ system }) => system.boss).name;
  });
  await (await entry(await openPack(gm, "adversaries"), name)).getByText(name, { exact: true }).click();
  const sheet = gm.locator(".sheet");
  await sheet.getByRole("heading", { name: "Actions", exact: true }).waitFor();
  expect(await sheet.getByRole("button", { name: /^(Use|Edit)/ }).count()).toBe(0);
  await screenshot(gm, "adversary-boss-light");
});

test("[F1] [G4] an environment acts from the sidebar, with no token", async () => {
  const flood = item("Rising Water", "feature", {
    ability: { targets: { range: "veryFar" }, effects: [{ kind: "mark" }] },
  });
  const system = { summary: "Black water under a rotten causeway.", motives: "Swallow the careless" };
  const marsh = {
    _id: idFor("Marsh"),
    name: "Marsh",
    type: "environment",
    img: "systems/wedgelight/icons/mountains.svg",
    system,
    items: [flood],
  };
  const { gm } = await openTable({ seats: ["gm"], world: world({ actors: [marsh] }) });
  const sheet = await openFromSidebar(gm, "actors", "Marsh");
  await screenshot(gm, "environment-dark");
  await click(sheet, "Use Rising Water");
  expect((await creatureOn(gm, ADA)).stress.marked).toBe(0);
  await click(sheet, "Ada");
  await screenshot(gm, "environment-use");
  await click(sheet, "Use it");
  expect((await creatureOn(gm, ADA)).stress.marked).toBe(1);

  await click(sheet, "Edit");
  await choose(sheet, "Role", "Traversal");
  await type(sheet, "Difficulty", "");
  expect(await storedSystem(gm, actorId("Marsh"))).toMatchObject({ role: "traversal", difficulty: null });
  await click(sheet, "Features", "tab");
  await click(sheet, "Edit Rising Water");
  const editor = await sheetOf(gm, `${actorId("Marsh")}.Item.${flood._id}`);
  await editor.getByRole("tab", { name: "Ability" }).waitFor();
  await screenshot(gm, "editor-dark");
  await expectFinished(gm, ".sheet");
});

test("features are chosen, ordered and removed from the keyboard, whatever their names", async () => {
  const long = item(LONG_WORD, "feature", { ability: { counter: LONG_WORD, effects: [{ kind: "tokens" }] } });
  const foe = adversary(LONG_WORD, { role: LONG_WORD, summary: LONG_WORD, attack: { name: LONG_WORD } }, [
    long,
    lash(),
  ]);
  const { gm } = await openTable({ seats: ["gm"], world: skirmish({ actors: [foe] }) });
  const order = async () => (await creatureOn(gm, actorId(LONG_WORD))).items.map(({ name }) => name);
  const sheet = await openFromSidebar(gm, "actors", LONG_WORD);
  expect(await overflowing(gm)).toEqual([]);

  await click(sheet, "Edit");
  await tabTo(gm, "Numbers");
  await keyTo(gm, "ArrowRight", "Features");
  await gm.keyboard.press("Tab");
  await keyTo(gm, "Tab", "Choose a feature");
  await keyTo(gm, "Enter", "Search");
  await gm.keyboard.type("haym");
  await untilListed(gm);
  await expectFinished(gm, ".sheet");
  await keyTo(gm, "ArrowDown", "Haymaker");
  await gm.keyboard.press("Enter");
  await keyTo(gm, "Escape", "Choose a feature");
  await expect.poll(order).toEqual([LONG_WORD, "Lash", "Haymaker"]);

  await tabTo(gm, `Move ${LONG_WORD} down`);
  for (const moved of [
    ["Lash", LONG_WORD, "Haymaker"],
    ["Lash", "Haymaker", LONG_WORD],
  ]) {
    await gm.keyboard.press("Space");
    await expect.poll(order).toEqual(moved);
    await expectFocus(gm, `Move ${LONG_WORD} down`);
  }
  await keyTo(gm, "Tab", `Remove ${LONG_WORD}`);
  await keyTo(gm, "Enter", "Cancel");
  await keyTo(gm, "Tab", "Remove");
  await keyTo(gm, "Enter", "Remove Haymaker");
  expect(await order()).toEqual(["Lash", "Haymaker"]);

  // A window that a key opens takes the focus, and gives it back.
  await tabTo(gm, "Edit Lash", "Shift+Tab");
  await gm.keyboard.press("Enter");
  const editor = await sheetOf(gm, `${actorId(LONG_WORD)}.Item.${idFor("Lash")}`);
  await keyTo(gm, "Tab", "Change picture");
  await tabTo(gm, "Close", "Shift+Tab");
  await keyTo(gm, "Enter", "Edit Lash");
  expect(await editor.count()).toBe(0);
  await closeWindow(sheet);

  const hero = await openFromSidebar(gm, "actors", "Ada");
  const pack = await openPack(gm, "equipment");
  await expect.poll(async () => (await pack.boundingBox()).x).toBeGreaterThan(100);
  await expectApart(hero, pack);

  // The same holds if the sheet comes second.
  await closeWindow(hero);
  const second = await openPack(gm, "abilities");
  await openFromSidebar(gm, "actors", "Ada");
  await expect.poll(async () => (await second.boundingBox()).x).toBeGreaterThan(100);
});
