import { join } from "node:path";
import { expect, test } from "vitest";
import { starterWorld } from "../../tools/cli/starter-world.ts";
import { bar, button, click, press, pressNext, textOf } from "./support/fight.ts";
import { expectFinished, keyTo, tabTo } from "./support/finish.ts";
import { closeWindow, openTab, openTable, queueDice, reload, screenshot, settle } from "./support/index.ts";
import { ROOT } from "./support/table.ts";
import { seatValue, send, tableOf } from "./support/wedgelight.ts";

const seats = ["gm", "player1"] as ["gm", "player1"];
const welcome = (page) => page.locator("#wedgelight-welcome");

async function walkTour(page, steps) {
  await press(welcome(page), "Take the tour");
  const titles = [];
  for (let step = 1; step <= steps; step++) {
    titles.push(await textOf(page.locator(".tour .step-title")));
    await press(page.locator("aside.tour"), step < steps ? "Next" : "Finish");
  }
  return titles;
}

test("a new GM reaches the first wedge turn in four clicks, and is welcomed until the window is closed", async () => {
  const { gm, player1 } = await openTable({ generation: 13, seats, welcome: true, theme: "light" });
  await welcome(gm).waitFor();
  await reload(gm);
  await button(welcome(gm), "Import the starter adventure").waitFor();
  await keyTo(gm, "Tab", "Play alone");
  await tabTo(gm, "Import the starter adventure");
  await keyTo(gm, "Enter", "Play the first fight");
  await button(welcome(gm), "Play the first fight").waitFor();
  await screenshot(gm, "welcome-gm-light");
  await screenshot(player1, "welcome-player-light");
  for (const page of [gm, player1]) await expectFinished(page, "#wedgelight-welcome");
  expect(await textOf(welcome(player1))).toContain("Maren Holdfast");
  await closeWindow(welcome(player1));

  await press(welcome(gm), "Play the first fight");
  // The plan opens with a surprise shot, and a hit would be a question.
  await queueDice(gm, [1, 1], 20);
  await pressNext(gm);
  await press(bar(player1), "Take turn as Maren Holdfast");
  expect(await textOf(bar(gm))).toContain("Maren Holdfast's turn");
  await screenshot(player1, "welcome-first-turn-light");
  await reload(gm);
  expect(await welcome(gm).count()).toBe(0);
});

test("the welcome leads a GM to the library", async () => {
  const { gm } = await openTable({ seats: ["gm"], welcome: true });
  await press(welcome(gm), "Open the library");
  await button(gm.locator("#wedgelight-library"), "Fill to Fair").waitFor();
  await expect.poll(() => welcome(gm).count()).toBe(0);
});

test("[G3] the practice table's world has a fight ready; a preset sets the rules, heroes are handed out, and both tours run", async () => {
  const world = await starterWorld(join(ROOT, "dist"));
  const { gm, player1 } = await openTable({ world, seats, welcome: true });
  await button(welcome(gm), "Play the first fight").waitFor();
  await screenshot(gm, "welcome-gm-dark");
  await click(welcome(gm).getByRole("radio", { name: /Just the wedge/ }));
  expect((await tableOf(player1)).settings).toMatchObject({ order: "wedge", currency: "fear", spotlight: false });
  await welcome(gm).getByLabel("Player 1").selectOption({ label: "Big Odo" });
  await settle(gm);
  const [mine] = await seatValue(player1, "myHeroes");
  expect((await tableOf(player1)).creatures[mine].name).toBe("Big Odo");
  await welcome(gm).getByLabel("Player 2").selectOption({ label: "Big Odo" });
  await gm.getByText("Player 1 had Big Odo").waitFor();
  expect(await seatValue(player1, "myHeroes")).not.toContain(mine);

  await press(welcome(gm), "Play the first fight");
  expect(await walkTour(player1, 6)).toContain("Your move");
  await click(button(await openTab(gm, "settings"), /Game Settings|Configure/i));
  await click(button(gm, "Open the welcome"));
  expect(await walkTour(gm, 6)).toContain("The next step");
  await button(welcome(gm), "Take the tour").waitFor();
});

test("the welcome restores a deleted map without touching the played heroes, and asks before it ends a Scene", async () => {
  const { gm } = await openTable({ world: await starterWorld(join(ROOT, "dist")), seats: ["gm"], welcome: true });
  const everything = () =>
    gm.evaluate(() => [...game.actors, ...game.items, ...game.journal, ...game.scenes].map((one) => one.toObject()));
  await button(welcome(gm), "Play the first fight").waitFor();
  const maps = await gm.evaluate(async () => {
    for (const one of [...game.actors, ...game.journal, ...game.scenes]) await one.update({ name: `My ${one.name}` });
    const { size } = game.scenes;
    await game.scenes.contents[0].delete();
    return size;
  });
  await settle(gm);
  const played = await everything();
  await screenshot(gm, "welcome-restore-dark");
  await press(welcome(gm), "Restore what is missing");
  await button(welcome(gm), "Play the first fight").waitFor();
  expect(await everything()).toEqual(expect.arrayContaining(played));
  expect(await gm.evaluate(() => game.scenes.size)).toBe(maps);

  await send(gm, { type: "beginScene", plan: { name: "Our own story" }, heroes: await seatValue(gm, "myHeroes") });
  for (const way of ["Play the first fight", "Play from the beginning"]) {
    await press(welcome(gm), way);
    expect(await textOf(gm.locator("dialog"))).toContain('"Our own story" is still running');
    await press(gm.locator("dialog"), "Cancel");
    expect(await tableOf(gm)).toMatchObject({ scene: { name: "Our own story" }, fight: null });
  }
  await press(welcome(gm), "Play the first fight");
  await press(gm.locator("dialog"), "End it and play");
  await bar(gm).waitFor();
});
