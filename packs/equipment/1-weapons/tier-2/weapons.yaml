- name: Urchin Spine
  type: weapon
  icon: stiletto
  system:
    description: <p>As long as a forearm, and it leaves a little of itself behind.</p>
    price: 40
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "6", types: [physical] }
      crits:
        - name: Snap the Tip
          hits: 2
          repeatable: true
          effects:
            - { kind: mark, track: stress }
        - name: Numbing Prick
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "3" }
        - name: Dart Away
          hits: 1
          effects:
            - { kind: forcedMove, direction: away, amount: "2", to: self }

- name: Signal Pistol
  type: weapon
  icon: blunderbuss
  system:
    description: <p>Red means send help. At this range it means something else.</p>
    price: 40
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "5", types: [magic] }
      crits:
        - name: Red Star
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Light Them Up
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Commodore's Sabre
  type: weapon
  icon: sparkling-sabre
  system:
    description: <p>Surrendered to the mud with full honours.</p>
    price: 60
    weight: medium
    hands: 1
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "7", types: [physical] }
      crits:
        - name: Parry in Advance
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "4" }
        - name: Call Out
          hits: 2
          effects:
            - { kind: redirect, onto: self }

- name: Kelp Lash
  type: weapon
  icon: vine-whip
  system:
    description: <p>Keep it damp and it does half the work itself.</p>
    price: 60
    weight: medium
    hands: 1
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: veryClose }
      effects:
        - { kind: damage, amount: "7", types: [physical] }
      crits:
        - name: Coil
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: toward, amount: "2" }
        - name: Bind
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Storm Lantern
  type: weapon
  icon: old-lantern
  system:
    description: <p>It has weather of its own in there.</p>
    price: 60
    weight: medium
    hands: 2
    blocks: true
    ability:
      power: 4
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "7", types: [magic] }
      crits:
        - name: Flash
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Squall
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }

- name: Deck Arbalest
  type: weapon
  icon: crossbow
  system:
    description: <p>Meant to be bolted to a rail, and it resents you for not being one.</p>
    price: 80
    weight: heavy
    hands: 2
    ability:
      power: 5
      roll: power
      risk: outOfAmmo
      targets: { range: far }
      effects:
        - { kind: damage, amount: "8", types: [physical] }
      crits:
        - name: Stagger
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
        - name: Nail Down
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Bell Clapper
  type: weapon
  icon: mace-head
  system:
    description: <p>It still knows the note.</p>
    price: 100
    weight: superHeavy
    hands: 2
    blocks: true
    ability:
      power: 6
      roll: power
      risk: shreddedArmor
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "10", types: [physical] }
      crits:
        - name: Ring Their Ears
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "6" }
        - name: Toll
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Peal
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
