- name: Halberdier of the Presence
  type: adversary
  icon: pikeman
  system:
    summary: Nobody comes within nine feet of the throne. He is the nine feet.
    motives: Keep the distance, keep a straight face
    tactics: Thrust back whoever walks up to him. It costs him Stress, so one hero can draw the thrust and another go in.
    setting: city
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 10 }
    stress: { max: 4 }
    experiences:
      - { name: Standing Guard, bonus: 3 }
    attack: { name: Gilded Halberd, modifier: "7", range: veryClose, damage: 2d6+15, types: [physical] }
    lunge: 3
  items:
    - name: That Is Close Enough
      type: feature
      icon: halberd
      system:
        description: <p>The butt end, the first time.</p>
        ability:
          kind: reaction
          cost: { stress: 2 }
          trigger: { kind: approached, range: melee }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: forcedMove, direction: away, amount: "2" }
            - { kind: mark, track: stress }
    - name: Clear the Room
      type: feature
      icon: push
      system:
        description: <p>The audience is at an end.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose, count: 2 }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "2" }
            - { kind: forbid, action: reposition }
            - { kind: mark, track: stress }

- name: The Headsman
  type: adversary
  icon: executioner-hood
  system:
    summary: He has never had a complaint.
    motives: One to kneel, one to swing
    tactics: Put a hero on their knees, then raise the axe. It is always Severe, so somebody must get them up, or move him.
    setting: city
    tier: 4
    role: bruiser
    difficulty: 18
    thresholds: { major: 17, severe: 25 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Necks, bonus: 3 }
    attack: { name: Flat of the Axe, modifier: "6", range: melee, damage: 2d8+20, types: [physical] }
    lunge: 2
  items:
    - name: Just Here, Please
      type: feature
      icon: kneeling
      system:
        description: <p>There is a little cushion.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, range: melee }
            - kind: condition
              name: On the Block
              sole: true
              until: [sourceDefeated, sceneEnds]
              rules:
                - { kind: forbid, action: move }
            - { kind: mark, track: stress, amount: "2" }
    - name: One Clean Stroke
      type: feature
      icon: sharp-axe
      system:
        description: <p>It is customary to tip.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee, having: On the Block }
          effects:
            - { kind: attack }
            - kind: damage
              amount: "@severe+6"
              types: [physical]
              only:
                - { kind: status, of: other, name: On the Block }

- name: Lord Chamberlain
  type: adversary
  icon: ringmaster
  system:
    summary: Nothing happens at court unless he has put it on the list, and your victory is not on the list.
    motives: Keep order, keep the order
    tactics: Stay near the guards, who cannot be made Vulnerable or Restrained while he watches. The heroes must part them or fell him.
    setting: city
    tier: 4
    role: leader
    difficulty: 19
    thresholds: { major: 16, severe: 24 }
    hp: { max: 11 }
    stress: { max: 5 }
    experiences:
      - { name: Protocol, bonus: 3 }
    attack: { name: White Wand, modifier: "8", range: close, damage: 2d6+15, types: [magic] }
  items:
    - name: Not Before Their Majesties
      type: feature
      icon: scroll-unfurled
      system:
        description: <p>One simply does not fall over.</p>
        ability:
          kind: passive
          targets: { who: allies, pick: all, range: close }
          effects:
            - { kind: unaffected, name: vulnerable }
            - { kind: unaffected, name: restrained }
            - { kind: modify, stat: attack, amount: "1" }
    - name: Announce
      type: feature
      icon: trumpet-flag
      system:
        description: <p>He gives all their titles, and then they hit you.</p>
        ability:
          cost: { stress: 2 }
          targets: { who: allies, range: far }
          effects:
            - { kind: spotlight }
    - name: You Were Not Announced
      type: feature
      icon: halt
      system:
        description: <p>Kindly go out and come in again.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: forcedMove, direction: away, range: far }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: mark, track: stress }

- name: Court Astrologer
  type: adversary
  icon: wizard-face
  system:
    summary: Her predictions always come true. She sees to it personally.
    motives: Foresee, arrange
    tactics: Call a conjunction whenever heroes stand side by side. It finds only those with a friend in Melee as it lands.
    setting: city
    tier: 4
    role: ranged
    difficulty: 17
    thresholds: { major: 15, severe: 22 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: The Heavens, bonus: 3 }
    attack: { name: Falling Star, modifier: "7", range: far, damage: 2d6+15, types: [magic] }
  items:
    - name: Conjunction
      type: feature
      icon: star-formation
      system:
        description: <p>Two bodies, much too close together.</p>
        ability:
          cost: { stress: 1, usesPerScene: 2 }
          targets: { pick: all, range: far, only: [{ kind: nearby, of: other, side: enemies, range: melee }] }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: damage, amount: 2d6+12, types: [magic] }
    - name: Cast Your Chart
      type: feature
      icon: astrolabe
      system:
        description: <p>Oh dear. And were you born at night?</p>
        ability:
          cost: { stress: 1 }
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - kind: condition
              name: Ill-Starred
              until: [rollsHope, sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
            - { kind: lose, pool: hope, amount: "2" }
            - { kind: mark, track: stress, amount: "2" }

- name: The Regent
  type: adversary
  icon: throne-king
  system:
    summary: She is only minding it until the prince is old enough. He is fifty-three.
    motives: Oblige everyone, be owed
    tactics: Make offers that cost something either way. Every blow at her is treason and gives the GM Fear, so talk is cheaper.
    setting: city
    tier: 4
    role: social
    difficulty: 19
    thresholds: { major: 15, severe: 22 }
    hp: { max: 7 }
    stress: { max: 6 }
    experiences:
      - { name: Favours, bonus: 3 }
    attack: { name: Signet Ring, modifier: "5", range: melee, damage: 1d6+7, types: [physical] }
    lunge: 2
  items:
    - name: A Small Favour
      type: feature
      icon: royal-love
      system:
        description: <p>You are quite free to refuse. People have.</p>
        ability:
          targets: { range: close }
          effects:
            - kind: choose
              effects:
                - { kind: mark, track: stress, amount: "2" }
                - kind: condition
                  name: Obliged
                  until: [sceneEnds]
                  rules:
                    - { kind: modify, stat: damage, amount: "-4" }
                    - { kind: edge, edge: disadvantage, rolls: presence }
    - name: High Treason
      type: feature
      icon: gibbet
      system:
        description: <p>A clerk writes down the time.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage, severity: major }
          targets: { who: self }
          effects:
            - { kind: gain, pool: fear }
