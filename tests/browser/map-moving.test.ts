import { describe, expect, test } from "vitest";
import { bar, button, press, resultIn, textOf } from "./support/fight.ts";
import { clickToken, dragToken, queueDice, reusedTable, screenshot, settle } from "./support/index.ts";
import { cellOf, labelsOn } from "./support/overlay.ts";
import { ADA, adversary, creatureOn, hero, seatDoes, seatValue, send, skirmish } from "./support/wedgelight.ts";
import { BO, RAIDER_1, startFight, tableOf, telegraph, waitOf } from "./support/wedgelight.ts";

const staminaOn = async (page) => (await creatureOn(page, ADA)).stamina.value;
const selectedOn = (page) => page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));
const notices = (page) => page.locator("#notifications").textContent();

/** Tall enough for the turn bar to lie below the map. */
const viewport = { width: 1366, height: 1150 };
const tables = {
  13: reusedTable({ generation: 13, seats: ["gm", "player1"], viewport }),
  14: reusedTable({ generation: 14, seats: ["gm", "player1"], viewport }),
};

async function beginTurn(gm, members?) {
  await startFight(gm, members);
  await telegraph(gm);
  await send(gm, { type: "takeTurn", hero: ADA });
}

describe.each([13, 14] as const)("on generation %i", (generation) => {
  test("[T2] [T3] [T4] [G2] a player's moves are priced, paid for, refused and undone", async () => {
    const world = skirmish();
    // Each press of an arrow key ends a move, and none may end on Bo.
    world.Scene[0].tokens[1].x = 300;
    const { gm, player1 } = await tables[generation](world);
    await dragToken(player1, "Ada", [8, 5]);
    await dragToken(player1, "Ada", [9, 5], async () => expect(await labelsOn(player1)).toEqual([]));
    expect(await seatValue(gm, "log")).toEqual([]);

    await startFight(gm);
    await dragToken(player1, "Ada", [8, 5]);
    expect(await notices(player1)).toContain("Take the turn first.");
    expect(await cellOf(gm, "Ada")).toEqual([9, 5]);

    await telegraph(gm);
    await send(player1, { type: "takeTurn", hero: ADA });
    await dragToken(player1, "Ada", [7, 11], async () => {
      expect(await labelsOn(player1)).toContain("2 Stamina | 6 spaces · uses Reposition · 4 left");
      await screenshot(player1, "map-price");
    });
    expect([await cellOf(gm, "Ada"), await staminaOn(player1)]).toEqual([[7, 11], 4]);
    expect(await textOf(resultIn(bar(gm)))).toBe("Ada moves 6 spaces, for 2 Stamina.");

    await seatDoes(gm, "undo");
    expect([await cellOf(player1, "Ada"), await staminaOn(player1)]).toEqual([[9, 5], 6]);
    expect((await tableOf(player1)).fight.turn.setup).toBe(true);

    // One step begins the Reposition, and the rest of it stays free.
    await clickToken(player1, "Ada");
    for (const stamina of [6, 6, 6, 6, 5]) {
      await player1.keyboard.press("ArrowDown");
      await settle(player1);
      expect(await staminaOn(player1)).toBe(stamina);
    }
    expect(await cellOf(gm, "Ada")).toEqual([9, 10]);
    expect(await textOf(resultIn(bar(player1)))).toBe("Ada moves 5 spaces, for 1 Stamina.");

    await dragToken(player1, "Ada", [15, 9], async () => {
      expect((await labelsOn(player1))[0]).toMatch(/^Cannot move there \| That is 6 spaces, and at most 5/);
      await screenshot(player1, "map-refused");
    });
    expect(await notices(player1)).toContain("That is 6 spaces, and at most 5 can be paid for.");
    expect([await cellOf(gm, "Ada"), await staminaOn(gm)]).toEqual([[9, 10], 5]);

    // The table has no ruler, so the waypoints are given as Foundry's ruler gives them.
    await gm.evaluate(() => {
      globalThis.walked = [];
      Hooks.on("moveToken", (_token, { passed }) => walked.push(passed.waypoints.map(({ x, y }) => [x, y])));
    });
    const path = [
      { x: 900, y: 1000 },
      { x: 900, y: 1200 },
      { x: 1000, y: 1000, elevation: 2 },
    ];
    const plan = (foundPath) => {
      const [token] = canvas.tokens.controlled;
      token._plannedMovement = foundPath ? { [game.user.id]: { foundPath } } : {};
      token.renderFlags.set({ refreshRuler: true });
    };
    await player1.evaluate(plan, path);
    expect(await labelsOn(player1)).toContain("4 Stamina | 4 spaces · 1 left");
    await player1.evaluate(plan, null);
    await player1.evaluate((way) => canvas.tokens.controlled[0].document.move(way, { method: "dragging" }), path);
    await expect.poll(() => player1.evaluate(() => canvas.tokens.controlled[0].document.elevation)).toBe(2);
    await settle(player1);
    expect([await cellOf(gm, "Ada"), await staminaOn(gm)]).toEqual([[10, 10], 1]);
    await seatDoes(gm, "undo");
    const walks = (await gm.evaluate(() => walked)).map((walk) => walk.join(" "));
    expect(walks).toEqual(["900,1200 1000,1000", "900,1000"]);

    // With her player here, the GM only arranges the map.
    await dragToken(gm, "Ada", [12, 11]);
    expect([await cellOf(player1, "Ada"), await staminaOn(gm)]).toEqual([[12, 11], 5]);
    expect(await gm.evaluate(() => canvas.scene.tokens.contents.flatMap((one) => one.movementHistory))).toEqual([]);
  });
});

