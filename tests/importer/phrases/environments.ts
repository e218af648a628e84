/** An environment's features, each with what it becomes. Its stat block also has the features of `NEIGHBOURS`. */

export const NEIGHBOURS = `Sinkhole - Action: Spend a Fear to open the ground beneath a PC. They must mark a Stress.
Rising Tide - Action: Start a Tide Countdown (8).
`;

const ONE = { who: "enemies", pick: "count", count: 1 };
const ALL = { who: "enemies", pick: "all" };
const cue = (text) => ({ kind: "cue", text });
const call = (traits, more = {}) => ({ kind: "call", traits, group: false, forced: false, ...more });
const when = (...outcomes) => ({ only: [{ kind: "outcome", outcomes }] });
const success = { on: "avoided", only: [] };
const failure = { on: "landed", only: [] };
const tell = (text, more = {}) => ({ kind: "tell", text, ...more });
const stress = (more = {}) => ({ kind: "mark", track: "stress", amount: "1", ...more });
const summon = (name, amount = "1", more = {}) => ({ kind: "summon", name, amount, ...more });
const countdown = (plan, delays = false) => ({ kind: "countdown", countdown: plan, delays });
const reaction = { kind: "reactionRoll" };
const ticks = (critical, successHope, successFear, failureHope, failureFear) => ({
  critical,
  successHope,
  successFear,
  failureHope,
  failureFear,
});

