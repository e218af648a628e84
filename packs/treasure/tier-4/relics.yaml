- name: The Thirteenth Hour
  type: relic
  icon: hourglass
  system:
    description: <p>Nobody else has one, so nobody else is using it.</p>
    tier: 4
    price: 2000
    ability:
      kind: setup
      cost: { hope: 2, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "12" }
        - { kind: step, amount: "6" }

- name: Crown of the Drowned King
  type: relic
  icon: crenel-crown
  system:
    description: <p>He told the tide to wait. It did, for a while.</p>
    tier: 4
    price: 2000
    ability:
      power: 4
      cost: { hope: 1, usesPerScene: 1 }
      targets: { pick: all, range: far }
      effects:
        - { kind: delay }
        - { kind: weaken, amount: "@tier" }

- name: Moon on a Chain
  type: relic
  icon: moon
  system:
    description: <p>A small one. It still has tides.</p>
    tier: 4
    price: 2000
    ability:
      power: 3
      cost: { usesPerScene: 1 }
      targets: { pick: all, range: close }
      effects:
        - { kind: forcedMove, direction: toward, range: melee }
        - { kind: condition, name: vulnerable, until: [takesDamage] }

- name: Standard of First Light
  type: relic
  icon: flying-flag
  system:
    description: <p>Wherever it is planted, it is about to be morning.</p>
    tier: 4
    price: 2000
    ability:
      power: 3
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - kind: zone
          name: First Light
          look: light
          size: 1
          affects: allies
          rules:
            - { kind: modify, stat: refresh, amount: "2" }
            - { kind: edge, edge: advantage }

- name: Heart of the Wreck
  type: relic
  icon: mineral-heart
  system:
    description: <p>It remembers the rocks, and likes to share.</p>
    tier: 4
    price: 2000
    ability:
      kind: reaction
      trigger: { kind: takesDamage, severity: major }
      cost: { stress: 1, usesPerScene: 2 }
      targets: { pick: all, range: veryClose }
      effects:
        - { kind: damage, amount: "3*@tier", types: [magic] }
        - { kind: forcedMove, direction: away, amount: "2" }

- name: Leviathan's Scale
  type: relic
  icon: fish-scales
  system:
    description: <p>Behind it you are a cliff, and about as quick.</p>
    tier: 4
    price: 2000
    ability:
      kind: setup
      cost: { stress: 1 }
      targets: { range: far }
      effects:
        - { kind: redirect, onto: self }
        - { kind: resistance, to: self, until: [turnStarts] }
        - { kind: forbid, action: move, to: self, until: [turnStarts] }
