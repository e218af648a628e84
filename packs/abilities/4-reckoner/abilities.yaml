- name: Caught Winding Up
  type: perk
  icon: fist
  system:
    description: <p>A raised arm leaves such a lot of ribs.</p>
    ability:
      kind: passive
      trigger: { kind: attackHits }
      only: [{ kind: telegraphing }]
      targets: { who: cause, range: veryFar }
      effects:
        - { kind: weaken, amount: "@strength" }
        - { kind: gain, pool: stamina, amount: "2", to: self }

- name: Meet It Halfway
  type: ability
  icon: punch-blast
  system:
    description: <p>Why should they do all the travelling?</p>
    ability:
      kind: interrupt
      answers: [attack, reposition]
      targets: { who: cause, range: close }
      effects:
        - { kind: damage, amount: "1+3*@tier", types: [physical] }
        - { kind: weaken, amount: "2+2*@tier" }

- name: A Quiet Word
  type: ability
  icon: conversation
  system:
    description: <p>You never raise your voice. You just stand rather close.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: modify, stat: presence, amount: "@strength", until: [nextRoll] }

- name: Paid in Full
  type: ability
  icon: hammer-drop
  system:
    description: <p>With interest, and a receipt.</p>
    ability:
      power: 3
      roll: power
      cost: { hope: 3 }
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "4+3*@tier+@wounds", types: [physical] }
        - { kind: deny }
      crits:
        - name: Keep the Change
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }

- name: Red Sky
  type: ability
  icon: burning-passion
  system:
    description: <p>Somebody should take warning.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: gain, pool: stamina, amount: "5" }
      cost: { stress: 1 }

- name: Pay It Back
  type: ability
  icon: enrage
  system:
    description: <p>You keep short accounts.</p>
    ability:
      kind: reaction
      trigger: { kind: takesDamage, severity: major, within: melee }
      targets: { who: cause, range: melee }
      effects:
        - { kind: damage, amount: "3+3*@tier", types: [physical] }
      cost: { stress: 1 }

- name: Heave Ho
  type: ability
  icon: strong-man
  system:
    description: <p>Lift with the knees.</p>
    ability:
      power: 4
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3*@tier-1", types: [physical] }
        - { kind: forcedMove, direction: away, amount: "2" }
      crits:
        - name: And Again
          hits: 1
          repeatable: true
          effects:
            - { kind: forcedMove, direction: away, amount: "2" }
        - name: Head First
          hits: 2
          effects:
            - { kind: condition, name: vulnerable }

- name: Heart of Oak
  type: perk
  icon: oak
  system:
    description: <p>Seasoned, and somewhat knotted.</p>
    modifiers:
      - { stat: hpMax, amount: 1 }

- name: Fair Warning
  type: ability
  icon: pointing
  system:
    description: <p>Go on, then. See what happens.</p>
    ability:
      power: 3
      targets: { range: close }
      effects:
        - { kind: weaken, amount: "@tier" }
        - {
            kind: grant,
            name: Fair Warning,
            until: [turnEnds],
            ability:
              {
                kind: passive,
                trigger: { kind: attackHits },
                targets: { who: self },
                effects: [{ kind: mark, track: hp, amount: "2" }],
              },
          }

- name: Stamp It Out
  type: ability
  icon: boot-stomp
  system:
    description: <p>Whatever that was going to be.</p>
    ability:
      kind: interrupt
      answers: [stunt]
      cost: { momentum: 1 }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: deny }
        - { kind: damage, amount: "2*@tier", types: [physical] }

- name: Next
  type: perk
  icon: walking-boot
  system:
    description: <p>There is a queue, and you like to keep it moving.</p>
    ability:
      kind: passive
      trigger: { kind: defeats }
      targets: { who: self }
      effects:
        - { kind: step, amount: "@strength" }
        - { kind: gain, pool: momentum, amount: "1" }

- name: The Bailiff
  type: ability
  icon: wolf-howl
  system:
    description: <p>Some debtors run. You keep a colleague for those.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: companion, name: Sea Wolf, uuid: "@[companions/sea-wolf]" }

