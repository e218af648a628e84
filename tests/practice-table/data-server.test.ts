import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { SEATS, sequentialRoundTrips, startTable } from "../../tools/practice-table/server/index.ts";

const systemDir = join(import.meta.dirname, "data-fixture");
const clientDir = join(import.meta.dirname, "../../build/table");

const world = {
  Actor: [
    { _id: "hero", name: "Hero", ownership: { [SEATS.player1]: 3 } },
    { _id: "wolf", name: "Wolf", ownership: { default: 2 } },
  ],
  Combat: [
    {
      _id: "fight",
      combatants: [
        { _id: "mine", actorId: "hero" },
        { _id: "theirs", actorId: "wolf" },
      ],
    },
  ],
  Scene: [{ _id: "map", tokens: [{ _id: "pup", actorId: "wolf" }] }],
  ChatMessage: [{ _id: "said", author: SEATS.gm }],
};

async function open(options = {}) {
  const table = await startTable({ systemDir, clientDir, world, ...options });
  onTestFinished(() => table.close());
  return table;
}

async function sit(table, userId, extraHeaders = {}) {
  const { origin, pathname } = new URL(table.url);
  const socket = io(origin, {
    path: `${pathname}/socket.io`,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    auth: { userId },
    extraHeaders,
  });
  onTestFinished(() => void socket.close());
  await new Promise((resolve, reject) => socket.once("welcome", resolve).once("connect_error", reject));
  return Object.assign(socket, { submit: (...operations) => socket.emitWithAck("write", operations) });
}

const operation = (action, documentName, entry, parentUuid = null) => ({
  action,
  documentName,
  parentUuid,
  pack: null,
  entries: [entry],
  options: {},
});
const rename = (_id, name) => operation("update", "Actor", { _id, name });
const names = (table) => table.snapshot().Actor.map(({ name }) => name);
const status = (url, headers = {}) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "practice-table-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("permissions", () => {
  test.each([
    ["a Combat's flags beside its turn", operation("update", "Combat", { _id: "fight", turn: 1, flags: { a: 1 } })],
    ["a Combat's system", operation("update", "Combat", { _id: "fight", system: { a: 1 } })],
    ["a world setting", operation("create", "Setting", { key: "fixture.pool", value: "1", user: null })],
    ["an unowned actor", rename("wolf", "Mine")],
    ["an unowned actor's effects", operation("create", "ActiveEffect", { name: "Prone" }, "Actor.wolf")],
    ["an unowned token's actor", operation("update", "Actor", { _id: "wolf", name: "Mine" }, "Scene.map.Token.pup")],
    ["an unowned combatant", operation("update", "Combatant", { _id: "theirs", system: {} }, "Combat.fight")],
    ["a scene", operation("update", "Scene", { _id: "map", flags: { a: 1 } })],
    ["a new token", operation("create", "Token", { actorId: "hero" }, "Scene.map")],
    ["another's message", operation("update", "ChatMessage", { _id: "said", content: "x" })],
    ["a message in another's name", operation("create", "ChatMessage", { author: SEATS.gm })],
    ["their own role", operation("update", "User", { _id: SEATS.player1, role: 4 })],
  ])("[mistake 1] a player may not write %s", async (_, refused) => {
    const table = await open();
    const before = table.snapshot();
    expect((await (await sit(table, SEATS.player1)).submit(refused)).error).toMatch("lacks permission");
    expect(table.snapshot()).toEqual(before);
  });

  test("a player may write their actor, their combatant and the turn", async () => {
    const player = await sit(await open(), SEATS.player1);
    const reply = await player.submit(
      rename("hero", "Ann"),
      operation("update", "Combatant", { _id: "mine", system: { a: 1 } }, "Combat.fight"),
      operation("update", "Combat", { _id: "fight", turn: 1 }),
    );
    expect([reply.error, reply.operations.length]).toEqual([undefined, 3]);
  });

  test("a malformed write, or one to a document that is gone, is refused", async () => {
    const gm = await sit(await open(), SEATS.gm);
    expect((await gm.submit({ action: "burn" })).error).toBe("Malformed write.");
    expect((await gm.submit(rename("ghost", "Boo"))).error).toBe('Actor "ghost" does not exist.');
  });
});