const ROLLS = [
  [
    "Passive",
    "A PC can make an Agility Roll to hop the tussocks. On a failure, they slip and take 1d4 physical damage.",
    {
      effects: [
        call(["agility"]),
        { kind: "tell", ...success },
        tell("They slip.", failure),
        { kind: "damage", ...failure },
      ],
    },
  ],
  [
    "Passive",
    "PCs can make an Instinct Roll to look for eggs. A success reveals a nest. On a failure, a swan pecks the PC, dealing 1d4 physical damage.",
    {
      effects: [
        call(["instinct"]),
        tell("Reveals a nest.", success),
        tell("A swan pecks the PC.", failure),
        { kind: "damage", ...failure },
      ],
    },
  ],
  [
    "Passive",
    "A PC who succeeds on a Presence Roll to charm the lock keeper gains a Hope.",
    {
      trigger: { kind: "heroTries", traits: ["presence"], text: "to charm the lock keeper" },
      effects: [{ kind: "gain", pool: "hope" }],
    },
  ],
  [
    "Passive",
    "A PC who succeeds on a Presence Roll to charm the lock keeper learns when the gates open.",
    {
      trigger: cue("charm the lock keeper"),
      effects: [call(["presence"]), tell("Learns when the gates open.", success)],
    },
  ],
  [
    "Action",
    "All PCs must make a Strength Reaction Roll, marking 2 Stress on a failure or 1 Stress on a success.",
    { effects: [reaction, stress({ amount: "2", ...failure }), stress(success)] },
  ],
  [
    "Passive",
    "A PC can make an Agility Roll to cross. On a failure, each PC marks a Stress.",
    {
      targets: ONE,
      effects: [
        call(["agility"]),
        { kind: "tell" },
        { kind: "followUp", ...failure, ability: { targets: ALL, effects: [stress()] } },
      ],
    },
  ],
  [
    "Passive",
    "Old nets hang everywhere. A PC can make an Instinct Roll to spot the safe planks.",
    {
      trigger: cue("spot the safe planks"),
      targets: ONE,
      effects: [call(["instinct"]), tell("Spot the safe planks.", success)],
    },
  ],
  [
    "Passive",
    "A PC can haggle with the eel-wives by making a Presence or Knowledge Roll (15). On a success with Hope, they learn who poles the black punt. On a success with Fear, they learn a rumor. On a failure, they mark a Stress as the haggling drags on.",
    {
      effects: [
        call(["presence", "knowledge"], { difficulty: 15 }),
        tell("They learn who poles the black punt.", when("critical", "successHope")),
        tell("They learn a rumor.", when("successFear")),
        stress(failure),
      ],
    },
  ],
  [
    "Passive",
    "A PC who listens at the well can make an Instinct Roll.\n- Critical Success: They hear a name and gain a Hope.\n- Any Success: They hear a tune.\n- Failure with Hope: They hear nothing.\n- Failure with Fear: They take 1d6 magic damage.",
    {
      trigger: cue("A PC who listens at the well"),
      effects: [
        call(["instinct"]),
        tell("They hear a name.", when("critical")),
        { kind: "gain", pool: "hope", ...when("critical") },
        tell("They hear a tune.", when("successHope", "successFear")),
        tell("They hear nothing.", when("failureHope")),
        { kind: "damage", amount: "1d6", ...when("failureFear") },
      ],
    },
  ],
  [
    "Passive",
    "A PC can make a Knowledge Roll to date the carvings. On a success, they learn two of the details below (or three, if they critically succeed). On a failure, they can mark a Stress to learn one and gain advantage on the next action roll to read the walls.\n- The heron came first.\n- Someone has scratched out the moon.",
    {
      effects: [
        call(["knowledge"]),
        { kind: "tell", ...success },
        { kind: "tell", ...failure },
        {
          kind: "maybe",
          asks: "recipient",
          ...failure,
          effects: [stress(), { kind: "edgeIf", text: "to read the walls", once: true }],
        },
        tell("The heron came first. Someone has scratched out the moon.", { on: "always" }),
      ],
    },
  ],
  [
    "Passive",
    "A PC can make a Finesse Roll to dredge the weir. On a success, they find 1d4 handfuls of gold. On a failure, they lose a bag of gold. On a roll with Fear, you gain a Fear.",
    {
      effects: [
        call(["finesse"]),
        { kind: "roll", amount: "1d4", ...success },
        { kind: "coins", amount: "10*@rolled", takes: false, ...success },
        { kind: "coins", amount: "100", takes: true, ...failure },
        { kind: "gain", pool: "fear", on: "always", ...when("successFear", "failureFear") },
      ],
    },
  ],
  [
    "Passive",
    "PCs who try to wade the channel must succeed on a Strength Roll or take 2d6 physical damage.",
    {
      targets: { count: 99 },
      effects: [call(["strength"], { forced: true }), { kind: "damage", amount: "2d6", ...failure }],
    },
  ],
  [
    "Action",
    "Spend a Fear to make the boardwalk sway. All PCs must succeed on an Agility Roll or mark a Stress.",
    { cost: { fear: 1 }, trigger: null, targets: ALL, effects: [call(["agility"], { forced: true }), stress(failure)] },
  ],
  [
    "Reaction",
    "When the party steals the ferry, they must succeed on a group action roll to get away. On a failure, each PC marks a Stress.",
    {
      trigger: cue("the party steals the ferry"),
      effects: [call([], { group: true, forced: true }), tell("Get away.", success), stress(failure)],
    },
  ],
  [
    "Passive",
    "On a successful Knowledge Roll, a PC can recall the ferryman's name.",
    { effects: [call(["knowledge"]), tell("Recall the ferryman's name.", success)] },
  ],
  [
    "Passive",
    "A PC who succeeds on an Instinct Roll notices a second set of tracks. If a PC critically succeeds, they also clear a Stress.",
    { effects: [call(["instinct"]), { kind: "tell", ...success }, { kind: "clear", ...when("critical") }] },
  ],
  [
    "Passive",
    "A successful Instinct Roll reveals a path under the water.",
    { effects: [call(["instinct"]), tell("Reveals a path under the water.", success)] },
  ],
  [
    "Passive",
    "To calm the geese, a PC must succeed on a Presence Roll or mark a Stress.",
    { effects: [call(["presence"]), tell("Calm the geese.", success), stress(failure)] },
  ],
  [
    "Passive",
    "Lifting the sluice requires a successful Strength Roll (16).",
    { effects: [call(["strength"], { difficulty: 16 }), { kind: "tell" }] },
  ],
  [
    "Passive",
    "Once per scene, a PC can make a Presence Roll to flatter the toll keeper. If they have no gift, the roll is made with disadvantage.",
    {
      cost: { usesPerScene: 1 },
      effects: [
        { kind: "edgeIf", edge: "disadvantage", text: "if they have no gift", until: ["nextRoll"] },
        call(["presence"]),
        { kind: "tell" },
      ],
    },
  ],
  [
    "Action",
    "A boy slips aboard behind a PC. The PC must succeed on an Instinct Reaction Roll to notice him.",
    { targets: ONE, effects: [reaction, tell("Notice him.", success)] },
  ],
];

