- name: The Fleet Aground
  type: environment
  icon: ship-wreck
  system:
    summary: Forty ships of the line, in perfect formation, on their sides.
    motives: Rot, shift, keep station
    tactics: A search. Drop the boldest hero through a deck, and change the watch while they are apart.
    setting: coast
    tier: 2
    role: exploration
    difficulty: 14
  items:
    - name: Rotten Deck
      type: feature
      icon: planks
      system:
        description: <p>The next deck down is also rotten.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: damage, amount: 1d8+3, types: [physical] }
            - { kind: condition, name: vulnerable }
    - name: Eight Bells
      type: feature
      icon: ringing-bell
      system:
        description: <p>The watch is changing.</p>
        ability:
          cost: { tension: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Bilge Hand, uuid: "@[adversaries/bilge-hand]", amount: "3", range: close }
