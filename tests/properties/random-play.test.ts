import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import {
  adversary,
  cell,
  environment,
  feature,
  flask,
  GM,
  hero,
  minion,
  named,
  perk,
  tableOf,
  track,
  weapon,
} from "../rules/game.ts";
import { BURN, FOG, object, patch, trap } from "../rules/scenery.ts";

const crits = [
  { name: "Shove", effects: [{ kind: "forcedMove", amount: 2 }] },
  { name: "Taunt", effects: [{ kind: "redirect" }] },
];
const parry = perk("parry", {
  kind: "interrupt",
  cost: { momentum: 1 },
  answers: [...rules.ACTION_TYPES],
  targets: { who: "cause", range: "far" },
  effects: [{ kind: "deny" }],
});
const riposte = perk("riposte", {
  kind: "reaction",
  trigger: { kind: "takesDamage" },
  targets: { who: "cause", range: "far" },
  effects: [{ kind: "damage", amount: 2 }],
});
const thorns = feature("thorns", { ...riposte.ability });
const quake = feature("quake", {
  targets: { pick: "all", range: "close" },
  effects: [
    { kind: "countdown", countdown: { start: "1d4", loop: "same" }, delays: true },
    { kind: "reactionRoll" },
    { kind: "damage", amount: "1d6", half: true },
  ],
});

const whistle = perk("whistle", {
  kind: "setup",
  targets: { who: "self" },
  effects: [{ kind: "companion", name: "rat" }],
});

const pitch = feature("pitch", {
  targets: { pick: "group", range: "far" },
  effects: [{ kind: "zone", rounds: 2, effects: [{ kind: "reactionRoll" }, { kind: "mark" }], rules: FOG }],
});
const PHASED = [
  feature("rage", {
    kind: "passive",
    trigger: { kind: "phase", left: 90 },
    targets: { who: "self" },
    effects: [{ kind: "zone", follows: true, effects: BURN }],
  }),
  feature("early", { ...pitch.ability, phases: [1] }),
  feature("doom", { great: 1, targets: { pick: "all", range: "close" }, effects: BURN }),
];

function cast(onMap) {
  const at = (x, y, size) => ({ place: onMap ? cell(x, y, size) : null });
  const gear = [weapon("sword", { crits }), weapon("bow", { power: 2, targets: { range: "far" } }), flask()];
  const summons = named("moreWhereThatCameFrom", 0, {
    cost: { usesPerScene: 1 },
    effects: [{ kind: "summon", name: "rat", amount: 2, spotlight: true }],
  });
  return [
    hero("a", { ...at(2, 2), companion: "hound", items: [...gear, parry], armor: track(0, 2) }),
    hero("b", { ...at(3, 2), items: [...gear, riposte, whistle] }),
    hero("c", {
      ...at(2, 4),
      items: [...gear, parry],
      standingAnswer: "best",
      asksInterrupts: false,
      letsTensionOut: true,
    }),
    adversary("brute", {
      ...at(5, 2),
      lunge: 1,
      items: [named("haymaker", "1d10"), named("heavyHitter", 2), named("momentum"), thorns],
    }),
    adversary("chief", {
      ...at(6, 5),
      items: [named("tactician"), named("teamUp", 1), named("relentless", 2), summons],
    }),
    adversary("troll", {
      ...at(8, 8, 2),
      boss: true,
      hpPerHero: 3,
      items: [named("slow"), named("explosion"), quake, ...PHASED],
    }),
    minion("rat1", 3, { ...at(4, 4), items: [named("minion", 3), named("groupAttack")] }),
    minion("rat2", 3, { ...at(5, 5), concealed: true }),
    adversary("hound", { ...at(1, 2), friendly: true, items: [thorns] }),
    adversary("guard", { ...at(3, 3), friendly: true, items: [named("tactician"), named("explosion"), summons] }),
    environment("storm", [quake, pitch]),
    patch("fire", at(4, 2).place, { size: 0, difficult: true, effects: BURN }),
    object("keg", at(4, 3).place, [
      feature("burst", { ...pitch.ability, kind: "passive", trigger: { kind: "defeated" }, targets: { who: "self" } }),
    ]),
    trap("pit", at(7, 3).place),
  ];
}

