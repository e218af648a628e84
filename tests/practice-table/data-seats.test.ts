import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { SEATS } from "../../tools/practice-table/server/index.ts";
import { openSharedTable } from "../browser/support/table.ts";

const id = (name) => name.padEnd(16, "0");
const systemDir = mkdtempSync(join(tmpdir(), "practice-table-"));

const world = {
  Actor: [
    { _id: id("hero"), name: "Hero", type: "creature", ownership: { [SEATS.player1]: 3 } },
    { _id: id("wolf"), name: "Wolf", type: "creature", items: [{ _id: id("fang"), name: "Fang", type: "gear" }] },
    { _id: id("odd"), name: "Odd", type: "creature", system: { mood: "smug" } },
  ],
  Scene: [
    {
      _id: id("map"),
      name: "Map",
      tokens: ["one", "two"].map((name) => ({ _id: id(name), name, actorId: id("wolf") })),
    },
  ],
};

const packed = {
  bestiary: {
    [`!actors!${id("bear")}`]: { _id: id("bear"), name: "Bear", type: "creature", items: [id("claw")] },
    [`!actors.items!${id("bear")}.${id("claw")}`]: { _id: id("claw"), name: "Claw", type: "gear" },
  },
  tales: {
    [`!adventures!${id("tale")}`]: {
      _id: id("tale"),
      name: "Tale",
      actors: [{ _id: id("owl"), name: "Owl", type: "creature" }],
    },
  },
};

beforeAll(async () => {
  cpSync(join(import.meta.dirname, "data-fixture"), systemDir, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(systemDir, "system.json"), "utf8"));
  manifest.packs = [
    { name: "bestiary", label: "Bestiary", type: "Actor" },
    { name: "tales", label: "Tales", type: "Adventure" },
  ];
  writeFileSync(join(systemDir, "system.json"), JSON.stringify(manifest));
  for (const [name, entries] of Object.entries(packed)) {
    const database = new ClassicLevel(join(systemDir, "packs", name), { valueEncoding: "json" });
    await database.batch(Object.entries(entries).map(([key, value]) => ({ type: "put", key, value })));
    await database.close();
  }
});
afterAll(() => rmSync(systemDir, { recursive: true }));

