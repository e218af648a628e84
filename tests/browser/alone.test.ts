import { join } from "node:path";
import { expect, test } from "vitest";
import { tableMove } from "../../src/bots/index.ts";
import { adversariesInPlay, verdictOf } from "../../src/rules/index.ts";
import { PLAY_ALONE, starterWorld } from "../../tools/cli/starter-world.ts";
import { journalOf, tableStatus, untilTable } from "./support/automatic.ts";
import { bar, button, click, nextStepOn, press, prompt, textOf } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { openTable, reload, screenshot } from "./support/index.ts";
import { ROOT, waitForReady } from "./support/table.ts";
import { seatValue, send, settings, tableOf } from "./support/wedgelight.ts";

const summary = (page) => page.locator("#wedgelight-summary");
/** Every die shows its highest face, which makes for short fights. */
const loadDice = (page) => page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.0001));

/** The table, once it has made all its moves. */
async function whenWaiting(page) {
  let table;
  const isWaiting = async () => (table = await tableOf(page)).fight !== null && tableMove(table) === null;
  await expect.poll(isWaiting, { interval: 20, timeout: 20_000 }).toBe(true);
  return table;
}

/** The highlighted answer to a question; or else the hero's weapon, twice a turn if it reaches; or else the next step. */
async function nextClick(page, { fight, flow }) {
  const answer = prompt(page).locator(".wl-primary:not([aria-disabled])");
  const weapon = page.locator("#wedgelight-turn-bar .slots > .slot").first().and(page.locator(":not(.far, .barred)"));
  if ((await answer.count()) > 0) return answer.first();
  if (flow.waits.length > 0) return prompt(page).getByRole("button").last();
  const strikes = (fight.turn?.used.length ?? 0) < 2 && (await weapon.count()) > 0;
  return strikes ? weapon : nextStepOn(page).locator(".wl-next");
}

test("[G7] one person plays the adventure's fights from one page, by heroes' clicks alone", async () => {
  const world = { ...(await starterWorld(join(ROOT, "dist"))), Setting: settings({ pace: 0 }) };
  const { gm, server } = await openTable({ world, seats: ["gm"], welcome: true, shortcut: PLAY_ALONE });
  await button(gm.locator("#wedgelight-welcome"), "Play alone").waitFor();
  expect(await gm.locator(".application").count(), "only the welcome opens in a new world").toBe(1);
  await screenshot(gm, "alone-welcome");
  await gm.evaluate(() => game.scenes.active.tokens.find(({ name }) => name === "Scuttler").update({ hidden: true }));

  await gm.goto(`${server.url}/`);
  await gm.getByRole("link").first().click();
  await waitForReady(gm);
  await loadDice(gm);
  let clicks = 1;
  const opening = await whenWaiting(gm);
  expect(opening.flow.intents.map(({ stage }) => stage)).toEqual(["telegraphed"]);
  expect(await textOf(tableStatus(gm))).toContain(", and aims at ");
  expect(await textOf(bar(gm).getByRole("note"))).toMatch(/^A telegraph\./);
  await screenshot(gm, "alone-telegraph");
  await expectFinished(gm, "#wedgelight-turn-bar");

  // The GM's secrets are off the screen: the hidden Scuttler, and every adversary's bars.
  const drawn = await gm.evaluate(() =>
    canvas.tokens.placeables.flatMap(({ actor, visible, bars }) =>
      actor.type === "hero" || !visible ? [] : bars.visible,
    ),
  );
  expect([await seatValue(gm, "isGM"), adversariesInPlay(opening).length, drawn]).toEqual([
    false,
    6,
    Array(6).fill(false),
  ]);
  await gm.evaluate(() => game.scenes.active.tokens.find(({ hidden }) => hidden).update({ hidden: false }));

  const hints = new Set();
  const senders = new Map();
  let firstAttack;
  async function playOut() {
    for (
      let table = await whenWaiting(gm);
      table.flow.waits.length > 0 || !verdictOf(table);
      table = await whenWaiting(gm)
    ) {
      expect(clicks).toBeLessThan(300);
      if (adversariesInPlay(table).some(({ hp }) => hp.marked > 0)) firstAttack ??= clicks;
      for (const hint of await gm.locator("#wedgelight-turn-bar [role=note] b").allTextContents()) hints.add(hint);
      await click(await nextClick(gm, table));
      clicks++;
      if (clicks % 10 === 0)
        for (const { id, byTable, command } of journalOf(server)) senders.set(id, !byTable && command.type);
    }
    expect(await textOf(summary(gm))).toMatch(/^You have (won|lost) .*you defeated \d+ of \d+\./);
  }

  await playOut();
  expect(firstAttack).toBeLessThanOrEqual(5);
  await screenshot(gm, "alone-summary");
  await expectFinished(gm, "#wedgelight-summary");
  await reload(gm);
  await loadDice(gm);
  await press(summary(gm), "Next fight: The Lamp Room");
  await expect.poll(async () => (await tableOf(gm)).scene?.name, { timeout: 20_000 }).toBe("The Lamp Room");
  await playOut();
  expect(await textOf(summary(gm))).toContain("That was the adventure's last fight.");
  await screenshot(gm, "alone-last-summary");
  expect([...hints]).toEqual(expect.arrayContaining(["A telegraph.", "A Power Roll.", "A hit.", "An Interrupt."]));
  const gmMoves = ["activate", "plan", "act", "cutIn", "endMove", "exchange"];
  expect([...senders.values()].filter((type) => gmMoves.includes(type))).toEqual([]);

  await press(summary(gm), "Fight it again");
  await expect.poll(async () => (await tableOf(gm)).fight?.acted, { timeout: 20_000 }).toEqual([]);
  const { fight, creatures } = await whenWaiting(gm);
  expect(fight.members.filter((id) => creatures[id].hp.marked > 0)).toEqual([]);
  await press(bar(gm), "Who plays");
  await press(bar(gm), "Stop playing alone");
  expect(await seatValue(gm, "isGM")).toBe(true);
}, 280_000);

