# Damage follows each one's tier. With no thresholds, any blow marks 1 HP.
- name: Fire
  type: adversary
  icon: flame
  prototypeToken: &marker
    disposition: 0
    texture: { scaleX: 0.5, scaleY: 0.5 }
    bar1: { attribute: null }
    bar2: { attribute: null }
  system: &zone
    summary: Burns whoever enters it or starts a turn in it.
    role: zone
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 0 }
    bringsTension: 0
    revealed: true
  items:
    - name: Flames
      type: feature
      icon: flame
      system:
        description: <p>It has found something to eat.</p>
        ability:
          kind: passive
          effects:
            - { kind: zone, look: fire, effects: [{ kind: damage, amount: 1d4+3*@tier, types: [magic] }] }

- name: Fog
  type: adversary
  icon: fog
  prototypeToken: *marker
  system: { <<: *zone, summary: "Rolls made from inside it, or against anyone there, have disadvantage." }
  items:
    - name: Thick Air
      type: feature
      icon: fog
      system:
        description: <p>Your own hand is a rumour.</p>
        ability:
          kind: passive
          effects:
            - kind: zone
              look: fog
              size: 2
              rules:
                - { kind: edge, edge: disadvantage, rolls: own }
                - { kind: edge, edge: disadvantage, rolls: against }

- name: Rubble
  type: adversary
  icon: stone-pile
  prototypeToken: *marker
  system: { <<: *zone, summary: Each space of it counts as two. }
  items:
    - name: Bad Footing
      type: feature
      icon: stone-pile
      system:
        description: <p>Every stone is loose, and knows where your ankle is.</p>
        ability:
          kind: passive
          effects:
            - { kind: zone, name: Rubble, look: rough, difficult: true }

- name: Deep Water
  type: adversary
  icon: waves
  prototypeToken: *marker
  system: { <<: *zone, summary: Each space of it counts as two. Nobody there can Dodge or Block. }
  items:
    - name: Up to the Chest
      type: feature
      icon: waves
      system:
        description: <p>One of the pools that the sea forgot.</p>
        ability:
          kind: passive
          effects:
            - {
                kind: zone,
                name: Deep Water,
                look: water,
                difficult: true,
                rules: [{ kind: forbid, action: reactions }],
              }

- name: Foul Air
  type: adversary
  icon: poison-cloud
  prototypeToken: *marker
  system: { <<: *zone, summary: Whoever enters it or starts a turn in it marks 1 Stress. }
  items:
    - name: Fumes
      type: feature
      icon: poison-cloud
      system:
        description: <p>The candle turns green first.</p>
        ability:
          kind: passive
          effects:
            - { kind: zone, name: Foul Air, look: poison, size: 2, effects: [{ kind: mark, track: stress }] }

- name: Scything Blades
  type: adversary
  icon: circular-sawblade
  prototypeToken: &trap
    disposition: 0
    texture: { scaleX: 0.7, scaleY: 0.7 }
    bar2: { attribute: null }
  system: &armed
    summary: Springs when a hero comes beside it, and cuts everyone still within Very Close.
    role: trap
    thresholds: { major: null, severe: null }
    hp: { max: 2 }
    stress: { max: 0 }
    attack: { range: melee }
    bringsTension: 0
  items:
    - name: Sweep
      type: feature
      icon: circular-sawblade
      system:
        description: <p>A click, and then the sound of a spring being let out slowly.</p>
        ability:
          targets: { who: everyone, pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: agility, difficulty: 13 }
            - { kind: damage, amount: 1d6+4*@tier, types: [physical] }

- name: Dart Slits
  type: adversary
  icon: arrow-cluster
  prototypeToken: *trap
  system:
    <<: *armed
    summary: Springs when a hero comes within Very Close, and shoots them unless they get beyond Close or behind a wall.
    attack: { range: veryClose }
  items:
    - name: Volley
      type: feature
      icon: arrow-cluster
      system:
        description: <p>The holes in the wall were not for ventilation.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: attack, modifier: 2*@tier }
            - { kind: damage, amount: 1d4+4*@tier, types: [physical] }

- name: Falling Net
  type: adversary
  icon: fishing-net
  prototypeToken: *trap
  system:
    {
      <<: *armed,
      summary: "Springs once, when a hero comes beside it, and Restrains everyone still there.",
      hp: { max: 1 },
    }
  items:
    - name: Drop
      type: feature
      icon: fishing-net
      system:
        description: <p>It smells of herring, and is weighted at the corners.</p>
        ability:
          cost: { usesPerScene: 1 }
          targets: { who: everyone, pick: all, range: melee }
          effects:
            - { kind: condition, name: restrained }

- name: Barricade
  type: adversary
  icon: barricade
  prototypeToken: &object
    disposition: 0
    texture: { scaleX: 0.9, scaleY: 0.9 }
    bar2: { attribute: null }
  system: &solid
    summary: Cover for whoever stands beside it, until three blows break it.
    role: object
    thresholds: { major: null, severe: null }
    hp: { max: 3 }
    stress: { max: 0 }
    bringsTension: 0
    revealed: true
  items:
    - name: Cover
      type: feature
      icon: barricade
      system:
        description: <p>A door, two chairs and somebody's boat.</p>
        revealed: true
        ability:
          kind: passive
          targets: { who: everyone, pick: all, range: melee }
          effects:
            - { kind: reduction, types: [physical], amount: "1+@tier" }

- name: Oil Keg
  type: adversary
  icon: barrel-leak
  prototypeToken: *object
  system: { <<: *solid, summary: "Any blow bursts it, hurting everyone beside it and leaving a fire.", hp: { max: 1 } }
  items:
    - name: Burst
      type: feature
      icon: barrel-leak
      system:
        description: <p>A month of light, all at once.</p>
        revealed: true
        ability:
          kind: passive
          trigger: { kind: defeated }
          targets: { who: everyone, pick: all, range: melee }
          effects:
            - { kind: damage, amount: 1d6+4*@tier, types: [physical] }
            - kind: zone
              to: self
              look: fire
              rounds: 2
              effects: [{ kind: damage, amount: 1d4+3*@tier, types: [magic] }]

- name: Warding Idol
  type: adversary
  icon: totem-head
  prototypeToken: *object
  system:
    { <<: *solid, summary: "Adversaries within Close take half damage, until two blows break it.", hp: { max: 2 } }
  items:
    - name: Ward
      type: feature
      icon: totem-head
      system:
        description: <p>It is looking at them the way that nobody has ever looked at you.</p>
        revealed: true
        ability:
          kind: passive
          targets: { who: allies, pick: all, range: close }
          effects:
            - { kind: resistance }
