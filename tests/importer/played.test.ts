import { expect, it } from "vitest";
import { creatureOf } from "../../src/importer/index.ts";
import * as rules from "../../src/rules/index.ts";
import { adversary, cell, DICE, feature, track } from "../rules/game.ts";
import { at, attack, hurt, open, roll } from "../rules/small-fight.ts";
import { blocksIn, HERON } from "./support.ts";

/** Features that are built from several rules, read from their text and played with exact dice. */

const FORCE = { force: true };

/** The Heron has thresholds 18 and 30, and here its standard attack deals a flat 5. */
function fightWith(label, text, more = {}, ...others) {
  const [block] = blocksIn(`${HERON.replace("3d8+2", "5")}Trick - ${label}: ${text}`);
  expect(block.features[0].automation).toBe("full");
  const heron = { ...creatureOf(block, "orc"), place: cell(10, 10), ...more };
  return open(at("a", 11, 10), at("b", 10, 13), heron, ...others).pool("fear", 5);
}

const use = (game, targets?, dice = []) =>
  game.do({ type: "act", adversary: "orc", choice: { ability: game.get("orc").items[0].id, targets } }, dice, FORCE);
const hp = (game, id = "orc") => game.get(id).hp.marked;
const damageIn = ({ events }) => events.flatMap(({ type, damage }) => (type === "wound" ? damage : []));

it("[F2] a second wind brings it back once", () => {
  const game = fightWith("Reaction", "Once per scene, when the Heron marks its last HP, it clears 3 HP.", {
    hp: track(8, 9),
  });
  expect(hp(hurt(game, "orc", 1).answer("react"))).toBe(6);
  expect(rules.isDown(game.get("orc"))).toBe(false);
  expect([hp(hurt(game, "orc", 30)), game.wait]).toEqual([9, undefined]);
});

it("[F28] it marks no more than its text allows", () => {
  const game = fightWith("Passive", "The Heron never marks more than 1 HP from a single attack.");
  expect([1, 18, 30].map((amount) => hp(hurt(game, "orc", amount)))).toEqual([1, 2, 3]);
});

it("[T10] a stance holds until the blow that its text names", () => {
  const text =
    "Mark a Stress to take to the air. The Heron is Flying until it takes Major or greater damage. While Flying, the Heron has a +2 bonus to its Difficulty.";
  const game = use(fightWith("Action", text));
  const difficulty = (amount) => rules.statOf(hurt(game, "orc", amount).get("orc"), "difficulty");
  expect([difficulty(17), difficulty(18)]).toEqual([18, 16]);
});

it("[F2] a hero ends a condition by paying what it asks", () => {
  const game = use(fightWith("Action", "Make a PC within Close range Lost until they spend a Hope."), ["a"]);
  const { id } = rules.abilitiesOf(game.get("a")).grants.find(({ name }) => name === "Lost");
  game.turn("a").do({ type: "use", hero: "a", ability: id });
  expect(game.get("a")).toMatchObject({ conditions: [], hope: { value: 1 } });
});

it("[F2] counted parts are there from the start, and go one by one", () => {
  const text =
    "The Heron begins with two necks and can have up to four. When the Heron takes Severe damage, it loses a neck.";
  const game = fightWith("Passive", text);
  const necks = (amount) => rules.counterOf(hurt(game, "orc", amount).get("orc"), "");
  expect([necks(29), necks(30)]).toEqual([2, 1]);
});

it("[F2] tokens go off as the last one is placed", () => {
  const text =
    "Each time the Heron takes damage, place a token on this stat block. When there are 2 tokens on this stat block, clear them and deal 3 magic damage to all targets within Melee range.";
  const game = fightWith("Passive", text);
  expect([1, 2, 3, 4].map(() => hp(hurt(game, "orc", 1), "a"))).toEqual([0, 1, 1, 2]);
});

it("[T10] whoever is swallowed is hurt at each spotlight, until a Severe blow", () => {
  const text =
    "Choose a target within Melee range. They become Swallowed. While Swallowed, the target takes 2 direct physical damage each time the Heron is spotlighted. They escape if the Heron takes Severe damage.";
  const game = use(fightWith("Action", text), ["a"]);
  const spotlight = () => hp(attack(game, "b", [1]), "a");
  expect([hp(game, "a"), spotlight()]).toEqual([0, 1]);
  hurt(game, "orc", 30);
  expect(spotlight()).toBe(1);
});

