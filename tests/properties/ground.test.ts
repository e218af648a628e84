import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, aTurn, cell, feature, Game, hero, playerOf, track, weapon } from "../rules/game.ts";
import { object, patch, trap } from "../rules/scenery.ts";

const spot = fc.record({ x: fc.integer({ min: 6, max: 14 }), y: fc.integer({ min: 6, max: 14 }) });
const zone = fc.record({
  at: spot,
  size: fc.integer({ min: 0, max: 2 }),
  difficult: fc.boolean(),
  affects: fc.constantFrom("everyone", "enemies", "allies"),
  amount: fc.constantFrom("2", "7", "2d6"),
});
const cases = fc.record({
  zones: fc.array(zone, { minLength: 1, maxLength: 3 }),
  grid: fc.constantFrom("square", "hexRows", "gridless"),
  to: spot,
  spaces: fc.integer({ min: 1, max: 4 }),
});

const laid = (zones) =>
  zones.map(({ at, amount, ...rest }, index) =>
    patch(`zone${index}`, cell(at.x, at.y), { ...rest, name: `Zone ${index}`, effects: [{ kind: "damage", amount }] }),
  );
const onGrid = (game, grid) => ({ ...game.table, maps: { map: { ...game.table.maps.map, grid } } });
const loaded = (isHigh) => ({ ...rules.seededChance(1), roll: (sides) => (isHigh ? sides : 1) });
const sturdy = { hp: track(0, 30), standingAnswer: "take" };

/** The zones appear once the turn has begun, so that nobody starts it in one. */
function turnAmong(zones, grid, a = {}) {
  const others = [adversary("orc", { hp: track(0, 30), place: cell(11, 10) }), trap("pit", cell(10, 13))];
  const table = onGrid(aTurn({ ...sturdy, place: cell(10, 10), ...a }, others), grid);
  const creatures = { ...table.creatures, ...Object.fromEntries(laid(zones).map((each) => [each.id, each])) };
  return rules.withAuras({ ...table, creatures });
}

test("[Z2] [Z3] [G5] a drag costs what the player's own table says, and enters the zones that it warns of", () => {
  const tally = { slowed: 0, burned: 0 };
  const property = fc.property(cases, ({ zones, grid, to }) => {
    const table = turnAmong(zones, grid);
    const view = rules.tableSeenBy(table, playerOf("a"));
    const command = { type: "move", hero: "a", to: cell(to.x, to.y) };
    expect(rules.refusalOf(view, command)).toEqual(rules.refusalOf(table, command));
    const { stamina, way } = rules.movePriceOf(view, view.creatures.a, command);
    const { entered, extra } = rules.footingOf(view, view.creatures.a, view.creatures.a.place, way);
    const { refusal, table: after, events } = rules.decide(table, command, loaded(false));
    if (refusal) return;
    expect(table.creatures.a.stamina.value - after.creatures.a.stamina.value).toBe(stamina);
    const caught = events.filter(({ key }) => key === "inZone").map(({ words }) => words.name);
    expect(caught).toEqual(entered.map(({ name }) => name));
    tally.slowed += Math.sign(extra);
    tally.burned += caught.length;
  });
  fc.assert(property, { seed: 21, numRuns: 120 });
  expect(Math.min(tally.slowed, tally.burned)).toBeGreaterThan(10);
});

test("[Z2] [P5] a push marks what the player's preview says, with the zones that it passes through", () => {
  let burned = 0;
  const property = fc.property(cases, ({ zones, grid, spaces }) => {
    const sword = weapon("sword", {
      effects: [
        { kind: "damage", amount: 1 },
        { kind: "forcedMove", amount: spaces },
      ],
    });
    const use = { type: "use", hero: "a", ability: "sword", targets: ["orc"] };
    const { table } = rules.decide(turnAmong(zones, grid, { items: [sword] }), use, loaded(false));
    const command = { type: "confirm", wait: table.flow.waits[0].id };
    const [{ marked, mostMarked }] = rules.previewConfirm(rules.tableSeenBy(table, playerOf("a")), command).wounds;
    const markedWith = (isHigh) => rules.decide(table, command, loaded(isHigh)).table.creatures.orc.hp.marked;
    expect([markedWith(false), markedWith(true)]).toEqual([marked, mostMarked]);
    burned += Number(marked > 1);
  });
  fc.assert(property, { seed: 21, numRuns: 120 });
  expect(burned).toBeGreaterThan(5);
});

test("[W10] [Z6] a great move catches whoever its area showed as its last turn ended", () => {
  const property = fc.property(
    spot,
    fc.constantFrom("all", "group"),
    fc.constantFrom(...rules.ORDERS),
    (to, pick, order) => {
      const quake = feature("quake", {
        great: 9,
        targets: { who: "everyone", pick, range: "veryClose" },
        effects: [{ kind: "mark", track: "hp" }],
      });
      const boss = adversary("boss", { place: cell(11, 10), lunge: 3, items: [quake] });
      const game = new Game([hero("a", { ...sturdy, place: cell(10, 10) }), boss, object("keg", cell(to.y, 15))], {
        order,
      }).fight();
      game.do({ type: "act", adversary: "boss", choice: { ability: "quake", targets: ["a"] } }, [], { force: true });
      game.do({ type: "takeTurn", hero: "a" }, [], { force: true }).edit("a", { place: cell(to.x, to.y) });
      const view = rules.tableSeenBy(game.table, playerOf("a"));
      const { inReach } = rules.threatOf(view, view.flow.windUps[0].intent);
      game.end();
      expect(["a", "keg"].filter((id) => game.get(id).hp.marked > 0)).toEqual(inReach);
    },
  );
  fc.assert(property, { seed: 21, numRuns: 40 });
});
