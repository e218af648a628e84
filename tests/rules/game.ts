import { expect } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { NAMED_FEATURES } from "../../src/rules/model/named-features.ts";

/** Builders for small tables, and a game that plays commands on one with the dice that a test names. */

const item = (kind, id, ability, more = {}) => ({
  kind,
  id,
  name: id,
  img: "",
  modifiers: [],
  ability: ability && rules.abilityFrom(ability),
  ...("price" in rules.ITEM_SHAPES[kind] && { price: 0 }),
  ...more,
});

export const weapon = (id, ability = {}, more = {}) =>
  item(
    "weapon",
    id,
    { power: 3, roll: "power", effects: [{ kind: "damage", amount: 4 }], ...ability },
    { equipped: true, weight: "medium", hands: 1, blocks: true, ...more },
  );
export const armor = (id, more = {}) => item("armor", id, null, { equipped: true, dodgesMelee: false, ...more });
export const shield = (id, more = {}) =>
  item("shield", id, null, { equipped: true, weight: "light", hands: 1, power: 2, blocksRanged: false, ...more });
export const perk = (id, ability) => item("perk", id, ability);
export const consumable = (id, ability, more = {}) =>
  item("consumable", id, ability, { quantity: 1, refill: 0, ...more });
export const goods = (id, quantity = 1, more = {}) => item("goods", id, null, { quantity, ...more });
export const relic = (id, ability = null, more = {}) =>
  item("relic", id, ability, { equipped: false, tier: 1, ...more });
export const feature = (id, ability) => item("feature", id, ability, { revealed: false });
export const named = (id, x = 0, more = {}) => feature(id, { ...NAMED_FEATURES[id], x, ...more });

export const flask = () =>
  consumable(
    "flask",
    { power: 4, targets: { who: "allies", includeSelf: true }, effects: [{ kind: "clear", track: "hp", amount: 2 }] },
    { quantity: 3, refill: 3 },
  );

/** A lasting effect that was given by hand. */
export const lasting = (id, more = {}) => rules.lastingFrom(id, rules.sourceNamed(id), more);
export const advantage = () =>
  lasting("edge", { changes: [{ kind: "edge", edge: "advantage", rolls: "own" }], until: ["nextRoll"] });

/** Tests name a creature's conditions, and this makes them its effects. */
const withConditions = ({ conditions, ...rest }) =>
  conditions ? { ...rest, effects: conditions.map((status) => lasting(status, { status })) } : rest;

/** The centre of a cell on the square test map. */
export const cell = (x, y, size = 1) => ({
  map: "map",
  x: x + size / 2,
  y: y + size / 2,
  width: size,
  height: size,
  elevation: 0,
  level: null,
});
export const track = (marked, max) => ({ marked, max });
export const pool = (value, max) => ({ value, max });

/** Thresholds 4 and 8, Evasion 10, and a sword of Power 3 that deals 4. They are asked about every hit and Engage. */
export const hero = (id, more = {}) => ({
  kind: "hero",
  ...rules.blankIdentity(id, id),
  ...rules.blankHero(),
  stamina: pool(0, 12),
  refresh: 6,
  thresholds: { major: 4, severe: 8 },
  items: [weapon("sword")],
  armorAnswer: "ask",
  asksInterrupts: true,
  ...withConditions(more),
});

/** Thresholds 6 and 11, 5 HP, Difficulty 12, and a +1 attack that deals a flat 5, so that it rolls only its d20. */
export const adversary = (id, { attack = {}, ...more } = {}) => ({
  kind: "adversary",
  ...rules.blankIdentity(id, id),
  ...rules.blankAdversary(),
  stock: id,
  attack: { ...rules.blankAdversary().attack, name: "Claw", damage: "5", ...attack },
  ...withConditions(more),
});

export const minion = (id, x = 4, more = {}) =>
  adversary(id, { role: "minion", stock: "rat", hp: track(0, 1), items: [named("minion", x)], ...more });

export const environment = (id, items = []) => ({
  kind: "environment",
  ...rules.blankIdentity(id, id),
  ...rules.blankEnvironment(),
  items,
});

export function tableOf(creatures, settings = {}) {
  const table = rules.blankTable();
  return {
    ...table,
    settings: { ...table.settings, ...settings },
    creatures: Object.fromEntries(creatures.map((creature) => [creature.id, creature])),
    maps: { map: { grid: "square", from: { x: 0, y: 0 }, to: { x: 30, y: 30 }, walls: [], ending: null } },
  };
}

export const GM = { gm: true, owns: () => true };
export const playerOf = (id) => ({ gm: false, owns: (other) => other === id });

export class Game {
  events = [];
  made = 0;

  constructor(creatures, settings = {}) {
    this.table = tableOf(creatures, settings);
  }

