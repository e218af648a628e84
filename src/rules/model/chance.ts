import type { Id } from "./creatures.ts";
import type { Roller } from "./formula.ts";

/** Everything that the rules cannot know by themselves. */
export interface Chance {
  roll: Roller;
  /** A fresh id for a card, a wait or a countdown. */
  id(): string;
  /** The id that a creature summoned onto this map (or onto none) will have. */
  creatureId(map: Id | null): Id;
}

/** The same seed gives the same dice and ids (mulberry32). */
export function seededChance(seed: number): Chance {
  let state = seed | 0;
  let made = 0;
  let summoned = 0;
  return {
    roll(sides) {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
      mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
      return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides);
    },
    id: () => `id${++made}`,
    creatureId: () => `summoned${++summoned}`,
  };
}

/** For previews. `luck` runs from 0, where every die is as bad for whoever acts as it can be, to 1. */
export function diceAt(luck: number): Chance {
  const face = (sides: number, share: number): number => Math.min(sides, 1 + Math.floor(share * sides));
  let made = 0;
  return {
    roll: (sides, against) => (against ? sides + 1 - face(sides, luck) : face(sides, luck)),
    id: () => `preview${++made}`,
    creatureId: () => `preview${++made}`,
  };
}