it("[Z1] a cloud hurts whoever walks into it later", () => {
  const text =
    "Create a cloud of poison at a point within Far range. All targets within Very Close range of that point take 1 direct magic damage. The cloud remains until the end of the scene, and any creature who enters it takes 4 direct magic damage.";
  const game = fightWith("Action", text, {}, at("c", 20, 10));
  use(game, ["c"]);
  expect([hp(game, "c"), hp(game, "a")]).toEqual([1, 0]);
  expect(hp(game.do({ type: "move", hero: "a", to: { x: 18.5, y: 10.5 } }, [], FORCE), "a")).toBe(2);
});

it("[F21] it changes places with an ally", () => {
  const game = fightWith(
    "Action",
    "Swap places with an ally within Far range.",
    {},
    adversary("imp", { place: cell(15, 15) }),
  );
  use(game, ["imp"]);
  expect([game.get("orc").place, game.get("imp").place]).toEqual([cell(15, 15), cell(10, 10)]);
});

it.each([
  [0, [8], 4],
  [1, [5], 5],
])("[V2] more damage for a Fear is offered after the hit (answer %i)", (option, damage, fear) => {
  const text =
    "Make a standard attack against a target. On a success, you can spend a Fear to deal an additional 3 damage.";
  const game = use(fightWith("Action", text), ["a"], [15]).answer("choose", { option });
  expect([damageIn(game), game.fear]).toEqual([damage, fear]);
  expect(damageIn(attack(game, "b", [15]))).toEqual([5]);
});

it("[F22] damage is doubled only against those whom its text names", () => {
  const text =
    "Make a standard attack against a target. On a success, deal 3 physical damage. If the target is Restrained, deal double damage.";
  const against = (conditions) => damageIn(use(fightWith("Action", text).edit("a", { conditions }), ["a"], [15]));
  expect([against([]), against(["restrained"])]).toEqual([[3], [6]]);
});

it("[F22] it clears a Stress for each target that it hit", () => {
  const text =
    "Make a standard attack against all targets within Very Close range. For each target hit, the Heron clears a Stress.";
  const game = fightWith("Action", text, { stress: track(4, 6) }, at("c", 9, 10, { evasion: 30 }));
  expect(use(game, undefined, [15]).get("orc").stress.marked).toBe(2);
});

it.each([
  [
    "When a PC within Far range spends a Hope, you gain a Fear.",
    (game) =>
      game.do(
        { type: "actionRoll", hero: "a", trait: "agility", difficulty: 12, experiences: [0] },
        DICE.successHope,
        FORCE,
      ),
  ],
  [
    "When a PC marks an Armor Slot within Close range, you gain a Fear.",
    (game) => attack(game.edit("a", { standingAnswer: "armor" }), "a", [15]),
  ],
  ["When the Heron marks its last Stress, you gain a Fear.", (game) => game.set("orc", "stress", 6)],
  ["When the Heron defeats a PC, you gain a Fear.", (game) => attack(game.edit("a", { hp: track(5, 6) }), "a", [15])],
])("[F2] %s", (text, happen) => {
  const fresh = () =>
    fightWith("Reaction", text).edit("a", { armor: track(0, 2), experiences: [{ name: "Punting", bonus: 2 }] });
  expect([attack(fresh(), "a", [15]).fear, happen(fresh()).fear]).toEqual([5, 6]);
});

it("[F2] the GM's gain does not wait for an area to have someone in it", () => {
  const text = "When the Heron is defeated, you gain a Fear and all allies within Close range clear a Stress.";
  expect(hurt(fightWith("Reaction", text, { hp: track(8, 9) }), "orc", 1).fear).toBe(6);
});

it("[F27] advantage that a miss brings is there for the next attack", () => {
  const game = fightWith(
    "Reaction",
    "After the Heron misses with an attack, they gain advantage on their next attack.",
  );
  expect(damageIn(attack(attack(game, "a", [1]), "a", [1, 15]))).toEqual([5]);
});

