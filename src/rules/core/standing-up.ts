import type { Adversary } from "../model/creatures.ts";
import { isFree, takenPlaces } from "../queries/ground.ts";
import { summoningPlace } from "../queries/paths.ts";
import type { Play } from "./play.ts";

/** Someone may have stopped where a defeated adversary lies (T7), and it then gets up beside them (F32). */
export function makeRoomToStand(play: Play, { id, place }: Adversary): void {
  const { table } = play;
  const board = place && table.maps[place.map];
  if (place && board && !isFree(board, takenPlaces(table, place, id), place))
    play.patch(id, { place: summoningPlace(table, place, place, "melee") });
}
