import { expect } from "vitest";
import { id, onEachGeneration } from "./data-fixture.ts";

onEachGeneration((test) => {
  test("[mistake 10] turn events take the order to be linear", async ({ gm, player, heardBy }) => {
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

  test("[mistake 13] the other generation's option leaves a private roll public", async ({
    gm,
    player,
    generation,
    takeErrors,
  }) => {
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

  test("a pack gives only its index until a document is fetched, and only the world's pack can be written", async ({
    gm,
    player,
    takeErrors,
  }) => {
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

  test("an adventure keeps its ids, and importing it again overwrites", async ({ gm }) => {
    const names = await gm.evaluate(async (owl) => {
      const [adventure] = await game.packs.get("fixture.tales").getDocuments();
      await adventure.import();
      await game.actors.get(owl).update({ name: "Hoot" });
      await adventure.import();
      return game.actors.filter((actor) => actor.id === owl).map((actor) => actor.name);
    }, id("owl"));
    expect(names).toEqual(["Owl"]);
  });

  test("a combat runs by initiative, and loses a combatant with its token", async ({ table, gm, player }) => {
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

  test("a player makes a script macro, puts it on the hotbar and runs it", async ({ player }) => {
    const result = await player.evaluate(async () => {
      const macro = await Macro.create({ name: "Who", type: "script", command: "return game.user.name + mark" });
      await game.user.assignHotbarMacro(macro, 2);
      return game.macros.get(game.user.hotbar[2]).execute({ mark: "!" });
    });
    expect(result).toBe("Player 1!");
  });
});
