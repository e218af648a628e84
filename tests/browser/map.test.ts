import { describe, expect, test } from "vitest";
import { bar, textOf } from "./support/fight.ts";
import { dragToken, hoverToken, reload, reusedTable, screenshot, settle } from "./support/index.ts";
import { cellOf, extentOf, labelsOn } from "./support/overlay.ts";
import { ADA, adversary, BO, creatureOn, hero, idFor, item, map, MAP, RAIDER_1 } from "./support/wedgelight.ts";
import { send, skirmish, startFight, telegraph, token, tokenId, waitOf } from "./support/wedgelight.ts";

const PAID = "Ada is safe here | for 1 Stamina";
const ALONE = ["2 HP at risk", "≈7", PAID];
const feature = (name, ability) => item(name, "feature", { ability });
const changeToken = (gm, name, changes) =>
  gm
    .evaluate(([id, data]) => void game.scenes.active.tokens.get(id).update(data), [idFor(name), changes])
    .then(() => settle(gm));

const tables = {
  13: reusedTable({ generation: 13, seats: ["gm", "player1"] }),
  14: reusedTable({ generation: 14, seats: ["gm", "player1"] }),
};

async function plan(gm, attacker, engage, setup = { ability: "stunt", targets: [attacker] }) {
  await send(gm, { type: "activate", adversary: attacker });
  await send(gm, { type: "plan", wait: await waitOf(gm, "plan"), setup, engage });
}

describe.each([13, 14] as const)("on generation %i", (generation) => {
  test("[W3] [W6] a telegraph follows a drag, and shows only what the player can see", async () => {
    const rat = adversary("Rat", { role: "minion" }, [
      feature("Minion", { kind: "passive", effects: [{ kind: "minion" }] }),
    ]);
    const world = skirmish({ actors: [rat], tokens: [token(rat, [13, 4])] });
    world.Scene.push(map("Cellar", []));
    const { gm, player1 } = await tables[generation](world);
    await startFight(gm, [ADA, BO, RAIDER_1, tokenId("Rat")]);
    await telegraph(gm);
    await send(player1, { type: "takeTurn", hero: ADA });
    const whole = ["3 HP at risk", "≈8", "+1", "Ada is safe here"];
    expect(await labelsOn(player1)).toEqual(whole);
    expect(await extentOf(player1, "ground")).toEqual([8, 3, 13, 8]);
    expect(await textOf(bar(player1))).toContain("1d8+3");
    await screenshot(player1, "map-telegraph");
    await dragToken(player1, "Ada", [7, 6], async () => expect(await labelsOn(player1)).toContain("Safe"));
    expect(await labelsOn(gm)).toContain("Safe");
    await dragToken(player1, "Ada", [9, 6], async () => expect(await labelsOn(player1)).toContain(whole[0]));

    // With the adversary just below the HUD, its label has to go elsewhere.
    const panel = await player1.locator("#wedgelight-hud > .wl-panel").boundingBox();
    const highestLabel = await player1.evaluate(
      async ([id, { x, y, width, height }]) => {
        const { x: left, y: top } = canvas.stage.toGlobal(canvas.tokens.get(id).position);
        const slid = { x: innerWidth / 2 + left - x - width / 2, y: innerHeight / 2 + top - y - height - 8 };
        const middle = canvas.stage.toLocal(slid);
        await canvas.animatePan({ x: middle.x, y: middle.y });
        return canvas.interface.getChildByName("wedgelight.plates").children[1].getBounds().top;
      },
      [idFor("Raider 1"), panel],
    );
    expect(highestLabel).toBeGreaterThan(panel.y + panel.height);
    await screenshot(player1, "map-under-bar");

    const labelWidthAt = async (scale) => {
      await canvas.animatePan({ scale });
      return Math.round(canvas.interface.getChildByName("wedgelight.plates").children[0].getBounds().width);
    };
    expect(await player1.evaluate(labelWidthAt, 0.15)).toBe(await player1.evaluate(labelWidthAt, 1.2));
    await screenshot(player1, "map-close");

    const view = (id) =>
      player1.evaluate(
        (scene) =>
          game.scenes
            .get(scene)
            .view()
            .then(() => {}),
        id,
      );
    await view(idFor("Cellar"));
    expect([await labelsOn(player1), await extentOf(player1, "ground")]).toEqual([[], null]);
    await view(MAP);
    expect(await labelsOn(player1)).toEqual([...whole.slice(0, -1), PAID]);

    // A hero's own vision can be narrower than the party's. It ends in the token's `visible`, and a refresh.
    const setSeen = ([id, visible]) => {
      canvas.tokens.get(id).visible = visible;
      canvas.tokens.get(id).renderFlags.set({ refreshVisibility: true });
    };
    const onlyAda = [[], null, [9, 6, 10, 7], null];
    const drawn = async () => [
      await labelsOn(player1),
      await extentOf(player1, "ground"),
      await extentOf(player1, "rings"),
      await extentOf(player1, "air"),
    ];
    await player1.evaluate(setSeen, [idFor("Raider 1"), false]);
    expect(await drawn()).toEqual(onlyAda);
    await player1.evaluate(setSeen, [idFor("Raider 1"), true]);
    await changeToken(gm, "Rat", { hidden: true });
    await expect.poll(() => labelsOn(player1)).toEqual(ALONE);
    expect(await extentOf(player1, "rings")).toEqual([9, 6, 10, 7]);
    await changeToken(gm, "Raider 1", { hidden: true });
    await expect.poll(drawn).toEqual(onlyAda);
    await reload(player1);
    expect(await drawn()).toEqual(onlyAda);
    expect(await labelsOn(gm)).toEqual(ALONE);
  });
});

