import { track } from "../ui/activity.ts";
import { core } from "../ui/host.ts";
import { notifications } from "../ui/ux/notifications.ts";
import { TextEditor } from "../ui/ux/text-editor.ts";
import { canvas, levelOf } from "./canvas.ts";
import { snapped } from "./movement.ts";
import type { Point } from "./walls.ts";

/** Each drop from a pack imports a fresh copy of the actor into the world. */
async function placeActor(uuid: string, point: Point, { altKey, shiftKey }: DragEvent): Promise<void> {
  const { game } = core;
  const { scene } = canvas;
  if (!game.user.isGM) return void notifications.warn("Only a GM can place tokens.");
  const dropped = await core.fromUuid(uuid);
  const pack = game.packs.get(dropped?.pack ?? "");
  const actor = dropped && pack ? await game.actors.importFromCompendium(pack, String(dropped.id)) : dropped;
  if (!scene || !(actor instanceof core.Actor)) return;
  const level = levelOf(scene);
  const token = await actor.getTokenDocument(
    { ...(altKey && { hidden: true }), ...(level && { level: level.id }) },
    { parent: scene },
  );
  const { width, height } = token.getSize();
  token.updateSource({ ...snapped(token, { x: point.x - width / 2, y: point.y - height / 2 }, shiftKey) });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function listenForDrops(view: HTMLElement): void {
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", (event) => {
    event.preventDefault();
    const point = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    const data: core.Source = { ...TextEditor.getDragEventData(event), ...point };
    if (!canvas.ready || !data.type || core.Hooks.call("dropCanvasData", canvas, data, event) === false) return;
    if (data.type === "Actor") void track(placeActor(String(data.uuid), point, event));
  });
}
