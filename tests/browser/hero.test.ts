import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { bar } from "./support/fight.ts";
import { expectFinished, focusOn, tabTo } from "./support/finish.ts";
import { expectText, press, promptsOf, sheetOf } from "./support/hero.ts";
import { dragOnto, openSharedTable, queueDice, reload, screenshot, settle, targetToken } from "./support/index.ts";
import {
  ADA,
  adversary,
  BO,
  creatureOn,
  hero,
  idFor,
  item,
  lash,
  RAIDER_1,
  RAIDER_2,
  seatDoes,
  seatValue,
  send,
  skirmish,
  startFight,
  sword,
  tableOf,
  telegraph,
  token,
  tokenId,
} from "./support/wedgelight.ts";

const ada = hero("Ada", "player1", { experiences: [{ name: "Pilot", bonus: 2 }], traits: { strength: 2 } }, [
  sword(),
  item("Coat", "armor", { equipped: true, modifiers: [{ stat: "armorMax", amount: 2 }] }),
  item("Bow", "weapon", {
    hands: 2,
    weight: "medium",
    ability: { power: 3, roll: "power", targets: { range: "far" }, effects: [{ kind: "damage", amount: "2" }] },
  }),
  item("Maul", "ability", {
    ability: { power: 4, complex: true, roll: "power", effects: [{ kind: "damage", amount: "5" }] },
  }),
  item("Flask", "consumable", {
    quantity: 3,
    refill: 3,
    ability: {
      power: 4,
      targets: { who: "allies", includeSelf: true },
      effects: [{ kind: "clear", track: "hp", amount: "2" }],
    },
  }),
  item("Parry", "ability", {
    ability: {
      kind: "interrupt",
      answers: ["attack"],
      targets: { who: "cause", range: "close" },
      effects: [{ kind: "deny" }],
    },
  }),
]);
const raider = adversary("Raider", {}, [
  lash(),
  item("Quake", "feature", {
    ability: { targets: { range: "close" }, effects: [{ kind: "reactionRoll", difficulty: 14 }, { kind: "mark" }] },
  }),
  item("Spite", "feature", {
    ability: {
      kind: "reaction",
      cost: { tension: 1 },
      trigger: { kind: "takesDamage", severity: "severe" },
      targets: { who: "cause" },
      effects: [{ kind: "mark" }],
    },
  }),
]);
const RAIDER_4 = tokenId("Raider 4");
const LURKER = tokenId("Lurker");

let table, gm, player, sheet, prompts, mark;
const adaNow = () => creatureOn(player, ADA);
const marked = async (id) => (await creatureOn(gm, id)).hp.marked;
const set = (gauge, value) => send(gm, { type: "set", creature: ADA, gauge, value });
const row = (name) => new RegExp(`^${name}`);

/** Presses a button, and expects another, or the same one, to stay where it is. */
async function pressInPlace(scope, name, still = name) {
  const place = () => scope.getByRole("button", { name: still, exact: true }).boundingBox();
  const before = await place();
  await press(scope, name);
  expect(await place(), String(still)).toEqual(before);
}

async function answerByKeys(page, name) {
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("n");
  if ((await focusOn(page)) !== name) await tabTo(page, name);
  await page.keyboard.press("Enter");
  await settle(page);
}

beforeAll(async () => {
  const tokens = [
    token(raider, [10, 4], { name: "Raider 4" }),
    token(raider, [9, 4], { name: "Lurker", hidden: true }),
  ];
  table = await openSharedTable({ world: skirmish({ actors: [ada, raider], tokens }), seats: ["gm", "player1"] });
  ({ gm, player1: player } = table);
  prompts = promptsOf(player);
  await startFight(gm, [ADA, BO, RAIDER_1, RAIDER_2, RAIDER_4, LURKER]);
  await telegraph(gm);
  mark = (await seatValue(gm, "log")).at(-1).serial;
}, 120_000);

afterAll(() => table?.close());

beforeEach(async () => {
  sheet = await sheetOf(player, ADA);
  await press(sheet, "Actions", "tab");
  await press(bar(player), "Take turn as Ada");
});

