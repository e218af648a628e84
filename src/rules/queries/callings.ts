import type { Calling, Hero, Item } from "../model/creatures.ts";
import { clamp } from "../model/lists.ts";
import type { CallingRole } from "../model/words.ts";
import { FIRST_PICKS } from "./growth.ts";

/** The items that callings and recipes refer to, by reference. Each is ready to be held: its id is one that no hero uses. */
export type Catalog = Readonly<Record<string, Item>>;

export const callingOf = ({ items }: Pick<Hero, "items">): Calling | undefined =>
  items.find((item) => item.kind === "calling");

/** The hero's calling as its original now stands, so that what a GM adds to it reaches those who already have it. */
export function currentCallingOf(hero: Hero, catalog: Catalog): Calling | undefined {
  const held = callingOf(hero);
  const originals = Object.values(catalog).filter((item) => item.kind === "calling");
  return held && (originals.find(({ name }) => name === held.name) ?? held);
}

export const isTalent = (item: Item) => item.kind === "perk" || item.kind === "ability";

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

/** All that a hero may pick at a level. With no calling, that is whatever no calling grants or keeps for later levels (H8). */
export function picksOpenTo(hero: Hero, calling: Calling | undefined, level: number, catalog: Catalog): string[] {
  if (calling)
    return unlearnedOf(hero, calling, level, catalog).flatMap(({ uuid, role }) => (isGranted(role) ? [] : uuid));
  const listed = Object.values(catalog).flatMap((item) => (item.kind === "calling" ? item.abilities : []));
  const kept = new Set(listed.filter((each) => each.level > 1 || isGranted(each.role)).map(({ uuid }) => uuid));
  return Object.entries(catalog).flatMap(([uuid, item]) =>
    isTalent(item) && !kept.has(uuid) && !holds(hero, item) ? uuid : [],
  );
}

/** What the calling suggests, or else the newest that it offers. */
export function suggestPicks(hero: Hero, calling: Calling, level: number, count: number, catalog: Catalog): string[] {
  return unlearnedOf(hero, calling, level, catalog)
    .filter(({ role }) => !isGranted(role))
    .sort((a, b) => Number(b.role === "suggested") - Number(a.role === "suggested"))
    .slice(0, count)
    .map(({ uuid }) => uuid);
}

/** How many picks a hero is short of for their level, counting every ability and perk that the calling does not grant (H8). */
export function picksDueOf(hero: Hero, calling: Calling, catalog: Catalog): number {
  const granted = calling.abilities.filter(({ role }) => isGranted(role)).map(({ uuid }) => uuid);
  const items = itemsIn(catalog, granted);
  const picked = hero.items.filter((item) => isTalent(item) && !holds({ items }, item));
  const open = picksOpenTo(hero, calling, hero.level, catalog);
  return clamp(FIRST_PICKS + hero.level - 1 - picked.length, 0, open.length);
}

/** What a hero loses by giving up their calling: it, and all that it taught them. What they had before is not labelled. */
export function itemsOfCalling(hero: Hero): Item[] {
  const calling = callingOf(hero);
  return hero.items.filter((item) => item === calling || (isTalent(item) && item.calling === calling?.name));
}

export const gearOfTier = ({ gear }: Calling, tier: number): string[] =>
  gear.filter((entry) => entry.tier === tier).map(({ uuid }) => uuid);

/** The hero with these picks, and with all that their calling grants up to this level. Nothing is learned twice. */
export function withLearned(hero: Hero, level: number, picks: readonly string[], catalog: Catalog): Hero {
  const calling = currentCallingOf(hero, catalog);
  const granted = calling ? unlearnedOf(hero, calling, level, catalog).filter(({ role }) => isGranted(role)) : [];
  const learned = [...new Set([...granted.map(({ uuid }) => uuid), ...picks])].flatMap((reference): Item[] => {
    const [item, listed] = [catalog[reference], calling?.abilities.find(({ uuid }) => uuid === reference)];
    if (!item || holds(hero, item)) return [];
    return [isTalent(item) ? { ...item, calling: (listed && calling?.name) ?? "", level: listed?.level ?? 0 } : item];
  });
  return { ...hero, items: [...hero.items, ...learned] };
}
