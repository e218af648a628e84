import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { content } from "../../tools/balance/fights.ts";
import { adversary, cell, Game, hero, perk, playerOf, track } from "./game.ts";

const send = (more = {}) => ({ type: "sendCompanion", hero: "a", ability: "attack", ...more });
const whistle = (name) =>
  perk(name, { kind: "setup", targets: { who: "self" }, effects: [{ kind: "companion", name }] });
const call = (ability = "wolf") => ({ type: "use", hero: "a", ability });

/** Hero a has the wolf, which is not named as the fight starts. */
function withWolf(wolf = {}, others = []) {
  const game = new Game(
    [
      hero("a", { place: cell(1, 1), companion: "wolf" }),
      adversary("wolf", { place: cell(2, 1), friendly: true, ...wolf }),
      adversary("orc", { place: cell(8, 1) }),
      ...others,
    ],
    { order: "tracker" },
  );
  return game.do({ type: "startFight", members: rules.without(Object.keys(game.table.creatures), "wolf"), map: "map" });
}

function withWhistle(more = {}) {
  const a = hero("a", { place: cell(1, 1), items: [whistle("wolf"), whistle("crow")], ...more });
  const game = new Game([a, adversary("orc", { place: cell(8, 1) })], { order: "tracker" });
  game.table.bestiary = {
    wolf: adversary("wolf", { attack: { damage: "1d6+2" } }),
    crow: adversary("crow", { hp: track(0, 3) }),
  };
  return game.fight().turn("a");
}

const companionIn = (game) => rules.companionOf(game.table, game.get("a"));

test("[L4] a companion joins its hero's fight at their side, unless it is defeated", () => {
  const game = withWolf({ place: cell(20, 20) });
  expect(game.table.fight.members).toEqual(["a", "orc", "wolf"]);
  expect(rules.distanceOf(game.table, game.get("a").place, game.get("wolf").place)).toBe(1);
  expect(withWolf({ hp: track(5, 5) }).table.fight.members).toEqual(["a", "orc"]);
});

test("[L4] it moves and attacks for 2 Stamina, once in a turn, with no token and no Setup left", () => {
  const game = withWolf();
  expect(game.why(send())).toBe("notYourTurn W1");
  expect(["a", "b"].map((id) => rules.mayIssue(game.table, send(), playerOf(id)))).toEqual([true, false]);
  game.turn("a").do(send(), [11]);
  expect([game.get("a").stamina.value, game.get("wolf").place, game.get("orc").hp.marked]).toEqual([10, cell(7, 1), 1]);
  expect([game.tokens, game.table.fight.turn.setup, game.why(send())]).toEqual([[], false, "alreadySent L4"]);
  // It has had its turn, so ending the hero's rolls nothing.
  game.end();
});

test("[L4] it cannot be overreached, sent at a friend, or sent further than Close", () => {
  const game = withWolf({}, [adversary("far", { place: cell(12, 1) })]).turn("a");
  expect(game.why(send({ targets: ["a"] }))).toBe("wrongTarget D4");
  expect(game.why(send({ targets: ["far"] }))).toBe("outOfRange D5");
  expect(game.why(send({ ability: "sprint" }))).toBe("gone G1");
  expect(game.why(send({ ability: "reposition", to: { x: 12.5, y: 5.5 } }))).toBe("movedTooFar W2");
  expect(rules.companionOffers(game.table, game.get("a")).map(({ command }) => command.targets)).toEqual([["orc"]]);
  expect(game.set("a", "stamina", 1).why(send())).toBe("needsStamina L4");
});

test("[L4] a move alone costs 1, to a point or to heel", () => {
  const game = withWolf({ attack: { range: "far" } })
    .turn("a")
    .do(send({ ability: "reposition", to: { x: 6.5, y: 1.5 } }));
  expect([game.get("a").stamina.value, game.get("wolf").place]).toEqual([11, cell(6, 1)]);
  expect(
    game
      .end()
      .turn("a")
      .do(send({ ability: "reposition" }))
      .get("wolf").place,
  ).toEqual(cell(2, 1));
});

