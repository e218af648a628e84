import { expect, test } from "vitest";
import { type Command, decide, mayIssue, scenePlan, seededChance } from "../../src/rules/index.ts";
import { adversary, cell, environment, hero, playerOf, tableOf, track } from "./game.ts";

const ogre = adversary("ogre", { hp: track(3, 5), place: { ...cell(0, 0, 2), map: "" } });
const cast = [hero("ada", { place: cell(1, 1) }), adversary("rat", { place: cell(2, 1) }), environment("fog")];
const start = { ...tableOf(cast), bestiary: { ogre } };
const copies = [10, 14].map((x) => ({ actor: "ogre", at: { x, y: 5 } }));
const PLACE = { type: "place", map: "map", copies } as const;

function after(...commands: Command[]) {
  const chance = seededChance(1);
  return commands.reduce((table, command) => decide(table, command, chance).table, start);
}
const ogresIn = ({ creatures }) => Object.values(creatures).filter(({ stock }) => stock === "ogre");

test("[G8] placed adversaries arrive unhurt, at their own size, and hidden if the GM says so", () => {
  expect(ogresIn(after({ ...PLACE, hidden: true }))).toMatchObject([
    { place: cell(9, 4, 2), hp: track(0, 5), concealed: true },
    { place: cell(13, 4, 2), concealed: true },
  ]);
  const mixed = [{ ...copies[0], tier: 3 }, copies[1]];
  expect(ogresIn(after({ ...PLACE, copies: mixed })).map(({ tier }) => tier)).toEqual([3, 1]);
  expect(mayIssue(start, PLACE, playerOf("ada"))).toBe(false);
});

test("[G8] they join the fight on their map, and the running Scene takes their environment", () => {
  const table = after(
    { type: "beginScene", plan: scenePlan(), heroes: ["ada"], map: "map" },
    { type: "startFight", members: ["ada", "rat"] },
    { ...PLACE, environment: "fog" },
  );
  expect(table.fight.members).toEqual(expect.arrayContaining(ogresIn(table).map(({ id }) => id)));
  expect(ogresIn(table).map(({ tension }) => tension)).toEqual([2, 2]);
  expect(table.scene.environment).toBe("fog");
});

test("[G8] nothing is placed if the map, a stat block or the environment is gone", () => {
  const lost = [
    { map: "lost" },
    { copies: [...copies, { ...copies[0], actor: "constructor" }] },
    { environment: "rat" },
  ];
  for (const change of lost) expect(decide(start, { ...PLACE, ...change }, seededChance(1)).refusal?.key).toBe("gone");
});
