import { expect, test } from "vitest";
import { scratch } from "../tools/scratch.ts";
import { finishGuide, guideOn, picture, takeBack } from "./support/growth.ts";
import { expectText, press, sheetOf } from "./support/hero.ts";
import { hud } from "./support/hud.ts";
import { closeWindow, openTab, openTable, reload, SEATS, settle } from "./support/index.ts";
import { type } from "./support/sheets.ts";
import { BO, creatureOn, hero, tableOf, usersFor } from "./support/wedgelight.ts";

const named = ({ items }, wanted) => items.filter(wanted).map(({ name }) => name);
/** Foundry need not keep items in the order in which they were made. */
const sorted = (creature) => ({ ...creature, items: creature.items.toSorted((a, b) => a.id.localeCompare(b.id)) });

test("[H8] [H10] [H11] [B2] [B6] [B8] a player makes a hero, reaches level 10, trades, rests and Falls, and a restart keeps it all", async () => {
  const Actor = [hero("Bo", "player2")];
  const User = usersFor(Actor).filter(({ _id }) => [SEATS.gm, SEATS.player1, SEATS.player2].includes(_id));
  const options = { seats: ["gm", "player1"], worldDir: scratch() };
  const table = await openTable({ ...options, world: { User, Actor } });
  const { gm, player1: player } = table;
  const guide = guideOn(player);

  await press(await openTab(gm, "actors"), "New heroes");
  await press(gm.locator("#wedgelight-new-heroes"), "Give out blank heroes");
  await closeWindow(gm.locator("#wedgelight-new-heroes"));
  const id = await player.evaluate(() => game.user.character.uuid);
  const now = () => creatureOn(gm, id);

  await press(await sheetOf(player, id), "Build this hero");
  await press(guide, /^Lookout/);
  await press(guide, "Next");
  await press(guide, /^Roadborn/);
  await press(guide, "Token");
  await type(guide, "Name", "Wren");
  await press(guide, "Gold");
  await press(guide, "Finish");
  const sheet = player.locator(".application.sheet");
  const made = await now();
  expect(made).toMatchObject({ name: "Wren", level: 1, coins: 20, img: expect.stringContaining("/gold/") });

  // At each level there is more than one ability to pick, and the player passes over the suggested one.
  await press(hud(gm), "Party");
  const picked = [];
  async function rise(level: number): Promise<void> {
    await press(sheet, "Gain a level");
    await expectText(guide.getByRole("heading", { level: 2 }), `Level ${level}`);
    const other = guide.getByRole("button", { pressed: false }).and(guide.locator("[aria-pressed]")).first();
    picked[level] = await other.locator(".wl-name").textContent();
    await other.click();
    if (level === 8) await picture(player, "level-8");
    await press(guide, "Next");
    await press(guide, level % 2 ? /^Stress: / : /^HP: /);
    await finishGuide(guide);
    await guide.waitFor({ state: "detached" });
  }
  for (let level = 2; level <= 10; level++) {
    await press(gm.locator("#wedgelight-party"), "Award a level");
    await rise(level);
  }
  await reload(player);
  await sheetOf(player, id);
  await takeBack(sheet, 10);
  expect(await now()).toMatchObject({ level: 9, hp: { max: 10 } });
  await rise(10);
  const top = await now();
  expect(top).toMatchObject({ level: 10, hp: { max: 11 }, stress: { max: 10 }, thresholds: { major: 5, severe: 7 } });
  expect(named(top, ({ calling }) => calling === "Lookout")).toEqual(expect.arrayContaining(picked.slice(2)));
  expect(new Set(picked.slice(2)).size).toBe(9);
  expect(named(top, ({ equipped }) => equipped).sort()).toEqual(["Mantle of Morning", "Moonhauler"]);

  await press(sheet, "Gear", "tab");
  await press(sheet, "Give or sell Fowling Bow");
  await press(sheet, "Give to Bo");
  await press(sheet, "Give or sell Oilskins");
  await press(sheet, /^Sell for/);
  await press(sheet, "Give or sell Deck Arbalest");
  await press(sheet, "Give to the stash");
  const { price } = made.items.find(({ name }) => name === "Oilskins");
  expect((await now()).coins).toBe(20 + Math.floor(price / 2));

  const mark = async (track: string, slot: number) => {
    await sheet.locator(`[data-track=${track}] [data-slot="${slot}"]`).click();
    await settle(player);
  };
  await mark("stress", 5);
  await press(sheet, "Story", "tab");
  await press(sheet, "Add a bond");
  await press(sheet, "Bo");
  await type(sheet, "What Bo is to you", "Carries my old bow");
  await press(sheet, "Clear 2 Stress");
  expect(await now()).toMatchObject({ stress: { marked: 3 }, bonds: [{ spent: true }] });
  await press(sheet, "Rest");
  const rest = player.locator("#wedgelight-rest");
  await press(rest, "Long rest", "radio");
  await press(rest, "Begin a long rest");
  await press(rest, "Take these moves for Wren");
  expect(await now()).toMatchObject({ stress: { marked: 0 }, bonds: [{ spent: false }] });

  const last = await sheet.locator("[data-track=hp] [data-slot]").count();
  await mark("hp", last);
  await press(sheet, "Choose your fate");
  await player.locator("#wedgelight-fate").getByLabel("What is the scar?").fill("A clouded eye");
  await press(player.locator("#wedgelight-fate"), "Take a scar");
  const before = sorted(await now());
  expect(before).toMatchObject({ scars: ["A clouded eye"], hp: { marked: last - 1 } });

  await table.close();
  const again = await openTable(options);
  expect(sorted(await creatureOn(again.player1, id))).toEqual(before);
  expect(named(await creatureOn(again.gm, BO), Boolean).sort()).toEqual(["Fowling Bow", "Sword"]);
  expect(named((await tableOf(again.player1)).stash, Boolean)).toEqual(["Deck Arbalest"]);
  const reopened = await sheetOf(again.player1, id);
  await press(reopened, "Story", "tab");
  for (const words of ["Level 10", "Roadborn Lookout", "Carries my old bow", "A clouded eye"])
    await expectText(reopened, words);
}, 400_000);
