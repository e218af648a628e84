import { dequal } from "dequal";
import { describe, expect, it } from "vitest";
import { statOf } from "../../src/rules/queries/stats.ts";
import { abilityFrom } from "../../src/rules/index.ts";
import { ORDEALS } from "./ordeals.ts";
import { inAScene, SKIRMISHES } from "./skirmishes.ts";
import { content, LUCKS, Stage } from "./stage.ts";

const changed = (item, ability) => ({ ...item, ability: { ...item.ability, ...ability } });

/** The same commands and dice must leave another table once the effects are taken out. Paying is no effect. */
function hasEffect({ item, control = changed(item, { effects: [] }), holder, order }, ...scripts) {
  const historyOf = (version, script, luck) => {
    const stage = new Stage({ item: version, holder, order, luck });
    script(stage);
    return stage.history.filter((moment, index, all) => !dequal(moment, all[index - 1]));
  };
  const differs = (script) =>
    Object.values(LUCKS).some((luck) => !dequal(historyOf(item, script, luck), historyOf(control, script, luck)));
  return scripts.some(differs);
}

const expectEffect = (...trial) => expect(hasEffect(...trial)).toBe(true);

/** One with no effects may not be offered at all, so neither version is charged for. */
const free = (item) => changed(item, { cost: abilityFrom().cost, power: 0 });

const act = (adversary, ability, targets) => ({ type: "act", adversary, choice: { ability, targets } });
const use = (ability, targets) => ({ type: "use", hero: "hero", ability, targets });
const blunder = { type: "actionRoll", hero: "hero", trait: "agility", difficulty: 15, effort: 1 };

/** Everybody hits everybody, which sets off each trigger in turn. Whoever is down by then sits out. */
function brawl(stage) {
  const exchanges = [
    [[act("foe", "attack", ["hero"]), act("foe", "attack", ["hero"])], use("wand", ["foe"])],
    [[act("ally", "attack", ["hero"])], blunder],
    [[act("ally", "attack", ["friend"])], use("blade", ["ally"])],
    [[act("ally", "spell", ["hero"])], use("blade", ["foe"])],
  ];
  for (const [moves, action] of exchanges) {
    stage.move(() => moves.forEach((move) => stage.send(move)));
    stage.turn(() => stage.send(action));
    stage.must({ type: "set", creature: "hero", gauge: "stamina", value: 6 });
  }
}

const wedge =
  (adversary, setup, engage, play = () => {}) =>
  (stage) => {
    stage.must({ type: "activate", adversary });
    const [{ id: wait }] = stage.table.flow.waits;
    stage.must({ type: "plan", wait, setup: { ability: setup }, engage: { ability: engage, targets: ["friend"] } });
    stage.turn(() => play(stage));
  };

/** A pull shows only on a distant target, and most else needs a near one. */
function usedInWedge({ id, ability }, crits = []) {
  const { who, range, pick } = ability.targets;
  const aimed = who === "enemies" && pick === "count";
  return (aimed && range !== "melee" ? ["foe", "lurker"] : ["foe"]).map((target) =>
    wedge(target, "stunt", "spell", (stage) => {
      stage.crits = crits;
      stage.must(use(id, aimed ? [target] : undefined));
    }),
  );
}

describe("a hero's", () => {
  const items = content.items.filter(({ kind }) => kind !== "feature");
  const ofKind = (...kinds) => items.filter(({ ability }) => kinds.includes(ability?.kind) && !ability.outsideFight);
  const crits = items.flatMap((item) => item.ability?.crits.map((crit, index) => ({ item, crit, index })) ?? []);

  it.each(ofKind("action", "setup"))("$name has an effect when used", (item) => {
    expectEffect({ item, order: "wedge" }, ...usedInWedge(item));
  });

  it.each(crits)("$item.name has an effect from its Crit $crit.name", ({ item, crit, index }) => {
    const control = changed(item, { crits: item.ability.crits.with(index, { ...crit, effects: [] }) });
    expectEffect({ item, control, order: "wedge" }, ...usedInWedge(item, [index]));
  });

  const WEDGES = {
    reposition: wedge("lurker", "reposition", "attack"),
    stunt: wedge("foe", "stunt", "attack"),
    attack: wedge("foe", "stunt", "attack"),
    exploit: wedge("foe", "stunt", "snare"),
  };
  const answers = ofKind("interrupt").flatMap((item) => item.ability.answers.map((type) => ({ item, type })));

  it.each(answers)("$item.name has an effect on an action of type $type", ({ item, type }) => {
    expectEffect(
      {
        item: changed(item, { answers: [type] }),
        control: changed(item, { answers: [type], effects: [] }),
        order: "wedge",
      },
      WEDGES[type],
    );
  });

  it.each(ofKind("reaction", "passive"))("$name has an effect in a brawl or a skirmish", (item) => {
    const inBrawl = hasEffect({ item: free(item), order: "tracker" }, brawl);
    expect(inBrawl || hasEffect({ item: free(item), order: "wedge" }, ...SKIRMISHES)).toBe(true);
  });

  it.each(items.filter(({ ability }) => ability?.outsideFight))("[P10] $name has an effect in a Scene", (item) => {
    expectEffect({ item: free(item), order: "wedge" }, inAScene);
  });

  it.each(items.filter(({ kind }) => kind === "shield"))("$name Blocks", (item) => {
    expectEffect({ item, control: { ...item, power: 99 }, order: "tracker" }, brawl);
  });

  it.each(items.filter(({ modifiers }) => modifiers.length > 0))("$name changes their numbers", (item) => {
    const bare = { ...content.heroes[0], items: [] };
    const holding = { ...bare, items: [{ ...item, equipped: true }] };
    for (const { stat, amount } of item.modifiers) expect(statOf(holding, stat) - statOf(bare, stat)).toBe(amount);
  });
});

describe("the GM's", () => {
  const wrecker = content.adversaries.find(({ id }) => id === "wrecker");
  const features = [
    ...content.items.filter(({ kind }) => kind === "feature").map((item) => ({ holder: wrecker, item })),
    ...[...content.adversaries, ...content.environments].flatMap((holder) =>
      holder.items.map((item) => ({ holder, item })),
    ),
  ];

  function scriptFor({ id, ability }, holder) {
    if (ability.trigger?.kind === "phase")
      return (stage) => stage.must({ type: "set", creature: "foe", gauge: "hp", value: 11 });
    if (ability.kind !== "action") return brawl;
    return (stage) => stage.move(() => stage.send(act(holder.kind === "environment" ? "place" : "foe", id)));
  }

  it.each(features)("$holder.name has an effect from $item.name", ({ holder, item: given }) => {
    // When it comes is the rules' to get right. This asks only what it does.
    const item = changed(free(given), { phases: [], great: 0 });
    const scripts = ORDEALS.map((prepare) => (stage) => {
      prepare(stage);
      scriptFor(item, holder)(stage);
    });
    expectEffect({ item, holder, order: "tracker" }, ...scripts);
  });
});

it("a reaction that is offered and taken, but changes nothing, is found to have no effect", () => {
  const { ability, ...rest } = content.items.find(({ id }) => id === "momentum");
  const item = { ...rest, ability: { ...ability, effects: [{ ...ability.effects[0], amount: "0" }] } };
  expect(hasEffect({ item, holder: content.adversaries[0], order: "tracker" }, brawl)).toBe(false);
});
