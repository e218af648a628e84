import { expect, test } from "vitest";
import { bar, button, click, press, prompt, row, showTracker, slot, textOf, tracker } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { banner, fromSceneMenu, setThemes } from "./support/hud.ts";
import {
  cellPoint,
  clickToken,
  closeWindow,
  dragToken,
  queueDice,
  reload,
  reusedTable,
  screenshot,
  settle,
} from "./support/index.ts";
import { cellOf, extentOf, labelsOn } from "./support/overlay.ts";
import { everythingShown } from "./support/secrets.ts";
import { sheetOf, storedSystem, type } from "./support/sheets.ts";
import {
  ADA,
  adversary,
  BO,
  creatureOn,
  fromPack,
  hero,
  idFor,
  item,
  RAIDER_1,
  seatDoes,
  send,
  skirmish,
  startFight,
  tableOf,
  telegraph,
  token,
  tokenId,
  waitOf,
} from "./support/wedgelight.ts";

const open = reusedTable({ seats: ["gm", "player1"] });
const ada = () => hero("Ada", "player1", { standingAnswer: "take", hp: { max: 12 } });
const markedOn = async (page, id) => (await creatureOn(page, id)).hp.marked;

function lit(world, more = {}) {
  Object.assign(world.Scene[0], { tokenVision: false }, more);
  return world;
}

async function openSheet(page, uuid: string) {
  await page.evaluate((wanted) => void fromUuidSync(wanted).sheet.render(true), uuid);
  return sheetOf(page, uuid);
}

async function inBothThemes(page, name: string): Promise<void> {
  for (const theme of process.env.WEDGELIGHT_SCREENSHOTS ? ["light", "dark"] : []) {
    await setThemes(page, theme);
    await screenshot(page, `${name}-${theme}`);
  }
}

test("[Z2] [Z7] [G2] [G5] the GM places a fire and a trap, and a player shoves a foe into one and springs the other", async () => {
  const { gm, player1 } = await open(lit(skirmish({ actors: [ada()] })));
  await fromSceneMenu(gm, "Place a zone, trap or object");
  const window = gm.locator("#wedgelight-scene-ground");
  for (const [name, cell] of [
    ["Fire", [13, 5]],
    ["Scything Blades", [13, 9]],
  ] as const) {
    await press(window, name);
    const { x, y } = await cellPoint(gm, [...cell]);
    await gm.mouse.click(x, y);
    await expect.poll(() => gm.evaluate(() => canvas.scene.tokens.map((each) => each.name))).toContain(name);
  }
  await expectFinished(gm, "#wedgelight-scene-ground");
  await screenshot(gm, "ground-placing");
  await press(window, "Done");
  await expect.poll(() => extentOf(player1, "ground")).toEqual([12, 4, 15, 7]);
  expect(await extentOf(gm, "ground")).toEqual([12, 4, 15, 11]);

  // Outside a fight too, a player's drag into the fire burns.
  await queueDice(gm, [1], 4);
  await dragToken(player1, "Ada", [12, 4]);
  expect(await markedOn(gm, ADA)).toBe(2);
  await seatDoes(gm, "undo");
  expect([await markedOn(gm, ADA), await cellOf(gm, "Ada")]).toEqual([0, [9, 5]]);

  await startFight(gm);
  await telegraph(gm);
  await showTracker(gm, player1);
  await send(player1, { type: "takeTurn", hero: ADA });
  expect(await textOf(row(gm, "Scything Blades"))).toContain("2/2");
  expect(await everythingShown(player1)).not.toMatch(/Scything|Sweep/);
  await dragToken(player1, "Ada", [9, 5], async () => {
    const { x, y } = await cellPoint(player1, [12, 4]);
    await player1.mouse.move(x, y);
    await expect.poll(async () => (await labelsOn(player1)).join()).toContain("Into Fire: 1d4+3 damage");
    expect((await labelsOn(player1)).join()).not.toContain("Safe");
    await screenshot(player1, "ground-drag");
    const home = await cellPoint(player1, [9, 5]);
    await player1.mouse.move(home.x, home.y);
  });

  await queueDice(gm, [4, 2]);
  await click(slot(player1, "Sword"));
  await clickToken(player1, "Raider 1");
  await prompt(player1).getByText("Shove").first().hover();
  await expect.poll(() => labelsOn(player1)).toContain("Into Fire: 1d4+3 damage");
  await press(prompt(player1), "Buy Shove");
  await queueDice(gm, [4], 4);
  await press(prompt(player1), "Confirm");
  expect([await cellOf(gm, "Raider 1"), await markedOn(gm, RAIDER_1)]).toEqual([[12, 5], 3]);

  await dragToken(player1, "Ada", [12, 8]);
  expect(await textOf(bar(player1).getByRole("group", { name: /Scything Blades/ }))).toContain("Sweep");
  await inBothThemes(player1, "ground-trap");
  await seatDoes(gm, "undo");
  expect(await everythingShown(player1)).not.toMatch(/Scything|Sweep/);
});