/** What happens to documents between commands: joins, leaves, deletions, changed sides and changed settings. */
function meddle(table, pick) {
  const id = pick(Object.keys(table.creatures));
  const creature = table.creatures[id];
  if (!creature || !table.fight) return table;
  const others = rules.without(table.fight.members, id);
  const withCreature = (change) => ({ ...table, creatures: { ...table.creatures, [id]: { ...creature, ...change } } });
  return pick([
    { ...table, fight: { ...table.fight, members: others } },
    { ...table, fight: { ...table.fight, members: [...others, id] } },
    { ...table, fight: { ...table.fight, members: [...others, id] } },
    {
      ...table,
      fight: { ...table.fight, members: others },
      creatures: Object.fromEntries(Object.entries(table.creatures).filter(([key]) => key !== id)),
    },
    withCreature({ items: creature.items.slice(1) }),
    withCreature({ place: null }),
    withCreature({ concealed: creature.kind === "adversary" && !creature.concealed }),
    withCreature({ friendly: !creature.friendly }),
    withCreature({ friendly: !creature.friendly }),
    { ...table, settings: { ...table.settings, order: pick(rules.ORDERS) } },
  ]);
}

function freeze(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const within = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

function problemsOf(table) {
  const bounds = [
    ["fear", table.world.fear, rules.FEAR_MAX],
    ["act", table.world.actTension, 99],
    ["scene", table.scene?.tension ?? 0, 99],
  ];
  for (const { left, size } of table.world.countdowns) bounds.push(["countdown", left - 1, size - 1]);
  for (const each of Object.values(table.creatures)) {
    bounds.push(["tension", each.tension, 99]);
    if (each.kind === "environment") continue;
    for (const name of rules.TRACKS)
      bounds.push([name, rules.trackOf(each, name).marked, rules.trackOf(each, name).max]);
    if (each.kind !== "hero") continue;
    for (const name of ["stamina", "momentum", "hope"]) bounds.push([name, each[name].value, each[name].max]);
    bounds.push(
      ["spotlight", each.spotlight, 3],
      ...Object.entries(each.risks).map(([name, marks]) => [name, marks, 6]),
    );
  }
  const problems = bounds.filter(([, value, most]) => !within(value, most)).map(String);
  // The sides are remembered from one question to the next, so they are checked against the creatures themselves.
  const standing = table.fight?.members.map((id) => table.creatures[id]).filter((each) => each && rules.isUp(each));
  const remembered = [
    ...rules.standingHeroes(table),
    ...rules.standingAdversaries(table),
    ...rules.standingAllies(table),
  ];
  const fighters = standing?.filter((each) => each.kind !== "environment" && !rules.isScenery(each)) ?? remembered;
  if (fighters.length !== remembered.length || fighters.some((each) => !remembered.includes(each)))
    problems.push("a side is out of date");
  for (const { id, tension } of rules.sceneryInPlay(table))
    if (tension > 0 || table.fight?.paired.includes(id)) problems.push("scenery is counted as an adversary");
  if (rules.withAuras(table).zones !== table.zones) problems.push("the zones are out of date");
  for (const ally of rules.alliesInPlay(table))
    if (ally.tension > 0 || rules.telegraphOf(table, ally.id)) problems.push("an ally is still the GM's");
  const accepted = rules
    .standingFoes(table)
    .filter(({ id }) => !rules.refusalOf(table, { type: "activate", adversary: id }));
  if (rules.idsOf(accepted).join() !== rules.idsOf(rules.activatableFoes(table)).join())
    problems.push("an activation is misjudged");
  if (table.fight && !rules.nextStep(table, GM).command)
    problems.push(`no next step in ${rules.nextStep(table, GM).phase}`);
  for (const { heroes } of table.flow.calls)
    if (heroes.length === 0 || heroes.some((id) => !table.creatures[id] || rules.isDown(table.creatures[id])))
      problems.push("a call waits for someone who cannot answer");
  if (table.flow.agenda.length > 0 && table.flow.waits.length === 0) problems.push("steps are left with nobody asked");
  return problems;
}

const told = (events, gauge) =>
  events.reduce((sum, event) => sum + (event.gauge === gauge ? event.to - event.from : 0), 0);

function playAtRandom(settings, seed, onMap, clock) {
  const chance = rules.seededChance(seed);
  const pick = (list) => list[chance.roll(list.length) - 1];
  let table = { ...tableOf(cast(onMap), settings), bestiary: { rat: minion("rat") } };
  const seen = [];
  const play = (command, force = false) => {
    const before = freeze(table);
    const decision = rules.decide(before, command, chance, { force });
    if (decision.refusal) return decision;
    table = decision.table;
    seen.push(command);
    expect(problemsOf(table), command.type).toEqual([]);
    // Every token and every Fear that comes or goes is accounted for.
    const moved = [
      (table.world.tracker?.length ?? 0) - (before.world.tracker?.length ?? 0),
      table.world.fear - before.world.fear,
    ];
    expect(moved).toEqual([told(decision.events, "actionTokens"), told(decision.events, "fear")]);
    return decision;
  };
  play({
    type: "beginScene",
    plan: rules.scenePlan({
      clock: clock ? "standard" : "none",
      consequence: "Dawn",
      environment: "storm",
      countdowns: [{ kind: "progress" }, { kind: "consequence" }],
    }),
    heroes: ["a", "b", "c"],
    map: "map",
  });
  // The Scene is played for a while first, so that the fight may begin among open calls and complications.
  for (let step = 0; step < 25 && !table.scene.over; step++) {
    const moves = rules.legalMoves(table);
    const type = pick([...new Set(moves.map((move) => move.type))]);
    expect(play(pick(moves.filter((move) => move.type === type))).refusal).toBeNull();
  }
  while (table.flow.waits.length > 0 || table.flow.move) play(rules.nextStep(table, GM).command);
  play({ type: "startFight", members: rules.without(Object.keys(table.creatures), "storm") });
  for (let step = 0; step < 90 && table.fight; step++) {
    const luck = chance.roll(30);
    if (luck === 1) {
      table = meddle(table, pick);
      play({ type: "settle" });
    } else if (luck <= 4) {
      // An old command again, which the rules mostly refuse and the GM sometimes insists on.
      const command = pick(seen);
      const refusal = rules.refusalOf(table, command);
      if (command.type === "beginScene") continue;
      expect(play(command, luck === 2).refusal).toEqual(luck === 2 && refusal?.waivable ? null : refusal);
    } else
      expect(play(luck <= 10 ? rules.nextStep(table, GM).command : pick(rules.legalMoves(table))).refusal).toBeNull();
  }
  expect(JSON.parse(JSON.stringify(table))).toEqual(table);
  expect(rules.changesBetween(table, rules.decide(table, { type: "settle" }, chance).table)).toEqual([]);
}

const RUNS = Number(process.env.WEDGELIGHT_RUNS ?? 8);

test.each(rules.ORDERS.flatMap((order) => rules.CURRENCIES.map((currency) => [order, currency])))(
  "[O3] [G3] [L1] random play in %s with %s always has a next step, keeps pools in bounds and accounts for every token",
  (order, currency) => {
    const flags = fc.record({ spotlight: fc.boolean(), stakeEachRoll: fc.boolean(), refillEachRound: fc.boolean() });
    const property = fc.property(flags, fc.integer(), fc.boolean(), fc.boolean(), (more, seed, onMap, clock) =>
      playAtRandom({ order, currency, ...more }, seed, onMap, clock),
    );
    fc.assert(property, { seed: 2026, numRuns: RUNS, endOnFailure: true });
  },
  600_000,
);
