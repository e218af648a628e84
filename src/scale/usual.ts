import { meanOf } from "./amounts.ts";
import type { ScaleRow } from "./table.ts";

/** How far from its row a number may be and still count as on our scale: in points, or as a share. */
const POINTS = { difficulty: 2, stress: 2, modifier: 2, lunge: 2, overflow: 2, major: 3, severe: 3 };
const SHARES = { hp: 0.3, damage: 0.3 };
export type ScaleField = keyof typeof POINTS | keyof typeof SHARES;

/** Whether an amount is too low (-1), on our scale (0) or too high (1) beside the usual one. Dice count as their mean. */
export function offScale(field: ScaleField, own: number | string, usual: number | string): number {
  const [mean, usualMean] = [meanOf(String(own)), meanOf(String(usual))];
  const within = field === "hp" || field === "damage" ? Math.max(1, usualMean * SHARES[field]) : POINTS[field];
  return Math.abs(mean - usualMean) <= within ? 0 : Math.sign(mean - usualMean);
}

/** A row as the fields of a stat block. */
export const usualFieldsOf = ({ hp, stress, modifier, damage, overflow, ...rest }: ScaleRow) => ({
  ...rest,
  hp: { max: hp },
  stress: { max: stress },
  attack: { modifier: String(modifier), damage },
});
