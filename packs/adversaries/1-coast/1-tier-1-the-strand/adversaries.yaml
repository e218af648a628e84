- name: Wrecker
  type: adversary
  icon: bandit
  system:
    summary: No ships come to his false lights any more, so he has started on pedestrians.
    motives: Corner the slowest, take the boots
    tactics: Hook a hero, and let the others swing at them. His reach is short, so one good step back answers him.
    setting: coast
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Salvage, bonus: 2 }
    attack: { name: Boarding Axe, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - name: Hook the Ankle
      type: feature
      icon: foot-trip
      system:
        description: <p>The back of the axe has its uses.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: condition, name: vulnerable }
            - { kind: mark, track: stress }

- name: Wrecker Slinger
  type: adversary
  icon: hooded-figure
  system:
    summary: She can put out a lantern at sixty paces, and is paid by the lantern.
    motives: Keep the high ground, aim for the light
    tactics: Stay far off, and spoil the roll that matters. Nobody can step out of her range, so they must Dodge or go and get her.
    setting: coast
    tier: 1
    role: ranged
    difficulty: 11
    thresholds: { major: 5, severe: 8 }
    hp: { max: 8 }
    stress: { max: 3 }
    experiences:
      - { name: Sharp Eyes, bonus: 2 }
    attack: { name: Lead Sinker, modifier: "2", range: far, damage: 1d6+2, types: [physical] }
  items:
    - name: Crack the Glass
      type: feature
      icon: cracked-glass
      system:
        description: <p>A tinkle, and the dark takes a step closer.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: edge, edge: disadvantage }
            - { kind: lose, pool: hope }
            - { kind: mark, track: stress }

- name: Scuttler
  type: adversary
  icon: crab
  system:
    summary: The size of a dog, with none of the loyalty.
    motives: Swarm, pinch, carry off
    tactics: Keep them near the big ones, whose blows they strengthen. One hard hit clears two or three.
    setting: coast
    tier: 1
    role: minion
    difficulty: 10
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Hiding in Sand, bonus: 2 }
    attack: { name: Pinch, modifier: "0", range: melee, damage: "2", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "4" }
    - { from: features/group-attack }
    - name: Underfoot
      type: feature
      icon: crab-claw
      system:
        description: <p>Wherever you meant to step.</p>
        ability:
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: edge, edge: disadvantage }

- name: Hulk Crab
  type: adversary
  icon: sad-crab
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: It has moved into a rowing boat and is looking for somewhere larger.
    motives: Crush, inspect, move in
    tactics: Grip a hero, then shred their armor while they cannot leave. Light blows ring off the shell.
    setting: coast
    tier: 1
    role: bruiser
    difficulty: 12
    thresholds: { major: 7, severe: 11 }
    hp: { max: 11 }
    stress: { max: 3 }
    experiences:
      - { name: Passing for Wreckage, bonus: 2 }
    attack: { name: Great Claw, modifier: "1", range: melee, damage: 1d8+3, types: [physical] }
    lunge: 1
  items:
    - from: features/armored-carapace
      system:
        ability: { x: "1" }
    - from: features/shredding-strike
      system:
        ability: { x: 1d6+3, cost: { stress: 1 } }
    - name: Vice Grip
      type: feature
      icon: pincers
      system:
        description: <p>It is measuring you for room.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: condition, name: restrained }
            - { kind: mark, track: stress, amount: "2" }

- name: Brine Hound
  type: adversary
  icon: hound
  system:
    summary: A ship's dog that waited on the quay too long.
    motives: Run down, drag back
    tactics: Its lunge is long, so a small step will not do. Drag down whoever is trying to keep their distance.
    setting: coast
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Scent, bonus: 2 }
    attack: { name: Salt-Crusted Jaws, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 2
  items:
    - name: Drag Down
      type: feature
      icon: neck-bite
      system:
        description: <p>It only wants to bring you to its master, who is at the bottom of something.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: attack }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: condition, name: restrained }

- name: Press-Ganger
  type: adversary
  icon: swordman
  system:
    summary: He is crewing a ship that lies on its side nine miles out. He is nearly up to strength.
    motives: Take them alive
    tactics: Call the frail hero out from behind the sturdy one, and into reach of the rest.
    setting: coast
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Intimidation, bonus: 2 }
    attack: { name: Cudgel, modifier: "2", range: melee, damage: 1d6+3, types: [physical] }
    lunge: 1
  items:
    - name: The Shilling
      type: feature
      icon: two-coins
      system:
        description: <p>You have touched it. That is the law.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: forcedMove, direction: toward, amount: "3" }
            - { kind: mark, track: stress }

