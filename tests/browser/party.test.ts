import { expect, test } from "vitest";
import { expectFinished } from "./support/finish.ts";
import { promptsOf, sheetOf } from "./support/hero.ts";
import { beginScene, fromSceneMenu, hud, press } from "./support/hud.ts";
import { closeWindow, queueDice, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import * as world from "./support/wedgelight.ts";

const { ADA, BO, MAP, RAIDER_1, actorId, creatureOn, idFor, seatDoes, send, skirmish, tableOf, trySend } = world;
const tableWith = reusedTable({ seats: ["gm", "player1"], clientSettings: { "core.noCanvas": true } });

const retired = (count) => Array.from({ length: count }, (_, at) => world.hero(`Old ${at + 10}`, "player1"));
const heroesOn = async (page) =>
  Object.values((await tableOf(page)).creatures).flatMap(({ kind, name }) => (kind === "hero" ? name : []));

test("[H7] retired heroes are off the table, out of the opening Fear and the rest, and the GM brings one back", async () => {
  const { gm, player1 } = await tableWith(skirmish({ actors: retired(28) }));
  expect(await heroesOn(player1)).toEqual(["Ada", "Bo"]);
  await fromSceneMenu(gm, "Begin a new Act");
  expect((await tableOf(gm)).world.fear).toBe(2);
  await fromSceneMenu(gm, "Rest the party…");
  const rest = gm.locator("#wedgelight-rest");
  await expect.poll(() => rest.locator("[aria-pressed=true]").allInnerTexts()).toEqual(["Ada", "Bo"]);

  await press(rest, "Cancel");
  await press(hud(gm), "Party");
  const party = gm.locator("#wedgelight-party");
  await press(party, "Who is in the party");
  await party.getByRole("switch", { name: "In the party: Old 10" }).click();
  await expect.poll(() => heroesOn(player1)).toEqual(["Ada", "Bo", "Old 10"]);
  await expectFinished(gm, "#wedgelight-party");
  await screenshot(gm, "party");
  await seatDoes(gm, "undo");
  expect(await heroesOn(player1)).toEqual(["Ada", "Bo"]);
  await closeWindow(party);

  await press(hud(gm), "Begin a Scene");
  const form = gm.locator("#wedgelight-scene-begin");
  await press(form, "Show 28 other heroes");
  await press(form, "Old 11");
  await press(form, "Begin the Scene");
  expect((await tableOf(player1)).world.party).toEqual([ADA, BO, actorId("Old 11")]);
});

test("[H7] [H3] a hero outside the party still rolls from their sheet, and has only two hands", async () => {
  const items = [world.sword(), world.item("Buckler", "shield", { equipped: true })];
  const { gm, player1 } = await tableWith(skirmish({ actors: [world.hero("Cy", "player1", {}, items)] }));
  const cy = actorId("Cy");
  await player1.evaluate((id) => fromUuidSync(id).items.getName("Sword").update({ "system.hands": 2 }), cy);
  await expect
    .poll(async () => (await creatureOn(gm, cy)).items.map(({ equipped }) => equipped))
    .toEqual([true, false]);
  const sheet = await sheetOf(player1, cy);
  await sheet.getByRole("button", { name: /Agility/ }).click();
  await queueDice(gm, [4, 4], 12);
  await promptsOf(player1)
    .getByRole("button", { name: /^Roll Agility/ })
    .click();
  await expect.poll(async () => (await creatureOn(gm, cy)).hope.value).toBe(3);
  await expect.poll(() => heroesOn(player1)).toEqual(["Ada", "Bo"]);
});

test("[N2] an adversary loses its Tension when the Scene is carried off its map, or its linked token is deleted", async () => {
  const boss = { ...world.adversary("Boss"), prototypeToken: { actorLink: true } };
  const given = skirmish({ actors: [boss], tokens: [world.token(boss, [3, 3], { actorLink: true })] });
  const { gm } = await tableWith({ ...given, Scene: [...given.Scene, world.map("Vault", [])] });
  const tensions = () => Promise.all([actorId("Boss"), RAIDER_1].map(async (id) => (await creatureOn(gm, id)).tension));
  await beginScene(gm, {}, { map: MAP });
  expect(await tensions()).toEqual([2, 2]);
  await gm.evaluate((map) => game.scenes.get(map).tokens.getName("Boss").delete(), MAP);
  await expect.poll(tensions).toEqual([0, 2]);
  await send(gm, { type: "editScene", map: idFor("Vault") });
  expect(await tensions()).toEqual([0, 0]);
});

const drain = (name, amount = "3") =>
  world.item(name, "ability", {
    ability: { targets: { who: "self" }, effects: [{ kind: "lose", pool: "fear", amount }] },
  });
const useOf = (name) => ({ type: "use", hero: ADA, ability: idFor(name) }) as const;

async function give(page, item) {
  await page.evaluate(
    ([id, data]) => fromUuidSync(id).createEmbeddedDocuments("Item", [data], { keepId: true }),
    [ADA, item],
  );
  await settle(page);
}

async function edit(page, name, changes) {
  await page.evaluate(([id, item, data]) => fromUuidSync(id).items.get(item).update(data), [ADA, idFor(name), changes]);
  await settle(page);
}

test("[G6] the GM is asked about a player's item, the player is told, and nothing on the item forges the answer", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  await send(gm, { type: "setPool", pool: "fear", value: 8 });
  const [packed] = await gm.evaluate(() => game.packs.get("wedgelight.abilities").index.map(({ uuid }) => uuid));
  await give(player1, {
    ...drain("Drain"),
    _stats: { compendiumSource: packed },
    flags: { wedgelight: { approved: true } },
  });
  const question = hud(gm).getByRole("group", { name: "The GM's word on Drain" });
  expect(await question.innerText()).toMatch(/Allow Drain for Ada\?[^]*3 Fear/);
  const sheet = await sheetOf(player1, ADA);
  expect(await sheet.innerText()).toContain("Drain is waiting for the GM's word");
  await expectFinished(gm, "#wedgelight-hud");
  await screenshot(gm, "approval-gm");
  await screenshot(player1, "approval-player");
  // A GM's edit to anything but its ability is no answer.
  await edit(gm, "Drain", { img: "icons/svg/skull.svg" });
  expect((await trySend(player1, useOf("Drain"))).key).toBe("awaitsApproval");

  await press(question, "Allow");
  expect(await question.count()).toBe(0);
  await send(player1, useOf("Drain"));
  expect((await tableOf(gm)).world.fear).toBe(5);
  await edit(player1, "Drain", { "system.ability": drain("Drain", "9").system.ability });
  expect(await question.innerText()).toContain("9 Fear");
  await press(question, "Refuse");
  expect(await sheet.innerText()).toContain("The GM has not allowed Drain.");
  await seatDoes(gm, "undo");
  expect(await question.count()).toBe(1);
});

