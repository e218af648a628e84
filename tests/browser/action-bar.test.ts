import { expect, test } from "vitest";
import { attack, bar, button, click, headlineOn, press, pressNext, prompt, slot, textOf } from "./support/fight.ts";
import { expectFinished, keyTo } from "./support/finish.ts";
import { setThemes } from "./support/hud.ts";
import { cellPoint, clickToken, queueDice, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import * as w from "./support/wedgelight.ts";

const { ADA, BO, RAIDER_1, RAIDER_2, RAIDER_3, creatureOn, send, skirmish, tableOf } = w;
const tableWith = reusedTable({ seats: ["gm", "player1"] });
const PANELS = "#wedgelight-turn-bar, #wedgelight-prompts";
const AS_NEW = { armorAnswer: "once", asksInterrupts: false };

const parry = (answers = ["attack"]) =>
  w.item("Parry", "ability", {
    ability: { kind: "interrupt", answers, targets: { who: "cause", range: "far" }, effects: [{ kind: "deny" }] },
  });

test("[P3] [X7] [N7] a turn is played from the bar, with number keys, the map and a readied Interrupt", async () => {
  const ada = w.hero("Ada", "player1", AS_NEW, [w.sword(), parry()]);
  const { gm, player1 } = await tableWith(skirmish({ actors: [ada] }));
  await w.startFight(gm);
  await send(gm, { type: "set", creature: BO, gauge: "tension", value: 1 });
  await w.telegraph(gm);
  expect(await textOf(bar(player1).getByRole("note"))).toMatch(/^Stamina pays/);
  expect(await textOf(bar(player1).getByRole("group", { name: "Ada", exact: true }))).not.toContain("Momentum");

  // Picking an ability costs nothing, not even the turn. The keys are the hotbar's until the turn is taken.
  await player1.keyboard.press("2");
  await click(slot(player1, "Sword"));
  await button(prompt(player1), "Roll 2 dice").waitFor();
  await player1.keyboard.press("Escape");
  await settle(player1);
  expect([(await tableOf(gm)).fight.turn, await prompt(player1).getByRole("dialog").count()]).toEqual([null, 0]);

  await click(slot(player1, "Catch your Breath"));
  await expect.poll(async () => (await creatureOn(player1, ADA)).stamina.value).toBe(9);
  await keyTo(player1, "3", "Roll 2 dice");
  await press(prompt(player1), "Charge: one more");
  expect(await textOf(prompt(player1).getByRole("group", { name: "Any Hit" }))).toContain("88%");
  await expectFinished(player1, PANELS);
  await clickToken(player1, "Raider 3");
  expect([(await tableOf(gm)).flow.waits, await textOf(prompt(player1))]).toEqual([
    [],
    expect.stringContaining("too far"),
  ]);
  await queueDice(gm, [6, 6, 2]);
  await clickToken(player1, "Raider 1");
  await press(bar(player1), "Ready Parry, for Ada");
  await expectFinished(player1, PANELS);
  await press(prompt(player1), "Confirm");

  await press(bar(player1), "Let out 1 Tension");
  expect((await creatureOn(gm, BO)).tension).toBe(0);
  expect(await textOf(bar(gm))).toContain("Ada has Parry ready");
  await setThemes(player1, "light");
  await screenshot(player1, "bar-ready-light");
  await setThemes(player1, "dark");
  await reload(player1);
  expect(await button(bar(player1), "Ready Parry, for Ada").getAttribute("aria-pressed")).toBe("true");
  expect(await textOf(bar(player1))).not.toContain("Stamina pays");
  await press(bar(player1), "End turn for Ada");
  expect(await creatureOn(gm, ADA)).toMatchObject({ hp: { marked: 0 }, momentum: { value: 0 }, stamina: { value: 6 } });
  expect((await tableOf(gm)).flow).toMatchObject({ waits: [], intents: [] });
});

test("[X5] an attack takes and ends the turn in three clicks, and armor is asked about once", async () => {
  const knife = w.sword();
  knife.system.ability.power = 6;
  const { gm, player1 } = await tableWith(
    skirmish({ actors: [w.hero("Ada", "player1", { ...AS_NEW, armor: { max: 3 } }, [knife])] }),
  );
  await w.startFight(gm);
  await w.telegraph(gm);
  await queueDice(gm, [4, 2, 2, 2, 2, 2]);
  await queueDice(gm, [15, 15], 20);
  await queueDice(gm, [2], 8);
  await attack(player1, "Sword", "Raider 1", "Confirm and end turn");
  await prompt(player1).getByRole("switch", { checked: true }).waitFor();
  await screenshot(player1, "bar-hit");
  await expectFinished(player1, PANELS);
  await press(prompt(player1), "Defend and mark 1 HP");
  await send(gm, { type: "damage", targets: [ADA], amount: "5" });
  expect(await creatureOn(gm, ADA)).toMatchObject({ armorAnswer: "use", hp: { marked: 2 }, armor: { marked: 2 } });
  expect([(await creatureOn(gm, RAIDER_1)).hp.marked, (await tableOf(gm)).flow.waits]).toEqual([1, []]);
});

test("[W1] [W7] the GM's plan is changed on the map, and one click plays it through an Interrupt", async () => {
  const ada = w.hero("Ada", "player1", AS_NEW, [w.sword(), parry(["reposition"])]);
  const { gm, player1 } = await tableWith(skirmish({ actors: [ada, w.adversary("Raider", {}, [])] }));
  await w.startFight(gm);
  await send(gm, { type: "set", creature: ADA, gauge: "momentum", value: 2 });
  await send(gm, { type: "setPool", pool: "actionTokens", value: 2 });
  const cards = bar(gm).getByRole("group", { name: "The plan" }).locator("[aria-expanded]");
  const names = () => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  expect([await headlineOn(gm), await cards.count()]).toEqual(["Your turn is planned", 2]);
  expect(await textOf(bar(player1))).not.toContain("Axe");

  await press(bar(gm), /^Leave out/);
  await click(cards.first());
  await clickToken(gm, "Raider 3");
  await clickToken(gm, "Ada");
  const { x, y } = await cellPoint(gm, [10, 4]);
  await gm.mouse.click(x, y);
  await expect.poll(names).toEqual(["Raider 3: Axe on Ada"]);
  await press(bar(gm), "Buy one more activation");
  await click(cards.last());
  await press(bar(gm), "Use Raider 2");
  await press(bar(gm), "Aim at Bo");
  expect(await names()).toEqual(["Raider 3: Axe on Ada", "Raider 2: Axe on Bo"]);
  await screenshot(gm, "bar-plan");
  await expectFinished(gm, PANELS);
  const { fear } = (await tableOf(gm)).world;

  await pressNext(gm);
  await press(prompt(player1), "Let it happen");
  await expect.poll(() => headlineOn(player1)).toBe("Who takes the turn?");
  await expect
    .poll(async () => (await tableOf(player1)).flow)
    .toMatchObject({
      move: null,
      intents: [
        { adversary: RAIDER_3, targets: [ADA], paired: true },
        { adversary: RAIDER_2, targets: [BO], paired: false },
      ],
    });
  const { creatures, world } = await tableOf(player1);
  expect([creatures[RAIDER_3].place.x, creatures[RAIDER_3].place.y, world.fear]).toEqual([10.5, 4.5, fear - 1]);
});

test("[G2] an undo drops the rest of a plan that waits for a player", async () => {
  const ada = w.hero("Ada", "player1", AS_NEW, [w.sword(), parry(["reposition", "stunt"])]);
  const { gm, player1 } = await tableWith(skirmish({ actors: [ada, w.adversary("Raider", {}, [])] }));
  await w.startFight(gm);
  await send(gm, { type: "set", creature: ADA, gauge: "momentum", value: 2 });
  await send(gm, { type: "setPool", pool: "actionTokens", value: 2 });
  await pressNext(gm);
  await button(prompt(player1), "Let it happen").waitFor();
  await press(bar(gm), "Undo");
  await press(bar(gm), "Redo");
  await press(prompt(player1), "Let it happen");
  expect((await tableOf(gm)).flow).toMatchObject({ move: null, intents: { length: 1 } });
  expect((await tableOf(gm)).world.tracker).toHaveLength(2);
});
