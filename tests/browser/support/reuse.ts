import type { Page } from "playwright";
import { afterAll, onTestFailed } from "vitest";
import type { World } from "../../../tools/practice-table/server/index.ts";
import { type OpenOptions, openSharedTable, type SeatName, settle } from "./table.ts";

/** Runs on the GM's page, and does only what a GM could. */
async function replaceWorld(world): Promise<void> {
  const all = (collection) => collection.map(({ id }) => id);
  const seat = globalThis[Symbol.for("wedgelight.seat")];
  // With a roll or a hit unanswered, deleting the Combat would ask the GM first.
  if (seat.table.fight) await seat.send({ type: "endFight" }, { force: true, quiet: true });
  await CONFIG.Combat.documentClass.deleteDocuments(all(game.combats));
  await CONFIG.Scene.documentClass.deleteDocuments(all(game.scenes));
  await CONFIG.Actor.documentClass.deleteDocuments(all(game.actors));
  // This waits behind whatever the deletions have set off.
  await seat.send({ type: "settle" }, { quiet: true });
  const chosen = new Map((world.Setting ?? []).map(({ key, value }) => [key, JSON.parse(value)]));
  const resets = [...game.settings.settings].map(([name, { scope, config, default: initial }]) => {
    const [namespace, key] = name.split(".");
    const isOfPlay =
      scope === "world" && namespace === "wedgelight" && (config || /^(world|scene|flow|stash|journal.*)$/.test(key));
    const value = chosen.has(name) ? chosen.get(name) : initial;
    const differs = isOfPlay && JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(value);
    return differs && game.settings.set(namespace, key, value);
  });
  await Promise.all(resets);
  await CONFIG.ChatMessage.documentClass.deleteDocuments(all(game.messages));
  await CONFIG.Actor.documentClass.createDocuments(world.Actor ?? [], { keepId: true });
  await CONFIG.Scene.documentClass.createDocuments(world.Scene ?? [], { keepId: true });
  await Promise.all((world.User ?? []).map(({ _id, character }) => game.users.get(_id).update({ character })));
}

const tidy = (page: Page) =>
  page.evaluate(async () => {
    document.activeElement?.blur();
    await Promise.all([...foundry.applications.instances.values()].map((app) => app.hasFrame && app.close()));
    for (const notice of document.querySelectorAll("#notifications .notification")) notice.remove();
    // Uses up the dice that the last test queued and never rolled.
    for (let die = 0; die < 100; die++) CONFIG.Dice.randomUniform();
  });

/**
 * One table for a file's tests, each of which gives it a world of its own: actors, maps, users' characters and settings.
 * Its pages are loaded once, and keep their client settings.
 */
export function reusedTable<Seat extends SeatName>(options: OpenOptions<Seat | "gm">) {
  let table: Awaited<ReturnType<typeof openSharedTable<Seat | "gm">>> | undefined;
  let failed = false;
  afterAll(() => table?.close({ failed }));
  return async (world: World) => {
    onTestFailed(() => void (failed = true));
    if (table) {
      await Promise.all(table.pages.map(tidy));
      await table.gm.evaluate(replaceWorld, world);
      await settle(table.gm);
    } else table = await openSharedTable({ ...options, world });
    return table;
  };
}
