import { attack, cause, damage, fear } from "./parts.ts";

const strain = (more = {}) => ({ kind: "mark", track: "stress", ...more });
const grants = (ability) => ({ kind: "grant", ability });
const replaced = (amount) => ({ trigger: { kind: "beforeDamage" }, effects: [{ change: "replace", amount }] });

/** Features with tests, shapes, moves, choices, dice, and conditions that have rules: [label, text, what it becomes]. */
export const STATEFUL = [
  [
    "Passive",
    "While airborne, the Heron gets a +1 bonus to its Difficulty and attack rolls.",
    {
      effects: [
        ...["difficulty", "attack"].map((stat) => ({ stat, amount: "1", when: [{ kind: "flying" }] })),
        { quirk: "flies" },
      ],
    },
  ],
  [
    "Passive",
    "When the Heron hits with a standard attack against a PC with no Hope, it deals Severe damage instead.",
    { ...replaced("@severe"), only: [{ kind: "holds", not: true }], targets: cause },
  ],
  [
    "Passive",
    "When the Heron makes a standard attack and two or more Marsh Eels are within Close range of the target, it deals 5d8 physical damage instead.",
    { ...replaced("5d8"), only: [{ kind: "nearby", of: "other", name: "Marsh Eel", atLeast: 2, range: "close" }] },
  ],
  ["Action", "While Hidden, clear 2 HP.", { only: [{ kind: "status", name: "hidden" }], effects: [{ kind: "clear" }] }],
  [
    "Passive",
    "All PCs within Melee range are Vulnerable.",
    {
      targets: { pick: "all", range: "melee" },
      effects: [{ kind: "edge", rolls: "against" }, { quirk: "vulnerable" }],
    },
  ],
  [
    "Passive",
    "The Heron cannot be Restrained and takes double magic damage.",
    { effects: [{ kind: "unaffected" }, grants({ effects: [{ change: "double" }] })] },
  ],
  [
    "Action",
    "Attack a PC within Melee range. On a hit, the Heron Gulps them. While Gulped, the target is Restrained and takes 1d6 physical damage each time they roll with Fear. The Heron spits out all Gulped creatures when it takes Severe damage.",
    {
      effects: [
        attack,
        {
          name: "Gulped",
          until: ["sourceSevere"],
          rules: [
            { kind: "forbid" },
            { quirk: "restrained" },
            { kind: "ongoing", at: "rollsFear", effects: [damage("1d6")] },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Two PCs within Far range become Vulnerable until they wipe their eyes by passing a Finesse Roll (13) or the Heron is defeated.",
    { effects: [{ until: ["finesse", "sourceDefeated"], difficulty: 13 }] },
  ],
  [
    "Action",
    "Each foe in front of the Heron within Close range must succeed on a Finesse or Presence Reaction Roll or mark a Stress.",
    { targets: { pick: "group", shape: "cone", range: "close" }, effects: [{ or: "presence" }, strain()] },
  ],
  [
    "Action",
    "Glide up to Far range and attack all foes in its path.",
    { style: "melee", targets: { shape: "line", range: "far" }, effects: [{ way: "through" }, attack, damage(null)] },
  ],
  [
    "Action",
    "Pick a point within Close range. All foes within Close range of this point take 2d6 magic damage and are thrown back to Far range.",
    { targets: { pick: "group", radius: "close" }, effects: [damage("2d6"), { range: "far", fromCentre: true }] },
  ],
  [
    "Reaction",
    "When a PC fails with Hope, mud bursts up beneath them. All foes within Melee range must mark a Stress.",
    { targets: { pick: "group", radius: "melee", range: "veryFar" } },
  ],
  [
    "Action",
    "The Heron hops next to a PC within Far range. Attack that target. A hit deals 2d8 physical damage. A miss gives you a Fear.",
    {
      style: "melee",
      effects: [{ kind: "forcedMove", to: "self" }, attack, damage("2d8"), { ...fear, on: "avoided" }],
    },
  ],
  [
    "Passive",
    "The Heron is immune to magic damage. Spend a Fear to teleport up to Far range.",
    { effects: [{ kind: "immunity" }, grants({ cost: { fear: 1 }, effects: [{ kind: "move", teleports: true }] })] },
  ],
  ["Passive", "The Heron can move up to Far range when spotlighted.", { effects: [{ stat: "speed", amount: "6" }] }],
  [
    "Action",
    "Each PC within Close range must either lose 2 Hope or take 1d8 magic damage.",
    { effects: [{ kind: "choose", effects: [{ kind: "lose", amount: "2" }, damage("1d8")] }] },
  ],
  [
    "Action",
    "Each foe within Far range loses a Hope. If a PC has no Hope, they mark 3 Stress instead.",
    { effects: [strain({ amount: "3", only: [{ kind: "holds", not: true }] }), { kind: "lose" }] },
  ],
  [
    "Action",
    "Roll a d6. On a 6, all targets within Close range take 2d6 physical damage.",
    { effects: [{ kind: "roll" }, damage("2d6", { only: [{ kind: "rolled", atLeast: 6 }] })] },
  ],
  [
    "Action",
    "Summon a number of Marsh Eels equal to the number of PCs. They appear within Close range of a PC.",
    { effects: [{ name: "Marsh Eel", amount: "@heroes", range: "close", where: "target" }] },
  ],
  [
    "Reaction",
    "When the Heron is defeated, transform it into three Egrets.",
    { effects: [{ kind: "summon", name: "Egret", amount: "3", where: "instead" }] },
  ],
  [
    "Passive",
    "When the Heron misses an attack, put a token on its stat block. The Heron gets a bonus to damage equal to the number of tokens on its stat block. Remove all tokens when the Heron deals damage.",
    {
      effects: [
        grants({ trigger: { kind: "attackMisses" }, effects: [{ change: "add" }] }),
        { stat: "damage", amount: "@tokens" },
        grants({ trigger: { kind: "dealsDamage" }, effects: [{ change: "clear" }] }),
      ],
    },
  ],
  [
    "Reaction",
    "Countdown (3). When the Heron first appears, start the countdown. It ticks down each time a PC rolls with Hope. When it triggers, you gain 3 Fear.",
    {
      trigger: { kind: "appears" },
      effects: [{ delays: true, countdown: { ticks: { successHope: 1, successFear: 0 } } }, { amount: "3" }],
    },
  ],
  [
    "Action (Countdown 3)",
    "Each foe within Melee range must mark a Stress.",
    { effects: [{ kind: "countdown", delays: true }, strain()] },
  ],
  ["Action", "Clear 2 HP. The Heron can only do this twice in a scene.", { cost: { usesPerScene: 2 } }],
  [
    "Action",
    'Clear 2 HP. The Heron can\'t use this feature again until it takes Severe damage. "Good as new."',
    {
      only: [{ kind: "tokens", not: true }],
      effects: [{ kind: "clear" }, { kind: "tokens" }, grants({ counter: "Trick" })],
    },
  ],
  [
    "Passive",
    "A PC who moves within Very Close range must mark a Stress.",
    { trigger: { kind: "approached", range: "veryClose" }, ask: false, effects: [strain()] },
  ],
];
