import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { SEATS } from "../../tools/practice-table/server/index.ts";
import { openSharedTable } from "../browser/support/table.ts";

export const id = (name) => name.padEnd(16, "0");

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

async function buildFixture(systemDir: string): Promise<void> {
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
}

/** Declares tests for each generation. They share the GM's and a player's page, and any error that one leaves fails it. */
export function onEachGeneration(declare): void {
  const systemDir = mkdtempSync(join(tmpdir(), "practice-table-"));
  beforeAll(() => buildFixture(systemDir));
  afterAll(() => rmSync(systemDir, { recursive: true }));

  describe.each([13, 14])("on generation %i", (generation) => {
    let table;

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
      const clientSettings = { "core.noCanvas": true };
      table = await openSharedTable({ systemDir, generation, world, seats: ["gm", "player1"], clientSettings });
    });
    afterEach(async () => {
      const errors = await takeErrors();
      await Promise.all(table.pages.map((page) => page.evaluate(() => heard.splice(0))));
      expect(errors).toBe("");
    });
    afterAll(() => table?.close());

    declare(
      (name, run) =>
        test(name, () => run({ table, gm: table.gm, player: table.player1, generation, takeErrors, heardBy })),
      generation,
    );
  });
}
