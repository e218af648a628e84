import { attack, damage } from "./parts.ts";

const having = (name, more = {}) => ({ kind: "status", of: "other", name, ...more });

/** Phrases for who is given something, and for how long: [label, text, what it becomes]. */
export const DURATIONS = [
  [
    "Action",
    "A PC within Close range is Restrained and Vulnerable and can't gain Hope until they succeed on a Strength Roll.",
    { effects: [{ until: ["strength"] }, { until: ["strength"], rules: [{ action: "anyHope" }] }] },
  ],
  [
    "Action",
    "Mark a Stress to give an ally within Close range resistance to physical damage until they next take damage.",
    { targets: { who: "allies" }, effects: [{ kind: "resistance", to: "targets", until: ["takesDamage"] }] },
  ],
  [
    "Action",
    "Spend a Fear to reduce a target's Evasion by 2 until the end of the scene.",
    { effects: [{ stat: "evasion", amount: "-2", to: "targets", until: ["sceneEnds"] }] },
  ],
  [
    "Action",
    "The Heron hunkers down. It gains a +3 bonus to its Difficulty until it next attacks.",
    { effects: [{ amount: "3", to: "self", until: ["nextAttack"] }] },
  ],
  [
    "Action",
    "Mark a Stress to gain a +2 bonus to its Difficulty. This effect lasts until the Heron takes damage.",
    { effects: [{ amount: "2", to: "self", until: ["takesDamage", "sceneEnds"] }] },
  ],
  [
    "Action",
    "Spend a Fear to spotlight an ally. That ally gains a +2 bonus to their attack roll.",
    { effects: [{ kind: "spotlight" }, { stat: "attack", to: "targets", until: ["turnEnds"] }] },
  ],
  [
    "Action",
    "Mark a Stress to become Hidden. The Heron's next attack has advantage and deals an extra 1d10 damage.",
    {
      effects: [
        { name: "hidden" },
        { kind: "edge", to: "self", until: ["nextAttack"] },
        { stat: "damage", amount: "1d10", to: "self", until: ["nextAttack"] },
      ],
    },
  ],
  [
    "Action",
    "A target within Close range is Restrained and takes 1d6 physical damage whenever they make an action roll. They escape with a successful Strength Roll (15).",
    { effects: [{ rules: [{ at: "rolls", effects: [damage("1d6")] }], until: ["strength"], difficulty: 15 }] },
  ],
  [
    "Action",
    "Make a PC within Close range Drowsy until they take damage. While Drowsy, they must make a Presence Reaction Roll when they act. On a failure, they must mark 2 Stress.",
    { effects: [{ rules: [{ at: "acts", effects: [{ kind: "reactionRoll" }, { kind: "mark", amount: "2" }] }] }] },
  ],
  [
    "Action",
    "Make a PC within Close range Jinxed until their next rest. While Jinxed, they can't gain Hope. When they roll with Fear, they must mark a Stress.",
    { effects: [{ rules: [{ action: "anyHope" }, { at: "rollsFear" }], until: ["rest"] }] },
  ],
  [
    "Action",
    "Make a PC within Close range Chilled until they clear a Stress. If they are already Chilled, they become Restrained instead.",
    {
      effects: [
        { name: "restrained", only: [having("Chilled", { not: false })] },
        { name: "Chilled", only: [having("Chilled", { not: true })], until: ["clearsStress"] },
      ],
    },
  ],
  [
    "Action",
    "Make an attack against a Vulnerable or Restrained target within Melee range. On a success, deal 4d10 fire damage.",
    {
      targets: { having: "", only: [having("vulnerable", { or: "restrained" })] },
      effects: [attack, damage("4d10", { types: ["magic"] })],
    },
  ],
  [
    "Action",
    "All PCs within Close range must succeed on an Agility Reaction Roll or take 4d6 physical damage. The Heron clears a HP for each creature who took Severe damage from this attack.",
    { effects: [{}, {}, { kind: "clear", to: "self", on: "severe", amount: "1*@reached" }] },
  ],
  [
    "Passive",
    "When the Heron has marked half or more of its HP, it becomes Enraged. While Enraged, it has advantage on attacks.",
    { trigger: { kind: "takesDamage" }, only: [{ kind: "marked" }], cost: { usesPerScene: 1 } },
  ],
  [
    "Passive",
    "The Heron is immune to damage from attacks not made within Very Close range.",
    { effects: [{ kind: "immunity", when: [{ kind: "within", range: "veryClose", not: true }] }] },
  ],
];
