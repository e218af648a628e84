import { expect, test } from "vitest";
import { ORDERS } from "../../src/rules/index.ts";
import {
  bar,
  click,
  headlineOn,
  press,
  pressNext,
  prompt,
  showTracker,
  slot,
  textOf,
  tracker,
} from "./support/fight.ts";
import { queueDice, reusedTable, screenshot, settle } from "./support/index.ts";
import { ADA, adversary, BO, expectAgreement, hero, skirmish, tableOf } from "./support/wedgelight.ts";

const tableWith = reusedTable({ seats: ["gm", "player1"] });

/** One player has both heroes. Raider 1 falls to two blows, and Raider 2 to one. */
function brawl(chosen) {
  const heroes = ["Ada", "Bo"].map((name) => hero(name, "player1", { standingAnswer: "take" }));
  const world = skirmish({ actors: [...heroes, adversary("Raider", { hp: { max: 2 } }, [])], settings: chosen });
  world.Scene[0].tokens = world.Scene[0].tokens.slice(0, 4);
  world.Scene[0].tokens[3].delta = { system: { hp: { marked: 1 } } };
  return world;
}

const primary = (scope) => scope.locator(".wl-primary:not([aria-disabled])");

test.each(ORDERS)(
  "[O1] [H5] [A7] a whole fight plays to its end by the highlighted buttons, in the order %s",
  async (order) => {
    const { gm, player1 } = await tableWith(brawl({ order }));
    await showTracker(gm);
    await press(tracker(gm), "Start the fight");
    // Each blow deals 4 damage and is with Fear. Each adversary's attack hits.
    await queueDice(gm, Array(3).fill([4, 1]).flat());
    await queueDice(gm, Array(20).fill(15), 20);
    await queueDice(gm, Array(20).fill(1), 8);

    const pressed: string[] = [];
    for (let table = await tableOf(gm); table.fight; table = await tableOf(gm)) {
      expect(pressed.length, pressed.join(", ")).toBeLessThan(50);
      const { turn } = table.fight;
      if (turn?.used.length === 0 && !table.flow.move && table.flow.waits.length === 0) {
        await click(slot(player1, "Sword"));
        await press(prompt(player1), "Roll 2 dice");
        await press(prompt(player1), "Confirm");

        pressed.push("Sword");
        continue;
      }
      const page = (await primary(bar(gm)).count()) > 0 ? gm : player1;
      pressed.push(await textOf(primary(bar(page))));
      if (pressed.length === 6) await screenshot(gm, `fight-order-${order}`);
      await pressNext(page);
    }

    const times = (label: string) => pressed.filter((one) => one.startsWith(label)).length;
    const { creatures, world } = await tableOf(player1);
    expect([times("Sword"), pressed.at(-1), world.tracker]).toEqual([3, "End the fight", null]);
    expect(times("Telegraph") > 0).toBe(order.startsWith("wedge"));
    expect(times("Act") > 0).toBe(!order.startsWith("wedge"));
    expect(creatures[ADA].hp.marked + creatures[BO].hp.marked).toBeGreaterThan(0);
    await expectAgreement([gm, player1]);
  },
);

test("[G3] settings change in the middle of a turn, and what is switched off shows nowhere", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  await showTracker(gm, player1);
  await gm.getByLabel("Turn order").selectOption({ label: "Wedge" });
  await press(tracker(gm), "Start the fight");
  const shown = async () => `${await textOf(tracker(gm))} ${await textOf(bar(gm))}`;
  const change = async (key: string, value: unknown) => {
    await gm.evaluate(([name, to]) => game.settings.set("wedgelight", name, to).then(() => null), [key, value]);
    await settle(gm);
  };
  // Three adversaries share two heroes' turns.
  for (const name of ["Raider 1", "Raider 2"]) {
    await press(bar(gm), `Activate ${name}`);
    await press(bar(gm), "Telegraph");
  }
  await press(bar(player1), "Take turn as Ada");
  expect(await shown()).not.toMatch(/token/i);
  expect(await shown()).toContain("Boost");

  await change("currency", "fear");
  expect(await shown()).not.toContain("Boost");
  expect(
    await tracker(gm)
      .getByRole("button", { name: /Tension/ })
      .count(),
  ).toBe(0);
  await change("currency", "tension");
  await change("order", "tracker");
  expect(await shown()).not.toContain("Fear");
  await press(bar(gm), "More");
  expect(await shown()).toMatch(/Buy 1 Tension.*Cut in for 1 Tension/);

  // The Engages that were telegraphed before the change still happen.
  expect(await textOf(bar(player1))).toContain("Axe");
  await queueDice(gm, [1, 1, 1, 1], 20);
  await press(bar(player1), "End turn for Ada");
  expect(await headlineOn(player1)).toBe("Who acts next?");
  const telegraphs = bar(player1).getByRole("group", { name: /Engage$/ });
  expect(await telegraphs.count()).toBe(0);
  expect(await textOf(bar(player1))).toMatch(/Raider 1, Axe: Misses Ada.*Raider 2, Axe: Misses Bo/);
});
