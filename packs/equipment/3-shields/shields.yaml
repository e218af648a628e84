- name: Cask Lid
  type: shield
  icon: round-shield
  system:
    description: <p>Still says BEST SALTED on the side that faces the enemy.</p>
    price: 6
    weight: light
    hands: 1
    power: 2
    blocksRanged: false

- name: Hatch Cover
  type: shield
  icon: crenulated-shield
  system:
    description: <p>It has kept out worse than this.</p>
    price: 30
    weight: medium
    hands: 1
    power: 4
    blocksRanged: true
    modifiers:
      - { stat: armorMax, amount: 1 }

- name: Lamp Reflector
  type: shield
  icon: shield-reflect
  system:
    description: <p>Silvered bronze from a great light, for a keeper of some years' standing.</p>
    price: 150
    weight: heavy
    hands: 1
    power: 6
    blocksRanged: true
    modifiers:
      - { stat: armorMax, amount: 1 }
      - { stat: major, amount: 1 }
