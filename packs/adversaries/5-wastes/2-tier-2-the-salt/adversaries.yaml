- name: Salt Scorpion
  type: adversary
  icon: scorpion
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: White as a plate, and about as wide as the table.
    motives: Hold with one end, sting with the other
    tactics: Pin two heroes, then sting one. The venom needs a wound, so a Block or an Armor Slot that stops every HP stops it too.
    setting: wastes
    tier: 2
    role: bruiser
    difficulty: 14
    thresholds: { major: 9, severe: 13 }
    hp: { max: 12 }
    stress: { max: 3 }
    experiences:
      - { name: Lying Flat, bonus: 2 }
    attack: { name: Pincer, modifier: "3", range: melee, damage: 1d10+7, types: [physical] }
    lunge: 1
  items:
    - name: One in Each Claw
      type: feature
      icon: pincers
      system:
        description: <p>It looks from one to the other.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose, count: 2 }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: condition, name: restrained, until: [sourceMajor] }
    - name: Over the Top
      type: feature
      icon: scorpion-tail
      system:
        description: <p>You had been watching the claws.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose, having: restrained }
          effects:
            - { kind: attack }
            - { kind: damage }
            - kind: condition
              name: Envenomed
              on: wounded
              until: [sceneEnds]
              rules:
                - { kind: ongoing, at: turnStarts, effects: [{ kind: mark, track: stress }] }

- name: Mirage
  type: adversary
  icon: oasis
  system:
    summary: Palms, a pool, and a man waving. It has been following you since Tuesday.
    motives: Stay just ahead, promise
    tactics: Keep its friends inside the shimmer, and send one hero off after water. The others should shove their targets out of it.
    setting: wastes
    tier: 2
    role: support
    difficulty: 14
    thresholds: { major: 7, severe: 11 }
    hp: { max: 8 }
    stress: { max: 4 }
    experiences:
      - { name: Wishful Thinking, bonus: 2 }
    attack: { name: Glare, modifier: "4", range: close, damage: 1d6+6, types: [magic] }
  items:
    - name: Shimmer
      type: feature
      icon: heat-haze
      system:
        description: <p>Everything near it is a foot to the left.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - kind: zone
              name: Shimmer
              look: fog
              size: 1
              affects: allies
              rules:
                - { kind: edge, edge: disadvantage, rolls: against }
    - name: Just a Little Further
      type: feature
      icon: footsteps
      system:
        description: <p>You can hear the ice in the glasses.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: forcedMove, direction: away, amount: "4" }
            - { kind: lose, pool: stamina, amount: "3" }

- name: Salt Lancer
  type: adversary
  icon: camel-head
  system:
    summary: The rider does the talking. The camel makes the decisions.
    motives: Keep moving, keep the point out
    tactics: Strike from the full length of the lance. Backing off is hard, and the answer is to step in under the point.
    setting: wastes
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Dead Reckoning, bonus: 2 }
    attack: { name: Long Lance, modifier: "4", range: veryClose, damage: 1d8+5, types: [physical] }
    lunge: 2
  items:
    - name: Room to Work
      type: feature
      icon: spears
      system:
        description: <p>All the harm is at the far end.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "2", when: [{ kind: within, range: melee, not: true }] }
            - { kind: edge, edge: disadvantage, rolls: attacks, when: [{ kind: within, range: melee }] }
    - name: The Camel Has a View
      type: feature
      icon: spatter
      system:
        description: <p>It has been saving this since the last well.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: edge, edge: disadvantage, rolls: attacks, until: [turnEnds] }
            - { kind: mark, track: stress, amount: "2" }
            - { kind: move, way: away, range: veryClose, on: always }

- name: Ant Lion
  type: adversary
  icon: insect-jaws
  system:
    summary: It has got on to larger ants.
    motives: Dig, wait, throw sand
    tactics: Dig in, then bring the heroes down the slope. Climbing out costs double, so they should drag it from its pit or shoot it.
    setting: wastes
    tier: 2
    role: skulk
    difficulty: 15
    thresholds: { major: 7, severe: 11 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Slopes, bonus: 2 }
    attack: { name: Sickle Jaws, modifier: "5", range: melee, damage: 1d8+7, types: [physical] }
    lunge: 3
  items:
    - name: Dig the Funnel
      type: feature
      icon: dig-hole
      system:
        description: <p>Backwards, in a spiral, very fast.</p>
        ability:
          cost: { usesPerScene: 2 }
          targets: { who: self }
          effects:
            - kind: zone
              name: Funnel
              look: rough
              size: 2
              affects: enemies
              difficult: true
              rules:
                - { kind: modify, stat: evasion, amount: "-2" }
    - name: Undermine
      type: feature
      icon: sinking-trap
      system:
        description: <p>It throws the ground that you were standing on.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: forcedMove, direction: toward, amount: "3" }
            - { kind: lose, pool: stamina, amount: "2" }
