import { menuEntry } from "../../../foundry/versions/generations.ts";
import { onHook } from "../../../foundry/versions/hooks.ts";
import { mapActivated } from "../../../foundry/documents/scene.ts";
import type { Id } from "../../../rules/index.ts";
import { openWindow } from "./open.ts";
import { arriveAt } from "./arrival.ts";
import { addToConfiguration } from "./configuration.ts";
import { LINK } from "./link-pattern.ts";
import { READY_DRAG } from "./ready-drag.ts";
import { requests } from "../../host/index.ts";

/** The sidebar and the navigation bar name a row's map differently. A compendium's rows are of no map in the world. */
function mapOfRow(row: HTMLElement): Id | null {
  const id = row.dataset.sceneId ?? row.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId ?? "";
  return game.user.isGM && game.scenes.has(id) && !row.closest(".compendium-directory") ? id : null;
}

function addToMenu(_list: unknown, entries: object[]): void {
  entries.push(
    menuEntry({
      label: "WEDGELIGHT.scene.prepare",
      icon: "fa-solid fa-hourglass-half",
      shown: (row) => mapOfRow(row) !== null,
      act: (row) => openWindow({ kind: "prepare", map: mapOfRow(row) ?? "" }),
    }),
  );
}

/** False tells Foundry that the drop is dealt with. */
function dropReady(_canvas: unknown, data: { type?: unknown; id?: unknown }): false | undefined {
  if (data.type !== READY_DRAG) return undefined;
  const map = canvas.scene?.id;
  if (map && game.user.isGM) void import("./windows.ts").then(({ prepareReady }) => prepareReady(data.id, map));
  return false;
}

const LINKS = {
  id: "wedgelight",
  pattern: LINK,
  enricher: async (match: RegExpMatchArray) => (await import("./enrich.ts")).elementFor(match),
  onRender: async (holder: HTMLElement) => (await import("./enrich.ts")).listenTo(holder),
};

export function init(): void {
  CONFIG.TextEditor.enrichers.push(LINKS);
  onHook("dropCanvasData", dropReady);
  onHook("getSceneContextOptions", addToMenu);
  onHook("renderSceneConfig", (sheet: { document: Scene }, html: HTMLElement) =>
    addToConfiguration(sheet.document, html),
  );
}

export function ready(): void {
  requests.arrival.on((map) => void openWindow({ kind: "arrive", map }));
  mapActivated.on((map) => void arriveAt(map));
}
