- name: Saw It Coming
  type: perk
  icon: semi-closed-eye
  system:
    description: <p>You have been watching that shoulder for some time.</p>
    ability:
      kind: passive
      trigger: { kind: turnStarts }
      targets: { pick: all, range: close }
      effects:
        - { kind: gain, pool: stamina, to: self, each: true, only: [{ kind: telegraphing }] }

- name: Shot Across the Bows
  type: ability
  icon: broadhead-arrow
  system:
    description: <p>The next one will be less polite.</p>
    ability:
      kind: interrupt
      answers: [reposition]
      targets: { who: cause, range: far }
      effects:
        - { kind: deny }

- name: Glass on the Horizon
  type: ability
  icon: binoculars
  system:
    description: <p>Trouble is slower when it knows that it has been seen.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { hope: 1, usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: sway, sways: consequence, amount: "@instinct" }

- name: Not Yet
  type: ability
  icon: sands-of-time
  system:
    description: <p>You know just how long each of them will hesitate, and you spend it.</p>
    ability:
      power: 1
      cost: { hope: 3 }
      targets: { pick: all, range: far }
      effects:
        - { kind: delay }
        - { kind: weaken, amount: "@instinct", only: [{ kind: telegraphing }] }

- name: Two for Flinching
  type: ability
  icon: split-arrows
  system:
    description: <p>One each, so there is no quarrelling.</p>
    ability:
      power: 5
      roll: power
      targets: { range: close, count: 2 }
      effects:
        - { kind: damage, amount: "2*@tier+1", types: [physical] }
      crits:
        - name: Flinch
          hits: 2
          effects:
            - { kind: weaken, amount: "1+@tier" }
      risk: outOfAmmo

- name: Take a Bearing
  type: ability
  icon: sextant
  system:
    description: <p>Measure twice.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: edge, edge: advantage }
        - { kind: gain, pool: momentum }

- name: Heads Down
  type: ability
  icon: whistle
  system:
    description: <p>Two notes on the whistle, and the wise are already flat.</p>
    ability:
      kind: reaction
      trigger: { kind: incomingDamage, style: ranged, grants: close }
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "2+@tier" }
      power: 2

- name: Read the Weather
  type: ability
  icon: barn-owl
  system:
    description: <p>You knew what it would do before it did.</p>
    ability:
      power: 3
      targets: { range: far }
      effects:
        - { kind: edge, edge: disadvantage }
        - { kind: gain, pool: momentum, to: self }

- name: Wait for It
  type: ability
  icon: stopwatch
  system:
    description: <p>An arrow past the ear makes anyone start their count again.</p>
    ability:
      power: 4
      roll: power
      cost: { momentum: 1 }
      risk: outOfAmmo
      targets: { range: far }
      effects:
        - { kind: damage, amount: "2+@tier", types: [physical] }
        - { kind: delay }
      crits:
        - name: Lost the Thread
          hits: 2
          effects:
            - { kind: edge, edge: disadvantage }

- name: Sight the Mark
  type: ability
  icon: spyglass
  system:
    description: <p>There. Under the arm, where the shell does not meet.</p>
    ability:
      kind: setup
      targets: { range: far }
      effects:
        - { kind: condition, name: vulnerable }
      cost: { hope: 1 }

- name: Mother Carey's Chicken
  type: ability
  icon: seagull
  system:
    description: <p>It sees the weather before you do, and is insufferable about it.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: companion, name: Storm Petrel, uuid: "@[companions/storm-petrel]" }

- name: Deck There
  type: ability
  icon: megaphone
  system:
    description: <p>One word, at the right moment, in a voice that carries.</p>
    ability:
      kind: interrupt
      answers: [attack]
      cost: { momentum: 1 }
      targets: { who: cause, range: far }
      effects:
        - { kind: modify, stat: attack, amount: "-4", until: [nextAttack] }

