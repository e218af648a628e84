/** Each is a few words away from a phrase that runs by itself, and means something else: [label, text]. */
export const DOUBTS = [
  // A deed is not colour.
  ["Passive", "The Heron is incorporeal and has resistance to physical damage."],
  ["Action", "Spend a Fear to summon wolves. All targets within Close range must mark a Stress."],
  ["Action", "Attack a target within Melee range with its next attack. On a success, deal 2d8 physical damage."],
  ["Reaction", "When a PC attacks the Heron, they drop their oar and mark a Stress."],
  ["Action", "Choose a target within Close range. They forget the way home and mark a Stress."],
  ["Action", "Spend a Fear to split in two and clear a HP."],
  ["Action", "Spend a Fear to turn invisible and clear a HP."],
  [
    "Action",
    "Make an attack against a target within Close range. On a success, grab them and deal 2d6 physical damage.",
  ],

  // Either of two creatures may be meant.
  ["Reaction", "When the Heron makes a successful attack, they are Restrained until they succeed on a Strength Roll."],
  ["Reaction", "When the Heron makes a successful attack against a PC, they gain a Bleed token."],
  ["Reaction", "When the Heron is defeated by a PC, they clear 2 HP."],
  ["Reaction", "When the Heron surprises the party, they become Vulnerable."],
  ["Passive", "While the Heron has a target Restrained, they are Vulnerable."],
  ["Passive", "While holding a torch, PCs have advantage on attacks against the Heron."],
  ["Passive", "At the start of their turn, each PC within Very Close range must mark a Stress."],
  ["Action", "Choose a creature within Close range and reduce its damage thresholds by 2 until the scene ends."],
  ["Action", "Make a PC within Close range Restrained until it takes damage."],
  ["Action", "Make a PC within Close range Hexed. While Hexed, when they take damage, the Heron clears a HP."],
  ["Action", "Mark a Stress to become Ablaze. While Ablaze, when it attacks, the target takes 1d6 magic damage."],
  [
    "Action",
    "Choose a PC within Far range. Until they roll with Hope, attacks against them have advantage and deal +1d6 damage.",
  ],

  // It is unsure how long it lasts, or what it replaces.
  ["Action", "The Heron glares at a target within Close range. They can't act."],
  [
    "Action",
    "Make a PC within Close range Restrained until they succeed on a Strength Roll. Restrained targets have disadvantage on their next roll.",
  ],
  [
    "Action",
    "A PC within Close range takes 2d8 magic damage and becomes Chilled. If they are already Chilled, they take 4d8 magic damage instead.",
  ],

  // The nearest trigger would fire at other times.
  ["Reaction", "When a PC fails a reaction roll, you gain a Fear."],
  ["Reaction", "When the Heron takes no damage from an attack, you gain a Fear."],
  ["Reaction", "When the Heron makes a successful attack or deals damage, you gain a Fear."],
  ["Reaction", "When the Heron takes damage in sunlight or enters running water, it must mark a Stress."],
  ["Reaction", "When the Heron deals damage to a target who has marked HP, the target must mark a Stress."],

  // An occasion in the rules is not a cue.
  ["Reaction", "When a PC casts a spell within Close range, they must mark a Stress."],
  ["Reaction", "When a PC finishes a rest, they must mark a Stress."],
  ["Reaction", "When a PC moves away from the Heron, they must mark a Stress."],

  ["Action", "Choose up to two PCs in front of the Heron within Close range. Each target marks a Stress."],

  // Attacks.
  ["Reaction", "When the Heron misses with an attack, you can mark a Stress to reroll the damage."],
  ["Reaction", "When the Heron hits with an attack, you can mark a Stress to reroll it."],
  ["Reaction", "When a PC succeeds on an action roll, you can mark a Stress to swap their Hope and Fear Dice."],
  ["Action", "Make two standard attacks against one target. On a success, they must mark a Stress."],
  ["Passive", "The Heron scores a critical success on a roll of 18 or 20."],
  ["Passive", "The Heron's attacks count as both physical and magic damage."],

  // Guarding.
  [
    "Reaction",
    "When the Heron would take damage, you can mark a Stress to have a PC within Melee range take the damage instead.",
  ],
  ["Reaction", "When the Heron would mark its last HP, you can spend a Fear to have it mark a Stress instead."],
  ["Passive", "Damage dealt to the Heron is halved unless it is direct."],
  ["Passive", "The next time the Heron takes damage, halve it."],

  // Whom and how long.
  [
    "Action",
    "A PC within Close range must make a Presence Reaction Roll. On a failure, they mark a Stress if they are Restrained. Otherwise, they lose a Hope.",
  ],
  ["Passive", "Attacks against the Heron have disadvantage unless they are Hidden."],
  ["Action", "Make an attack against all targets within Close range. On a success, the Heron can clear a Stress."],
  ["Action", "Make a standard attack. On a success, the target can clear a Stress."],
  ["Action", "Make a standard attack against a target. On a success, spend a Fear to deal 2d6 physical damage."],
  ["Action", "Make two standard attacks. If both attacks succeed against the same target, combine the damage."],
  ["Reaction", "When a PC moves out of Melee range, they become Restrained."],
  ["Passive", "Mark a Stress instead of spending a Fear to spotlight the Heron."],
  ["Action", "A Marsh ally within Close range clears 2 HP."],
  [
    "Action",
    "Choose a point within Far range, then make an attack against all targets between the Heron and that point.",
  ],
  [
    "Reaction",
    "When a PC moves into Melee range, move anywhere within Close range and make an attack against that PC.",
  ],
  ["Reaction", "When the Heron takes the spotlight with a Gulped creature inside it, it moves up to Far range."],
  ["Action", "Make a PC within Close range Glum. While Glum, they can only take actions to attack the Heron."],
  ["Passive", "PCs that roll with Fear when targeting the Heron with an action roll mark a Stress."],
  ["Action", "Make a PC within Close range Glum until the Heron takes Severe damage or moves."],
  ["Reaction", "When a PC attacks an ally within Close range, they clear a Stress."],
  ["Action", "Spend a Fear to force the PC with the most Hope to lose 2 Hope."],
  ["Action", "Make a PC within Close range Glum until they roll with Hope. While Glum, they can't look at the Heron."],
  ["Passive", "When the Heron is within Very Close range of an ally, they both gain a +1 bonus to their Difficulty."],
  ["Passive", "The Heron gains a +1 bonus to its Difficulty for every two allies within Close range."],
  ["Passive", "Any creature that ends its spotlight within Melee range of the Heron takes 1d6 magic damage."],
  [
    "Reaction",
    "When the Heron is defeated, it drops from the sky, dealing 2d6 physical damage to all targets within Melee range.",
  ],
];
