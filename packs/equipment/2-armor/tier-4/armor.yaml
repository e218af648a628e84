- name: Mantle of Morning
  type: armor
  icon: wing-cloak
  system:
    description: <p>Cut from a sail that was out when the sun last rose.</p>
    price: 800
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 4 }
      - { stat: severe, amount: 7 }
      - { stat: armorMax, amount: 2 }
      - { stat: guard, amount: 6 }
      - { stat: evasion, amount: 4 }

- name: Serpent Mail
  type: armor
  icon: dorsal-scales
  system:
    description: <p>Shed, the seller swears.</p>
    price: 800
    modifiers:
      - { stat: major, amount: 5 }
      - { stat: severe, amount: 8 }
      - { stat: armorMax, amount: 4 }
      - { stat: guard, amount: 7 }
      - { stat: evasion, amount: 3 }

- name: Trench Plate
  type: armor
  icon: layered-armor
  system:
    description: <p>It has borne the whole sea, and hardly notices you.</p>
    price: 1200
    modifiers:
      - { stat: major, amount: 6 }
      - { stat: severe, amount: 9 }
      - { stat: armorMax, amount: 4 }
      - { stat: guard, amount: 6 }
      - { stat: refresh, amount: -1 }
      - { stat: evasion, amount: 2 }
