import { type Creature, type Effect, type Hero, roomOn } from "../rules/index.ts";
import { worthOf } from "./worth.ts";

/** How the heroes weigh their choices, all in their own HP. */
export const HERO_WORTH = {
  /** One HP of an adversary's, and defeating it over and above that. */
  enemyHp: 0.35,
  defeat: 0.5,
  /** One HP of an ally's. */
  allyHp: 0.5,
  /** A hero's Fall, over and above the HP. */
  fall: 2.5,
  armor: 0.6,
  /** A point of Stamina that would otherwise go into attacks. */
  stamina: 0.17,
  /** One that is saved for a later turn, and what it gains from being at hand when a blow comes. */
  savedStamina: 0.1,
  guardingStamina: 0.2,
  /** A point of Momentum that an Interrupt needs, and any other. */
  neededMomentum: 0.35,
  spareMomentum: 0.08,
  winded: 0.9,
  /** A roll with Fear gives the GM that, and a move. */
  withFear: 0.35,
  risk: 0.03,
  /** An action token on the tracker. */
  token: 0.25,
  /** A consumable cannot be used again in the next fight. */
  consumable: 0.8,
} as const;

/** A hero with this little HP left is one good hit from Falling. */
export const IN_DANGER = 2;

/** What marking so much HP costs this hero. The last few are the dearest. */
export function costOfWound(hero: Hero, marked: number): number {
  const left = roomOn(hero, "hp");
  if (marked === 0) return 0;
  if (marked >= left) return left + HERO_WORTH.fall;
  return left - marked <= IN_DANGER ? 1.3 * marked : marked;
}

/** These do something only to an action that is declared, so a preview is the only measure of them. */
const NEEDS_A_TELEGRAPH = ["forcedMove", "redirect", "deny", "swap", "delay"];

/** What effects on an adversary are worth for later turns, whatever they do to a telegraph now. */
export const lastingWorthOf = (effects: readonly Effect[], x: string, hero: Hero, target?: Creature): number =>
  HERO_WORTH.enemyHp *
  worthOf(
    effects.filter(({ kind }) => !NEEDS_A_TELEGRAPH.includes(kind)),
    x,
    hero,
    target,
  );
