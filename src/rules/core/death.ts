import type { Hero, Id } from "../model/creatures.ts";
import { TUNING } from "../model/tuning.ts";
import { because, who } from "../queries/labels.ts";
import { heroOf } from "../queries/lookup.ts";
import { standingHeroes } from "../queries/sides.ts";
import { trackOf } from "../queries/stats.ts";
import { gain, setMarked } from "./gauges.ts";
import { endAllPassing } from "./lasting.ts";
import type { Play } from "./play.ts";

/** Only a player's choice leads here (B8). */
export function die(play: Play, hero: Hero): void {
  play.offCard(() => {
    endAllPassing(play, hero.id);
    gain(play, hero.id, "stamina", -hero.stamina.value);
    setMarked(play, hero.id, "hp", trackOf(hero, "hp").max);
  });
  play.patch(hero.id, { fate: "dead" });
  play.note("dies", { who: who(hero) }, { loud: true });
}

/** A hero who is in a last blaze dies, and their friends take heart. */
export function endBlaze(play: Play, id: Id | undefined): void {
  const hero = heroOf(play.table, id);
  if (hero?.fate !== "blaze") return;
  const { card, cause } = play;
  if (card === null) play.openCard(hero, because("blaze"), hero.img);
  die(play, hero);
  for (const friend of standingHeroes(play.table)) gain(play, friend.id, "hope", TUNING.blazeHope, because("blaze"));
  Object.assign(play, { card, cause });
}
