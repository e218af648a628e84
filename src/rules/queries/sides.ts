import type { Adversary, Creature, Fighter, Foe, Hero } from "../model/creatures.ts";
import { isScenery } from "../model/ground.ts";
import type { Table } from "../model/table.ts";
import { areEnemies, isAlly, sideOf } from "./allegiance.ts";
import { adversaryOf, allOf, environmentOf, foeOf, heroOf } from "./lookup.ts";
import { isUp } from "./stats.ts";

/** The heroes that the campaign is about (H7). Until there is a party, it is whichever heroes the table holds. */
export function partyOf(table: Table): readonly Hero[] {
  const living = (ids: string[]): Hero[] => allOf(table, ids, heroOf).filter(({ fate }) => fate !== "dead");
  const party = living(table.world.party);
  return party.length > 0 ? party : living(Object.keys(table.creatures));
}

/** The fight's heroes, or else the Scene's, or else the party. */
export function heroesInPlay(table: Table): readonly Hero[] {
  const ids = table.fight?.members ?? table.scene?.heroes;
  return ids ? allOf(table, ids, heroOf) : partyOf(table);
}

export const standingHeroes = (table: Table): readonly Hero[] => heroesInPlay(table).filter(isUp);

/** Whether it is part of the running Scene now. The table also holds those who were, until the Scene ends. */
export function isInScene({ scene, fight }: Table, { id, kind, place }: Creature): boolean {
  if (!scene) return false;
  if (fight?.members.includes(id)) return true;
  if (kind === "hero") return scene.heroes.includes(id);
  if (kind === "environment") return scene.environment === id;
  if (!scene.map) return true;
  // With no token, one that has entered has lost it or was only ever in a fight. Any other was named by the command.
  return place ? place.map === scene.map : !scene.entered.includes(id);
}

/** Whatever has an adversary's stat block, on any side: the fight's, or else the Scene's, or else all on the table. */
export function statBlocksInPlay(table: Table): readonly Adversary[] {
  if (table.fight) return allOf(table, table.fight.members, adversaryOf);
  const all = allOf(table, Object.keys(table.creatures), adversaryOf);
  return table.scene ? all.filter((adversary) => isInScene(table, adversary)) : all;
}

const isHostile = (creature: Creature): boolean => sideOf(creature) === "adversaries";
const standsHostile = (creature: Creature): boolean => isHostile(creature) && isUp(creature);

export const adversariesInPlay = (table: Table): readonly Adversary[] => statBlocksInPlay(table).filter(isHostile);
export const standingAdversaries = (table: Table): readonly Adversary[] =>
  statBlocksInPlay(table).filter(standsHostile);

export const sceneryInPlay = (table: Table): readonly Adversary[] => statBlocksInPlay(table).filter(isScenery);

export const alliesInPlay = (table: Table): readonly Adversary[] => statBlocksInPlay(table).filter(isAlly);
export const standingAllies = (table: Table): readonly Adversary[] => alliesInPlay(table).filter(isUp);

/** Standing adversaries, then the environment. */
export function standingFoes(table: Table): readonly Foe[] {
  const foes = table.fight
    ? allOf(table, table.fight.members, foeOf).filter(standsHostile)
    : standingAdversaries(table);
  const environment = environmentOf(table, table.scene?.environment);
  return environment && !foes.some(({ id }) => id === environment.id) ? [...foes, environment] : foes;
}

/** Those that stand on a creature's side, itself among them. */
export function standingFriendsOf(table: Table, creature: Creature): readonly Creature[] {
  const side = sideOf(creature);
  if (side === "heroes") return [...standingHeroes(table), ...standingAllies(table)];
  return side ? standingFoes(table) : [];
}

/** The side that is left, once the other has no one standing. Allies do not fight on without the heroes (H5, L3). */
export function winnerOf(table: Table): "heroes" | "adversaries" | null {
  if (!table.fight) return null;
  if (standingHeroes(table).length === 0) return "adversaries";
  return standingAdversaries(table).length === 0 ? "heroes" : null;
}

export const standingEnemiesOf = (table: Table, creature: Creature): Fighter[] =>
  [...standingHeroes(table), ...standingAdversaries(table)].filter((each) => areEnemies(creature, each));
