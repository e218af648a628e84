- name: Ash Legionary
  type: adversary
  icon: spartan-helmet
  system:
    summary: The army burned where it stood, and has seen no reason to break formation.
    motives: Dress the line, advance
    tactics: Keep them shoulder to shoulder, where they are hard to hurt. One push breaks the line.
    setting: wastes
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Drill, bonus: 3 }
    attack: { name: Cinder Sword, modifier: "7", range: melee, damage: 2d6+18, types: [physical] }
    lunge: 3
  items:
    - name: Lock Shields
      type: feature
      icon: roman-shield
      system:
        description: <p>Only habit holds them up, but it is a strong habit.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: reduction, amount: "3", when: [{ kind: nearby, of: holder, side: allies, range: melee }] }
    - name: Breathe Us In
      type: feature
      icon: dust-cloud
      system:
        description: <p>That was the third cohort.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - kind: condition
              name: Choking
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: staminaMax, amount: "-8" }
            - { kind: mark, track: stress }

- name: Salamander
  type: adversary
  icon: salamander
  system:
    summary: It finds the place a little chilly, and you look as though you would burn.
    motives: Get warm, stay warm
    tactics: "It leaves fire wherever it stops. Coil round a hero to keep them in it: they need a friend to pull them out."
    setting: wastes
    tier: 4
    role: skulk
    difficulty: 19
    thresholds: { major: 15, severe: 23 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Hearths, bonus: 3 }
    attack: { name: Hot Tongue, modifier: "8", range: melee, damage: 2d6+13, types: [magic] }
    lunge: 3
  items:
    - name: Warm the Spot
      type: feature
      icon: fire-zone
      system:
        description: <p>It turns round three times first.</p>
        ability:
          kind: passive
          cost: { usesPerScene: 3 }
          trigger: { kind: turnEnds }
          targets: { who: self }
          effects:
            - kind: zone
              name: Embers
              look: fire
              size: 1
              affects: enemies
              rounds: 1
              effects:
                - { kind: damage, amount: 1d10, types: [magic] }
    - name: Cuddle Up
      type: feature
      icon: coiling-curl
      system:
        description: <p>It only wants to share.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: attack }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: forbid, action: move }
            - { kind: mark, track: stress }

- name: Sunspot
  type: adversary
  icon: small-fire
  system:
    summary: A crumb of daylight, with a few seconds to live and big plans.
    motives: Get close, go off
    tactics: Run them in and let them swell. Any damage puts one out, so the question is who can spare the blow.
    setting: wastes
    tier: 4
    role: minion
    difficulty: 16
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Being Brief, bonus: 3 }
    attack: { name: Singe, modifier: "5", range: veryClose, damage: "8", types: [magic] }
    lunge: 2
  items:
    - from: features/minion
      system:
        ability: { x: "10" }
    - name: Flare
      type: feature
      icon: bright-explosion
      system:
        description: <p>Its whole life has been leading up to this.</p>
        ability:
          targets: { pick: all, range: melee }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+12, types: [magic] }
            - { kind: mark, track: hp, to: self, on: always }
    - name: Get in Your Eyes
      type: feature
      icon: sun-radiations
      system:
        description: <p>It is still there when you shut them.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: edge, edge: disadvantage, rolls: attacks, until: [nextAttack, sourceDefeated] }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: mark, track: stress }

- name: Moulting Phoenix
  type: adversary
  icon: condor-emblem
  system:
    summary: It has died four hundred times, and makes the same fuss about each.
    motives: Suffer, blaze, feel much better
    tactics: At 5 HP marked it burns, and is renewed once. Heroes should stand clear for that blow, or make it big enough to kill.
    setting: wastes
    tier: 4
    role: ranged
    difficulty: 17
    thresholds: { major: 15, severe: 22 }
    hp: { max: 7 }
    stress: { max: 4 }
    experiences:
      - { name: Comebacks, bonus: 3 }
    attack: { name: Hot Quill, modifier: "7", range: far, damage: 2d6+13, types: [magic] }
  items:
    - name: Go Up in Flames
      type: feature
      icon: fire-silhouette
      system:
        description: <p>It would like everyone to gather round.</p>
        ability:
          kind: passive
          cost: { usesPerScene: 1 }
          trigger: { kind: hpMarked, amount: 5 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+10, types: [magic] }
            - { kind: clear, track: hp, amount: "2", to: self, on: always }
    - name: Shed a Feather
      type: feature
      icon: feather
      system:
        description: <p>It settles on your collar, very gently.</p>
        ability:
          cost: { stress: 2, usesPerScene: 1 }
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - kind: condition
              name: Alight
              until: [sceneEnds]
              rules:
                - { kind: ongoing, at: turnEnds, effects: [{ kind: damage, amount: 1d10, types: [magic] }] }
                - { kind: edge, edge: advantage, rolls: against }

- name: The Sun, Lying Down
  type: adversary
  icon: heraldic-sun
  prototypeToken: { width: 3, height: 3 }
  system:
    summary: So this is where it went. It says that it will get up in a minute.
    motives: Be left alone, not have to face the day
    tactics: It sulks, then blazes, then sinks. Save the great move for Noon, and keep the heroes choosing between its heat and its reach.
    setting: wastes
    tier: 4
    role: solo
    difficulty: 20
    thresholds: { major: 17, severe: 21 }
    hp: { max: 28 }
    stress: { max: 6 }
    experiences:
      - { name: Having Seen Everything, bonus: 3 }
    attack: { name: Shaft of Daylight, modifier: "9", range: close, damage: 2d8+24, types: [magic] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - { from: features/momentum }
    - name: Five More Minutes
      type: feature
      icon: sleepy
      system:
        description: <p>It pulls a dune over its head, and you are on the dune.</p>
        ability:
          phases: [1]
          cost: { stress: 1 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "2" }
            - { kind: lose, pool: stamina, amount: "2" }
    - name: Noon
      type: feature
      icon: sun
      system:
        description: <p>Very well. It is up. Is this what you wanted?</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 70 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Sunspot, uuid: "@[adversaries/sunspot]", amount: "2", range: veryClose }
            - { kind: gain, pool: fear, amount: "2" }
    - name: No Shade
      type: feature
      icon: heat-haze
      system:
        description: <p>Your shadow has crawled into your boots.</p>
        ability:
          kind: passive
          phases: [2]
          targets: { who: self }
          effects:
            - kind: zone
              name: Noon Heat
              look: fire
              size: 1
              affects: enemies
              effects:
                - { kind: mark, track: stress }
    - name: Nineteen Summers
      type: feature
      icon: sun-spear
      system:
        description: <p>It has them all here, unused.</p>
        ability:
          phases: [2, 3]
          great: 5
          cost: { usesPerScene: 1 }
          targets: { pick: all, range: far }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d8+16, types: [magic], half: true }
            - kind: zone
              name: Molten Sand
              look: fire
              size: 0
              rounds: 1
              effects:
                - { kind: damage, amount: 1d10, types: [magic] }
    - name: Sunset
      type: feature
      icon: sunset
      system:
        description: <p>It goes red, and enormous, and rather sorry.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 30 }
          targets: { who: self }
          effects:
            - kind: condition
              name: Sinking
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: damage, amount: "3" }
                - { kind: edge, edge: advantage, rolls: against }
    - name: The Last Ray
      type: feature
      icon: sunrise
      system:
        description: <p>Level, and green, and straight through you.</p>
        ability:
          phases: [3]
          cost: { stress: 1 }
          targets: { pick: group, shape: line, range: far }
          effects:
            - { kind: attack }
            - { kind: damage }