describe.each([13, 14])("seats on generation %i", (generation) => {
  let table, gm, player;

  /** Takes the console errors that a test has caused on purpose. */
  async function takeErrors() {
    await table.settle();
    return table.errors.splice(0).join("\n");
  }

  async function heardBy(page) {
    await table.settle();
    return page.evaluate(() => heard.splice(0));
  }

  beforeAll(async () => {
    table = await openSharedTable({
      systemDir,
      generation,
      world,
      seats: ["gm", "player1"],
      clientSettings: { "core.noCanvas": true },
    });
    ({ gm, player1: player } = table);
  });
  afterEach(async () => {
    const errors = await takeErrors();
    await Promise.all(table.pages.map((page) => page.evaluate(() => heard.splice(0))));
    expect(errors).toBe("");
  });
  afterAll(() => table?.close());

  test("the starting hooks run in order, and strings arrive after init", async () => {
    const expected = ["init FIXTURE.Hello", "i18nInit Hello, you", "setup Hello, you", "ready Hello, you"];
    expect(await gm.evaluate(() => bootOrder)).toEqual(expected);
  });

  test("a member that the table lacks throws, and an optional one does not", async () => {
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

  test("an invalid stored document is kept aside until it is mended", async () => {
    const seen = await gm.evaluate(async (odd) => {
      const before = [game.actors.has(odd), [...game.actors.invalidDocumentIds]];
      await game.actors.getInvalid(odd).update({ system: { mood: "angry" } });
      return [...before, game.actors.get(odd).system.mood];
    }, id("odd"));
    expect(seen).toEqual([false, [id("odd")], "angry"]);
  });

  test("an update that is invalid or changes nothing resolves undefined and is not sent", async () => {
    const sent = table.server.traffic.length;
    const results = await gm.evaluate(async () => {
      const hero = game.actors.getName("Hero");
      return [await hero.update({ name: "Hero" }), await hero.update({ "system.mood": "smug" })];
    });
    expect([results, table.server.traffic.length]).toEqual([[undefined, undefined], sent]);
    expect(await takeErrors()).toMatch("system.mood: smug is not a valid choice");
  });

  test("[mistake 1] a player's write to a world setting rejects; the GM's reaches everyone", async () => {
    await expect(player.evaluate(() => game.settings.set("fixture", "pool", 9))).rejects.toThrow("lacks permission");
    await takeErrors();
    await gm.evaluate(() => game.settings.set("fixture", "pool", 3));
    expect(await heardBy(player)).toEqual([["onChange", 3]]);
  });

  test("[mistake 2] _onUpdate runs on every seat, and both of a GM's tabs are the active GM", async () => {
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

  test("[mistake 3] the socket has no echo, carries JSON, and names the sender", async () => {
    await player.evaluate(() => game.socket.emit("system.fixture", { set: new Set([1]), gone: undefined }));
    expect(await heardBy(gm)).toEqual([["socket", { set: {} }, SEATS.player1]]);
    expect(await heardBy(player)).toEqual([]);
  });

  test("[mistake 4] a query's handler is told only what the asker claims", async () => {
    const echoed = await player.evaluate(() => game.users.activeGM.query("fixture.echo", { userId: "anyone" }));
    expect(echoed).toEqual([{ userId: "anyone" }, {}]);
  });

  test("[mistake 5] an unlinked token's actor is its own, and the base shows through", async () => {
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

  test("a key is deleted in this generation's way", async () => {
    await gm.evaluate(async () => {
      const hero = await game.actors.getName("Hero").update({ "system.marks": { a: 1, b: 2 } });
      await hero.update({ "system.marks": game.release.generation < 14 ? { "-=a": null } : { a: _del } });
    });
    expect(table.server.snapshot().Actor[0].system.marks).toEqual({ b: 2 });
  });

  test("[mistake 7] an undeclared key is reported, and 14 hides it from _preUpdate", async () => {
    await gm.evaluate(() => void game.actors.getName("Hero").update({ "system.luck": 7 }));
    expect(await heardBy(gm)).toEqual([["_preUpdate", generation < 14 ? ["luck"] : []]]);
    expect(await takeErrors()).toMatch('system.luck" is not in the schema');
  });

  test("[mistake 8] a default filled in by migrateData overwrites stored data", async () => {
    const mood = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Cross", type: "creature", system: { mood: "angry" } });
      globalThis.fillsDefaults = true;
      await actor.update({ "system.hp.value": 2 });
      globalThis.fillsDefaults = false;
      return actor.system.mood;
    });
    expect(mood).toBe("calm");
  });

  test("[mistake 10] turn events take the order to be linear", async () => {
    await gm.evaluate(async () => {
      const combatants = ["A", "B", "C"].map((name, at) => ({ name, initiative: -at }));
      await Combat.create({ combatants, round: 1, turn: 0, active: true });
      await game.combat.update({ turn: 2 });
    });
    expect(await heardBy(gm)).toEqual([
      ["_onEndTurn", "A", false],
      ["_onStartTurn", "B", true],
      ["_onEndTurn", "B", true],
      ["_onStartTurn", "C", false],
    ]);
    await gm.evaluate(() =>
      game.combat
        .update({ turn: 1 })
        .then(() => game.combat.update({ turn: null }))
        .then(() => {}),
    );
    expect([await heardBy(gm), await heardBy(player)]).toEqual([[], []]);
  });

  test("[mistake 11] a token's coordinates trail its move", async () => {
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

  test("[mistake 12] only 13 saves background.src", async () => {
    const saved = await gm.evaluate(async () =>
      (await Scene.create({ name: "Art", background: { src: "a.webp" } })).toObject(),
    );
    expect(saved.background?.src).toBe(generation < 14 ? "a.webp" : undefined);
    expect(/"background" is not in the schema/.test(await takeErrors())).toBe(generation >= 14);
  });

  test("[mistake 13] the other generation's option leaves a private roll public", async () => {
    await gm.evaluate(async () => {
      practiceTable.queueDice([6, 2, 5, 1]);
      for (const options of [{ rollMode: "gmroll" }, { messageMode: "gm" }]) {
        await ChatMessage.create({ rolls: [await new Roll("2d6 + 3 * 2").evaluate()] }, options);
      }
    });
    expect(await takeErrors()).toMatch(`Foundry ${generation} takes the option`);
    const seen = await player.evaluate(() =>
      game.messages.map((message) => [message.rolls[0].total, message.isContentVisible]),
    );
    expect(seen).toEqual([
      [14, generation >= 14],
      [12, generation < 14],
    ]);
  });

  test("[mistake 14] on 14, replacing the effect models or skipping super fails", async () => {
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

  test("a pack gives only its index until a document is fetched, and only the world's pack can be written", async () => {
    const seen = await gm.evaluate(async (bear) => {
      const pack = game.packs.get("fixture.bestiary");
      const indexed = fromUuidSync(pack.getUuid(bear));
      const imported = await game.actors.importFromCompendium(pack, bear);
      await game.packs.get("world.homebrew").importDocument(imported);
      const refusal = await pack.get(bear).update({ name: "Ted" }).catch(String);
      return [
        indexed instanceof Actor,
        imported.items.map((item) => item.name),
        imported._stats.compendiumSource,
        refusal,
      ];
    }, id("bear"));
    await takeErrors();
    expect(seen).toEqual([
      false,
      ["Claw"],
      `Compendium.fixture.bestiary.Actor.${id("bear")}`,
      'Error: The compendium "fixture.bestiary" is locked.',
    ]);
    expect(await player.evaluate(() => game.packs.get("world.homebrew").index.map(({ name }) => name))).toEqual([
      "Bear",
    ]);
  });

  test("an adventure keeps its ids, and importing it again overwrites", async () => {
    const names = await gm.evaluate(async (owl) => {
      const [adventure] = await game.packs.get("fixture.tales").getDocuments();
      await adventure.import();
      await game.actors.get(owl).update({ name: "Hoot" });
      await adventure.import();
      return game.actors.filter((actor) => actor.id === owl).map((actor) => actor.name);
    }, id("owl"));
    expect(names).toEqual(["Owl"]);
  });

  test("a combat runs by initiative, and loses a combatant with its token", async () => {
    const turns = await gm.evaluate(async () => {
      await game.combat?.delete();
      const scene = await Scene.create({ name: "Ring" });
      const wolf = game.actors.getName("Wolf");
      const data = await Promise.all(["Slow", "Fast"].map((name) => wolf.getTokenDocument({ name })));
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      for (const token of tokens) await token.toggleCombatant();
      practiceTable.queueDice([3, 18], 20);
      await game.combat.rollAll();
      const seen = [];
      for (const step of ["startCombat", "nextTurn", "nextTurn", "previousTurn"]) {
        const { round, combatant } = await game.combat[step]();
        seen.push(`${round} ${combatant.name}`);
      }
      await tokens[0].delete();
      return seen;
    });
    expect(turns).toEqual(["1 Fast", "1 Slow", "2 Fast", "1 Slow"]);
    await table.settle();
    expect(await player.evaluate(() => game.combat.turns.map(({ name }) => name))).toEqual(["Fast"]);
  });

  test("a player makes a script macro, puts it on the hotbar and runs it", async () => {
    const result = await player.evaluate(async () => {
      const macro = await Macro.create({ name: "Who", type: "script", command: "return game.user.name + mark" });
      await game.user.assignHotbarMacro(macro, 2);
      return game.macros.get(game.user.hotbar[2]).execute({ mark: "!" });
    });
    expect(result).toBe("Player 1!");
  });

  if (generation >= 14) {
    test("[mistake 9] a batch rejects, and every seat keeps the part that was written", async () => {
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

  test("[mistake 3] the GM can be absent", async () => {
    await gm.close();
    await player.waitForFunction(() => game.users.activeGM === null);
    expect(await player.evaluate(() => game.users.filter((user) => user.active).map((user) => user.name))).toEqual([
      "Player 1",
    ]);
  });
});