- name: Weather Eye
  type: perk
  icon: eye-target
  system:
    description: <p>By the time that they have chosen you, you have chosen where to stand.</p>
    ability:
      kind: passive
      trigger: { kind: enemyTelegraphs, atHolder: true }
      targets: { who: self }
      effects:
        - { kind: modify, stat: evasion, amount: "1", until: [attacked], rounds: 2 }

- name: Told You So
  type: ability
  icon: raven
  system:
    description: <p>It is small comfort, but you will take it.</p>
    ability:
      kind: reaction
      outsideFight: true
      trigger: { kind: heroRoll, outcomes: [successFear, failureFear] }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: lose, pool: fear }
        - { kind: gain, pool: hope, amount: "1" }

- name: Two Points to Port
  type: ability
  icon: direction-signs
  system:
    description: <p>They have learned to move first and ask why afterwards.</p>
    ability:
      power: 4
      cost: { momentum: 2 }
      targets: { who: allies, range: far }
      effects:
        - { kind: step, amount: "@instinct" }

- name: Dead Calm
  type: ability
  icon: halt
  system:
    description: <p>For one breath, nothing on the whole coast moves.</p>
    ability:
      kind: interrupt
      answers: [reposition, stunt, attack, exploit]
      cost: { momentum: 3 }
      targets: { who: cause, range: far }
      effects:
        - { kind: deny }

- name: Knew Where You Would Be
  type: ability
  icon: archery-target
  system:
    description: <p>You loosed it a while ago. They have only now arrived.</p>
    ability:
      power: 4
      roll: power
      risk: outOfAmmo
      cost: { momentum: 1 }
      targets: { range: far }
      effects:
        - { kind: damage, amount: "2*@tier+1+@instinct", types: [physical] }
        - { kind: mark, track: stress, only: [{ kind: telegraphing }] }
      crits:
        - name: And Where Next
          hits: 1
          effects:
            - { kind: edge, edge: advantage, rolls: against, until: [attacked] }

- name: Nail the Boot
  type: ability
  icon: arrowed
  system:
    description: <p>It is hard to lunge with one foot.</p>
    ability:
      kind: interrupt
      answers: [attack, exploit]
      cost: { momentum: 1 }
      targets: { who: cause, range: far }
      effects:
        - { kind: condition, name: restrained, rounds: 1 }
        - { kind: weaken, amount: "2*@tier" }
        - { kind: damage, amount: "2*@tier", types: [physical] }

- name: Rain from a Clear Sky
  type: ability
  icon: arrow-flights
  system:
    description: <p>A telegraph of your own. It comes down when they next move.</p>
    ability:
      power: 5
      cost: { momentum: 1 }
      targets: { pick: group, range: far }
      effects:
        - { kind: ongoing, at: turnEnds, until: [turnEnds], effects: [{ kind: mark, track: hp }] }
        - { kind: weaken, amount: "@tier" }

- name: Long Watch
  type: perk
  icon: all-seeing-eye
  system:
    description: <p>Nobody near you is ever quite caught napping.</p>
    ability:
      kind: passive
      targets: { who: allies, pick: all, range: veryClose }
      effects:
        - { kind: modify, stat: evasion, amount: "@finesse", when: [{ kind: telegraphing }] }

- name: As Foretold
  type: perk
  icon: crystal-ball
  system:
    description: <p>One more thing goes just as you said that it would.</p>
    ability:
      kind: passive
      trigger: { kind: defeats }
      targets: { who: allies, pick: all, range: far }
      effects:
        - { kind: edge, edge: advantage }
        - { kind: gain, pool: momentum, amount: "1", to: self }

- name: The Whole Chart
  type: ability
  icon: treasure-map
  system:
    description: <p>For one breath you see the entire fight from above, and you tell everyone.</p>
    ability:
      kind: setup
      cost: { momentum: 1, usesPerScene: 1 }
      targets: { who: allies, pick: all, range: far, includeSelf: true }
      effects:
        - { kind: step, amount: "@instinct" }
        - { kind: edge, edge: disadvantage, rolls: against, until: [attacked] }
