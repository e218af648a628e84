import { addendsOf, averageOf, formulaOf, formulaText } from "../rules/index.ts";

export const meanOf = (amount: string): number => averageOf(formulaOf(amount));

const SIDES = [20, 12, 10, 8, 6, 4];
/** The share of our usual damage that its dice give. */
const ROLLED_SHARE = 0.4;
const meanOfDie = (sides: number): number => (sides + 1) / 2;

/** An amount with this mean. It keeps its die, unless that one die is already too much. */
export function withMean(amount: string, mean: number): string {
  const { dice } = formulaOf(amount);
  if (Math.abs(meanOf(amount) - mean) < 0.5) return amount;
  const own = dice.find(({ count }) => count > 0)?.sides;
  const sides = own && [own, ...SIDES].find((each) => each <= own && meanOfDie(each) <= mean + 0.5);
  if (!sides) return String(Math.max(1, Math.round(mean)));
  const count = Math.max(1, Math.round((mean * ROLLED_SHARE) / meanOfDie(sides)));
  return formulaText({ dice: [{ count, sides }], flat: Math.max(0, Math.round(mean - count * meanOfDie(sides))) });
}

/** It is only dice and numbers, with no X and no name such as `@tier`. */
export const isPlain = (amount: string): boolean =>
  !/x/i.test(amount) && addendsOf(amount).every(({ name }) => name === null);

/** Keeps its dice, and changes its flat part. */
export function shifted(amount: string, by: number): string {
  if (by === 0) return amount;
  if (!isPlain(amount)) return `${amount}${by < 0 ? "" : "+"}${by}`;
  const { dice, flat } = formulaOf(amount);
  return formulaText({ dice, flat: flat + by });
}
