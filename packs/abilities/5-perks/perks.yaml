- name: Diver's Lungs
  type: perk
  icon: lungs
  system:
    description: <p>You were under for four minutes once, on a bet.</p>
    modifiers:
      - { stat: staminaMax, amount: 3 }

- name: Mudlark's Feet
  type: perk
  icon: barefoot
  system:
    description: <p>You know which parts of the ground are lying.</p>
    modifiers:
      - { stat: speed, amount: 1 }
      - { stat: evasion, amount: 1 }

- name: Heart of Oak
  type: perk
  icon: oak
  system:
    description: <p>Seasoned, and somewhat knotted.</p>
    modifiers:
      - { stat: hpMax, amount: 1 }

- name: Night Watches
  type: perk
  icon: night-sleep
  system:
    description: <p>Nothing frightens you that has not already done so at four in the morning.</p>
    modifiers:
      - { stat: stressMax, amount: 2 }

- name: Barnacle Hide
  type: perk
  icon: spiked-shell
  system:
    description: <p>You stood still too long, out there.</p>
    ability:
      kind: passive
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "1", types: [physical] }

- name: Following Wind
  type: perk
  icon: windy-stripes
  system:
    description: <p>One good blow deserves another.</p>
    ability:
      kind: passive
      trigger: { kind: dealsDamage, severity: major }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum }

- name: Slippery
  type: perk
  icon: eel
  system:
    description: <p>Every miss is a rest.</p>
    ability:
      kind: passive
      trigger: { kind: missed }
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "2" }

- name: All Hands
  type: perk
  icon: three-friends
  system:
    description: <p>Nobody bleeds alone on your watch.</p>
    ability:
      kind: passive
      trigger: { kind: allyTakesDamage, within: veryClose }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum }
