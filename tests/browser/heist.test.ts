import { expect, test } from "vitest";
import { expectFinished } from "./support/finish.ts";
import { banner, cards, fromSceneMenu, hud, lineOf, press, setThemes, tokens } from "./support/hud.ts";
import { entry, openTab, openTable, queueDice, reload, screenshot, settle } from "./support/index.ts";
import { hero, usersFor } from "./support/wedgelight.ts";

const choose = async (within, name) => {
  await within.getByRole("radio", { name, exact: true }).click();
  await settle(within.page());
};
const journalsOf = async (page) => (await (await openTab(page, "journal")).innerText()).match(/Act 1.*/g) ?? [];

test("[R6] [R7] [R8] [N8] [S11] a GM and three players play the heist by clicks alone, and gain and spend every currency", async () => {
  const actors = [hero("Ada", "player1", { traits: { finesse: 2 } }), hero("Bo", "player2"), hero("Cy", "player3")];
  const { gm, pages, ...players } = await openTable({
    world: { Actor: actors, User: usersFor(actors) },
    seats: ["gm", "player1", "player2", "player3"],
    clientSettings: { "core.noCanvas": true },
  });
  const { player1: ada, player2: bo, player3: cy } = players;
  await setThemes(bo, "light");
  const [form, popover] = [gm.locator("#wedgelight-scene-call"), hud(gm).getByRole("dialog")];
  const dismiss = (...which) => Promise.all(which.map((page) => press(banner(page), "Got it")));
  const pools = async () => Promise.all(["Fear", "Scene Tension", "Act Tension"].map((name) => tokens(hud(cy), name)));
  const ofHeroes = (gauge) => Promise.all(["Ada", "Bo", "Cy"].map((name) => tokens(lineOf(cy, name), gauge)));
  const lastCard = async (page) => (await cards(page).last().innerText()).replace(/\s+/g, " ");

  async function call(trait, adjust = async () => {}) {
    await press(hud(gm), "Call for a roll");
    await press(form, trait);
    await adjust();
    await press(form, "Call for the roll");
  }

  async function roll(page, duality, edge = []) {
    await queueDice(gm, duality, 12);
    await queueDice(gm, edge);
    await press(hud(page), /^Roll /);
  }

  async function buy(pool, what, price, adjust = async () => {}) {
    await press(hud(gm), pool);
    await press(popover, new RegExp(`^${what}, for`));
    await adjust();
    await press(popover, `Spend ${price}`);
  }

  await fromSceneMenu(gm, "Ready Scenes…");
  await screenshot(gm, "scenes-ready");
  await press(gm.getByRole("listitem", { name: "The Counting-House Job" }), "Begin with no map…");
  const begin = gm.locator("#wedgelight-scene-begin");
  await begin.locator("table[aria-busy=false]").scrollIntoViewIfNeeded();
  expect(await begin.getByRole("row", { name: /A clock of 9/ }).innerText()).toMatch(/\d+%\s+\d ticks? left/);
  await screenshot(gm, "scenes-odds");
  await press(begin, "Begin the Scene");
  await dismiss(...pages);
  expect(await pools()).toEqual([3, 3, 1]);

  // Ada's player has one button, whose odds rise with Bo's help and an Aspect.
  await call("Finesse", async () => {
    await press(form, "Agility");
    await screenshot(gm, "scenes-call");
    await expectFinished(gm, "#wedgelight-scene-call");
  });
  const odds = () =>
    hud(ada)
      .getByRole("button", { name: /^Roll / })
      .innerText();
  expect(await odds()).toMatch(/Roll Finesse \+2\s+72%/);
  expect(
    await hud(bo)
      .getByRole("button", { name: /^Roll / })
      .count(),
  ).toBe(0);
  await screenshot(bo, "scenes-help");
  await press(hud(bo), "Help Ada");
  expect(await lastCard(cy)).toMatch(/Bo helps Ada.*Hope.*2 → 1/);
  await press(hud(ada), "More for Ada's roll");
  await press(hud(ada), "Masks on Every Face +2");
  expect(await odds()).toMatch(/Roll Finesse \+4[^]*Advantage · for 1 Hope\s+95%/);
  await screenshot(ada, "scenes-answer");
  await expectFinished(ada, "#wedgelight-hud");
  await press(hud(ada), "More for Ada's roll");
  await roll(ada, [8, 5], [3]);
  expect(await lastCard(bo)).toMatch(/20 Success with Hope.*Hope.*2 → 1 → 2/);
  expect(await ofHeroes("Spotlight")).toEqual([2, 3, 3]);

  // The Scene's Tension buys a prepared complication, which Bo, who has waited longest, must face.
  await buy(/^Scene Tension/, "Complication", "3 Tension", async () => {
    await press(popover, "The watchdog is awake, and is a goose");
    await screenshot(gm, "scenes-complication");
    await expectFinished(gm, "#wedgelight-hud");
  });
  expect(await lastCard(ada)).toContain("The watchdog is awake, and is a goose");
  await call("Presence");
  await reload(bo);
  await screenshot(bo, "scenes-called");
  await roll(bo, [2, 9]);
  expect(await pools()).toEqual([4, 1, 1]);
  await press(cards(gm).last(), "Move Tension to the Act");

  await call("Instinct", () => form.getByRole("switch", { name: "Show the players" }).click());
  expect(await hud(cy).getByRole("group", { name: "Action Roll" }).innerText()).not.toMatch(/13|%/);
  await roll(cy, [3, 4]);
  expect(await lastCard(cy)).not.toMatch(/Difficulty|Inside Man/);
  await press(cards(gm).last(), "Move Tension to the Act");
  expect([await pools(), await ofHeroes("Tension")]).toEqual([
    [5, 0, 3],
    [1, 1, 1],
  ]);
  await press(hud(cy), "Let out 1 Tension each");
  expect([await lastCard(ada), await ofHeroes("Tension")]).toEqual([
    expect.stringContaining("Letting it out"),
    [0, 0, 0],
  ]);

  await press(hud(gm), /^Fear: \d/);
  await popover.getByRole("button", { name: /^Closing in/ }).waitFor();
  await screenshot(gm, "scenes-purchases");
  await press(hud(gm), /^Fear: \d/);
  await buy(/^Fear: \d/, "Closing in", "5 Fear");
  await buy(/^Act Tension/, "Hindrance", "3 Tension", () => choose(popover, "Ada"));
  expect([await pools(), await tokens(hud(cy), "The Alarm Is Raised")]).toEqual([[0, 0, 0], 2]);

  // A group roll is one stake, however many roll.
  await setThemes(gm, "light");
  await call("Finesse", async () => {
    await choose(form, "Group roll");
    await screenshot(gm, "scenes-call-group");
  });
  await screenshot(gm, "scenes-group");
  await roll(bo, [10, 6]);
  await roll(cy, [9, 9]);
  await roll(ada, [9, 4], [4]);
  expect(await lastCard(bo)).toMatch(/The others add 2.*13 Success with Hope/);
  expect([await ofHeroes("Spotlight"), await tokens(hud(cy), "The Deed Is Yours")]).toEqual([[1, 2, 2], 2]);

  // Ada's failure would raise the alarm, but the GM rules that nobody heard, and makes her sweat instead.
  await call("Strength", async () => {
    await press(form, "Ada");
    await press(form, "Bo");
  });
  await roll(ada, [5, 3]);
  expect(await banner(bo).innerText()).toContain("“The Alarm Is Raised” reaches 0");
  await press(cards(gm).last(), "The Alarm Is Raised");
  expect(await tokens(hud(cy), "The Alarm Is Raised")).toBe(2);
  await dismiss(...pages);
  await buy("Ada's Tension", "Strain", "2 Tension");
  expect(await lastCard(ada)).toMatch(/Ada Tension.*2 → 0.*Ada Stress.*0 → 1/);

  await fromSceneMenu(gm, "Bring the action tracker out");
  await call("Agility", () => press(form, "Cy"));
  await roll(cy, [11, 4]);
  await dismiss(...pages);
  await roll(bo, [12, 6]);
  await press(hud(gm), /^Action tokens: \d/);
  await press(popover, "Buy 1 Fear for 2 tokens");
  await press(hud(gm), /^Action tokens: \d/);
  expect([await tokens(hud(cy), "Action tokens"), await pools()]).toEqual([0, [1, 1, 0]]);

  await fromSceneMenu(gm, "End the Scene");
  expect([await journalsOf(ada), await journalsOf(gm)]).toEqual([["Act 1"], ["Act 1", "Act 1: for the GM"]]);
  await (await entry(await openTab(ada, "journal"), "Act 1")).getByText("Act 1").click();
  const recap = await ada.locator(".journal-entry-page").innerText();
  await screenshot(ada, "scenes-recap");
  expect(recap).toContain("The watchdog is awake, and is a goose (Bo): Failure with Fear.");
  expect(recap).toMatch(
    /“The Deed Is Yours” reached 0[^]*“The Alarm Is Raised” still had 2 of 9 to go[^]*2 of 9 on its clock/,
  );
  expect([recap.match(/(Success|Failure) with/g).length, /Inside Man|Raised” reached/.test(recap)]).toEqual([7, false]);

  await openTab(gm, "chat");
  await press(cards(gm).last(), "Undo");
  expect([await journalsOf(ada), await journalsOf(gm), await pools()]).toEqual([[], [], [1, 1, 0]]);
}, 240_000);
