import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { savedWorld } from "../worlds/saved.ts";
import { GENERATIONS, NO_CANVAS } from "./support/sync.ts";
import { press, prompt, textOf } from "./support/fight.ts";
import { openTable, screenshot } from "./support/index.ts";
import * as w from "./support/wedgelight.ts";

const named = (documents, name) => documents.find((document) => document.name === name);

/** The saved world, with copies of what 0.1.0 shipped. The Wrecker, Maren's armor and a Hulk Crab's token are edited. */
function oldWorld() {
  const world = savedWorld(1);
  const copies = JSON.parse(readFileSync(new URL("../worlds/format-1-content.json", import.meta.url), "utf8"));
  const [maren, hound, wrecker, crab] = copies.Actor;
  wrecker.system.difficulty = 13;
  named(maren.items, "Hull Plate").system.modifiers[0].amount = 9;
  Object.assign(maren.system, { level: 2, thresholds: { major: 5, severe: 9 }, hp: { marked: 3, max: 7 } });
  const { max } = hound.system.hp;
  world.Scene[0].tokens.push(
    w.token(hound, [1, 1], { name: "Hurt", flags: {}, delta: { system: { hp: { marked: 2, max } } } }),
    w.token(hound, [2, 1], { name: "Beaten", flags: {}, delta: { system: { hp: { marked: max, max } } } }),
    w.token(crab, [3, 1], { name: "Giant", flags: {}, delta: { system: { lunge: 5 } } }),
  );
  world.Actor.push(...copies.Actor);
  world.Item.push(...copies.Item);
  return world;
}

test.each(GENERATIONS)(
  "on Foundry %i the upgrade offers to refresh unedited copies, and only those",
  async (generation) => {
    const theme = generation === 13 ? "light" : "dark";
    const { gm, server } = await openTable({
      generation,
      theme,
      world: oldWorld(),
      seats: ["gm"],
      clientSettings: NO_CANVAS,
    });
    const offer = gm.locator("#wedgelight-upgrade");
    const stored = (name) => structuredClone(named(server.snapshot().Actor, name));
    const tokenHp = () =>
      gm.evaluate(() =>
        ["Hurt", "Beaten"].map((name) => game.scenes.contents[0].tokens.getName(name).actor._source.system.hp),
      );
    // The world was saved with a roll open, whose panel lies over the window.
    await press(prompt(gm), "Confirm");
    const hound = offer.getByRole("listitem").filter({ hasText: "Brine Hound" });
    await hound.locator("summary").click();
    expect(await textOf(hound)).toMatch(/HP 6 → 10.*2d6\+9.* → .*1d6\+2.*Has Momentum Yes → No/);
    expect(await textOf(offer)).toMatch(/Left alone.*Maren Holdfast › Hull Plate, Wrecker,? and Hulk Crab\./);
    await screenshot(gm, `refresh-content-${generation}`);
    const untouched = () => [
      ...["Wrecker", "Hulk Crab", "Raider", "Bo"].map(stored),
      named(stored("Maren Holdfast").items, "Hull Plate"),
    ];
    const before = untouched();
    expect(stored("Brine Hound").system.attack.damage).toBe("2d6+9");

    await offer.getByRole("switch", { name: "Bo", exact: true }).click();
    await press(offer, "Refresh 4 copies");
    await offer.getByText("4 copies were refreshed.").waitFor();
    const today = await w.fromPack("adversaries", "Brine Hound");
    expect(stored("Brine Hound").system).toEqual(today.system);
    expect(stored("Brine Hound").items.map(({ name }) => name)).toEqual(["Drag Down"]);
    expect(await tokenHp()).toEqual([
      { marked: 2, max: 10 },
      { marked: 10, max: 10 },
    ]);
    expect(stored("Maren Holdfast").system).toMatchObject({
      refresh: 8,
      stamina: { max: 16 },
      thresholds: { major: 3, severe: 5 },
      hp: { marked: 3, max: 7 },
    });
    for (const { system } of [stored("Maren Holdfast").items, server.snapshot().Item].map((items) =>
      named(items, "Cutlass"),
    ))
      expect(system.ability.crits[0].effects[0].amount).toBe("5");
    expect(named(stored("Maren Holdfast").items, "Cutlass").system.equipped).toBe(true);
    expect(untouched()).toEqual(before);
    expect(await offer.getByRole("switch").count()).toBe(1);
    expect(await textOf(offer)).toMatch(/edited: Maren Holdfast › Hull Plate, Wrecker,? and Hulk Crab\./);

    await press(offer, "Undo");
    await offer.getByRole("button", { name: "Refresh 4 copies" }).waitFor();
    expect(stored("Brine Hound").items.map(({ name }) => name)).toContain("Momentum");
    expect(await tokenHp()).toEqual([
      { marked: 2, max: 6 },
      { marked: 6, max: 6 },
    ]);
  },
);
