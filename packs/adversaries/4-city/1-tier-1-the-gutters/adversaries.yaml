- name: Cutpurse
  type: adversary
  icon: robber-mask
  system:
    summary: She has already apologised for bumping into you.
    motives: Dip, run, count it later
    tactics: Steal Hope and run. Whoever brings her down gets all of it back, so is she worth the chase?
    setting: city
    tier: 1
    role: skulk
    difficulty: 13
    thresholds: { major: 5, severe: 9 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Crowds, bonus: 2 }
    attack: { name: Thumb Knife, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 2
  items:
    - name: Dip
      type: feature
      icon: robber-hand
      system:
        description: <p>You feel lighter, and not in a good way.</p>
        ability:
          counter: Takings
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: lose, pool: hope }
            - { kind: tokens, change: add }
    - name: Stop Thief
      type: feature
      icon: run
      system:
        description: <p>She is the one shouting it, and she is pointing at you.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: condition, name: vulnerable }
            - { kind: move, way: away, range: veryClose, on: always }
    - name: Turn Out Her Pockets
      type: feature
      icon: shiny-purse
      system:
        description: <p>So that is where it went.</p>
        ability:
          kind: passive
          counter: Takings
          trigger: { kind: defeated }
          only: [{ kind: tokens }]
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: gain, pool: hope, amount: "@tokens" }

- name: Night Watchman
  type: adversary
  icon: old-lantern
  system:
    summary: Twelve o'clock and all is well, or it will be once you are in the cells.
    motives: Make an arrest, get back indoors
    tactics: Collar a hero for the others to hit. The hold lasts only while he is beside them, so any shove breaks it.
    setting: city
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Local Knowledge, bonus: 2 }
    attack: { name: Staff of Office, modifier: "2", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - name: Come Along Quietly
      type: feature
      icon: handcuffs
      system:
        description: <p>He has a thumb like a bollard.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: mark, track: stress }
            - kind: condition
              name: Collared
              when:
                - { kind: nearSource, range: melee }
              until: [sceneEnds]
              rules:
                - { kind: forbid, action: move }
                - { kind: edge, edge: advantage, rolls: against }
    - name: Spring the Rattle
      type: feature
      icon: ringing-alarm
      system:
        description: <p>Shutters open, all down the street.</p>
        ability:
          kind: passive
          trigger: { kind: hpMarked, amount: 5 }
          targets: { who: self }
          effects:
            - { kind: gain, pool: tension, amount: "2" }

- name: Ward Rat
  type: adversary
  icon: rat
  system:
    summary: It has lived here longer than you, and it votes.
    motives: Turn out in numbers
    tactics: Run one up the hero who means to Block. They cannot defend against the next blow, unless a friend kills it first.
    setting: city
    tier: 1
    role: minion
    difficulty: 10
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Drains, bonus: 2 }
    attack: { name: Yellow Teeth, modifier: "0", range: melee, damage: "3", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "4" }
    - { from: features/group-attack }
    - name: Up the Trouser Leg
      type: feature
      icon: trousers
      system:
        description: <p>It is hard to think about anything else.</p>
        ability:
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - { kind: forbid, action: reactions, until: [turnStarts, takesDamage, sourceDefeated] }

- name: Roof Slater
  type: adversary
  icon: brick-pile
  system:
    summary: He takes them off at night and is paid to put them back by day.
    motives: Make work, stay up top
    tactics: Drop a load on any two heroes who stand shoulder to shoulder. One space between them is enough.
    setting: city
    tier: 1
    role: ranged
    difficulty: 11
    thresholds: { major: 5, severe: 8 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Roofs, bonus: 2 }
    attack: { name: Skimmed Slate, modifier: "2", range: far, damage: 1d6+2, types: [physical] }
  items:
    - name: Below!
      type: feature
      icon: falling-boulder
      system:
        description: <p>He always shouts it afterwards.</p>
        ability:
          cost: { stress: 1, usesPerScene: 2 }
          targets: { pick: group, range: far, radius: melee }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d6+2, types: [physical] }
            - { kind: zone, name: Broken Slates, look: rough, size: 1, on: always, difficult: true }
    - name: Empty the Gutter
      type: feature
      icon: full-wood-bucket
      system:
        description: <p>Most of it is water.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - kind: condition
              name: Reeking
              until: [sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: presence }
                - { kind: unaffected, name: hidden }
            - { kind: mark, track: stress }

- name: The Lord Mayor of Rats
  type: adversary
  icon: seated-mouse
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: Forty rats in a chain of office. The city has seldom been so well run.
    motives: Keep a majority, eat the minutes
    tactics: Keep two rats beside him, for he is hard to hurt with a quorum. The heroes must clear the chamber first.
    setting: city
    tier: 1
    role: solo
    difficulty: 14
    thresholds: { major: 7, severe: 11 }
    hp: { max: 24 }
    stress: { max: 5 }
    experiences:
      - { name: Procedure, bonus: 2 }
    attack: { name: The Mace, modifier: "3", range: veryClose, damage: 2d6+5, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 6
    bringsTension: 4
  items:
    - { from: features/relentless }
    - name: Quorum
      type: feature
      icon: meeple-group
      system:
        description: <p>Any blow is referred to a committee.</p>
        ability:
          kind: passive
          phases: [1]
          targets: { who: self }
          effects:
            - kind: reduction
              amount: "2"
              when:
                - { kind: nearby, of: holder, side: allies, range: veryClose, atLeast: 2, name: Rat }
    - name: Call a By-Election
      type: feature
      icon: vote
      system:
        description: <p>They come up through the floor, already sworn in.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Ward Rat, uuid: "@[adversaries/ward-rat]", amount: "2", range: veryClose }
    - name: Levy a Rate
      type: feature
      icon: cheese-wedge
      system:
        description: <p>A bite in the pound.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - { kind: lose, pool: stamina, amount: "2" }
            - { kind: gain, pool: tension, to: self }
    - name: No Confidence
      type: feature
      icon: cape
      system:
        description: <p>The robe falls open, and the members rise.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 50 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Ward Rat, uuid: "@[adversaries/ward-rat]", amount: "2", range: melee }
    - name: Every Rat for Himself
      type: feature
      icon: claws
      system:
        description: <p>He goes in all directions.</p>
        ability:
          phases: [2]
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: move, way: through, range: veryClose, on: always }
    - name: Show of Teeth
      type: feature
      icon: incisors
      system:
        description: <p>All those in favour. The drains begin to hum.</p>
        ability:
          great: 4
          cost: { usesPerScene: 1 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+3, types: [physical], half: true }
            - { kind: mark, track: armor }