it.each([
  [0, [15], 4],
  [1, [], 2],
])("[F26] a second attack after a hit is the GM's choice (answer %i)", (option, dice, marked) => {
  const text =
    "Make a standard attack. On a success, the Heron can make another standard attack against the same target.";
  expect(hp(use(fightWith("Action", text), ["a"], [15]).answer("choose", { option }, dice), "a")).toBe(marked);
});

it("[F21] it comes only so far toward its attacker", () => {
  const text = "When a PC attacks the Heron, it moves up to Very Close range toward them.";
  const game = fightWith("Reaction", text, { place: cell(20, 10) }).turn("a");
  game.do({ type: "use", hero: "a", ability: "sword", targets: ["orc"] }, [4, 4, 4], FORCE).answer("confirm");
  expect(game.get("orc").place).toEqual(cell(17, 10));
});

it("[T11] an aura stops Hope only for those in it", () => {
  const game = fightWith("Passive", "PCs within Melee range of the Heron can't gain Hope.");
  expect(["a", "b"].map((id) => roll(game, id, DICE.successHope).get(id).hope.value)).toEqual([2, 3]);
});

it("[F2] a guard for the next blow is used up by it", () => {
  const game = use(fightWith("Action", "Mark a Stress to brace. The next time the Heron takes damage, halve it."));
  expect([1, 2].flatMap(() => damageIn(hurt(game, "orc", 20)))).toEqual([10, 20]);
});

it.each(["Restrained", "Vulnerable"])(
  "[T12] one who is %s by another condition passes a test for it, until that ends",
  (name) => {
    const game = fightWith(
      "Action",
      `A target within Close range becomes Gulped. While Gulped, the target is ${name}.`,
    );
    const counted = () => ["Restrained", "Vulnerable"].filter((each) => rules.countsAs(game.get("a"), each));
    use(game, ["a"]);
    expect(counted()).toEqual([name]);
    expect(rules.countsAs(game.get("a"), name, "orc")).toBe(true);
    game.do({ type: "endEffect", creature: "a", effect: game.get("a").effects[0].id });
    expect(counted()).toEqual([]);
  },
);

it("gives one ending to a condition and to what is joined to it", () => {
  const game = fightWith(
    "Action",
    "A target within Close range becomes Vulnerable and must mark a Stress when they make an action roll until the Heron is defeated.",
  );
  expect(rules.countsAs(use(game, ["a"]).get("a"), "Vulnerable")).toBe(true);
  expect(game.set("orc", "hp", 9).get("a").effects).toEqual([]);
});

it("[F19] a hit that frightens everyone near gains its Fear even with nobody near", () => {
  const text = "When the Heron makes a successful attack, all PCs within Melee range lose a Hope and you gain a Fear.";
  const game = fightWith("Passive", text).edit("a", { place: cell(14, 10) });
  const before = game.fear;
  attack(game, "b", [19]);
  expect([game.fear - before, game.get("b").hope.value]).toEqual([1, 2]);
});

it("[F23] offers Armor Slots only to one who has them all", () => {
  const text = "A target within Close range must either mark 2 Armor Slots or mark 2 Stress.";
  const game = fightWith("Action", text).edit("a", { armor: track(2, 3) });
  use(game, ["a"]);
  expect([game.get("a").armor.marked, game.get("a").stress.marked]).toEqual([2, 2]);
});

it("[V2] what is bought after a wound happens once the GM agrees", () => {
  const text =
    "Make an attack against a target within Melee range. On a success, deal 5 physical damage. If the target marks HP, you can spend a Fear to make them Vulnerable.";
  const game = use(fightWith("Action", text), ["a"], [15]).answer("choose", { option: 0 });
  expect([game.fear, game.get("a").conditions]).toEqual([4, ["vulnerable"]]);
});

it("[V2] a price that changes a hit's damage may be left, and the usual damage is dealt", () => {
  const text =
    "Make a standard attack against a target. On a success, mark a Stress to deal 9 physical damage instead.";
  const outcomes = [0, 1].map((option) => {
    const game = use(fightWith("Action", text), ["a"], [15]).answer("choose", { option });
    return [damageIn(game).at(-1), game.get("orc").stress.marked];
  });
  expect(outcomes).toEqual([
    [9, 1],
    [5, 0],
  ]);
});

