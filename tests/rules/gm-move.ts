import { adversary, Game, hero } from "./game.ts";

export const HIT = [15];
export const MISS = [2];
export const orc = (items, more = {}) => adversary("orc", { items, ...more });

/** A GM move with tokens and Fear to spare, against hero a, who takes every hit. */
export function gmMove(foes, a = {}, others = []) {
  const game = new Game([hero("a", { standingAnswer: "take", ...a }), ...others, ...foes], { order: "tracker" });
  return game.fight().pool("actionTokens", 6).pool("fear", 5).cutIn();
}
export const dealt = (game) => game.events.filter(({ type }) => type === "wound").map(({ damage }) => damage);
