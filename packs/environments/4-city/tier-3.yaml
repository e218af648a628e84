- name: The Masked Ball
  type: environment
  icon: carnival-mask
  system:
    summary: Everyone knows who everyone is, except for you.
    motives: Flatter, overhear, unmask
    tactics: A talk. Start the clock to midnight at once, and sweep away whoever is getting somewhere.
    setting: city
    tier: 3
    role: social
    difficulty: 16
  items:
    - name: May I Have This Dance?
      type: feature
      icon: ballerina-shoes
      system:
        description: <p>It is not a question, and it has eleven figures.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: finesse, or: presence }
            - { kind: condition, name: restrained, until: [rollsHope] }
            - { kind: edge, edge: advantage, on: avoided }
    - name: Masks Off at Midnight
      type: feature
      icon: domino-mask
      system:
        description: <p>The orchestra has begun to watch the clock.</p>
        ability:
          cost: { usesPerScene: 1 }
          targets: { pick: all, range: veryFar }
          effects:
            - { kind: countdown, countdown: { name: Midnight, start: "6" }, delays: true }
            - { kind: reactionRoll, trait: presence }
            - kind: condition
              name: Unmasked
              until: [sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: presence }
            - { kind: mark, track: stress }
