import * as rules from "../../src/rules/index.ts";
import { adversary, cell, feature, hero, lasting, perk, pool, tableOf, track, weapon } from "../rules/game.ts";

/** Two heroes and two adversaries in a fight, and a way to set off any ability that one of them holds. */

export const CASTS = {
  hero: { holder: "a", ally: "b", enemy: "orc", enemies: ["orc", "imp"] },
  foe: { holder: "orc", ally: "imp", enemy: "a", enemies: ["a", "b"] },
};
export const EVERYONE = ["a", "b", "orc", "imp"];
export const sideOf = (id) => (id === "a" || id === "b" ? "hero" : "foe");

const sturdy = (x, y) => ({
  place: cell(x, y),
  hp: track(0, 40),
  stress: track(3, 40),
  thresholds: { major: 20, severe: 40 },
  conditions: ["Soaked"],
});
const heroAt = (id, x, y) =>
  hero(id, {
    ...sturdy(x, y),
    armor: track(3, 12),
    hope: pool(3, 40),
    items: [weapon("sword", { targets: { range: "far" } })],
  });
const foeAt = (id, x, y) =>
  adversary(id, {
    ...sturdy(x, y),
    attack: { range: "far", damage: "4" },
    items: [feature("Roar", { targets: { who: "self" } })],
  });

/** Every d20 and d6 shows what the scene needs, whatever order they are rolled in. */
function diceFor(fails) {
  let [made, twelves] = [0, 0];
  const faces = { 20: fails ? 2 : 15, 6: fails ? 2 : 4 };
  return {
    roll: (sides) => (sides === 12 ? (fails ? 2 : 9) - (twelves++ % 2) : (faces[sides] ?? 1)),
    id: () => `id${++made}`,
    creatureId: () => `new${++made}`,
  };
}

function opening() {
  const creatures = [heroAt("a", 10, 10), heroAt("b", 10, 13), foeAt("orc", 13, 10), foeAt("imp", 13, 13)];
  let table = { ...tableOf(creatures, { order: "open", spotlight: false }), bestiary: { Rat: adversary("Rat") } };
  const chance = { ...diceFor(false), id: rules.seededChance(1).id };
  const countdown = (name, start, more = {}) => ({
    type: "addCountdown",
    plan: rules.countdownPlan({ name, start, kind: "manual", ...more }),
  });
  const commands = [
    { type: "startFight", members: EVERYONE, map: "map" },
    { type: "setPool", pool: "fear", value: 6 },
    countdown("Bell", 1),
    countdown("Tide", 40),
    countdown("Climb", 40, { kind: "progress" }),
  ];
  for (const command of commands)
    table = rules.decide(table, command, { ...chance, id: () => `first${chance.id()}` }).table;
  return table;
}
const OPENING = opening();

/** Telegraphs that stay standing, for the effects that change one. */
const standingIntents = (() => {
  const wedge = { ...OPENING, settings: { ...OPENING.settings, order: "wedge" } };
  return ["orc", "imp"].map((id) => {
    const command = { type: "act", adversary: id, choice: { ability: "attack", targets: ["b"] } };
    const [intent] = rules.decide(wedge, command, rules.seededChance(1), { force: true }).table.flow.intents;
    return { ...intent, id: `standing ${id}`, lands: "nextTurn" };
  });
})();

const strike = (from, to) =>
  sideOf(from) === "hero"
    ? { type: "use", hero: from, ability: "sword", targets: [to] }
    : { type: "act", adversary: from, choice: { ability: "attack", targets: [to] } };

