- name: Gutting Knife
  type: weapon
  icon: curvy-knife
  system:
    description: <p>Made for herring. It has had to broaden its interests.</p>
    price: 10
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3", types: [physical] }
      crits:
        - name: In and Out
          hits: 1
          effects:
            - { kind: forcedMove, direction: away, amount: "2", to: self }
        - name: Nick the Wrist
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "2" }
        - name: Find the Seam
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Belaying Pin
  type: weapon
  icon: baton
  system:
    description: <p>There are no ropes left to make fast, but there are still heads.</p>
    price: 10
    weight: light
    hands: 1
    blocks: true
    ability:
      power: 3
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3", types: [physical] }
      crits:
        - name: Rap the Knuckles
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "3" }
        - name: Ring the Bell
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }

- name: Shingle Sling
  type: weapon
  icon: sling
  system:
    description: <p>The whole coast is ammunition.</p>
    price: 10
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      risk: outOfAmmo
      targets: { range: far }
      effects:
        - { kind: damage, amount: "2", types: [physical] }
      crits:
        - name: Sting
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "3" }
        - name: Over Here
          hits: 3
          effects:
            - { kind: redirect, onto: choice }

- name: Wick Wand
  type: weapon
  icon: fairy-wand
  system:
    description: <p>A brass taper that remembers every lamp it has lit.</p>
    price: 10
    weight: light
    hands: 1
    ability:
      power: 3
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "2", types: [magic] }
      crits:
        - name: Dazzle
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Singe
          hits: 2
          repeatable: true
          effects:
            - { kind: mark, track: stress }

- name: Cutlass
  type: weapon
  icon: crescent-blade
  system:
    description: <p>Navy issue, from when there was something to be a navy on.</p>
    price: 15
    weight: medium
    hands: 1
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "4", types: [physical] }
      crits:
        - name: Beat the Blade
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "5" }
        - name: Face Me
          hits: 2
          effects:
            - { kind: redirect, onto: self }

- name: Boathook
  type: weapon
  icon: spear-hook
  system:
    description: <p>For fending off and fetching back, in whichever order.</p>
    price: 15
    weight: medium
    hands: 2
    blocks: true
    ability:
      power: 4
      roll: power
      targets: { range: veryClose }
      effects:
        - { kind: damage, amount: "4", types: [physical] }
      crits:
        - name: Fetch
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: toward, amount: "2" }
        - name: Fend Off
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
        - name: Trip
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Fowling Bow
  type: weapon
  icon: bow-arrow
  system:
    description: <p>The gulls walk now, which has taken some of the sport out of it.</p>
    price: 15
    weight: medium
    hands: 2
    ability:
      power: 4
      roll: power
      risk: outOfAmmo
      targets: { range: far }
      effects:
        - { kind: damage, amount: "4", types: [physical] }
      crits:
        - name: Pin the Hem
          hits: 2
          effects:
            - { kind: condition, name: restrained }
        - name: Wing It
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "2" }

- name: Lantern Staff
  type: weapon
  icon: wizard-staff
  system:
    description: <p>Open the shutter a finger's width and mind your eyebrows.</p>
    price: 15
    weight: medium
    hands: 2
    blocks: true
    ability:
      power: 4
      roll: power
      risk: pinnedDown
      targets: { range: close }
      effects:
        - { kind: damage, amount: "4", types: [magic] }
      crits:
        - name: Dazzle
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "5" }
        - name: Glare
          hits: 1
          effects:
            - { kind: edge, edge: disadvantage }
        - name: Drive Back
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }

- name: Caulking Maul
  type: weapon
  icon: flat-hammer
  system:
    description: <p>It used to keep the water out. It keeps most things out.</p>
    price: 20
    weight: heavy
    hands: 2
    ability:
      power: 5
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "5", types: [physical] }
      crits:
        - name: Knock Back
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
        - name: Stave In
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Whaling Iron
  type: weapon
  icon: harpoon-chain
  system:
    description: <p>The line is new. The notches are not.</p>
    price: 20
    weight: heavy
    hands: 2
    ability:
      power: 5
      roll: power
      risk: outOfAmmo
      targets: { range: close }
      effects:
        - { kind: damage, amount: "5", types: [physical] }
      crits:
        - name: Haul In
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: toward, amount: "2" }
        - name: Made Fast
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Flensing Blade
  type: weapon
  icon: glaive
  system:
    description: <p>A yard of edge on two yards of ash.</p>
    price: 20
    weight: heavy
    hands: 2
    blocks: true
    ability:
      power: 5
      roll: power
      targets: { range: veryClose }
      effects:
        - { kind: damage, amount: "5", types: [physical] }
      crits:
        - name: Hamstring
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "3" }
        - name: Lay Open
          hits: 2
          repeatable: true
          effects:
            - { kind: mark, track: stress }

- name: Bower Anchor
  type: weapon
  icon: anchor
  system:
    description: <p>Nobody else was using it.</p>
    price: 25
    weight: superHeavy
    hands: 2
    blocks: true
    ability:
      power: 6
      roll: power
      risk: shreddedArmor
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "7", types: [physical] }
      crits:
        - name: Send Flying
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "3" }
        - name: Drop Anchor
          hits: 2
          effects:
            - { kind: condition, name: restrained }
        - name: Flatten
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "5" }
