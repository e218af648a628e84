import type { Effect } from "../model/effects.ts";

const isOwn = (effect: Effect): boolean =>
  effect.kind === "summon"
    ? effect.where !== "target"
    : effect.to === "self" || effect.kind === "revive" || effect.kind === "move";

/** It is there for the sake of the blow. */
const servesBlow = (effect: Effect): boolean =>
  effect.kind === "forcedMove"
    ? !effect.fromCentre
    : effect.kind !== "zone" && effect.kind !== "condition" && "until" in effect
      ? effect.until.some((end) => ["nextRoll", "nextAttack", "turnEnds"].includes(end))
      : effect.kind === "roll";

/** W3: the part of an Engage that happens whoever is there. `hasPoint`: the point of its group is still in reach. */
export function regardlessOf(effects: Effect[], hasPoint: boolean): Effect[] {
  const indexOf = (test: (effect: Effect) => boolean): number => [...effects.map(test), true].indexOf(true);
  const aimedFrom = indexOf((effect) => !isOwn(effect));
  const paidFrom = indexOf(({ kind }) => kind === "pay");
  return effects.filter((effect, at) =>
    effect.kind === "zone" && effect.to === "targets"
      ? hasPoint
      : isOwn(effect) && !servesBlow(effect) && at < paidFrom && (at < aimedFrom || effect.on === "always"),
  );
}
