- name: Parish Bones
  type: adversary
  icon: raise-skeleton
  system:
    summary: Parts of several ratepayers.
    motives: Get up, stay up
    tactics: Throw a hand at the hardest hitter. It may get up once, so a telegraph is not safely stopped until it stays down.
    setting: crypt
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Making Do, bonus: 2 }
    attack: { name: Somebody's Femur, modifier: "2", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - name: Lend a Hand
      type: feature
      icon: skeletal-hand
      system:
        description: <p>It has your wrist, and the rest of it is over there.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: attack }
            - kind: condition
              name: Clutched
              until: [sourceDefeated, sceneEnds]
              rules:
                - { kind: modify, stat: damage, amount: "-2" }
            - { kind: mark, track: stress }
    - name: Pull Itself Together
      type: feature
      icon: broken-bone
      system:
        description: <p>Not in the same order.</p>
        ability:
          kind: passive
          cost: { usesPerScene: 1 }
          trigger: { kind: defeated }
          targets: { who: self }
          effects:
            - { kind: roll, amount: 1d6 }
            - { kind: clear, track: hp, amount: "2", only: [{ kind: rolled, atLeast: 4 }] }

- name: Resurrection Man
  type: adversary
  icon: robber
  system:
    summary: The surgeons pay more for fresh, and he has thought of a way to guarantee it.
    motives: Bag one, be gone by dawn
    tactics: Bag the archer or the caster, and dig behind whoever means to step away.
    setting: crypt
    tier: 1
    role: skulk
    difficulty: 13
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Quiet Digging, bonus: 2 }
    attack: { name: Wooden Spade, modifier: "3", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 2
  items:
    - name: Into the Sack
      type: feature
      icon: swap-bag
      system:
        description: <p>It has been used before.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - kind: condition
              name: Bagged
              until: [sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: attacks }
                - { kind: forbid, action: rangedWeapons }
    - name: Mind the Hole
      type: feature
      icon: hasty-grave
      system:
        description: <p>He dug it this afternoon, on spec.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: zone, name: Open Graves, look: rough, size: 1, affects: enemies, difficult: true, most: 2 }

- name: Church Grim
  type: adversary
  icon: direwolf
  system:
    summary: They buried a dog first, so that no parishioner should have to guard the place. It was not asked.
    motives: Guard the gate, know who is next
    tactics: Stand it in the way. Walking up to it costs nerve and Stamina, so the heroes should make it come to them.
    setting: crypt
    tier: 1
    role: bruiser
    difficulty: 12
    thresholds: { major: 7, severe: 11 }
    hp: { max: 12 }
    stress: { max: 3 }
    experiences:
      - { name: Omens, bonus: 2 }
    attack: { name: Black Jaws, modifier: "2", range: melee, damage: 1d8+3, types: [magic] }
    lunge: 1
  items:
    - name: Not Past the Gate
      type: feature
      icon: gate
      system:
        description: <p>The growl comes up through your boots.</p>
        ability:
          kind: passive
          trigger: { kind: approached, range: melee }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: lose, pool: stamina, amount: "2" }
    - name: Look at You
      type: feature
      icon: beast-eye
      system:
        description: <p>It has seen the date on your stone.</p>
        ability:
          cost: { stress: 1, usesPerScene: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: condition
              name: Foretold
              until: [sceneEnds]
              rules:
                - { kind: ongoing, at: rollsFear, effects: [{ kind: mark, track: hp }] }

- name: Hired Mourner
  type: adversary
  icon: tear-tracks
  system:
    summary: Sixpence an hour, and she will supply the occasion if you have none.
    motives: Weep, be seen weeping
    tactics: Keep her near the others, who fight harder each time that she has someone to mourn. The heroes should deal with her first.
    setting: crypt
    tier: 1
    role: support
    difficulty: 12
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Funerals, bonus: 2 }
    attack: { name: Wet Handkerchief, modifier: "2", range: close, damage: 1d4+3, types: [magic] }
  items:
    - name: Set Up a Wail
      type: feature
      icon: sonic-shout
      system:
        description: <p>It is catching.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: mark, track: stress }
            - { kind: lose, pool: momentum }
    - name: Taken Too Soon
      type: feature
      icon: grave-flowers
      system:
        description: <p>She never met him, and will never get over it.</p>
        ability:
          kind: passive
          trigger: { kind: allyDefeated, within: close }
          targets: { who: allies, pick: all, range: close, includeSelf: true }
          effects:
            - { kind: modify, stat: damage, amount: "1" }
            - { kind: edge, edge: advantage }