const COUNTDOWNS = [
  [
    "Passive",
    "Progress Countdown (6). The PCs must find the causeway.",
    { trigger: cue("find the causeway"), effects: [countdown({ kind: "progress", start: "6" })] },
  ],
  [
    "Passive",
    "Outrunning the tide requires a Progress Countdown (5) before a Consequence Countdown (7) triggers.",
    { effects: [countdown({ start: "5" }), countdown({ start: "7" }), { kind: "tell" }] },
  ],
  [
    "Passive",
    "Poling across the mere requires the party to complete a Progress Countdown (5). When it triggers, the party reaches the hermit's stilts.",
    {
      trigger: cue("Poling across the mere"),
      effects: [
        countdown({ name: "Trick", kind: "progress", start: "5" }, true),
        tell("The party reaches the hermit's stilts."),
      ],
    },
  ],
  [
    "Passive",
    "Bailing out the hold uses a Progress Countdown (9). It ticks down as follows:\n- Critical Success: Tick down 4\n- Success with Hope: Tick down 2\n- Success with Fear: Tick down 1\n- Failure with Hope: No change\n- Failure with Fear: Tick up 2",
    { effects: [countdown({ kind: "progress", ticks: ticks(4, 2, 1, 0, -2) })] },
  ],
  [
    "Passive",
    "Countdown (6). To mend the dyke, the party must complete the countdown. It ticks down when a PC succeeds on an action roll to pile sandbags.",
    { effects: [countdown({ start: "6", kind: "progress", ticks: ticks(1, 1, 1, 0, 0) })] },
  ],
  [
    "Passive",
    'To leave the reeds, the PCs must complete a Progress Countdown (4). A PC who fails with Fear is targeted by the "Sinkhole" action without spending a Fear.',
    {
      effects: [
        {
          kind: "grant",
          ability: {
            trigger: { kind: "heroRoll", outcomes: ["failureFear"] },
            only: [{ kind: "counting", name: "Trick" }],
            targets: { who: "cause" },
            effects: [{ kind: "invoke", name: "Sinkhole" }],
          },
        },
        countdown({ kind: "progress" }),
      ],
    },
  ],
  [
    "Reaction",
    "Countdown (Loop 3). When the PCs enter the Reed Bed, activate the countdown. When it triggers, midges rise in clouds. All PCs must succeed on a Strength Reaction Roll or mark a Stress. A PC wearing a veil has advantage on this roll.",
    {
      trigger: { kind: "appears" },
      targets: ALL,
      effects: [
        countdown({ loop: "same" }, true),
        tell("Midges rise in clouds."),
        { kind: "edgeIf", reaction: true, text: "wearing a veil" },
        reaction,
        stress(),
      ],
    },
  ],
  [
    "Action",
    "Start a Patience Countdown (3). It ticks down when a PC mocks the heron king. When it triggers, you gain 2 Fear.",
    {
      effects: [
        {
          kind: "grant",
          ability: { trigger: cue("a PC mocks the heron king"), effects: [{ kind: "tick", name: "Patience" }] },
        },
        countdown({ name: "Patience", kind: "manual" }, true),
        { kind: "gain", amount: "2" },
      ],
    },
  ],
  [
    "Action",
    "To reach the punt, the PCs must complete a Progress Countdown (4) before the poacher completes a Consequence Countdown (3).",
    {
      effects: [
        countdown({ name: "Trick: Progress", kind: "progress", start: "4" }),
        countdown({ name: "Trick: Consequence", kind: "consequence", start: "3" }),
        { kind: "tell" },
      ],
    },
  ],
  [
    "Action",
    "Spend a Fear to tick down the Tide Countdown by 1d4.",
    { effects: [{ kind: "tick", name: "Tide", amount: "1d4" }] },
  ],
  [
    "Reaction",
    "When a PC opens a sluice, tick the countdown up by 2.",
    { effects: [{ kind: "tick", name: "Tide", amount: "-2" }] },
  ],
];

const ARRIVALS = [
  [
    "Action",
    "Spend a Fear to have 2d4 Mud Crabs crawl out of the bank within Very Close range of a PC.",
    { effects: [summon("Mud Crab", "2d4", { range: "veryClose", where: "target" })] },
  ],
  [
    "Action",
    "Awaken a Bog Body within Far range. It is immediately spotlighted.",
    { effects: [summon("Bog Body", "1", { range: "far", spotlight: true })] },
  ],
  [
    "Reaction",
    "When the PCs disturb the nests, you can spend a Fear to have 1d4 Marsh Geese and a Gander appear within Far range of a chosen PC. The Gander immediately takes the spotlight.",
    {
      cost: { fear: 1 },
      trigger: cue("the PCs disturb the nests"),
      targets: ONE,
      effects: [
        summon("Marsh Goose", "1d4", { range: "far", where: "target", spotlight: false }),
        summon("Gander", "1", { spotlight: true }),
      ],
    },
  ],
  [
    "Action",
    "Summon three Eels, two Pikes, or a Marsh Wyrm, who appear at Close range of the party.",
    {
      effects: [
        { kind: "choose", to: "self", effects: [summon("Eel", "3"), summon("Pike", "2"), summon("Marsh Wyrm")] },
      ],
    },
  ],
  [
    "Action",
    "Spawn two Leeches for each PC within Very Close range and immediately spotlight one.",
    { effects: [summon("Leech", "1", { spotlight: true }), summon("Leech", "2*@heroes-1", { spotlight: false })] },
  ],
  [
    "Action",
    "Spend a Fear to have a patrol of two Wardens (Bog Archers) approach. You can spend another Fear to summon a Warden Hound.",
    {
      cost: { fear: 1 },
      effects: [
        summon("Bog Archer", "2"),
        { kind: "maybe", asks: "gm", effects: [{ kind: "pay", fear: 1 }, summon("Warden Hound")] },
      ],
    },
  ],
  [
    "Reaction",
    "When a PC fails an Agility Roll with Fear, summon a Pike within Melee range of them.",
    {
      trigger: { kind: "heroTries", traits: ["agility"], outcomes: ["failureFear"], text: "" },
      targets: { who: "cause" },
      effects: [summon("Pike", "1", { where: "target", range: "melee" })],
    },
  ],
];

