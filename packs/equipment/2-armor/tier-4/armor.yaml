- name: Mantle of Morning
  type: armor
  icon: wing-cloak
  system:
    description: <p>Cut from a sail that was out when the sun last rose.</p>
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 10 }
      - { stat: severe, amount: 17 }
      - { stat: armorMax, amount: 3 }
      - { stat: evasion, amount: 4 }

- name: Serpent Mail
  type: armor
  icon: dorsal-scales
  system:
    description: <p>Shed, the seller swears.</p>
    modifiers:
      - { stat: major, amount: 11 }
      - { stat: severe, amount: 19 }
      - { stat: armorMax, amount: 5 }
      - { stat: evasion, amount: 3 }

- name: Trench Plate
  type: armor
  icon: layered-armor
  system:
    description: <p>It has borne the whole sea, and hardly notices you.</p>
    modifiers:
      - { stat: major, amount: 13 }
      - { stat: severe, amount: 21 }
      - { stat: armorMax, amount: 6 }
      - { stat: refresh, amount: -1 }
      - { stat: evasion, amount: 2 }
