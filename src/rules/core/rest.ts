import type { Hero, Id } from "../model/creatures.ts";
import type { RestLength, RestMove } from "../model/party.ts";
import { TUNING } from "../model/tuning.ts";
import { type Label, RISK_TRACKS, type TrackName } from "../model/words.ts";
import { tierOf } from "../queries/base-stats.ts";
import { who } from "../queries/labels.ts";
import { allOf, heroOf } from "../queries/lookup.ts";
import { suggestMoves } from "../queries/rest.ts";
import { isDead } from "../queries/stats.ts";
import { restCompanion } from "./companions.ts";
import { setRisks } from "./conditions.ts";
import { tick } from "./countdowns.ts";
import { clear, gain } from "./gauges.ts";
import { endAllPassing, expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { setQuantity } from "./supplies.ts";

export function restDie(play: Play, name: Label, plus: number, track?: TrackName): number {
  const face = play.roll(TUNING.restDie);
  const dice = [{ sides: TUNING.restDie, faces: [face] }];
  play.tell({ type: "roll", dice, name, total: face + plus, plus, ...(track && { track }) });
  return face + plus;
}

function takeMove(play: Play, hero: Hero, length: RestLength, move: RestMove): void {
  const restore = (id: Id, track: TrackName): void =>
    clear(play, id, track, length === "long" ? Infinity : restDie(play, hero.name, tierOf(hero), track));
  play.cause = { key: `party.move.${move.kind}` };
  if (move.kind === "mend") restore(hero.id, move.track);
  else if (move.kind === "work") {
    const name = play.table.world.countdowns.find(({ id }) => id === move.project)?.name;
    if (name !== undefined) play.note("works", { who: who(hero), name });
    tick(play, move.project, 1);
  } else if (move.kind === "tend") {
    const friend = heroOf(play.table, move.friend);
    if (friend) play.note("tends", { who: who(hero), friend: who(friend) });
    restore(move.friend, "hp");
    for (const id of [hero.id, move.friend]) clear(play, id, "stress", 1);
  } else if (move.kind === "repair") restore(hero.id, "armor");
  else gain(play, hero.id, "hope", 1);
}

/** One hero's whole part in a rest (H6, B6). */
export function restHero(play: Play, id: Id, length: RestLength, moves?: RestMove[]): void {
  const hero = heroOf(play.table, id);
  if (!hero) return;
  const cause = { key: `heading.${length}Rest` };
  play.cause = cause;
  play.note("rests", { who: who(hero) });
  if (length === "long") {
    endAllPassing(play, id);
    for (const track of RISK_TRACKS) setRisks(play, id, track, 0);
    if (hero.bonds.some(({ spent }) => spent))
      play.patch(id, { bonds: hero.bonds.map((bond) => ({ ...bond, spent: false })) });
    for (const item of hero.items)
      if (item.kind === "consumable") setQuantity(play, id, item.id, (now) => Math.max(now, item.refill));
  }
  for (const move of moves ?? suggestMoves(hero, length)) takeMove(play, hero, length, move);
  play.cause = cause;
  restCompanion(play, hero, length);
  expire(play, id, "rest");
  // With no Scene running, nothing else would ever give back what works once a Scene.
  if (play.table.scene) return;
  expire(play, id, "sceneEnds");
  if (hero.uses.length > 0) play.patch(id, { uses: [] });
}

/** Ends the rest that is under way, if there is one. Whoever has not chosen takes the suggested moves. */
export function closeRest(play: Play): void {
  const { rest } = play.table.world;
  if (!rest) return;
  const { card, cause } = play;
  play.card = rest.card;
  for (const hero of allOf(play.table, rest.due, heroOf)) if (!isDead(hero)) restHero(play, hero.id, rest.length);
  play.patchWorld({ rest: null });
  Object.assign(play, { card, cause });
}
