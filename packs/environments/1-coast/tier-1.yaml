- name: The Toll House
  type: environment
  icon: medieval-gate
  system:
    summary: The last roof before the seabed, where everything is counted twice.
    motives: Delay, itemise, refer upward
    tactics: A talk. Let the queue wear on whoever is speaking, and save the clerk for their best argument.
    setting: coast
    tier: 1
    role: social
    difficulty: 12
  items:
    - name: The Queue Mutters
      type: feature
      icon: conversation
      system:
        description: <p>Other people have been waiting since Tuesday.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: mark, track: stress }
    - name: A Clerk Whispers
      type: feature
      icon: quill-ink
      system:
        description: <p>He has found something about you in the files.</p>
        ability:
          cost: { fear: 1 }
          targets: { range: veryFar }
          effects:
            - { kind: edge, edge: disadvantage }
            - { kind: lose, pool: hope }

- name: The Sucking Flats
  type: environment
  icon: swamp
  system:
    summary: Nine miles of mud that remembers being the bottom of something.
    motives: Slow, swallow, keep
    tactics: A crossing or a fight. Bog down the hero who has a blow coming.
    setting: coast
    tier: 1
    role: traversal
    difficulty: 11
  items:
    - name: Soft Ground
      type: feature
      icon: quicksand
      system:
        description: <p>It looked exactly like the rest.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: condition, name: restrained }
    - name: The Sand Has Legs
      type: feature
      icon: crab
      system:
        description: <p>Those were not pebbles.</p>
        ability:
          cost: { fear: 1 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Scuttler, uuid: "@[adversaries/scuttler]", amount: "2", range: close }

- name: The Lamp Room
  type: environment
  icon: lighthouse
  system:
    summary: A crown of glass above the dark, with one cold wick at the centre.
    motives: Creak, gutter, let the night in
    tactics: A fight against the clock. Spend Fear on the Murk whenever the lamp is winning.
    setting: coast
    tier: 1
    role: event
    difficulty: 12
  items:
    - name: A Pane Gives Way
      type: feature
      icon: shattered-glass
      system:
        description: <p>The Murk has been leaning on it.</p>
        ability:
          targets: { range: veryFar }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d6+1, types: [physical] }
    - name: The Murk Leans In
      type: feature
      icon: fog
      system:
        description: <p>The far side of the room is no longer there.</p>
        ability:
          cost: { fear: 1 }
          targets: { who: self }
          effects:
            - { kind: tick, name: The Murk Closes }
          type: stunt