// Every test starts from the moment of the telegraph.
afterEach(async () => {
  const first = (await seatValue(gm, "log")).find(({ serial, undone }) => serial > mark && !undone);
  if (first) expect(await seatDoes(gm, "undoTo", first.id)).toBeNull();
});

test("[P1] a player attacks in three clicks, and cancelling first is free", async () => {
  await press(sheet, row("Sword"));
  await expectText(prompts, "This gives up your free Setup Action");
  await press(prompts, "Hope and advantage");
  await press(prompts, "Disadvantage", "radio");
  await expectText(prompts.getByRole("group", { name: "Die", exact: true }), "1");
  await screenshot(player, "hero-draft");
  await press(prompts, "Cancel");
  expect((await adaNow()).stamina.value).toBe(6);

  await queueDice(gm, [4, 2]);
  await press(sheet, row("Sword"));
  await press(prompts, "Roll 2 dice");
  await press(prompts, "Confirm");
  expect((await adaNow()).stamina.value).toBe(4);
  expect(await marked(RAIDER_1)).toBe(1);
  expect(await prompts.count()).toBe(0);
});

test("[P6] a charged roll survives a reload, and is spent on another target", async () => {
  await press(sheet, row("Sword"));
  await press(prompts, "+3 Stamina first");
  await press(prompts, "Charge: one more");
  await press(prompts, "Charge: one more");
  await expectText(prompts, "4 Stamina leaves 5");
  await expectText(prompts.getByRole("group", { name: "Any Hit" }), "94%");
  await press(prompts, /^Show \d more/);
  expect(await prompts.textContent()).not.toContain("Lurker");
  await expectFinished(player, "#wedgelight-prompts");
  await queueDice(gm, [6, 6, 5, 1]);
  // The second click lands on whatever comes next, and must not confirm it.
  await prompts.getByRole("button", { name: "Roll 4 dice" }).dblclick({ delay: 60 });
  await expectText(promptsOf(gm), "Waiting for Ada");

  await reload(player);
  await expectText(prompts, "Success with Hope");
  await expectText(prompts.getByRole("button", { name: row("Raider 1") }), "6 damage: 2 HP");
  await pressInPlace(prompts, "Cancel Risks: one more");
  await pressInPlace(prompts, "Buy Shove");
  await expectText(prompts.getByRole("button", { name: row("Raider 1") }), "5 damage: 1 HP");
  await pressInPlace(prompts, "Buy Hits: one more");
  await targetToken(player, "Raider 4");
  await expectText(prompts.getByRole("button", { name: row("Raider 4") }), "6 damage: 2 HP");
  await expectText(prompts, "Critical.");
  await expectText(prompts, "It adds no damage, Crit or Hope.");
  await expectFinished(player, "#wedgelight-prompts");
  await screenshot(player, "hero-roll");
  await press(prompts, "Confirm");

  expect([await marked(RAIDER_1), await marked(RAIDER_4)]).toEqual([0, 2]);
  expect(await adaNow()).toMatchObject({ stamina: { value: 5 }, momentum: { value: 0 }, risks: { offBalance: 0 } });
  await seatDoes(player, "setTargets", []);
});

test("[P4] [T4] [T2] a price beyond the hero's Stamina warns of Winded, and Enter rolls and confirms", async () => {
  await expectText(sheet.getByRole("button", { name: row("Maul") }), "Complex Winds you 6 Stamina");
  await press(sheet, row("Maul"));
  await expectText(prompts, "You will be Winded");
  await queueDice(gm, [2, 2, 2, 2]);
  await player.keyboard.press("Enter");
  await expectText(prompts, "Failure with Hope");
  await player.keyboard.press("Enter");
  await expect.poll(() => marked(RAIDER_1)).toBe(1);
  expect(await adaNow()).toMatchObject({ stamina: { value: 0 }, conditions: ["winded"] });
  expect(await sheet.getByRole("button", { name: /^Stabilize Stamina/ }).getAttribute("aria-disabled")).toBe("true");
});

