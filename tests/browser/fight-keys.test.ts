import { expect, test } from "vitest";
import { bar, click, fromMenu, pick, press, prompt, showTracker, textOf, tracker } from "./support/fight.ts";
import {
  expectApart,
  expectFinished,
  expectFocus,
  focusOn,
  keyTo,
  LONG_WORD,
  overflowing,
  tabTo,
} from "./support/finish.ts";
import { beginScene, hud } from "./support/hud.ts";
import { queueDice, reusedTable, screenshot, tokenPoint } from "./support/index.ts";
import { cellOf } from "./support/overlay.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, RAIDER_1, RAIDER_2, creatureOn, send, skirmish, tableOf } = world;
const tableWith = reusedTable({ seats: ["gm", "player1"] });
const long = (document) => ({ ...document, name: `${document.name} ${LONG_WORD}` });

function longNames() {
  const turnabout = world.item("Turnabout", "ability", {
    ability: {
      kind: "interrupt",
      answers: ["attack"],
      targets: { who: "cause", range: "far" },
      effects: [{ kind: "redirect", onto: "choice" }],
    },
  });
  const system = { armor: { max: 2 }, experiences: [{ name: LONG_WORD, bonus: 2 }] };
  const ada = world.hero("Ada", "player1", system, [world.sword(), turnabout].map(long));
  const raider = world.adversary("Raider", { attack: { name: LONG_WORD } }, [long(world.lash())]);
  const made = skirmish({ actors: [long(ada), raider] });
  const [adas, bos, first, ...others] = made.Scene[0].tokens;
  // Ada stands where her sheet opens.
  made.Scene[0].tokens = [{ ...adas, name: "Ada", x: 500 }, bos, long({ ...first, x: 600 }), ...others];
  return made;
}

test("[X4] a turn is played from the keyboard, and long names and small screens hide nothing", async () => {
  const { gm, player1 } = await tableWith(longNames());
  const expectNothingCut = async () => expect([await overflowing(gm), await overflowing(player1)]).toEqual([[], []]);
  await showTracker(gm, player1);
  await world.startFight(gm);
  await send(gm, { type: "set", creature: ADA, gauge: "momentum", value: 2 });

  await keyTo(gm, "n", "Telegraph");
  await tabTo(gm, "Activate Raider 1", "Shift+Tab");
  await keyTo(gm, "Enter", "Telegraph");
  await tabTo(gm, "Engage: ", "Shift+Tab");
  await keyTo(gm, "Space", LONG_WORD);
  await keyTo(gm, "ArrowDown", "Lash");
  await expectFinished(gm, "#wedgelight-turn-bar");
  await keyTo(gm, "Escape", "Engage: ");
  await keyTo(gm, "n", "Telegraph");
  await keyTo(gm, "Enter", "Turn bar");

  await keyTo(player1, "n", "Take turn as Ada");
  expect(await textOf(player1.getByRole("tooltip"))).toBe("By keyboard: N, then Enter.");
  await screenshot(player1, "keys-tip");
  await keyTo(player1, "Enter", "Reposition");
  await tabTo(player1, "Open sheet", "Shift+Tab");
  const before = await tokenPoint(player1, "Ada");
  await player1.keyboard.press("Enter");
  await expect.poll(() => player1.evaluate(() => !!document.activeElement.closest(".sheet"))).toBe(true);
  await expectFocus(player1, "Reposition");
  const sheet = player1.locator(".application.sheet");
  const { x, width } = await sheet.boundingBox();
  expect(before.x).toBeLessThan(x + width);
  await expect.poll(async () => (await tokenPoint(player1, "Ada")).x).toBeGreaterThan(x + width + 50);

  await keyTo(player1, "Tab", "Catch your Breath");
  await keyTo(player1, "Enter", "Sword");
  await keyTo(player1, "Enter", "Roll 2 dice");
  await keyTo(player1, "Escape", "Sword");
  await keyTo(player1, "Enter", "Roll 2 dice");
  expect(await prompt(player1).getByRole("region").boundingBox()).toMatchObject({ x, width });
  await expectApart(hud(player1), sheet, bar(player1));
  await screenshot(player1, "keys-draft");
  await expectNothingCut();
  await queueDice(gm, [4, 1]);
  await keyTo(player1, "Enter", "Confirm");
  await expectNothingCut();
  await keyTo(player1, "Enter", "Sword");
  expect((await creatureOn(gm, RAIDER_1)).hp.marked).toBe(1);

  // Escape gives the arrows back to the map.
  await keyTo(player1, "n", "End turn for Ada");
  await player1.keyboard.press("Escape");
  expect([await focusOn(player1), await sheet.count()]).toEqual([null, 1]);
  await player1.keyboard.press("ArrowUp");
  await expect.poll(() => cellOf(gm, "Ada")).toEqual([5, 4]);
  await keyTo(player1, "n", "End turn for Ada");
  await keyTo(player1, "Enter", "Use Turnabout");
  const onto = prompt(player1).getByLabel("Turn its action onto");
  expect(await onto.evaluate((select) => select.selectedOptions[0].text)).toBe("Raider 2");
  await expectFinished(player1, "#wedgelight-prompts, .wedgelight.sheet, #wedgelight-hud");
  await tabTo(player1, "Let it happen");
  await queueDice(gm, [15, 15], 20);
  await queueDice(gm, [3], 8);
  await keyTo(player1, "Enter", "Defend and mark");
  await expectNothingCut();
  await keyTo(player1, "Enter", "Turn bar");

  // The GM's focus has waited on the bar for the next plan, whose cards open from the keyboard too.
  await expectFocus(gm, "Telegraph");
  await tabTo(gm, "Raider ", "Shift+Tab");
  await gm.keyboard.press("Enter");
  await tabTo(gm, "Aim at Bo");
  await expectNothingCut();
  await keyTo(gm, "n", "Telegraph");
  await gm.keyboard.press("Enter");
  await expect.poll(async () => (await tableOf(gm)).fight.stage).toBe("choose");
});

