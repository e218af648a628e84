import type { Countdown } from "../model/countdowns.ts";
import type { Hero } from "../model/creatures.ts";
import { leastBy } from "../model/lists.ts";
import type { RestLength, RestMove } from "../model/party.ts";
import type { Table } from "../model/table.ts";
import { TUNING } from "../model/tuning.ts";
import { TRACKS } from "../model/words.ts";
import { tierOf } from "./base-stats.ts";
import { isDown } from "./stats.ts";

export const projectsOf = ({ world }: Table): Countdown[] => world.countdowns.filter(({ project }) => project);

/** The moves of a hero who chooses none: each clears what is then most marked, or else prepares (B6). */
export function suggestMoves(hero: Hero, length: RestLength): RestMove[] {
  const left = { hp: hero.hp.marked, stress: hero.stress.marked, armor: hero.armor.marked };
  const expected = length === "long" ? Infinity : tierOf(hero) + TUNING.restDie / 2;
  return Array.from({ length: TUNING.restMoves[length] }, (_, at): RestMove => {
    const track = at === 0 && isDown(hero) ? "hp" : leastBy(TRACKS, (each) => -left[each]);
    if (!track || left[track] <= 0) return { kind: "prepare" };
    left[track] -= expected;
    return track === "armor" ? { kind: "repair" } : { kind: "mend", track };
  });
}