test.each([
  ["square", 1],
  ["hexRows", 2],
  ["hexColumns", 4],
  ["gridless", 0],
])("[D5] [W3] on a padded %s map, a hero steps out of a large adversary's area", async (name, type) => {
  const sweep = { targets: { pick: "all", range: "veryClose" }, effects: [{ kind: "damage", amount: "4" }] };
  const giant = adversary("Raider", {}, [feature("<b>Sweep</b>", sweep)]);
  const world = skirmish({ actors: [giant] });
  const tokens = [token(world.Actor[0], [9, 7]), token(giant, [16, 7], { name: "Raider 1", width: 3, height: 3 })];
  world.Scene = [map("Field", tokens, { active: true, padding: 0.1, grid: { type, size: 100, distance: 1 } })];
  const { gm, player1 } = await tables[14](world);
  await dragToken(gm, "Raider 1", [12, 6]);
  await dragToken(player1, "Ada", [10, 7]);
  await startFight(gm, [ADA, RAIDER_1]);
  await plan(gm, RAIDER_1, { ability: idFor("<b>Sweep</b>") });
  await send(player1, { type: "takeTurn", hero: ADA });
  expect(await labelsOn(player1)).toEqual(["2 HP at risk", "4", "Ada is safe here"]);
  await hoverToken(player1, "Raider 1");
  await expect.poll(() => labelsOn(player1)).toContain("4 | <b>Sweep</b>\nAttack · 4 damage");
  let shown;
  await dragToken(player1, "Ada", [5, 7], async () => {
    expect(await labelsOn(player1)).toEqual(
      expect.arrayContaining(["Safe", expect.stringMatching(/^1 Stamina \| 5 spaces/)]),
    );
    shown = await player1.evaluate(() => ["x", "y"].map((axis) => canvas.tokens.preview.children[0].document[axis]));
    await screenshot(player1, `map-${name}`);
  });
  const stored = await gm.evaluate((id) => canvas.scene.tokens.get(id)._source, idFor("Ada"));
  expect([stored.x, stored.y]).toEqual(shown);
  await send(player1, { type: "endTurn", hero: ADA });
  expect(await creatureOn(gm, ADA)).toMatchObject({ hp: { marked: 0 }, stamina: { value: 5 } });
  expect(await labelsOn(player1)).toEqual([]);
});

// Last, since the GM turns the canvas off.
test("[W3] [F4] [X4] [G4] lunges, throws, summons and a denied Reposition move tokens, for a GM with no canvas", async () => {
  const hurl = feature("Hurl", { effects: [{ kind: "forcedMove", range: "far" }] });
  const call = feature("Call", {
    targets: { who: "self" },
    effects: [{ kind: "summon", name: "Raider", amount: "1", range: "melee" }],
  });
  const halt = item("Halt", "ability", {
    ability: {
      kind: "interrupt",
      answers: ["reposition"],
      targets: { who: "cause", range: "far" },
      effects: [{ kind: "deny" }],
    },
  });
  const world = skirmish({
    actors: [adversary("Raider", { lunge: 2 }, [hurl, call]), hero("Ada", "player1", {}, [halt])],
    settings: { order: "wedge" },
  });
  world.Scene[0].walls = [{ _id: idFor("Wall"), c: [400, 0, 400, 600] }];
  const { gm, player1 } = await tables[14](world);
  await player1.emulateMedia({ reducedMotion: "no-preference" });

  await startFight(gm, [ADA, BO, RAIDER_1, tokenId("Raider 2")]);
  await send(gm, { type: "set", creature: ADA, gauge: "momentum", value: 2 });
  await send(gm, { type: "activate", adversary: RAIDER_1 });
  await dragToken(gm, "Raider 1", [12, 3]);
  await gm.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(gm);
  const engage = { ability: idFor("Hurl"), targets: [ADA] };
  await send(gm, { type: "plan", wait: await waitOf(gm, "plan"), setup: { ability: "reposition" }, engage });
  await send(player1, { type: "interrupt", wait: await waitOf(gm, "interrupt"), hero: ADA, ability: idFor("Halt") });
  expect(await cellOf(player1, "Raider 1")).toEqual([10, 5]);

  await send(player1, { type: "takeTurn", hero: ADA });
  await dragToken(player1, "Ada", [7, 5]);
  expect(await labelsOn(player1)).toEqual(["In reach", "Hurl | is pushed to Far range", "Ada is safe here"]);
  expect(await extentOf(player1, "ground")).toEqual([6, 2, 14, 9]);
  const framesAsked = () =>
    new Promise((resolve) => {
      const ask = requestAnimationFrame;
      let asked = 0;
      globalThis.requestAnimationFrame = (callback) => (asked++, ask(callback));
      ask(() => ask(() => ask(() => ((globalThis.requestAnimationFrame = ask), resolve(asked)))));
    });
  await expect.poll(() => player1.evaluate(framesAsked)).toBe(0);
  await screenshot(player1, "map-lunge");
  await send(player1, { type: "endTurn", hero: ADA });
  expect([await cellOf(player1, "Raider 1"), await cellOf(player1, "Ada")]).toEqual([
    [8, 5],
    [4, 5],
  ]);
  expect((await creatureOn(gm, ADA)).stamina.value).toBe(6);

  await plan(gm, tokenId("Raider 2"), { ability: idFor("Hurl"), targets: [BO] }, { ability: idFor("Call") });
  const [column, row] = await cellOf(player1, "Raider");
  expect(Math.max(Math.abs(column - 10), Math.abs(row - 7))).toBe(1);
});
