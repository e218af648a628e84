- name: Mirror of Still Water
  type: relic
  icon: mirror-mirror
  system:
    description: <p>A trick that sees itself in here is too ashamed to go on.</p>
    tier: 3
    price: 600
    ability:
      kind: interrupt
      answers: [stunt, exploit]
      targets: { who: cause, range: far }
      effects:
        - { kind: deny }
        - { kind: gain, pool: stamina, amount: "4", to: self }

- name: Spring-Tide Ring
  type: relic
  icon: big-diamond-ring
  system:
    description: <p>Twice a month it is too heavy to lift.</p>
    tier: 3
    price: 600
    ability:
      kind: setup
      cost: { stress: 1 }
      targets: { pick: all, range: veryClose }
      effects:
        - { kind: forcedMove, direction: away, amount: "3" }

- name: Shark-Tooth Torc
  type: relic
  icon: primitive-necklace
  system:
    description: <p>It smells blood in the water, and is not particular whose.</p>
    tier: 3
    price: 600
    ability:
      kind: passive
      targets: { who: self }
      effects:
        - { kind: modify, stat: damage, amount: "@tier", when: [{ kind: marked, track: hp, atLeast: 3 }] }
        - { kind: modify, stat: refresh, amount: "2", when: [{ kind: marked, track: hp, atLeast: 3 }] }

- name: Ferryman's Coin
  type: relic
  icon: crown-coin
  system:
    description: <p>One crossing, and somebody has to make the return trip.</p>
    tier: 3
    price: 600
    ability:
      power: 2
      cost: { usesPerScene: 2 }
      targets: { range: far }
      effects:
        - { kind: swap }

- name: Squall in a Locket
  type: relic
  icon: lightning-storm
  system:
    description: <p>There was a portrait in it once. It did not last.</p>
    tier: 3
    price: 600
    ability:
      power: 5
      roll: power
      risk: pinnedDown
      cost: { usesPerScene: 2 }
      targets: { range: close, count: 3 }
      effects:
        - { kind: damage, amount: "3*@tier-1", types: [magic] }
      crits:
        - name: Blown Flat
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }
        - name: Blown Away
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }

- name: Leech of Saint Orla
  type: relic
  icon: leeching-worm
  system:
    description: <p>What it takes from the wicked it gives to the deserving, less a commission.</p>
    tier: 3
    price: 600
    ability:
      kind: reaction
      trigger: { kind: dealsDamage, severity: major }
      cost: { momentum: 2, usesPerScene: 2 }
      targets: { who: allies, range: close, includeSelf: true }
      effects:
        - { kind: clear, track: hp }