test("[T3] [G1] a GM who plays an absent player's hero pays, unless Alt is held", async () => {
  const { gm } = await tables[14](skirmish({ actors: [hero("Ada", "player2")] }));
  await beginTurn(gm);
  expect(await selectedOn(gm)).toEqual(["Ada"]);
  await dragToken(gm, "Bo", [5, 9]);
  expect(await cellOf(gm, "Bo")).toEqual([5, 9]);
  await dragToken(gm, "Ada", [14, 5], async () => {
    expect(await labelsOn(gm)).toContain("1 Stamina | 5 spaces · uses Reposition · 5 left\nHold Alt to move for free");
  });
  expect(await staminaOn(gm)).toBe(5);
  await dragToken(gm, "Ada", [6, 6], async () => {
    await gm.keyboard.down("Alt");
    expect(await labelsOn(gm)).toContain("Free move");
  });
  await gm.keyboard.up("Alt");
  expect([await cellOf(gm, "Ada"), await staminaOn(gm)]).toEqual([[6, 6], 5]);

  await dragToken(gm, "Ada", [14, 6]);
  await gm.getByRole("button", { name: "Allow anyway" }).click();
  await expect.poll(() => cellOf(gm, "Ada")).toEqual([14, 6]);
  await send(gm, { type: "endTurn", hero: ADA });
  expect(await selectedOn(gm)).toEqual([]);
});

test("[T2] the arrow keys move a player's second hero, once the turn is taken and after a Reposition", async () => {
  const { gm, player1 } = await tables[14](skirmish({ actors: [hero("Bo", "player1")] }));
  await startFight(gm);
  await telegraph(gm);
  await clickToken(player1, "Ada");
  await press(bar(player1), "Take turn as Bo");
  expect([await selectedOn(player1), await selectedOn(gm)]).toEqual([["Bo"], []]);

  await clickToken(player1, "Ada");
  await press(bar(player1), "Open sheet");
  await press(player1.locator(".application.sheet"), "Reposition");
  await player1.keyboard.press("ArrowDown");
  await expect.poll(() => cellOf(gm, "Bo")).toEqual([9, 8]);

  await seatDoes(gm, "undo");
  await seatDoes(gm, "undo");
  await button(player1.locator(".application.sheet"), "Reposition").press("Enter");
  await settle(player1);
  await player1.keyboard.press("ArrowUp");
  await expect.poll(() => cellOf(gm, "Bo")).toEqual([9, 6]);
  await queueDice(gm, [1, 1], 20);
  await press(bar(player1), "End turn for Bo");
  expect(await selectedOn(player1)).toEqual(["Ada"]);
});

// Last, since the GM leaves.
test("[X2] a clean Dodge's move is free off the turn, and with no GM a move is refused", async () => {
  const archer = adversary("Raider", { attack: { name: "Bow", range: "far", damage: "2" } });
  const { gm, player1 } = await tables[14](skirmish({ actors: [archer] }));
  // One adversary, since greater numbers would add to the damage.
  await beginTurn(gm, [ADA, BO, RAIDER_1]);
  await queueDice(gm, [15, 15], 20);
  await send(player1, { type: "endTurn", hero: ADA });
  await send(player1, { type: "answerHit", wait: await waitOf(gm, "hit"), dodge: 2 });
  expect((await tableOf(gm)).fight.turn).toBeNull();
  await dragToken(player1, "Ada", [6, 5], async () => {
    expect(await labelsOn(player1)).toEqual(["Free | 3 spaces"]);
  });
  await dragToken(player1, "Ada", [4, 5]);
  expect([await cellOf(gm, "Ada"), await staminaOn(gm)]).toEqual([[6, 5], 4]);

  await gm.close();
  await expect.poll(() => seatValue(player1, "gmOnline")).toBe(false);
  await dragToken(player1, "Ada", [5, 5]);
  expect(await notices(player1)).toMatch(/GM/);
  expect(await cellOf(player1, "Ada")).toEqual([6, 5]);
});