test("[G7] in a new world the welcome imports the adventure, and the table plays every hero but the chosen one", async () => {
  const options = { seats: ["gm"], welcome: true, generation: 13, theme: "light" };
  const { gm } = await openTable({ ...options, clientSettings: { "core.noCanvas": true } });
  const welcome = gm.locator("#wedgelight-welcome");
  await welcome.getByLabel("Whom you play").selectOption({ label: "As Tam Sculpin" });
  await button(welcome, "Play alone").click();
  await untilTable(gm, ({ flow }) => flow.intents.length > 0);
  await screenshot(gm, "alone-one-hero-light");
  const { creatures, world } = await tableOf(gm);
  expect(world.control.heroes.map(({ id }) => creatures[id].name).sort()).toEqual([
    "Big Odo",
    "Isaude Wick",
    "Maren Holdfast",
  ]);
  expect(await welcome.count()).toBe(0);

  // An adversary's sheet shows no more than a player would see.
  await gm.evaluate(() => void game.scenes.active.tokens.getName("Wrecker Slinger").actor.sheet.render(true));
  const sheet = gm.locator(".application.sheet");
  await sheet.getByRole("heading", { name: "Wrecker Slinger" }).last().waitFor();
  await sheet.locator(".wl-banner").waitFor();
  expect(await textOf(sheet)).not.toMatch(/Difficulty|Crack the Glass|Edit/i);
  await screenshot(gm, "alone-adversary-sheet");
  await press(sheet, "Close");

  // What was summoned in a fight is gone when it is fought again.
  const tokenNames = () => gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name).sort());
  const atFirst = await tokenNames();
  await gm.evaluate(() => {
    const source = game.scenes.active.tokens.find((token) => !token.actorLink).toObject();
    const summoned = { ...source, name: "Summoned", flags: { wedgelight: { summoned: true } } };
    return game.scenes.active.createEmbeddedDocuments("Token", [summoned]).then(() => null);
  });
  await send(gm, { type: "endFight" }, { force: true });
  await press(summary(gm), "Fight it again");
  await expect.poll(tokenNames, { timeout: 20_000 }).toEqual(atFirst);
});
