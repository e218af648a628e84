import { expect } from "vitest";
import { id, onEachGeneration } from "./data-fixture.ts";

onEachGeneration((test, generation) => {
  test("an invalid stored document is kept aside until it is mended", async ({ gm }) => {
    const seen = await gm.evaluate(async (odd) => {
      const before = [game.actors.has(odd), [...game.actors.invalidDocumentIds]];
      await game.actors.getInvalid(odd).update({ system: { mood: "angry" } });
      return [...before, game.actors.get(odd).system.mood];
    }, id("odd"));
    expect(seen).toEqual([false, [id("odd")], "angry"]);
  });

  test("an update that is invalid or changes nothing resolves undefined and is not sent", async ({
    table,
    gm,
    takeErrors,
  }) => {
    const sent = table.server.traffic.length;
    const results = await gm.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      return [await hero.update({ name: "Hero" }), await hero.update({ "system.mood": "smug" })];
    });
    expect([results, table.server.traffic.length]).toEqual([[undefined, undefined], sent]);
    expect(await takeErrors()).toMatch("system.mood: smug is not a valid choice");
  });

  test("[mistake 5] an unlinked token's actor is its own, and the base shows through", async ({
    table,
    gm,
    player,
  }) => {
    await gm.evaluate(async () => {
      const { actor } = game.scenes.getName("Map").tokens.getName("one");
      await actor.update({ "system.hp.value": 1 });
      await actor.items.getName("Fang").update({ name: "Stump" });
      await actor.toggleStatusEffect("prone");
      await game.actors.get(actor.id).update({ "system.hp.max": 12 });
    });
    const look = () =>
      [...game.scenes.getName("Map").tokens.map((token) => token.actor), game.actors.getName("Wolf")].map(
        ({ system: { hp }, items, statuses }) => `${hp.value}/${hp.max} ${items.contents[0].name} ${[...statuses]}`,
      );
    await table.settle();
    for (const page of [gm, player])
      expect(await page.evaluate(look)).toEqual(["1/12 Stump prone", "10/12 Fang ", "10/12 Fang "]);
  });

  test("a key is deleted in this generation's way", async ({ table, gm }) => {
    await gm.evaluate(async () => {
      const hero = await game.actors.getName("Hero").update({ "system.marks": { a: 1, b: 2 } });
      await hero.update({ "system.marks": game.release.generation < 14 ? { "-=a": null } : { a: _del } });
    });
    expect(table.server.snapshot().Actor[0].system.marks).toEqual({ b: 2 });
  });

  test("[mistake 7] an undeclared key is reported, and 14 hides it from _preUpdate", async ({
    gm,
    takeErrors,
    heardBy,
  }) => {
    await gm.evaluate(() => void game.actors.getName("Hero").update({ "system.luck": 7 }));
    expect(await heardBy(gm)).toEqual([["_preUpdate", generation < 14 ? ["luck"] : []]]);
    expect(await takeErrors()).toMatch('system.luck" is not in the schema');
  });

  test("[mistake 8] a default filled in by migrateData overwrites stored data", async ({ gm }) => {
    const mood = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Cross", type: "creature", system: { mood: "angry" } });
      globalThis.fillsDefaults = true;
      await actor.update({ "system.hp.value": 2 });
      globalThis.fillsDefaults = false;
      return actor.system.mood;
    });
    expect(mood).toBe("calm");
  });

  test("[mistake 11] a token's coordinates trail its move", async ({ gm, player }) => {
    const seen = await gm.evaluate(async () => {
      const token = game.scenes.getName("Map").tokens.getName("two");
      const moved = new Promise((resolve) =>
        Hooks.once("moveToken", (_, { passed }) => resolve([token.x, token._source.x, passed.cost])),
      );
      await token.move([
        { x: 100, y: 0 },
        { x: 300, y: 100 },
      ]);
      return moved;
    });
    expect(seen).toEqual([0, 300, 15]);
    await player.waitForFunction(() => game.scenes.getName("Map").tokens.getName("two").x === 300);
  });

  test("[mistake 12] only 13 saves background.src", async ({ gm, takeErrors }) => {
    const saved = await gm.evaluate(async () =>
      (await Scene.create({ name: "Art", background: { src: "a.webp" } })).toObject(),
    );
    expect(saved.background?.src).toBe(generation < 14 ? "a.webp" : undefined);
    expect(/"background" is not in the schema/.test(await takeErrors())).toBe(generation >= 14);
  });

  test("[mistake 14] on 14, replacing the effect models or skipping super fails", async ({ gm, takeErrors }) => {
    await gm.evaluate(() => {
      const { dataModels } = CONFIG.ActiveEffect;
      CONFIG.ActiveEffect.dataModels = {};
      new ActiveEffect({ name: "Prone" });
      CONFIG.ActiveEffect.dataModels = dataModels;
      new (class extends Actor {
        prepareBaseData() {}
      })({ name: "Rash", type: "creature" });
    });
    const failures = (await takeErrors()).match(/dataModels replaced|must call super/g);
    expect(failures).toEqual(generation < 14 ? null : ["dataModels replaced", "must call super"]);
  });

  if (generation >= 14) {
    test("[mistake 9] a batch rejects, and every seat keeps the part that was written", async ({
      table,
      gm,
      player,
      takeErrors,
    }) => {
      table.server.faults.refuseWrite({ nth: 2 });
      const batch = gm.evaluate(() =>
        foundry.documents.modifyBatch(
          game.scenes.getName("Map").tokens.map((parent) => {
            const updates = [{ _id: parent.actorId, system: { mood: "angry" } }];
            return { action: "update", documentName: "Actor", parent, updates };
          }),
        ),
      );
      await expect(batch).rejects.toThrow("refused");
      await takeErrors();
      const moods = () => game.scenes.getName("Map").tokens.map(({ actor }) => actor.system.mood);
      for (const page of [gm, player]) expect(await page.evaluate(moods)).toEqual(["angry", "calm"]);
    });
  }
});
