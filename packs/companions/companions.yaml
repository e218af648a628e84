# Each is written at tier 1, and grows with the hero who calls it (L5).

- name: Sea Wolf
  type: adversary
  icon: wolf-head
  prototypeToken: { disposition: 1, displayBars: 50 }
  system:
    summary: It lives on what the tide leaves, and has decided that this includes you.
    motives: Stay close, bite what you point at
    revealed: true
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 5 }
    stress: { max: 3 }
    experiences:
      - { name: Tracking, bonus: 2 }
    attack: { name: Bite, modifier: "4", range: melee, damage: 1d8+3, types: [physical] }
  items:
    - name: Drag Down
      type: feature
      icon: foot-trip
      system:
        description: <p>It takes a sleeve, and sits.</p>
        revealed: true
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: condition, name: vulnerable, until: [attacked] }

- name: Storm Petrel
  type: adversary
  icon: seagull
  prototypeToken: { disposition: 1, displayBars: 50 }
  system:
    summary: Sailors say that it brings bad weather. It only arrives at the same time.
    motives: Go for the eyes, stay off the ground
    revealed: true
    tier: 1
    role: ranged
    difficulty: 14
    thresholds: { major: 5, severe: 9 }
    hp: { max: 3 }
    stress: { max: 3 }
    experiences:
      - { name: Scouting, bonus: 2 }
    attack: { name: Stoop, modifier: "4", range: close, damage: 1d6+2, types: [physical] }
  items:
    - name: Harry
      type: feature
      icon: feathered-wing
      system:
        description: <p>Wings in the face, at the worst moment.</p>
        revealed: true
        ability:
          targets: { range: close }
          effects:
            - { kind: edge, edge: disadvantage }

- name: Shieldback Tortoise
  type: adversary
  icon: tortoise
  prototypeToken: { disposition: 1, displayBars: 50 }
  system:
    summary: It has outlived four owners, by standing in front of them.
    motives: Get in the way, stay there
    revealed: true
    tier: 1
    role: bruiser
    difficulty: 10
    thresholds: { major: 8, severe: 13 }
    hp: { max: 7 }
    stress: { max: 3 }
    experiences:
      - { name: Carrying, bonus: 2 }
    attack: { name: Snap, modifier: "2", range: melee, damage: 1d6+2, types: [physical] }
  items:
    - name: Lee of the Shell
      type: feature
      icon: turtle-shell
      system:
        description: <p>There is always room behind it for one more.</p>
        revealed: true
        ability:
          kind: passive
          targets: { who: allies, pick: all, range: melee }
          effects:
            - { kind: reduction, amount: "@tier" }

- name: Lantern Wisp
  type: adversary
  icon: fairy
  prototypeToken: { disposition: 1, displayBars: 50 }
  system:
    summary: A marsh light that led one traveller home by mistake, and liked being thanked.
    motives: Keep everyone warm, keep out of the rain
    revealed: true
    tier: 1
    role: support
    difficulty: 14
    thresholds: { major: 4, severe: 8 }
    hp: { max: 3 }
    stress: { max: 3 }
    experiences:
      - { name: Lighting the Way, bonus: 2 }
    attack: { name: Spark, modifier: "3", range: close, damage: 1d4+2, types: [magic] }
  items:
    - name: Warm Glow
      type: feature
      icon: candle-light
      system:
        description: <p>For a moment it is a kitchen, and nothing hurts.</p>
        revealed: true
        ability:
          power: 3
          cost: { stress: 1, usesPerScene: 1 }
          targets: { who: allies, range: veryClose }
          effects:
            - { kind: clear, track: hp, amount: "1" }
