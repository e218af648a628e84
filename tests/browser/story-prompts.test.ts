import { expect, test } from "vitest";
import { scenePlan } from "../../src/rules/index.ts";
import { expectText, press, promptsOf, sheetOf } from "./support/hero.ts";
import { openTable, screenshot } from "./support/index.ts";
import { actorId, ADA, idFor, item, send, skirmish, tableOf } from "./support/wedgelight.ts";

const MILL = actorId("Mill");
const ALL = { pick: "all", range: "veryFar" };

const wheel = {
  kind: "passive",
  targets: ALL,
  effects: [
    { kind: "edgeIf", edge: "disadvantage", text: "to hear" },
    { kind: "edgeIf", text: "to sneak" },
  ],
};
const flood = {
  cost: { fear: 1 },
  ask: true,
  targets: ALL,
  effects: [{ kind: "countdown", delays: true, countdown: { name: "The Sluice", start: "1" } }, { kind: "mark" }],
};
const mill = {
  _id: idFor("Mill"),
  name: "Mill",
  type: "environment",
  items: [item("Wheel", "feature", { revealed: true, ability: wheel }), item("Flood", "feature", { ability: flood })],
};

test("[V4] a passive has one chip and a tick box for each circumstance, and a countdown's end is not offered as a new use", async () => {
  const { gm, player1 } = await openTable({
    world: skirmish({ actors: [mill] }),
    seats: ["gm", "player1"],
    clientSettings: { "core.noCanvas": true },
  });
  await send(gm, { type: "beginScene", plan: scenePlan({ name: "The mill", environment: MILL }), heroes: [ADA] });
  const sheet = await sheetOf(player1, ADA);
  await sheet.getByText("Wheel", { exact: true }).hover();
  await expect.poll(() => player1.getByRole("tooltip").textContent()).toMatch(/to hear.*to sneak/);
  await screenshot(player1, "story-chip");

  await press(sheet, /^Agility/);
  const roll = promptsOf(player1);
  await expectText(roll, "Neither");
  await roll.getByText("Advantage to sneak").click();
  await expectText(roll, "No other");
  await screenshot(player1, "story-circumstances");
  await press(roll, "Cancel");

  await send(gm, { type: "act", adversary: MILL, choice: { ability: idFor("Flood") } }, { force: true });
  const [{ id }] = (await tableOf(gm)).world.countdowns;
  await send(gm, { type: "tickCountdown", countdown: id, by: 1 });
  await screenshot(gm, "story-countdown");
  await press(promptsOf(gm), "Let it happen");
  const { creatures, world } = await tableOf(player1);
  expect([creatures[ADA].stress.marked, world.countdowns]).toEqual([1, []]);
});

test("[F2] a countdown's end that leaves nothing to choose happens unasked, although its feature had a price", async () => {
  const items = [item("Flood", "feature", { ability: { ...flood, ask: false } })];
  const { gm } = await openTable({
    world: skirmish({ actors: [{ ...mill, items }] }),
    seats: ["gm"],
    clientSettings: { "core.noCanvas": true },
  });
  await send(gm, { type: "beginScene", plan: scenePlan({ name: "The mill", environment: MILL }), heroes: [ADA] });
  await send(gm, { type: "act", adversary: MILL, choice: { ability: idFor("Flood") } }, { force: true });
  await send(gm, { type: "tickCountdown", countdown: (await tableOf(gm)).world.countdowns[0].id, by: 1 });
  const { creatures, flow } = await tableOf(gm);
  expect([creatures[ADA].stress.marked, flow.waits]).toEqual([1, []]);
});
