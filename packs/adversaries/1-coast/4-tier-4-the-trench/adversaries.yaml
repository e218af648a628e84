- name: Tidewalker
  type: adversary
  icon: wave-strike
  system:
    summary: A piece of the sea in the shape of a sailor, sent up to see whether it is safe.
    motives: Scout, drown, report
    tactics: Wind the hero who is best at defending, and then break over them.
    setting: coast
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 11 }
    stress: { max: 4 }
    experiences:
      - { name: Finding the Level, bonus: 3 }
    attack: { name: Breaking Wave, modifier: "7", range: melee, damage: 2d6+15, types: [physical] }
    lunge: 3
  items:
    - name: Fill the Lungs
      type: feature
      icon: drowning
      system:
        description: <p>You had forgotten the taste.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: condition, name: winded }
            - { kind: mark, track: stress }

- name: Bone Picker
  type: adversary
  icon: trilobite
  system:
    summary: Everything that ever sank has come to it in the end.
    motives: Sort, strip, stack
    tactics: Strip armor first. A hero with no Armor Slots left has only Stamina between them and the sorting.
    setting: coast
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 11 }
    stress: { max: 4 }
    experiences:
      - { name: Anatomy, bonus: 3 }
    attack: { name: Sorting Claws, modifier: "7", range: melee, damage: 2d6+15, types: [physical] }
    lunge: 3
  items:
    - from: features/shredding-strike
      system:
        ability: { x: 1d8+10 }
    - name: Take Inventory
      type: feature
      icon: ribcage
      system:
        description: <p>It counts your bones aloud, and gets the number right.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - { kind: condition, name: vulnerable }
            - { kind: lose, pool: hope }

- name: Glimmer
  type: adversary
  icon: spark-spirit
  system:
    summary: One of the lights that things down here use instead of faces.
    motives: Gather, point
    tactics: Light up one hero for everything else to aim at. Putting out that one Glimmer ends it.
    setting: coast
    tier: 4
    role: minion
    difficulty: 16
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Being Followed, bonus: 3 }
    attack: { name: Cold Spark, modifier: "4", range: veryClose, damage: "8", types: [magic] }
  items:
    - from: features/minion
      system:
        ability: { x: "10" }
    - { from: features/group-attack }
    - name: Here It Is
      type: feature
      icon: sparkles
      system:
        description: <p>It settles on your shoulder, and everything looks round.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility }
            - kind: condition
              name: Lit Up
              sole: true
              until: [sourceDefeated, sceneEnds]
              rules:
                - { kind: edge, edge: advantage, rolls: against }

- name: Whalefall
  type: adversary
  icon: sperm-whale
  prototypeToken: { width: 3, height: 3 }
  system:
    summary: It died a century ago. The things that live in it have learned to work the tail.
    motives: Feed the tenants
    tactics: Roll on whoever crowds it. At 7 HP marked its tenants come out, so the heroes should pick their moment.
    setting: coast
    tier: 4
    role: bruiser
    difficulty: 18
    thresholds: { major: 17, severe: 25 }
    hp: { max: 13 }
    stress: { max: 4 }
    experiences:
      - { name: Bulk, bonus: 3 }
    attack: { name: Flukes, modifier: "5", range: veryClose, damage: 2d8+16, types: [physical] }
  items:
    - from: features/haymaker
      system:
        ability: { x: 2d6+10, cost: { stress: 1 } }
    - name: Roll Over
      type: feature
      icon: whale-tail
      system:
        description: <p>The horizon tilts toward you.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: forcedMove, direction: away, amount: "3" }
            - { kind: condition, name: vulnerable }
    - name: Tenants Leave
      type: feature
      icon: maggot
      system:
        description: <p>All of them, at once.</p>
        ability:
          kind: passive
          trigger: { kind: hpMarked, amount: 7 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Glimmer, uuid: "@[adversaries/glimmer]", amount: "2", range: veryClose }

