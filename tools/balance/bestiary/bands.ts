import type { Adversary } from "../../../src/rules/index.ts";

/** The least and the most that a figure may be. */
export type Band = readonly [number, number];

/** How a role is fielded, and the harm that the party should then take, as a share of what four standards do. */
export interface RoleTrial {
  copies: number;
  standards: number;
  harm: Band;
}

const EVEN: Band = [0.75, 1.35];
const STRONG: Band = [0.95, 1.7];
const WEAK: Band = [0.65, 1.25];

const ROLE_TRIALS: Record<string, RoleTrial> = {
  standard: { copies: 2, standards: 2, harm: EVEN },
  horde: { copies: 2, standards: 2, harm: EVEN },
  ranged: { copies: 2, standards: 2, harm: EVEN },
  skulk: { copies: 2, standards: 2, harm: EVEN },
  solo: { copies: 1, standards: 1, harm: EVEN },
  bruiser: { copies: 2, standards: 2, harm: STRONG },
  leader: { copies: 1, standards: 3, harm: STRONG },
  support: { copies: 2, standards: 2, harm: WEAK },
  // Minions are not in place of anyone: they make the others more dangerous (W6).
  minion: { copies: 3, standards: 4, harm: [1.1, 1.7] },
  social: { copies: 2, standards: 2, harm: [0.35, 0.9] },
};

export function trialOf({ name, role }: Adversary): RoleTrial {
  const trial = ROLE_TRIALS[role];
  if (!trial) throw new Error(`${name}: the role "${role}" has no band.`);
  return trial;
}

export const BOSS_WON: Band = [0.7, 0.9];
export const BOSS_ROUNDS: Band = [3, 5];
/** Any other fight that takes longer than this drags. */
export const ROUNDS: Band = [0, 5];

export const isIn = (value: number, [least, most]: Band): boolean => value >= least && value <= most;
