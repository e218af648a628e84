- name: The Crown Fire
  type: environment
  icon: burning-forest
  system:
    summary: It is travelling through the treetops, and dropping things.
    motives: Leap ahead, cut off, spare nobody
    tactics: A fight or a flight. Drop fire where it splits the party, and remember that it burns both sides.
    setting: forest
    tier: 3
    role: event
    difficulty: 16
  items:
    - name: A Bough Comes Down
      type: feature
      icon: burning-tree
      system:
        description: <p>Still alight, and as long as a barn.</p>
        ability:
          cost: { fear: 1 }
          targets: { pick: group, range: veryFar, radius: melee }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d8+7, types: [physical] }
            - kind: zone
              name: Burning Timber
              look: fire
              size: 1
              on: always
              most: 3
              effects:
                - { kind: damage, amount: 1d8, types: [physical] }
    - name: The Wind Turns
      type: feature
      icon: smoke-bomb
      system:
        description: <p>You could see your hand, a moment ago.</p>
        ability:
          targets: { pick: group, range: veryFar }
          effects:
            - kind: zone
              name: Smoke
              look: fog
              size: 3
              rounds: 1
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
              effects:
                - { kind: reactionRoll, trait: strength }
                - { kind: mark, track: stress }
