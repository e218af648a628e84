- name: Hedge Boar
  type: adversary
  icon: boar
  system:
    summary: It has never gone round anything.
    motives: Go straight on, ask nothing
    tactics: "Aim the charge down a row of heroes. Running away is no use to them: one step sideways is."
    setting: forest
    tier: 1
    role: bruiser
    difficulty: 12
    thresholds: { major: 7, severe: 11 }
    hp: { max: 12 }
    stress: { max: 3 }
    experiences:
      - { name: Rooting, bonus: 2 }
    attack: { name: Tusks, modifier: "2", range: melee, damage: 1d8+4, types: [physical] }
    lunge: 1
  items:
    - name: Headlong
      type: feature
      icon: charging-bull
      system:
        description: <p>There is a boar-shaped hole in every hedge from here to the river.</p>
        ability:
          cost: { stress: 1, usesPerScene: 2 }
          targets: { pick: group, shape: line, range: close }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d6+3, types: [physical] }
            - { kind: move, way: through, range: close, on: always }
    - name: Paw the Ground
      type: feature
      icon: hoof
      system:
        description: <p>It shuts its eyes for this part.</p>
        ability:
          targets: { who: self }
          effects:
            - kind: condition
              name: Head Down
              until: [nextAttack]
              rules:
                - { kind: modify, stat: damage, amount: "2" }
                - { kind: edge, edge: advantage, rolls: against }

- name: Poacher
  type: adversary
  icon: bowman
  system:
    summary: Everything in these woods belongs to the squire, which makes it all fair game.
    motives: Wire the path, wait, deny everything
    tactics: Lay wire between her and the heroes, and shoot whoever it holds. Will they go the long way round?
    setting: forest
    tier: 1
    role: ranged
    difficulty: 11
    thresholds: { major: 5, severe: 8 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Snares, bonus: 2 }
    attack: { name: Short Bow, modifier: "2", range: far, damage: 1d6+2, types: [physical] }
  items:
    - name: Set a Wire
      type: feature
      icon: wire-coil
      system:
        description: <p>Ankle high, and the colour of grass.</p>
        ability:
          targets: { pick: group, range: close, radius: melee }
          effects:
            - kind: zone
              name: Wires
              look: rough
              size: 1
              affects: enemies
              most: 2
              effects:
                - { kind: reactionRoll, trait: finesse }
                - { kind: condition, name: restrained }
    - name: Sitting Duck
      type: feature
      icon: duck
      system:
        description: <p>She has never seen the sport in a moving target.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "3", when: [{ kind: status, of: other, name: restrained }] }

- name: Lean Wolf
  type: adversary
  icon: wolf-head
  system:
    summary: You are looking at this one, which is its whole job.
    motives: Surround, lame, share
    tactics: Send two at the same hero. A wolf alone is a dog, so the heroes should shove one off or step out from between them.
    setting: forest
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Tracking, bonus: 2 }
    attack: { name: Bite, modifier: "2", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - name: From Both Sides
      type: feature
      icon: encirclement
      system:
        description: <p>The other one is behind you.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - kind: modify
              stat: damage
              amount: "2"
              when:
                - { kind: nearby, of: other, side: allies, range: melee }
    - name: Hamstring
      type: feature
      icon: achilles-heel
      system:
        description: <p>No hurry, now.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - kind: condition
              name: Lamed
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: speed, amount: "-3" }
                - { kind: modify, stat: evasion, amount: "-2" }
            - { kind: mark, track: stress }

- name: Goody Nettle
  type: adversary
  icon: witch-flight
  system:
    summary: She sells the cure at the next stall.
    motives: Afflict, commiserate, charge
    tactics: Curse the hero who rolls most often. They must Recover, or make one big roll in place of three small ones.
    setting: forest
    tier: 1
    role: support
    difficulty: 12
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Simples, bonus: 2 }
    attack: { name: Switch of Nettles, modifier: "2", range: close, damage: 1d4+4, types: [magic] }
  items:
    - name: The Itch
      type: feature
      icon: three-leaves
      system:
        description: <p>Whatever you do, it is just out of reach.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - kind: condition
              name: Nettled
              until: [sceneEnds]
              rules:
                - { kind: ongoing, at: rolls, effects: [{ kind: mark, track: stress }] }
    - name: Dock Leaf
      type: feature
      icon: solid-leaf
      system:
        description: <p>Spit, slap, and that will be tuppence.</p>
        ability:
          cost: { stress: 2 }
          targets: { who: allies, range: close }
          effects:
            - { kind: clear, track: hp, amount: "2" }
            - { kind: recover, amount: "1" }
