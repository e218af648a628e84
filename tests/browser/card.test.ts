import { expect, test } from "vitest";
import { countdownPlan } from "../../src/rules/model/plans.ts";
import { banner, beginScene, cards, changesOn, hud, press, roll, setThemes, tokens } from "./support/hud.ts";
import { accessibilityProblems, queueDice, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, BO, RAIDER_1, SWORD, send, skirmish, tableOf, waitOf } = world;
const options = { seats: ["gm", "player1"], clientSettings: { "core.noCanvas": true } };
const tables = { 13: reusedTable({ ...options, generation: 13 }), 14: reusedTable(options) };
const facesOn = (card) => card.locator(".wl-face").evaluateAll((faces) => faces.map((face) => face.ariaLabel));

test("one card itemises a roll, and the GM corrects it from there", async () => {
  const { gm, player1 } = await tables[14](skirmish());
  const countdowns = [
    { name: "Guards come", start: "6", kind: "consequence" },
    { name: "Traitor", start: "5", hidden: true },
  ];
  await beginScene(gm, { name: "The gate", clock: "major", consequence: "It shuts.", countdowns });
  for (const page of [gm, player1]) await press(banner(page), "Got it");
  const before = await tableOf(gm);
  await roll(gm, player1, ADA, 2, 5);

  const [card, theirs] = [cards(gm).last(), cards(player1).last()];
  expect(await facesOn(theirs)).toEqual(["2 on the Hope die", "5 on the Fear die"]);
  expect(await theirs.locator(".wl-outcome").innerText()).toMatch(/Failure with Fear\s+Difficulty 12/);
  expect(await changesOn(theirs)).toEqual([
    "Fear · A roll with Fear 2 → 3",
    "Tension · The roll 0 → 1",
    "Scene Tension · A failure 2 → 3",
    "Spotlight · A stake 3 → 2",
    "Scene Clock · A stake 4 → 3",
    "Guards come · The roll 6 → 3",
  ]);
  expect(await changesOn(card)).toContainEqual(expect.stringMatching(/^Traitor .* GM only 5 → 4$/i));
  expect(await player1.locator("body").innerHTML()).not.toContain("Traitor");
  expect(await theirs.getByRole("button").count()).toBe(0);

  await press(card, "Move Tension to the Act");
  expect([await tokens(hud(player1), "Scene Tension"), await tokens(hud(player1), "Act Tension")]).toEqual([2, 2]);
  expect(await card.getByRole("button", { name: "Move Tension" }).count()).toBe(0);
  await press(card, "Guards come");
  expect(await tokens(hud(player1), "Guards come")).toBe(6);
  expect(await changesOn(theirs)).toContainEqual(expect.stringMatching(/^Guards come .* 6 → 3 → 6$/));

  await reload(gm);
  expect(await card.getByRole("button", { name: "Guards come" }).getAttribute("aria-pressed")).toBe("false");
  await press(card, "Undo");
  expect(await tableOf(gm)).toEqual(before);
  expect(await cards(player1).count()).toBe(1);

  // An older card takes later moves with it, so it asks.
  await roll(gm, player1, ADA, 9, 5);
  await press(cards(gm).first(), "Undo");
  expect(await gm.locator("dialog").innerText()).toContain("also takes back the move that came after it");
  await press(gm.locator("dialog"), "Undo them all");
  await expect.poll(async () => (await tableOf(player1)).scene).toBeNull();
});

