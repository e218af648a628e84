import { expect } from "vitest";
import { SEATS } from "../../tools/practice-table/server/index.ts";
import { onEachGeneration } from "./data-fixture.ts";

onEachGeneration((test) => {
  test("the starting hooks run in order, and strings arrive after init", async ({ gm }) => {
    const expected = ["init FIXTURE.Hello", "i18nInit Hello, you", "setup Hello, you", "ready Hello, you"];
    expect(await gm.evaluate(() => bootOrder)).toEqual(expected);
  });

  test("a member that the table lacks throws, and an optional one does not", async ({ gm, generation }) => {
    for (const path of [
      "game.nonesuch",
      "CONFIG.Actor.nonesuch",
      "foundry.utils.nonesuch",
      "game.user.nonesuch",
      "game.actors.nonesuch",
    ]) {
      await expect(gm.evaluate(path)).rejects.toThrow("The practice table has no");
    }
    const optional = await gm.evaluate(() => [typeof game.dice3d, typeof foundry.documents.modifyBatch]);
    expect(optional).toEqual(["undefined", generation < 14 ? "undefined" : "function"]);
  });

  test("[mistake 1] a player's write to a world setting rejects; the GM's reaches everyone", async ({
    gm,
    player,
    takeErrors,
    heardBy,
  }) => {
    await expect(player.evaluate(() => game.settings.set("fixture", "pool", 9))).rejects.toThrow("lacks permission");
    await takeErrors();
    await gm.evaluate(() => game.settings.set("fixture", "pool", 3));
    expect(await heardBy(player)).toEqual([["onChange", 3]]);
  });

  test("[mistake 2] _onUpdate runs on every seat, and both of a GM's tabs are the active GM", async ({
    table,
    gm,
    player,
    heardBy,
  }) => {
    const tab = await table.join("gm");
    await player.evaluate(
      () => void game.actors.getName("Hero").update({ "system.hp": { value: 4, max: 10 } }, { cause: "bite" }),
    );
    const update = ["_onUpdate", { hp: { value: 4 } }, "bite", SEATS.player1];
    expect(await heardBy(player)).toEqual([["_preUpdate", ["hp"]], update]);
    expect([await heardBy(gm), await heardBy(tab)]).toEqual([[update], [update]]);
    for (const page of [gm, tab]) {
      expect(await page.evaluate(() => [game.user.isActiveGM, game.actors.getName("Hero").system.hurt])).toEqual([
        true,
        true,
      ]);
    }
    await tab.close();
  });

  test("[mistake 3] the socket has no echo, carries JSON, and names the sender", async ({ gm, player, heardBy }) => {
    await player.evaluate(() => game.socket.emit("system.fixture", { set: new Set([1]), gone: undefined }));
    expect(await heardBy(gm)).toEqual([["socket", { set: {} }, SEATS.player1]]);
    expect(await heardBy(player)).toEqual([]);
  });

  test("[mistake 4] a query's handler is told only what the asker claims", async ({ player }) => {
    const echoed = await player.evaluate(() => game.users.activeGM.query("fixture.echo", { userId: "anyone" }));
    expect(echoed).toEqual([{ userId: "anyone" }, {}]);
  });

  test("[mistake 3] the GM can be absent", async ({ gm, player }) => {
    await gm.close();
    await player.waitForFunction(() => game.users.activeGM === null);
    expect(await player.evaluate(() => game.users.filter((user) => user.active).map((user) => user.name))).toEqual([
      "Player 1",
    ]);
  });
});
