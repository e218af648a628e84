- name: Drowned Marine
  type: adversary
  icon: bayonet
  system:
    summary: Still on watch. Nobody with the rank to relieve him survived.
    motives: Hold the deck, repel boarders
    tactics: Advance in pairs, each steadying the other. The heroes do best to part them.
    setting: coast
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Drill, bonus: 2 }
    attack: { name: Rusted Bayonet, modifier: "4", range: melee, damage: 1d8+6, types: [physical] }
    lunge: 2
  items:
    - name: Close Ranks
      type: feature
      icon: guards
      system:
        description: <p>There are gaps in the line, and they leave room for them.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: veryClose, includeSelf: true, count: 2 }
          effects:
            - { kind: edge, edge: advantage }

- name: Wrack Strangler
  type: adversary
  icon: curling-vines
  system:
    summary: Two hundred feet of kelp, and nothing to hold it up but you.
    motives: Climb, tighten
    tactics: Reel in a hero who has a blow coming, so that they cannot step out of it.
    setting: coast
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Lying in Heaps, bonus: 2 }
    attack: { name: Wet Frond, modifier: "4", range: veryClose, damage: 1d8+6, types: [physical] }
    lunge: 2
  items:
    - name: Holdfast
      type: feature
      icon: plant-roots
      system:
        description: <p>It has mistaken you for a rock, and means to stay.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: condition, name: restrained }
            - { kind: mark }

- name: Bilge Hand
  type: adversary
  icon: shambling-zombie
  system:
    summary: He has been pumping for nineteen years, and is pleased to see it working.
    motives: Follow orders, any orders
    tactics: Gather them round one hero, and then all swing together. Thin them before the count gets high.
    setting: coast
    tier: 2
    role: minion
    difficulty: 12
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Hard Labour, bonus: 2 }
    attack: { name: Pump Handle, modifier: "2", range: melee, damage: "4", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "6" }
    - { from: features/group-attack }
    - name: Lay Hold
      type: feature
      icon: grab
      system:
        description: <p>Many hands.</p>
        ability:
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, amount: "1" }
            - { kind: edge, edge: disadvantage }

- name: Figurehead
  type: adversary
  icon: figurehead
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: She has always gone first, and sees no reason to wait for the ship.
    motives: Go forward, go through
    tactics: Ram down a line of heroes, then punch whoever is left reeling. Armor is no help against her fist.
    setting: coast
    tier: 2
    role: bruiser
    difficulty: 14
    thresholds: { major: 9, severe: 13 }
    hp: { max: 13 }
    stress: { max: 3 }
    experiences:
      - { name: Breasting Storms, bonus: 2 }
    attack: { name: Oaken Fist, modifier: "3", range: melee, damage: 1d10+9, types: [physical] }
    lunge: 1
  items:
    - from: features/haymaker
      system:
        ability: { x: 1d8+5, cost: { stress: 1 } }
    - name: Ramming Speed
      type: feature
      icon: ship-bow
      system:
        description: <p>Her expression does not change.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: line, range: close }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: forcedMove, direction: away, amount: "1" }
            - { kind: condition, name: vulnerable }
            - { kind: move, way: through, range: close, on: always }

- name: Ghost Gunner
  type: adversary
  icon: cannon-shot
  system:
    summary: The powder has been wet for years. He does not let it discourage him.
    motives: Find the range, fire on the roll
    tactics: Find the range on one hero, then fire grape at the knot round them. They should scatter.
    setting: coast
    tier: 2
    role: ranged
    difficulty: 13
    thresholds: { major: 7, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Gunnery, bonus: 2 }
    attack: { name: Remembered Shot, modifier: "4", range: far, damage: 1d8+8, types: [magic] }
  items:
    - name: Ranging Shot
      type: feature
      icon: on-target
      system:
        description: <p>That one was only a question.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: condition, name: vulnerable }
            - { kind: gain, pool: fear, to: self }
    - name: Grapeshot
      type: feature
      icon: cannon-ball
      system:
        description: <p>The answer.</p>
        ability:
          cost: { fear: 1, usesPerScene: 1 }
          targets: { pick: group, range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d8+5, types: [magic], half: true }

