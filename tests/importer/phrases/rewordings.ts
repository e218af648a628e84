/** Other ways to say a trigger, or what a roll's results bring: [label, text, what it becomes]. */
export const REWORDED = [
  // Results.
  [
    "Action",
    "Make an attack against a target within Melee range. On a success, deal 2d6 physical damage. You can spend a Fear to also Restrain the target until they succeed on a Strength Roll.",
    {
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d6", types: ["physical"] },
        {
          kind: "maybe",
          asks: "gm",
          effects: [
            { kind: "pay", fear: 1 },
            { kind: "condition", name: "restrained", until: ["strength", "sourceDefeated"] },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to choose a PC within Close range. They must make a Presence Reaction Roll. If they fail, they mark 2 Stress and you gain a Fear. Otherwise, they mark a Stress.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "presence" },
        { kind: "mark", track: "stress", amount: "2" },
        { kind: "gain", to: "self", pool: "fear" },
        { kind: "mark", on: "avoided", track: "stress" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to choose a PC within Close range. Unless they succeed on a Presence Reaction Roll, they mark 2 Stress.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "presence" },
        { kind: "mark", track: "stress", amount: "2" },
      ],
    },
  ],
  [
    "Action",
    "All targets within Close range must make an Agility Reaction Roll. On a failure, they take 2d8 magic damage. On a success, they take half that damage.",
    {
      targets: { pick: "all", range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "damage", amount: "2d8", types: ["magic"], half: true },
      ],
    },
  ],
  [
    "Action",
    "All targets within Close range must make an Agility Reaction Roll. Targets take 2d8 magic damage on a failure or half as much on a success.",
    {
      targets: { pick: "all", range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "damage", amount: "2d8", types: ["magic"], half: true },
      ],
    },
  ],
  [
    "Action",
    "All targets within Close range take 2d8 magic damage. Targets who succeed on an Agility Reaction Roll take half damage.",
    {
      targets: { pick: "all", range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "damage", amount: "2d8", types: ["magic"], half: true },
      ],
    },
  ],
  [
    "Action",
    "Each target within Close range must succeed on a Strength Reaction Roll or take 2d8 magic damage, or half damage on a success.",
    {
      targets: { pick: "all", range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "strength" },
        { kind: "damage", amount: "2d8", types: ["magic"], half: true },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Close range, dealing 2d6 physical damage and knocking them back to Far range on a success.",
    {
      targets: { range: "close" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d6", types: ["physical"] },
        { kind: "forcedMove", range: "far" },
      ],
    },
  ],

  // Triggers.
  [
    "Reaction",
    "When the Heron takes damage, you can mark a Stress to have them become Hidden until they next attack.",
    {
      cost: { stress: 1 },
      trigger: { kind: "takesDamage" },
      targets: { who: "self" },
      effects: [{ kind: "condition", to: "self", name: "hidden", until: ["nextAttack"] }],
    },
  ],
  [
    "Reaction",
    "When the Heron marks their third HP, you gain 2 Fear.",
    {
      trigger: { kind: "hpMarked", amount: 3 },
      targets: { who: "self" },
      effects: [{ kind: "gain", to: "self", pool: "fear", amount: "2" }],
    },
  ],
  [
    "Reaction",
    "When the Heron has marked at least 4 HP, they become Enraged. While Enraged, they have advantage on attacks.",
    {
      trigger: { kind: "hpMarked", amount: 4 },
      targets: { who: "self" },
      effects: [{ kind: "condition", to: "self", name: "Enraged", rules: [{ kind: "edge", rolls: "attacks" }] }],
    },
  ],
  [
    "Reaction",
    "When the Heron is dealt damage by a PC within Melee range, that PC must mark a Stress.",
    {
      trigger: { kind: "takesDamage", within: "melee" },
      targets: { who: "cause" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When the Heron is hit, you can mark a Stress to make a standard attack against the attacker.",
    {
      cost: { stress: 1 },
      trigger: { kind: "takesDamage" },
      targets: { who: "cause", range: "standard" },
      effects: [{ kind: "attack" }, { kind: "damage" }],
    },
  ],
  [
    "Reaction",
    "When an attack causes the Heron to mark 2 or more HP, the attacker must mark a Stress.",
    {
      trigger: { kind: "takesDamage", severity: "major" },
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When a PC causes the Heron to mark HP, you can spend a Fear to force them to mark a Stress.",
    {
      cost: { fear: 1 },
      trigger: { kind: "takesDamage" },
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When a PC's attack against the Heron fails, they must mark a Stress.",
    {
      trigger: { kind: "missed" },
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When a PC fails to hit the Heron, you gain a Fear.",
    { trigger: { kind: "missed" }, targets: { who: "self" }, effects: [{ kind: "gain", to: "self", pool: "fear" }] },
  ],
  [
    "Reaction",
    "Whenever a PC within Far range rolls with Fear, the Heron can take the spotlight.",
    {
      trigger: { kind: "heroRoll", outcomes: ["successFear", "failureFear"], within: "far" },
      targets: { who: "self" },
      ask: true,
      effects: [{ kind: "spotlight", to: "self" }],
    },
  ],
  [
    "Reaction",
    "When the Heron damages a Restrained target, they clear a Stress.",
    {
      trigger: { kind: "dealsDamage" },
      only: [{ kind: "status", of: "other", name: "restrained" }],
      targets: { who: "self" },
      effects: [{ kind: "clear", to: "self", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When the Heron successfully attacks a Vulnerable target, you gain a Fear.",
    {
      trigger: { kind: "attackHits" },
      only: [{ kind: "status", of: "other", name: "vulnerable" }],
      targets: { who: "self" },
      effects: [{ kind: "gain", to: "self", pool: "fear" }],
    },
  ],
  [
    "Reaction",
    "When one of the Heron's allies within Close range is defeated, the Heron clears a Stress.",
    {
      trigger: { kind: "allyDefeated", within: "close" },
      targets: { who: "self" },
      effects: [{ kind: "clear", to: "self", track: "stress" }],
    },
  ],
];
