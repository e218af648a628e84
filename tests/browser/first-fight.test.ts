import { expect, test } from "vitest";
import { bar, pick, press, prompt, resultIn, row, showTracker, textOf, tracker } from "./support/fight.ts";
import {
  closeWindow,
  dragToMap,
  entry,
  openPack,
  openTab,
  openTable,
  queueDice,
  reload,
  screenshot,
} from "./support/index.ts";
import { actorId, expectAgreement, fromPack, map, tableOf, token, usersFor } from "./support/wedgelight.ts";

const MAREN = actorId("Maren Holdfast");

/** Two of the ready-made heroes on an empty map. No setting has been touched. */
async function newWorld() {
  const heroes = [
    await fromPack("heroes", "Maren Holdfast", "player1"),
    await fromPack("heroes", "Tam Sculpin", "player2"),
  ];
  const tokens = [token(heroes[0], [10, 6]), token(heroes[1], [10, 8])];
  return { User: usersFor(heroes), Actor: heroes, Scene: [map("Field", tokens, { active: true })] };
}

test.each([13, 14] as const)(
  "a first fight, from the compendium to a GM move, on generation %i",
  async (generation) => {
    const { gm, player1, player2 } = await openTable({
      generation,
      world: await newWorld(),
      theme: generation === 13 ? "light" : "dark",
    });
    const pages = [gm, player1, player2];
    const named = async (name: string) =>
      Object.values((await tableOf(player2)).creatures).find((one) => one.name === name);

    /** Step 5, after each of the others. */
    async function comesBack(page) {
      // A hint is shown only once.
      const parts = () => bar(page).locator("> :not([role=note])").allTextContents();
      const before = [await tableOf(page), await parts()];
      await reload(page);
      await bar(page).waitFor();
      expect([await tableOf(page), await parts()]).toEqual(before);
      await expectAgreement(pages);
    }

    // 1. Two copies from the compendium, and a fight with no initiative.
    const pack = await openPack(gm, "adversaries");
    await dragToMap(await entry(pack, "Wrecker"), [14, 6]);
    await dragToMap(await entry(pack, "Wrecker"), [14, 8]);
    await closeWindow(pack);
    await showTracker(gm);
    await press(tracker(gm), "Start the fight");
    const combatants = await gm.evaluate(() => game.combats.contents[0].combatants.map(({ initiative }) => initiative));
    expect(combatants).toEqual([null, null, null, null]);
    await comesBack(player2);

    // 2. The Setup happens, and everyone sees the telegraph.
    await press(row(gm, "Wrecker"), "Activate Wrecker");
    await comesBack(gm);
    await press(bar(gm), "Aim at Maren Holdfast");
    await press(bar(gm), "Telegraph");
    expect((await named("Wrecker")).place).toMatchObject({ x: 11.5 });
    for (const page of pages) {
      const engage = bar(page).getByRole("group", { name: "Wrecker's Engage" });
      expect(await textOf(engage)).toMatch(/Boarding Axe Attack 1d6\+2 .*Maren Holdfast In reach/);
    }
    await comesBack(player1);

    // 3. The Refresh, and a charged roll from the sheet.
    await press(bar(player1), "Take turn as Maren Holdfast");
    expect((await named("Maren Holdfast")).stamina.value).toBe(14);
    await press(bar(player1), "Open sheet");
    await press(player1.locator(".application.sheet"), /^Cutlass/);
    await press(prompt(player1), "Charge: one more");
    await queueDice(gm, [6, 4, 3, 1, 1]);
    await press(prompt(player1), "Roll 5 dice");
    await screenshot(player1, `first-fight-roll-${generation}`);
    // A reload closes the sheet, and the roll's panel then stands on the bar in place of its hint.
    await closeWindow(player1.locator(".application.sheet"));
    await comesBack(player1);

    await press(prompt(player1), "Confirm");

    expect((await named("Maren Holdfast")).stamina.value).toBe(9);
    expect(await textOf(resultIn(bar(gm)))).toMatch(
      /^Maren Holdfast, Cutlass: .* Wrecker takes \d+ damage and marks 2 HP\./,
    );
    const card = (await openTab(player2, "chat")).locator(".chat-message", { hasText: "Cutlass" });
    expect(await textOf(card)).toMatch(/2 Hits.*1 Momentum.*2 Risks/);
    expect([(await named("Wrecker")).hp.marked, (await named("Wrecker 2")).hp.marked]).toEqual([2, 0]);
    expect(await gm.evaluate(() => game.actors.getName("Wrecker").system.hp.marked)).toBe(0);
    expect((await tableOf(player2)).world.tracker).toEqual([MAREN]);
    await screenshot(player2, `first-fight-card-${generation}`);
    await comesBack(player2);

    // 4. The telegraphed attack happens. Maren's Risks have earned the GM a move, after the next pairing (W7).
    await queueDice(gm, [15], 20);
    await queueDice(gm, [4]);
    await press(bar(player1), "End turn for Maren Holdfast");
    const blow = /^Wrecker, Boarding Axe: Hits Maren Holdfast \(roll \d+\)\. /.source;
    expect(await textOf(resultIn(bar(gm)))).toMatch(new RegExp(`${blow}Rolls \\d+ damage\\.$`));
    await screenshot(gm, `first-fight-hit-${generation}`);
    await comesBack(player1);
    await press(prompt(player1), /^Take \d HP$/);
    expect((await named("Maren Holdfast")).hp.marked).toBe(2);
    expect(await textOf(resultIn(bar(gm)))).toMatch(
      new RegExp(`${blow}Maren Holdfast takes \\d+ damage and marks 2 HP\\.$`),
    );
    await screenshot(gm, `first-fight-wound-${generation}`);

    await showTracker(gm);
    await press(bar(gm), "Activate Wrecker 2");
    await press(bar(gm), "Telegraph");
    await press(bar(gm), "Activate Wrecker");
    await pick(bar(gm), "Action", "Hook the Ankle");
    await screenshot(gm, `first-fight-move-${generation}`);
    await press(bar(gm), "Telegraph");
    expect([(await named("Wrecker")).stress.marked, (await named("Wrecker 2")).stress.marked]).toEqual([1, 0]);
    expect((await tableOf(player2)).world.tracker).toEqual([]);
    expect(await textOf(bar(player2))).toMatch(/Wrecker 2 Boarding Axe.*Wrecker Hook the Ankle/);
    await screenshot(player2, `first-fight-watching-${generation}`);
    await comesBack(gm);
    await press(bar(gm), "End the move");
    expect(await textOf(bar(player2))).toContain("Who takes the turn?");
  },
  240_000,
);
