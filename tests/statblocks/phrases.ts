/** Features in the game's usual phrases: [label, text, what it becomes, what is left by hand]. */

const cause = { who: "cause" };
const attack = { kind: "attack" };
const damage = (amount, more = {}) => ({ kind: "damage", amount, ...more });
const fear = { kind: "gain", pool: "fear", amount: "1" };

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
    { effects: [attack, { name: "restrained", until: ["finesse", "agility"], difficulty: 12 }] },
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
];

export const PARTLY_UNDERSTOOD = [
  [
    "Action",
    "Make an attack against a target within Close range. On a success, deal 2d8 physical damage and the Heron swallows their hat.",
    { effects: [attack, damage("2d8")] },
    "On a success, … the Heron swallows their hat.",
  ],
  [
    "Action",
    "All targets within Close range become Soaked until they find a fire.",
    { effects: [{ name: "Soaked", until: [] }] },
    "… Soaked until they find a fire.",
  ],
  [
    "Passive",
    "When the Heron makes a successful standard attack while wading, it deals 4d8 physical damage instead.",
    { ask: true, trigger: { kind: "beforeDamage", standard: true }, effects: [{ change: "replace", amount: "4d8" }] },
    "When the Heron makes a successful standard attack while wading …",
  ],
  [
    "Reaction",
    "When a PC whistles, you can spend a Fear to make them mark a Stress.",
    { trigger: null, cost: { fear: 1 }, effects: [{ kind: "mark", to: "targets" }] },
    "When a PC whistles …",
  ],
  [
    "Passive",
    "The Heron is resistant to physical damage. Mark a Stress to walk on water.",
    { cost: { stress: 0 }, effects: [{ kind: "resistance" }] },
    "Mark a Stress to walk on water.",
  ],
];

/** Each holds a known clause that must not run, because of the words around it. */
export const TRAPS = [
  "Targets hit by a falling branch take 2d6 physical damage.",
  "All targets within Close range must mark 2 Stress or hand over their lunch.",
  "All targets within Close range take 2d6 physical damage if they are wet.",
  "All targets within Close range take 2d6 physical damage, unless they are lying down.",
  "All targets within Close range take 2d6 physical damage for each fish they carry.",
  "All targets within Close range who are holding a torch must mark a Stress.",
  "All targets within Close range take 2d6 physical damage in the next round.",
  "A target within Close range can mark a Stress to stay dry.",
  "Roll a d6. On a 6, all targets within Close range take 2d6 physical damage.",
  "Choose one:\n- All targets within Close range must mark a Stress.\n- Clear 2 HP.",
  "The Heron can't clear a Stress.",
  "Two chicks hatch and make an attack against a target within Close range.",
  "A target within Close range makes a Presence Roll. On their failure, they must mark 2 Stress.",
  "Summon a Mire Toad, a Fen Wisp, or any other marsh creature.",
  "All targets within Close range take 900d6 physical damage.",
  "Until the next rest, all targets within Close range take 1d6 magic damage when they sneeze.",
];
