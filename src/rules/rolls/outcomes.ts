import { TUNING } from "../tuning.ts";
import type { Outcome } from "../vocabulary/words.ts";

export interface Tally {
  hits: number;
  /** One for each 6. */
  momentum: number;
  risks: number;
}

/** P2 */
export function tallyOf(faces: readonly number[]): Tally {
  const tally = { hits: 0, momentum: 0, risks: 0 };
  for (const face of faces) {
    if (face >= TUNING.hitFace) tally.hits++;
    if (face === 6) tally.momentum++;
    if (face === 1) tally.risks++;
  }
  return tally;
}

const outcomeOf = (success: boolean, withFear: boolean): Outcome =>
  success ? (withFear ? "successFear" : "successHope") : withFear ? "failureFear" : "failureHope";

/** P8: of the tally after Momentum has been spent. */
export const powerOutcomeOf = ({ hits, momentum, risks }: Tally): Outcome =>
  momentum >= 2 && risks === 0 ? "critical" : outcomeOf(hits > 0, risks > 0);

/** R1 */
export const actionOutcomeOf = (hope: number, fear: number, success: boolean): Outcome =>
  hope === fear ? "critical" : outcomeOf(success, fear > hope);

export interface Odds {
  /** P8: the chance of each outcome with no Momentum spent. */
  outcomes: Record<Outcome, number>;
  success: number;
  /** Of at least one Risk. */
  risk: number;
  /** `hits[n]` is the chance of exactly n Hits. */
  hits: number[];
  averageHits: number;
}

/** The exact odds of a Power Roll. */
export function oddsOf(dice: number): Odds {
  const hit = (7 - TUNING.hitFace) / 6;
  const noRisk = (5 / 6) ** dice;
  const noHit = (1 - hit) ** dice;
  const neither = (5 / 6 - hit) ** dice;
  const critical = dice < 2 ? 0 : noRisk - (4 / 6) ** dice - (dice / 6) * (4 / 6) ** (dice - 1);
  const hits = [noHit];
  for (let count = 0; count < dice; count++)
    hits.push((((hits[count] ?? 0) * (dice - count)) / (count + 1)) * (hit / (1 - hit)));
  const outcomes = {
    critical,
    successHope: noRisk - neither - critical,
    successFear: 1 - noRisk - noHit + neither,
    failureHope: neither,
    failureFear: noHit - neither,
  };
  return { outcomes, success: 1 - noHit, risk: 1 - noRisk, hits, averageHits: dice * hit };
}