- name: Wrecker Captain
  type: adversary
  icon: pirate-captain
  system:
    summary: She has the hat, the coat and the ship's papers of eleven different captains.
    motives: Spend the crew, keep the cargo
    tactics: Stay behind the crew and send two at once. The heroes must choose between the blows and the one who orders them.
    setting: coast
    tier: 1
    role: leader
    difficulty: 13
    thresholds: { major: 6, severe: 10 }
    hp: { max: 10 }
    stress: { max: 4 }
    experiences:
      - { name: Command, bonus: 2 }
    attack: { name: Borrowed Sabre, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - { from: features/tactician }
    - from: features/team-up
      system:
        ability: { x: "8" }
    - name: Double Shares
      type: feature
      icon: coins-pile
      system:
        description: <p>She has no intention of paying.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, pick: all, range: close }
          effects:
            - { kind: edge, edge: advantage }
    - name: Whistle Up the Crabs
      type: feature
      icon: whistle
      system:
        description: <p>She has been feeding them. Do not ask on what.</p>
        ability:
          cost: { fear: 1 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Scuttler, uuid: "@[adversaries/scuttler]", amount: "2", range: close }

- name: Gull Mob
  type: adversary
  icon: seagull
  system:
    summary: Nineteen years without a fish.
    motives: Mob, snatch, scream
    tactics: Settle in the middle of the party. At half HP they barely hurt, so the heroes can thin them and move on.
    setting: coast
    tier: 1
    role: horde
    difficulty: 11
    thresholds: { major: 5, severe: 9 }
    hp: { max: 11 }
    stress: { max: 2 }
    experiences:
      - { name: Spotting Food, bonus: 2 }
    attack: { name: Beaks, modifier: "1", range: veryClose, damage: 1d8+2, types: [physical] }
  items:
    - from: features/horde
      system:
        ability: { x: 1d4+1 }
    - name: Shrieking Wheel
      type: feature
      icon: crow-dive
      system:
        description: <p>You cannot hear yourself despair.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: mark, track: stress }

- name: Sand Lurker
  type: adversary
  icon: flatfish
  system:
    summary: Both of its eyes are on the same side, and that side is you.
    motives: Lie flat, wait, bite upward
    tactics: Settle, then bite whoever strays. The sand round it is soft, so getting away costs double.
    setting: coast
    tier: 1
    role: skulk
    difficulty: 13
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Ambush, bonus: 2 }
    attack: { name: Sidelong Bite, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 2
  items:
    - name: Settle
      type: feature
      icon: quicksand
      system:
        description: <p>A shrug, and there is only beach.</p>
        ability:
          targets: { who: self }
          effects:
            - { kind: condition, name: hidden }
            - { kind: edge, edge: advantage }
            - { kind: zone, name: Soft Sand, look: rough, size: 1, affects: enemies, difficult: true }
    - from: features/heavy-hitter
      system:
        ability: { x: "3" }

- name: Corpse Candle
  type: adversary
  icon: candle-skull
  system:
    summary: A small, friendly light, a little way off the path.
    motives: Beckon, mislead
    tactics: Beckon one hero out of the line and into the bog. Magic barely touches it, so someone has to wade in.
    setting: coast
    tier: 1
    role: support
    difficulty: 12
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Looking Like Home, bonus: 2 }
    attack: { name: Cold Flame, modifier: "2", range: close, damage: 1d6+2, types: [magic] }
  items:
    - { from: features/arcane-form }
    - name: This Way
      type: feature
      icon: lantern-flame
      system:
        description: <p>It looks just like your mother's kitchen window.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: forcedMove, direction: toward, amount: "4" }
            - { kind: condition, name: vulnerable }
    - name: Over the Bog
      type: feature
      icon: swamp
      system:
        description: <p>It does not need anything to stand on.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - kind: zone
              name: Bog
              look: water
              size: 1
              affects: enemies
              difficult: true
              rules:
                - { kind: modify, stat: evasion, amount: "-1" }

