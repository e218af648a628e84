import type { Adversary, Place } from "../model/creatures.ts";
import { blankMarks } from "../model/defaults.ts";
import { hasEnding } from "../model/lasting.ts";
import type { Range } from "../model/words.ts";
import { summoningPlace } from "../queries/paths.ts";
import type { Play } from "./play.ts";

/** Puts a new creature on the table. It keeps what the GM wrote on the original, and nothing that play left there (F4). */
export function addCopy(play: Play, source: Adversary, around: Place | null, range: Range): Adversary {
  return play.edit({
    ...source,
    ...blankMarks(),
    id: play.chance.creatureId(around?.map ?? null),
    place: around && summoningPlace(play.table, around, source.place ?? { width: 1, height: 1 }, range),
    hp: { ...source.hp, marked: 0 },
    stress: { ...source.stress, marked: 0 },
    effects: source.effects.filter((each) => !each.status && !hasEnding(each)),
    concealed: false,
  });
}
