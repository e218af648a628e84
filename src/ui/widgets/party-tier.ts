import { type Hero, sumOf, tierOf } from "../../rules/index.ts";

/** The tier of the heroes' mean level. */
export const tierOfParty = (party: readonly Hero[]): number =>
  tierOf({ level: Math.round(sumOf(party.map(({ level }) => level)) / Math.max(1, party.length)) });
