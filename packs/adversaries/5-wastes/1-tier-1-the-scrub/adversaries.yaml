- name: Road Agent
  type: adversary
  icon: bandana
  system:
    summary: There has been no road for years, but he keeps up the agency.
    motives: Rope, drag, go through the pockets
    tactics: Rope a hero to run them out of Stamina. He is at his worst against the Winded, so nobody should overreach near him.
    setting: wastes
    tier: 1
    role: standard
    difficulty: 12
    thresholds: { major: 6, severe: 10 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Ambush, bonus: 2 }
    attack: { name: Cleaver, modifier: "2", range: melee, damage: 1d6+2, types: [physical] }
    lunge: 1
  items:
    - name: Rope and Drag
      type: feature
      icon: lasso
      system:
        description: <p>You see a good deal of the country.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: attack }
            - { kind: forcedMove, direction: toward, amount: "3" }
            - { kind: lose, pool: stamina, amount: "3" }
    - name: Kick Them While They Are Down
      type: feature
      icon: boot-kick
      system:
        description: <p>It is the only time that he does.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "3", when: [{ kind: status, of: other, name: winded }] }

- name: Patient Vulture
  type: adversary
  icon: vulture
  system:
    summary: It does not want to rush you.
    motives: Circle, encourage, wait
    tactics: Circle a hero who is hurt. They tire until they clear some HP or bring it down, and its friends hit harder under it.
    setting: wastes
    tier: 1
    role: support
    difficulty: 12
    thresholds: { major: 5, severe: 9 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Prognosis, bonus: 2 }
    attack: { name: Trial Peck, modifier: "2", range: veryClose, damage: 1d4+2, types: [physical] }
    lunge: 1
  items:
    - name: Circle
      type: feature
      icon: cycle
      system:
        description: <p>Its shadow goes by, and goes by, and goes by.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: condition
              name: Circled
              until: [clearsHp, sourceDefeated, sceneEnds]
              rules:
                - { kind: modify, stat: refresh, amount: "-3" }
            - { kind: mark, track: stress }
    - name: A Little to the Left
      type: feature
      icon: carrion
      system:
        description: <p>It knows where everything is kept.</p>
        ability:
          kind: passive
          trigger: { kind: allyDealsDamage, within: veryClose }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: addDamage, amount: "1" }

- name: Tumblethorn
  type: adversary
  icon: tumbleweed
  system:
    summary: A hedge that has given up on settling down.
    motives: Roll, snag, seed
    tactics: Roll through the party and out the far side. Hard blows scatter burrs, so the heroes should choose where they hit it.
    setting: wastes
    tier: 1
    role: horde
    difficulty: 11
    thresholds: { major: 5, severe: 9 }
    hp: { max: 11 }
    stress: { max: 2 }
    experiences:
      - { name: Following the Wind, bonus: 2 }
    attack: { name: Thorns, modifier: "1", range: melee, damage: 1d8+4, types: [physical] }
    lunge: 1
  items:
    - from: features/horde
      system:
        ability: { x: 1d4+1 }
    - name: Roll Through
      type: feature
      icon: whirlwind
      system:
        description: <p>It takes a little of everybody with it.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: line, range: close }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: lose, pool: stamina, amount: "2" }
            - { kind: mark, track: stress }
            - { kind: move, way: through, range: close, on: always }
    - name: Shed Burrs
      type: feature
      icon: spiky-field
      system:
        description: <p>Next year there will be hundreds.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage, severity: major }
          targets: { who: self }
          effects:
            - { kind: zone, name: Burrs, look: rough, size: 1, affects: enemies, difficult: true, most: 2 }

- name: Jumping Cholla
  type: adversary
  icon: cactus
  system:
    summary: People say that it does not really jump. They say so from a distance.
    motives: Let go of a piece, travel
    tactics: Stick a joint in whoever saves Stamina for defence. Heroes who hit it up close should step away before their next turn.
    setting: wastes
    tier: 1
    role: ranged
    difficulty: 11
    thresholds: { major: 5, severe: 8 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Standing About, bonus: 2 }
    attack: { name: Flung Joint, modifier: "2", range: close, damage: 1d6+3, types: [physical] }
  items:
    - name: Come Along With Me
      type: feature
      icon: cactus-pot
      system:
        description: <p>Pull it off, and now it is in your hand.</p>
        ability:
          cost: { stress: 2 }
          targets: { range: close }
          effects:
            - { kind: attack }
            - kind: condition
              name: Spined
              until: [sceneEnds]
              rules:
                - { kind: ongoing, at: turnEnds, effects: [{ kind: lose, pool: stamina, amount: "3" }] }
    - name: Do Not Lean
      type: feature
      icon: spikes
      system:
        description: <p>There is no good side.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - kind: zone
              name: Spines
              look: rough
              size: 1
              affects: enemies
              effects:
                - { kind: mark, track: stress }
