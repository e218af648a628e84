import { attack, cause, damage, fear } from "./parts.ts";

const strain = { kind: "mark", track: "stress" };
const resist = (trait, more = {}) => ({ kind: "reactionRoll", trait, ...more });
const condition = (name, more = {}) => ({ kind: "condition", name, ...more });

/** Other writers' words for rules that the grammar knows: [label, text, what it becomes]. */
export const WORDINGS = [
  [
    "Action",
    "Roll an attack against a single foe within Far. On hit, inflict 2d6 magic direct damage.",
    { targets: { range: "far", count: 1 }, effects: [attack, damage("2d6", { types: ["magic"], direct: true })] },
  ],
  [
    "Action",
    "Attack a PC within Close range. On a hit, they take2dlO+l physical and suffer 2 Stress.",
    { effects: [attack, damage("2d10+1"), { ...strain, amount: "2" }] },
  ],
  [
    "Action",
    "Flap and make an attack. On a success, deal an extra 1d4 damage.",
    { targets: { range: "standard" }, effects: [attack, { kind: "damage", amount: null, extra: "1d4" }] },
  ],
  [
    "Action",
    "Attack every foe within Close range in front of the Heron. Anyone you hit suffers 1d8 physical damage.",
    { targets: { shape: "cone", range: "close" }, effects: [attack, damage("1d8")] },
  ],
  [
    "Action",
    "Blow spray over all PCs up to Far range in front of the Heron. Targets must mark a Stress.",
    { targets: { shape: "cone", range: "far" }, effects: [strain] },
  ],
  [
    "Action",
    "Make an attack with its beak against a foe within Close range, dealing 1d6 physical damage on a hit.",
    { effects: [attack, damage("1d6", { on: "landed" })] },
  ],
  [
    "Action",
    "PCs within Close range must pass a DC 12 Instinct Reaction Roll to keep their footing. Upon a failure, each PC is pulled Very Close range toward the Heron.",
    {
      targets: { pick: "all", range: "close" },
      effects: [resist("instinct", { difficulty: 12 }), { kind: "forcedMove", direction: "toward", amount: "3" }],
    },
  ],
  [
    "Action",
    "The mud heaves. Each PC must make an Agility Reaction (11), on a failure they mark a Stress and an Armor Slot.",
    {
      targets: { pick: "all", range: "veryFar" },
      effects: [resist("agility", { difficulty: 11 }), strain, { kind: "mark", track: "armor" }],
    },
  ],
  [
    "Action",
    "Leap to a point within Close range. All foes within Melee range of that point must mark a Stress.",
    {
      targets: { pick: "group", range: "close", radius: "melee" },
      effects: [{ kind: "forcedMove", to: "self", range: "melee" }, strain],
    },
  ],
  [
    "Action",
    "Attack a PC within Melee range. On a hit, they are Restrained and have disadvantage on attacks until they make a successful Finesse Action Roll (9).",
    {
      effects: [
        attack,
        condition("restrained", { until: ["finesse", "sourceDefeated"], difficulty: 9, rules: [{ kind: "edge" }] }),
      ],
    },
  ],
  [
    "Action",
    "A PC within Far range gains the Soaked condition. While Soaked they have disadvantage on Agility and Finesse Rolls. They can make a Strength Roll (8) to end the effect.",
    {
      effects: [
        condition("Soaked", {
          until: ["strength"],
          difficulty: 8,
          rules: [{ rolls: "agility" }, { rolls: "finesse" }],
        }),
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to gain +2 Difficulty until the Heron's next spotlight.",
    { effects: [{ kind: "modify", to: "self", stat: "difficulty", amount: "2", until: ["turnStarts"] }] },
  ],
  [
    "Action",
    "Restore 2 HP for an ally in Close distance. Immediately spotlight that ally.",
    { targets: { who: "allies", range: "close" }, effects: [{ kind: "clear", to: "targets" }, { kind: "spotlight" }] },
  ],
  [
    "Action",
    "Spawn a Fen Wisp (p. 12) anywhere within Far range. The Wisp immediately gains the spotlight.",
    { effects: [{ kind: "summon", name: "Fen Wisp", range: "far", spotlight: true }] },
  ],
  [
    "Reaction",
    "When you take magic damage you can mark a Stress to reduce the damage by half.",
    { trigger: { kind: "incomingDamage", types: ["magic"] }, cost: { stress: 1 }, effects: [{ kind: "resistance" }] },
  ],
  [
    "Reaction",
    "Spend a Fear when an attack misses the Heron to move to Far.",
    { trigger: { kind: "missed" }, cost: { fear: 1 }, effects: [{ kind: "move", range: "far" }] },
  ],
  [
    "Reaction",
    "The first time a player rolls a critical success, gain a Fear.",
    { trigger: { kind: "heroRoll", outcomes: ["critical"] }, cost: { usesPerScene: 1 }, effects: [fear] },
  ],
  [
    "Reaction",
    "When the Heron takes damage, it can shriek. All PCs within Close range must mark a Stress.",
    { trigger: { kind: "takesDamage" }, ask: true, effects: [strain] },
  ],
  [
    "Passive",
    "Creatures hit by the Heron's standard attacks are shoved to Close range.",
    { trigger: { kind: "attackHits", standard: true }, targets: cause, effects: [{ kind: "forcedMove" }] },
  ],
  [
    "Passive",
    "When the Heron lands an attack against a PC, they lose a Hope.",
    { trigger: { kind: "attackHits" }, targets: cause, effects: [{ kind: "lose", pool: "hope" }] },
  ],
  [
    "Passive",
    "The Heron has advantage against flying creatures.",
    { effects: [{ kind: "edge", when: [{ kind: "flying", of: "other" }] }] },
  ],
  [
    "Passive",
    "The Heron reduces incoming magic damage by 2 and is immune to the Restrained and Vulnerable conditions.",
    {
      effects: [
        { kind: "reduction", types: ["magic"], amount: "2" },
        { kind: "unaffected", name: "restrained" },
        { kind: "unaffected", name: "vulnerable" },
      ],
    },
  ],
  [
    "Action",
    "Mark Stress to make a Beak attack against all Close targets. If successful, they lose Hope.",
    {
      cost: { stress: 1 },
      targets: { pick: "all", range: "close" },
      effects: [attack, damage(null), { kind: "lose", amount: "1" }],
    },
  ],
  [
    "Action",
    "A foe in melee must make a Finesse (13) Reaction Roll or mark +1 Stress.",
    { targets: { range: "melee" }, effects: [resist("finesse", { difficulty: 13 }), strain] },
  ],
  [
    "Action",
    "Activate two allies within Far range.",
    { targets: { who: "allies", count: 2 }, effects: [{ kind: "spotlight" }] },
  ],
  ["Passive", "The Heron can act three times per GM move.", { effects: [{ kind: "relentless", amount: "3" }] }],
  [
    "Passive",
    "While the Heron has ½ or more of its HP marked, its basic attack deals 1d8 phy instead of 3d8+2 phy.",
    { effects: [{ kind: "horde", amount: "1d8" }] },
  ],
  [
    "Reaction",
    "When the Heron takes damage, you canspend a Fearto shriek. The attacker isRestrainedandVulnerableuntil they clear HP.",
    {
      cost: { fear: 1 },
      effects: ["restrained", "vulnerable"].map((name) => condition(name, { until: ["clearsHp"] })),
    },
  ],
];

/** Each has a limit or a detail that nothing would apply, so it is not automatic: [label, text]. */
export const INEXACT = [
  ["Action", "Choose a point within Far range that is wet. The Heron moves to that point."],
  ["Action", "A PC within Close range must make an Agility Reaction Roll to avoid the mud."],
  ["Action", "Squawk at all PCs within Close range behind the Heron. They must mark a Stress."],
  ["Action", "Make a Talon attack against a PC within Close range."],
  ["Passive", "The Heron can fly up to Far range as part of its activation."],
  ["Passive", "The Heron can fly up to Far range as part of any action."],
  ["Action", "Create a Wall of Reeds within Far range."],
  ["Reaction", "When the Heron hits with an attack, spend a Fear to deal an extra 1d6 magic damage."],
];
