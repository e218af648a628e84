import { expect, test } from "vitest";
import { Grid } from "../../tools/practice-table/client/canvas/grid.ts";
import * as at from "../browser/support/index.ts";
import { id, useToySystem } from "./ui-fixture.ts";

const openToy = useToySystem();

const tokens = (page) =>
  page.evaluate(() =>
    canvas.tokens.placeables.filter((one) => one.visible).map((one) => `${one.name} ${one.x},${one.y}`),
  );

test.each([13, 14])("tokens are placed, moved, targeted and edited with the mouse on %i", async (generation) => {
  const { gm, player1 } = await openToy({ generation, seats: ["gm", "player1"] });
  const pack = await at.openPack(gm, "pieces");
  await at.dragToMap(await at.entry(pack, "Rook"), [7, 5]);
  await at.closeWindow(pack);
  expect(await tokens(player1)).toEqual(["Ada 100,200", "Foe 400,200", "Rook 700,500"]);
  expect(await tokens(gm)).toContain("Spy 800,200");

  await player1.evaluate(() => Hooks.on("refreshToken", (one) => one.isPreview && (window.previewed = one.document.x)));
  await at.dragToken(player1, "Ada", [3, 4], async () => {
    expect(await player1.evaluate(() => window.previewed)).toBe(300);
    expect(await tokens(gm)).toContain("Ada 100,200");
  });
  expect(await tokens(gm)).toContain("Ada 300,400");
  await at.dragToken(player1, "Ada", [8, 4]);
  await player1.keyboard.press("ArrowUp");
  await at.dragToken(player1, "Foe", [0, 0]);
  expect(await tokens(gm), "the wall stops Ada, and a foe is not hers to move").toEqual(
    expect.arrayContaining(["Ada 500,300", "Foe 400,200"]),
  );

  const foeAt = await at.tokenPoint(player1, "Foe");
  await player1.mouse.dblclick(foeAt.x, foeAt.y, { button: "right" });
  await at.targetToken(player1, "Rook", { add: true });
  await at.targetToken(player1, "Spy", { add: true });
  expect(await player1.evaluate(() => [...game.user.targets].map((one) => one.name))).toEqual(["Foe", "Rook"]);

  const hud = await at.openTokenHud(gm, "Foe");
  await hud.getByLabel("hp").fill("-2");
  await gm.keyboard.press("Enter");
  await at.settle(gm);
  await hud.getByRole("button", { name: "Dazed" }).click();
  await at.settle(gm);
  await hud.getByRole("button", { name: "In combat" }).click();
  await at.settle(gm);
  const tracker = await at.openTab(gm, "combat");
  await tracker.getByRole("button", { name: "Begin combat" }).click();
  await at.settle(gm);
  const popout = await at.popOutTab(player1, "combat");
  expect(await popout.locator(".toy-count").textContent()).toBe("1 in the fight");
  const foe = await player1.evaluate((foeId) => {
    const { actor, turnMarker } = canvas.tokens.get(foeId);
    return [actor.system.hp.value, [...actor.statuses], Boolean(turnMarker), game.actors.get(foeId).system.hp.value];
  }, id("Foe"));
  expect(foe).toEqual([4, ["dazed"], true, 6]);
  await at.screenshot(gm, `table-map-${generation}`);
  const pixel = ({ x, y }) => [...canvas.app.view.getContext("2d").getImageData(x, y, 1, 1).data];
  expect(await gm.evaluate(pixel, await at.cellPoint(gm, [0, 0]))).toEqual([0x4a, 0x6b, 0x4f, 255]);

  await at.clickToken(gm, "Rook");
  await gm.keyboard.press("Delete");
  await at.settle(gm);
  expect(await player1.evaluate(() => game.user.targets.size)).toBe(1);
  await at.reload(player1);
  expect(await tokens(player1)).toEqual(["Ada 500,300", "Foe 400,200"]);
});

test("a hex map snaps, paints only on change, and destroys a system's graphics when another is viewed", async () => {
  const { gm } = await openToy({ seats: ["gm"], gridType: 2 });
  await at.dragToken(gm, "Ada", [3, 5]);
  const [centre, wanted] = [await at.tokenPoint(gm, "Ada"), await at.cellPoint(gm, [3, 5])];
  expect(Math.hypot(centre.x - wanted.x, centre.y - wanted.y)).toBeLessThan(1);
  await at.screenshot(gm, "table-hex");
  const paints = await gm.evaluate(() => {
    let count = 0;
    canvas.app.renderer.on("postrender", () => count++);
    canvas.app.render();
    const idle = count;
    window.line = canvas.interface.addChild(new PIXI.Graphics().lineStyle(4, 0xff0000).lineTo(99, 99));
    canvas.app.render();
    canvas.app.render();
    return [idle, count];
  });
  expect(paints).toEqual([0, 1]);
  await gm.locator("#scene-navigation").getByText("Hall").click();
  await at.settle(gm);
  expect(await gm.evaluate(() => [canvas.scene.name, window.line.destroyed])).toEqual(["Hall", true]);
});

test("with the map disabled there are no layers", async () => {
  const { gm } = await openToy({ seats: ["gm"], clientSettings: { "core.noCanvas": true } });
  expect(await gm.evaluate(() => [canvas.ready, canvas.scene, canvas.tokens])).toEqual([false, null, undefined]);
});

test.each([
  { type: 0, diagonals: 0, to: { x: 350, y: 450 }, distance: 25 },
  { type: 1, diagonals: 0, to: { x: 350, y: 450 }, distance: 20 },
  { type: 1, diagonals: 4, to: { x: 350, y: 450 }, distance: 25 },
  { type: 2, diagonals: 0, to: { i: 4, j: 4 }, distance: 25 },
  { type: 5, diagonals: 0, to: { i: 0, j: 3 }, distance: 15 },
])("grid type $type with diagonal rule $diagonals measures $distance", ({ type, diagonals, to, distance }) => {
  const grid = new Grid({ type, diagonals, size: 100, distance: 5, units: "ft" });
  expect(grid.measurePath([{ x: 50, y: 50 }, to]).distance).toBe(distance);
});
