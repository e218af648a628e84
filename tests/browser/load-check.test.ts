import type { Page } from "playwright";
import { expect, test } from "vitest";
import { openTable, reload } from "./support/index.ts";
import { ADA, creatureOn, send, skirmish, trySend } from "./support/wedgelight.ts";

const requests = (page: Page) => page.locator("#notifications .notification", { hasText: "Ctrl+Shift+R" });
const deleteFile = (page: Page, name: string) =>
  page.route(`**/chunks/${name}-*.js`, (route) => route.fulfill({ status: 404 }));

test("a script that imports a file which an update deleted asks for a hard reload, once", async () => {
  const { gm, allowErrors } = await openTable({
    seats: ["gm"],
    world: skirmish(),
    clientSettings: { "core.noCanvas": true },
  });
  expect(await requests(gm).count()).toBe(0);
  allowErrors(/404|dynamically imported module/);

  await deleteFile(gm, "sheets");
  await gm.evaluate(() => Promise.allSettled(game.actors.map(({ sheet }) => sheet.render({ force: true }))));
  await requests(gm).first().waitFor();
  expect(await requests(gm).count()).toBe(1);

  // Without this one, none of the system's own code runs.
  await deleteFile(gm, "start");
  await reload(gm);
  expect(await gm.evaluate(() => game.system.api)).toBeUndefined();
  expect(await requests(gm).count()).toBe(1);
});

const stressOf = async (page: Page) => (await creatureOn(page, ADA)).stress.marked;
const setStress = (value: number, relative?: true) =>
  ({ type: "set", creature: ADA, gauge: "stress", value, relative }) as const;
const fetchedBy = (page: Page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => /chunks\/(\w+)-/.exec(name)?.[1] ?? []),
  );

test("a player starts without what runs commands, and those sent while the GM fetches it keep their order", async () => {
  const { gm, player1, allowErrors } = await openTable({
    seats: ["gm", "player1"],
    world: skirmish(),
    clientSettings: { "core.noCanvas": true },
  });
  await send(player1, setStress(1));
  expect(await fetchedBy(gm)).toContain("runner");
  expect(await fetchedBy(player1)).toContain("start");
  expect(await fetchedBy(player1)).not.toContain("runner");

  const held = gm.waitForRequest("**/chunks/runner-*.js");
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await gm.route("**/chunks/runner-*.js", (route) => released.then(() => route.continue()));
  await gm.reload({ waitUntil: "commit" });
  await held;
  await gm.waitForFunction(() => Symbol.for("wedgelight.seat") in globalThis);
  await gm.evaluate(
    (commands) => {
      const seat = globalThis[Symbol.for("wedgelight.seat")];
      globalThis.answers = Promise.all(commands.map((command) => seat.send(command)));
    },
    [setStress(2), setStress(1, true)],
  );
  expect(await stressOf(gm)).toBe(1);
  release();
  expect(await gm.evaluate(() => globalThis.answers)).toEqual([null, null]);
  expect(await stressOf(gm)).toBe(3);

  allowErrors(/404|dynamically imported module/);
  await deleteFile(gm, "runner");
  await reload(gm);
  await requests(gm).waitFor();
  expect(await trySend(player1, setStress(0))).toMatchObject({ key: "table.fault" });
  expect(await stressOf(player1)).toBe(3);
});