  /** Plays a command, which must be allowed and must roll exactly these dice. */
  do(command, dice = [], options = {}) {
    const left = [...dice];
    const chance = {
      roll: (sides) => {
        const face = left.shift();
        if (face === undefined || face > sides)
          throw new Error(`${command.type} rolled a d${sides}, and the test gave ${face}`);
        return face;
      },
      id: () => `id${++this.made}`,
      creatureId: () => `new${++this.made}`,
    };
    const decision = rules.decide(this.table, command, chance, options);
    expect(decision.refusal).toBeNull();
    expect(left).toEqual([]);
    // Through JSON, as it would be stored.
    this.table = JSON.parse(JSON.stringify(decision.table));
    this.events = decision.events;
    return this;
  }

  /** The refusal as "key rule", or null. */
  why(command) {
    const refusal = rules.refusalOf(this.table, command);
    return refusal && `${refusal.key} ${refusal.rule}`;
  }

  /** The creature, with the names of its conditions. */
  get(id) {
    const creature = this.table.creatures[id];
    return creature && { ...creature, conditions: rules.conditionsOf(creature) };
  }

  /** A change that is no command, such as a sheet edit. */
  edit(id, patch) {
    this.table = {
      ...this.table,
      creatures: { ...this.table.creatures, [id]: { ...this.table.creatures[id], ...withConditions(patch) } },
    };
    return this;
  }

  roster(members) {
    this.table = { ...this.table, fight: { ...this.table.fight, members } };
    return this.do({ type: "settle" });
  }

  get wait() {
    return this.table.flow.waits[0];
  }

  get phase() {
    return rules.nextStep(this.table, GM).phase;
  }

  get fear() {
    return this.table.world.fear;
  }

  get tokens() {
    return this.table.world.tracker;
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  get notes() {
    return this.events.filter(({ type }) => type === "note").map(({ key }) => key);
  }

  answer(type, more = {}, dice = []) {
    return this.do({ type, wait: this.wait.id, ...more }, dice);
  }

  startFight() {
    return this.do({ type: "startFight", members: Object.keys(this.table.creatures), map: "map" });
  }

  /** A fight whose heroes have no Stamina left, so that a first turn has exactly one Refresh to spend. */
  fight() {
    for (const { id, stamina } of Object.values(this.startFight().table.creatures))
      if (stamina) this.edit(id, { stamina: { ...stamina, value: 0 } });
    return this;
  }

  scene(plan = {}) {
    const heroes = Object.values(this.table.creatures).filter(({ kind }) => kind === "hero");
    return this.do({ type: "beginScene", plan: rules.scenePlan(plan), heroes: rules.idsOf(heroes), map: "map" });
  }

  pool(pool, value) {
    return this.do({ type: "setPool", pool, value });
  }

  set(creature, gauge, value) {
    return this.do({ type: "set", creature, gauge, value });
  }

  turn(hero, more = {}) {
    return this.do({ type: "takeTurn", hero, ...more });
  }

  end(dice = []) {
    return this.do({ type: "endTurn", hero: this.table.fight.turn.hero }, dice);
  }

  /** Pairs an adversary, with a Reposition and its standard attack unless `more` says otherwise. */
  pair(adversary, target, more = {}) {
    if (this.wait?.adversary !== adversary) this.do({ type: "activate", adversary });
    return this.answer("plan", {
      setup: { ability: "reposition" },
      engage: { ability: "attack", targets: [target] },
      ...more,
    });
  }

  /** A Power Roll with the sword, confirmed. */
  strike(hero, target, faces, confirm = {}, use = {}) {
    this.do({ type: "use", hero, ability: "sword", targets: [target], ...use }, faces);
    return this.answer("confirm", confirm);
  }

  /** An Action Roll against Difficulty 12. */
  roll(hero, dice, more = {}) {
    return this.do({ type: "actionRoll", hero, trait: "agility", difficulty: 12, ...more }, dice);
  }

  act(adversary, ability, targets, dice = [], more = {}) {
    return this.do({ type: "act", adversary, choice: { ability, ...(targets && { targets }), ...more } }, dice);
  }

  cutIn() {
    return this.do({ type: "cutIn", story: true });
  }
}

/** Hero a's turn, with 6 Stamina, begun with no adversary paired. */
export function aTurn(a, others = [adversary("orc")], settings = {}) {
  const game = new Game([hero("a", a), ...others], { order: "wedge", ...settings }).fight();
  return game.do({ type: "takeTurn", hero: "a" }, [], { force: true });
}

/** Faces for each outcome of an Action Roll against Difficulty 12. */
export const DICE = {
  critical: [3, 3],
  successHope: [9, 5],
  successFear: [5, 9],
  failureHope: [4, 2],
  failureFear: [2, 4],
};
