import type { Hero } from "../model/creatures.ts";
import { complicationFor } from "../queries/calls.ts";
import { who } from "../queries/labels.ts";
import type { Play } from "./play.ts";

/** Spends a hero's stake on their complication (N9). True if there was one. */
export function faceComplication(play: Play, hero: Hero): boolean {
  const { scene } = play.table;
  const faced = complicationFor(play.table, hero.id);
  if (!scene || !faced) return false;
  play.patchScene({ complications: scene.complications.filter((each) => each !== faced) });
  play.note("faces", { who: who(hero), text: faced.text || { key: "purchase.unnamed" } });
  return true;
}
