import { TUNING } from "../model/tuning.ts";
import type { Outcome } from "../model/words.ts";
import { powerOutcomeOf } from "./outcomes.ts";

const faces = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

/** R1: the exact chance that an Action Roll succeeds. Matching dice always do. */
export function actionOddsOf(modifier: number, advantage: number, difficulty: number, [hope, fear] = [12, 12]): number {
  const smaller = Math.min(hope, fear);
  const edges = advantage === 0 ? [0] : faces(6).map((face) => face * Math.sign(advantage));
  let successes = 0;
  for (const edge of edges) {
    for (let sum = 2; sum <= hope + fear; sum++) {
      const pairs = Math.min(smaller, sum - 1, hope + fear + 1 - sum);
      successes += sum + modifier + edge >= difficulty ? pairs : Number(sum % 2 === 0 && sum <= 2 * smaller);
    }
  }
  return successes / (hope * fear * edges.length);
}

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

/** The chance of each number of successes, from none to `tries`. */
function binomial(tries: number, chance: number): number[] {
  const odds = [(1 - chance) ** tries];
  for (let count = 0; count < tries; count++)
    odds.push((((odds[count] ?? 0) * (tries - count)) / (count + 1)) * (chance / (1 - chance)));
  return odds;
}

/** The exact odds of a Power Roll. */
export function oddsOf(dice: number): Odds {
  const hitFaces = 7 - TUNING.hitFace;
  const hits = binomial(dice, hitFaces / 6);
  const outcomes = { critical: 0, successHope: 0, successFear: 0, failureHope: 0, failureFear: 0 };
  for (const [count, ofHits] of hits.entries()) {
    const [noSix = 0, oneSix = 0] = binomial(count, 1 / hitFaces);
    for (const [risks, ofRisks] of binomial(dice - count, 1 / (6 - hitFaces)).entries()) {
      outcomes[powerOutcomeOf({ hits: count, risks, momentum: 0 })] += ofHits * ofRisks * (noSix + oneSix);
      if (count > 1)
        outcomes[powerOutcomeOf({ hits: count, risks, momentum: 2 })] += ofHits * ofRisks * (1 - noSix - oneSix);
    }
  }
  const success = 1 - (hits[0] ?? 0);
  return { outcomes, success, risk: 1 - (5 / 6) ** dice, hits, averageHits: (dice * hitFaces) / 6 };
}
