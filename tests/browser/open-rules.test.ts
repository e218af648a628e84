import { afterAll, beforeAll, expect, test } from "vitest";
import { bar, click, fromMenu, pick } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { expectText, press, promptsOf } from "./support/hero.ts";
import { openImportedFight } from "./support/imported.ts";
import { dragToken, openTab, queueDice, reload, screenshot } from "./support/index.ts";
import { ADA, adversary, creatureOn, idFor, RAIDER_1, send, tableOf } from "./support/wedgelight.ts";

const TEXTS = {
  Call: "Spend any number of Fear to summon that many adversaries of your choice.",
  Muster: "Summon three Tier 1 Minions within Close range of the old well.",
  Scald:
    "Mark any number of Stress and choose a target within Close range. The target takes 1d6 magic damage per Stress marked.",
  Preen: "Mark a Stress to end a temporary condition.",
  Rust: "A PC within Far range starts a Rust Countdown (2). It ticks down when the Heron is attacked. When it triggers, they mark 2 Stress. If the Heron is defeated, all rust countdowns end.",
};
const lines = Object.entries(TEXTS).map(([name, text]) => `${name} - Action: ${text}`);
const newt = adversary("Well Newt", { role: "minion", hp: { max: 1 } }, []);

const PROMPTS = "#wedgelight-prompts";
let table, gm, player;
const use = (ability, targets?) =>
  send(gm, { type: "act", adversary: RAIDER_1, choice: { ability: idFor(ability), targets } }, { force: true });
const undo = async () => (await openTab(gm, "chat")).getByRole("button", { name: "Undo", exact: true }).last().click();
const newcomers = (page) =>
  page.evaluate(() => canvas.scene.tokens.filter(({ flags }) => flags.wedgelight?.summoned).map(({ name }) => name));

beforeAll(async () => {
  table = await openImportedFight(lines, { tactics: "It keeps Well Newts." }, [newt]);
  ({ gm, player1: player } = table);
}, 120_000);

afterAll(() => table?.close());

test("[F30] [F31] the GM picks from the world and the compendia, and drags the newcomers to the well", async () => {
  await use("Muster");
  await reload(gm);
  const prompts = promptsOf(gm);
  const rows = prompts.getByRole("list", { name: "Adversaries that fit" }).getByRole("listitem");
  await expectText(rows.first(), "Well Newt");
  await expectText(prompts, "Tier 1 Minions");
  const texts: string[] = await rows.allTextContents();
  expect([texts.length > 1, texts.every((text) => text.includes("Tier 1 Minion"))]).toEqual([true, true]);
  expect(await player.locator("body").textContent()).not.toMatch(/Well Newt|Tier 1 Minion|old well/);
  await screenshot(gm, "summons-pick");
  await expectFinished(gm, PROMPTS);

  const other = await rows.nth(1).locator("b").textContent();
  await press(prompts, `Summon 1 × ${other}`);
  await expectText(prompts, "summons 2 of your choice");
  await prompts.getByRole("button", { name: "Summon 2 × Well Newt" }).last().click();
  await expectText(prompts, "within Close range of the old well");
  await expect.poll(() => newcomers(player)).toEqual([other, "Well Newt", "Well Newt 2"]);
  await dragToken(gm, "Well Newt", [13, 2]);
  await screenshot(gm, "summons-place");
  await expectFinished(gm, PROMPTS);
  expect(await gm.locator("body").textContent()).not.toContain("WEDGELIGHT.");
  await press(prompts, "They are in place");
  await expect.poll(async () => (await tableOf(gm)).flow.waits).toEqual([]);
  const { creatures, fight } = await tableOf(player);
  const dragged = Object.values(creatures).find(({ name }) => name === "Well Newt");
  expect([dragged.place.x, dragged.place.y, fight.members.length]).toEqual([13.5, 2.5, 6]);

  await undo();
  await expect.poll(() => newcomers(player)).toEqual([]);
});

test("[F30] [F33] every price fits on the screen, and a long list can be searched", async () => {
  await send(gm, { type: "setPool", pool: "fear", value: 12 });
  await use("Call");
  const prompts = promptsOf(gm);
  await expectText(prompts, "12 Fear");
  await screenshot(gm, "chosen-price-many");
  await expectFinished(gm, PROMPTS);
  await press(prompts, "2 Fear");
  await expectText(prompts, "These are the first 30 of");
  await screenshot(gm, "summons-many");
  await expectFinished(gm, PROMPTS);
  await prompts.getByRole("searchbox").fill("ward rat");
  await press(prompts, "Summon 2 × Ward Rat");
  await expect.poll(() => newcomers(player)).toEqual(["Ward Rat", "Ward Rat 2"]);
  expect((await tableOf(player)).world.fear).toBe(10);
  await undo();
  await expect.poll(async () => [await newcomers(player), (await tableOf(player)).world.fear]).toEqual([[], 12]);
});

