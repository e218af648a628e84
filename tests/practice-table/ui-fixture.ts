import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, beforeAll } from "vitest";
import { openTable, SEATS, type OpenOptions, type SeatName } from "../browser/support/index.ts";

export const id = (name: string) => name.padEnd(16, "0");

const prototypeToken = { displayName: 50, displayBars: 50, bar1: { attribute: "hp" } };
const page = (name: string, content: string) => ({ _id: id(name), name, type: "text", text: { content } });
const RULES = {
  _id: id("rules"),
  name: "Rules",
  ownership: { default: 2 },
  pages: [
    page("Moving", `<p>See @UUID[JournalEntry.${id("rules")}.JournalEntryPage.${id("Taking")}]{captures}.</p>`),
    { ...page("Taking", '<p>Land on it.</p><section class="secret">The rook is a spy.</section>'), sort: 1 },
  ],
};
const PACKS = {
  pieces: {
    [`!folders!${id("towers")}`]: { _id: id("towers"), name: "Towers", type: "Actor" },
    [`!actors!${id("rook")}`]: { _id: id("rook"), name: "Rook", type: "rook", folder: id("towers"), prototypeToken },
  },
  games: { [`!adventures!${id("game")}`]: { _id: id("game"), name: "Opening", journal: [RULES] } },
};

/** Two 10 by 8 maps. The first has Ada's token, a foe, a hidden foe, and a wall to the right of column 5. */
function worldFor(generation: number, gridType: number) {
  const level = generation >= 14 ? { level: id("ground") } : {};
  const token = (name: string, actor: string, column: number, more = {}) => {
    return { _id: id(name), name, actorId: id(actor), x: column * 100, y: 200, ...prototypeToken, ...level, ...more };
  };
  const scene = (name: string, more = {}) => {
    const background = { src: "systems/toy/lawn.svg" };
    const levels = generation >= 14 ? { levels: [{ _id: id("ground"), name: "Ground", background }] } : { background };
    const grid = { type: gridType, size: 100 };
    return { _id: id(name), name, width: 1000, height: 800, padding: 0, grid, ...levels, ...more };
  };
  const tokens = [
    token("Ada", "Ada", 1, { actorLink: true }),
    token("Foe", "Foe", 4),
    token("Spy", "Foe", 8, { hidden: true }),
  ];
  return {
    Actor: [
      { _id: id("Ada"), name: "Ada", type: "pawn", ownership: { [SEATS.player1]: 3 } },
      { _id: id("Foe"), name: "Foe", type: "rook" },
    ],
    Item: [{ _id: id("rope"), name: "<i>Rope</i>", type: "gear", ownership: { default: 2 } }],
    Scene: [scene("Yard", { active: true, tokens, walls: [{ c: [600, 0, 600, 800] }] }), scene("Hall")],
  };
}

/** Builds the toy system for a test file, and returns a function that opens a table with it. */
export function useToySystem() {
  let systemDir = "";
  beforeAll(async () => {
    systemDir = await mkdtemp(join(tmpdir(), "toy-system-"));
    await cp(join(import.meta.dirname, "ui-system"), systemDir, { recursive: true });
    for (const [name, entries] of Object.entries(PACKS)) {
      const pack = new ClassicLevel<string, object>(join(systemDir, "packs", name), { valueEncoding: "json" });
      await pack.batch(Object.entries(entries).map(([key, value]) => ({ type: "put", key, value })));
      await pack.close();
    }
  });
  afterAll(() => rm(systemDir, { recursive: true, force: true }));
  return <Seat extends SeatName>({
    generation = 14,
    gridType = 1,
    ...options
  }: OpenOptions<Seat> & { gridType?: number }) =>
    openTable({ systemDir, generation, world: worldFor(generation, gridType), ...options });
}
