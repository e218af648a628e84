- name: Effigy Knight
  type: adversary
  icon: stone-bust
  system:
    summary: Alabaster, with a little dog at his feet. The man underneath was nothing like so brave.
    motives: Shield the family, look well
    tactics: Keep him at the elbow of something frail. The heroes must part them with a shove, or go through him first.
    setting: crypt
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Vigil, bonus: 3 }
    attack: { name: Stone Sword, modifier: "5", range: melee, damage: 2d6+11, types: [physical] }
    lunge: 2
  items:
    - name: Faithful unto Death
      type: feature
      icon: attached-shield
      system:
        description: <p>And, it turns out, after.</p>
        ability:
          kind: passive
          targets: { who: allies, pick: all, range: melee }
          effects:
            - { kind: reduction, amount: "3" }
    - name: Lie in State
      type: feature
      icon: stone-tablet
      system:
        description: <p>Your hands want to fold themselves.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - kind: condition
              name: Turning to Stone
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: refresh, amount: "-4" }
                - { kind: reduction, amount: "2" }
            - { kind: mark, track: stress, amount: "2" }

- name: Embalmer
  type: adversary
  icon: plague-doctor-profile
  system:
    summary: He would like to get started, and feels that your being alive is a detail.
    motives: Wrap, dry, label
    tactics: Wrap whoever is about to be hit. The linen halves one blow, so a cheap jab should come before the big swing.
    setting: crypt
    tier: 3
    role: support
    difficulty: 16
    thresholds: { major: 11, severe: 15 }
    hp: { max: 9 }
    stress: { max: 5 }
    experiences:
      - { name: Preservation, bonus: 3 }
    attack: { name: Long Hook, modifier: "5", range: close, damage: 2d6+14, types: [physical] }
  items:
    - name: Another Layer
      type: feature
      icon: bandage-roll
      system:
        description: <p>Hold this end.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close, includeSelf: true }
          effects:
            - kind: condition
              name: Wrapped
              until: [takesDamage, sceneEnds]
              rules:
                - { kind: resistance, types: [physical, magic] }
    - name: Natron
      type: feature
      icon: powder-bag
      system:
        description: <p>It draws out the moisture, and you are mostly moisture.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: line, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: lose, pool: stamina, amount: "4" }

- name: Canopic Jar
  type: adversary
  icon: covered-jar
  system:
    summary: It holds somebody's liver, and takes the duty seriously.
    motives: Stay near the owner, keep the lid on
    tactics: Keep them beside their masters, whom they mend. One that is smashed there wounds whoever it stood next to.
    setting: crypt
    tier: 3
    role: minion
    difficulty: 14
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Keeping, bonus: 3 }
    attack: { name: Bitter Splash, modifier: "3", range: veryClose, damage: "8", types: [magic] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "8" }
    - name: Top Up
      type: feature
      icon: pouring-pot
      system:
        description: <p>Still good.</p>
        ability:
          cost: { usesPerScene: 1 }
          targets: { who: allies, range: veryClose }
          effects:
            - { kind: clear, track: hp, amount: "1" }
            - { kind: clear, track: stress }
    - name: He Needed That
      type: feature
      icon: broken-pottery
      system:
        description: <p>Somebody nearby clutches his side.</p>
        ability:
          kind: passive
          trigger: { kind: defeated }
          only: [{ kind: nearby, of: holder, side: allies, range: melee }]
          targets: { who: allies, range: melee }
          effects:
            - { kind: mark, track: hp }

- name: Keener
  type: adversary
  icon: screaming
  system:
    summary: She cries before a death, and does not care to be made a liar.
    motives: Foretell, make sure
    tactics: Keen for the most wounded hero. It costs them HP as each turn ends, until they Recover or she takes Major damage.
    setting: crypt
    tier: 3
    role: ranged
    difficulty: 15
    thresholds: { major: 11, severe: 14 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Pedigrees, bonus: 3 }
    attack: { name: Thin Scream, modifier: "5", range: far, damage: 2d6+12, types: [magic] }
  items:
    - name: Keen for You
      type: feature
      icon: despair
      system:
        description: <p>She has the name right, and the nickname.</p>
        ability:
          cost: { stress: 2 }
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: condition
              name: Mourned
              sole: true
              until: [sourceMajor, sceneEnds]
              rules:
                - { kind: ongoing, at: turnEnds, effects: [{ kind: mark, track: hp }] }

- name: The Late King
  type: adversary
  icon: crowned-skull
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: He has not been succeeded, because he has not been told.
    motives: Hold court, take it all with him
    tactics: Tax the heroes from his bier while the jars mend him. Once he is up, nobody should start a turn at his side.
    setting: crypt
    tier: 3
    role: solo
    difficulty: 18
    thresholds: { major: 13, severe: 17 }
    hp: { max: 28 }
    stress: { max: 6 }
    experiences:
      - { name: Reigning, bonus: 3 }
    attack: { name: Sceptre, modifier: "6", range: veryClose, damage: 2d8+11, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - name: Death Duties
      type: feature
      icon: crown-coin
      system:
        description: <p>They have always been payable by somebody else.</p>
        ability:
          phases: [1]
          cost: { stress: 1 }
          targets: { range: far, count: 2 }
          effects:
            - kind: choose
              effects:
                - { kind: lose, pool: stamina, amount: "4" }
                - { kind: mark, track: armor }
                - { kind: mark, track: stress, amount: "2" }
    - name: Send for My Things
      type: feature
      icon: egyptian-urns
      system:
        description: <p>He was buried with everything that he might need.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Canopic Jar, uuid: "@[adversaries/canopic-jar]", amount: "2", range: melee }
    - name: Somebody Tells Him
      type: feature
      icon: stone-throne
      system:
        description: <p>There is a long silence. Then he puts his feet on the floor.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 50 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: mark, track: stress }
            - { kind: gain, pool: fear, amount: "2", to: self, on: always }
    - name: Court Mourning
      type: feature
      icon: death-zone
      system:
        description: <p>If he is dead, then so is everyone.</p>
        ability:
          kind: passive
          phases: [2]
          targets: { who: self }
          effects:
            - kind: zone
              name: Chill of the Tomb
              look: dark
              size: 1
              affects: enemies
              effects:
                - { kind: lose, pool: stamina, amount: "2" }
    - name: Bury Them with Me
      type: feature
      icon: tumulus
      system:
        description: <p>The ceiling was built to do this once.</p>
        ability:
          great: 4
          cost: { usesPerScene: 1 }
          targets: { pick: group, range: far }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d8+14, types: [physical], half: true }
            - { kind: condition, name: restrained }
            - { kind: zone, name: Rubble, look: rough, size: 3, on: always, difficult: true }