- name: Diver's Lungs
  type: perk
  icon: lungs
  system:
    description: <p>You were under for four minutes once, on a bet.</p>
    modifiers:
      - { stat: staminaMax, amount: 3 }

- name: Call In a Debt
  type: ability
  icon: receive-money
  system:
    description: <p>They had so hoped that you had forgotten.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { hope: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: sway, sways: progress, amount: "@strength" }
        - { kind: gain, pool: fear, amount: "1" }

- name: Cut Short
  type: ability
  icon: bolt-cutter
  system:
    description: <p>It would have been a remarkable swing.</p>
    ability:
      power: 5
      roll: power
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
      crits:
        - name: Not Another Word
          hits: 2
          effects:
            - { kind: deny }

- name: Blood Up
  type: ability
  icon: bleeding-heart
  system:
    description: <p>Now it has become personal.</p>
    ability:
      kind: setup
      cost: { stress: 1 }
      targets: { who: self }
      effects:
        - { kind: modify, stat: damage, amount: "@tier+@wounds", until: [turnEnds] }
        - { kind: edge, edge: advantage, rolls: against, until: [turnStarts] }

- name: Mind Your Manners
  type: ability
  icon: slap
  system:
    description: <p>Not while you are standing here.</p>
    ability:
      kind: reaction
      power: 2
      cost: { usesPerScene: 2 }
      trigger: { kind: enemyTelegraphs, within: melee }
      targets: { who: cause, range: melee }
      effects:
        - { kind: damage, amount: "2*@tier", types: [physical] }
        - { kind: weaken, amount: "@strength" }

- name: Interest
  type: perk
  icon: coins-pile
  system:
    description: <p>It adds up while they stand there thinking about it.</p>
    ability:
      kind: passive
      targets: { who: self }
      effects:
        - { kind: modify, stat: damage, amount: "@instinct+1", when: [{ kind: telegraphing }] }

- name: Groundswell
  type: ability
  icon: quake-stomp
  system:
    description: <p>You present the bill to the floor, and the floor passes it on.</p>
    ability:
      power: 6
      roll: power
      risk: shreddedArmor
      cost: { stress: 2, usesPerScene: 1 }
      targets: { pick: all, range: veryClose }
      effects:
        - { kind: damage, amount: "3*@tier", types: [physical] }
        - { kind: forcedMove, direction: away, amount: "3", only: [{ kind: telegraphing }] }
      crits:
        - name: Off Their Feet
          hits: 3
          effects:
            - { kind: condition, name: vulnerable }

- name: Stand Surety
  type: ability
  icon: shaking-hands
  system:
    description: <p>Their quarrels are your quarrels. It saves on bookkeeping.</p>
    ability:
      kind: reaction
      power: 3
      trigger: { kind: allyTakesDamage, within: close }
      style: melee
      targets: { who: cause, range: close }
      effects:
        - { kind: forcedMove, direction: toward, range: melee, to: self }
        - { kind: damage, amount: "3*@tier+@strength", types: [physical] }

- name: Bad Debt
  type: perk
  icon: broken-bone
  system:
    description: <p>They swung, you stopped it, and now they owe you for the trouble.</p>
    ability:
      kind: passive
      trigger: { kind: defends, by: block }
      targets: { who: cause, range: veryClose }
      effects:
        - { kind: condition, name: vulnerable, until: [attacked] }
        - { kind: modify, stat: damage, amount: "@tier", to: self, until: [nextAttack] }

- name: Close the Book
  type: ability
  icon: book-cover
  system:
    description: <p>You rule a neat line underneath them.</p>
    ability:
      power: 6
      roll: power
      cost: { usesPerScene: 1 }
      targets: { range: melee }
      effects:
        - { kind: damage, amount: "3*@tier+@strength", types: [physical] }
        - { kind: mark, track: hp, amount: "2", only: [{ kind: marked, of: other }] }
      crits:
        - name: Brought Forward
          hits: 2
          repeatable: true
          effects:
            - { kind: gain, pool: stamina, amount: "3", to: self }
