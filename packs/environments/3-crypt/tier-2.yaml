- name: The Family Catacomb
  type: environment
  icon: crypt-entrance
  system:
    summary: Eleven generations, shelved in order of disappointment.
    motives: Branch, darken, disapprove
    tactics: A search. Put out the light first, and let the ancestors comment on every slip.
    setting: crypt
    tier: 2
    role: exploration
    difficulty: 14
  items:
    - name: The Lamp Gutters
      type: feature
      icon: unlit-candelabra
      system:
        description: <p>Somebody has been waiting ninety years to blow that out.</p>
        ability:
          cost: { fear: 1 }
          targets: { pick: group, range: veryFar }
          effects:
            - kind: zone
              name: Pitch Dark
              look: dark
              size: 3
              affects: enemies
              rounds: 2
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
                - { kind: modify, stat: evasion, amount: "-1" }
    - name: A Loose Shelf
      type: feature
      icon: bookshelf
      system:
        description: <p>Great-Aunt comes down all at once.</p>
        ability:
          cost: { tension: 1 }
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - { kind: mark, track: stress, amount: "2" }
            - kind: summon
              name: Chatterer
              uuid: "@[adversaries/chatterer]"
              amount: "1"
              range: melee
              where: target
    - name: Not in Our Day
      type: feature
      icon: portrait
      system:
        description: <p>A dry cough, from every niche.</p>
        ability:
          kind: reaction
          trigger: { kind: heroRoll, outcomes: [failureFear] }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: edge, edge: disadvantage, rolls: presence, until: [rollsHope] }
