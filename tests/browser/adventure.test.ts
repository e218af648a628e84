import { expect, test } from "vitest";
import { button, click, press, prompt, showTracker, textOf, tracker } from "./support/fight.ts";
import { chooseFromMenu, closeWindow, openTable, screenshot } from "./support/index.ts";
import { expectAgreement, tableOf } from "./support/wedgelight.ts";

const primary = (scope) => scope.locator(".wl-primary:not([aria-disabled])").first();
// By id, since a search by role goes through the whole chat each time.
const bar = (page) => page.locator("#wedgelight-turn-bar");
const sheet = (page) => page.locator(".application.sheet");
const announcement = (page) => button(page, "Got it");

async function dismiss(...pages) {
  for (const page of pages) while ((await announcement(page).count()) > 0) await click(announcement(page).first());
}

async function firstShown(choices) {
  for (const choice of choices) if ((await choice.count()) > 0) return choice;
  throw new Error("Nobody has anything to press.");
}

async function goTo(gm, map) {
  await chooseFromMenu(gm.locator("#scene-navigation [data-scene-id]", { hasText: map }), "Activate");
  await click(button(gm, "Begin the Scene"));
}

/** Everyone presses the highlighted button, and each hero uses the first ability that has a target. */
async function fightUntil(isOver, gm, player) {
  await showTracker(gm);
  await press(tracker(gm), "Start the fight");
  let attacked = 0;
  for (let clicks = 0, table = await tableOf(gm); !isOver(table); clicks++, table = await tableOf(gm)) {
    expect(clicks).toBeLessThan(200);
    const { fight, flow } = table;
    // The GM's plan is several commands.
    if ((await bar(gm).locator("[aria-busy]").count()) > 0) continue;
    if (fight.turn && fight.turnCount !== attacked && !flow.move && flow.waits.length === 0) {
      attacked = fight.turnCount;
      const page = table.creatures[fight.turn.hero].name === "Maren Holdfast" ? player : gm;
      const attack = bar(page).locator(".slots > .slot:not(.barred, .far, [aria-haspopup])");
      const canAttack = (await attack.count()) > 0;
      if (canAttack) await click(attack.first());
      await click(canAttack ? primary(prompt(page)) : button(bar(page), /^End .* turn$/));
      continue;
    }
    // The GM also plays the three heroes whose players are away.
    const highlighted = [prompt(player), prompt(gm), bar(player), bar(gm)].map(primary);
    const choices = [...highlighted, bar(gm).locator(".wl-wider").first(), prompt(gm).getByRole("button").last()];
    await click(await firstShown(choices));
  }
}

test("a new world is played from the welcome to the end of the adventure, by clicks alone", async () => {
  const { gm, player1 } = await openTable({ seats: ["gm", "player1"], welcome: true });
  // Every die shows its highest face, which makes for a short and bloody evening.
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.0001));
  await press(gm.locator("#wedgelight-welcome"), "Import the starter adventure");
  await press(gm.locator("#wedgelight-welcome"), "Play from the beginning");
  await closeWindow(gm.locator(".application", { hasText: "Before You Begin" }));
  await screenshot(gm, "adventure-toll-house");
  await dismiss(gm, player1);

  await press(player1.locator("#wedgelight-welcome"), "Open the sheet");
  while ((await tableOf(gm)).world.countdowns.length > 0) {
    await press(sheet(player1), /^Presence/);
    await click(primary(prompt(player1)));
  }
  expect(await textOf(player1.locator("body"))).toContain("“Gault Relents” reaches 0");
  await closeWindow(sheet(player1));
  await dismiss(gm, player1);

  await goTo(gm, "The False Light");
  await fightUntil(({ fight }) => !fight, gm, player1);
  await screenshot(player1, "adventure-false-light");
  await click(gm.locator("#wedgelight-hud").getByRole("button", { name: "Maren Holdfast", exact: true }));
  await click(button(gm, "Open the sheet"));
  await press(sheet(gm), "Rest");
  const rest = gm.locator("#wedgelight-rest");
  await click(rest.getByRole("radio", { name: "Long rest" }));
  await press(rest, "Begin a long rest");
  await press(rest, "End the rest");
  await closeWindow(sheet(gm));

  await goTo(gm, "The Lamp Room");
  await fightUntil(({ fight, world }) => !fight || world.countdowns.length < 2, gm, player1);
  await screenshot(gm, "adventure-lamp-room");
  const { scene, creatures } = await tableOf(player1);
  expect(scene.name).toBe("The Lamp Room");
  expect(Object.values(creatures).find(({ boss }) => boss).hp.marked).toBeGreaterThan(0);
  await expectAgreement([gm, player1]);
}, 280_000);
