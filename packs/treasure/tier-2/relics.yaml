- name: Drowned Man's Purse
  type: relic
  icon: swap-bag
  system:
    description: <p>It always has enough in it. Do not ask what it is made up with.</p>
    tier: 2
    price: 200
    ability:
      kind: setup
      cost: { hp: 1 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum, amount: "4" }

- name: Ember Anklet
  type: relic
  icon: fire-ring
  system:
    description: <p>Warm in winter, and hard on floors.</p>
    tier: 2
    price: 200
    ability:
      kind: setup
      cost: { stress: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - kind: zone
          name: Ring of Embers
          look: fire
          size: 1
          affects: enemies
          follows: true
          rounds: 2
          effects:
            - { kind: damage, amount: "2*@tier", types: [magic] }

- name: Tarred Gauntlet
  type: relic
  icon: gauntlet
  system:
    description: <p>Shake hands with nobody.</p>
    tier: 2
    price: 200
    ability:
      kind: reaction
      trigger: { kind: dealsDamage }
      cost: { momentum: 1 }
      targets: { who: cause, range: melee }
      effects:
        - { kind: condition, name: restrained }

- name: Widow's Bell
  type: relic
  icon: ringing-bell
  system:
    description: <p>It rings by itself when one of yours is hurt, and it is not a small sound.</p>
    tier: 2
    price: 200
    ability:
      kind: reaction
      trigger: { kind: allyTakesDamage, within: close }
      power: 1
      targets: { who: cause, range: close }
      effects:
        - { kind: forcedMove, direction: away, amount: "3" }

- name: Duellist's Ribbon
  type: relic
  icon: ribbon
  system:
    description: <p>Tie it on, point at somebody, and the rest of the world goes out of focus.</p>
    tier: 2
    price: 200
    ability:
      kind: setup
      cost: { usesPerScene: 1 }
      targets: { range: close }
      effects:
        - { kind: edge, edge: advantage, rolls: against, until: [fightEnds], when: [{ kind: isSource }] }
        - { kind: modify, stat: evasion, amount: "-2", to: self, until: [fightEnds] }

- name: Bag of Low Tide
  type: relic
  icon: powder-bag
  system:
    description: <p>Half an acre of mud, with the smell.</p>
    tier: 2
    price: 200
    ability:
      power: 2
      cost: { usesPerScene: 2 }
      targets: { pick: group, range: close }
      effects:
        - kind: zone
          name: Low Tide
          look: rough
          size: 2
          affects: enemies
          difficult: true
          rounds: 2
          rules:
            - { kind: modify, stat: attack, amount: "-2" }
