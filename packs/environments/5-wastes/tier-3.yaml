- name: The Glass Road
  type: environment
  icon: horizon-road
  system:
    summary: Ninety miles of fused sand, with last year's travellers visible a little way down.
    motives: Parch, dazzle, go on and on
    tactics: A journey. Thirst builds with every roll with Fear, and the GM spends it on the whole party.
    setting: wastes
    tier: 3
    role: traversal
    difficulty: 16
  items:
    - name: The Skins Get Lighter
      type: feature
      icon: waterskin
      system:
        description: <p>Nobody mentions it.</p>
        ability:
          kind: passive
          counter: Thirst
          trigger: { kind: heroRoll, outcomes: [successFear, failureFear] }
          targets: { who: self }
          effects:
            - { kind: tokens, change: add }
    - name: The Last Mouthful
      type: feature
      icon: water-drop
      system:
        description: <p>It goes round once, and comes back with some left. Somebody is lying.</p>
        ability:
          counter: Thirst
          cost: { tokens: 2 }
          targets: { pick: all, range: veryFar }
          effects:
            - { kind: reactionRoll, trait: strength }
            - kind: condition
              name: Parched
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: refresh, amount: "-2" }
                - { kind: edge, edge: disadvantage, rolls: strength }
    - name: Thin Crust
      type: feature
      icon: earth-crack
      system:
        description: <p>It rings differently, just here.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: damage, amount: 1d8+7, types: [physical] }
            - { kind: mark, track: armor }
