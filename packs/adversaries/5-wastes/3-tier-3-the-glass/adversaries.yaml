- name: Glass Stalker
  type: adversary
  icon: shard-sword
  system:
    summary: Lightning struck the sand, and the sand got up.
    motives: Catch the light, cut
    tactics: Stay in the thick of things. Severe damage showers everyone beside it, friend or foe, so where it stands matters.
    setting: wastes
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Edges, bonus: 3 }
    attack: { name: Fresh Edge, modifier: "5", range: melee, damage: 2d6+11, types: [physical] }
    lunge: 2
  items:
    - name: Shiver
      type: feature
      icon: shatter
      system:
        description: <p>Every piece is as sharp as the whole.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage, severity: severe }
          targets: { pick: all, range: melee, who: everyone }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d8+4, types: [physical] }
    - name: Leave a Splinter
      type: feature
      icon: striking-splinter
      system:
        description: <p>Just where the strap goes.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - kind: condition
              name: Splintered
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: guard, amount: "-3" }
                - { kind: modify, stat: evasion, amount: "-1" }
            - { kind: mark, track: stress }
            - { kind: mark, track: armor }

- name: Burning Glass
  type: adversary
  icon: magnifying-glass
  system:
    summary: A lens the size of a cartwheel, looking for something small.
    motives: Find the focus, hold it
    tactics: "Fix on one hero, and keep firing: each hit makes the next worse. A miss, or any wound to the lens, loses the focus."
    setting: wastes
    tier: 3
    role: ranged
    difficulty: 15
    thresholds: { major: 11, severe: 14 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Close Study, bonus: 3 }
    attack: { name: Bright Spot, modifier: "5", range: far, damage: 2d6+8, types: [magic] }
  items:
    - name: Narrowing
      type: feature
      icon: convergence-target
      system:
        description: <p>The spot gets smaller, and begins to smoke.</p>
        ability:
          kind: passive
          trigger: { kind: attackHits }
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "4", until: [takesDamage], rounds: 2 }
            - { kind: edge, edge: advantage, until: [nextRoll, takesDamage] }
    - name: Dazzle
      type: feature
      icon: sunbeams
      system:
        description: <p>You will be seeing it for a week.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: edge, edge: disadvantage, rolls: attacks, until: [turnEnds] }
            - { kind: mark, track: stress }

- name: Dust Devil
  type: adversary
  icon: twister
  system:
    summary: A small wind with a grudge.
    motives: Spin, snatch, get in the way
    tactics: Park them beside the archers, who cannot shoot until they step clear or swat one.
    setting: wastes
    tier: 3
    role: minion
    difficulty: 14
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Getting Into Things, bonus: 3 }
    attack: { name: Grit, modifier: "3", range: veryClose, damage: "8", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "8" }
    - name: Spoil the Aim
      type: feature
      icon: crossed-air-flows
      system:
        description: <p>The arrow comes back past your ear.</p>
        ability:
          kind: passive
          targets: { pick: all, range: melee }
          effects:
            - { kind: forbid, action: rangedWeapons }
    - name: Turn You Round
      type: feature
      icon: spinning-top
      system:
        description: <p>Twice, and a half.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: forcedMove, direction: away, amount: "2" }
            - { kind: lose, pool: momentum, amount: "2" }

- name: Basilisk
  type: adversary
  icon: horned-reptile
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: It believes that the world is made of statues, and has never seen otherwise.
    motives: Look about, lick the salt off
    tactics: "Stare twice at the same heroes. The first look only stiffens them: they must Recover or leave the cone before the second."
    setting: wastes
    tier: 3
    role: bruiser
    difficulty: 16
    thresholds: { major: 13, severe: 17 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Basking, bonus: 3 }
    attack: { name: Slow Bite, modifier: "4", range: melee, damage: 2d8+12, types: [physical] }
    lunge: 1
  items:
    - name: Have a Good Look
      type: feature
      icon: gaze
      system:
        description: <p>It has rather beautiful eyes.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: mark, track: hp, amount: "2", only: [{ kind: status, of: other, name: Stiffening }] }
            - kind: condition
              name: Stiffening
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: speed, amount: "-2" }

- name: Toll Sphinx
  type: adversary
  icon: greek-sphinx
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: Everybody knows the one about the legs now, and she has had to write more.
    motives: Stump somebody, be appreciated
    tactics: Put riddles to anyone who comes by. Each right answer marks her Stress, and with half of it marked she is easy to hurt.
    setting: wastes
    tier: 3
    role: social
    difficulty: 17
    thresholds: { major: 11, severe: 14 }
    hp: { max: 10 }
    stress: { max: 6 }
    experiences:
      - { name: Riddles, bonus: 3 }
    attack: { name: Velvet Paw, modifier: "3", range: veryClose, damage: 1d6+9, types: [physical] }
    lunge: 1
  items:
    - name: Here Is a New One
      type: feature
      icon: think
      system:
        description: <p>She mouths the answer while you think.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: knowledge, or: instinct }
            - { kind: mark, track: stress, amount: "2" }
            - { kind: gain, pool: hope, on: avoided }
            - { kind: mark, track: stress, amount: "2", to: self, on: avoided }
    - name: Somebody Told You
      type: feature
      icon: cracked-mask
      system:
        description: <p>That one took her eighty years.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: major, amount: "-3", when: [{ kind: marked, track: stress }] }
            - { kind: modify, stat: severe, amount: "-3", when: [{ kind: marked, track: stress }] }
