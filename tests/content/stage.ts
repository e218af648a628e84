import * as v from "valibot";
import { abilityFrom, decide, lastingFrom, sourceNamed } from "../../src/rules/index.ts";
import { blankAdversary, blankHero, blankIdentity, blankTable } from "../../src/rules/model/defaults.ts";
import { CommandSchema } from "../../src/rules/model/commands.ts";
import { scenePlan } from "../../src/rules/model/plans.ts";
import { loadContent } from "../../tools/content/creatures.ts";

export const content = loadContent();

/** Loaded dice, so that two plays of one script differ only by the item under test. */
export const LUCKS = {
  heroes: (sides) => (sides === 20 ? 1 : sides),
  gm: (sides, count) => (sides === 20 ? 19 : sides === 12 ? 1 + (count % 2) : sides),
};

const talent = (id, kind, ability) => ({ id, kind, name: id, img: "", modifiers: [], ability: abilityFrom(ability) });
const blow = (id, kind, types, more) =>
  talent(id, kind, { targets: { range: "far" }, effects: [{ kind: "damage", amount: 20, types }], ...more });

/** Hurt enough to be healed, and sturdy enough to last. */
const worn = (id, x, y) => ({
  ...blankIdentity(id, id),
  place: { map: "map", x: x + 0.5, y: y + 0.5, width: 1, height: 1, elevation: 0, level: null },
  effects: [lastingFrom("soaked", sourceNamed("soaked"), { status: "soaked" })],
  hp: { marked: 6, max: 40 },
  stress: { marked: 2, max: 20 },
});

const hero = (id, x, y) => ({
  ...blankHero(),
  ...worn(id, x, y),
  kind: "hero",
  asksInterrupts: true,
  traits: { agility: 2, strength: 2, finesse: 2, instinct: 2, presence: 2, knowledge: 2 },
  armor: { marked: 2, max: 6 },
  hope: { value: 3, max: 6 },
  items: [blow("blade", "ability", ["physical"], { power: 1 }), blow("wand", "ability", ["magic"], { power: 1 })],
});

const adversary = (id, x, y) => ({
  ...blankAdversary(),
  ...worn(id, x, y),
  kind: "adversary",
  stock: "extra",
  items: [
    blow("spell", "feature", ["magic"]),
    talent("snare", "feature", { targets: { range: "far" }, effects: [{ kind: "condition", name: "snared" }] }),
  ],
});

/**
 * A fight in which `hero`, `friend`, `foe` and `ally` stand together, with `straggler` and `lurker` three spaces off.
 * Every question is answered at once, and every offer to use the item is taken.
 */
export class Stage {
  /** The table each time that it came to rest, so that being asked a question is no effect in itself. */
  history = [];
  crits = [];
  /** A Dodge or Block to try on each hit. */
  defence = null;
  #blows = [];

  constructor({ item, holder, order, luck }) {
    const cast = [hero("hero", 20, 20), hero("friend", 20, 21), hero("straggler", 24, 20)];
    cast.push(adversary("foe", 21, 20), adversary("ally", 21, 21), adversary("lurker", 17, 20));
    const creatures = Object.fromEntries(cast.map((creature) => [creature.id, creature]));
    if (!holder) creatures.hero.items.push({ ...item, equipped: true });
    else if (holder.kind === "environment") creatures.place = { ...holder, id: "place", items: [item] };
    else
      Object.assign(creatures.foe, {
        attack: holder.attack,
        boss: holder.boss,
        hp: { marked: 6, max: 12 },
        items: [item],
      });

    let count = 0;
    let ids = 0;
    this.item = item;
    this.chance = { roll: (sides) => luck(sides, count++), id: () => `id${ids++}`, creatureId: () => `new${ids++}` };
    const blank = blankTable();
    this.table = {
      ...blank,
      settings: { ...blank.settings, order, spotlight: false },
      creatures,
      bestiary: content.bestiary,
      maps: { map: { grid: "square", from: { x: 0, y: 0 }, to: { x: 40, y: 40 }, walls: [], ending: null } },
    };

    const heroes = ["hero", "friend", "straggler"];
    const countdowns = [{ name: "The Murk Closes", start: 9, kind: "manual" }];
    const plan = scenePlan({ environment: creatures.place?.id ?? null, countdowns });
    this.must({ type: "beginScene", plan, heroes, map: "map" });
    this.must({ type: "startFight", members: cast.map(({ id }) => id), map: "map" });
    this.must({ type: "setPool", pool: "fear", value: 6 });
    if (order === "tracker") this.must({ type: "setPool", pool: "actionTokens", value: 20 });
    for (const creature of heroes) {
      this.must({ type: "set", creature, gauge: "stamina", value: 2 });
      this.must({ type: "set", creature, gauge: "momentum", value: 4 });
    }
  }

  /** Returns the refusal, if there is one. */
  send(command) {
    const result = decide(this.table, v.parse(CommandSchema, command), this.chance);
    if (result.refusal) return result.refusal;
    this.table = result.table;
    for (const event of result.events) {
      if (event.type === "wound") this.#blows.push(event.damage);
      if (event.type === "attackRoll") this.#blows.push(event.dice, event.modifier);
    }
    const [wait] = this.table.flow.waits;
    if (wait && wait.kind !== "plan") this.#answer(wait);
    else this.#record();
    return null;
  }

  must(command) {
    const refusal = this.send(command);
    if (refusal) throw new Error(`${JSON.stringify(command)} was refused: ${refusal.key} (${refusal.rule})`);
  }

  turn(play, hero = "hero") {
    this.must({ type: "takeTurn", hero });
    play();
    if (this.table.flow.move) this.must({ type: "endMove" });
    if (this.table.fight.turn) this.must({ type: "endTurn", hero });
  }

  move(play) {
    if (!this.table.flow.move) this.must({ type: "cutIn", story: true });
    play();
    this.must({ type: "endMove" });
  }

  #record() {
    this.history.push({
      creatures: Object.values(this.table.creatures).map((creature) => ({ ...creature, items: null, uses: null })),
      world: this.table.world,
      zones: this.table.zones,
      scene: [this.table.scene.tension, this.table.scene.complications],
      aims: this.table.flow.intents.map(({ targets }) => targets),
      blows: [...this.#blows],
    });
  }

  #answer({ kind, id: wait, ...question }) {
    const { id: ability } = this.item;
    const tries = {
      powerRoll: () => [{ type: "confirm", wait, crits: this.crits, redirect: "straggler" }],
      hit: () => [
        ...(this.defence ? [{ type: "answerHit", wait, ...this.defence }] : []),
        {
          type: "answerHit",
          wait,
          ...(this.item.kind === "shield" ? { blocks: [ability] } : { reactions: [`hero ${ability}`] }),
        },
        { type: "answerHit", wait },
      ],
      reactionRoll: () => [{ type: "reactionRoll", wait }],
      interrupt: () => [{ type: "interrupt", wait, hero: "hero", ability, redirect: "straggler" }],
      choice: () => [{ type: "choose", wait }],
      reaction: () => [{ type: "react", wait }],
      activation: () => [{ type: "act", adversary: question.adversaries[0], choice: { ability: "attack" } }],
    }[kind]();
    if (tries.every((command) => this.send(command))) this.must({ type: "pass", wait });
  }
}
