import { type Ability, conditionId, type Foe, fromItems } from "../rules/index.ts";
import { remembered } from "./ranking.ts";

function conditionsAskedBy({ only, targets, effects }: Ability): string[] {
  const ofEffects = effects.flatMap((effect) => [...effect.only, ...("when" in effect ? effect.when : [])]);
  const tested = [...only, ...targets.only, ...ofEffects].flatMap((test) =>
    test.kind === "status" && !test.not ? test.name : [],
  );
  return [targets.having, ...tested].filter(Boolean).map(conditionId);
}

const known = remembered<object, Set<string>>();

/** Whether some feature of its own waits for this condition, so that giving it sets that feature up. */
export function setsUp(foe: Foe, condition: string): boolean {
  const own = fromItems(foe);
  return known(own, () => new Set(own.grants.flatMap(({ ability }) => conditionsAskedBy(ability)))).has(
    conditionId(condition),
  );
}