test("[S4] [A3] a fight may begin with no refill, and an adversary shakes off a condition or improvises", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  await beginScene(gm, {}, { map: world.MAP });
  await send(gm, { type: "set", creature: ADA, gauge: "spotlight", value: 1 });
  await showTracker(gm);
  await press(tracker(gm), "Start the fight");
  expect((await creatureOn(player1, ADA)).spotlight).toBe(3);
  await press(bar(gm), "Undo");
  await click(tracker(gm).getByRole("switch", { name: "Refill Spotlight tokens" }));
  await expectFinished(gm, ".wl-tracker");
  await keyTo(gm, "Tab", "Start the fight");
  await keyTo(gm, "Enter", "Telegraph");
  expect((await creatureOn(player1, ADA)).spotlight).toBe(1);

  for (const name of ["vulnerable", "restrained"])
    await send(gm, { type: "condition", creature: RAIDER_1, name, active: true });
  await fromMenu(gm, "Buy 2 tokens for 1 Fear");
  await fromMenu(gm, "Cut in for the story");
  await press(bar(gm), "Activate Raider 1");
  await pick(bar(gm), "Action", "Shake it off");
  await click(bar(gm).getByRole("radio", { name: "Vulnerable" }));
  await screenshot(gm, "keys-shake");
  await press(bar(gm), "Act");
  expect((await creatureOn(player1, RAIDER_1)).conditions).toEqual(["restrained"]);

  const { place } = await creatureOn(gm, RAIDER_2);
  await press(bar(gm), "Activate Raider 2");
  await pick(bar(gm), "Action", "Improvise");
  await screenshot(gm, "keys-improvise");
  await press(bar(gm), "Telegraph");
  expect(await textOf(bar(player1).getByRole("group", { name: "Raider 2's Engage" }))).toContain("Improvise");
  const { world: pools, creatures } = await tableOf(player1);
  expect([pools.tracker, creatures[RAIDER_2].place]).toEqual([[], place]);
});

test("with no sheet open, the map slides from under a question", async () => {
  const made = skirmish({ actors: [world.hero("Ada", "player1", { armor: { max: 2 } })] });
  Object.assign(made.Scene[0].tokens[0], { x: 100, y: 1100 });
  const { gm, player1 } = await tableWith(made);
  // The view is still that which framed the last test's fight.
  await player1.evaluate(() => canvas.animatePan({ x: 1000, y: 700, scale: 0.55 }));
  const before = await tokenPoint(player1, "Ada");
  await send(gm, { type: "damage", targets: [ADA], amount: "1" });
  const panel = prompt(player1).getByRole("region");
  const { x, y, width } = await panel.boundingBox();
  expect([before.x > x, before.x < x + width, before.y > y]).toEqual([true, true, true]);
  await expect.poll(async () => (await tokenPoint(player1, "Ada")).x).toBeGreaterThan(x + width);
  await expectApart(hud(player1), panel);
  await press(panel, "Defend and mark no HP");
  expect(await creatureOn(gm, ADA)).toMatchObject({ hp: { marked: 0 }, armor: { marked: 1 } });
});
