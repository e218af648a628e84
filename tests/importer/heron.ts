import { expect } from "vitest";
import { creatureOf } from "../../src/importer/index.ts";
import { cell } from "../rules/game.ts";
import { at, open } from "../rules/small-fight.ts";
import { blocksIn, HERON } from "./support.ts";

/** A small fight against an imported adversary. */

export const FORCE = { force: true };

/** The Heron stands at 10,10. Its standard attack is +4 at Close, and deals 1d6+2. Each line is "Kind: text". */
export function heron(lines: string[], more = {}) {
  const text = lines.map((line, index) => `Trick ${"ABC"[index]} - ${line}`).join("\n");
  const [block] = blocksIn(HERON.replace("3d8+2", "1d6+2") + text);
  expect(block.features.map(({ automation }) => automation)).toEqual(lines.map(() => "full"));
  return { ...creatureOf(block, "orc"), place: cell(10, 10), ...more };
}
export const fight = (lines: string[], ...others) =>
  open(heron(lines), ...(others.length > 0 ? others : [at("a", 11, 10)])).pool("fear", 5);

export const use = (game, targets?, dice = [], more = {}) =>
  game.do(
    { type: "act", adversary: "orc", choice: { ability: game.get("orc").items[0].id, targets, ...more } },
    dice,
    FORCE,
  );
export const wounds = ({ events }) =>
  events.flatMap(({ type, who, damage }) => (type === "wound" ? `${who.id} ${damage}` : []));
export const spot = (game, id) => [game.get(id).place.x - 0.5, game.get(id).place.y - 0.5];
export const walled = (game, ...walls) => {
  const map = {
    ...game.table.maps.map,
    walls: walls.map(([x1, y1, x2, y2, sight = "blocked"]) => ({
      a: { x: x1, y: y1 },
      b: { x: x2, y: y2 },
      sight,
      openSide: null,
      levels: [],
    })),
  };
  game.table = { ...game.table, maps: { map } };
  return game;
};
