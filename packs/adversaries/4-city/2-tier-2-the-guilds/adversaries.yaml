- name: Bailiff
  type: adversary
  icon: strong-man
  system:
    summary: He has a paper that says that your door is his, and a shoulder that agrees.
    motives: Enter, list, remove
    tactics: Seize the best armor, then hit its owner. Major damage makes him drop it.
    setting: city
    tier: 2
    role: bruiser
    difficulty: 14
    thresholds: { major: 9, severe: 13 }
    hp: { max: 13 }
    stress: { max: 3 }
    experiences:
      - { name: Valuation, bonus: 2 }
    attack: { name: Door Opener, modifier: "4", range: melee, damage: 1d10+7, types: [physical] }
    lunge: 1
  items:
    - name: Distrain
      type: feature
      icon: breastplate
      system:
        description: <p>One breastplate, used. He chalks a number on it with you inside.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - kind: condition
              name: Distrained
              until: [sourceMajor, sceneEnds]
              rules:
                - { kind: forbid, action: armor }
            - { kind: mark, track: stress }
            - { kind: mark, track: armor }
    - name: Wear and Tear
      type: feature
      icon: armor-punch
      system:
        description: <p>That will come off the price.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: mark, track: stress, on: armored }

- name: Hired Bravo
  type: adversary
  icon: crossed-sabres
  system:
    summary: He will be insulted by anyone you like, for four crowns.
    motives: Pick a quarrel, collect
    tactics: Call out the hero who has better things to do. They fight him, or fight everyone else at a disadvantage.
    setting: city
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Taking Offence, bonus: 2 }
    attack: { name: Swept Hilt, modifier: "4", range: melee, damage: 1d8+6, types: [physical] }
    lunge: 2
  items:
    - name: Name Your Friends
      type: feature
      icon: duel
      system:
        description: <p>He has said something about your boots, and people heard.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: condition
              name: Called Out
              when:
                - { kind: isSource, not: true }
              sole: true
              until: [sourceDefeated, sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
            - { kind: mark, track: stress }
    - name: He Meant to Do That
      type: feature
      icon: sword-brandish
      system:
        description: <p>The miss turns into a flourish, and the flourish into a guard.</p>
        ability:
          kind: passive
          trigger: { kind: attackMisses }
          targets: { who: self }
          effects:
            - { kind: edge, edge: advantage }

- name: Journeyman Alchemist
  type: adversary
  icon: mad-scientist
  system:
    summary: She has nearly all of her fingers, and a theory about the rest.
    motives: Try it and see, take notes
    tactics: Throw flasks without knowing what they do. She blows up when she falls, so the heroes should drop her among her friends.
    setting: city
    tier: 2
    role: ranged
    difficulty: 13
    thresholds: { major: 7, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Reagents, bonus: 2 }
    attack: { name: Phial, modifier: "4", range: close, damage: 1d8+8, types: [magic] }
  items:
    - name: Untested Batch
      type: feature
      icon: fizzing-flask
      system:
        description: <p>It was green this morning.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, range: close, radius: melee }
          effects:
            - { kind: roll, amount: 1d6 }
            - { kind: mark, track: stress }
            - { kind: condition, name: restrained, only: [{ kind: rolled, atLeast: 4, not: true }] }
            - kind: zone
              name: Green Fire
              look: fire
              size: 1
              only:
                - { kind: rolled, atLeast: 4 }
              effects:
                - { kind: damage, amount: 1d6, types: [magic] }
    - name: The Rest of the Stock
      type: feature
      icon: explosive-materials
      system:
        description: <p>She kept it all in the one apron.</p>
        ability:
          kind: passive
          trigger: { kind: defeated }
          targets: { pick: all, range: melee, who: everyone }
          effects:
            - { kind: damage, amount: 1d8+5, types: [magic] }

- name: Agitator
  type: adversary
  icon: public-speaker
  system:
    summary: He is right behind you, friends. Some way behind.
    motives: Find a culprit, hold the coats
    tactics: Keep him in earshot, where each roll with Fear feeds the GM. The heroes can spend Momentum on their Risks, or shut him up.
    setting: city
    tier: 2
    role: support
    difficulty: 14
    thresholds: { major: 7, severe: 11 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Grievances, bonus: 2 }
    attack: { name: Half a Brick, modifier: "4", range: close, damage: 1d6+6, types: [physical] }
  items:
    - name: Did You See That?
      type: feature
      icon: megaphone
      system:
        description: <p>He makes it sound much worse.</p>
        ability:
          kind: passive
          trigger: { kind: heroRoll, outcomes: [successFear, failureFear], within: close }
          targets: { who: self }
          effects:
            - { kind: gain, pool: tension }
    - name: Are We Going to Stand for It?
      type: feature
      icon: uprising
      system:
        description: <p>It seems that they are not.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close, count: 2 }
          effects:
            - { kind: modify, stat: damage, amount: "3", until: [nextAttack] }
