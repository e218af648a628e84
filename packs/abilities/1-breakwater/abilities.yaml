- name: Sea Wall
  type: perk
  icon: brick-wall
  system:
    description: <p>Each wave that breaks on you leaves you a little surer of your footing.</p>
    ability:
      kind: passive
      trigger: { kind: defends, by: block, whole: true }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum, amount: "1" }

- name: Over My Dead Body
  type: ability
  icon: shield-opposition
  system:
    description: <p>It is an offer, and they usually take it.</p>
    ability:
      kind: interrupt
      answers: [attack, exploit]
      targets: { who: cause, range: close }
      effects:
        - { kind: redirect, onto: self }
        - { kind: weaken, amount: "2+2*@tier" }

- name: First Over the Side
  type: ability
  icon: life-buoy
  system:
    description: <p>Somebody has to deal with it, and you already have your boots off.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { stress: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: sway, sways: complication }

- name: Not One Step
  type: ability
  icon: rock
  system:
    description: <p>It was a very good blow. You have decided against it.</p>
    ability:
      kind: reaction
      trigger: { kind: incomingDamage }
      cost: { hope: 3 }
      targets: { who: self }
      effects:
        - { kind: immunity }
        - { kind: gain, pool: stamina, amount: "@strength" }

- name: In My Lee
  type: ability
  icon: surrounded-shield
  system:
    description: <p>Stand behind the large person. It is the first thing they teach.</p>
    ability:
      kind: reaction
      trigger: { kind: incomingDamage, grants: melee }
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "2+@tier" }
      power: 2

- name: Quarterdeck Voice
  type: ability
  icon: sonic-shout
  system:
    description: <p>It was trained to carry through a gale.</p>
    ability:
      power: 3
      roll: power
      targets: { range: close }
      effects:
        - { kind: weaken, amount: "@tier" }
        - { kind: forcedMove, direction: toward, range: melee }
        - { kind: redirect, onto: self }
      crits:
        - name: Dress Down
          hits: 1
          repeatable: true
          effects:
            - { kind: mark, track: stress }
        - name: Stare Down
          hits: 2
          effects:
            - { kind: edge, edge: disadvantage }

- name: Batten Down
  type: ability
  icon: armor-upgrade
  system:
    description: <p>Every strap, in order, twice.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: clear, track: armor }
      cost: { usesPerScene: 2 }

- name: Running Bowline
  type: ability
  icon: lasso
  system:
    description: <p>The rabbit goes round the tree and the wrecker goes on his face.</p>
    ability:
      power: 3
      roll: power
      targets: { range: close }
      effects:
        - { kind: forcedMove, direction: toward, amount: "2" }
      crits:
        - name: Make Fast
          hits: 1
          effects:
            - { kind: condition, name: restrained }
        - name: On His Face
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Behind Me
  type: ability
  icon: body-swapping
  system:
    description: <p>You do not ask. You pick them up and put them there.</p>
    ability:
      power: 2
      targets: { who: allies, range: veryClose }
      effects:
        - { kind: swap }
        - { kind: reduction, amount: "@tier", to: self, until: [takesDamage, turnStarts] }

- name: Sweep the Deck
  type: ability
  icon: sword-spin
  system:
    description: <p>Everything not nailed down.</p>
    ability:
      power: 5
      roll: power
      targets: { pick: all, range: melee }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
      crits:
        - name: Overboard
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }

- name: All Hands
  type: perk
  icon: three-friends
  system:
    description: <p>Nobody bleeds alone on your watch.</p>
    ability:
      kind: passive
      trigger: { kind: allyTakesDamage, within: veryClose }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum }

- name: Old Shellback
  type: ability
  icon: turtle-shell
  system:
    description: <p>It has stood in front of things for two hundred years, and has views on your technique.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: companion, name: Shieldback Tortoise, uuid: "@[companions/shieldback-tortoise]" }

- name: Close the Boom
  type: ability
  icon: crossed-chains
  system:
    description: <p>The harbour is shut. You are the chain.</p>
    ability:
      kind: interrupt
      answers: [reposition]
      cost: { momentum: 1 }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: deny }
        - { kind: weaken, amount: "@strength" }

- name: Shoulder the Load
  type: ability
  icon: weight-lifting-up
  system:
    description: <p>Go on, try it again. You have the heavy end.</p>
    ability:
      kind: reaction
      outsideFight: true
      trigger: { kind: heroRoll, outcomes: [failureHope, failureFear], within: close }
      cost: { stress: 1 }
      targets: { who: cause, range: close }
      effects:
        - { kind: edge, edge: advantage }
        - { kind: gain, pool: hope, amount: "1" }

- name: Harbour Wall
  type: ability
  icon: harbor-dock
  system:
    description: <p>Calm water, for about three paces in every direction.</p>
    ability:
      kind: setup
      targets: { who: allies, pick: all, range: veryClose }
      effects:
        - {
            kind: reduction,
            amount: "2*@tier",
            until: [takesDamage],
            rounds: 2,
            when: [{ kind: nearSource, range: veryClose }],
          }

- name: Run Aground
  type: ability
  icon: ship-wreck
  system:
    description: <p>They were going somewhere. Now they are going to stay here with you.</p>
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3*@tier-1", types: [physical] }
        - { kind: forbid, action: move, until: [turnEnds] }
        - { kind: modify, stat: attack, amount: "-@strength", until: [turnEnds], when: [{ kind: isSource, not: true }] }
      crits:
        - name: Hard and Fast
          hits: 1
          repeatable: true
          effects:
            - { kind: weaken, amount: "2+@tier" }

- name: Rebound
  type: perk
  icon: shield-bash
  system:
    description: <p>The wall does nothing at all, and the wave comes off worse.</p>
    ability:
      kind: passive
      trigger: { kind: defends, by: block, whole: true }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: damage, amount: "2*@tier", types: [physical] }
        - { kind: forcedMove, direction: away, amount: "2" }

- name: Barnacle Hide
  type: perk
  icon: spiked-shell
  system:
    description: <p>You stood still too long, out there.</p>
    ability:
      kind: passive
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "1", types: [physical] }

- name: Weight of Water
  type: ability
  icon: big-wave
  system:
    description: <p>All that you have been holding back, leaning on one spot.</p>
    ability:
      power: 5
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "2*@tier+1+@stamina", types: [physical] }
      crits:
        - name: Borne Down
          hits: 2
          effects:
            - { kind: condition, name: restrained }

- name: Mooring Post
  type: perk
  icon: anchor
  system:
    description: <p>People stand near you without quite knowing why.</p>
    ability:
      kind: passive
      targets: { who: allies, pick: all, range: melee }
      effects:
        - { kind: modify, stat: guard, amount: "@tier" }

- name: The Whole Sea
  type: ability
  icon: tornado
  system:
    description: <p>All of you. At once, if it saves time.</p>
    ability:
      power: 4
      cost: { stress: 1 }
      targets: { pick: all, range: close }
      effects:
        - { kind: forcedMove, direction: toward, range: melee, only: [{ kind: telegraphing }] }
        - { kind: redirect, onto: self }
        - { kind: weaken, amount: "@strength", only: [{ kind: telegraphing }] }

- name: Thus Far
  type: ability
  icon: cliff-crossing
  system:
    description: <p>And no further.</p>
    ability:
      kind: interrupt
      answers: [attack, exploit]
      cost: { momentum: 1, usesPerScene: 1 }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: deny }
        - { kind: forcedMove, direction: away, amount: "@strength" }
        - { kind: clear, track: armor, to: self }
