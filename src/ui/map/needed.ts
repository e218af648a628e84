import { isSceneryActor } from "../../foundry/sync/reading/creatures.ts";
import { pointing, seat } from "../host/index.ts";

export const showsScenery = (): boolean =>
  canvas.ready && !!canvas.scene?.tokens.some(({ actorId }) => isSceneryActor(game.actors.get(actorId ?? "")));

/** Whether anything is under way that the map should show. */
export function isUnderWay(): boolean {
  const { fight, flow, zones } = seat.table;
  return (
    !!fight ||
    flow.intents.length > 0 ||
    flow.waits.length > 0 ||
    !!pointing.shown.aim ||
    zones.length > 0 ||
    showsScenery()
  );
}
