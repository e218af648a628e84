- name: Charnel Heap
  type: adversary
  icon: triple-skulls
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: Four centuries of the poor, stacked by size, and finally acting together.
    motives: Slide, bury, add to the pile
    tactics: Spill it over the front rank. It leaves skulls behind, so the hero who finishes it should have Stamina in hand.
    setting: crypt
    tier: 2
    role: bruiser
    difficulty: 14
    thresholds: { major: 9, severe: 13 }
    hp: { max: 11 }
    stress: { max: 3 }
    experiences:
      - { name: Filling a Corridor, bonus: 2 }
    attack: { name: Armful of Arms, modifier: "3", range: melee, damage: 1d10+9, types: [physical] }
    lunge: 1
  items:
    - name: Subside
      type: feature
      icon: falling-rocks
      system:
        description: <p>Shins, mostly.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: condition, name: restrained }
            - { kind: zone, name: Loose Bones, look: rough, size: 1, on: always, difficult: true }
    - name: The Top Row
      type: feature
      icon: chewed-skull
      system:
        description: <p>They roll a little way, and turn round.</p>
        ability:
          kind: passive
          trigger: { kind: defeated }
          targets: { who: self }
          effects:
            - { kind: summon, name: Chatterer, uuid: "@[adversaries/chatterer]", amount: "2", range: melee }

- name: Chatterer
  type: adversary
  icon: happy-skull
  system:
    summary: It has had nobody to talk to but femurs.
    motives: Roll up, bite, hang on
    tactics: Clamp them on to whoever the big blow is aimed at. Is it worth an attack to knock one off?
    setting: crypt
    tier: 2
    role: minion
    difficulty: 12
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Gossip, bonus: 2 }
    attack: { name: Nip, modifier: "2", range: melee, damage: "5", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "6" }
    - name: Clamp On
      type: feature
      icon: front-teeth
      system:
        description: <p>It goes on talking, through your boot.</p>
        ability:
          targets: { range: melee }
          effects:
            - { kind: attack }
            - kind: condition
              name: Hobbled
              until: [sourceDefeated, sceneEnds]
              rules:
                - { kind: modify, stat: evasion, amount: "-2" }
                - { kind: modify, stat: speed, amount: "-1" }

- name: Ghoul Epicure
  type: adversary
  icon: gluttonous-smile
  system:
    summary: He can tell you the year, and which side of the hill.
    motives: Sample, savour, lay down for later
    tactics: Go for heroes with no Stamina left. Major damage feeds him, so even a Block that only softens the blow is worth it.
    setting: crypt
    tier: 2
    role: standard
    difficulty: 14
    thresholds: { major: 8, severe: 12 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Vintages, bonus: 2 }
    attack: { name: Long Nails, modifier: "4", range: melee, damage: 1d8+6, types: [physical] }
    lunge: 2
  items:
    - name: A Good Mouthful
      type: feature
      icon: meat
      system:
        description: <p>Young, but with promise.</p>
        ability:
          kind: passive
          trigger: { kind: dealsDamage, severity: major }
          targets: { who: self }
          effects:
            - { kind: clear, track: hp, amount: "1" }
    - name: Let It Breathe
      type: feature
      icon: tongue
      system:
        description: <p>One lick, and the arm is no longer yours.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: melee }
          effects:
            - { kind: attack }
            - { kind: forbid, action: reactions, until: [turnStarts] }
            - { kind: mark, track: stress }

- name: The Sexton
  type: adversary
  icon: dig-dug
  system:
    summary: He knows where everybody is, and where you are going.
    motives: Measure, allot, fill in
    tactics: Measure one hero, and send everything at them. They can Recover, hide behind their friends, or bring him down.
    setting: crypt
    tier: 2
    role: leader
    difficulty: 15
    thresholds: { major: 8, severe: 12 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Plots, bonus: 2 }
    attack: { name: Sharpened Spade, modifier: "5", range: veryClose, damage: 1d8+6, types: [physical] }
    lunge: 1
  items:
    - name: Measure Up
      type: feature
      icon: measure-tape
      system:
        description: <p>Five foot nine, and he allows for the boots.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: condition, name: Measured, sole: true, until: [sourceDefeated, sceneEnds] }
            - { kind: lose, pool: hope }
            - { kind: mark, track: stress }
    - name: A Place Is Ready
      type: feature
      icon: coffin
      system:
        description: <p>They do hate to see a good hole wasted.</p>
        ability:
          kind: passive
          targets: { who: allies, pick: all, range: far, includeSelf: true }
          effects:
            - { kind: modify, stat: damage, amount: "3", when: [{ kind: status, of: other, name: Measured }] }
    - name: Knock Twice
      type: feature
      icon: hammer-nails
      system:
        description: <p>The wall beside you has been listening.</p>
        ability:
          type: exploit
          cost: { fear: 1, usesPerScene: 2 }
          targets: { range: close }
          effects:
            - kind: summon
              name: Chatterer
              uuid: "@[adversaries/chatterer]"
              amount: "2"
              range: melee
              where: target

- name: Knocker
  type: adversary
  icon: haunting
  system:
    summary: One knock for yes, two for no, and a candlestick for anything harder.
    motives: Throw things, be elsewhere
    tactics: Slip through the wall when a hero gets near. That costs it Stress, so they can wear it out or just shoot it.
    setting: crypt
    tier: 2
    role: ranged
    difficulty: 13
    thresholds: { major: 7, severe: 10 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Furniture, bonus: 2 }
    attack: { name: Flung Urn, modifier: "4", range: far, damage: 1d8+6, types: [physical] }
  items:
    - name: In the Next Room
      type: feature
      icon: secret-door
      system:
        description: <p>Knock, knock.</p>
        ability:
          kind: reaction
          cost: { stress: 2 }
          trigger: { kind: approached, range: melee }
          targets: { who: self }
          effects:
            - { kind: move, way: away, range: veryClose, teleports: true }
    - name: Rearrange
      type: feature
      icon: wooden-chair
      system:
        description: <p>It thinks that you would look better over there.</p>
        ability:
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "3" }
            - { kind: mark, track: stress }
