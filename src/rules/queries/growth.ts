import type { HeroData } from "../model/creatures.ts";
import type { Trait } from "../model/words.ts";

/** How the guides make a hero and raise a level. They are advice: a sheet can be edited to anything. */

export const TOP_LEVEL = 10;
export const STARTING_EXPERIENCES = 2;
/** How many of a calling's abilities are picked at level 1 (H8). */
export const FIRST_PICKS = 2;
export const STARTING_COINS = 20;
export const EXPERIENCE_BONUS = 2;

export type Traits = Record<Trait, number>;
export type Growth = Pick<HeroData, "level" | "thresholds" | "traits" | "hp" | "stress" | "stamina" | "experiences">;
