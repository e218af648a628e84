- name: The Path That Wanders
  type: environment
  icon: forest-entrance
  system:
    summary: It goes to the same place as ever, when it feels like it.
    motives: Fork, double back, get dark
    tactics: A journey. Let a failed roll cost daylight, and bring the wolves only once the party is tired.
    setting: forest
    tier: 1
    role: traversal
    difficulty: 12
  items:
    - name: That Stump Again
      type: feature
      icon: axe-in-stump
      system:
        description: <p>Those are your own footprints, and they look fresher than you do.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: instinct, or: knowledge }
            - { kind: choose, effects: [{ kind: mark, track: stress }, { kind: lose, pool: hope, amount: "2" }] }
    - name: Keeping Pace
      type: feature
      icon: paw-print
      system:
        description: <p>On the left, and now on the right as well.</p>
        ability:
          kind: reaction
          cost: { fear: 1, usesPerScene: 1 }
          trigger: { kind: heroRoll, outcomes: [failureFear, successFear] }
          targets: { pick: all, range: veryFar }
          effects:
            - { kind: countdown, countdown: { name: The Wolves Close In, start: "4" }, delays: true }
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d4+1, types: [physical] }
