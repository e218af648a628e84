- name: Eelskin Coat
  type: armor
  icon: cloak
  system:
    description: <p>Nothing has ever kept hold of it, including the tailor.</p>
    price: 80
    dodgesMelee: true
    modifiers:
      - { stat: major, amount: 3 }
      - { stat: severe, amount: 5 }
      - { stat: armorMax, amount: 2 }
      - { stat: guard, amount: 1 }
      - { stat: evasion, amount: 2 }

- name: Crabshell Harness
  type: armor
  icon: spiked-armor
  system:
    description: <p>The previous occupant had outgrown it. Think about that.</p>
    price: 80
    modifiers:
      - { stat: major, amount: 4 }
      - { stat: severe, amount: 6 }
      - { stat: armorMax, amount: 3 }
      - { stat: guard, amount: 2 }
      - { stat: evasion, amount: 1 }

- name: Diving Dress
  type: armor
  icon: diving-helmet
  system:
    description: <p>Built for forty fathoms and wasted on air.</p>
    price: 120
    modifiers:
      - { stat: major, amount: 4 }
      - { stat: severe, amount: 7 }
      - { stat: armorMax, amount: 3 }
      - { stat: guard, amount: 1 }
      - { stat: refresh, amount: -1 }
