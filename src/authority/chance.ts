import type { Chance } from "../rules/engine/chance.ts";

/** Faces come from Foundry's own source of randomness, mapped as its dice map it. */
export const foundryChance: Chance = {
  roll: (sides) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides)),
  id: () => foundry.utils.randomID(),
  creatureId: (map) => `${map ? `Scene.${map}.Token` : "Actor"}.${foundry.utils.randomID()}`,
};