it("[T8] a bonus that rises with each wound adds up", () => {
  const game = fightWith("Passive", "Each time the Heron takes damage, its Difficulty increases by 1.");
  expect([1, 2].map(() => rules.statOf(hurt(game, "orc", 1).get("orc"), "difficulty"))).toEqual([17, 18]);
});

it("[T10] extra damage to one who is hexed comes from the hexer and from its allies", () => {
  const text =
    "Hex a PC within Far range until the scene ends. While Hexed, they take an extra 3 damage from all attacks.";
  const ally = adversary("imp", { place: cell(12, 10) });
  const game = use(fightWith("Action", `Mark a Stress to ${text}`, {}, ally), ["a"]);
  expect(damageIn(attack(game, "a", [15])).at(-1)).toBe(8);
  expect(damageIn(attack(game, "b", [15])).at(-1)).toBe(5);
  const [plain, hexed] = [fightWith("Action", `Mark a Stress to ${text}`, {}, ally), game].map((each) =>
    damageIn(attack(each, "a", [15], "imp")).at(-1),
  );
  expect(hexed - plain).toBe(3);
});

it("[V9] one who is Hidden by a switch counts as Hidden only while it is on", () => {
  const game = fightWith("Passive", "While in the reeds, the Heron is Hidden.");
  const isHidden = (on) =>
    rules.countsAs(game.do({ type: "setSwitch", creature: "orc", text: "in the reeds", on }).get("orc"), "hidden");
  expect([true, false].map(isHidden)).toEqual([true, false]);
});

it("does not call automatic a penalty that a hero's rolls do not have", () => {
  const text = "Make a PC within Close range Glum until they rest. While Glum, they have a -2 penalty to attack rolls.";
  const [{ automation, ability }] = blocksIn(`${HERON}Trick - Action: ${text}`)[0].features;
  expect([automation, ability.effects[0].rules, ability.manual]).toEqual(["partial", [], text]);
});

it("[T10] a reaction roll that a condition brings is against its giver's Difficulty", () => {
  const text =
    "Make a PC within Close range Drowsy until they rest. While Drowsy, they must make a Presence Reaction Roll when they act. On a failure, they must mark 2 Stress.";
  const game = roll(use(fightWith("Action", text), ["a"]), "a", [9, 8]);
  expect(game.wait).toMatchObject({ kind: "reactionRoll", hero: "a", difficulty: 16 });
});

it("[F2] what is said of its attacks does not follow its other damage", () => {
  const text = "Targets who mark HP from the Heron's attacks must also mark a Stress.";
  const spray = feature("spray", { targets: { range: "far" }, effects: [{ kind: "damage", amount: "5" }] });
  const game = fightWith("Passive", text);
  game.edit("orc", { items: [...game.get("orc").items, spray] });
  game.do({ type: "act", adversary: "orc", choice: { ability: "spray", targets: ["a"] } }, [], FORCE);
  expect([hp(game, "a"), game.get("a").stress.marked]).toEqual([2, 0]);
  expect(attack(game, "a", [15]).get("a").stress.marked).toBe(1);
});

it("[F8] a rule about its damage holds for each of two attacks", () => {
  const twice = blocksIn(`${HERON}Twice - Action: Make two standard attacks against a target.`)[0];
  const game = fightWith("Passive", "The Heron deals double damage to Restrained targets.");
  game.edit("orc", { items: [...game.get("orc").items, feature("twice", twice.features[0].ability)] });
  game.do({ type: "condition", creature: "a", name: "restrained", active: true });
  game.do({ type: "act", adversary: "orc", choice: { ability: "twice", targets: ["a"] } }, [15, 15], FORCE);
  expect(damageIn(game)).toEqual([10, 10]);
});

it("[F2] what it can buy once it is wounded is offered again after a pass", () => {
  const game = fightWith("Reaction", "When the Heron has 2 or more HP marked, you can spend a Fear to clear a HP.");
  expect(hurt(game, "orc", 1).wait).toBeUndefined();
  hurt(game, "orc", 1).answer("pass");
  expect(hurt(game, "orc", 1).wait).toMatchObject({ kind: "reaction" });
});

