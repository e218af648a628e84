import { expect, test } from "vitest";
import { bar, button, click, press, prompt, row, showTracker, slot, textOf, tracker } from "./support/fight.ts";
import { expectFinished } from "./support/finish.ts";
import { cellPoint, clickToken, queueDice, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import { cellOf, labelsOn } from "./support/overlay.ts";
import {
  ADA,
  adversary,
  BO,
  creatureOn,
  hero,
  item,
  RAIDER_1,
  RAIDER_2,
  RAIDER_3,
  seatDoes,
  send,
  skirmish,
  startFight,
  sword,
  tableOf,
  telegraph,
  token,
  tokenId,
} from "./support/wedgelight.ts";

const tableWith = reusedTable({ seats: ["gm", "player1"], theme: "light" });
const GUARD = tokenId("Guard");

const dispositionOf = (page, name) =>
  page.evaluate((wanted) => game.scenes.active.tokens.find((each) => each.name === wanted).disposition, name);

test("[L1] [L2] [L4] [L5] a player calls and sends a companion, a friendly token fights by itself, and the GM turns an adversary", async () => {
  const effects = [{ kind: "companion", name: "Sea Wolf" }];
  const whistle = item("Whistle", "ability", { ability: { kind: "setup", targets: { who: "self" }, effects } });
  const guard = adversary("Guard", { attack: { name: "Spear", damage: "6" } }, []);
  const { gm, player1 } = await tableWith(
    skirmish({
      actors: [hero("Ada", "player1", { standingAnswer: "take" }, [sword(), whistle]), guard],
      tokens: [
        token(guard, [15, 6], { disposition: 1 }),
        token(guard, [2, 2], { name: "Spy", disposition: 1, hidden: true }),
      ],
    }),
  );
  const { items } = await creatureOn(gm, ADA);
  await send(gm, { type: "approveItem", holder: ADA, item: whistle._id, ability: items[1].ability, allowed: true });
  await startFight(gm, [ADA, BO, RAIDER_1, RAIDER_2, RAIDER_3, GUARD, tokenId("Spy")]);
  await showTracker(gm, player1);
  expect(await textOf(tracker(player1))).toMatch(/Allies.*Guard.*5\/5.*Adversaries/);
  expect(await textOf(tracker(player1))).not.toContain("Spy");

  // The GM wins Raider 3 over while its blow at the Guard is telegraphed, and takes that back.
  await telegraph(gm, RAIDER_3, GUARD);
  await press(row(gm, "Raider 3"), "Raider 3");
  await gm.getByLabel("Fights as").selectOption("An ally of the heroes");
  await expect.poll(() => dispositionOf(player1, "Raider 3")).toBe(1);
  await screenshot(gm, "allies-switch");
  await expectFinished(gm, "#sidebar .wl-tracker");
  await gm.keyboard.press("Escape");
  expect((await tableOf(player1)).flow.intents).toEqual([]);
  await seatDoes(gm, "undo");
  expect([await dispositionOf(player1, "Raider 3"), (await tableOf(player1)).flow.intents.length]).toEqual([-1, 1]);

  await click(slot(player1, "Whistle"));
  await click(prompt(player1).locator(".wl-primary"));
  const wolf = (await creatureOn(player1, ADA)).companion;
  expect([await dispositionOf(player1, "Sea Wolf"), await textOf(row(player1, "Sea Wolf"))]).toEqual([
    1,
    expect.stringContaining("Ada's companion"),
  ]);
  expect(await labelsOn(player1)).toContain("2 HP at risk");

  // Two clicks: its slot, and its target on the map.
  const sending = () => button(bar(player1), /^Send Sea Wolf/);
  await click(sending());
  await screenshot(player1, "allies-sending");
  await expectFinished(player1, "#wedgelight-turn-bar");
  await queueDice(gm, [15], 20);
  await queueDice(gm, [3], 8);
  await clickToken(player1, "Raider 2");
  const sent = await tableOf(player1);
  expect([sent.creatures[ADA].stamina.value, sent.creatures[RAIDER_2].hp.marked, sent.world.tracker]).toEqual([
    4,
    2,
    [],
  ]);
  expect(await sending().getAttribute("aria-disabled")).toBe("true");

  await seatDoes(gm, "undo");
  await reload(player1);
  await click(sending());
  await press(bar(player1), "To a space");
  const { x, y } = await cellPoint(player1, [7, 3]);
  await player1.mouse.click(x, y);
  await settle(player1);
  expect([await cellOf(player1, "Sea Wolf"), (await creatureOn(player1, ADA)).stamina.value]).toEqual([[7, 3], 5]);

  // Raider 3's blow misses, and the Guard hits back with nobody asked.
  await queueDice(gm, [1, 1, 15], 20);
  await press(bar(player1), "End turn for Ada");
  const after = await tableOf(gm);
  expect([after.flow.waits, after.fight.paired]).toEqual([[], [RAIDER_3, wolf, GUARD]]);
  expect([RAIDER_1, RAIDER_2, RAIDER_3].map((id) => after.creatures[id].hp.marked).sort()).toEqual([0, 0, 2]);
  await screenshot(player1, "allies-acted");

  // A token's own disposition is the same switch.
  await showTracker(player1);
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ disposition: -1 }), GUARD);
  await expect.poll(() => textOf(tracker(player1))).toMatch(/Adversaries.*Guard/);
});
