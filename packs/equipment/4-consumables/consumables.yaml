- name: Keeper's Flask
  type: consumable
  icon: square-bottle
  system:
    description: <p>Rum, lamp oil and something the Service declines to name.</p>
    price: 200
    quantity: 2
    refill: 2
    ability:
      power: 4
      targets: { who: allies, range: melee, includeSelf: true }
      effects:
        - { kind: clear, track: hp, amount: "2" }

- name: Smelling Salts
  type: consumable
  icon: vial
  system:
    description: <p>The sea, concentrated. Some people weep.</p>
    price: 10
    quantity: 1
    ability:
      power: 2
      targets: { who: allies, range: melee, includeSelf: true }
      effects:
        - { kind: recover, amount: "2" }

- name: Ship's Biscuit
  type: consumable
  icon: cookie
  system:
    description: <p>Older than the Ebb and no worse for it.</p>
    price: 12
    quantity: 1
    ability:
      power: 2
      targets: { who: allies, range: melee, includeSelf: true }
      effects:
        - { kind: clear, track: stress, amount: "2" }

- name: Pot of Pitch
  type: consumable
  icon: cauldron
  system:
    description: <p>Mends a hull, a boot or a breastplate.</p>
    price: 16
    quantity: 1
    ability:
      power: 3
      targets: { who: allies, range: melee, includeSelf: true }
      effects:
        - { kind: clear, track: armor, amount: "2" }

- name: Blue Flare
  type: consumable
  icon: firework-rocket
  system:
    description: <p>For a moment everybody can see exactly how bad things are.</p>
    price: 16
    quantity: 1
    ability:
      power: 3
      targets: { pick: group, range: close }
      effects:
        - { kind: condition, name: hidden, remove: true }
        - { kind: edge, edge: disadvantage }

- name: Fire Pot
  type: consumable
  icon: fire-bottle
  system:
    description: <p>Light the rag, then stop holding it.</p>
    price: 30
    quantity: 1
    ability:
      power: 4
      targets: { pick: group, range: close }
      effects:
        - { kind: damage, amount: "1d6+2*@tier", types: [magic] }

- name: Weighted Net
  type: consumable
  icon: fishing-net
  system:
    description: <p>It has not caught a fish in nineteen years, but it keeps busy.</p>
    price: 12
    quantity: 1
    ability:
      power: 3
      targets: { range: veryClose }
      effects:
        - { kind: condition, name: restrained }

- name: Squid Ink Bomb
  type: consumable
  icon: smoke-bomb
  system:
    description: <p>A small night of your own.</p>
    price: 12
    quantity: 1
    ability:
      power: 2
      targets: { who: self }
      effects:
        - { kind: condition, name: hidden }

- name: Bottled Daylight
  type: consumable
  icon: sunbeams
  system:
    description: <p>Corked on the last good morning. There is not much left.</p>
    price: 60
    quantity: 1
    ability:
      power: 4
      targets: { who: allies, pick: all, range: veryClose, includeSelf: true }
      effects:
        - { kind: gain, pool: hope }
        - { kind: clear, track: stress }
