- name: Nacre Razor
  type: weapon
  icon: razor
  system:
    description: <p>Grown, not ground, one thin year at a time.</p>
    price: 120
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "9", types: [physical] }
      crits:
        - name: Shuck
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }
        - name: Cut the Tendon
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "10" }
        - name: Glimmer Off
          hits: 1
          effects:
            - { kind: forcedMove, direction: away, amount: "3", to: self }

- name: Prism Rod
  type: weapon
  icon: crystal-wand
  system:
    description: <p>One facet of a great lens, with a handle for the brave.</p>
    price: 180
    weight: medium
    hands: 1
    ability:
      power: 4
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "10", types: [magic] }
      crits:
        - name: Split the Light
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: False Bearing
          hits: 3
          effects:
            - { kind: redirect, onto: choice }

- name: Swordfish Bill
  type: weapon
  icon: piercing-sword
  system:
    description: <p>The fish had finished with it.</p>
    price: 180
    weight: medium
    hands: 1
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "10", types: [physical] }
      crits:
        - name: Turn the Point
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }
        - name: Bar the Way
          hits: 2
          effects:
            - { kind: redirect, onto: self }

- name: Narwhal Lance
  type: weapon
  icon: barbed-spear
  system:
    description: <p>Found upright in the silt, as though being offered.</p>
    price: 240
    weight: heavy
    hands: 2
    blocks: true
    ability:
      power: 5
      roll: power
      targets: { range: veryClose }
      effects:
        - { kind: damage, amount: "11", types: [physical] }
      crits:
        - name: Run Through
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
        - name: Keep at Bay
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "8" }

- name: Capstan Bar
  type: weapon
  icon: wood-club
  system:
    description: <p>Six men used to lean on it. They would be hurt to see you.</p>
    price: 300
    weight: superHeavy
    hands: 2
    blocks: true
    ability:
      power: 6
      roll: power
      risk: shreddedArmor
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "13", types: [physical] }
      crits:
        - name: Walk It Round
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
        - name: Knock the Wind Out
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "10" }
        - name: Pawl
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Swivel Gun
  type: weapon
  icon: cannon
  system:
    description: <p>You are the swivel.</p>
    price: 300
    weight: superHeavy
    hands: 2
    ability:
      power: 6
      roll: power
      risk: outOfAmmo
      targets: { range: far }
      effects:
        - { kind: damage, amount: "13", types: [physical] }
      crits:
        - name: Blow Down
          hits: 2
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
        - name: Deafen
          hits: 2
          repeatable: true
          effects:
            - { kind: mark, track: stress }
