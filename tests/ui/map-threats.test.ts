import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { cuesOf } from "../../src/ui/map/cues.ts";
import { groundOf, rangeAreaOf } from "../../src/ui/map/ground.ts";
import { outlookOf, risksOf, withMoves, withPlan } from "../../src/ui/map/outlook.ts";
import { point, wall } from "../rules/boards.ts";
import { adversary, cell, Game, hero, lasting, minion, shield, weapon } from "../rules/game.ts";

const floor = { map: "map", grid: "square", from: point(0, 0), to: point(30, 30), origin: point(0.5, 0.5) };
const EVERYONE = ["a", "b", "orc"];

/** An orc at [10, 10] has telegraphed at hero a, who stands to its left and whose turn it is. */
function facing(orc = {}, a = {}, engage = { ability: "attack", targets: ["a"] }) {
  const heroes = [hero("a", { place: cell(9, 10), ...a }), hero("b", { place: cell(10, 12) })];
  const game = new Game([...heroes, adversary("orc", { place: cell(10, 10), ...orc })], { order: "wedgeTracker" });
  return game.fight().pair("orc", "a", { engage }).turn("a");
}

const spacesOf = ({ tiles }) => tiles.reduce((sum, [from, , to]) => sum + (to.x - from.x) * (to.y - from.y), 0);
const holds = ({ tiles }, x, y) => tiles.some(([from, , to]) => x >= from.x && x < to.x && y >= from.y && y < to.y);
const groundFor = ({ table }, id = "a", isDragged = false) => groundOf(table, floor, EVERYONE, id, isDragged);
const withWalls = ({ table }, walls) => ({ table: { ...table, maps: { map: { ...table.maps.map, walls } } } });