- name: Gunport Moray
  type: adversary
  icon: eel
  system:
    summary: Seventy-four gunports, and it could be behind any of them.
    motives: Strike, withdraw, wait
    tactics: Strike from hiding, and withdraw. Major damage from it costs Stress too, so even a partial Block pays.
    setting: coast
    tier: 2
    role: skulk
    difficulty: 15
    thresholds: { major: 7, severe: 11 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Tight Places, bonus: 2 }
    attack: { name: Second Jaws, modifier: "5", range: veryClose, damage: 1d8+7, types: [physical] }
  items:
    - name: Back in the Hole
      type: feature
      icon: hole
      system:
        description: <p>It pours itself away.</p>
        ability:
          targets: { who: self }
          effects:
            - { kind: condition, name: hidden }
            - { kind: edge, edge: advantage }
    - name: Worry the Wound
      type: feature
      icon: fangs
      system:
        description: <p>It does not let go cleanly.</p>
        ability:
          kind: reaction
          cost: { stress: 1 }
          trigger: { kind: dealsDamage, severity: major }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: mark, track: stress }

- name: Shipworm Tide
  type: adversary
  icon: worms
  system:
    summary: They have finished the fleet.
    motives: Bore, spread
    tactics: Get beside as many heroes as it can, and eat their armor before the real blows come.
    setting: coast
    tier: 2
    role: horde
    difficulty: 13
    thresholds: { major: 7, severe: 11 }
    hp: { max: 11 }
    stress: { max: 2 }
    experiences:
      - { name: Finding Soft Spots, bonus: 2 }
    attack: { name: A Thousand Augers, modifier: "3", range: melee, damage: 1d10+8, types: [physical] }
    lunge: 1
  items:
    - from: features/horde
      system:
        ability: { x: 1d6+4 }
    - name: Riddle
      type: feature
      icon: cracked-shield
      system:
        description: <p>Your armor begins to let the light through.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: melee }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - { kind: mark, track: armor }

- name: Dead Bosun
  type: adversary
  icon: pirate-skull
  system:
    summary: The pipe still sounds, though he has nothing to blow it with.
    motives: Keep the hands busy
    tactics: Keep the hands moving and shake them out of whatever the heroes put on them. Without him they are just wet.
    setting: coast
    tier: 2
    role: leader
    difficulty: 15
    thresholds: { major: 8, severe: 12 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Discipline, bonus: 2 }
    attack: { name: Rope's End, modifier: "5", range: veryClose, damage: 1d8+6, types: [physical] }
  items:
    - { from: features/tactician }
    - from: features/team-up
      system:
        ability: { x: "12" }
    - name: Turn Out the Watch
      type: feature
      icon: whistle
      system:
        description: <p>The hatches lift, one after another.</p>
        ability:
          cost: { fear: 1 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Bilge Hand, uuid: "@[adversaries/bilge-hand]", amount: "3", range: close }
    - name: Look Lively
      type: feature
      icon: whip
      system:
        description: <p>A great deal to ask.</p>
        ability:
          cost: { tension: 1 }
          targets: { who: allies, range: close, count: 2 }
          effects:
            - { kind: edge, edge: advantage }
            - { kind: recover, amount: "1" }

- name: Salt Wife
  type: adversary
  icon: witch-face
  system:
    summary: She walked out to look for him, and the salt took her from the feet up.
    motives: Preserve everything
    tactics: Mend whoever the heroes are working on. They must finish a foe in one turn, or go round to her.
    setting: coast
    tier: 2
    role: support
    difficulty: 14
    thresholds: { major: 7, severe: 11 }
    hp: { max: 8 }
    stress: { max: 4 }
    experiences:
      - { name: Waiting, bonus: 2 }
    attack: { name: Stinging Spray, modifier: "4", range: close, damage: 1d6+6, types: [magic] }
  items:
    - name: Cure
      type: feature
      icon: salt-shaker
      system:
        description: <p>Nothing that she has tended ever quite spoils.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close }
          effects:
            - { kind: clear, track: hp, amount: "2" }
    - name: Crust Over
      type: feature
      icon: crystalize
      system:
        description: <p>Stay. Everybody leaves.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: condition, name: restrained }
            - { kind: mark, track: armor }

