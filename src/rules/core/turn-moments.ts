import type { Id } from "../model/creatures.ts";
import { withOne, without } from "../model/lists.ts";
import { creatureOf } from "../queries/lookup.ts";
import { isNear } from "../queries/triggers.ts";
import { startTurnInZones } from "./ground.ts";
import { expire, expireEverywhere } from "./lasting.ts";
import type { Play } from "./play.ts";
import { fireAtAllies, fireHeroTurn } from "./triggers.ts";
import { fire } from "./firing.ts";

/** The start and end of a creature's own turn, which lasting effects and triggers wait for. An adversary's is its activation. */

export function turnStarts(play: Play, id: Id): void {
  play.flow.fired = [];
  play.flow.acting = withOne(play.table.flow.acting, id);
  expire(play, id, "turnStarts");
  expireEverywhere(play, ["sourceTurn"], id);
  startTurnInZones(play, id);
  const creature = creatureOf(play.table, id);
  fire(play, creature, "turnStarts", []);
  if (creature?.kind === "hero") fireHeroTurn(play, creature);
}

/** An Engage begins. What answered the one before may answer this one. */
export function acts(play: Play, id: Id): void {
  const queued = play.queued.length;
  expire(play, id, "acts");
  fire(play, creatureOf(play.table, id), "acts", []);
  if (play.queued.length > queued) play.flow.fired = [];
}

/** Ends the turn of one creature that has nothing left to do, and says whether there was one. */
export function endFinishedTurn(play: Play): boolean {
  const { flow, fight } = play.table;
  const id = flow.acting.find(
    (each) => fight?.turn?.hero !== each && !flow.intents.some(({ adversary }) => adversary === each),
  );
  if (id === undefined) return false;
  play.flow.acting = without(flow.acting, id);
  fire(play, creatureOf(play.table, id), "turnEnds", []);
  if (play.queued.length > 0) play.flow.fired = [];
  play.queue({ step: "turnOver", creature: id });
  return true;
}

/** An activation is counted for the features that wait for a first one. */
export function fireActivated(play: Play, id: Id): void {
  const { scene } = play.table;
  const isFirst = !scene?.activated.includes(id);
  if (scene && isFirst) play.patchScene({ activated: withOne(scene.activated, id) });
  turnStarts(play, id);
  const foe = creatureOf(play.table, id);
  fire(play, foe, "activated", [], ({ first }) => isFirst || !first);
  if (foe?.kind === "adversary")
    fireAtAllies(play, foe, "allyActivated", [id], ({ within }, _, ally) => isNear(play.table, ally, foe, within));
}
