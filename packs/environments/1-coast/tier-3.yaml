- name: The Singing Streets
  type: environment
  icon: ancient-ruins
  system:
    summary: A drowned city, dry again, where every doorway holds one note.
    motives: Echo, enrol, mislead
    tactics: A search. Let the song work on one hero at a time, and every bad failure draw a singer.
    setting: coast
    tier: 3
    role: exploration
    difficulty: 16
  items:
    - name: You Know the Words
      type: feature
      icon: musical-score
      system:
        description: <p>You have been humming for an hour.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: knowledge }
            - { kind: mark, track: stress }
            - { kind: lose, pool: hope }
    - name: The Echo Answers
      type: feature
      icon: echo-ripples
      system:
        description: <p>It repeats your mistake to the whole city.</p>
        ability:
          kind: reaction
          cost: { fear: 1 }
          trigger: { kind: heroRoll, outcomes: [failureFear] }
          targets: { who: self }
          effects:
            - { kind: summon, name: Chorister, uuid: "@[adversaries/chorister]", amount: "1", range: close }
