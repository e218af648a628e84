- name: Not Where You Left Me
  type: perk
  icon: dodging
  system:
    description: <p>Nothing is as refreshing as watching it land.</p>
    ability:
      kind: passive
      trigger: { kind: evades }
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "@agility" }

- name: Between the Waves
  type: ability
  icon: acrobatic
  system:
    description: <p>There is always a gap. It is just not very long.</p>
    ability:
      kind: interrupt
      answers: [attack, exploit]
      cost: { momentum: 1 }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: forcedMove, direction: away, amount: "1+@agility", to: self }

- name: Back Ways
  type: ability
  icon: secret-door
  system:
    description: <p>There is a front door too, you suppose.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { stress: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: sway, sways: progress, amount: "@tier" }

- name: Gone with the Tide
  type: ability
  icon: invisible
  system:
    description: <p>They look down, and there is only a wet footprint.</p>
    ability:
      kind: setup
      cost: { hope: 3 }
      targets: { who: self }
      effects:
        - { kind: recover, amount: "2" }
        - { kind: condition, name: hidden }
        - { kind: step, amount: "4+@agility" }
        - { kind: modify, stat: damage, amount: "4+@tier", until: [nextAttack] }

- name: Sand in the Eyes
  type: ability
  icon: dust-cloud
  system:
    description: <p>There is no shortage.</p>
    ability:
      kind: interrupt
      answers: [attack]
      cost: { momentum: 1 }
      targets: { who: cause, range: close }
      effects:
        - { kind: edge, edge: disadvantage }
        - { kind: weaken, amount: "2*@tier-1" }

- name: Over the Rail
  type: ability
  icon: jump-across
  system:
    description: <p>Boots first.</p>
    ability:
      power: 4
      roll: power
      targets: { range: close }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
        - { kind: forcedMove, direction: toward, range: melee, to: self }
      crits:
        - name: Both Boots
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
      style: melee

- name: Shutter the Lamp
  type: ability
  icon: hooded-figure
  system:
    description: <p>The dark takes no sides, if you are quiet in it.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: condition, name: hidden }
        - { kind: edge, edge: advantage }

- name: Roll with the Swell
  type: ability
  icon: wave-crest
  system:
    description: <p>Your legs never heard that the sea had gone.</p>
    ability:
      kind: reaction
      trigger: { kind: incomingDamage, style: melee }
      targets: { who: self }
      effects:
        - { kind: resistance }
      cost: { stress: 1 }

- name: After You
  type: ability
  icon: card-exchange
  system:
    description: <p>Manners cost nothing, and can be fatal to others.</p>
    ability:
      power: 3
      targets: { range: veryClose }
      effects:
        - { kind: swap }
        - { kind: step, amount: "@finesse", to: self }

- name: Backwash
  type: ability
  icon: riposte
  system:
    description: <p>What goes out comes in.</p>
    ability:
      kind: reaction
      trigger: { kind: missed, within: melee }
      targets: { who: cause, range: melee }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
      power: 2

- name: Slippery
  type: perk
  icon: eel
  system:
    description: <p>Every miss is a rest.</p>
    ability:
      kind: passive
      trigger: { kind: missed }
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "@tier-1" }
        - { kind: gain, pool: momentum, amount: "1" }

- name: Churn the Silt
  type: ability
  icon: swamp
  system:
    description: <p>You know where to tread. They are welcome to guess.</p>
    ability:
      power: 3
      targets: { who: self }
      effects:
        - {
            kind: zone,
            name: Churned Silt,
            look: rough,
            size: 2,
            affects: enemies,
            difficult: true,
            until: [],
            rounds: 2,
            rules: [{ kind: modify, stat: attack, amount: "-@agility" }],
          }

- name: Mudlark's Feet
  type: perk
  icon: barefoot
  system:
    description: <p>You know which parts of the ground are lying.</p>
    modifiers:
      - { stat: speed, amount: 1 }
      - { stat: evasion, amount: 1 }

- name: Light Fingers
  type: ability
  icon: robber-hand
  system:
    description: <p>Whatever they were about to need, you have it.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { hope: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: lose, pool: tension, amount: "1+@agility" }

- name: Ducks and Drakes
  type: ability
  icon: bouncing-sword
  system:
    description: <p>Touch, touch, and away before anyone has counted.</p>
    ability:
      power: 5
      roll: power
      targets: { range: veryClose, count: 2 }
      effects:
        - { kind: damage, amount: "2*@tier+2", types: [physical] }
        - { kind: step, amount: "@agility", to: self }
      crits:
        - name: Spray
          hits: 2
          effects:
            - { kind: edge, edge: disadvantage }

- name: Leave Them the Coat
  type: ability
  icon: cloak
  system:
    description: <p>It was never really your colour.</p>
    ability:
      kind: reaction
      trigger: { kind: incomingDamage }
      cost: { momentum: 2 }
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "2*@agility" }
        - { kind: condition, name: hidden }
        - { kind: step, amount: "2" }

- name: Eel's Answer
  type: perk
  icon: sea-serpent
  system:
    description: <p>They had hold of you a moment ago, and now you are behind them.</p>
    ability:
      kind: passive
      trigger: { kind: defends, by: dodge }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: modify, stat: major, amount: "-@finesse-1", until: [takesDamage, fightEnds] }
        - { kind: edge, edge: advantage, to: self }

- name: Soft Ground
  type: ability
  icon: quicksand
  system:
    description: <p>You led them here on purpose.</p>
    ability:
      kind: interrupt
      answers: [reposition]
      cost: { momentum: 1 }
      targets: { who: cause, range: close }
      effects:
        - { kind: deny }
        - { kind: condition, name: restrained, rounds: 1 }
        - { kind: modify, stat: damage, amount: "-@agility", until: [], rounds: 1 }

- name: From Under the Keel
  type: ability
  icon: backstab
  system:
    description: <p>It helps a great deal if they are looking at someone else.</p>
    ability:
      power: 5
      roll: power
      style: melee
      targets: { range: close }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
        - { kind: forcedMove, direction: toward, range: melee, to: self }
        - { kind: mark, track: hp, only: [{ kind: telegraphing }, { kind: telegraphing, atHolder: true, not: true }] }
      crits:
        - name: Sound and Dive
          hits: 2
          effects:
            - { kind: condition, name: hidden, to: self }

- name: Follow My Feet
  type: ability
  icon: footprint
  system:
    description: <p>Tread where you tread, and nobody need be dug out.</p>
    ability:
      kind: setup
      cost: { stress: 1 }
      targets: { who: allies, pick: all, range: close, includeSelf: true }
      effects:
        - { kind: step, amount: "@agility" }

- name: Overreached
  type: perk
  icon: falling
  system:
    description: <p>They put everything into it, and you were not there to hold them up.</p>
    ability:
      kind: passive
      trigger: { kind: evades }
      targets: { who: cause, range: veryFar }
      effects:
        - { kind: damage, amount: "4*@tier", types: [physical] }
        - { kind: condition, name: vulnerable, until: [attacked] }
        - { kind: gain, pool: momentum, amount: "2", to: self }

- name: Never There
  type: ability
  icon: shadow-follower
  system:
    description: <p>Afterwards, no two of them agree on what you looked like.</p>
    ability:
      power: 2
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: edge, edge: disadvantage, rolls: against, until: [], rounds: 2 }
        - { kind: modify, stat: evasion, amount: "@finesse", until: [], rounds: 2 }
