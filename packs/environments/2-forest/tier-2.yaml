- name: The Midnight Market
  type: environment
  icon: paper-lantern
  system:
    summary: Everything is for sale, and nothing costs money.
    motives: Tempt, haggle, hold you to it
    tactics: A talk. Offer each hero what they need, and let them choose how to pay.
    setting: forest
    tier: 2
    role: social
    difficulty: 14
  items:
    - name: Only a Trifle
      type: feature
      icon: trade
      system:
        description: <p>The colour of your eyes, say. You hardly use it.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - kind: choose
              effects:
                - { kind: mark, track: stress, amount: "2" }
                - kind: condition
                  name: In Debt
                  until: [sceneEnds]
                  rules:
                    - { kind: edge, edge: disadvantage, rolls: presence }
            - { kind: edge, edge: advantage }
    - name: You Touched It
      type: feature
      icon: shiny-apple
      system:
        description: <p>Then you have bought it.</p>
        ability:
          kind: reaction
          cost: { tension: 1 }
          trigger: { kind: heroRoll, outcomes: [failureHope, failureFear, successFear] }
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: lose, pool: hope }
            - { kind: gain, pool: fear }
