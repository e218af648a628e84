- name: The Long Stair
  type: environment
  icon: 3d-stairs
  system:
    summary: Seven miles down, cut for something with a longer stride.
    motives: Press, darken, go on
    tactics: A journey. Start the water rising early, and press on everyone while they hurry.
    setting: coast
    tier: 4
    role: traversal
    difficulty: 18
  items:
    - name: The Weight of the Dark
      type: feature
      icon: weight-crush
      system:
        description: <p>It is only air. It does not feel like only air.</p>
        ability:
          targets: { pick: all, range: veryFar }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: mark, track: stress }
    - name: Water on the Steps
      type: feature
      icon: flood
      system:
        description: <p>It is coming up to meet you.</p>
        ability:
          cost: { fear: 2 }
          targets: { pick: all, range: veryFar }
          effects:
            - kind: countdown
              countdown: { name: The Water Rises, start: "4", kind: consequence }
              delays: true
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+6, types: [physical], half: true }
