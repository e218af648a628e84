import { attack, cause, damage, fear } from "./parts.ts";

const story = (text, more = {}) => ({ kind: "story", text, ...more });
const ofTarget = (text, more = {}) => story(text, { of: "other", ...more });
const stress = { kind: "mark", track: "stress" };

/** Phrases that go by something that only the GM can know (V9): [label, text, what it becomes]. */
export const IN_STORY = [
  // Switches.
  [
    "Passive",
    "While it stands on one leg, the Heron gains a +2 bonus to its Difficulty.",
    { effects: [{ kind: "modify", amount: "2", when: [story("it stands on one leg")] }] },
  ],
  [
    "Passive",
    "While in the reeds, the Heron is Hidden.",
    {
      effects: [
        { kind: "edge", edge: "disadvantage" },
        { quirk: "hidden", when: [story("in the reeds")] },
      ],
    },
  ],
  [
    "Passive",
    "While within Close range of its nest, the Heron has advantage on attacks.",
    { effects: [{ rolls: "attacks", when: [story("within Close range of its nest")] }] },
  ],

  [
    "Action",
    "Make an attack against a target within Melee range. On a success, deal 1d8 physical damage. If the target carries a net, they must mark a Stress.",
    { effects: [attack, { kind: "damage" }, { ...stress, only: [ofTarget("carries a net")] }] },
  ],

  [
    "Action",
    "All PCs within Far range take 1d6 physical damage. If a PC is wearing a cloak, they must also mark a Stress.",
    { effects: [{ kind: "damage" }, { ...stress, only: [ofTarget("is wearing a cloak")] }] },
  ],

  [
    "Action",
    "All PCs within Far range take 1d6 physical damage. If in water, they must also mark a Stress.",
    { effects: [{ kind: "damage" }, { ...stress, only: [ofTarget("in water")] }] },
  ],

  // Triggers that the GM confirms.
  [
    "Reaction",
    "When the Heron is attacked from behind within Melee range, the attacker must mark a Stress.",
    {
      trigger: { kind: "attacked", within: "melee" },
      only: [story("the Heron is attacked from behind within Melee range")],
      effects: [stress],
    },
  ],
  [
    "Reaction",
    "When the Heron takes fire damage, you gain a Fear.",
    { trigger: { kind: "takesDamage", types: [] }, only: [story("the Heron takes fire damage")], effects: [fear] },
  ],
  [
    "Reaction",
    "When the Heron deals damage with its Long Beak, you gain a Fear.",
    { trigger: { kind: "dealsDamage" }, only: [story("the Heron deals damage with its Long Beak")] },
  ],
  [
    "Passive",
    "When a PC disturbs the nest, they must mark a Stress.",
    { trigger: { kind: "cue", text: "a PC disturbs the nest" }, effects: [stress] },
  ],
  [
    "Passive",
    "The Heron has advantage on attacks against targets that are in water.",
    { effects: [{ ability: { trigger: { kind: "beforeAttack" }, only: [ofTarget("are in water")] } }] },
  ],
  [
    "Passive",
    "The Heron is immune to fire damage and takes double damage from cold.",
    {
      effects: [
        { ability: { only: [story("fire damage")], effects: [{ kind: "immunity" }] } },
        { ability: { only: [story("cold")], effects: [{ change: "double" }] } },
      ],
    },
  ],

  // Targets, and questions about them.
  [
    "Action",
    "All targets in the shallows within Far range must mark a Stress.",
    { targets: { pick: "count", count: 99, range: "far", which: "in the shallows", only: [] }, effects: [stress] },
  ],
  [
    "Action",
    "All targets within Close range who are holding a torch must mark a Stress.",
    { targets: { count: 99, range: "close", which: "are holding a torch" } },
  ],
  [
    "Action",
    "Set the reeds alight. All targets within Very Close range of the pool must mark a Stress.",
    { targets: { pick: "group", range: "veryFar", radius: "veryClose" } },
  ],
  [
    "Action",
    "Make an attack against a target. On a success, deal 2d6 physical damage. The target must also mark a Stress if they are wearing waders.",
    { effects: [attack, damage("2d6"), { ...stress, only: [ofTarget("are wearing waders")] }] },
  ],
  [
    "Action",
    "Make an attack against a target. On a success, deal 2d6 physical damage. If the target is in water, they take an extra 1d8 damage.",
    {
      effects: [
        attack,
        damage("2d6", { only: [ofTarget("is in water", { not: true })] }),
        damage("2d6", { extra: "1d8", only: [ofTarget("is in water", { not: false })] }),
      ],
    },
  ],

  // Endings.
  [
    "Action",
    "All targets within Close range become Soaked until they find a fire or the Heron is defeated.",
    { effects: [{ name: "Soaked", until: ["sourceDefeated"], release: "they find a fire" }] },
  ],
  [
    "Action",
    "Make a PC within Close range Vulnerable until they bow to the Heron.",
    { effects: [{ until: [], release: "they bow to the adversary" }] },
  ],

  // Two triggers, and a wrong label.
  [
    "Reaction",
    "When the Heron makes a successful attack or a PC fails a roll within Far range, you gain a Fear.",
    {
      effects: [
        { ability: { trigger: { kind: "attackHits" }, effects: [fear] } },
        { ability: { trigger: { kind: "heroRoll", within: "far" }, effects: [fear] } },
      ],
    },
  ],
  [
    "Reaction",
    "When a PC fails a roll or rolls with Fear within Close range, they must mark a Stress.",
    { trigger: { outcomes: ["failureHope", "failureFear", "successFear"], within: "close" }, targets: cause },
  ],
  [
    "Action",
    "When the Heron makes a successful attack, you can spend a Fear to make the target Vulnerable.",
    { kind: "reaction", cost: { fear: 1 }, trigger: { kind: "attackHits" } },
  ],
  [
    "Action",
    "When the Heron takes physical damage, reduce it by 4.",
    { kind: "passive", trigger: null, effects: [{ kind: "reduction", amount: "4" }] },
  ],
];
