import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, feature, GM, hero, named, playerOf, tableOf, track, weapon } from "../rules/game.ts";

/** Each adversary's name, features and damage carry its own marker, which may show only while it can be seen. */
const FOES = { orc: cell(4, 2), ghost: cell(3, 3), inmate: cell(9, 2), lurker: cell(8, 6), spy: cell(1, 3) };
const markerOf = (id) => `MARK${Object.keys(FOES).indexOf(id)}`;
const DAMAGE = { orc: "1d6", ghost: "1d7", inmate: "1d9", lurker: "1d11", spy: "1d13" };

function foe(id) {
  const mark = markerOf(id);
  const damage = { kind: "damage", amount: DAMAGE[id] };
  const features = [
    feature("quake", {
      targets: { who: "everyone", pick: "all", range: "far" },
      effects: [
        { kind: "countdown", countdown: { name: "MARKCLOCK", start: "1d4", hidden: true }, delays: true },
        { kind: "reactionRoll" },
        { kind: "condition", name: "vulnerable" },
        { kind: "modify", stat: "evasion", amount: "-1" },
        { kind: "ongoing", effects: [{ kind: "mark", track: "stress" }] },
        { kind: "forbid", action: "armor" },
        { kind: "zone", size: 0, difficult: true, rules: [{ kind: "modify", stat: "speed", amount: "-1" }] },
        { ...damage, half: true },
      ],
    }),
    feature("dread", {
      kind: "passive",
      targets: { who: "everyone", pick: "all", range: "far" },
      effects: [
        { kind: "modify", stat: "major", amount: "-1" },
        { kind: "modify", stat: "damage", amount: "1" },
        { kind: "grant", ability: { kind: "passive", trigger: { kind: "turnEnds" }, effects: [{ kind: "tokens" }] } },
      ],
    }),
    feature("thorns", {
      kind: "reaction",
      trigger: { kind: "allyTakesDamage" },
      targets: { who: "cause", range: "far" },
      effects: [damage],
    }),
    feature("doom", { great: 2, targets: { pick: "all", range: "far" }, effects: [damage] }),
    feature("rage", { kind: "passive", trigger: { kind: "phase", left: 90 }, effects: [{ kind: "mark" }] }),
    named("momentum"),
    named("tactician"),
  ];
  return adversary(id, {
    name: `${mark} brute`,
    img: `${mark}.svg`,
    place: FOES[id],
    concealed: id === "ghost" || id === "spy",
    friendly: id === "spy",
    bringsTension: 1,
    hp: track(0, 9),
    attack: { name: `${mark} claw`, range: id === "lurker" ? "melee" : "far", damage: DAMAGE[id] },
    items: features.map((each) => ({ ...each, name: `${mark} ${each.id}` })),
  });
}

function start(order) {
  const gear = { hp: track(0, 12), items: [weapon("bow", { targets: { range: "far" } })] };
  const heroes = [
    hero("a", { ...gear, place: cell(2, 2), armor: track(0, 6) }),
    hero("b", { ...gear, place: cell(2, 4), standingAnswer: "best" }),
  ];
  const table = tableOf([...heroes, ...Object.keys(FOES).map(foe)], { order });
  const wall = { a: { x: 6, y: 0 }, b: { x: 6, y: 8 }, thin: false, passes: 0 };
  return { ...table, maps: { map: { ...table.maps.map, vision: { screens: [wall], dark: null } } } };
}

function playAtRandom(order, seed, tally) {
  const chance = rules.seededChance(seed);
  const pick = (list) => list[chance.roll(list.length) - 1];
  let table = start(order);
  const earlier = [];
  const everSeen = new Set();
  const play = (command) => {
    const before = table;
    const decision = rules.decide(before, command, chance, { force: true });
    if (decision.refusal) return;
    table = rules.withCopiesMet(before, decision.table);
    const events = rules.stampEvents(decision.events, { before, after: table, named: new Set(), earlier });
    earlier.push(...events);
    const unseen = Object.keys(FOES).filter((id) => rules.isUnseen(before, id) && rules.isUnseen(table, id));
    for (const id of Object.keys(FOES)) if (!unseen.includes(id)) everSeen.add(id);
    const [log, view] = [rules.eventsSeenBy(events, playerOf("a")), rules.tableSeenBy(table, playerOf("a"))];
    const cards = [...new Set(events.map(({ card }) => card))].map((id) =>
      rules.cardSeenBy(id ? earlier.filter(({ card }) => card === id) : [], playerOf("a")),
    );
    const page = JSON.stringify([log, cards, view]);
    expect(view.world.countdowns).toEqual([]);
    expect(JSON.stringify([log, cards])).not.toContain("MARKCLOCK");
    for (const id of unseen) {
      expect(JSON.stringify([log, view.creatures]), command.type).not.toContain(`${markerOf(id)} brute`);
      if (!everSeen.has(id)) expect(page, command.type).not.toMatch(new RegExp(`${markerOf(id)}|${DAMAGE[id]}`));
    }
    // A bonus that differed from what the player's own table gives would count the unseen.
    for (const intent of view.flow.intents)
      expect(rules.threatOf(view, intent)?.lenders).toEqual(rules.threatOf(table, intent)?.lenders);
    // Keeping secrets never costs a hero the news of their own wound.
    const wounds = (list) => list.filter((event) => event.type === "wound" && event.who.id === "a").length;
    expect(wounds(log)).toBe(wounds(events));
    expect(wounds(cards.flat())).toBeGreaterThanOrEqual(wounds(events));
    tally.unseenWounds += log.filter(({ cause }) => cause && rules.isUnseenCause(cause)).length;
  };
  play({ type: "startFight", members: Object.keys(table.creatures), map: "map" });
  for (let step = 0; step < 60 && table.fight; step++) {
    const luck = chance.roll(12);
    const id = pick(Object.keys(FOES));
    if (luck === 1) {
      table = { ...table, creatures: { ...table.creatures, orc: { ...table.creatures.orc, concealed: step % 2 > 0 } } };
      play({ type: "settle" });
    } else if (luck === 12) play({ type: "setSide", creature: id, side: pick(["heroes", "adversaries"]) });
    else if (luck <= 4)
      play({ type: "act", adversary: id, choice: { ability: pick(["attack", "attack", "quake", "quake", "doom"]) } });
    else play(luck <= 8 ? rules.nextStep(table, GM).command : pick(rules.legalMoves(table)));
  }
}

test("[G5] [L1] in random play a player's table, log and cards hold nothing of what no hero has seen", () => {
  const tally = { unseenWounds: 0 };
  const property = fc.property(fc.constantFrom(...rules.ORDERS), fc.integer(), (order, seed) =>
    playAtRandom(order, seed, tally),
  );
  fc.assert(property, { seed: 2026, numRuns: Number(process.env.WEDGELIGHT_RUNS ?? 20), endOnFailure: true });
  expect(tally.unseenWounds).toBeGreaterThan(20);
}, 600_000);