const CIRCUMSTANCES = [
  [
    "Passive",
    "PCs have advantage on rolls to fish, but disadvantage on rolls to light a fire.",
    {
      effects: [
        { edge: "advantage", text: "to fish" },
        { edge: "disadvantage", text: "to light a fire" },
      ],
    },
  ],
  [
    "Passive",
    "While in the Reed Bed, PCs have a -1 penalty to Agility Rolls.",
    { targets: ALL, effects: [{ kind: "modify", stat: "agility", amount: "-1" }] },
  ],
  [
    "Passive",
    "Once per scene, a PC can float a candle on the mere to gain a Hope.",
    {
      cost: { usesPerScene: 1 },
      trigger: cue("float a candle on the mere"),
      effects: [{ kind: "gain", pool: "hope" }],
    },
  ],
  [
    "Action",
    "A PC must succeed on an Agility Reaction Roll or become Vulnerable until they climb out of the bog.",
    { effects: [reaction, { kind: "condition", name: "vulnerable", release: "they climb out of the bog" }] },
  ],
  [
    "Passive",
    "Adversaries who appear here are made of mist. They are immune to physical damage, as blades pass through them.",
    { targets: { who: "allies", pick: "all" }, effects: [{ kind: "immunity", types: ["physical"] }] },
  ],
  [
    "Passive",
    "The reeds never stop hissing. PCs have disadvantage on Instinct Rolls to listen for pursuit.",
    {
      targets: ALL,
      effects: [
        { kind: "edgeIf", edge: "disadvantage", traits: ["instinct"], text: "to listen for pursuit", presumed: false },
      ],
    },
  ],
  [
    "Passive",
    "Unless they carry a lantern, PCs make action and reaction rolls with disadvantage.",
    {
      effects: [false, true].map((reaction) => ({
        kind: "edgeIf",
        reaction,
        presumed: true,
        text: "unless they carry a lantern",
      })),
    },
  ],
  [
    "Passive",
    "Rolls to hide among the rushes are made with advantage.",
    { effects: [{ kind: "edgeIf", edge: "advantage", traits: [] }] },
  ],
  [
    "Passive",
    "While in this environment, PCs use a d8 for their Hope Die.",
    { targets: ALL, effects: [{ kind: "die", die: "hope", sides: 8 }] },
  ],
  [
    "Passive",
    "The Difficulty of this environment is equal to that of the adversary with the highest Difficulty.",
    { effects: [{ kind: "quirk", quirk: "rivals" }] },
  ],
  [
    "Reaction",
    "When a PC fails a roll to pole the punt, they must mark a Stress.",
    {
      trigger: { kind: "heroTries", outcomes: ["failureHope", "failureFear"], text: "to pole the punt" },
      effects: [stress()],
    },
  ],
  [
    "Passive",
    "When a PC rolls with Fear while in the water, they must mark a Stress.",
    {
      trigger: { kind: "heroRoll" },
      effects: [{ kind: "maybe", asks: "gm", text: "the PC is in the water", effects: [stress()] }],
    },
  ],
  [
    "Passive",
    "A PC who drinks from the mere must mark a Stress.",
    { trigger: cue("a PC drinks from the mere"), targets: ONE, effects: [stress()] },
  ],
  [
    "Action",
    "A toll keeper holds out his hat. If the party refuses, each PC must mark a Stress.",
    { targets: ALL, effects: [{ kind: "maybe", asks: "gm", text: "the party refuses", effects: [stress()] }] },
  ],
  [
    "Action",
    "All PCs in the punt must succeed on an Agility Reaction Roll or mark a Stress.",
    { targets: { count: 99, which: "in the punt" }, effects: [reaction, stress()] },
  ],
  [
    "Action",
    "All creatures within Close range of the weir must mark a Stress.",
    { targets: { who: "everyone", pick: "group", radius: "close", which: "around the weir" } },
  ],
  [
    "Action",
    "Roll a d6:\n- 1-3: The wind drops.\n- 4-5: All PCs must mark a Stress.\n- 6: Summon a Pike.",
    {
      effects: [
        { kind: "roll", amount: "1d6" },
        tell("The wind drops.", {
          only: [
            { atLeast: 1, not: false },
            { atLeast: 4, not: true },
          ],
        }),
        stress({ only: [{ atLeast: 4 }, { atLeast: 6, not: true }] }),
        summon("Pike", "1", { only: [{ atLeast: 6 }, { atLeast: 7 }] }),
      ],
    },
  ],
  [
    "Action",
    "Roll a d2 to choose a sound.\n1. A bittern booms.\n2. A bell tolls. All PCs lose a Hope.",
    {
      effects: [
        { kind: "roll" },
        tell("A bittern booms."),
        tell("A bell tolls."),
        { kind: "lose", only: [{ atLeast: 2 }, { atLeast: 3 }] },
      ],
    },
  ],
];

