import { expect, test } from "vitest";
import { expectFinished } from "./support/finish.ts";
import { press as pressOn, sheetOf } from "./support/hero.ts";
import { cards, hud, press, setThemes } from "./support/hud.ts";
import { closeWindow, dragOnto, dragToMap, queueDice, reusedTable, screenshot } from "./support/index.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, BO, creatureOn, hero, item, seatDoes, send, skirmish, sword, tableOf } = world;
const tableWith = reusedTable({ seats: ["gm", "player1"], viewport: { width: 1024, height: 768 } });

const row = (within, name) => within.getByRole("listitem", { name, exact: true });
const namesOf = ({ items }) => items.map(({ name, quantity }) => `${name} ${quantity ?? ""}`.trim()).sort();

async function inBothThemes(page, name) {
  if (!process.env.WEDGELIGHT_SCREENSHOTS) return;
  await screenshot(page, `${name}-dark`);
  await setThemes(page, "light");
  await screenshot(page, `${name}-light`);
  await setThemes(page, "dark");
}

test("[B1] [B2] [B3] [B5] [B6] [B7] [B8] [B9] a player trades, rests, Falls and dies, and the GM rewards and revives", async () => {
  const rope = item("Rope", "goods", { quantity: 3, price: 2, description: "<p>Tarred.</p>" });
  const pearl = item("Pearl", "goods", { price: 50 });
  const ada = hero("Ada", "player1", { coins: 5, hp: { marked: 4 }, standingAnswer: "take" }, [sword(), rope, pearl]);
  const bo = hero("Bo", "player2", { coins: 77, stress: { marked: 3 } }, []);
  // Others may open the sheet, and read nothing on it.
  bo.ownership.default = 1;
  const { gm, player1 } = await tableWith(skirmish({ actors: [ada, bo] }));
  const holds = async (id) => namesOf(await creatureOn(gm, id));

  // Selling, buying, and giving to a hero that is not theirs: by a token, by the party sheet and by keys.
  const sheet = await sheetOf(player1, ADA);
  await pressOn(sheet, "Gear", "tab");
  await press(sheet, "Give or sell Pearl");
  await press(sheet, "Sell for 25 coins");
  await press(sheet, "Buy");
  await sheet.getByRole("searchbox").fill("salts");
  await press(sheet, /^Smelling Salts/);
  expect([(await creatureOn(gm, ADA)).coins, await holds(ADA)]).toEqual([20, ["Rope 3", "Smelling Salts 1", "Sword"]]);
  await dragToMap(row(sheet, "Smelling Salts"), [9, 7]);
  await expect.poll(() => holds(BO)).toEqual(["Smelling Salts 1"]);
  await player1.keyboard.press("p");
  const party = player1.locator("#wedgelight-party");
  await row(party, "Bo").waitFor();
  expect([await row(party, "Ada").innerText(), await row(party, "Bo").innerText()]).toEqual([
    expect.stringContaining("20 coins"),
    expect.not.stringContaining("77"),
  ]);
  await dragOnto(row(sheet, "Rope"), party.getByRole("group", { name: "The stash" }));
  const asking = player1.locator("#wedgelight-give");
  await asking.getByLabel("How many").fill("2");
  await press(asking, "Give to the stash");
  await dragOnto(row(sheet, "Sword"), row(party, "Bo"));
  await expect.poll(() => holds(BO)).toEqual(["Smelling Salts 1", "Sword"]);
  await seatDoes(gm, "undo");
  expect((await creatureOn(gm, ADA)).items.map(({ equipped }) => equipped)).toContain(true);

  await press(hud(gm), "Party");
  const gmParty = gm.locator("#wedgelight-party");
  await press(gmParty, "Draw treasure");
  await queueDice(gm, [2, 4, 1], 6);
  await press(gmParty, /^Tier 1/);
  await press(gmParty, "Award a level");
  await expect.poll(async () => (await tableOf(player1)).stash.coins).toBe(30);
  expect((await tableOf(player1)).stash.items.filter(({ kind }) => kind === "relic")).toMatchObject([{ tier: 1 }]);
  await press(party, "Give or sell Rope");
  await inBothThemes(player1, "party-player");
  await press(party, "Give to Ada");
  await press(party, "Give or spend coins");
  await press(party, "Share out: 15 each");
  await expect.poll(async () => (await creatureOn(gm, BO)).coins).toBe(92);
  expect([await holds(ADA), (await creatureOn(gm, ADA)).awarded]).toEqual([["Rope 2", "Sword"], 2]);
  await seatDoes(player1, "openSheet", BO);
  const boSheet = player1.locator(".wl-hero-sheet", { hasText: "Hero: Bo" });
  await dragOnto(row(party, "Rope"), boSheet);
  await expect.poll(() => holds(BO)).toEqual(["Rope 1", "Smelling Salts 1"]);
  await closeWindow(boSheet);
  await expectFinished(player1, "#wedgelight-party");
  await inBothThemes(gm, "party-gm");
  await closeWindow(party);

  // The GM begins a rest. Bo's player is away, and Ada does not wait.
  await press(gmParty, "Rest");
  const [gmRest, rest] = [gm, player1].map((page) => page.locator("#wedgelight-rest"));
  await queueDice(gm, [2, 3, 1], 4);
  await press(gmRest, "Begin a short rest");
  await press(rest, "New project");
  await rest.getByLabel("What is it?").fill("A boat");
  await press(rest, "Begin the project");
  await rest.getByLabel("Move 2 for Ada").selectOption({ label: "Work on: A boat" });
  await expectFinished(player1, "#wedgelight-rest");
  await inBothThemes(player1, "rest-player");
  await press(rest, "Take these moves for Ada");
  await rest.waitFor({ state: "detached" });
  expect([(await creatureOn(gm, ADA)).hp.marked, (await tableOf(gm)).world.countdowns[0].left]).toEqual([0, 3]);
  await press(gmRest, "End the rest");
  expect((await creatureOn(gm, BO)).stress.marked).toBe(1);
  expect(await cards(player1).filter({ hasText: "Short rest" }).allInnerTexts()).toEqual([
    expect.stringMatching(/Ada rests[^]*A boat[^]*Bo rests/),
  ]);

  const fall = async () => {
    await send(gm, { type: "set", creature: ADA, gauge: "hp", value: 5 });
    await send(gm, { type: "damage", targets: [ADA], amount: "1" });
  };
  const fate = player1.locator("#wedgelight-fate");
  await fall();
  await press(sheet, "Choose your fate");
  await fate.getByLabel("What is the scar?").fill("A white streak");
  await expectFinished(player1, "#wedgelight-fate");
  await inBothThemes(player1, "fate");
  await fate.getByLabel("What is the scar?").press("Enter");
  await fate.waitFor({ state: "detached" });
  await pressOn(sheet, "Story", "tab");
  await press(row(sheet, "A white streak"), "Begin to heal");
  expect(await sheet.innerText()).toContain("Heals in 4 moves");
  await closeWindow(sheet);
  await fall();
  await press(hud(player1), "Ada has Fallen: choose");
  await queueDice(gm, [3, 9], 12);
  await press(fate, "Take the gamble");
  await press(fate.getByRole("dialog"), "Take the gamble");
  expect(await creatureOn(gm, ADA)).toMatchObject({ fate: "dead", scars: ["A white streak"] });
  await press(gm, "Got it");
  await screenshot(gm, "party-dead");
  await press(gmParty, "Bring back");
  expect(await creatureOn(player1, ADA)).toMatchObject({ fate: null, hp: { marked: 5 } });
});
