import { dequal } from "dequal/lite";
import { type Adversary, type Foe, ROLES } from "../../../rules/index.ts";
import {
  environmentDifficultyOf,
  scaleRoleOf,
  type ScaleRow,
  scaleRowOf,
  usualFieldsOf,
} from "../../../scale/index.ts";
import type { AdversaryFields } from "./view.ts";

export type Rank = Partial<Pick<Adversary, "tier" | "role" | "boss">>;

/** Undefined for a role that the table does not have. */
export const rowOf = (foe: Adversary): ScaleRow | undefined =>
  foe.boss || ROLES.some((role) => role === foe.role) ? scaleRowOf(foe.tier, scaleRoleOf(foe)) : undefined;

export function hasUsualNumbers(foe: Adversary): boolean {
  const row = rowOf(foe);
  const { difficulty, thresholds, hp, stress, attack } = foe;
  const own = [difficulty, thresholds, hp.max, stress.max, Number(attack.modifier), attack.damage];
  return !!row && dequal(own, [row.difficulty, row.thresholds, row.hp, row.stress, row.modifier, row.damage]);
}

/** A change of tier or role. Numbers that are still the usual ones follow it, and any others stay as they were typed. */
export function reranked(foe: Foe, rank: Rank): AdversaryFields {
  if (foe.kind === "environment") {
    const follows = foe.difficulty === environmentDifficultyOf(foe.tier);
    return { ...rank, ...(follows && { difficulty: environmentDifficultyOf(rank.tier ?? foe.tier) }) };
  }
  const row = hasUsualNumbers(foe) && rowOf({ ...foe, ...rank });
  return { ...rank, ...(row && usualFieldsOf(row)) };
}
