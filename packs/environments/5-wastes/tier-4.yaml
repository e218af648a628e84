- name: The Ash Storm
  type: environment
  icon: sandstorm
  system:
    summary: A burnt country, going past at sixty miles an hour.
    motives: Blind, bury, scour
    tactics: A fight that nobody wants to prolong. Start the wall of ash early, and let the heroes race it.
    setting: wastes
    tier: 4
    role: event
    difficulty: 18
  items:
    - name: Drift
      type: feature
      icon: dust-cloud
      system:
        description: <p>It was at your ankles when you last looked.</p>
        ability:
          targets: { pick: group, range: veryFar, radius: melee }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: condition, name: restrained }
            - kind: zone
              name: Ash Drift
              look: fog
              size: 1
              on: always
              difficult: true
              most: 3
              rules:
                - { kind: edge, edge: disadvantage, rolls: against }
    - name: Here Comes the Wall
      type: feature
      icon: tornado
      system:
        description: <p>What you have had so far was the edge.</p>
        ability:
          cost: { fear: 1 }
          targets: { pick: all, range: veryFar, who: everyone }
          effects:
            - { kind: countdown, countdown: { name: The Wall of Ash, start: "6" }, delays: true }
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d6+10, types: [physical], half: true }
