- name: The Leads
  type: environment
  icon: chimney
  system:
    summary: The other street plan, sixty feet up, with no railings.
    motives: Slope, crumble, end suddenly
    tactics: A chase over the roofs. Offer each gap as a choice of what to lose.
    setting: city
    tier: 2
    role: traversal
    difficulty: 14
  items:
    - name: Wider Than It Looked
      type: feature
      icon: jump-across
      system:
        description: <p>You are committed by the time you notice.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: agility, or: strength }
            - kind: choose
              effects:
                - { kind: mark, track: armor }
                - { kind: mark, track: stress, amount: "2" }
                - { kind: mark, track: hp }
    - name: Washing Day
      type: feature
      icon: clothesline
      system:
        description: <p>A wet sheet, at the worst moment.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - kind: condition
              name: Tangled
              until: [rollsHope, sceneEnds]
              rules:
                - { kind: modify, stat: speed, amount: "-2" }
                - { kind: edge, edge: disadvantage, rolls: agility }
    - name: A Slate Goes
      type: feature
      icon: falling-rocks
      system:
        description: <p>It takes a long time to land, and everybody looks up.</p>
        ability:
          kind: reaction
          trigger: { kind: heroRoll, outcomes: [failureFear] }
          targets: { who: self }
          effects:
            - { kind: gain, pool: tension }