- name: The Purser
  type: adversary
  icon: take-my-money
  system:
    summary: He runs the only shop in the Wrack, and does not take money.
    motives: Extend credit, collect
    tactics: Lend freely, and collect in Hope. Every bargain feeds the GM, so the heroes should keep it short.
    setting: coast
    tier: 2
    role: social
    difficulty: 15
    thresholds: { major: 7, severe: 10 }
    hp: { max: 8 }
    stress: { max: 5 }
    experiences:
      - { name: Small Print, bonus: 2 }
    attack: { name: Paper Knife, modifier: "2", range: melee, damage: 1d6+4, types: [physical] }
  items:
    - name: On Account
      type: feature
      icon: contract
      system:
        description: <p>Just a little of whatever it is that keeps you going.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - { kind: lose, pool: hope }
            - { kind: gain, pool: fear, to: self }

- name: Anchor Wraith
  type: adversary
  icon: wavy-chains
  system:
    summary: It was told to hold, and it will hold anything.
    motives: Drag down, hold fast
    tactics: Drain the Stamina that a hero has kept for defence, just before the others strike. Steel hurts it more than spells.
    setting: coast
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Patience, bonus: 2 }
    attack: { name: Fathom of Chain, modifier: "4", range: veryClose, damage: 1d8+6, types: [magic] }
    lunge: 2
  items:
    - { from: features/arcane-form }
    - name: Dead Weight
      type: feature
      icon: weight
      system:
        description: <p>Every link is a thing that you should have done.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: lose, pool: stamina, amount: "3" }
            - { kind: edge, edge: disadvantage }

- name: Admiral Lord Undertow
  type: adversary
  icon: captain-hat-profile
  system:
    summary: He has not lost the fleet. He knows exactly where it is.
    motives: Await the tide, hang deserters
    tactics: Hold the deck with his hands, and run out the guns. Once he strikes his flag he fights alone, and the water rises round him.
    setting: coast
    tier: 2
    role: solo
    difficulty: 16
    thresholds: { major: 9, severe: 13 }
    hp: { max: 28 }
    stress: { max: 5 }
    experiences:
      - { name: Line of Battle, bonus: 2 }
    attack: { name: Sword of Honour, modifier: "5", range: melee, damage: 2d6+11, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - { from: features/terrifying }
    - name: Strike Your Colours
      type: feature
      icon: black-flag
      system:
        description: <p>It is not a suggestion, and your knees know it.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: condition, name: vulnerable }
    - name: Beat to Quarters
      type: feature
      icon: drum
      system:
        description: <p>The drum is underground.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Bilge Hand, uuid: "@[adversaries/bilge-hand]", amount: "3", range: close }
    - name: Clear the Deck
      type: feature
      icon: sword-spin
      system:
        description: <p>He did this once at a levee, and was never asked back.</p>
        ability:
          phases: [2]
          cost: { fear: 2, usesPerScene: 2 }
          bossOnly: true
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 1d8+4, types: [physical], half: true }
    - name: Broadside
      type: feature
      icon: pirate-cannon
      system:
        description: <p>All down the dead ship's side, the ports creak open.</p>
        ability:
          great: 4
          cost: { usesPerScene: 1 }
          bossOnly: true
          targets: { pick: group, range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+8, types: [physical], half: true }
            - { kind: zone, name: Wreckage, look: rough, size: 3, on: always, difficult: true }
    - name: Down with the Ship
      type: feature
      icon: sinking-ship
      system:
        description: <p>He straightens his hat, and the water comes up through the sand to meet him.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 50 }
          targets: { who: self }
          effects:
            - { kind: zone, name: Undertow, look: water, size: 2, affects: enemies, follows: true, difficult: true }
            - { kind: gain, pool: fear, amount: "2" }
