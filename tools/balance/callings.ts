import { forecast } from "../../src/forecast/index.ts";
import { buildHero, type Hero, sumOf } from "../../src/rules/index.ts";
import { against, content } from "./fights.ts";
import { levelOf, standardsOf } from "./tiers.ts";

/** How much the choice of a calling matters, from every party of four different ones. */

export const MOST_FOR_A_SWAP = 0.2;

const PARTY_SIZE = 4;
const Z = 1.96;

export const CALLINGS = Object.entries(content.catalog).flatMap(([reference, { kind, name }]) =>
  kind === "calling" ? { name, calling: reference } : [],
);

function partiesOf(heroes: Hero[], size: number): Hero[][] {
  if (size === 0) return [[]];
  return heroes.flatMap((hero, at) => partiesOf(heroes.slice(at + 1), size - 1).map((rest) => [hero, ...rest]));
}

export interface CallingFigures {
  /** For each calling, how much more HP a party loses with it in a seat than with an average one. */
  more: number[];
  /** What swapping the best calling for the worst adds, and the 95% margin of any one swap. */
  widest: number;
  margin: number;
  meanHpLost: number;
}

const mean = (values: number[]): number => sumOf(values) / values.length;

/** A seat multiplies the HP lost, so the callings are compared by the logarithms of their parties' means. */
export function callingFigures(tier: number, fights: number, seed = 1): CallingFigures {
  const heroes = CALLINGS.map((recipe) => buildHero(recipe, levelOf(tier), content.catalog));
  const results = partiesOf(heroes, PARTY_SIZE).map((party) => {
    const { meanHpLost, hpLost } = forecast(against(standardsOf(tier), "wedgeTracker", party), fights, seed, {
      gm: "ruthless",
    });
    const variance = sumOf(hpLost.map((count, lost) => count * (lost - meanHpLost) ** 2)) / fights;
    return { party, meanHpLost, log: Math.log(meanHpLost), error: variance / fights / meanHpLost ** 2 };
  });
  // Two callings are told apart by the parties that have just one of them.
  const apart = partiesOf(heroes.slice(2), PARTY_SIZE - 1).length;
  const sums = heroes.map((hero) => sumOf(results.map(({ party, log }) => (party.includes(hero) ? log : 0))) / apart);
  return {
    more: sums.map((sum) => Math.exp(sum - mean(sums)) - 1),
    widest: Math.exp(Math.max(...sums) - Math.min(...sums)) - 1,
    margin: Z * Math.sqrt((2 * mean(results.map(({ error }) => error))) / apart),
    meanHpLost: mean(results.map(({ meanHpLost }) => meanHpLost)),
  };
}
