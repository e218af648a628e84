import type { Adversary, Creature, Hero, Id } from "../model/creatures.ts";
import { isScenery } from "../model/ground.ts";
import type { Table } from "../model/table.ts";
import type { Side } from "../model/words.ts";
import { adversaryOf } from "./lookup.ts";

/** The side that a creature fights for, or null if it has none. Whatever goes by sides asks this (L1). */
export function sideOf(creature: Creature): Side | null {
  if (creature.kind !== "adversary") return creature.kind === "hero" ? "heroes" : "adversaries";
  if (isScenery(creature)) return null;
  return creature.friendly ? "heroes" : "adversaries";
}

/** Scenery is on no side, but its features still speak of allies and enemies (Z5). */
export const sideServedBy = (creature: Creature): Side =>
  creature.kind === "hero" || (creature.kind === "adversary" && creature.friendly) ? "heroes" : "adversaries";

export function areFriends(one: Creature, other: Creature): boolean {
  const side = sideOf(one);
  return side !== null && side === sideOf(other);
}

export function areEnemies(one: Creature, other: Creature): boolean {
  const [own, theirs] = [sideOf(one), sideOf(other)];
  return own !== null && theirs !== null && own !== theirs;
}

/** It has an adversary's stat block, and fights for the heroes. */
export const isAlly = (creature: Creature): boolean => creature.kind === "adversary" && sideOf(creature) === "heroes";

export function allyOf(table: Table, id: Id | null | undefined): Adversary | undefined {
  const found = adversaryOf(table, id);
  return found && isAlly(found) ? found : undefined;
}

export const companionOf = (table: Table, hero: Hero): Adversary | undefined => allyOf(table, hero.companion);

/** The hero whose companion it is. */
export function keeperOf(table: Table, creature: Creature): Hero | undefined {
  if (!isAlly(creature)) return undefined;
  return Object.values(table.creatures).find(
    (each): each is Hero => each.kind === "hero" && each.companion === creature.id,
  );
}
