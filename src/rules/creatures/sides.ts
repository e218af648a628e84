import type { Adversary, Creature, Foe, Hero, Id } from "../table/creatures.ts";
import { allOf, foeOf } from "../table/lookup.ts";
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

const standingOf = <Member extends Creature>(all: Member[]): Member[] => (all.every(isUp) ? all : all.filter(isUp));

let heroes: HeroSide | null = null;
let foes: FoeSide | null = null;

export function heroesOf({ creatures }: Table, roster: readonly Id[]): HeroSide {
  if (heroes?.creatures === creatures && heroes.roster === roster) return heroes;
  const all: Hero[] = [];
  for (const id of roster) {
    const hero = creatures[id];
    if (hero?.kind === "hero") all.push(hero);
  }
  return (heroes = { creatures, roster, all, standing: standingOf(all) });
}

export function foesOf(table: Table, roster: readonly Id[]): FoeSide {
  const { creatures } = table;
  if (foes?.creatures === creatures && foes.roster === roster) return foes;
  const all: Adversary[] = [];
  let hasEnvironment = false;
  for (const id of roster) {
    const foe = creatures[id];
    if (foe?.kind === "adversary") all.push(foe);
    hasEnvironment ||= foe?.kind === "environment";
  }
  const standing = standingOf(all);
  const standingFoes = hasEnvironment ? standingOf(allOf(table, roster, foeOf)) : standing;
  return (foes = { creatures, roster, all, standing, standingFoes });
}

/** `to` is `from` with one creature changed, so the other side is as it was. */
export function followCast(from: Table["creatures"], to: Table["creatures"], { kind }: Creature): void {
  const other = kind === "hero" ? foes : heroes;
  if (other?.creatures === from) other.creatures = to;
  if (kind === "hero") heroes = null;
  else foes = null;
}