it.each([
  ["a hit", 15, null, [3], 7],
  ["a 20, which adds the most of the new dice", 20, null, [3], 17],
  ["a boost, whose die is not rolled again", 15, "damage", [2, 3], 9],
])("[F34] other damage instead keeps what was added: %s", (_, d20, boost, dice, damage) => {
  const text = "When the Heron succeeds on a standard attack, it deals 1d10+4 physical damage instead.";
  const choice = { ability: "attack", targets: ["a"], boost };
  const game = fightWith("Passive", text).do({ type: "act", adversary: "orc", choice }, [d20, ...dice], FORCE);
  expect(damageIn(game)).toEqual([damage]);
});

it.each([
  ["Leap into Melee range of a target within Far range and make a standard attack against them.", false],
  ["Move up to Far range and make a standard attack against a target along the way.", false],
  ["Teleport into Melee range of a target within Far range and make a standard attack against them.", true],
])("[F21] Restrained, it reaches only as far as it can get: %s", (text, reaches) => {
  const game = fightWith("Action", text, {}, at("c", 20, 10));
  const reach = (id) => rules.isInRange(game.table, game.get("orc"), game.get("orc").items[0].ability, game.get(id));
  expect(reach("c")).toBe(true);
  game.do({ type: "condition", creature: "orc", name: "restrained", active: true });
  expect([reach("a"), reach("c")]).toEqual([true, reaches]);
  if (reaches) expect(use(game, ["c"], [1]).get("orc").place).toEqual(cell(19, 10));
});

it("[F7] a hero's last Armor Slot is wasted, and cannot be spent on the damage", () => {
  const text =
    "Make an attack against a target within Melee range. On a success, the target takes 3 physical damage and must mark an Armor Slot without gaining its benefit.";
  const game = use(
    fightWith("Action", text, {}, at("c", 9, 10, { armor: track(0, 1), stamina: { value: 0, max: 12 } })),
    ["c"],
    [15],
  );
  expect([game.get("c").armor.marked, hp(game, "c"), game.wait]).toEqual([1, 1, undefined]);
});

it("[D1] a 20 adds to damage that is then doubled", () => {
  const text =
    "Make an attack against a target within Melee range. On a success, deal 1d6 physical damage. If the target is Restrained, deal double damage.";
  const game = fightWith("Action", text).do({ type: "condition", creature: "a", name: "restrained", active: true });
  expect(damageIn(use(game, ["a"], [20, 3]))).toEqual([18]);
});

it.each([
  ["Swarm of Rats", 17],
  ["Rat (2)", 17],
  ["Pirate", 16],
])("[F22] a name is matched by whole words: %s", (name, difficulty) => {
  const text = "The Heron has a +1 bonus to its Difficulty while a Rat is within Close range.";
  const game = fightWith("Passive", text, {}, adversary("imp", { name, place: cell(12, 12) }));
  expect(rules.statOf(game.get("orc"), "difficulty", { table: game.table })).toBe(difficulty);
});

it("[F28] one who is held fast is not offered a leap into the way of a blow", () => {
  const text =
    "When an ally within Very Close range would take damage, you can mark a Stress to move into Melee range of them and take the damage instead.";
  const offered = (active) => {
    const game = fightWith("Reaction", text, {}, adversary("imp", { place: cell(10, 7) }));
    if (active) game.do({ type: "condition", creature: "orc", name: "restrained", active });
    return hurt(game, "imp", 1).wait?.kind;
  };
  expect([offered(false), offered(true)]).toEqual(["reaction", undefined]);
});

it("[F16] a pull to a range brings its target closer", () => {
  const game = fightWith("Action", "Yank a target within Far range to Close range.", {}, at("c", 20, 10));
  expect(use(game, ["c"]).get("c").place).toEqual(cell(16, 10));
});

it("[F28] a guard against attacks is none against a condition", () => {
  const game = fightWith("Passive", "When the Heron marks HP from an attack, it marks 1 fewer HP.");
  const { trigger } = game.get("orc").items[0].ability;
  expect([trigger, hp(hurt(game, "orc", 18))]).toMatchObject([{ kind: "incomingDamage", attack: true }, 1]);
  const burn = feature("Burn", { targets: { who: "self" }, effects: [{ kind: "damage", amount: "5" }] });
  game.edit("orc", { items: [burn, ...game.get("orc").items] });
  expect(hp(use(game))).toBe(2);
});

