- name: Winter Bear
  type: adversary
  icon: bear-head
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: When it lies down, the leaves fall. It is not due up until March.
    motives: Find out who did that, go back to bed
    tactics: It hits harder for every HP that it has marked. The heroes should leave it for last, or bring it down in one rush.
    setting: forest
    tier: 4
    role: bruiser
    difficulty: 18
    thresholds: { major: 17, severe: 25 }
    hp: { max: 11 }
    stress: { max: 4 }
    experiences:
      - { name: Sleeping, bonus: 3 }
    attack: { name: Drowsy Paw, modifier: "6", range: melee, damage: 2d8+15, types: [physical] }
    lunge: 2
  items:
    - name: Waking Up
      type: feature
      icon: enrage
      system:
        description: <p>One eye. Then the other.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "@wounds" }
    - name: Yawn
      type: feature
      icon: snowing
      system:
        description: <p>It smells of January.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: lose, pool: stamina, amount: "3" }
            - { kind: modify, stat: speed, amount: "-2", until: [turnEnds] }

- name: Holly Knight
  type: adversary
  icon: black-knight-helm
  system:
    summary: He proposes a game. You may go first.
    motives: Trade blow for blow, keep his word
    tactics: Bare his neck before each swing. He returns the next blow at its own size, so it should be a very small one.
    setting: forest
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Courtesy, bonus: 3 }
    attack: { name: Green Axe, modifier: "7", range: melee, damage: 2d6+17, types: [physical] }
    lunge: 3
  items:
    - name: The First Blow Is Yours
      type: feature
      icon: kneeling
      system:
        description: <p>He even holds his hair out of the way.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: self }
          effects:
            - kind: condition
              name: Neck Bared
              until: [acts]
              rules:
                - { kind: edge, edge: advantage, rolls: against }
    - name: A Blow for a Blow
      type: feature
      icon: decapitation
      system:
        description: <p>Fair is fair.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage }
          only: [{ kind: status, of: holder, name: Neck Bared }]
          targets: { who: cause, range: close }
          effects:
            - { kind: damage, amount: "@damage", types: [magic] }
            - { kind: condition, name: Neck Bared, remove: true, to: self }

- name: The Mistletoe Queen
  type: adversary
  icon: crown-of-thorns
  system:
    summary: She has no roots of her own, and has never felt the lack.
    motives: Be carried, be fed, be kissed
    tactics: "Spend her court: she hurries them at the price of their HP, and feeds when they die. Is she the first target, or the last?"
    setting: forest
    tier: 4
    role: leader
    difficulty: 19
    thresholds: { major: 16, severe: 24 }
    hp: { max: 11 }
    stress: { max: 5 }
    experiences:
      - { name: Patronage, bonus: 3 }
    attack: { name: White Berry, modifier: "8", range: close, damage: 2d6+15, types: [magic] }
  items:
    - name: Draw on You
      type: feature
      icon: vines
      system:
        description: <p>It is an honour to be leaned on.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close }
          effects:
            - { kind: mark, track: hp }
            - { kind: spotlight }
    - name: Windfall
      type: feature
      icon: falling-leaf
      system:
        description: <p>Nothing in the forest is wasted on anyone else.</p>
        ability:
          kind: passive
          trigger: { kind: allyDefeated, within: close }
          targets: { who: self }
          effects:
            - { kind: clear, track: hp, amount: "2" }
            - { kind: edge, edge: advantage }

- name: Hush Owl
  type: adversary
  icon: barn-owl
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: The quiet that you noticed a moment ago has a wingspan.
    motives: Single out, carry off
    tactics: Drop one hero far from the rest, then stoop on them. With a friend in Very Close they have little to fear.
    setting: forest
    tier: 4
    role: skulk
    difficulty: 19
    thresholds: { major: 15, severe: 23 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Listening, bonus: 3 }
    attack: { name: Talons, modifier: "8", range: melee, damage: 2d6+17, types: [physical] }
    lunge: 3
  items:
    - name: Carry Off
      type: feature
      icon: bird-claw
      system:
        description: <p>Your friends are still talking to you.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "5" }
            - { kind: mark, track: stress, amount: "2" }
            - { kind: lose, pool: stamina, amount: "3" }
            - { kind: move, way: through, range: close }
    - name: Nobody Heard a Thing
      type: feature
      icon: silence
      system:
        description: <p>A few feathers, and a boot.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - kind: modify
              stat: damage
              amount: "4"
              when:
                - { kind: nearby, of: other, side: enemies, range: veryClose, not: true }
