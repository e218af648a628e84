import { afterAll, beforeAll, expect, test } from "vitest";
import { expectFinished } from "./support/finish.ts";
import { expectText, press, promptsOf, sheetOf } from "./support/hero.ts";
import { openImportedFight } from "./support/imported.ts";
import { queueDice, screenshot } from "./support/index.ts";
import { ADA, creatureOn, idFor, RAIDER_1, send, tableOf } from "./support/wedgelight.ts";

const TEXTS = {
  Gloom: "Make a PC within Far range Glum until they spend a Hope. While Glum, they roll a d8 for their Hope Die.",
  Gust: "A PC within Far range must make an Agility Reaction Roll (12). If the target is Glum, they have disadvantage on the roll. On a failure, they must mark a Stress.",
  Snare: "A PC within Far range is Restrained until they break free with a successful Strength Roll.",
  Bind: "A PC within Far range is Restrained until they break free with a successful Strength Roll (14).",
  Again: "When the Heron misses with an attack, you can mark a Stress to reroll it.",
};
const lines = Object.entries(TEXTS).map(
  ([name, text]) => `${name} - ${name === "Again" ? "Reaction" : "Action"}: ${text}`,
);

let table, gm, player;
const adaNow = () => creatureOn(player, ADA);
const use = (ability) =>
  send(gm, { type: "act", adversary: RAIDER_1, choice: { ability, targets: [ADA] } }, { force: true });

beforeAll(async () => {
  table = await openImportedFight(lines);
  ({ gm, player1: player } = table);
}, 120_000);

afterAll(() => table?.close());

test("[T13] a player rolls a changed die with disadvantage, and pays a Hope to be rid of it", async () => {
  const prompts = promptsOf(player);
  await use(idFor("Gloom"));
  await use(idFor("Gust"));
  await expectText(prompts, "Ada must meet 12 against Gust");
  await expectText(prompts, "An effect gives this roll disadvantage");
  await expectText(prompts, "The Hope die is a d8, and the Fear die a d12");
  await screenshot(player, "changed-die");
  await expectFinished(player, "#wedgelight-prompts");
  await queueDice(gm, [8], 8);
  await queueDice(gm, [5], 12);
  await queueDice(gm, [2], 6);
  await press(prompts, "Roll Agility +0");
  expect((await adaNow()).stress.marked).toBe(1);

  const hope = (await adaNow()).hope.value;
  const sheet = await sheetOf(player, ADA);
  await press(sheet, "Actions", "tab");
  await press(sheet, /^Glum/);
  await press(prompts, "Use Glum");
  expect(await adaNow()).toMatchObject({ effects: [], hope: { value: hope - 1 } });
});

test("[F27] the GM is asked whether to roll a miss afresh", async () => {
  await queueDice(gm, [1, 19], 20);
  await use("attack");
  await expectText(promptsOf(gm), "that attack is rolled again");
  await press(promptsOf(gm), "Use Again");
  await expectText(promptsOf(player), "Ada is hit for");
  expect((await creatureOn(gm, RAIDER_1)).stress.marked).toBe(1);
});

test("[T11] a player says whether a Strength roll is to get free", async () => {
  const prompts = promptsOf(player);
  const rollStrength = async (isToGetFree) => {
    await press(await sheetOf(player, ADA), /^Strength/);
    await prompts.getByLabel("Difficulty").fill("5");
    await prompts.getByRole("switch", { name: "To end Restrained on Ada" }).setChecked(isToGetFree);
    await screenshot(player, "roll-to-get-free");
    await expectFinished(player, "#wedgelight-prompts");
    await queueDice(gm, [9, 3], 12);
    const hope = (await adaNow()).hope.value;
    await press(prompts, /^Roll Strength/);
    await expect.poll(async () => (await adaNow()).hope.value).toBe(hope + 1);
    return (await adaNow()).conditions;
  };
  await send(player, { type: "answerHit", wait: (await tableOf(player)).flow.waits[0].id });
  await use(idFor("Snare"));
  await send(gm, { type: "endFight" }, { force: true });
  expect(await rollStrength(false)).toEqual(["restrained"]);
  expect(await rollStrength(true)).toEqual([]);
});

test("[T11] a hold's own Difficulty is the roll's, and a called roll frees only if the player says so", async () => {
  const prompts = promptsOf(player);
  const way = { name: "To end Restrained on Ada, against Difficulty 14" };
  await send(gm, { type: "refillSpotlight" }, { force: true });
  await use(idFor("Bind"));
  await press(await sheetOf(player, ADA), /^Strength/);
  await expectText(prompts, "to meet Difficulty 14");
  expect(await prompts.getByRole("switch", way).isChecked()).toBe(true);
  await screenshot(player, "roll-against-hold");

  // With the focus still in it, the panel would come forward by getting that back.
  await player.getByText("Ada is now Restrained.").last().click();
  await player.keyboard.press("p");
  const party = player.locator(".application", { has: player.locator(".window-title", { hasText: /party/i }) });
  await party.locator(".window-header").getByRole("button", { name: /Close/ }).click();
  await party.waitFor({ state: "detached" });
  await screenshot(player, "roll-after-party");
  const cancel = prompts.getByRole("button", { name: "Cancel" });
  const isOnTop = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await cancel.evaluate(isOnTop), "the panel is over the sheet again").toBe(true);
  await cancel.click();

  for (const isToGetFree of [false, true]) {
    await send(gm, { type: "callRoll", kind: "action", heroes: [ADA], traits: ["strength"], difficulty: 10 });
    await player.getByRole("switch", way).setChecked(isToGetFree);
    await screenshot(player, "call-to-get-free");
    await queueDice(gm, [12, 3], 12);
    await press(player.locator("body"), /^Roll Strength/);
    await expect.poll(async () => (await tableOf(player)).flow.calls).toEqual([]);
    expect((await adaNow()).conditions).toEqual(isToGetFree ? [] : ["restrained"]);
  }
});
