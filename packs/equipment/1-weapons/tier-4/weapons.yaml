- name: Sliver of Dawn
  type: weapon
  icon: shard-sword
  system:
    description: <p>It broke off the last sunrise, and it is still warm.</p>
    price: 400
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "12", types: [magic] }
      crits:
        - name: First Light
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: Take Heart
          hits: 3
          effects:
            - { kind: clear, track: stress, to: self }

- name: The Meridian
  type: weapon
  icon: relic-blade
  system:
    description: <p>Everything is on one side of it or the other.</p>
    price: 600
    weight: medium
    hands: 1
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "13", types: [physical] }
      crits:
        - name: Draw the Line
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: Stand and Answer
          hits: 2
          effects:
            - { kind: redirect, onto: self }

- name: Pole Star
  type: weapon
  icon: polar-star
  system:
    description: <p>It was not being used for navigation.</p>
    price: 600
    weight: medium
    hands: 2
    blocks: true
    ability:
      power: 4
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "13", types: [magic] }
      crits:
        - name: Lose the Heading
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Set Adrift
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }

- name: Moonhauler
  type: weapon
  icon: lightning-bow
  system:
    description: <p>Strung with whatever it was that used to pull the tides.</p>
    price: 800
    weight: heavy
    hands: 2
    ability:
      power: 5
      roll: power
      risk: pinnedDown
      targets: { range: far }
      effects:
        - { kind: damage, amount: "14", types: [magic] }
      crits:
        - name: Neap
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: Ebb
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
        - name: Slack Water
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Leviathan's Jaw
  type: weapon
  icon: jawbone
  system:
    description: <p>It closed on a fleet once, and would like to again.</p>
    price: 1000
    weight: superHeavy
    hands: 2
    blocks: true
    ability:
      power: 6
      roll: power
      risk: shreddedArmor
      targets: { range: veryClose }
      effects:
        - { kind: damage, amount: "16", types: [physical] }
      crits:
        - name: Crack the Guard
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: Crush
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }
        - name: Breach
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
