- name: Oilskins
  type: armor
  icon: pirate-coat
  system:
    description: <p>Proof against rain, spray and glancing remarks.</p>
    price: 20
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 2 }
      - { stat: severe, amount: 3 }
      - { stat: armorMax, amount: 2 }
      - { stat: evasion, amount: 1 }

- name: Tarred Jack
  type: armor
  icon: leather-armor
  system:
    description: <p>Sailcloth, rope and pitch. You will smell it before you need it.</p>
    price: 20
    modifiers:
      - { stat: major, amount: 2 }
      - { stat: severe, amount: 4 }
      - { stat: armorMax, amount: 2 }

- name: Hull Plate
  type: armor
  icon: breastplate
  system:
    description: <p>Copper sheathing, barnacles and all.</p>
    price: 30
    modifiers:
      - { stat: major, amount: 3 }
      - { stat: severe, amount: 5 }
      - { stat: armorMax, amount: 3 }
      - { stat: refresh, amount: -1 }
      - { stat: evasion, amount: -1 }
