import { attack, cause, damage, fear } from "./parts.ts";

/** Features in the game's usual phrases: [label, text, what it becomes]. */
export const UNDERSTOOD = [
  [
    "Action",
    "Make an attack against all targets within Very Close range. Targets hit take 2d6 physical damage.",
    { effects: [attack, damage("2d6", { on: "landed" })] },
  ],
  [
    "Action",
    "Spend 2 Fear to attack up to three targets within Very Close range. Targets the Heron succeeds against take 2d6+1 direct magic damage and are knocked back to Far range.",
    {
      type: "attack",
      cost: { fear: 2 },
      targets: { count: 3, range: "veryClose" },
      effects: [attack, damage("2d6+1", { direct: true, types: ["magic"] }), { kind: "forcedMove", range: "far" }],
    },
  ],
  [
    "Action",
    "Mark a Stress to make a standard attack with advantage against a Restrained target within Melee range.",
    { cost: { stress: 1 }, targets: { having: "restrained" }, effects: [{ ...attack, advantage: true }, damage(null)] },
  ],
  [
    "Action",
    "Make an attack against a target within Close range. On a success, spend a Fear to deal 9 physical damage and the target must mark a Stress.",
    {
      cost: { fear: 0, stress: 0 },
      effects: [attack, { kind: "pay", fear: 1 }, damage("9"), { kind: "mark", to: "targets" }],
    },
  ],
  [
    "Action",
    "Beat up a gale and choose a point within Far range. All creatures within Very Close range of that point must make a Strength Reaction Roll (15). Targets who fail take 3d6 physical damage. Targets who succeed take half damage. You gain a Fear for each target who failed.",
    {
      targets: { who: "everyone", pick: "group", range: "far" },
      effects: [
        { kind: "reactionRoll", trait: "strength", difficulty: 15 },
        damage("3d6", { half: true }),
        { ...fear, each: true },
      ],
    },
  ],
  [
    "Action",
    "Force a target within Far range to make a Presence Reaction Roll. On a failure, they lose 2 Hope and become Vulnerable until they next act. On a success, they must mark a Stress.",
    {
      type: "exploit",
      effects: [
        { difficulty: null },
        { kind: "lose", amount: "2" },
        { name: "vulnerable", until: ["acts"] },
        { kind: "mark", on: "avoided" },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Melee range. On a success, Restrain them until they break free with a successful Finesse or Agility Roll (12).",
    { effects: [attack, { name: "restrained", until: ["finesse", "agility", "sourceDefeated"], difficulty: 12 }] },
  ],
  [
    "Action",
    "Twice per scene, summon 1d4 Reed Harpies, who appear at Far range and immediately take the spotlight.",
    {
      type: "stunt",
      cost: { usesPerScene: 2 },
      effects: [{ kind: "summon", name: "Reed Harpy", amount: "1d4", range: "far", spotlight: true }],
    },
  ],
  [
    "Action",
    "Mark a Stress to spotlight 1d6 allies within Close range. Their attacks deal half damage.",
    { targets: { who: "allies", range: "close" }, effects: [{ kind: "spotlight", upTo: "1d6", half: true }] },
  ],
  [
    "Action (2 Stress)",
    "Clear 2 HP.",
    { cost: { stress: 2 }, targets: { who: "self" }, effects: [{ kind: "clear", track: "hp", amount: "2" }] },
  ],
  [
    "Action",
    "Spend a Fear to choose a target and spotlight all Herons within Close range of them. These Minions move into Melee range of the target and make a shared attack. On a success, they deal 3 physical damage each. Combine the damage.",
    { effects: [{ kind: "gather" }, attack, damage("3")] },
  ],
  [
    "Reaction",
    "When the Heron hits with a standard attack, you gain a Fear.",
    { trigger: { kind: "attackHits", standard: true }, effects: [fear] },
  ],
  [
    "Reaction",
    "When the Heron takes Major or greater damage from an attack within Close range, you can mark a Stress to make a standard attack against the attacker.",
    {
      cost: { stress: 1 },
      trigger: { kind: "takesDamage", severity: "major", within: "close" },
      targets: cause,
      effects: [attack, damage(null)],
    },
  ],
  [
    "Reaction",
    "When the Heron takes magic damage, you can spend a Fear to take half damage.",
    { trigger: { kind: "incomingDamage", types: ["magic"] }, effects: [{ kind: "resistance" }] },
  ],
  [
    "Reaction",
    "Before rolling damage for the Heron's attack, spend a Fear to add 1d8 to the damage roll.",
    { trigger: { kind: "beforeDamage" }, effects: [{ kind: "addDamage", amount: "1d8", change: "add" }] },
  ],
  [
    "Reaction",
    "Countdown (Decreasing 4). When the Heron is spotlighted for the first time, activate the countdown. When it triggers, all PCs within Far range must mark a Stress.",
    {
      trigger: { kind: "activated", first: true },
      effects: [
        { kind: "countdown", delays: true, countdown: { start: "4", loop: "smaller", name: "Trick" } },
        { kind: "mark" },
      ],
    },
  ],
  [
    "Reaction",
    "When an ally within Far range is defeated, clear a Stress.",
    { trigger: { kind: "allyDefeated", within: "far" }, effects: [{ kind: "clear", to: "self" }] },
  ],
  [
    "Passive",
    "When the Heron marks 2 or more HP, they must mark a Stress.",
    { ask: false, cost: { stress: 0 }, effects: [{ kind: "mark", to: "self" }] },
  ],
  [
    "Passive",
    "When a PC within Close range fails with Fear, they must mark a Stress.",
    {
      cost: { stress: 0 },
      trigger: { outcomes: ["failureFear"], within: "close" },
      targets: cause,
      effects: [{ kind: "mark", to: "targets" }],
    },
  ],
  [
    "Passive",
    "Targets who mark HP from the Heron's attacks must mark an Armor Slot. If they can't mark an Armor Slot, they must mark an HP.",
    { trigger: { kind: "dealsDamage" }, effects: [{ track: "armor", orHp: true }] },
  ],
  [
    "Passive",
    "The Heron is immune to magic damage. When the Heron takes physical damage, reduce it by 4.",
    {
      trigger: null,
      effects: [
        { kind: "immunity", types: ["magic"] },
        { kind: "reduction", amount: "4" },
      ],
    },
  ],
  [
    "Passive",
    "This adversary can be spotlighted twice per GM turn.",
    { effects: [{ kind: "relentless", amount: "2" }] },
  ],
  [
    "Passive",
    "The Heron is defeated when it takes any damage. For every 6 damage a PC deals to it, defeat an additional Minion within range the attack would succeed against.",
    { effects: [{ kind: "minion", amount: "6" }] },
  ],
  [
    "Passive",
    "When the Heron has marked half or more of its HP, its standard attack deals 1d6 damage instead.",
    { effects: [{ kind: "horde", amount: "1d6" }] },
  ],
  [
    "Passive",
    "When you spotlight the Heron and it doesn't have a token on its stat block, it can't act. When you spotlight the Heron and it has a token on its stat block, clear the token and it can act.",
    { effects: [{ kind: "slow" }] },
  ],
  [
    "Reaction",
    "When the Heron takes Minor damage, it can make a standard attack against the attacker.",
    { ask: true, trigger: { atMost: true }, effects: [attack, damage(null)] },
  ],
  [
    "Action",
    "Up to three times per scene, spend a Fear to have the Heron make a standard attack. On a success, the target takes standard damage and becomes Soggy.",
    {
      cost: { fear: 1, usesPerScene: 3 },
      targets: { range: "standard" },
      effects: [attack, damage(null), { name: "Soggy" }],
    },
  ],
  [
    "Reaction",
    "When the Heron deals Severe damage to a target, you gain an additional Fear.",
    { trigger: { kind: "dealsDamage", severity: "severe" }, effects: [fear] },
  ],
  [
    "Action",
    "Make a standard attack against all targets within Melee range and gain a Fear.",
    { effects: [attack, { on: "landed" }, { ...fear, on: "always" }] },
  ],
  [
    "Action",
    "Kick at a rotten post within Close range. All targets within Very Close range of the post take 1d8 physical damage.",
    { targets: { pick: "group", range: "close" }, effects: [damage("1d8")] },
  ],
  [
    "Action",
    "Spit toward a point within Far range. Each foe within Very Close range of it must mark a Stress.",
    { targets: { pick: "group", range: "far" } },
  ],
  [
    "Reaction",
    "When the Heron takes damage, all PCs within Close range of it must mark a Stress.",
    { targets: { pick: "all", range: "close" } },
  ],
  [
    "Reaction",
    "When Heron takes damage from an attack within Melee range, summon two Fen Wisps.",
    { trigger: { kind: "takesDamage", within: "melee" }, effects: [{ kind: "summon", range: "close" }] },
  ],
  [
    "Action",
    "Spend a Fear as a bittern booms. Each foe in Far range makes an Instinct Reaction Roll. On a failure, take 7 magic damage. On a success, take half damage instead.",
    { cost: { fear: 1 }, effects: [{ kind: "reactionRoll" }, damage("7", { half: true })] },
  ],
  [
    "Action",
    "Marks a Stress to have Heron attack a PC within Far range. On a successful attack, the attack deals 7 physical damage and the PC is dragged into Melee.",
    { cost: { stress: 1 }, effects: [attack, damage("7"), { direction: "toward", range: "melee" }] },
  ],
  [
    "Action",
    "Fly into Melee range of a PC within Far range and attack them.",
    {
      style: "melee",
      targets: { range: "far" },
      effects: [{ kind: "forcedMove", flies: true }, attack, damage(null)],
    },
  ],
  [
    "Reaction",
    "When an ally within Close range deals damage, make a standard attack against that target. On a success, combine their damage.",
    { effects: [attack, damage(null, { joins: true })] },
  ],
  [
    "Passive",
    "The Heron is defeated when it takes any damage. For every 2 damage a PC deals to a Heron, the PC defeats an additional Minion within range their attack would succeed against.",
    { effects: [{ kind: "minion", amount: "2" }] },
  ],
  [
    "Action",
    "Choose a target and spotlight all Herons within Far range of them. The Herons move into Melee range of the target and make a shared attack. On a hit, they deal 2 damage each.",
    { effects: [{ kind: "gather" }, attack, damage("2")] },
  ],
];