test("[F33] the GM chooses how much Stress to mark", async () => {
  await use("Scald", [ADA]);
  const prompts = promptsOf(gm);
  await expectText(prompts, "Choose what Raider 1 pays");
  await prompts.getByRole("button", { name: "2 Stress" }).hover();
  await gm.getByText(/takes 2d6 magic damage/).waitFor();
  await screenshot(gm, "chosen-price");
  await expectFinished(gm, PROMPTS);
  await queueDice(gm, [1, 2]);
  await press(prompts, "2 Stress");
  await expect.poll(async () => (await creatureOn(gm, RAIDER_1)).stress.marked).toBe(2);
  await expectText(await openTab(player, "chat"), "Ada 3 damage, 1 HP");
  await undo();
  await expect.poll(async () => (await creatureOn(gm, RAIDER_1)).stress.marked).toBe(0);
});

test("[C5] a player sees their countdown through a reload, and its end falls on them", async () => {
  await use("Rust", [ADA]);
  await reload(player);
  await player.getByText("Rust (Ada)", { exact: true }).first().waitFor();
  await screenshot(player, "target-countdown");
  const tick = gm.getByRole("button", { name: /Tick.*Rust \(Ada\)/ });
  await tick.click();
  await expect.poll(async () => (await tableOf(player)).world.countdowns).toMatchObject([{ left: 1 }]);
  await tick.click();
  const ada = async () => [
    (await creatureOn(player, ADA)).stress.marked,
    (await creatureOn(player, ADA)).effects.length,
  ];
  await expect.poll(ada).toEqual([2, 0]);
  await screenshot(gm, "target-countdown-end");
  await undo();
  await expect.poll(ada).toEqual([0, 1]);
  await player.getByText("Rust (Ada)", { exact: true }).first().waitFor();
});

test("[F30] [F33] [C5] the editor shows each of them", async () => {
  for (const [name, label] of [
    ["Muster", "The GM picks what it summons"],
    ["Scald", "Paid at most (times)"],
    ["Rust", "When it reaches 0"],
  ]) {
    const id = await gm.evaluate(
      async ([uuid, name]) => {
        const { sheet } = fromUuidSync(uuid).actor.items.getName(name);
        await sheet.render({ force: true });
        return sheet.id;
      },
      [RAIDER_1, name],
    );
    const sheet = gm.locator(`[id="${id}"]`);
    await press(sheet, "Edit");
    await sheet.getByText(label, { exact: true }).scrollIntoViewIfNeeded();
    await screenshot(sheet, `editor-${name.toLowerCase()}`);
    await expectFinished(gm, `[id="${id}"]`);
    await gm.evaluate((id) => foundry.applications.instances.get(id).close(), id);
  }
});

test("[F37] [T2] a cure is refused while it would do nothing, and the GM picks the condition that it ends", async () => {
  const conditions = async () => (await creatureOn(player, RAIDER_1)).conditions;
  await send(gm, { type: "set", creature: RAIDER_1, gauge: "stress", value: 0 });
  await reload(gm);
  await send(player, { type: "takeTurn", hero: ADA });
  await send(player, { type: "interact", hero: ADA, effort: 1 });
  await fromMenu(gm, "Cut in for the story");
  await press(bar(gm), "Activate Raider 1");
  await pick(bar(gm), "Action", "Preen");
  await bar(gm).getByRole("button", { name: "Act", exact: true }).click({ force: true });
  await expectText(gm.getByRole("dialog"), "Preen would do nothing at the moment.");
  await screenshot(gm, "cure-futile");

  for (const name of ["restrained", "vulnerable"])
    await send(gm, { type: "condition", creature: RAIDER_1, name, active: true });
  await click(bar(gm).getByRole("radio", { name: "Vulnerable" }));
  await screenshot(gm, "cure-pick");
  await press(bar(gm), "Act");
  await expect.poll(conditions).toEqual(["restrained"]);
  await undo();
  await expect.poll(conditions).toEqual(["restrained", "vulnerable"]);
});
