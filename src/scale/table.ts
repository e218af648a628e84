import { clamp, ROLES, type Thresholds } from "../rules/index.ts";

export const TIERS = [1, 2, 3, 4] as const;
export const SCALE_ROLES = [...ROLES, "boss"] as const;
export type ScaleRole = (typeof SCALE_ROLES)[number];

/** The usual numbers of an adversary of one tier and role. */
export interface ScaleRow {
  difficulty: number;
  thresholds: Thresholds;
  /** A boss's is for four heroes. */
  hp: number;
  hpPerHero: number;
  stress: number;
  modifier: number;
  damage: string;
  /** For an attack in Melee range. */
  lunge: number;
  bringsTension: number;
  /** A minion's X (F12), which follows the damage that heroes deal. */
  overflow: number;
}

type ByTier<Value> = readonly [Value, Value, Value, Value];

/** A standard adversary. Every other role is a step from it. */
const STANDARD = {
  difficulty: [12, 14, 16, 18],
  major: [6, 8, 12, 16],
  severe: [10, 12, 16, 24],
  stress: [3, 3, 4, 4],
  modifier: [2, 4, 5, 7],
  overflow: [4, 6, 8, 10],
} satisfies Record<string, ByTier<number>>;

const LUNGE = {
  standard: [1, 2, 2, 3],
  skulk: [2, 3, 3, 3],
  boss: [2, 2, 2, 2],
  other: [1, 1, 1, 2],
} satisfies Record<string, ByTier<number>>;

const DAMAGE = {
  minion: ["2", "4", "6", "8"],
  feeble: ["1d4", "1d4+3", "1d6+5", "1d6+7"],
  light: ["1d4+2", "1d6+6", "1d6+11", "1d8+14"],
  standard: ["1d6+2", "1d8+6", "2d6+11", "2d6+15"],
  horde: ["1d8+2", "1d10+6", "1d10+12", "2d6+15"],
  heavy: ["1d8+3", "1d10+7", "2d8+14", "2d8+16"],
  boss: ["2d6+3", "2d6+11", "2d8+16", "2d8+24"],
} satisfies Record<string, ByTier<string>>;

interface Steps {
  difficulty: number;
  thresholds: readonly [major: number, severe: number] | null;
  hp: number;
  stress: number;
  modifier: number;
  damage: keyof typeof DAMAGE;
}

const BOSS_HP_PER_HERO = 7;

/** `hp` is the number itself. The rest are added to a standard's. */
const STEPS: Record<ScaleRole, Steps> = {
  standard: { difficulty: 0, thresholds: [0, 0], hp: 10, stress: 0, modifier: 0, damage: "standard" },
  bruiser: { difficulty: 0, thresholds: [1, 1], hp: 12, stress: 0, modifier: -1, damage: "heavy" },
  horde: { difficulty: -1, thresholds: [-1, -1], hp: 11, stress: -1, modifier: -1, damage: "horde" },
  leader: { difficulty: 1, thresholds: [0, 0], hp: 11, stress: 1, modifier: 1, damage: "standard" },
  minion: { difficulty: -2, thresholds: null, hp: 1, stress: -3, modifier: -2, damage: "minion" },
  ranged: { difficulty: -1, thresholds: [-1, -2], hp: 9, stress: 0, modifier: 0, damage: "standard" },
  skulk: { difficulty: 1, thresholds: [-1, -1], hp: 9, stress: 0, modifier: 1, damage: "standard" },
  social: { difficulty: 1, thresholds: [-1, -2], hp: 7, stress: 2, modifier: -2, damage: "feeble" },
  support: { difficulty: 0, thresholds: [-1, -1], hp: 9, stress: 1, modifier: 0, damage: "light" },
  solo: { difficulty: 1, thresholds: [1, 1], hp: 22, stress: 2, modifier: 0, damage: "heavy" },
  boss: { difficulty: 2, thresholds: [1, 1], hp: 4 * BOSS_HP_PER_HERO, stress: 2, modifier: 1, damage: "boss" },
};

const at = <Value>(values: readonly Value[], tier: number): Value => values[clamp(tier, 1, 4) - 1] as Value;

/** A role that we do not have counts as standard. */
export const scaleRoleOf = ({ role, boss }: { role: string; boss: boolean }): ScaleRole =>
  boss ? "boss" : (ROLES.find((known) => known === role) ?? "standard");

export function scaleRowOf(tier: number, role: ScaleRole): ScaleRow {
  const steps = STEPS[role];
  const standard = (field: keyof typeof STANDARD): number => at(STANDARD[field], tier);
  const isBoss = role === "boss";
  return {
    difficulty: standard("difficulty") + steps.difficulty,
    thresholds: {
      major: steps.thresholds && standard("major") + steps.thresholds[0],
      severe: steps.thresholds && standard("severe") + steps.thresholds[1],
    },
    hp: steps.hp,
    hpPerHero: isBoss ? BOSS_HP_PER_HERO : 0,
    stress: Math.max(1, standard("stress") + steps.stress),
    modifier: standard("modifier") + steps.modifier,
    damage: at(DAMAGE[steps.damage], tier),
    lunge: at(LUNGE[isBoss || role === "skulk" || role === "standard" ? role : "other"], tier),
    bringsTension: isBoss ? 4 : 2,
    overflow: standard("overflow"),
  };
}

export const environmentDifficultyOf = (tier: number): number => at(STANDARD.difficulty, tier);