- name: Black Smoker
  type: adversary
  icon: smoking-volcano
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: A chimney with no house, and a temper.
    motives: Scald, smother
    tactics: Lay smoke on the heroes who shoot, and scald them while they grope out of it.
    setting: coast
    tier: 4
    role: ranged
    difficulty: 17
    thresholds: { major: 15, severe: 22 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Heat, bonus: 3 }
    attack: { name: Scalding Jet, modifier: "6", range: far, damage: 2d6+18, types: [magic] }
  items:
    - from: features/armored-carapace
      system:
        ability: { x: "2" }
    - name: Pall
      type: feature
      icon: poison-cloud
      system:
        description: <p>The dark gets a second coat.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, range: far, radius: melee }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: mark, track: stress }
            - kind: zone
              name: Black Smoke
              look: dark
              size: 1
              affects: enemies
              on: always
              rounds: 2
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }

- name: Lantern Liar
  type: adversary
  icon: angler-fish
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: It carries a perfect little lighthouse on a stalk.
    motives: Offer hope, close mouth
    tactics: Lure one hero right up to the teeth. Their friends have a turn to fetch them back.
    setting: coast
    tier: 4
    role: skulk
    difficulty: 19
    thresholds: { major: 15, severe: 23 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Lures, bonus: 3 }
    attack: { name: Glass Teeth, modifier: "7", range: melee, damage: 2d6+16, types: [physical] }
    lunge: 3
  items:
    - from: features/heavy-hitter
      system:
        ability: { x: "4" }
    - name: Safe Harbour
      type: feature
      icon: lighthouse
      system:
        description: <p>You can even see the keeper waving.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: lose, pool: stamina, amount: "3" }
            - { kind: edge, edge: advantage, to: self }

- name: Hagfish Knot
  type: adversary
  icon: lamprey-mouth
  system:
    summary: It is hard to say how many. They are not sure themselves.
    motives: Get inside
    tactics: Slime the ground round the heroes, so that stepping out of any blow costs double.
    setting: coast
    tier: 4
    role: horde
    difficulty: 17
    thresholds: { major: 15, severe: 23 }
    hp: { max: 11 }
    stress: { max: 3 }
    experiences:
      - { name: Squeezing Through, bonus: 3 }
    attack: { name: Rasping Mouths, modifier: "5", range: melee, damage: 2d6+17, types: [physical] }
    lunge: 2
  items:
    - from: features/horde
      system:
        ability: { x: 1d8+10 }
    - name: Slime
      type: feature
      icon: dripping-goo
      system:
        description: <p>Buckets of it, from nowhere.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - { kind: condition, name: restrained }
            - { kind: zone, name: Slime, look: water, size: 2, affects: enemies, to: self, on: always, difficult: true }

- name: Herald of the Flood
  type: adversary
  icon: triton-head
  system:
    summary: He has the proclamation ready, and has been clearing his throat for years.
    motives: Announce the return, clear the road
    tactics: Stay in earshot of everyone, and sound the conch when several blows are ready to fall.
    setting: coast
    tier: 4
    role: leader
    difficulty: 19
    thresholds: { major: 16, severe: 24 }
    hp: { max: 10 }
    stress: { max: 5 }
    experiences:
      - { name: Ceremony, bonus: 3 }
    attack: { name: Trident of Office, modifier: "7", range: veryClose, damage: 2d6+15, types: [physical] }
  items:
    - { from: features/tactician }
    - { from: features/terrifying }
    - name: Sound the Conch
      type: feature
      icon: spiral-shell
      system:
        description: <p>Far below, something very large turns over.</p>
        ability:
          cost: { fear: 1 }
          targets: { who: allies, pick: all, range: far, includeSelf: true }
          effects:
            - { kind: edge, edge: advantage }
            - { kind: recover, amount: "1" }

- name: Mother Brine
  type: adversary
  icon: mermaid
  system:
    summary: A lake at the bottom of the world, who sits up when she has visitors.
    motives: Keep what falls in
    tactics: Steep the wounded, and sing to whoever has saved the most. A long fight is hers.
    setting: coast
    tier: 4
    role: support
    difficulty: 18
    thresholds: { major: 15, severe: 23 }
    hp: { max: 8 }
    stress: { max: 5 }
    experiences:
      - { name: Pickling, bonus: 3 }
    attack: { name: Bitter Touch, modifier: "6", range: close, damage: 1d8+14, types: [magic] }
  items:
    - name: Steep
      type: feature
      icon: bubbling-bowl
      system:
        description: <p>Her children come out as good as old.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close, count: 2 }
          effects:
            - { kind: clear, track: hp, amount: "2" }
    - name: Lullaby
      type: feature
      icon: sleepy
      system:
        description: <p>It is so much easier to lie down.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: lose, pool: stamina, amount: "4" }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: edge, edge: disadvantage }

