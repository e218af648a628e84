import { expect, test } from "vitest";
import { bar, click, pick, press, prompt, slot, textOf } from "./support/fight.ts";
import { openTable, queueDice, screenshot, settle } from "./support/index.ts";
import { cellPoint } from "./support/map.ts";
import * as w from "./support/wedgelight.ts";

const blast = (type: string) =>
  w.item("Blast", type, {
    ability: { power: 1, targets: { pick: "group", range: "far" }, effects: [{ kind: "mark" }] },
  });

async function aim(page, cell): Promise<void> {
  const { x, y } = await cellPoint(page, cell);
  await page.mouse.click(x, y);
  await settle(page);
}

test("[D4] [A3] both sides aim a group at a point on the map, and an adversary rolls for what the GM makes up", async () => {
  const raider = w.adversary("Raider", { experiences: [{ name: "Salvage", bonus: 2 }] }, [blast("feature")]);
  const world = w.skirmish({ actors: [w.hero("Ada", "player1", {}, [blast("ability")]), raider] });
  const { gm, player1 } = await openTable({ world, seats: ["gm", "player1"] });
  const stress = async (...ids: string[]) => {
    const { creatures } = await w.tableOf(gm);
    return ids.map((id) => creatures[id].stress.marked);
  };
  await w.startFight(gm);

  await w.send(gm, { type: "activate", adversary: w.RAIDER_3 });
  await pick(bar(gm), "Engage", "Blast");
  await aim(gm, [8, 9]);
  await screenshot(gm, "aim-gm");
  await press(bar(gm), "Telegraph");
  expect((await w.tableOf(player1)).flow.intents).toMatchObject([{ at: { x: 8.5, y: 9.5 }, targets: [w.BO] }]);

  // The raiders are six spaces apart, so only the point between them catches all three.
  await press(bar(player1), "Take turn as Ada");
  await click(slot(player1, "Blast"));
  await prompt(player1).getByText("Click a point on the map").waitFor();
  await screenshot(player1, "aim-player");
  await aim(player1, [13, 6]);
  expect(await stress(w.RAIDER_1, w.RAIDER_2, w.RAIDER_3)).toEqual([1, 1, 1]);
  await press(bar(player1), "End turn for Ada");
  expect(await stress(w.ADA, w.BO)).toEqual([0, 1]);

  await w.send(gm, { type: "activate", adversary: w.RAIDER_1 });
  await pick(bar(gm), "Engage", "Improvise");
  await press(bar(gm), "Roll for it");
  await bar(gm).getByRole("textbox", { name: "Difficulty, if any" }).fill("12");
  await screenshot(gm, "improvise-roll");
  const { fear } = (await w.tableOf(gm)).world;
  await queueDice(gm, [10], 20);
  await press(bar(gm), "Add Salvage +2, for 1 Fear");
  expect((await w.tableOf(gm)).world.fear).toBe(fear - 1);
  expect(await textOf(player1.locator(".chat-message").last())).toContain("Raider 1 reaches Difficulty 12.");
});