describe("faults", () => {
  test("[mistake 9] a batch that fails part of the way is not rolled back", async () => {
    const table = await open();
    const fault = table.faults.refuseWrite({ nth: 2 });
    const reply = await (await sit(table, SEATS.gm)).submit(rename("hero", "Ann"), rename("wolf", "Fang"));
    expect([reply.error, fault.struck]).toEqual(["The server refused this write.", true]);
    expect(names(table)).toEqual(["Ann", "Wolf"]);
  });

  test.each([
    ["cutBeforeWrite", "Hero"],
    ["cutAfterWrite", "Ann"],
  ])("%s drops the writer, loses its later writes, and tells the others", async (fault, name) => {
    const table = await open();
    const [gm, player] = [await sit(table, SEATS.gm), await sit(table, SEATS.player1)];
    const left = new Promise((resolve) => player.on("presence", (...news) => resolve(news)));
    table.faults[fault]({ userId: SEATS.gm });
    const replies = await Promise.allSettled([gm.submit(rename("hero", "Ann")), gm.submit(rename("wolf", "Fang"))]);
    expect(replies.map((reply) => reply.status)).toEqual(["rejected", "rejected"]);
    expect(await left).toEqual([SEATS.gm, false]);
    expect(names(table)).toEqual([name, "Wolf"]);
  });

  test("writes keep their order when latency falls", async () => {
    const table = await open({ latency: 200 });
    const gm = await sit(table, SEATS.gm);
    const first = gm.submit(rename("hero", "First"));
    await expect.poll(() => table.traffic.length, { interval: 5 }).toBe(1);
    table.setLatency(0, SEATS.gm);
    await Promise.all([first, gm.submit(rename("hero", "Second"))]);
    expect(names(table)).toEqual(["Second", "Wolf"]);
    expect(table.traffic.map(({ summary }) => summary)).toEqual(["update Actor x1", "update Actor x1"]);
  });

  test("requests that overlap count as one round trip", () => {
    const log = [
      [0, 100],
      [101, 201],
      [102, 202],
      [103, 203],
      [204, 304],
    ];
    expect(sequentialRoundTrips(log.map(([sentAt, answeredAt]) => ({ sentAt, answeredAt })))).toBe(3);
  });
});

describe("serving", () => {
  test("an asset is found under the prefix, and not with a leading slash", async () => {
    const { url } = await open();
    expect(await status(`${url}/systems/fixture/main.js`)).toBe(200);
    expect(await status(new URL("/systems/fixture/main.js", url))).toBe(404);
    expect(await status(`${url}/game?user=nobody`)).toBe(404);
  });

  test("a request that names another host or origin is refused", async () => {
    const table = await open();
    expect(await status(table.url, { host: "elsewhere.invalid" })).toBe(403);
    await expect(sit(table, SEATS.gm, { origin: "http://elsewhere.invalid" })).rejects.toThrow();
  });

  test("a busy port is named", async () => {
    const port = Number(new URL((await open()).url).port);
    await expect(startTable({ systemDir, clientDir, port })).rejects.toThrow(`Port ${port} is already in use`);
  });

  test("a world on disk outlasts the server", async () => {
    const worldDir = scratch();
    const first = await startTable({ systemDir, clientDir, world, worldDir });
    await (await sit(first, SEATS.gm)).submit(rename("hero", "Ann"));
    await first.close();
    expect(names(await open({ worldDir }))).toEqual(["Ann", "Wolf"]);
  });

  test("a damaged world is named and left as it is", async () => {
    const file = join(scratch(), "world.json");
    writeFileSync(file, "{ half");
    await expect(open({ worldDir: join(file, "..") })).rejects.toThrow(`Cannot read ${file}`);
    expect(readFileSync(file, "utf8")).toBe("{ half");
  });
});