test("a Power Roll and an attack each fill one card, which is light in every theme", async () => {
  const name = '<img src=x onerror="throw 1">';
  const ada = world.hero("Ada", "player1", {}, [{ ...world.sword(), name }]);
  const { gm, player1 } = await tables[14](skirmish({ actors: [ada] }));
  await world.startFight(gm);
  await world.telegraph(gm);
  await send(player1, { type: "takeTurn", hero: ADA });
  await queueDice(gm, [6, 4, 2, 1, 5]);
  await send(player1, { type: "use", hero: ADA, ability: SWORD, targets: [RAIDER_1], charge: 3 });
  const count = await cards(player1).count();
  await send(player1, { type: "confirm", wait: await waitOf(player1, "powerRoll"), cancelRisks: 1 });
  expect(await cards(player1).count()).toBe(count);

  const card = cards(player1).last();
  expect(await card.getByRole("heading", { level: 3 }).textContent()).toBe(name);
  expect(await facesOn(card)).toEqual(["6: a Hit and Momentum", "4: a Hit", "2 on a d6", "1: a Risk", "5: a Hit"]);
  expect(await card.locator(".wl-tags li").allInnerTexts()).toEqual([
    "3 Hits",
    "+1 Momentum",
    "1 Risk",
    "1 Momentum spent: 3 Hits, 0 Risks",
    "+3 to the effect",
  ]);
  expect(await card.innerText()).toMatch(/Success with Hope\s+No Fear, no GM move.* never gives Hope/);
  expect(await card.locator(".wl-wound").innerText()).toMatch(/Raider 1 6 damage, 2 HP\s+major/i);
  expect(await changesOn(card)).toEqual([
    `Stamina · ${name} 6 → 1`,
    "Tension · The roll 0 → 1",
    "Action tokens · The roll 0 → 1",
    `Raider 1 HP marked · ${name} +2`,
  ]);
  expect((await changesOn(cards(gm).last())).at(-1)).toBe(`Raider 1 HP marked · ${name} 0 → 2`);
  await screenshot(gm, "card-power-roll");

  await send(gm, { type: "condition", creature: ADA, name: "vulnerable", active: true });
  await queueDice(gm, [3, 15], 20);
  await queueDice(gm, [5], 8);
  await send(player1, { type: "endTurn", hero: ADA });

  const attack = cards(player1).filter({ hasText: "Attack roll" });
  // Each has 1 more, since three raiders outnumber two heroes (W8).
  expect(await attack.locator(".wl-total").allInnerTexts()).toEqual(["17", "8"]);
  expect(await facesOn(attack)).toEqual(["3 on a d20, not used", "15 on a d20", "5 on a d8"]);
  expect(await attack.locator(".wl-tags").innerText()).toBe("Hits Ada");
  await screenshot(gm, "card-attack");

  for (const theme of ["dark", "light"]) {
    await setThemes(gm, theme);
    expect(await accessibilityProblems(gm, ".wl-chat-card")).toEqual([]);
    const surface = cards(gm).last().locator(".wl-chat-card");
    expect(await surface.evaluate((root) => getComputedStyle(root).backgroundColor)).toBe("rgb(255, 253, 249)");
  }
});

test.each([13, 14] as const)("[G5] private rolls and secrets stay off other pages in %i", async (generation) => {
  const lurker = world.token(world.adversary("Raider"), [8, 5], { name: "Lurker", hidden: true });
  const { gm, player1, join } = await tables[generation](
    skirmish({ tokens: [lurker], settings: { currency: "fear", spotlight: false } }),
  );
  const player2 = await join("player2");
  await beginScene(gm, {}, { map: world.MAP });
  const readers = async () => {
    const faces = [gm, player1, player2].map((page) => cards(page).last().locator(".wl-face, .dice-roll").count());
    return (await Promise.all(faces)).map((count) => count > 0);
  };
  for (const [label, expected] of [
    ["Private to the GM", [true, true, false]],
    ["Blind to the GM", [true, false, false]],
    ["Public", [true, true, true]],
  ] as const) {
    await player1.locator("#chat .chat-form select").selectOption({ label });
    await settle(player1);
    await roll(gm, player1, ADA, 2, 5);
    expect(await readers(), label).toEqual(expected);
  }
  // G3: Tension and Spotlight are switched off.
  expect(await changesOn(cards(player2).last())).toEqual([expect.stringMatching(/^Fear /)]);
  expect(await hud(gm).innerText()).not.toMatch(/tension|spotlight/i);

  await press(hud(player2), "Log");
  await expect.poll(() => player2.locator("#wedgelight-log .wl-outcome").count()).toBe(1);

  const count = await cards(player2).count();
  const choice = { ability: world.LASH, targets: [BO] };
  await send(gm, { type: "act", adversary: world.tokenId("Lurker"), choice });
  await send(gm, { type: "addCountdown", plan: countdownPlan({ name: "Ambush", start: "1", hidden: true }) });
  await press(hud(gm), "Tick Ambush down");
  expect(await banner(gm).innerText()).toContain("Ambush");
  expect(await cards(gm).count()).toBe(count + 2);
  expect(await cards(player2).count()).toBe(count + 1);
  expect(await changesOn(cards(player2).last())).toEqual(["Bo Stress marked · Something unseen 0 → 1"]);
  expect(await player2.locator("body").innerHTML()).not.toMatch(/Lurker|Lash|Ambush/);
  expect(await player2.locator("#wedgelight-log").innerText()).toContain("Something unseen");

  // C1: a blind roll keeps its dice to itself, but not the end of a countdown that all can see.
  await send(gm, { type: "addCountdown", plan: countdownPlan({ name: "Sunset", start: "1" }) });
  await player1.locator("#chat .chat-form select").selectOption({ label: "Blind to the GM" });
  await roll(gm, player1, ADA, 9, 5);
  expect(await readers()).toEqual([true, false, false]);
  expect(await banner(player2).innerText()).toContain("Sunset");
});