const edgeIf = (edge, text, more = {}) => ({ kind: "edgeIf", edge, text, ...more });

const rolled = (atLeast, not = false) => ({ kind: "rolled", atLeast, not });

const DEALINGS = [
  [
    "Action",
    "All PCs become Vulnerable until they roll with Hope. They are Restrained until they climb out.",
    {
      effects: [
        { name: "vulnerable", release: "" },
        { name: "restrained", release: "they climb out" },
      ],
    },
  ],
  [
    "Passive",
    "When a PC eats a bog berry, they must roll a d6. On a result of 5 or higher, they gain a Hope. Otherwise, they mark a Stress.",
    { effects: [{ kind: "roll" }, { kind: "gain", only: [rolled(5)] }, stress({ only: [rolled(5, true)] })] },
  ],
  [
    "Passive",
    "When a PC eats a bog berry, roll a d6. On a result of 2-3, they mark a Stress. On a result of 4-6, they gain a Hope.",
    {
      effects: [{ kind: "roll" }, stress({ only: [rolled(2), rolled(4, true)] }), { kind: "gain", only: [rolled(4)] }],
    },
  ],
  [
    "Passive",
    "A PC can make an Instinct Roll to fish. On a success, they gain a Hope. Otherwise, they mark a Stress.",
    { effects: [call(["instinct"]), { kind: "gain", ...success }, stress(failure)] },
  ],
  [
    "Action",
    "A warden asks for the toll. A PC must succeed on a Presence Roll or you gain a Fear.",
    { effects: [call(["presence"], { forced: true }), { kind: "gain", pool: "fear", ...failure }] },
  ],
  [
    "Reaction",
    "The first time a PC critically succeeds on an action roll in this scene, they gain a Hope.",
    { trigger: { kind: "heroRoll", outcomes: ["critical"] }, cost: { usesPerScene: 1 } },
  ],
  [
    "Action",
    "Start a Progress Countdown (4) to free the punt.",
    { effects: [countdown({ kind: "progress", start: "4" })] },
  ],
  [
    "Passive",
    "Because the water is so still, PCs have disadvantage on rolls to sneak and advantage on rolls to listen.",
    { effects: [edgeIf("disadvantage", "to sneak"), edgeIf("advantage", "to listen")] },
  ],
  [
    "Action",
    "Start a Countdown (4). It ticks down every hour. When it triggers, all PCs mark a Stress.",
    {
      effects: [
        { kind: "grant", ability: { trigger: cue("every hour") } },
        countdown({ kind: "manual" }, true),
        stress(),
      ],
    },
  ],
  [
    "Passive",
    "Each night on the mere, all PCs must mark a Stress.",
    { trigger: cue("Each night on the mere"), targets: ALL },
  ],
  [
    "Action",
    "All PCs must succeed on an Agility Reaction Roll or become Restrained. Restrained lasts until they break free with a successful Strength Roll or deal 8 damage to the nets.",
    {
      effects: [reaction, { name: "restrained", until: ["strength"], release: "they deal 8 damage to the nets" }],
    },
  ],
  [
    "Action",
    "A PC must succeed on an Agility Reaction Roll or become Restrained and Vulnerable until pulled from the bog.",
    { effects: [reaction, ...["restrained", "vulnerable"].map((name) => ({ name, release: "pulled from the bog" }))] },
  ],
  [
    "Action",
    "A PC must succeed on an Agility Reaction Roll or become Vulnerable until they roll with Hope or they dry off.",
    { effects: [reaction, { until: ["rollsHope"], release: "they dry off" }] },
  ],
  [
    "Passive",
    "A PC can make a Presence Roll to lead a song. On a success, they gain 2 Hope, to be shared among the party.",
    {
      counter: "Trick",
      effects: [
        call(["presence"]),
        { kind: "tokens", change: "clear", ...success },
        { kind: "tokens", amount: "2", ...success },
        {
          kind: "grant",
          ability: { cost: { tokens: 1 }, counter: "Trick", effects: [{ kind: "gain", pool: "hope" }] },
        },
      ],
    },
  ],
  [
    "Passive",
    "A PC can mark a Stress to gain advantage on a roll to dive.",
    { targets: ONE, effects: [{ kind: "maybe", effects: [stress(), edgeIf("advantage", "to dive", { once: true })] }] },
  ],
  [
    "Passive",
    "PCs can clear a Stress by paying two handfuls of gold for eel pie.",
    { effects: [{ kind: "maybe", effects: [{ kind: "coins", amount: "20", takes: true }, { kind: "clear" }] }] },
  ],
  [
    "Passive",
    "A PC can make an Instinct Roll to sift the mud. On a success, they find a handful of gold. On a critical success, they find a bag of gold instead.",
    {
      effects: [
        call(["instinct"]),
        { kind: "coins", amount: "10", ...when("successHope", "successFear") },
        { kind: "coins", amount: "100", ...when("critical") },
      ],
    },
  ],
  [
    "Passive",
    "Anyone who moves within Close range of the kiln takes 1d6 magic damage.",
    { trigger: cue("a creature moves within Close range of the kiln"), targets: { who: "everyone", count: 1 } },
  ],
  [
    "Passive",
    "After a PC rings the fog bell, they gain a Hope.",
    { trigger: cue("a PC rings the fog bell"), targets: ONE },
  ],
  ["Passive", "PCs have disadvantage on stealth rolls.", { effects: [edgeIf("disadvantage", "involving stealth")] }],
  ["Passive", "Spellcast Rolls are made with advantage.", { effects: [edgeIf("advantage", "to cast a spell")] }],
  [
    "Passive",
    "Each failed navigation roll causes the PC to lose a Hope.",
    { trigger: { kind: "heroTries", outcomes: ["failureHope", "failureFear"], text: "involving navigation" } },
  ],
  [
    "Action",
    "Spend a Fear to douse the lamps. Until the scene ends, PCs have disadvantage on Instinct Rolls.",
    { targets: ALL, effects: [{ kind: "edge", edge: "disadvantage", rolls: "instinct", until: ["sceneEnds"] }] },
  ],
  [
    "Action",
    "Spend a Fear to wake the geese, giving disadvantage on further attempts to sneak.",
    { targets: ALL, effects: [edgeIf("disadvantage", "to sneak", { until: ["sceneEnds"] })] },
  ],
  [
    "Action",
    "Reduce the PCs' Hope Die to a d8 until the scene ends.",
    { targets: ALL, effects: [{ kind: "die", die: "hope", sides: 8, until: ["sceneEnds"] }] },
  ],
  ["Action", "Spend a Fear to have all adversaries clear a Stress.", { targets: { who: "allies", pick: "all" } }],
  [
    "Action",
    "All creatures must succeeed on a Strenght Reacton Roll or mark a Stress.",
    { targets: { who: "everyone", pick: "all" }, effects: [{ ...reaction, trait: "strength" }, stress()] },
  ],
];

