- name: Oilskins
  type: armor
  icon: pirate-coat
  system:
    description: <p>Proof against rain, spray and glancing remarks.</p>
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 1 }
      - { stat: severe, amount: 2 }
      - { stat: armorMax, amount: 2 }
      - { stat: evasion, amount: 1 }

- name: Tarred Jack
  type: armor
  icon: leather-armor
  system:
    description: <p>Sailcloth, rope and pitch. You will smell it before you need it.</p>
    modifiers:
      - { stat: major, amount: 2 }
      - { stat: severe, amount: 4 }
      - { stat: armorMax, amount: 2 }

- name: Hull Plate
  type: armor
  icon: breastplate
  system:
    description: <p>Copper sheathing, barnacles and all.</p>
    modifiers:
      - { stat: major, amount: 4 }
      - { stat: severe, amount: 6 }
      - { stat: armorMax, amount: 3 }
      - { stat: refresh, amount: -1 }
      - { stat: evasion, amount: -1 }
