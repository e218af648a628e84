import { expect, test } from "vitest";
import { bar, button, pick, press, slot, textOf, tracker } from "./support/fight.ts";
import { openTable, reload, settle } from "./support/index.ts";
import { ADA, BO, RAIDER_1, RAIDER_2, send, skirmish, tableOf } from "./support/wedgelight.ts";

test("the turn bar runs a turn when the tracker cannot draw, and it moves, collapses and remembers", async () => {
  const table = await openTable({ world: skirmish(), seats: ["gm", "player1"] });
  const { gm } = table;
  await send(gm, { type: "startFight", members: [ADA, BO, RAIDER_1, RAIDER_2] });
  table.allowErrors(/tracker\.hbs/);
  await gm.route("**/templates/tracker.hbs", (route) => route.fulfill({ body: "<p>Broken</p>" }));
  await reload(gm);
  expect(await tracker(gm).count()).toBe(0);

  await press(bar(gm), "Activate Raider 2");
  await press(bar(gm), "Aim at Ada");
  expect(await button(bar(gm), "Setup: Reposition").count()).toBe(1);
  await pick(bar(gm), "Setup", "Gain advantage");
  expect(await textOf(bar(gm))).toContain("it will not reach Ada");
  await pick(bar(gm), "Engage", "Lash");
  await press(bar(gm), "Aim at Ada");
  expect(await textOf(bar(gm))).not.toContain("will not reach");
  await press(bar(gm), "Telegraph");
  await press(bar(gm), "Take turn as Bo");
  // Bo's player is away, so the GM has his actions.
  expect(await slot(gm, "Sword").count()).toBe(1);
  await press(bar(gm), "End turn for Bo");
  expect((await tableOf(gm)).creatures[ADA]).toMatchObject({ stress: { marked: 1 }, conditions: ["vulnerable"] });

  await press(bar(gm), "More");
  await press(bar(gm), "Undo this turn");
  expect((await tableOf(gm)).creatures[ADA].conditions).toEqual([]);

  await button(bar(gm), "Move the turn bar").hover();
  await gm.mouse.down();
  await gm.mouse.move(2, 400, { steps: 3 });
  await gm.mouse.up();
  await press(bar(gm), "Collapse the turn bar");
  const moved = await bar(gm).boundingBox();
  expect([Math.round(moved.x), moved.y < 560, moved.height < 60]).toEqual([0, true, true]);
  expect(await bar(gm).locator(".wl-primary").count()).toBe(1);
  await reload(gm);
  await expect.poll(() => bar(gm).boundingBox()).toEqual(moved);
  await gm.setViewportSize({ width: 1024, height: 300 });
  await settle(gm);
  await expect.poll(async () => (await bar(gm).boundingBox()).y).toBeLessThan(270);
});