/** For each trigger: what sets it off, who is its cause, and whether the roll in it fails or someone goes down. */
export function sceneFor(side, ability) {
  const { holder, ally, enemy } = CASTS[side];
  const turn = side === "hero" ? [{ type: "takeTurn", hero: holder }] : [strike(holder, enemy)];
  const [dealing, taking] = [[strike(holder, enemy)], [strike(enemy, holder)]].map((commands) => ({
    commands,
    cause: enemy,
  }));
  const byTrigger = {
    attackHits: dealing,
    attackMisses: { ...dealing, fails: true },
    attacks: dealing,
    attacked: taking,
    appears: { commands: [{ type: "settle" }], arrives: true },
    allyActivated: { commands: [{ type: "cutIn" }, strike(ally, enemy)], cause: ally },
    heroTurn: { commands: [{ type: "takeTurn", hero: "b" }], cause: "b" },
    approached: { commands: [{ type: "move", hero: "a", to: { x: 12.5, y: 9.5 } }], cause: "a" },
    beforeAttack: dealing,
    allyAttacks: { commands: [strike(ally, enemy)], cause: ally },
    allyThreatened: { commands: [strike(enemy, ally)], cause: ally },
    heroPays: { commands: [strike("imp", "b")], cause: "b" },
    allyAttacked: { commands: [strike(enemy, ally)], cause: enemy },
    afflicted: { commands: [{ type: "condition", creature: "b", name: "vulnerable", active: true }], cause: "b" },
    beforeDamage: dealing,
    dealsDamage: dealing,
    incomingDamage: taking,
    takesDamage: taking,
    missed: { ...taking, fails: true },
    hpMarked: taking,
    defeated: { ...taking, falls: holder },
    allyDealsDamage: { commands: [strike(ally, enemy)], cause: enemy },
    allyTakesDamage: { commands: [strike(enemy, ally)], cause: enemy },
    allyDefeated: { commands: [strike(enemy, ally)], cause: enemy, falls: ally },
    activated: { commands: turn },
    acts: { ...dealing, cause: undefined },
    turnStarts: { commands: turn },
    turnEnds: { commands: side === "hero" ? [...turn, { type: "endTurn", hero: holder }] : turn },
    heroRoll: { commands: [{ type: "actionRoll", hero: "b", trait: "agility", difficulty: 5 }], cause: "b" },
    heroWillRoll: { commands: [{ type: "actionRoll", hero: "b", trait: "agility", difficulty: 5 }], cause: "b" },
    diceFall: { commands: [{ type: "actionRoll", hero: "b", trait: "agility", difficulty: 5 }], cause: "b" },
    heroTries: { commands: [{ type: "actionRoll", hero: "b", trait: "agility", difficulty: 5 }], cause: "b" },
    cue: { commands: [{ type: "act", adversary: holder, choice: { ability: "it" } }] },
    phase: { commands: [{ type: "set", creature: holder, gauge: "hp", value: 20 }] },
    countdownEnds: { commands: [{ type: "tickCountdown", countdown: OPENING.world.countdowns[0].id, by: 1 }] },
    defends: taking,
    evades: { commands: [{ type: "settle" }], cause: enemy, evaded: true },
    enemyTelegraphs: { ...taking, order: "wedge" },
    defeats: { ...dealing, falls: enemy },
  } satisfies Record<rules.TriggerKind, unknown>;
  if (ability.trigger) return byTrigger[ability.trigger.kind];
  if (ability.kind === "interrupt") return taking;
  if (rules.holdsAlways(ability)) return { commands: [{ type: "settle" }] };
  const use = { type: "use", hero: holder, ability: "it", ...(ability.roll === "action" && { targets: undefined }) };
  return { commands: [side === "hero" ? use : { type: "act", adversary: holder, choice: { ability: "it" } }] };
}

function answerTo(table, wait, ability) {
  const { id, kind } = wait;
  if (kind === "reaction") return { type: "react", wait: id };
  if (kind === "choice") return { type: "choose", wait: id };
  if (kind === "reactionRoll") return { type: "reactionRoll", wait: id };
  if (kind === "ruling") return { type: "rule", wait: id, difficulty: 10 };
  if (kind === "interrupt") return { type: "interrupt", wait: id, hero: "a", ability: "it", redirect: "b" };
  if (kind === "powerRoll")
    return { type: "confirm", wait: id, crits: wait.ability === "it" && ability.crits.length > 0 ? [0] : [] };
  if (kind !== "hit") return { type: "pass", wait: id };
  const { reactions } = rules.hitChoices(table, table.creatures[wait.hero], wait.blow);
  const dodge = Number(ability.trigger?.kind === "defends" && wait.hero === "a");
  return { type: "answerHit", wait: id, dodge, reactions: reactions.map(({ key }) => key) };
}

/** Plays the ability's scene to its end, taking the ability up the first time that it is offered. */
export function perform(side, ability, { fails = false } = {}) {
  const { holder } = CASTS[side];
  const scene = sceneFor(side, ability);
  const item = { ...(side === "hero" ? perk : feature)("it", null), ability };
  const creatures = { ...OPENING.creatures };
  creatures[holder] = { ...creatures[holder], items: [...creatures[holder].items, item] };
  if (side === "hero") creatures.a = { ...creatures.a, momentum: pool(6, 40), stamina: pool(9, 40) };
  if (scene.falls) creatures[scene.falls] = { ...creatures[scene.falls], hp: track(39, 40) };
  let table = { ...OPENING, creatures, flow: { ...OPENING.flow, intents: side === "hero" ? standingIntents : [] } };
  if (rules.allEffectsOf(ability).some(({ kind }) => kind === "disrupt")) {
    table.flow.windUps = standingIntents.map((intent) => ({ intent, turns: 9, progress: 0, needed: 999 }));
    for (const id of ["orc", "imp"])
      creatures[id] = { ...creatures[id], effects: [lasting("w", { status: "windingUp" })] };
  }
  if (scene.order) table.settings = { ...table.settings, order: scene.order };
  if (scene.evaded) {
    const missing = { ...standingIntents[0], id: "missing", targets: ["a"], ruledOut: ["a"], lands: "thisTurn" };
    table.flow.intents = [missing, ...standingIntents];
    table.fight = { ...table.fight, stage: "engage" };
  }
  if (scene.arrives) table.fight = { ...table.fight, entered: rules.without(table.fight.entered, holder) };
  const [events, asked, chance] = [[], [], diceFor(fails || scene.fails)];
  const send = (command) => {
    const decision = rules.decide(table, command, chance, { force: true });
    if (decision.refusal) throw new Error(`${command.type} was refused: ${decision.refusal.key}`);
    table = decision.table;
    events.push(...decision.events);
  };
  for (const command of scene.commands) {
    send(command);
    for (let [wait] = table.flow.waits; wait; [wait] = table.flow.waits) {
      const isAgain = wait.kind === "hit" && asked.some((before) => before.kind === "hit" && before.hero === wait.hero);
      if (asked.push(wait) > 40) throw new Error(`It keeps asking: ${asked.slice(-6).map(({ kind }) => kind)}`);
      send(isAgain ? { type: "answerHit", wait: wait.id } : answerTo(table, wait, ability));
    }
  }
  return { table, events, asked };
}
