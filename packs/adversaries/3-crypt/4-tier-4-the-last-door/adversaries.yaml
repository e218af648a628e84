- name: Weigher of Hearts
  type: adversary
  icon: anubis
  system:
    summary: The feather is regulation. He is tired of being asked.
    motives: Weigh, record, call the next
    tactics: Weigh whoever has spent their Hope. A hero with some left loses that, and a hero with none loses HP.
    setting: crypt
    tier: 4
    role: leader
    difficulty: 19
    thresholds: { major: 16, severe: 24 }
    hp: { max: 11 }
    stress: { max: 5 }
    experiences:
      - { name: Judgement, bonus: 3 }
    attack: { name: The Verdict, modifier: "8", range: close, damage: 2d6+16, types: [magic] }
  items:
    - name: On the Scales
      type: feature
      icon: scales
      system:
        description: <p>It comes out quite easily.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: mark, track: hp, amount: "2", only: [{ kind: holds, of: other, supply: hope, not: true }] }
            - { kind: lose, pool: hope, amount: "3" }
            - { kind: mark, track: stress }
    - name: Next
      type: feature
      icon: pointing
      system:
        description: <p>He does not look up.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: far }
          effects:
            - { kind: edge, edge: advantage }
            - { kind: spotlight, half: true }

- name: Coffin Worm
  type: adversary
  icon: worm-mouth
  prototypeToken: { width: 3, height: 3 }
  system:
    summary: It began like all the others, and simply never had a lean year.
    motives: Come up, swallow, go down
    tactics: Swallow one hero and keep fighting. Severe damage makes it cough them up, so the others must put everything into one blow.
    setting: crypt
    tier: 4
    role: bruiser
    difficulty: 18
    thresholds: { major: 17, severe: 25 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Tunnels, bonus: 3 }
    attack: { name: Ring of Teeth, modifier: "6", range: veryClose, damage: 2d8+16, types: [physical] }
    lunge: 2
  items:
    - name: Swallow
      type: feature
      icon: swallower
      system:
        description: <p>You are a little early.</p>
        ability:
          cost: { stress: 2 }
          targets: { range: veryClose }
          effects:
            - { kind: attack }
            - { kind: forcedMove, direction: toward, range: melee }
            - kind: condition
              name: Swallowed
              sole: true
              until: [sourceSevere, sceneEnds]
              rules:
                - { kind: forbid, action: move }
                - { kind: ongoing, at: turnStarts, effects: [{ kind: damage, amount: 1d10, types: [physical] }] }

- name: Death's Understudy
  type: adversary
  icon: reaper-scythe
  system:
    summary: He has known the part for ages, and tonight he is going on.
    motives: Make an impression, finish somebody
    tactics: Go for heroes with half of their HP marked, whom he hits far harder. They should drink before they need to.
    setting: crypt
    tier: 4
    role: standard
    difficulty: 18
    thresholds: { major: 16, severe: 24 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Entrances, bonus: 3 }
    attack: { name: Borrowed Scythe, modifier: "7", range: veryClose, damage: 2d6+14, types: [magic] }
    lunge: 3
  items:
    - name: His Big Scene
      type: feature
      icon: drama-masks
      system:
        description: <p>He only knows the last act.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "4", when: [{ kind: marked, of: other, track: hp }] }
            - { kind: edge, edge: advantage, rolls: attacks, when: [{ kind: marked, of: other, track: hp }] }
    - name: Turn the Glass
      type: feature
      icon: hourglass
      system:
        description: <p>He gives it a little shake, to help.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - kind: condition
              name: Overdue
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: major, amount: "-4" }
                - { kind: modify, stat: severe, amount: "-4" }
            - { kind: mark, track: stress }

- name: The Forgotten
  type: adversary
  icon: shadow-follower
  system:
    summary: Everyone whom nobody remembers. It is by far the larger party.
    motives: Be noticed, be joined
    tactics: Drift toward the archers. Blows from beyond Very Close do half, so somebody has to go and look them in the face.
    setting: crypt
    tier: 4
    role: horde
    difficulty: 17
    thresholds: { major: 15, severe: 23 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Going Unnoticed, bonus: 3 }
    attack: { name: Plucking Fingers, modifier: "6", range: melee, damage: 2d6+18, types: [magic] }
    lunge: 2
  items:
    - from: features/horde
      system:
        ability: { x: 1d8+10 }
    - name: Hard to Picture
      type: feature
      icon: invisible
      system:
        description: <p>You had it a moment ago.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: resistance, types: [physical, magic], when: [{ kind: within, range: veryClose, not: true }] }
    - name: What Was Your Name?
      type: feature
      icon: uncertainty
      system:
        description: <p>It began with an M. Or that was the dog.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: forbid, action: hope, until: [sceneEnds] }