const reacts = (...effects) => ({ targets: ALL, effects: [reaction, ...effects] });
const tries = (trait) => ({ effects: [call([trait]), { kind: "tell", on: "avoided" }] });

/** Looser ways to write the above. */
const WORDINGS = [
  [
    "Passive",
    "Touching the wisp deals 1d6 magic damage.",
    { trigger: cue("a PC is touching the wisp"), targets: ONE, effects: [{ kind: "damage", amount: "1d6" }] },
  ],
  ["Passive", "Soaking in the warm pool clears 2 Stress.", { targets: ONE, effects: [{ kind: "clear", amount: "2" }] }],
  [
    "Passive",
    "Wading through the nettles requires an Agility Reaction Roll. On a failure, the PC marks a Stress.",
    { trigger: cue("a PC is wading through the nettles"), effects: [reaction, stress()] },
  ],
  ["Reaction", "Should the PCs cut the reeds, summon a Pike.", { trigger: cue("the PCs cut the reeds") }],
  [
    "Passive",
    "Any attempt to light a fire is made with disadvantage.",
    { effects: [edgeIf("disadvantage", "to light a fire")] },
  ],
  ["Passive", "PCs roll with advantage when fishing.", { effects: [edgeIf("advantage", "when fishing")] }],
  ["Action", "Add two Pikes to the scene.", { effects: [summon("Pike", "2")] }],
  ["Action", "Two Pikes join the fight.", { effects: [summon("Pike", "2")] }],
  ["Action", "Two Pikes show up at Far range.", { effects: [summon("Pike", "2", { range: "far" })] }],
  [
    "Action",
    "Targets within Close range of a gas vent must mark a Stress.",
    { targets: { pick: "group", radius: "close", which: "around a gas vent" } },
  ],
  [
    "Action",
    "All PCs must make an Agility Reaction Roll to keep out of the mud, marking a Stress on a failure.",
    reacts(stress(failure)),
  ],
  ["Action", "Spend a Fear: summon two Pikes.", { cost: { fear: 1 }, effects: [summon("Pike", "2")] }],
  ["Action", "Each member of the party must mark a Stress.", { targets: ALL, effects: [stress()] }],
  ["Action", "Everyone on the jetty must mark a Stress.", { targets: { count: 99, which: "on the jetty" } }],
  ["Action", "Ask each PC to make an Agility Reaction Roll. Failure causes them to mark a Stress.", reacts(stress())],
  [
    "Action",
    "All PCs must make an Agility Reaction Roll. Failure: they mark 2 Stress. Success: they mark a Stress.",
    reacts(stress({ amount: "2", ...failure }), stress(success)),
  ],
  [
    "Action",
    "All players make an Agility Reaction Roll or take 2d6 physical damage, half on a success.",
    reacts({ kind: "damage", half: true }),
  ],
  [
    "Action",
    "Deal 1d6 physical damage to a PC as a willow branch falls.",
    { targets: ONE, effects: [{ kind: "damage" }] },
  ],
  ["Passive", "A PC can roll with Knowledge to recall the tide tables.", tries("knowledge")],
  ["Passive", "A successful Instinct Roll lets a PC find the old ford.", tries("instinct")],
  [
    "Passive",
    "PCs have disadvantage on Instinct Rolls due to the fog.",
    { effects: [{ kind: "edge", rolls: "instinct" }] },
  ],
  ["Passive", "Draining the mere is a Progress Countdown (10).", { effects: [countdown({ start: "10" })] }],
  [
    "Action",
    "Start a Countdown (6). Tick it down whenever a PC rolls with Fear. When it triggers, summon a Pike.",
    { effects: [countdown({ ticks: ticks(0, 0, 1, 0, 1) }, true), summon("Pike")] },
  ],
];

