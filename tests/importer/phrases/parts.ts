/** Pieces of the abilities that the phrases become. */

export const cause = { who: "cause" };
export const attack = { kind: "attack" };
export const damage = (amount, more = {}) => ({ kind: "damage", amount, ...more });
export const fear = { kind: "gain", pool: "fear", amount: "1" };
