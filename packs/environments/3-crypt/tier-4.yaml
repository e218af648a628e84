- name: The Court of Last Appeal
  type: environment
  icon: tribunal-jury
  system:
    summary: The dead may ask for their lives back here. There is a first time for everything.
    motives: Hear it all, forget nothing, adjourn
    tactics: A talk, for a soul. Call a witness against whoever argues best, and let a Critical move the gallery.
    setting: crypt
    tier: 4
    role: social
    difficulty: 18
  items:
    - name: Call the Witness
      type: feature
      icon: ghost
      system:
        description: <p>You had hoped that they would not remember.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: presence, or: knowledge }
            - { kind: mark, track: stress, amount: "2" }
            - { kind: gain, pool: hope, on: avoided }
    - name: Contempt
      type: feature
      icon: banging-gavel
      system:
        description: <p>You will address the court when it has finished with your friend.</p>
        ability:
          cost: { fear: 1 }
          targets: { range: veryFar }
          effects:
            - kind: condition
              name: In Contempt
              until: [anyFear, sceneEnds]
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
                - { kind: forbid, action: hope }
            - { kind: mark, track: stress }
    - name: A Stir in the Gallery
      type: feature
      icon: three-friends
      system:
        description: <p>Some of them had forgotten what it was to want something.</p>
        ability:
          kind: passive
          cost: { usesPerScene: 1 }
          trigger: { kind: heroRoll, outcomes: [critical] }
          targets: { pick: all, range: veryFar }
          effects:
            - { kind: gain, pool: hope }