test("[G6] what the GM gave, or a player copied unchanged, needs no word until the player edits it", async () => {
  const { gm, player1 } = await tableWith(skirmish());
  const waiting = async () => (await tableOf(player1)).homemade.map(({ item }) => item);
  await give(gm, drain("Gift"));
  await gm.evaluate((data) => Item.create(data), drain("Stock", "2"));
  await give(player1, drain("Copy", "2"));
  const pack = await gm.evaluate(async (data) => {
    const packed = game.packs.get("wedgelight.features");
    return (await packed.getDocuments()).find(({ name }) => name === data).toObject();
  }, "Momentum");
  await give(player1, pack);
  await expect.poll(waiting).toEqual([]);
  await reload(gm);
  expect((await tableOf(gm)).homemade).toEqual([]);
  await edit(player1, "Gift", { "system.ability": drain("Gift", "9").system.ability });
  expect(await waiting()).toEqual([idFor("Gift")]);
  await edit(gm, "Gift", { "system.ability": drain("Gift", "4").system.ability });
  await expect.poll(waiting).toEqual([]);
  await gm.evaluate(() => game.items.getName("Stock").delete());
});

test("[D3] no route stores a Major threshold above Severe", async () => {
  const { gm } = await tableWith(skirmish());
  const stored = await gm.evaluate(
    async ([ada, raider]) => {
      const actors = [fromUuidSync(ada), fromUuidSync(raider).actor, game.actors.getName("Raider")];
      for (const actor of actors) {
        await actor.update({ system: { thresholds: { major: 14, severe: 20 } } });
        await actor.update({ "system.thresholds.major": 21 });
        await actor.update({ "system.thresholds.severe": 13 });
      }
      await Actor.create({ name: "Odd", type: "adversary", system: { thresholds: { major: 9, severe: 4 } } });
      return [...actors.map(({ system }) => system.thresholds), game.actors.getName("Odd") ?? null];
    },
    [ADA, RAIDER_1],
  );
  expect(stored).toEqual([...Array(3).fill({ major: 14, severe: 20 }), null]);
  await gm.getByText("its Major threshold (9) cannot be above its Severe (4)").waitFor();
});

test("[O4] deleting the Combat asks before it ends a fight with a roll unfinished, and then finishes the roll", async () => {
  const { gm, player1 } = await tableWith(skirmish({ settings: { order: "open" } }));
  await world.startFight(gm);
  await send(player1, { type: "takeTurn", hero: ADA });
  await queueDice(gm, [4, 2]);
  await send(player1, { type: "use", hero: ADA, ability: world.SWORD, targets: [RAIDER_1] });
  await gm.evaluate(() => void game.combats.contents[0].delete());
  await gm.getByText("Ada has a roll to finish first.").waitFor();
  await press(gm, "Allow anyway");
  await expect.poll(async () => (await tableOf(player1)).fight).toBeNull();
  expect((await creatureOn(player1, RAIDER_1)).hp.marked).toBe(1);
});
