/** Longer ways to say what other phrases say: [label, text, what it becomes]. */
export const PARAPHRASED = [
  // Attacks and rolls.
  [
    "Action",
    "Spend a Fear and choose up to three targets within Close range to make a Presence Reaction Roll. Targets who fail mark 2 Stress.",
    {
      cost: { fear: 1 },
      targets: { count: 3, range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "presence" },
        { kind: "mark", track: "stress", amount: "2" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to make a standard attack against a target within range. On a success, the Heron can immediately make another standard attack against the same target.",
    {
      cost: { fear: 1 },
      targets: { range: "standard" },
      effects: [
        { kind: "attack" },
        { kind: "damage" },
        {
          kind: "maybe",
          asks: "gm",
          effects: [
            {
              kind: "followUp",
              ability: {
                targets: { who: "cause", range: "veryFar" },
                effects: [{ kind: "attack" }, { kind: "damage" }],
              },
            },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Far range. On a success, deal 2d8 magic damage and pull the target into Melee range. You can then spend a Fear to make a standard attack against them.",
    {
      targets: { range: "far" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d8", types: ["magic"] },
        { kind: "forcedMove", direction: "toward", range: "melee" },
        {
          kind: "maybe",
          asks: "gm",
          effects: [
            { kind: "pay", fear: 1 },
            {
              kind: "followUp",
              ability: {
                targets: { who: "cause", range: "veryFar" },
                effects: [{ kind: "attack" }, { kind: "damage" }],
              },
            },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to make a standard attack against a target. On a success, the Heron can move up to Far range.",
    {
      cost: { stress: 1 },
      targets: { range: "standard" },
      effects: [
        { kind: "attack" },
        { kind: "damage" },
        { kind: "maybe", asks: "gm", effects: [{ kind: "move", to: "self", range: "far" }] },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to make an attack against two targets within Very Close range. Targets the Heron succeeds against take 2d6 physical damage. If the Heron succeeds against both targets, you gain a Fear.",
    {
      cost: { stress: 1 },
      targets: { count: 2, range: "veryClose" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d6", types: ["physical"] },
        { kind: "gain", to: "self", only: [{ kind: "landed" }], pool: "fear" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron thrash. All targets within Very Close range must succeed on an Agility Reaction Roll or take 2d8 physical damage and be knocked back to Close range. The Heron then becomes Vulnerable until they are next spotlighted.",
    {
      cost: { fear: 1 },
      targets: { pick: "all", range: "veryClose" },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "damage", amount: "2d8", types: ["physical"] },
        { kind: "forcedMove", range: "close" },
        { kind: "condition", to: "self", on: "always", name: "vulnerable", until: ["turnStarts"] },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to force a target within Far range to make a Presence Reaction Roll. On a failure, they mark 1d4 Stress and the Heron clears an equal amount of Stress.",
    {
      cost: { fear: 1 },
      targets: { range: "far" },
      effects: [
        { kind: "reactionRoll", trait: "presence" },
        { kind: "roll", amount: "1d4" },
        { kind: "mark", track: "stress", amount: "@rolled" },
        { kind: "clear", to: "self", track: "stress", amount: "@rolled" },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to deal 1d10 direct physical damage to all targets Restrained by the Heron. The Heron clears a HP for each target who marks HP.",
    {
      cost: { stress: 1 },
      targets: {
        pick: "all",
        range: "veryFar",
        only: [{ kind: "status", of: "other", name: "restrained", fromHolder: true }],
      },
      effects: [
        { kind: "damage", amount: "1d10", types: ["physical"], direct: true },
        { kind: "clear", to: "self", on: "wounded", track: "hp", amount: "1*@reached" },
      ],
    },
  ],
  [
    "Passive",
    "The Heron deals an extra 2d6 damage when attacking with advantage.",
    {
      trigger: { kind: "beforeDamage" },
      only: [{ kind: "struck" }],
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "addDamage", amount: "2d6" }],
    },
  ],
  [
    "Passive",
    "When the Heron makes a standard attack, they can target all creatures within Very Close range.",
    {
      targets: { who: "self" },
      effects: [
        {
          kind: "grant",
          name: "Trick",
          ability: {
            targets: { who: "everyone", pick: "all", range: "veryClose" },
            effects: [{ kind: "attack" }, { kind: "damage" }],
          },
        },
      ],
    },
  ],

  // What lasts.
  [
    "Action",
    "Spend a Fear to make an attack against a target within Close range. On a success, deal 2d8 physical damage and the target is Grappled. While Grappled, the target is Restrained and Vulnerable. The target can break free with a successful Strength Roll, and is freed automatically if the Heron takes Major or greater damage.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d8", types: ["physical"] },
        {
          kind: "condition",
          name: "Grappled",
          rules: [
            { kind: "forbid" },
            { quirk: "restrained" },
            { kind: "edge", rolls: "against" },
            { quirk: "vulnerable" },
          ],
          until: ["strength", "sourceMajor"],
        },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Far range. On a success, they take 1d8+4 physical damage and must succeed on a Strength Reaction Roll or become Poisoned. While Poisoned, a target must mark a Stress each time they make an action roll. This condition lasts until the target clears a HP or takes a rest.",
    {
      targets: { range: "far" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "1d8+4", types: ["physical"] },
        { kind: "reactionRoll", trait: "strength" },
        {
          kind: "condition",
          name: "Poisoned",
          rules: [{ kind: "ongoing", at: "rolls", effects: [{ kind: "mark", track: "stress" }] }],
          until: ["clearsHp", "rest"],
        },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a target within Very Close range. On a success, the target takes 2d6 physical damage and is pulled into Melee range, where they are Restrained until they break free with a successful Strength Roll.",
    {
      targets: { range: "veryClose" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d6", types: ["physical"] },
        { kind: "forcedMove", direction: "toward", range: "melee" },
        { kind: "condition", name: "restrained", until: ["strength", "sourceDefeated"] },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron glow. Until the Heron is next spotlighted, attacks against them have disadvantage.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [{ kind: "edge", to: "self", edge: "disadvantage", rolls: "against", until: ["turnStarts"] }],
    },
  ],
  [
    "Action",
    "Spend a Fear to increase the Difficulty of all allies within Close range by 2 until the next roll with Fear.",
    {
      cost: { fear: 1 },
      targets: { who: "allies", pick: "all", range: "close" },
      effects: [{ kind: "modify", stat: "difficulty", amount: "2", until: ["anyFear"] }],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron harden its hide, reducing all physical damage it takes by 5 until it is next spotlighted.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [{ kind: "reduction", to: "self", types: ["physical"], amount: "5", until: ["turnStarts"] }],
    },
  ],
  [
    "Action",
    "Mark a Stress to have the Heron latch onto a target within Melee range. The target must succeed on an Agility Reaction Roll or become Restrained until they succeed on a Strength Roll. While the target is Restrained, the Heron's attacks against them deal direct damage.",
    {
      cost: { stress: 1 },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "condition", name: "restrained", until: ["strength", "sourceDefeated"] },
        {
          kind: "grant",
          to: "self",
          name: "Trick",
          ability: {
            trigger: { kind: "beforeDamage" },
            only: [{ kind: "status", of: "other", name: "restrained" }],
            targets: { who: "cause", range: "veryFar" },
            effects: [{ kind: "addDamage", amount: "0", change: "direct" }],
          },
        },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to become Hidden. The next attack the Heron makes while Hidden has advantage and deals an extra 1d6 damage.",
    {
      cost: { stress: 1 },
      targets: { who: "self" },
      effects: [
        {
          kind: "condition",
          to: "self",
          name: "hidden",
          rules: [
            { kind: "edge", rolls: "attacks" },
            { kind: "modify", stat: "damage", amount: "1d6" },
          ],
        },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to choose an ally within Close range. That ally's next attack deals an extra 1d8 damage.",
    {
      cost: { stress: 1 },
      targets: { who: "allies", range: "close" },
      effects: [{ kind: "modify", stat: "damage", amount: "1d8", until: ["nextAttack"] }],
    },
  ],
  [
    "Action",
    "Spend a Fear to Hex a target within Far range until the scene ends. While Hexed, the target can't mark Armor Slots and has a -1 penalty to their Evasion.",
    {
      cost: { fear: 1 },
      targets: { range: "far" },
      effects: [
        {
          kind: "condition",
          name: "Hexed",
          rules: [
            { kind: "forbid", action: "armor" },
            { kind: "modify", stat: "evasion", amount: "-1" },
          ],
          until: ["sceneEnds"],
        },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to Hex a target within Far range until the scene ends. Whenever the Heron takes damage, the Hexed target must mark a Stress.",
    {
      cost: { fear: 1 },
      targets: { range: "far" },
      effects: [
        { kind: "condition", name: "Hexed", until: ["sceneEnds"] },
        {
          kind: "grant",
          to: "self",
          name: "Trick",
          ability: {
            trigger: { kind: "takesDamage" },
            targets: {
              pick: "all",
              range: "veryFar",
              only: [{ kind: "status", of: "other", name: "Hexed", fromHolder: true }],
            },
            effects: [{ kind: "mark", track: "stress" }],
          },
        },
      ],
    },
  ],

  // What always holds.
  [
    "Passive",
    "The Heron has advantage on attacks against Restrained or Vulnerable targets.",
    { effects: [{ rolls: "attacks", when: [{ kind: "status", of: "other", name: "restrained", or: "vulnerable" }] }] },
  ],
  [
    "Passive",
    "Attacks made against the Heron within Melee range have disadvantage unless the Heron is Restrained.",
    {
      targets: { who: "self" },
      effects: [
        {
          kind: "edge",
          edge: "disadvantage",
          rolls: "against",
          when: [{ kind: "within" }, { kind: "status", name: "restrained", not: true }],
        },
      ],
    },
  ],
  [
    "Passive",
    "PCs have disadvantage on attacks against the Heron while it is flying.",
    {
      targets: { who: "self" },
      effects: [{ kind: "edge", edge: "disadvantage", rolls: "against", when: [{ kind: "flying" }] }],
    },
  ],
  [
    "Passive",
    "While the Heron is within Melee range of a PC, that PC has disadvantage on attacks against other targets.",
    {
      targets: { pick: "all" },
      effects: [{ kind: "edge", edge: "disadvantage", rolls: "attacks", when: [{ kind: "isSource", not: true }] }],
    },
  ],
  [
    "Passive",
    "While the Heron is in the scene, all Mire Toads gain a +1 bonus to their Difficulty.",
    {
      targets: {
        who: "allies",
        pick: "all",
        range: "veryFar",
        only: [{ kind: "named", of: "other", name: "Mire Toad" }],
      },
      effects: [{ kind: "modify", stat: "difficulty", amount: "1" }],
    },
  ],
  [
    "Passive",
    "The Heron can't take damage while a Mire Toad is within Close range.",
    {
      targets: { who: "self" },
      effects: [{ kind: "immunity", when: [{ kind: "nearby", range: "close", name: "Mire Toad" }] }],
    },
  ],
  [
    "Passive",
    "The Heron's Difficulty increases by 1 for each Stress they have marked.",
    { targets: { who: "self" }, effects: [{ kind: "modify", stat: "difficulty", amount: "1*@stress" }] },
  ],

  // Triggers.
  [
    "Reaction",
    "When the Heron marks their last HP, they make one final standard attack before they are defeated.",
    {
      trigger: { kind: "defeated" },
      targets: { range: "standard" },
      effects: [{ kind: "attack" }, { kind: "damage" }],
    },
  ],
  [
    "Reaction",
    "When the Heron is defeated, the creature who dealt the final blow must mark a Stress.",
    {
      trigger: { kind: "defeated" },
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
  [
    "Reaction",
    "When a PC deals physical damage to the Heron from within Melee range, they take 1d6 magic damage.",
    {
      trigger: { kind: "takesDamage", within: "melee", types: ["physical"] },
      targets: { who: "cause" },
      effects: [{ kind: "damage", amount: "1d6", types: ["magic"] }],
    },
  ],
  [
    "Reaction",
    "When a PC within Very Close range makes an attack against one of the Heron's allies, you can mark a Stress to make a standard attack against that PC.",
    {
      cost: { stress: 1 },
      trigger: { kind: "allyAttacked" },
      only: [{ kind: "within", range: "veryClose" }],
      targets: { who: "cause", range: "standard" },
      effects: [{ kind: "attack" }, { kind: "damage" }],
    },
  ],
  [
    "Passive",
    "The first time the Heron attacks in a scene, they have advantage.",
    {
      cost: { usesPerScene: 1 },
      trigger: { kind: "beforeAttack" },
      targets: { who: "self" },
      effects: [{ kind: "edge", to: "self", rolls: "attacks" }],
    },
  ],
  [
    "Reaction",
    "When the Heron takes Severe damage, all Restrained targets are released.",
    {
      trigger: { kind: "takesDamage", severity: "severe" },
      targets: {
        pick: "all",
        range: "veryFar",
        only: [{ kind: "status", of: "other", name: "restrained", fromHolder: true }],
      },
      effects: [{ kind: "condition", name: "restrained", remove: true }],
    },
  ],
  [
    "Reaction",
    "The first time the Heron marks their last HP, you can spend a Fear to clear all their HP instead.",
    {
      cost: { fear: 1, usesPerScene: 1 },
      trigger: { kind: "defeated" },
      targets: { who: "self" },
      effects: [{ kind: "clear", to: "self", track: "hp", amount: "@all" }],
    },
  ],
  [
    "Reaction",
    "When the Heron is defeated, they split into two Mire Toads, which appear within Very Close range.",
    {
      trigger: { kind: "defeated" },
      targets: { who: "self" },
      effects: [{ kind: "summon", name: "Mire Toad", amount: "2", range: "veryClose" }],
    },
  ],
  [
    "Reaction",
    "When the Heron is defeated, you gain a Fear and all allies within Close range clear a Stress.",
    {
      trigger: { kind: "defeated" },
      targets: { who: "allies", pick: "all", range: "close" },
      effects: [
        { kind: "gain", to: "self", on: "always", pool: "fear" },
        { kind: "clear", track: "stress" },
      ],
    },
  ],
  [
    "Reaction",
    "When a PC makes an attack against the Heron from beyond Very Close range, you can mark a Stress to move up to Close range toward them.",
    {
      cost: { stress: 1 },
      trigger: { kind: "attacked" },
      only: [{ kind: "within", range: "veryClose", not: true }],
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "forcedMove", to: "self", direction: "toward", amount: "6" }],
    },
  ],
  [
    "Passive",
    "The Heron clears a Stress at the start of their spotlight.",
    {
      trigger: { kind: "activated" },
      targets: { who: "self" },
      effects: [{ kind: "clear", to: "self", track: "stress" }],
    },
  ],

  // Allies.
  [
    "Action",
    "Spend a Fear to spotlight all Mire Toads in the scene.",
    {
      cost: { fear: 1 },
      targets: {
        who: "allies",
        pick: "all",
        range: "veryFar",
        only: [{ kind: "named", of: "other", name: "Mire Toad" }],
      },
      effects: [{ kind: "spotlight" }],
    },
  ],
  [
    "Action",
    "Spend a Fear to rally up to three allies within Far range. Each of those allies clears a Stress and gains a +1 bonus to their next attack roll.",
    {
      cost: { fear: 1 },
      targets: { who: "allies", count: 3, range: "far" },
      effects: [
        { kind: "clear", track: "stress" },
        { kind: "modify", stat: "attack", amount: "1", until: ["nextAttack"] },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to raise 1d6 Mire Toads from the mud within Close range.",
    { cost: { fear: 1 }, targets: { who: "self" }, effects: [{ kind: "summon", name: "Mire Toad", amount: "1d6" }] },
  ],
  [
    "Action",
    "Once per scene, spend a Fear to have the Heron clear 3 HP and all temporary conditions.",
    {
      cost: { fear: 1, usesPerScene: 1 },
      targets: { who: "self" },
      effects: [
        { kind: "clear", to: "self", track: "hp", amount: "3" },
        { kind: "recover", to: "self", amount: "@all" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron cough up 1d4 Mire Toads, which appear within Melee range.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [{ kind: "summon", name: "Mire Toad", amount: "1d4", range: "melee" }],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron bless an ally within Far range, allowing them to clear 2 HP.",
    {
      cost: { fear: 1 },
      targets: { who: "allies", range: "far" },
      effects: [{ kind: "clear", track: "hp", amount: "2" }],
    },
  ],

  // Description around a rule.
  [
    "Action",
    "Spend a Fear to have the Heron turn its baleful gaze on a PC within Close range. The PC must succeed on an Instinct Reaction Roll or mark 1d4 Stress.",
    {
      cost: { fear: 1 },
      targets: { range: "close" },
      effects: [
        { kind: "reactionRoll", trait: "instinct" },
        { kind: "mark", track: "stress", amount: "1d4" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron summon spectral chains that lash out at up to three targets within Far range. Each target must succeed on an Agility Reaction Roll or be Restrained until they succeed on a Strength Roll.",
    {
      cost: { fear: 1 },
      targets: { count: 3, range: "far" },
      effects: [
        { kind: "reactionRoll", trait: "agility" },
        { kind: "condition", name: "restrained", until: ["strength"] },
      ],
    },
  ],
  [
    "Action",
    "Mark a Stress to have the Heron attack a target within Very Close range with its razor-sharp talons. On a success, deal 2d8 physical damage.",
    {
      cost: { stress: 1 },
      targets: { range: "veryClose" },
      effects: [{ kind: "attack" }, { kind: "damage", amount: "2d8", types: ["physical"] }],
    },
  ],
  [
    "Action",
    "Mark a Stress to have the Heron make a devastating bite attack against a target within Melee range. On a success, deal 4d8 physical damage.",
    { cost: { stress: 1 }, effects: [{ kind: "attack" }, { kind: "damage", amount: "4d8", types: ["physical"] }] },
  ],
  [
    "Action",
    "Make an attack against a target within Far range. On a success, deal 2d6 physical damage and the bolt pins the target in place, Restraining them until they succeed on a Finesse or Strength Roll.",
    {
      targets: { range: "far" },
      effects: [
        { kind: "attack" },
        { kind: "damage", amount: "2d6", types: ["physical"] },
        { kind: "condition", name: "restrained", until: ["finesse", "strength"] },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron dissolve into mist and re-form at a point within Far range.",
    {
      cost: { fear: 1 },
      targets: { who: "self" },
      effects: [{ kind: "move", to: "self", range: "far", teleports: true }],
    },
  ],
  [
    "Action",
    "Mark a Stress to have the Heron sink into the mud and resurface within Melee range of a target within Far range, then make a standard attack against them.",
    {
      cost: { stress: 1 },
      targets: { range: "far" },
      effects: [
        { kind: "forcedMove", to: "self", direction: "toward", range: "melee" },
        { kind: "attack" },
        { kind: "damage" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to have the Heron rain arrows on a group within Far range. Make an attack against them. Targets the Heron succeeds against take 2d6 physical damage.",
    {
      cost: { fear: 1 },
      targets: { pick: "group", range: "far" },
      effects: [{ kind: "attack" }, { kind: "damage", amount: "2d6", types: ["physical"] }],
    },
  ],
  [
    "Reaction",
    "When the Heron makes a successful attack, they savor the taste of blood and clear a Stress.",
    {
      trigger: { kind: "attackHits" },
      targets: { who: "self" },
      effects: [{ kind: "clear", to: "self", track: "stress" }],
    },
  ],
  [
    "Passive",
    "The Heron's thick hide grants them resistance to physical damage.",
    { targets: { who: "self" }, effects: [{ kind: "resistance", types: ["physical"] }] },
  ],
  [
    "Passive",
    "The Heron's beak drips with venom. A target who marks HP from their standard attack must mark a Stress.",
    {
      trigger: { kind: "dealsDamage", standard: true },
      targets: { who: "cause", range: "veryFar" },
      effects: [{ kind: "mark", track: "stress" }],
    },
  ],
];
