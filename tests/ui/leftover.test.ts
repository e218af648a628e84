import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { effectsNamedIn } from "../../src/ui/chat/card/named.ts";
import { adversary, cell, feature, Game, hero, playerOf } from "../rules/game.ts";

const WORDS =
  "Whoever is wet makes a Finesse Reaction Roll (14) or takes 2d6 + 1 direct magic damage, marks 1d4 Stress and is Soggy. " +
  "Roll a d8: on a 1 they are Restrained, and you gain a Fear. They stay Restrained. Never roll 900d6.";

test("[F25] words that are left over offer each of their dice and conditions once, in order", () => {
  expect(effectsNamedIn(WORDS)).toMatchObject([
    { kind: "reactionRoll", trait: "finesse", difficulty: 14 },
    { kind: "damage", amount: "2d6+1", types: ["magic"], direct: true },
    { kind: "mark", track: "stress", amount: "1d4" },
    { kind: "condition", name: "Soggy" },
    { kind: "roll", amount: "1d8" },
    { kind: "condition", name: "restrained" },
    { kind: "gain", pool: "fear", amount: "1" },
  ]);
  expect(effectsNamedIn("It looks at you, and is Very put out.")).toEqual([]);
});

test("[F25] [G5] only the GM carries one out, and an unseen creature's stays nameless", () => {
  const orc = adversary("orc", { concealed: true, items: [feature("Drench", { manual: WORDS, cost: { stress: 1 } })] });
  const game = new Game([hero("a"), orc]);
  const command = {
    type: "carryOut",
    creature: "orc",
    ability: "Drench",
    targets: ["a"],
    effect: effectsNamedIn(WORDS)[2],
  };
  expect(rules.mayIssue(game.table, command, playerOf("a"))).toBe(false);
  game.do(command, [3]);
  expect(["a", "orc"].map((id) => game.get(id).stress.marked)).toEqual([3, 0]);
  expect(JSON.stringify(rules.eventsSeenBy(game.events, playerOf("a")))).not.toMatch(/Drench|orc/);
  expect(rules.refusalOf(game.table, { ...command, targets: [] })).toMatchObject({ key: "noTarget" });
});

test.each([
  [3, "melee"],
  [4, "ranged"],
])("[F25] [D5] damage with no range that goes %i spaces is %s", (spaces, style) => {
  const items = [feature("Drench", { manual: WORDS, targets: { who: "self" } })];
  const game = new Game([
    hero("a", { place: cell(10 + spaces, 10) }),
    adversary("orc", { items, place: cell(10, 10) }),
  ]).fight();
  game.do({ type: "set", creature: "a", gauge: "stamina", value: 6 });
  const [effect] = effectsNamedIn("It deals 9 magic damage.");
  game.do({ type: "carryOut", creature: "orc", ability: "Drench", targets: ["a"], effect });
  expect(game.table.flow.waits).toMatchObject([{ kind: "hit", blow: { style } }]);
});