test("[W9] [W10] a boss's phase is secret until it begins, and the party breaks its great move", async () => {
  const pitch = {
    kind: "zone",
    name: "Pitch",
    rounds: 2,
    to: "self",
    size: 2,
    affects: "enemies",
    difficult: true,
    look: "dark",
  };
  const features = [
    item("Molten Heart", "feature", {
      revealed: true,
      ability: { kind: "passive", trigger: { kind: "phase", left: 80 }, targets: { who: "self" }, effects: [pitch] },
    }),
    item("Eruption", "feature", {
      revealed: true,
      ability: { targets: { pick: "all", range: "veryClose" }, effects: [{ kind: "damage", amount: "9" }] },
    }),
  ];
  const boss = adversary("Ogre", { boss: true, hp: { max: 10 } }, features);
  const OGRE = tokenId("Ogre");
  const { gm, player1 } = await open(lit(skirmish({ actors: [ada(), boss], tokens: [token(boss, [8, 6])] })));

  const editor = await openSheet(gm, `Actor.${idFor("Ogre")}.Item.${idFor("Eruption")}`);
  await click(editor.getByRole("button", { name: "Edit", exact: true }));
  await type(editor, "Great move: points a hero", "2");
  await press(editor.getByRole("group", { name: "Only in these phases" }), "2");
  expect((await storedSystem(gm, `Actor.${idFor("Ogre")}.Item.${idFor("Eruption")}`)).ability).toMatchObject({
    great: 2,
    phases: [2],
  });
  await screenshot(editor, "ground-editor");
  await closeWindow(editor);

  await startFight(gm, [ADA, BO, OGRE]);
  expect(JSON.stringify(await tableOf(player1))).not.toMatch(/Molten|Eruption/);
  await send(gm, { type: "set", creature: OGRE, gauge: "hp", value: 2 });
  expect(await textOf(banner(player1))).toContain("Molten Heart! Ogre enters phase 2.");
  const sheet = await openSheet(gm, `${OGRE}.Actor.${idFor("Ogre")}`);
  expect(await textOf(sheet.getByRole("listitem", { name: "Molten Heart" }))).toContain("Reached");
  await screenshot(sheet, "ground-sheet");
  await closeWindow(sheet);

  const plan = { setup: { ability: "reposition" }, engage: { ability: idFor("Eruption") } };
  await send(gm, { type: "plan", wait: await waitOf(gm, "plan"), ...plan });
  await reload(player1);
  const windUp = bar(player1).getByRole("group", { name: "Great move: Eruption" });
  expect(await textOf(windUp)).toMatch(/Lands after 2 more turns.*Break 0\/4.*Catches 2/);
  await expect.poll(() => labelsOn(player1)).toContain("Pitch | difficult · 2 rounds");
  await inBothThemes(player1, "ground-great");
  await expectFinished(player1, "#wedgelight-turn-bar");

  for (const [faces, progress] of [
    [[4, 2, 2], [2]],
    [[4, 2, 2], []],
  ]) {
    await queueDice(gm, faces);
    await click(slot(player1, "Disrupt"));
    await clickToken(player1, "Ogre");
    await press(prompt(player1), "Confirm");
    expect((await tableOf(gm)).flow.windUps.map((each) => each.progress)).toEqual(progress);
  }
  expect([(await creatureOn(player1, OGRE)).conditions, await slot(player1, "Disrupt").count()]).toEqual([
    ["vulnerable"],
    0,
  ]);
  await press(banner(gm), "Got it");
});

test.each([
  ["hex", 2, 21],
  ["gridless", 0, 20],
])("[Z1] zones and auras are drawn under a telegraph on a %s map", async (name, grid, right) => {
  const pieces = await Promise.all(["Fire", "Fog", "Rubble", "Warding Idol"].map((each) => fromPack("ground", each)));
  const tokens = pieces.map((piece, at) =>
    token(
      piece,
      [
        [11, 4],
        [6, 4],
        [11, 8],
        [15, 3],
      ][at],
    ),
  );
  const { gm, player1 } = await open(
    lit(skirmish({ actors: pieces, tokens }), { grid: { type: grid, size: 100, distance: 1 } }),
  );
  await startFight(gm);
  await telegraph(gm);
  // From the fog's left edge to the map's right one, which the idol's aura reaches.
  await expect
    .poll(async () => (await extentOf(player1, "ground"))?.filter((_, at) => at % 2 === 0))
    .toEqual([4, right]);
  await inBothThemes(player1, `ground-${name}`);
});

test("[Z4] with no map the GM says who is in a zone, and removes it, from the tracker", async () => {
  const fire = await fromPack("ground", "Fire");
  const { gm } = await open({ ...skirmish({ actors: [ada(), fire] }), Scene: [] });
  await send(gm, { type: "startFight", members: [ADA, `Actor.${idFor("Raider")}`, `Actor.${fire._id}`] });
  await showTracker(gm);
  await press(tracker(gm), /^Fire/);
  await press(tracker(gm).getByRole("group", { name: "Who is in it" }), "Ada");
  await screenshot(gm, "ground-tracker");
  await queueDice(gm, [1], 4);
  await send(gm, { type: "takeTurn", hero: ADA }, { force: true });
  expect(await markedOn(gm, ADA)).toBe(2);
  await button(tracker(gm), "Remove Fire").click();
  await settle(gm);
  expect((await tableOf(gm)).zones).toEqual([]);
});