describe("the ground", () => {
  test("[W3] a telegraph is a danger to its target alone, and its rim is safe", () => {
    const own = groundFor(facing());
    expect([spacesOf(own.danger), own.others, own.havens.length]).toEqual([9, [], 15]);
    expect(own.havens[0]).toEqual({ at: cell(8, 10), stamina: 0 });
    const other = groundFor(facing(), "b");
    expect([spacesOf(other.danger), other.others.map(spacesOf), other.havens]).toEqual([0, [9], []]);
  });

  test("[W3] a long shot is not striped, and a hero who cannot get out of it is told so", () => {
    const archer = { attack: { range: "far" } };
    const { danger, longShots, havens, isCornered } = groundFor(facing(archer));
    expect([spacesOf(danger), spacesOf(longShots), havens, isCornered]).toEqual([0, 23 * 23, [], true]);
    expect(groundFor(withWalls(facing(archer), [wall(8, 5, 8, 9)])).isCornered).toBe(false);
  });

  test("[W3] a hero is not called cornered only because their roll is still open", () => {
    const game = facing({}, { items: [weapon("sword")] });
    game.do({ type: "use", hero: "a", ability: "sword", targets: ["orc"] }, [2, 2, 2]);
    expect([game.table.flow.waits.map(({ kind }) => kind), groundFor(game).isCornered]).toEqual([["powerRoll"], false]);
  });

  test("[W3] [D6] a lunge widens the danger, and goes round a wall only as far as its steps do", () => {
    expect(holds(groundFor(facing({ lunge: 2 })).danger, 13, 10)).toBe(true);
    const { danger } = groundFor(withWalls(facing({ lunge: 2 }), [wall(11, 9.2, 11, 20)]));
    expect([holds(danger, 7, 10), holds(danger, 11, 8), holds(danger, 11, 12), holds(danger, 13, 10)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test("[T2] [T3] the safe spaces are those that can be paid for", () => {
    const game = facing()
      .do({ type: "use", hero: "a", ability: "breath" })
      .edit("a", { stamina: { value: 1, max: 12 } });
    const { havens, range } = groundFor(game, "a", true);
    expect(havens.map(({ at, stamina }) => [at.x, stamina])).toEqual(Array(3).fill([8.5, 1]));
    expect([spacesOf(range.free), spacesOf(range.paid)]).toEqual([0, 3]);
    expect(groundFor(game.edit("a", { stamina: { value: 0, max: 12 } })).havens).toEqual([]);
  });

  test("[G5] an adversary that this viewer cannot see marks no ground", () => {
    expect(groundOf(facing().table, floor, ["a", "b"], "a", false)).toMatchObject({
      danger: { tiles: [] },
      havens: [],
    });
  });

  test("[D5] [D6] an aimed ability's range stops at a wall", () => {
    const { table } = withWalls(facing(), [wall(9, 0, 9, 30)]);
    expect(spacesOf(rangeAreaOf(table, floor, table.creatures.a, weapon("sword").ability))).toBe(6);
  });
});

describe("the outlook", () => {
  const riskTo = (table) => risksOf(outlookOf(table).readings).get("a");

  test("[D2] [D3] [W3] the HP at risk counts resistance, and is gone once the hero is out of reach", () => {
    expect(riskTo(facing().table).hp).toBe(2);
    const tough = lasting("tough", { changes: [{ kind: "resistance", types: [] }] });
    expect(riskTo(facing({}, { effects: [tough] }).table).hp).toBe(1);
    expect(riskTo(withMoves(facing().table, [["a", cell(8, 10)]]))).toMatchObject({ hp: 0, lands: [], misses: [{}] });
  });

  test("[W1] [W2] a suggested plan shows what the real one then telegraphs", () => {
    const creatures = [
      hero("a", { place: cell(2, 2) }),
      adversary("orc", { place: cell(7, 2) }),
      minion("rat", 4, { place: cell(4, 4) }),
    ];
    const game = new Game(creatures, { order: "wedgeTracker" }).fight();
    const summaryOf = (table) =>
      outlookOf(table).readings.map(({ from, inReach, preview }) => [
        from,
        inReach,
        preview().damage.average,
        preview().hp,
      ]);
    const supposed = summaryOf(
      withPlan(game.table, { adversary: "orc", engage: { ability: "attack" }, approach: true }),
    );
    expect(supposed).toEqual([[cell(3, 2), ["a"], 6, { a: 2 }]]);
    expect(summaryOf(game.pair("orc", "a").table)).toEqual(supposed);
  });

  test("[W3] a supposed blow that defeats an adversary takes its telegraph away", () => {
    const { table } = facing({ hp: { marked: 4, max: 5 } });
    const sword = rules.usableOf(table, table.creatures.a, "sword");
    const after = rules.previewEffects(table, table.creatures.a, sword, ["orc"], {
      effects: sword.ability.effects,
      redirect: null,
    });
    expect([outlookOf(table).readings.length, outlookOf(after).readings.length]).toEqual([1, 0]);
  });
});

describe("cues", () => {
  /** The cues of each command of a game, as the map gets them. */
  function watch(game) {
    const [earlier, play] = [[...game.events], game.do.bind(game)];
    game.do = (...given) => {
      play(...given);
      game.cues = cuesOf(game.events, earlier, game.table);
      earlier.push(...game.events);
      return game;
    };
    return game;
  }
  const word = (said) => ({ kind: "word", on: "a", word: said });
  const strike = (hits) => ({ kind: "strike", by: "orc", on: "a", hits });
  const turnOf = (orc = {}, a = {}) => {
    const creatures = [hero("a", { place: cell(9, 10), ...a }), adversary("orc", { place: cell(10, 10), ...orc })];
    return watch(new Game(creatures, { order: "wedgeTracker" }).fight())
      .pair("orc", "a")
      .turn("a");
  };

  test("[D1] [W3] a low roll and a hero who got away are both misses", () => {
    expect(turnOf().end([2]).cues).toEqual([strike(false), word("missed")]);
    expect(
      turnOf()
        .edit("a", { place: cell(2, 2) })
        .end().cues,
    ).toEqual([word("missed")]);
  });

  test("[X2] [X3] [D3] a hit strikes once, and its answer decides what floats", () => {
    const answered = (attack, answer) => {
      const game = turnOf({ attack }, { items: [shield("shield", { power: 5 })] }).end([15]);
      expect(game.cues).toEqual([strike(true)]);
      return game.answer("answerHit", answer).cues;
    };
    expect(answered({}, {})).toEqual([{ kind: "wound", on: "a", damage: 5, marked: 2 }]);
    expect(answered({}, { blocks: ["shield"] })).toEqual([word("blocked")]);
    expect(answered({ range: "far" }, { dodge: 5 })).toEqual([word("dodged")]);
  });

  test("[D3] a hero's blow strikes, wounds, pushes and fells", () => {
    const effects = [
      { kind: "forcedMove", amount: 2 },
      { kind: "damage", amount: 4 },
    ];
    const game = turnOf({ hp: { marked: 4, max: 5 } }, { items: [weapon("sword", { effects })] });
    const cues = game.strike("a", "orc", [3, 3, 3]).cues;
    expect(cues.map(({ kind, on }) => `${kind} ${on}`)).toEqual(["slide orc", "strike orc", "wound orc", "fall orc"]);
  });

  test("[G5] a blow from someone unseen has no strike to say where it came from", () => {
    const game = turnOf({}, { standingAnswer: "take" });
    const before = game.edit("orc", { concealed: true }).table;
    const { events, table } = game.end([15]);
    const heading = {
      type: "heading",
      who: { id: "orc", name: "orc", concealed: true },
      card: events.find(({ type }) => type === "wound").card,
    };
    const stamped = rules.stampEvents([heading, ...events], { before, after: table, named: new Set(), earlier: [] });
    const seen = rules.eventsSeenBy(stamped, { gm: false, owns: (id) => id === "a" });
    expect(cuesOf(seen, [], table)).toEqual([{ kind: "wound", on: "a", damage: 5, marked: 2 }]);
  });
});