test("[T3] [G4] moving, healing, switching weapons, Interact and Stabilize each take their price", async () => {
  await set("stamina", 12);
  await set("hp", 3);
  await send(gm, { type: "condition", creature: ADA, name: "vulnerable", active: true });
  await press(sheet, "Move");
  for (let more = 0; more < 4; more++) await press(prompts, "Spaces: one more");
  await press(prompts, "Move 5 spaces");
  await press(sheet, row("Flask"));
  await press(prompts, "Use Flask");
  await press(sheet, /^Stabilize Stamina ?4/);
  await press(prompts, "Use Stabilize");
  await press(sheet, "Interact");
  await press(prompts, "Interact");
  await press(sheet, "Switch weapons");
  await press(sheet, "Take up: 2 Stamina");
  const now = await adaNow();
  expect(now).toMatchObject({ stamina: { value: 0 }, hp: { marked: 1 }, conditions: [] });
  expect(
    now.items
      .filter(({ equipped }) => equipped)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Bow", "Coat"]);
  expect(now.items.find(({ name }) => name === "Flask").quantity).toBe(2);
});

test("[X4] [X3] [D3] a player lets an attack through, then Blocks it and marks armor", async () => {
  await set("momentum", 2);
  await queueDice(gm, [15, 15], 20);
  // With 1 more for outnumbering (W8), the blow is 9.
  await queueDice(gm, [6], 8);
  await press(bar(player), "End turn for Ada");
  await expectText(prompts, "Raider 1 is about to use Axe on Ada");
  await screenshot(player, "hero-interrupt");
  await press(prompts, "Let it happen");
  await expectText(prompts, "2 Stamina and 1 Armor Slot: Severe becomes Minor");
  await screenshot(player, "hero-hit");
  await expectFinished(player, "#wedgelight-prompts");
  await press(prompts, "Mark an Armor Slot");
  await expectText(prompts, "2 Stamina: Severe becomes Major");
  await press(prompts, "Mark an Armor Slot");
  await press(prompts, "Defend and mark 1 HP");
  expect(await adaNow()).toMatchObject({ stamina: { value: 4 }, hp: { marked: 1 }, armor: { marked: 1 } });
});

test("[X3] the sheet gives a Block's price, and so does a hit that the hero cannot afford to Block", async () => {
  await press(sheet, "Catch your Breath: +3");
  await expectText(bar(player), "a Block takes 2");
  await press(sheet, "Defense", "tab");
  await expectText(sheet, "Block with Sword Stops 2 melee damage. 2 Stamina");
  await expectText(sheet, "Dodge Stops 1 ranged damage.");
  await set("stamina", 1);
  await send(gm, { type: "damage", targets: [ADA], amount: "5", style: "melee" });
  await expectText(prompts, "Block with Sword 2 Stamina stops 2 damage. You have 1");
});

test("[X4] an Interrupt denies the attack for 2 Momentum", async () => {
  await pressInPlace(sheet, "Catch your Breath: +3", row("Sword"));
  await expectText(sheet, "Setup Action: none left this turn");
  await set("momentum", 3);
  await press(bar(player), "End turn for Ada");
  await press(prompts, "Use Parry");
  expect(await adaNow()).toMatchObject({ stamina: { value: 9 }, momentum: { value: 1 }, hp: { marked: 0 } });
  expect((await tableOf(gm)).flow.intents).toEqual([]);
});

test("[T1] a Winded hero can clear it in place of the Refresh", async () => {
  await seatDoes(gm, "undo");
  await send(gm, { type: "condition", creature: ADA, name: "winded", active: true });
  await press(bar(player), "Clear Winded");
  expect(await adaNow()).toMatchObject({ stamina: { value: 0 }, conditions: [] });
});

test("[X5] [X2] the GM answers a ranged hit for a player, with a Dodge", async () => {
  await send(gm, { type: "damage", targets: [ADA], amount: "5", style: "ranged", direct: true });
  await expectText(promptsOf(gm), "Waiting for Ada: answer a hit");
  await screenshot(gm, "hero-gm-waiting");
  await press(promptsOf(gm), "Answer for Ada");
  await expectText(promptsOf(gm), "5 Stamina: Major becomes nothing");
  for (let less = 0; less < 3; less++) await pressInPlace(promptsOf(gm), "Dodge: one less");
  await expectText(promptsOf(gm), "2 Stamina: Major becomes Minor");
  await press(promptsOf(gm), "Defend and mark 1 HP");
  expect(await adaNow()).toMatchObject({ stamina: { value: 4 }, hp: { marked: 1 } });
  await expect.poll(() => prompts.count()).toBe(0);
});

test("[R3] [R5] an Action Roll with an Experience waits for the GM's Difficulty", async () => {
  await press(sheet, row("Strength"));
  await prompts.getByLabel("Difficulty").fill("lots");
  await player.keyboard.press("Enter");
  await expectText(prompts.getByRole("alert"), "whole number");
  await press(prompts, "Pilot +2");
  await press(prompts, "Fair: 2", "radio");
  await screenshot(player, "hero-interact");
  await queueDice(gm, [7, 3], 12);
  await press(prompts, "Roll Strength +4");
  await expectText(prompts, "The GM is ruling on Ada's roll");
  await expectText(promptsOf(gm), "Total 14");
  await screenshot(gm, "hero-ruling");
  await expectFinished(gm, "#wedgelight-prompts");
  await answerByKeys(gm, "Hard 14");
  expect((await tableOf(gm)).flow.lastRoll.outcome).toBe("successHope");
  expect(await adaNow()).toMatchObject({ stamina: { value: 4 }, hope: { value: 2 } });
});

test("[R4] a concealed adversary's feature asks for a reaction roll without naming itself", async () => {
  await send(gm, { type: "activate", adversary: LURKER, pool: "scene" }, { force: true });
  await send(
    gm,
    { type: "act", adversary: LURKER, choice: { ability: idFor("Quake"), targets: [ADA] } },
    { force: true },
  );
  await expectText(prompts, "Ada must meet 14 against something unseen");
  await expectText(prompts, "50% to meet Difficulty 14");
  await queueDice(gm, [5, 3], 12);
  await expectFinished(player, "#wedgelight-prompts");
  await answerByKeys(player, "Roll Agility +0");
  expect((await adaNow()).stress.marked).toBe(1);
});

test("[F2] [N6] a blind roll and an adversary's reaction are the GM's to answer", async () => {
  await set("stamina", 12);
  await player.getByLabel("Rolls are").selectOption("blind");
  await press(sheet, row("Maul"));
  for (let more = 0; more < 2; more++) await press(prompts, "Charge: one more");
  await queueDice(gm, [5, 5, 5, 5, 5, 5]);
  await press(prompts, "Roll 6 dice");
  await player.getByLabel("Rolls are").selectOption("public");
  await expectText(prompts, "The GM is settling Ada's blind roll");
  expect(await prompts.getByRole("img").count()).toBe(0);
  await press(promptsOf(gm), "Confirm");

  await promptsOf(gm).getByLabel("Pay first from").selectOption({ label: "Scene Tension (2)" });
  await screenshot(gm, "hero-reaction");
  expect(await prompts.count()).toBe(0);
  await expectFinished(gm, "#wedgelight-prompts");
  await answerByKeys(gm, "Use Spite");
  expect((await tableOf(gm)).scene.tension).toBe(1);
  expect((await adaNow()).stress.marked).toBe(1);
});

test("an ability runs from the hotbar, and its panel moves, folds and stays on screen", async () => {
  await dragOnto(sheet.getByRole("button", { name: row("Sword") }), player.locator('#hotbar [data-slot="5"]'));
  await press(player.locator("#hotbar"), "Sword");
  await prompts.getByRole("button", { name: /move this panel/ }).hover();
  await player.mouse.down();
  await player.mouse.move(1360, 2, { steps: 3 });
  await player.mouse.up();
  const { x, y, width } = await prompts.boundingBox();
  expect([x + width, y]).toEqual([expect.closeTo(1366, -0.5), expect.closeTo(0, -0.5)]);
  await press(prompts, "Fold");
  expect(await prompts.getByRole("dialog").count()).toBe(0);
  await press(prompts, "Unfold");
  await press(prompts, "Cancel");
  await press(player.locator("#hotbar"), "Sword");
  expect((await prompts.boundingBox()).x).toBe(x);
  await press(prompts, "Cancel");
});
