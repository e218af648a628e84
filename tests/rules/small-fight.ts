import { adversary, cell, feature, Game, hero } from "./game.ts";

/** An orc with one feature called "it", in a fight where anyone may act at any time. */

const FORCE = { force: true };

export const self = { who: "self" };
export const cause = { who: "cause", range: "veryFar" };
export const STRAIN = { kind: "mark" };

export const at = (id, x, y, more = {}) => hero(id, { place: cell(x, y), standingAnswer: "take", ...more });
export const orc = (ability, more = {}) =>
  adversary("orc", { place: cell(10, 10), items: [feature("it", ability)], ...more });
export const open = (...creatures) => new Game(creatures, { order: "open", spotlight: false }).fight();
export const use = (game, targets?, dice = [], more = {}) =>
  game.do({ type: "act", adversary: "orc", choice: { ability: "it", targets, ...more } }, dice, FORCE);
export const attack = (game, target, dice, adversary = "orc") =>
  game.do({ type: "act", adversary, choice: { ability: "attack", targets: [target] } }, dice, FORCE);
export const roll = (game, id, dice, trait = "agility") =>
  game.do({ type: "actionRoll", hero: id, trait, difficulty: 12 }, dice, FORCE);
export const hurt = (game, id, amount) => game.do({ type: "damage", targets: [id], amount: String(amount) });
export const stressed = (game) =>
  Object.values(game.table.creatures).flatMap(({ id, stress }) => (stress?.marked ? id : []));
