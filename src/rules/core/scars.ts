import type { Id } from "../model/creatures.ts";
import { because, who } from "../queries/labels.ts";
import { heroOf } from "../queries/lookup.ts";
import { poolMaxOf } from "../queries/stats.ts";
import type { Play } from "./play.ts";

/** The hero loses a Hope slot, and any Hope that was in it (B8). */
export function takeScar(play: Play, id: Id, name = ""): void {
  const hero = heroOf(play.table, id);
  if (!hero) return;
  const scars = [...hero.scars, name];
  const slots = poolMaxOf({ ...hero, scars }, "hope");
  const value = Math.min(hero.hope.value, slots);
  play.patch(id, { scars, hope: { ...hero.hope, value } });
  play.note("scarred", { who: who(hero), name: name || because("scar"), count: slots });
  play.changed("hope", hero, hero.hope.value, value, because("scar"));
}

export function healScar(play: Play, id: Id, name: string): void {
  const hero = heroOf(play.table, id);
  if (!hero?.scars.includes(name)) return;
  play.patch(id, { scars: hero.scars.toSpliced(hero.scars.indexOf(name), 1) });
  play.note("scarHeals", { who: who(hero), name: name || because("scar") });
}