- name: The First Drowned
  type: adversary
  icon: skeleton
  system:
    summary: Somebody had to be. The sea has felt responsible ever since, and listens to her.
    motives: Speak for the sea, be remembered
    tactics: Let the heroes plead, and answer with names. Each minute near her costs them Hope.
    setting: coast
    tier: 4
    role: social
    difficulty: 19
    thresholds: { major: 15, severe: 22 }
    hp: { max: 7 }
    stress: { max: 6 }
    experiences:
      - { name: Every Last Word, bonus: 3 }
    attack: { name: Cold Hand, modifier: "4", range: melee, damage: 1d6+14, types: [magic] }
  items:
    - name: Recite the Names
      type: feature
      icon: scroll-quill
      system:
        description: <p>She comes, in time, to one that you know.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: lose, pool: hope }
            - { kind: mark, track: stress }

- name: Kraken's Widow
  type: adversary
  icon: giant-squid
  prototypeToken: { width: 3, height: 3 }
  system:
    summary: Eight arms, and nothing left to hold.
    motives: Gather everything close
    tactics: Gather two heroes in and keep them. She hides when hurt badly, so the second blow is the hard one.
    setting: coast
    tier: 4
    role: solo
    difficulty: 19
    thresholds: { major: 17, severe: 25 }
    hp: { max: 24 }
    stress: { max: 6 }
    experiences:
      - { name: Grief, bonus: 3 }
    attack: { name: Great Arm, modifier: "7", range: close, damage: 2d8+16, types: [physical] }
  items:
    - from: features/relentless
      system:
        ability: { x: "2" }
    - name: Embrace
      type: feature
      icon: kraken-tentacle
      system:
        description: <p>She means it kindly.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: condition, name: restrained, until: [sourceMajor] }
    - name: Weep Ink
      type: feature
      icon: ink-swirl
      system:
        description: <p>She does not want to be seen like this.</p>
        ability:
          kind: reaction
          cost: { stress: 1 }
          trigger: { kind: takesDamage, severity: major }
          targets: { who: self }
          effects:
            - { kind: condition, name: hidden }

- name: The Sea Itself
  type: adversary
  icon: big-wave
  prototypeToken: { width: 3, height: 3 }
  system:
    summary: All of it, coiled in one trench, and very sorry, and about to stand up.
    motives: Come home, whatever is in the way
    tactics: Pull the heroes in and break over them. When it draws back, the Spring Tide is coming, and only all of them together can stop it.
    setting: coast
    tier: 4
    role: solo
    difficulty: 20
    thresholds: { major: 17, severe: 21 }
    hp: { max: 28 }
    stress: { max: 6 }
    experiences:
      - { name: Having Been Everywhere, bonus: 3 }
    attack: { name: Ninth Wave, modifier: "9", range: close, damage: 2d8+24, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - { from: features/momentum }
    - name: Undertow
      type: feature
      icon: vortex
      system:
        description: <p>The ground leaves first.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, amount: "3" }
            - { kind: condition, name: vulnerable }
    - name: Phosphorescence
      type: feature
      icon: sparkles
      system:
        description: <p>Its thoughts show, briefly.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Glimmer, uuid: "@[adversaries/glimmer]", amount: "3", range: close }
    - name: All at Once
      type: feature
      icon: wave-strike
      system:
        description: <p>Nineteen years of breakers, saved up.</p>
        ability:
          phases: [1]
          cost: { fear: 2, usesPerScene: 1 }
          bossOnly: true
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d6+8, types: [physical], half: true }
    - name: Spring Tide
      type: feature
      icon: high-tide
      system:
        description: <p>It draws back. It keeps on drawing back.</p>
        ability:
          phases: [2]
          great: 5
          cost: { usesPerScene: 1 }
          bossOnly: true
          targets: { pick: all, range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d8+16, types: [physical], half: true }
            - { kind: forcedMove, direction: away, amount: "4" }
            - { kind: zone, name: Floodwater, look: water, size: 1, affects: enemies, difficult: true }
    - name: It Stands Up
      type: feature
      icon: wave-crest
      system:
        description: <p>You had been fighting the shallows.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 50 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: condition, name: restrained, until: [turnEnds] }
            - { kind: modify, stat: damage, amount: "2", to: self, on: always }