export const ENVIRONMENTS = [...ROLLS, ...COUNTDOWNS, ...ARRIVALS, ...CIRCUMSTANCES, ...DEALINGS, ...WORDINGS];

/** Story alone, with or without a price or a cue. */
export const ONLY_STORY = [
  ["Action", "Spend a Fear to have a stranger wave from the far bank."],
  ["Reaction", "When the PCs light a fire, the frogs fall silent."],
  ["Passive", "Eel traps line the channel. Who empties them?"],
];

/** Each has words that hold a rule, or may, and that no effect runs. */
export const NOT_WHOLE = [
  [
    "Action",
    "Spend a Fear to have a warden stop a PC. The PC must give a good excuse or mark a Stress from the shame.",
  ],
  ["Reaction", "When the PCs ring the bell, add 1d4 ticks to the Tide Countdown."],
  ...["the current drags them away", "they fall asleep", "a warden takes their sword"].map((how) => [
    "Action",
    `A PC must mark a Stress as ${how}.`,
  ]),
  ["Action", "Roll a d6. On a result of 2-3, all PCs must mark a Stress. In any case, you gain a Fear."],
  ["Passive", "Falling into the weir deals 2d6 physical damage. A rope halves this."],
  ["Action", "All PCs must mark a Stress. Two Pikes circle the punt."],
  ["Action", "Add the Flood Event to the scene."],
  ["Action", "Add a Flood Event to the scene."],
  ["Passive", "Hitting the dam deals 1d6 physical damage to it."],
  ["Action", "Targets within Close range of an adversary must mark a Stress."],
  ["Passive", "While in the water, PCs have disadvantage on rolls to sneak and advantage on rolls to listen."],
  [
    "Passive",
    "A PC can make an Instinct Roll to fish. On a success with Hope, they gain a Hope. On a failure, they lose a Hope. Otherwise, they mark a Stress.",
  ],
  ["Action", "Start a Countdown (4). It ticks down slowly. When it triggers, all PCs mark a Stress."],
  ["Passive", "When a PC is hurt, they must mark a Stress."],
  ["Action", "Start a Countdown (4). When it triggers, all PCs mark a Stress and it starts over."],
  ...["Otters are exempt.", "This doesn't affect frogfolk.", "A shield blocks it.", "This repeats every minute."].map(
    (limit) => ["Action", `All PCs must succeed on an Agility Reaction Roll or take 2d6 physical damage. ${limit}`],
  ),
  ...["This ends at dawn.", "A lantern negates this."].map((limit) => [
    "Passive",
    `PCs have disadvantage on Instinct Rolls. ${limit}`,
  ]),
  ...[
    "they get poisoned",
    "they gain a curse",
    "their weapon breaks",
    "they can try again",
    "the Sinkhole opens wider",
  ].map((result) => ["Passive", `A PC can make an Instinct Roll to listen. On a failure, ${result}.`]),
  ["Passive", "A PC can make a Knowledge Roll to heal an ally."],
  ["Action", "The midges ignore frogfolk. All PCs must mark a Stress."],
  ["Action", "All PCs must mark a Stress, but not the one in front."],
  ["Action", "Summon two Marsh Geese to help the PCs."],
  ["Action", "Summon a Pike. It is already wounded."],
  ["Action", "Spend a Fear to turn a PC into a newt. They must mark a Stress."],
  ["Passive", "A PC can spend a Hope to ask the ferryman a question."],
  ["Passive", "A PC can mark a Stress to gain a Hope once they have rested."],
  ["Passive", "A PC can make a Presence Roll to avoid paying the toll."],
  ["Passive", "A PC who moves within Close range of the Gander must mark a Stress."],
  ["Passive", "When a PC makes a Spellcast Roll, they must mark a Stress."],

  ["Action", "A PC must succeed on an Agility Reaction Roll or mark a Stress. When a PC fails, summon a Pike."],
  [
    "Action",
    "A PC must succeed on an Agility Reaction Roll or become Restrained until they roll with Hope or deal 8 damage to the Pike.",
  ],
  ["Action", "Until the tide turns, PCs have disadvantage on Instinct Rolls."],
  [
    "Passive",
    "A PC can make an Instinct Roll to fish. On a success, they gain a Hope and clear a Stress. On a critical success, they gain 2 Hope instead.",
  ],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they drop their pack and mark a Stress."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they fall asleep and mark a Stress."],
  [
    "Passive",
    "A PC can make an Agility Roll to cross. On a failure, a wave drags the PC, dealing 1d4 physical damage.",
  ],
  ["Passive", "A PC can pay the ferryman to gain a Hope."],
  ["Reaction", "When a PC opens the eel trap, they drop their pack and mark a Stress."],
  ["Reaction", "When a PC opens the eel trap, the fumes blind them and they must mark a Stress."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they drop their pack."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they notice the rot and forget their name."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, the current drags the PC downstream."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, a Pike notices."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they can't try again."],
  ["Passive", "A PC can make an Agility Roll to cross. On a failure, they mark a Stress if they are laden."],
  ["Passive", "A PC can make an Agility Roll to cross. On a success, they find an Uncommon item."],
  ["Passive", "A PC can make an Agility Roll to cross. The Difficulty rises by 1 each time."],
  ["Passive", "A PC can make an Agility Roll to become Hidden."],
  ["Passive", "A PC can make an Agility Roll instead of a Presence Roll to impress the geese."],
  ["Passive", "A PC can dive one time by making a Strength Roll. On a failure, they mark a Stress."],
  ["Passive", "A PC can make an Agility and Strength Roll to cross."],
  [
    "Passive",
    "A PC can make a Strength Roll to row. On a success, they gain a Hope and clear a Stress. On a critical success, they gain 2 Hope.",
  ],
  ["Passive", "A PC can make a Strength Roll to row. On a failure or success with Fear, they mark a Stress."],
  [
    "Passive",
    "Bailing out the hold uses a Progress Countdown (9). It ticks down as follows:\n- Critical Success: Tick down 4\n- Any Failure: Tick up 1",
  ],
  ["Passive", "PCs have disadvantage on Agility Rolls to swim. This ends when the rain does."],
  ["Passive", "PCs have disadvantage on Agility Rolls to swim until they rest."],
  ["Passive", 'A PC who fails with Fear is targeted by the "Whirlpool" action without spending a Fear.'],
  ["Passive", 'A PC who fails with Fear is targeted by the "Sinkhole" action.'],
  ["Reaction", "When a PC takes a rest, they must mark a Stress."],
  ["Reaction", "When a PC casts a spell, summon a Pike."],
  ["Action", "Start a Dynamic Countdown (6)."],
  ["Action", "Tick down the Moon Countdown by 1."],
  ["Action", "Two Eels emerge and bite at the PCs."],
  ["Action", "Summon two Eels and a Pike or a Heron."],
  [
    "Action",
    "Spray mud over any PCs within Close range of a PC. PCs must succeed on an Agility Reaction Roll or mark a Stress.",
  ],
  ["Action", "All PCs must succeed on an Agility Reaction Roll to avoid the mud."],
  ["Action", "If the party refuses, each PC must mark a Stress. Otherwise, each PC gains a Hope."],
];
