/** Phrases for what lasts, and for what ends it: [label, text, what it becomes]. */
export const HOLDS = [
  // Bent rules.
  [
    "Passive",
    "You must spend a Fear to spotlight the Heron.",
    { targets: { who: "self" }, effects: [{ kind: "quirk", quirk: "tolled" }] },
  ],
  [
    "Passive",
    "The Heron can only move within Very Close range when spotlighted.",
    { targets: { who: "self" }, effects: [{ kind: "quirk", quirk: "crawls" }] },
  ],
  [
    "Action",
    "A PC within Far range is Restrained until the Heron takes Major damage from an attack.",
    {
      targets: { range: "far" },
      effects: [{ kind: "condition", name: "restrained", until: ["sourceMajor", "byAttack"] }],
    },
  ],
  [
    "Action",
    "Spend a Fear to Spot a PC within Far range until the Heron takes Severe damage. While the target is Spotted, their Evasion is halved.",
    {
      cost: { fear: 1 },
      targets: { range: "far" },
      effects: [
        {
          kind: "condition",
          name: "Spotted",
          rules: [{ kind: "quirk", quirk: "halfEvasion" }],
          until: ["sourceSevere"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to make a PC within Close range Glum until they roll with Hope. While Glum, they roll a d8 instead of a d12 for their Hope Die.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        { kind: "condition", name: "Glum", rules: [{ kind: "die", die: "hope", sides: 8 }], until: ["rollsHope"] },
      ],
    },
  ],
  [
    "Passive",
    "PCs within Close range of the Heron roll a d20 as their Fear Die.",
    { targets: { pick: "all", range: "close" }, effects: [{ kind: "die", die: "fear", sides: 20 }] },
  ],
  [
    "Passive",
    "PCs within Close range of the Heron can't gain Hope.",
    { targets: { pick: "all", range: "close" }, effects: [{ kind: "forbid", action: "anyHope" }] },
  ],
  [
    "Passive",
    "The Heron is immune to being Restrained and can't be knocked back.",
    { targets: { who: "self" }, effects: [{ kind: "unaffected" }, { kind: "forbid", action: "forced" }] },
  ],
  [
    "Passive",
    "All PCs within Close range of the Heron have disadvantage on reaction rolls.",
    { targets: { pick: "all", range: "close" }, effects: [{ kind: "edge", edge: "disadvantage", rolls: "reactions" }] },
  ],
  [
    "Action",
    "Spend a Fear to force all PCs within Close range to make a Strength Reaction Roll. Restrained targets have disadvantage on this roll. Those who fail mark a Stress.",
    {
      cost: { fear: 1 },
      targets: { pick: "all", range: "close" },
      effects: [
        {
          kind: "edge",
          only: [{ kind: "status", of: "other", name: "restrained" }],
          edge: "disadvantage",
          rolls: "reactions",
          until: ["reacts"],
        },
        { kind: "reactionRoll", trait: "strength" },
        { kind: "mark", track: "stress" },
      ],
    },
  ],

  // Counted bonuses.
  [
    "Passive",
    "The Heron gains a +1 bonus to its Difficulty for each ally within Close range.",
    {
      targets: { who: "self" },
      effects: [
        { kind: "modify", stat: "difficulty", amount: "1", when: [{ kind: "nearby", range: "close", each: true }] },
      ],
    },
  ],
  [
    "Passive",
    "The Heron gains a bonus to attack rolls equal to the number of allies within Melee range of the target.",
    {
      targets: { who: "self" },
      effects: [{ kind: "modify", stat: "attack", amount: "1", when: [{ kind: "nearby", of: "other", each: true }] }],
    },
  ],

  // Endings.
  [
    "Action",
    "Mark a Stress to choose a PC within Far range. Until the Heron takes Major or greater damage, that PC has disadvantage on attack rolls.",
    {
      cost: { stress: 1 },
      targets: { range: "far" },
      effects: [{ kind: "edge", edge: "disadvantage", rolls: "attacks", until: ["sourceMajor"] }],
    },
  ],
  [
    "Action",
    "Spend a Fear to give up to three allies within Far range a +1 bonus to their Difficulty until the Heron takes damage.",
    {
      cost: { fear: 1 },
      targets: { who: "allies", count: 3, range: "far" },
      effects: [{ kind: "modify", stat: "difficulty", amount: "1", until: ["sourceHurt"] }],
    },
  ],
  [
    "Action",
    "Mark a Stress to choose an ally within Close range. That ally clears a HP and gains a +2 bonus to their Difficulty until the Heron's next spotlight.",
    {
      cost: { stress: 1 },
      targets: { who: "allies", range: "close" },
      effects: [
        { kind: "clear", track: "hp" },
        { kind: "modify", stat: "difficulty", amount: "2", until: ["sourceTurn"] },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to become Hidden until a PC succeeds on an Instinct Roll (15) to find it.",
    {
      cost: { stress: 1 },
      targets: { who: "self" },
      effects: [{ kind: "condition", to: "self", name: "hidden", until: ["instinct", "anyHero"], difficulty: 15 }],
    },
  ],
  [
    "Action",
    "Spend a Fear to make a PC within Close range Lost until they spend a Hope. While Lost, they have disadvantage on Instinct Rolls.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        {
          kind: "condition",
          name: "Lost",
          rules: [
            { kind: "edge", edge: "disadvantage", rolls: "instinct" },
            {
              kind: "grant",
              ability: {
                cost: { hope: 1 },
                targets: { who: "self" },
                effects: [{ kind: "condition", name: "Lost", remove: true }],
              },
            },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to target a PC within Far range with a withering curse. The target must succeed on a Knowledge Reaction Roll or mark 2 Stress and become Cursed. While Cursed, they can't clear HP. The curse ends when the Heron is defeated.",
    {
      cost: { fear: 1 },
      targets: { range: "far" },
      effects: [
        { kind: "reactionRoll", trait: "knowledge" },
        { kind: "mark", track: "stress", amount: "2" },
        {
          kind: "condition",
          name: "Cursed",
          rules: [{ kind: "forbid", action: "clearHp" }],
          until: ["sourceDefeated"],
        },
      ],
    },
  ],

  // Stances and forms.
  [
    "Action",
    "Mark a Stress to take to the air. The Heron is Flying until it takes Major or greater damage. While Flying, the Heron has a +2 bonus to its Difficulty.",
    {
      cost: { stress: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "condition",
          to: "self",
          name: "Flying",
          rules: [{ kind: "modify", stat: "difficulty", amount: "2" }],
          until: ["sourceMajor"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to enter a rage. While Enraged, the Heron gains a +2 bonus to attack rolls and takes half damage from physical attacks.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "condition",
          to: "self",
          name: "Enraged",
          rules: [
            { kind: "modify", stat: "attack", amount: "2" },
            { kind: "resistance", types: ["physical"] },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend 2 Fear to have the Heron take on a monstrous form until it takes Severe damage. While in this form, it gains a +2 bonus to attack rolls and has resistance to physical damage.",
    {
      cost: { fear: 2 },
      targets: { who: "self" },
      effects: [
        {
          kind: "condition",
          to: "self",
          name: "Transformed",
          rules: [
            { kind: "modify", stat: "attack", amount: "2" },
            { kind: "resistance", types: ["physical"] },
          ],
          until: ["sourceSevere"],
        },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to enter a defensive stance until the Heron's next spotlight. While in this stance, the Heron gains a +3 bonus to its Difficulty.",
    {
      cost: { stress: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "condition",
          to: "self",
          name: "Poised",
          rules: [{ kind: "modify", stat: "difficulty", amount: "3" }],
          until: ["turnStarts"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to surround the Heron with flames until the end of the scene. Creatures who attack the Heron within Melee range take 1d8 magic damage.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "grant",
          to: "self",
          name: "Trick",
          ability: {
            trigger: { kind: "attacked", within: "melee" },
            targets: { who: "cause", range: "melee" },
            effects: [{ kind: "damage", amount: "1d8", types: ["magic"] }],
          },
        },
      ],
    },
  ],

  // Holding a target.
  [
    "Action",
    "While the Heron has a target Restrained, mark a Stress to deal 2d10 direct physical damage to that target.",
    {
      cost: { stress: 1 },
      only: [{ kind: "grips" }],
      targets: { range: "veryFar", only: [{ kind: "status", of: "other", name: "restrained", fromHolder: true }] },
      effects: [{ kind: "damage", amount: "2d10", types: ["physical"], direct: true }],
    },
  ],
  [
    "Reaction",
    "When the Heron takes Severe damage, it drops any Restrained targets and is Vulnerable until its next spotlight.",
    {
      trigger: { kind: "takesDamage", severity: "severe" },
      targets: {
        pick: "all",
        range: "veryFar",
        only: [{ kind: "status", of: "other", name: "restrained", fromHolder: true }],
      },
      effects: [
        { kind: "condition", name: "restrained", remove: true },
        { kind: "condition", to: "self", on: "always", name: "vulnerable", until: ["turnStarts"] },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron swallow a Restrained target within Melee range. While Swallowed, the target takes 2d6 direct physical damage each time the Heron is spotlighted. They escape if the Heron takes Severe damage.",
    {
      cost: { fear: 1 },
      targets: { having: "restrained" },
      effects: [
        { kind: "condition", name: "Swallowed", until: ["sourceSevere"] },
        {
          kind: "grant",
          to: "self",
          name: "Trick",
          ability: {
            trigger: { kind: "activated" },
            targets: {
              pick: "all",
              range: "veryFar",
              only: [{ kind: "status", of: "other", name: "Swallowed", fromHolder: true }],
            },
            effects: [{ kind: "damage", amount: "2d6", types: ["physical"], direct: true }],
          },
        },
      ],
    },
  ],

  // Tokens.
  [
    "Action",
    "Spend a Fear to gain a token, up to a maximum of three.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [{ kind: "tokens", to: "self", only: [{ kind: "tokens", atLeast: 3, not: true }] }],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Close range. On a success, the target gains a Burr token. When a target has 3 Burr tokens, they become Vulnerable.",
    {
      counter: "burr",
      targets: { range: "close" },
      effects: [
        { kind: "attack" },
        { kind: "tokens", theirs: true },
        { kind: "condition", only: [{ kind: "tokens", of: "other", name: "burr", atLeast: 3 }], name: "vulnerable" },
      ],
    },
  ],
  [
    "Passive",
    "The Heron begins with two necks and can have up to four. When the Heron takes Severe damage, it loses a neck.",
    {
      targets: { who: "self" },
      effects: [
        {
          kind: "grant",
          name: "Trick",
          ability: {
            trigger: { kind: "appears" },
            targets: { who: "self" },
            effects: [{ kind: "tokens", to: "self", amount: "2" }],
          },
        },
        {
          kind: "grant",
          name: "Trick",
          ability: {
            trigger: { kind: "takesDamage", severity: "severe" },
            targets: { who: "self" },
            effects: [{ kind: "tokens", to: "self", change: "remove" }],
          },
        },
      ],
    },
  ],
  [
    "Passive",
    "As long as the Heron has a token on its stat block, it is immune to magic damage.",
    { targets: { who: "self" }, effects: [{ kind: "immunity", types: ["magic"], when: [{ kind: "tokens" }] }] },
  ],
  [
    "Passive",
    "Each time the Heron takes damage, place a token on this stat block. When there are 3 tokens on this stat block, clear them and deal 2d8 magic damage to all targets within Close range.",
    {
      trigger: { kind: "takesDamage" },
      targets: { pick: "all", range: "close" },
      effects: [
        { kind: "tokens", to: "self" },
        { kind: "damage", only: [{ kind: "tokens", atLeast: 3 }], amount: "2d8", types: ["magic"] },
        { kind: "tokens", to: "self", on: "always", only: [{ kind: "tokens", atLeast: 3 }], change: "clear" },
      ],
    },
  ],

  // Zones.
  [
    "Action",
    "Spend a Fear to fill the area within Close range of the Heron with fog until the end of the scene. Creatures in the fog have disadvantage on attack rolls.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "zone",
          to: "self",
          on: "always",
          name: "Trick",
          look: "fog",
          size: 6,
          most: 6,
          rules: [{ kind: "edge", edge: "disadvantage", rolls: "attacks" }],
          until: ["sceneEnds"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to choose a point within Far range. The area within Very Close range of that point becomes difficult terrain until the end of the scene.",
    {
      cost: { fear: 1 },
      targets: { pick: "group", range: "far" },
      effects: [
        {
          kind: "zone",
          on: "always",
          name: "Trick",
          look: "rough",
          size: 3,
          difficult: true,
          most: 6,
          until: ["sceneEnds"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to create a cloud of poison at a point within Far range. All targets within Very Close range of that point take 2d6 direct magic damage. The cloud remains until the end of the scene, and any creature who enters it takes 1d6 direct magic damage.",
    {
      cost: { fear: 1 },
      targets: { pick: "group", range: "far" },
      effects: [
        { kind: "damage", amount: "2d6", types: ["magic"], direct: true },
        {
          kind: "zone",
          on: "always",
          name: "Trick",
          look: "poison",
          size: 3,
          most: 6,
          effects: [{ kind: "damage", amount: "1d6", types: ["magic"], direct: true }],
          until: ["sceneEnds"],
        },
      ],
    },
  ],
];
