- name: Boundary Oak
  type: adversary
  icon: evil-tree
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: It marks the edge of the forest, and has been marking it a little further out each year.
    motives: Advance the boundary
    tactics: Wade in, so that its roots double the price of stepping away. The heroes must leave early, or pay to Block.
    setting: forest
    tier: 3
    role: bruiser
    difficulty: 16
    thresholds: { major: 13, severe: 17 }
    hp: { max: 11 }
    stress: { max: 4 }
    experiences:
      - { name: Standing Its Ground, bonus: 3 }
    attack: { name: Bough, modifier: "4", range: veryClose, damage: 2d8+11, types: [physical] }
    lunge: 1
  items:
    - name: Heaving Roots
      type: feature
      icon: tree-roots
      system:
        description: <p>Most of it is under you.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: zone, name: Roots, look: rough, size: 2, affects: enemies, difficult: true }
    - name: Beat the Bounds
      type: feature
      icon: tree-branch
      system:
        description: <p>So that you will remember where they are.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: lose, pool: stamina, amount: "2" }

- name: Fetch
  type: adversary
  icon: two-shadows
  system:
    summary: It has your walk already, and is working on the laugh.
    motives: Study, resemble, replace
    tactics: Twin it with a hero, who then feels every wound that it takes. Do the others hold off until that hero can Recover?
    setting: forest
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 10 }
    stress: { max: 4 }
    experiences:
      - { name: Being You, bonus: 3 }
    attack: { name: Your Own Best Blow, modifier: "5", range: melee, damage: 2d6+13, types: [magic] }
    lunge: 2
  items:
    - name: Take After You
      type: feature
      icon: mirror-mirror
      system:
        description: <p>It is rather better at it than you are.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: condition, name: Twinned, sole: true, until: [sourceDefeated, sceneEnds] }
            - { kind: lose, pool: hope, amount: "2" }
            - { kind: condition, name: In Your Likeness, to: self, until: [sceneEnds] }
    - name: That Hurt Us
      type: feature
      icon: shattered-heart
      system:
        description: <p>You both say it at once.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage }
          only: [{ kind: status, of: holder, name: In Your Likeness }]
          targets: { pick: all, range: veryFar, having: Twinned }
          effects:
            - { kind: mark, track: stress }

- name: Thornshot
  type: adversary
  icon: woman-elf-face
  system:
    summary: She is not where the arrow came from, and has not been for some time.
    motives: Keep her distance, leave a keepsake
    tactics: "Shoot whoever hangs back: her arrows need room to grow. The safest place is close to her."
    setting: forest
    tier: 3
    role: ranged
    difficulty: 15
    thresholds: { major: 11, severe: 14 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Not Being Seen, bonus: 3 }
    attack: { name: Blackthorn Arrow, modifier: "5", range: far, damage: 2d6+11, types: [physical] }
  items:
    - name: Grows in Flight
      type: feature
      icon: thorned-arrow
      system:
        description: <p>It left the string as a seed.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "3", when: [{ kind: within, range: close, not: true }] }
    - name: Keepsake
      type: feature
      icon: thorny-vine
      system:
        description: <p>By evening it will be in leaf.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: far }
          effects:
            - { kind: attack }
            - kind: condition
              name: Taking Root
              until: [sceneEnds]
              rules:
                - kind: ongoing
                  at: turnEnds
                  effects:
                    - { kind: condition, name: restrained }
                    - { kind: mark, track: stress }

- name: Ring Piper
  type: adversary
  icon: pan-flute
  system:
    summary: He knows one tune. Nobody has heard the end of it.
    motives: Get everybody up, keep them up
    tactics: Draw the ring round heroes who have blows coming. Inside it they cannot Dodge, Block or Interrupt.
    setting: forest
    tier: 3
    role: support
    difficulty: 16
    thresholds: { major: 11, severe: 15 }
    hp: { max: 9 }
    stress: { max: 5 }
    experiences:
      - { name: Dance Music, bonus: 3 }
    attack: { name: Shrill Note, modifier: "5", range: close, damage: 2d6+9, types: [magic] }
  items:
    - name: Fairy Ring
      type: feature
      icon: mushrooms-cluster
      system:
        description: <p>Your feet are having a wonderful time.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, range: close, radius: melee }
          effects:
            - kind: zone
              name: Fairy Ring
              look: light
              size: 1
              affects: enemies
              rounds: 2
              rules:
                - { kind: forbid, action: reactions }
    - name: Change Partners
      type: feature
      icon: spinning-ribbons
      system:
        description: <p>His friends have danced this one before.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close, count: 2 }
          effects:
            - { kind: modify, stat: attack, amount: "2", until: [nextAttack] }
            - { kind: recover, amount: "1" }
