import type { Calling, Hero, Item } from "../model/creatures.ts";
import type { CallingRole } from "../model/words.ts";

/** The items that callings and recipes refer to, by reference. Each is ready to be held: its id is one that no hero uses. */
export type Catalog = Readonly<Record<string, Item>>;

export const callingOf = ({ items }: Pick<Hero, "items">): Calling | undefined =>
  items.find((item) => item.kind === "calling");

/** A held item is a copy, which knows nothing of its original but its name. */
export const holds = ({ items }: Pick<Hero, "items">, { kind, name }: Item): boolean =>
  items.some((item) => item.kind === kind && item.name === name);

export const itemsIn = (catalog: Catalog, references: readonly string[]): Item[] =>
  references.flatMap((reference) => catalog[reference] ?? []);

export const isGranted = (role: CallingRole): boolean => role === "signature" || role === "hope";

/** The calling's abilities up to a level that the hero lacks, the highest level first (H8). */
export const unlearnedOf = (hero: Hero, calling: Calling, level: number, catalog: Catalog): Calling["abilities"] =>
  calling.abilities
    .filter((entry) => entry.level <= level && itemsIn(catalog, [entry.uuid]).some((item) => !holds(hero, item)))
    .sort((a, b) => b.level - a.level);

/** What the calling suggests, or else the newest that it offers. */
export function suggestPicks(hero: Hero, calling: Calling, level: number, count: number, catalog: Catalog): string[] {
  return unlearnedOf(hero, calling, level, catalog)
    .filter(({ role }) => !isGranted(role))
    .sort((a, b) => Number(b.role === "suggested") - Number(a.role === "suggested"))
    .slice(0, count)
    .map(({ uuid }) => uuid);
}

export const gearOfTier = ({ gear }: Calling, tier: number): string[] =>
  gear.filter((entry) => entry.tier === tier).map(({ uuid }) => uuid);

/** The hero with these picks, and with all that their calling grants up to this level. Nothing is learned twice. */
export function withLearned(hero: Hero, level: number, picks: readonly string[], catalog: Catalog): Hero {
  const calling = callingOf(hero);
  const granted = calling ? unlearnedOf(hero, calling, level, catalog).filter(({ role }) => isGranted(role)) : [];
  const learned = itemsIn(catalog, [...new Set([...granted.map(({ uuid }) => uuid), ...picks])]);
  return { ...hero, items: [...hero.items, ...learned.filter((item) => !holds(hero, item))] };
}
