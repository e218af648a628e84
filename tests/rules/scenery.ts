import { adversary, cell, feature, track } from "./game.ts";

/** Builders for zones, objects and traps. */

export const BURN = [{ kind: "damage", amount: 4 }];
export const FOG = [{ kind: "edge", edge: "disadvantage" }];

/** A zone that the GM has put on the map, by default a fire 3 spaces wide. */
export const patch = (id, place, zone, more = {}) =>
  adversary(id, {
    role: "zone",
    place,
    items: [feature("zone", { kind: "passive", effects: [{ kind: "zone", ...zone }] })],
    ...more,
  });

export const object = (id, place, items = []) => adversary(id, { role: "object", place, hp: track(0, 1), items });

/** Hidden, sprung from beside it, and dealing 4 to everyone within Very Close. */
export const trap = (id, place, ability = {}, more = {}) =>
  adversary(id, {
    role: "trap",
    place,
    concealed: true,
    hp: track(0, 1),
    items: [
      feature("blades", { targets: { who: "everyone", pick: "all", range: "veryClose" }, effects: BURN, ...ability }),
    ],
    ...more,
  });

export const walk = (game, x, y, dice = []) => game.do({ type: "move", hero: "a", to: cell(x, y) }, dice);