- name: Tollkeeper Gault
  type: adversary
  icon: old-king
  system:
    summary: He holds the last oil on the coast, and has a ledger to prove that nobody deserves it.
    motives: Keep the stores, hide the shortfall
    tactics: Answer every good argument with a form. He is a talk, and only a very poor fight.
    setting: coast
    tier: 1
    role: social
    difficulty: 13
    thresholds: { major: 5, severe: 8 }
    hp: { max: 7 }
    stress: { max: 5 }
    experiences:
      - { name: Regulations, bonus: 2 }
    attack: { name: Brass-Bound Ledger, modifier: "0", range: melee, damage: 1d4, types: [physical] }
  items:
    - name: Read Out the Arrears
      type: feature
      icon: scroll-unfurled
      system:
        description: <p>Your name is in here. So is your grandmother's.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: mark, track: stress }
    - name: Point of Order
      type: feature
      icon: wax-seal
      system:
        description: <p>That would need a different form.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: close }
          effects:
            - { kind: edge, edge: disadvantage }

- name: The Snuffer
  type: adversary
  icon: grim-reaper
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: It kept Gannet Light for thirty years. Now it cannot bear to be seen by it.
    motives: Put out every flame, be left in the dark
    tactics: Pinch out Hope while the lamp is dark, and blow the heroes away from it when they get close.
    setting: coast
    tier: 1
    role: solo
    difficulty: 15
    thresholds: { major: 7, severe: 11 }
    hp: { max: 24 }
    stress: { max: 5 }
    experiences:
      - { name: Knows Every Stair, bonus: 2 }
    attack: { name: Iron Douter, modifier: "3", range: veryClose, damage: 2d6+3, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 6
    bringsTension: 4
  items:
    - { from: features/relentless }
    - { from: features/momentum }
    - name: Draw the Murk
      type: feature
      icon: fog
      system:
        description: <p>It pulls the dark round its shoulders like a blanket.</p>
        ability:
          cost: { stress: 2 }
          targets: { who: self }
          effects:
            - { kind: condition, name: hidden }
            - { kind: edge, edge: advantage }
    - name: Call the Moths
      type: feature
      icon: butterfly
      system:
        description: <p>They have always come to it.</p>
        ability:
          cost: { tension: 2, usesPerScene: 1 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Murk Moth, uuid: "@[adversaries/murk-moth]", amount: "1", range: close }
    - name: Long Breath Out
      type: feature
      icon: wind-hole
      system:
        description: <p>Every flame in the room lies down flat.</p>
        ability:
          cost: { fear: 2 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 1d6+2, types: [magic], half: true }
            - { kind: forcedMove, direction: away, amount: "2" }
          bossOnly: true
          phases: [1]
    - name: The Coat Falls Open
      type: feature
      icon: cloak
      system:
        description: <p>There is no keeper inside it, only more night.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 70 }
          targets: { who: self }
          effects:
            - kind: zone
              name: Spilled Murk
              look: dark
              size: 1
              affects: enemies
              rounds: 2
              rules: [{ kind: edge, edge: disadvantage, rolls: own }]
    - name: Lights Out
      type: feature
      icon: eclipse
      system:
        description: <p>It breathes in, and goes on breathing in, and the flames all lean toward it.</p>
        ability:
          great: 4
          phases: [2, 3]
          cost: { usesPerScene: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d6+4, types: [magic], half: true }
            - { kind: forcedMove, direction: away, amount: "2" }
          bossOnly: true
    - name: An Old Man After All
      type: feature
      icon: beard
      system:
        description: <p>The dark has worn through at the elbows. He swings wildly, and no longer guards himself.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 30 }
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "2" }
            - { kind: modify, stat: major, amount: "-2" }
    - name: Pinch the Wick
      type: feature
      icon: candle-light
      system:
        description: <p>Finger and thumb, somewhere behind your ribs.</p>
        ability:
          phases: [1, 2]
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: lose, pool: hope }
            - { kind: mark, track: stress }

- name: Murk Moth
  type: adversary
  icon: butterfly
  system:
    summary: It eats the light and leaves the flame.
    motives: Smother, settle
    tactics: Keep them round the Snuffer, and dust the ground where the heroes want to stand.
    setting: coast
    tier: 1
    role: minion
    difficulty: 10
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Finding Lamps, bonus: 2 }
    attack: { name: Ashen Wings, modifier: "0", range: melee, damage: "2", types: [magic] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "4" }
    - name: Dust
      type: feature
      icon: pollen-dust
      system:
        description: <p>Grey, soft and in your eyes.</p>
        ability:
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - kind: zone
              name: Wing Dust
              look: fog
              size: 0
              affects: enemies
              rounds: 1
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
