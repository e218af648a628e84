import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scaleRowOf, usualFieldsOf } from "../../src/scale/index.ts";
import { merge } from "../../tools/build/packs/sources.ts";
import { FORMAT } from "../../src/foundry/migrations/upgrade.ts";
import { blankAdversary, blankEnvironment, blankHero } from "../../src/rules/model/defaults.ts";
import { GENERATIONS, NO_CANVAS, notices } from "./support/sync.ts";
import { dragToMap, entry, openTab, openTable, openTokenHud, queueDice, ROOT, SEATS } from "./support/index.ts";
import {
  ADA,
  BO,
  creatureOn,
  expectAgreement,
  hero,
  idFor,
  item,
  MAP,
  RAIDER_1,
  RAIDER_2,
  RAIDER_3,
  seatValue,
  send,
  skirmish,
  startFight,
  sword,
  SWORD,
  tableOf,
  telegraph,
  waitOf,
} from "./support/wedgelight.ts";

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  const open = (seats, world = skirmish()) => openTable({ generation, world, seats, clientSettings: NO_CANVAS });

  test("[O3] on the map: one copy changes alone, the HUD sends commands, and a dropped adversary joins", async () => {
    const plate = item("Plate", "armor", { equipped: true, modifiers: [{ stat: "hpMax", amount: 2 }] });
    const world = skirmish({ actors: [hero("Ada", "player1", {}, [plate])] });
    const table = await openTable({ generation, world, seats: ["gm", "player1"] });
    const { gm, player1 } = table;
    await send(gm, { type: "damage", targets: [RAIDER_2], amount: "7" });
    await send(gm, { type: "condition", creature: RAIDER_2, name: "restrained", active: true });
    const marks = async (id) => {
      const { hp, conditions } = await creatureOn(id.startsWith("Actor.") ? gm : player1, id);
      return [hp.marked, ...conditions];
    };
    const copies = [RAIDER_1, RAIDER_2, RAIDER_3, `Actor.${idFor("Raider")}`];
    expect(await Promise.all(copies.map(marks))).toEqual([[0], [2, "restrained"], [0], [0]]);

    const hud = await openTokenHud(player1, "Ada");
    const bar = hud.locator('input[name="bar1"]');
    expect(await bar.inputValue()).toBe("8");
    await bar.fill("5");
    await bar.press("Enter");
    await table.settle();
    await player1.evaluate((id) => game.actors.get(id).toggleStatusEffect("hidden"), idFor("Ada"));
    expect(await marks(ADA)).toEqual([3, "hidden"]);
    await table.settle();
    const log = (await seatValue(gm, "log")).slice(-2).map(({ who, command }) => `${who} ${command.type}`);
    expect(log).toEqual(["Player 1 set", "Player 1 condition"]);

    await startFight(gm);
    for (const row of [2, 3]) await dragToMap(await entry(await openTab(gm, "actors"), "Raider"), [12, row]);
    const { fight, creatures } = await tableOf(player1);
    expect(fight.members.slice(5).map((id) => [creatures[id].name, creatures[id].tension])).toEqual([
      ["Raider", 2],
      ["Raider 4", 2],
    ]);
    await expectAgreement(table.pages);
  });

  test("[H2] new documents get the rules' defaults, and an unreadable ability keeps its item", async () => {
    const odd = item("Odd", "weapon", { equipped: true, ability: { effects: [{ kind: "turnToCheese" }] } });
    const table = await open(["gm"], skirmish({ actors: [hero("Ada", "player1", {}, [odd, sword()])] }));
    const { gm } = table;
    const made = await gm.evaluate(async () => {
      const actors = await Actor.createDocuments(
        ["hero", "adversary", "environment"].map((type) => ({ name: type, type })),
      );
      return actors.map((actor) => actor.toObject());
    });
    const texts = { format: FORMAT, notes: "", summary: "" };
    const foe = { ...texts, motives: "", tactics: "", setting: "", revealed: false };
    expect(made.map(({ system }) => system)).toEqual([
      { ...blankHero(), ...texts },
      { ...merge(blankAdversary(), usualFieldsOf(scaleRowOf(1, "standard"))), ...foe },
      { ...blankEnvironment(), ...foe },
    ]);
    expect(made[0].prototypeToken).toMatchObject({
      actorLink: true,
      disposition: 1,
      bar2: { attribute: "stamina" },
      texture: { src: made[0].img },
    });
    expect(made[1].prototypeToken).toMatchObject({ actorLink: false, disposition: -1, bar1: { attribute: "hp" } });

    const edit = (ability) =>
      gm.evaluate(
        ([ada, id, changed]) =>
          game.actors
            .get(ada)
            .items.get(id)
            .update({ system: { ability: changed } })
            .then(Boolean),
        [idFor("Ada"), SWORD, ability],
      );
    expect(await edit({ power: "lots" })).toBe(false);
    expect((await notices(gm))[0]).toContain("Sword was not changed");
    await edit({ trigger: { kind: "attackHits", standard: true } });
    await edit({ trigger: { kind: "defeated" } });
    await table.settle();
    const [unread, edited] = (await creatureOn(gm, ADA)).items;
    expect([unread.name, unread.ability, edited.ability.power, edited.ability.trigger]).toEqual([
      "Odd",
      null,
      2,
      { kind: "defeated" },
    ]);
    await startFight(gm);
  });

  test("[O1] Foundry's own combat controls follow the rules, and play outlives deletions", async () => {
    const table = await open(["gm"]);
    const { gm } = table;
    const combat = async (method) => {
      await gm.evaluate((name) => void game.combats.contents[0][name](), method);
      await table.settle();
      return (await tableOf(gm)).fight;
    };
    await gm.evaluate(async (sceneId) => {
      const combatants = game.scenes.get(sceneId).tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
      await Combat.implementation.create({ scene: sceneId, active: true, combatants });
    }, MAP);
    expect(await combat("rollAll")).toBeNull();
    expect(await combat("startCombat")).toMatchObject({
      round: 1,
      members: [ADA, BO, RAIDER_1, RAIDER_2, RAIDER_3],
      wedge: [],
    });
    expect((await combat("nextTurn")).wedge).toHaveLength(1);
    expect((await combat("previousTurn")).wedge).toEqual([]);
    await send(gm, { type: "nextRound" }, { force: true });
    expect(table.server.snapshot().Combat).toMatchObject([{ round: 2, turn: null, scene: null }]);

    await telegraph(gm);
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).delete()), RAIDER_1);
    await table.settle();
    expect((await tableOf(gm)).flow.intents).toEqual([]);
    await gm.evaluate(async (id) => void (await game.scenes.get(id).delete()), MAP);
    await table.settle();
    expect((await tableOf(gm)).fight.members).toEqual([ADA, BO]);

    await combat("endCombat");
    await gm.locator("dialog").getByRole("button", { name: "End the fight" }).click();
    await expect.poll(() => table.server.snapshot().Combat).toEqual([]);
  });

  test("a card keeps its sender's roll mode and real dice, and a hidden adversary's shows to no player", async () => {
    const table = await open(["gm", "player1", "player2"]);
    const { gm, player1, player2 } = table;
    const choose = (page, mode) =>
      page.evaluate(
        ([key, value]) => game.settings.set("core", key, value),
        generation === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode],
      );
    const readable = () =>
      Promise.all(
        [gm, player1, player2].map((page) => page.evaluate(() => game.messages.contents.at(-1).isContentVisible)),
      );
    const logged = async (page) => JSON.stringify(await seatValue(page, "log"));

    await choose(player1, "gm");
    await queueDice(gm, [5, 2]);
    await send(player1, { type: "use", hero: ADA, ability: SWORD, targets: [RAIDER_1] });
    await choose(player1, "public");
    await send(player1, { type: "confirm", wait: await waitOf(player1, "powerRoll") });
    expect(table.server.snapshot().ChatMessage).toMatchObject([
      { author: SEATS.player1, whisper: [SEATS.gm, SEATS.assistant] },
    ]);
    expect(await readable()).toEqual([true, true, false]);
    expect(await logged(player2)).not.toContain("powerRoll");
    const rolls = await player1.evaluate(() =>
      game.messages.contents[0].rolls.map((roll) => [roll instanceof Roll, roll.formula, roll.total]),
    );
    expect(rolls).toEqual([[true, "2d6", 7]]);

    await gm.evaluate(async () => void (await game.messages.contents[0].update({ whisper: [] })));
    await table.settle();
    expect(await readable()).toEqual([true, true, true]);

    await choose(gm, "blind");
    await send(player1, { type: "actionRoll", hero: ADA, trait: "agility", difficulty: 10 });
    expect(await readable()).toEqual([true, true, true]);

    await choose(gm, "public");
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).update({ hidden: true })), RAIDER_3);
    await send(gm, { type: "act", adversary: RAIDER_3, choice: { ability: "stunt", targets: [RAIDER_3] } });
    expect(
      await Promise.all(
        [gm, player1, player2].map((page) => page.evaluate(() => game.messages.contents.at(-1).visible)),
      ),
    ).toEqual([true, false, false]);
    expect(await logged(player1)).not.toContain("Raider 3");
  });

  test("the examples in docs/reference/api.md run, and bad arguments are refused with a reason", async () => {
    const table = await open(["gm"]);
    const { gm } = table;
    const examples = [...readFileSync(`${ROOT}/docs/reference/api.md`, "utf8").matchAll(/```js\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    const [pools, adjust, roll, damage, , , , use, call, award, hooks] = examples;
    // The others are run in hooks.test.ts.
    expect(examples).toHaveLength(13);
    const heard = [];
    gm.on("console", (line) => line.type() === "log" && heard.push(line.text()));
    const run = (code) => gm.evaluate(`(async () => { ${code} })()`).then(table.settle);
    for (const code of [hooks, adjust, pools]) await run(code);
    expect(await notices(gm)).toEqual(["The GM has 2 Fear."]);
    await queueDice(gm, [9, 4], 12);
    await run(roll);
    await queueDice(gm, [3, 4]);
    await run(damage);
    expect(heard).toEqual(["Ada rolls: successHope.", "Raider marks 2 HP."]);
    await run(award);
    const { stash, creatures } = await tableOf(gm);
    expect([stash.coins, stash.items.map(({ name }) => name), creatures[ADA].coins]).toEqual([40, ["Ebb Boots"], 5]);
    await run(call);
    expect((await tableOf(gm)).flow.calls).toMatchObject([
      { kind: "action", heroes: [ADA], traits: ["finesse", "agility"], difficulty: 13, stake: "Pick the lock" },
      { kind: "reaction", heroes: [ADA, BO], difficulty: 12, posted: false },
    ]);

    const refused = await gm.evaluate(() => {
      const { adjustPool, dealDamage, rollTrait } = game.system.api;
      return Promise.all([
        adjustPool("clock", 1),
        dealDamage(game.actors.getName("Bo"), "1000000d6"),
        rollTrait("Ada", "agility"),
      ]);
    });
    expect(refused.map(({ ok, reason }) => [ok, reason.length > 10])).toEqual(Array(3).fill([false, true]));
    await run(use);
    await run(`await game.system.api.useItem("Item.missing000000000")`);
    expect((await notices(gm)).slice(-1)).toEqual(["That item no longer exists."]);
  });
});
