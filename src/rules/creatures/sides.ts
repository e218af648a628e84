import type { Adversary, Creature, Foe, Hero, Id } from "../table/creatures.ts";
import type { Table } from "../table/table.ts";
import { isUp } from "./stats.ts";

// Nearly every rule asks who is on a side, so the last answer for each side is kept. It holds while the roster and the
// creatures are the same objects. Only `Play` changes creatures in place, and it says so through `followCast`.

interface Side<Member> {
  creatures: Table["creatures"];
  roster: readonly Id[];
  all: Member[];
  standing: Member[];
}

export type HeroSide = Side<Hero>;

interface FoeSide extends Side<Adversary> {
  /** With any environments on the roster. */
  standingFoes: Foe[];
}

let heroes: HeroSide | null = null;
let foes: FoeSide | null = null;

export function heroesOf({ creatures }: Table, roster: readonly Id[]): HeroSide {
  if (heroes?.creatures === creatures && heroes.roster === roster) return heroes;
  heroes = { creatures, roster, all: [], standing: [] };
  for (const id of roster) {
    const hero = creatures[id];
    if (hero?.kind !== "hero") continue;
    heroes.all.push(hero);
    if (isUp(hero)) heroes.standing.push(hero);
  }
  return heroes;
}

export function foesOf({ creatures }: Table, roster: readonly Id[]): FoeSide {
  if (foes?.creatures === creatures && foes.roster === roster) return foes;
  foes = { creatures, roster, all: [], standing: [], standingFoes: [] };
  for (const id of roster) {
    const foe = creatures[id];
    if (!foe || foe.kind === "hero") continue;
    if (foe.kind === "adversary") foes.all.push(foe);
    if (!isUp(foe)) continue;
    foes.standingFoes.push(foe);
    if (foe.kind === "adversary") foes.standing.push(foe);
  }
  return foes;
}

/** `to` is `from` with one creature changed, so the other side is as it was. */
export function followCast(from: Table["creatures"], to: Table["creatures"], { kind }: Creature): void {
  const other = kind === "hero" ? foes : heroes;
  if (other?.creatures === from) other.creatures = to;
  if (kind === "hero") heroes = null;
  else foes = null;
}
