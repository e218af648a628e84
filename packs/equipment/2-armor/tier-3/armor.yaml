- name: Medusa Silk
  type: armor
  icon: robe
  system:
    description: <p>It drifts a moment after you stop.</p>
    price: 240
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 3 }
      - { stat: severe, amount: 6 }
      - { stat: armorMax, amount: 2 }
      - { stat: guard, amount: 4 }
      - { stat: evasion, amount: 3 }

- name: Nacre Scale
  type: armor
  icon: scale-mail
  system:
    description: <p>Every dent heals over a little prettier.</p>
    price: 240
    modifiers:
      - { stat: major, amount: 4 }
      - { stat: severe, amount: 7 }
      - { stat: armorMax, amount: 3 }
      - { stat: guard, amount: 4 }
      - { stat: evasion, amount: 2 }

- name: Bell-Bronze Plate
  type: armor
  icon: chest-armor
  system:
    description: <p>You ring for some time after a hit.</p>
    price: 360
    modifiers:
      - { stat: major, amount: 5 }
      - { stat: severe, amount: 8 }
      - { stat: armorMax, amount: 3 }
      - { stat: guard, amount: 4 }
      - { stat: refresh, amount: -1 }
      - { stat: evasion, amount: 1 }
