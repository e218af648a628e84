import { restCompanion } from "../../core/companions.ts";
import { setRisks } from "../../core/conditions.ts";
import { gmGains } from "../../core/fear.ts";
import { clear } from "../../core/gauges.ts";
import { endAllPassing, expire } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import { setQuantity } from "../../core/supplies.ts";
import type { CommandOf } from "../../model/commands.ts";
import type { Hero } from "../../model/creatures.ts";
import type { Table } from "../../model/table.ts";
import { TUNING } from "../../model/tuning.ts";
import { type Label, RISK_TRACKS, type TrackName, TRACKS } from "../../model/words.ts";
import { tierOf } from "../../queries/base-stats.ts";
import { allOf, heroOf } from "../../queries/lookup.ts";
import { forbid } from "../../queries/refusals.ts";
import { suggestTracks } from "../../queries/rest.ts";
import { GONE, impossible, unless, type Verdict } from "../verdict.ts";

function restDie(play: Play, name: Label, plus: number, track?: TrackName): number {
  const face = play.roll(TUNING.restDie);
  const dice = [{ sides: TUNING.restDie, faces: [face] }];
  play.tell({ type: "roll", dice, name, total: face + plus, plus, ...(track && { track }) });
  return face + plus;
}

function restLong(play: Play, hero: Hero): void {
  for (const track of TRACKS) clear(play, hero.id, track, hero[track].marked);
  endAllPassing(play, hero.id);
  for (const track of RISK_TRACKS) setRisks(play, hero.id, track, 0);
  for (const item of hero.items)
    if (item.kind === "consumable") setQuantity(play, hero.id, item.id, (now) => Math.max(now, item.refill));
}

/** Rests the heroes, and gives the GM Fear for it (H6). */
export function rest(table: Table, { length, heroes: resting }: CommandOf<"rest">): Verdict {
  const heroes = allOf(table, [...new Set(resting.map(({ hero }) => hero))], heroOf);
  if (resting.length === 0) return impossible("noHeroes", "H6");
  if (heroes.length < resting.length) return GONE;
  const isFighting = heroes.some(({ id }) => table.fight?.members.includes(id));
  const isGreedy = length === "short" && resting.some(({ tracks = [] }) => tracks.length > TUNING.shortRestTracks);
  return unless(isFighting ? forbid("restInFight", "H6") : isGreedy ? forbid("twoTracks", "H6") : null, (play) => {
    play.openCard(heroes.length === 1 ? (heroes[0] ?? null) : null, { key: `heading.${length}Rest` });
    for (const [index, hero] of heroes.entries()) {
      if (length === "long") restLong(play, hero);
      for (const track of length === "short" ? (resting[index]?.tracks ?? suggestTracks(hero)) : []) {
        clear(play, hero.id, track, restDie(play, hero.name, tierOf(hero), track));
      }
      expire(play, hero.id, "rest");
      restCompanion(play, hero, length);
      // With no Scene running, nothing else would ever give back what works once a Scene.
      if (table.scene) continue;
      expire(play, hero.id, "sceneEnds");
      if (hero.uses.length > 0) play.patch(hero.id, { uses: [] });
    }
    gmGains(play, "fear", restDie(play, { key: "heading.forTheGm" }, length === "long" ? heroes.length : 0));
  });
}
