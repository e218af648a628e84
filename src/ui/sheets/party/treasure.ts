import { type Item, leastBy, partyOf, type Roller, sumOf, type Table, tierOf } from "../../../rules/index.ts";

/** The coins that each hero's d6 is multiplied by, in each tier (B5). */
export const PURSES = [5, 10, 30, 100];

export interface Ware {
  uuid: string;
  item: Item;
}

/** That of the party's highest level. */
export const partyTierOf = (table: Table): number => Math.max(1, ...partyOf(table).map(tierOf));

/** Coins for each hero, and one relic of the tier. It is one that the party has fewest of, so none comes twice early. */
export function drawTreasure(
  table: Table,
  tier: number,
  wares: Ware[],
  roll: Roller,
): { coins: number; wares: string[] } {
  const party = partyOf(table);
  const coins = sumOf(party.map(() => roll(6) * (PURSES[tier - 1] ?? 0)));
  const held = [table.stash, ...party].flatMap(({ items }) => items);
  const timesHeld = ({ item }: Ware): number => held.filter(({ name }) => name === item.name).length;
  const relics = wares.filter(({ item }) => item.kind === "relic" && item.tier === tier);
  const rarest = leastBy(relics, timesHeld);
  const fresh = relics.filter((relic) => rarest && timesHeld(relic) === timesHeld(rarest));
  const drawn = rarest && fresh[roll(fresh.length) - 1];
  return { coins, wares: drawn ? [drawn.uuid] : [] };
}