test("[L4] unsent it does nothing but have its turn, and with its hero Fallen it acts by itself", () => {
  const game = withWolf({}, [hero("b", { place: cell(0, 0) })]);
  const brief = [{ kind: "modify", stat: "major", until: ["turnEnds"] }];
  game.do({ type: "applyEffects", targets: ["wolf"], name: "Brief", effects: brief });
  game.turn("a").end().turn("b").end();
  expect([game.get("wolf").effects, game.get("wolf").place]).toEqual([[], cell(2, 1)]);
  expect(game.set("a", "hp", 6).turn("b").end([11]).get("orc").hp.marked).toBe(1);
});

test("[L4] the GM binds an ally to one hero at a time", () => {
  const game = withWolf({}, [hero("b")]).do({ type: "setSide", creature: "wolf", side: "heroes", hero: "b" });
  expect([game.get("a").companion, game.get("b").companion]).toEqual(["", "wolf"]);
  game.do({ type: "setSide", creature: "wolf", side: "adversaries" });
  expect([game.get("b").companion, rules.sideOf(game.get("wolf"))]).toEqual(["", "adversaries"]);
});

test("[L5] a called companion arrives beside its hero, grown to their tier, and is not called twice", () => {
  const game = withWhistle({ level: 5 }).do(call());
  const wolf = companionIn(game);
  expect(wolf).toMatchObject({
    tier: 3,
    difficulty: 16,
    thresholds: { major: 16, severe: 23 },
    hp: { max: 7 },
    attack: { modifier: "5", damage: "1d6+8" },
    tension: 0,
  });
  expect(rules.distanceOf(game.table, game.get("a").place, wolf.place)).toBe(1);
  expect(game.table.fight.members).toContain(wolf.id);
  expect(game.end().turn("a").why(call())).toBe("doesNothing T3");
});

test("[L5] another kind takes over the wounds, and a defeated one cannot be replaced", () => {
  const game = withWhistle().do(call());
  const wolf = companionIn(game).id;
  game.set(wolf, "hp", 4).end().turn("a").do(call("crow"));
  const crow = companionIn(game);
  expect([crow.stock, crow.hp, game.get(wolf).concealed]).toEqual(["crow", track(2, 3), true]);
  expect(game.table.fight.members).toEqual(["a", "orc", crow.id]);
  expect(game.set(crow.id, "hp", 3).end().turn("a").why(call())).toBe("doesNothing T3");
});

test("[L5] one that was left on another map follows into the next fight, wounds and all", () => {
  const game = withWhistle().do(call());
  const old = companionIn(game).id;
  game
    .set(old, "hp", 2)
    .do({ type: "endFight" })
    .edit(old, { place: { ...cell(1, 1), map: "before" } });
  game.do({ type: "startFight", members: ["a", "orc"] });
  expect(companionIn(game)).toMatchObject({ hp: { marked: 2 }, place: { map: "map" } });
  expect(game.table.fight.members).toEqual(["a", "orc", companionIn(game).id]);
});

test("[L6] a companion rests with its hero", () => {
  const game = withWolf({ hp: track(4, 5), stress: track(2, 3), conditions: ["restrained"] }).do({ type: "endFight" });
  game.do({ type: "rest", length: "short", heroes: [{ hero: "a", tracks: [] }] }, [1]);
  expect(game.get("wolf")).toMatchObject({ hp: { marked: 1 }, stress: { marked: 0 }, conditions: ["restrained"] });
  game.do({ type: "rest", length: "long", heroes: [{ hero: "a" }] }, [1]);
  expect(game.get("wolf")).toMatchObject({ hp: { marked: 0 }, conditions: [] });
});

test.each(content.companions)("[L4] the $name can be sent to do each of its actions", (companion) => {
  const game = withWolf({ ...companion, id: "wolf", place: cell(2, 1) })
    .set("a", "hp", 1)
    .turn("a");
  const offers = rules.companionOffers(game.table, game.get("a"));
  const actions = companion.items.filter(({ ability }) => ability.kind === "action");
  expect(offers.map(({ action }) => action.id).sort()).toEqual(["attack", ...rules.idsOf(actions)].sort());
  for (const { command } of offers) {
    const { creatures } = rules.previewCommand(game.table, command);
    expect([creatures.a.hp, creatures.orc]).not.toEqual([game.table.creatures.a.hp, game.table.creatures.orc]);
  }
  expect(rules.sideOf(companion)).toBe("heroes");
});