it("[F5] another spotlight waits until the blow that bought it has landed", () => {
  const text =
    "Before rolling damage for the Heron's standard attack, you can mark a Stress to gain a +3 bonus to the damage roll. The Heron can then take the spotlight again.";
  const game = fightWith("Reaction", text).edit("a", { stamina: { value: 0, max: 12 } });
  attack(game, "a", [15]).answer("react");
  expect([damageIn(game), game.wait?.kind]).toEqual([[8], "activation"]);
});

it("[F2] a bonus that is bought while its action is being chosen holds at once", () => {
  const game = fightWith(
    "Passive",
    "Spend a Fear to move up to Far range instead of Close range before taking an action.",
  );
  game.do({ type: "activate", adversary: "orc" }, [], FORCE);
  expect([rules.statOf(use(game).get("orc"), "speed"), game.wait.kind]).toEqual([6, "activation"]);
});

it("[V2] a price that cannot be paid is not offered", () => {
  const text =
    "Make a standard attack against a target. On a success, you can spend a Fear to deal an additional 3 damage.";
  expect(damageIn(use(fightWith("Action", text).pool("fear", 0), ["a"], [15]))).toEqual([5]);
});

const spent = { stamina: { value: 0, max: 12 } };

it("[F20] a group stays around a target whom the blow has felled", () => {
  const text =
    "When a target marks HP from an attack by the Heron, all PCs within Very Close range of the target lose a Hope.";
  const game = fightWith("Passive", text, {}, at("c", 16, 10, { ...spent, hp: track(5, 6) }), at("d", 18, 10));
  attack(game, "c", [15]).answer("react");
  expect(["a", "d"].map((id) => game.get(id).hope.value)).toEqual([2, 1]);
});

it("[F2] a last blow goes to whoever dealt the defeat", () => {
  const text =
    "When the Heron is defeated, it makes an attack against a target within Close range. On a success, deal 1 physical damage.";
  const game = fightWith("Reaction", text);
  const { ability } = game.get("orc").items[0];
  expect(rules.reactionTargets(game.table, game.get("orc"), { ability }, ["b"])).toEqual(["b"]);
});

it("[F26] a second attack on a different target is offered only if there is one, and goes to them", () => {
  const text =
    "When the Heron makes a standard attack, mark a Stress to make another against a different target within Melee range.";
  expect(attack(fightWith("Reaction", text), "a", [1]).wait).toBeUndefined();
  const game = attack(fightWith("Reaction", text, {}, at("c", 9, 10, spent)), "a", [1]).answer("react", {}, [15]);
  expect([hp(game, "a"), hp(game, "c")]).toEqual([0, 2]);
});

it("[F21] a leap to a point ends on it", () => {
  const text =
    "Leap to a point within Far range and make an attack against all targets within Melee range of that point.";
  const game = fightWith("Action", text, {}, at("c", 17, 10));
  const choice = { ability: game.get("orc").items[0].id, targets: ["c"], at: { x: 16.5, y: 10.5 } };
  expect(game.do({ type: "act", adversary: "orc", choice }, [1], FORCE).get("orc").place).toEqual(cell(16, 10));
});

it("[F21] one that cannot fly does not pounce on a target in the air", () => {
  const text = "Leap into Melee range of a target within Far range and make a standard attack against them.";
  const game = use(
    fightWith(
      "Action",
      text,
      {},
      at("c", 15, 10, { ...spent, conditions: ["Flying"], place: { ...cell(15, 10), elevation: 6 } }),
    ),
    ["c"],
  );
  expect([hp(game, "c"), game.notes.includes("outOfReach")]).toEqual([0, true]);
});

it("[T10] only the GM's word gives a condition to one who is proof against it", () => {
  const game = use(fightWith("Action", "Make a PC within Close range Lit. While Lit, they can't become Hidden."), [
    "a",
  ]);
  expect(game.why({ type: "condition", creature: "a", name: "hidden", active: true })).toBe("unaffected T10");
});

it("[F2] one who steps in and out of its reach in one move has left it", () => {
  const game = fightWith("Reaction", "When a PC leaves Melee range, they must mark a Stress.", {}, at("c", 7, 9));
  game.do({ type: "move", hero: "c", to: { x: 13.5, y: 9.5 } }, [], FORCE);
  expect(game.get("c").stress.marked).toBe(1);
});
