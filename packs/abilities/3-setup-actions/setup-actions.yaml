- name: Take a Bearing
  type: ability
  icon: sextant
  system:
    description: <p>Measure twice.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: edge, edge: advantage }
        - { kind: gain, pool: momentum }

- name: Shutter the Lamp
  type: ability
  icon: hooded-figure
  system:
    description: <p>The dark takes no sides, if you are quiet in it.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: condition, name: hidden }
        - { kind: edge, edge: advantage }

- name: Hauling Song
  type: ability
  icon: sing
  system:
    description: <p>Forty verses, and nobody has ever needed a second telling to pull.</p>
    ability:
      kind: setup
      targets: { who: allies, range: close, count: 2 }
      effects:
        - { kind: gain, pool: stamina, amount: "2" }
      usesAction: true

- name: Batten Down
  type: ability
  icon: armor-upgrade
  system:
    description: <p>Every strap, in order, twice.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: clear, track: armor }
      cost: { usesPerScene: 2 }

- name: Red Sky
  type: ability
  icon: burning-passion
  system:
    description: <p>Somebody should take warning.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "5" }
      cost: { stress: 1 }

- name: Sight the Mark
  type: ability
  icon: spyglass
  system:
    description: <p>There. Under the arm, where the shell does not meet.</p>
    ability:
      kind: setup
      targets: { range: far }
      effects:
        - { kind: condition, name: vulnerable }
      cost: { hope: 1 }
