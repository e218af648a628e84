- name: Charcoal Burner
  type: adversary
  icon: pyromaniac
  system:
    summary: He has sat up with the same fire for eleven years, and it has started to make suggestions.
    motives: Keep it fed, keep it covered
    tactics: Set fire to the ground that the heroes need. It burns his side too, so a good shove turns it into their weapon.
    setting: forest
    tier: 2
    role: ranged
    difficulty: 13
    thresholds: { major: 7, severe: 10 }
    hp: { max: 10 }
    stress: { max: 3 }
    experiences:
      - { name: Smoke, bonus: 2 }
    attack: { name: Shovel of Embers, modifier: "4", range: close, damage: 1d8+7, types: [physical] }
  items:
    - name: Open the Clamp
      type: feature
      icon: burning-embers
      system:
        description: <p>It only wanted a little air.</p>
        ability:
          cost: { stress: 2 }
          targets: { pick: group, range: close, radius: melee }
          effects:
            - kind: zone
              name: Live Coals
              look: fire
              size: 1
              most: 2
              rounds: 2
              effects:
                - { kind: damage, amount: 1d6, types: [physical] }
    - name: Long Rake
      type: feature
      icon: rake
      system:
        description: <p>Everything goes on the heap.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: forcedMove, direction: away, amount: "2" }

- name: Lacemaker
  type: adversary
  icon: hanging-spider
  system:
    summary: Her work is much admired, mostly from inside.
    motives: Drop, wrap, keep for later
    tactics: Wrap a hero, then bite through their armor. A friend who deals her Major damage cuts them free.
    setting: forest
    tier: 2
    role: skulk
    difficulty: 15
    thresholds: { major: 7, severe: 11 }
    hp: { max: 9 }
    stress: { max: 3 }
    experiences:
      - { name: Fine Work, bonus: 2 }
    attack: { name: Fangs, modifier: "5", range: veryClose, damage: 1d8+7, types: [physical] }
    lunge: 3
  items:
    - name: Swaddle
      type: feature
      icon: cobweb
      system:
        description: <p>Under, over, and a little picot edge.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: agility }
            - kind: condition
              name: Cocooned
              until: [sourceMajor, sceneEnds]
              rules:
                - { kind: forbid, action: move }
                - { kind: edge, edge: advantage, rolls: against }
    - name: Through the Seam
      type: feature
      icon: needle-jaws
      system:
        description: <p>She left an opening on purpose.</p>
        ability:
          kind: passive
          trigger: { kind: beforeDamage, standard: true }
          only: [{ kind: status, of: other, name: Cocooned }]
          targets: { who: cause, range: veryFar }
          effects:
            - { kind: addDamage, change: direct }

- name: Wasp Parish
  type: adversary
  icon: wasp-sting
  system:
    summary: Nine thousand souls, all of one opinion.
    motives: Take offence, pursue it
    tactics: Hang a cloud of them on a hero in the thick of the party. That hero is safe, and everyone near them is not.
    setting: forest
    tier: 2
    role: horde
    difficulty: 13
    thresholds: { major: 7, severe: 11 }
    hp: { max: 11 }
    stress: { max: 2 }
    experiences:
      - { name: Finding Gaps, bonus: 2 }
    attack: { name: Stings, modifier: "3", range: melee, damage: 1d10+6, types: [physical] }
    lunge: 1
  items:
    - from: features/horde
      system:
        ability: { x: 1d6+4 }
    - name: Follow You Home
      type: feature
      icon: bee
      system:
        description: <p>They have nothing against you. It is your friends.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: zone
              name: Angry Wasps
              look: poison
              size: 1
              affects: enemies
              follows: true
              rounds: 2
              effects:
                - { kind: damage, amount: 1d4, types: [physical] }

- name: Gabble Hound
  type: adversary
  icon: sniffing-dog
  system:
    summary: White, with red ears. You took them for geese, until they landed.
    motives: Find, tell everyone
    tactics: One gives tongue, and the pack piles on. Silence the noisy one, or get its hero clear.
    setting: forest
    tier: 2
    role: minion
    difficulty: 12
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Scent, bonus: 2 }
    attack: { name: Snap, modifier: "2", range: melee, damage: "5", types: [physical] }
    lunge: 1
  items:
    - from: features/minion
      system:
        ability: { x: "6" }
    - { from: features/group-attack }
    - name: Give Tongue
      type: feature
      icon: wolf-howl
      system:
        description: <p>Here, here, here, here, here.</p>
        ability:
          targets: { range: veryClose }
          effects:
            - kind: condition
              name: Bayed
              until: [attacked, sourceDefeated, sceneEnds]
              rules:
                - { kind: edge, edge: advantage, rolls: against }

- name: The Master of the Hunt
  type: adversary
  icon: stag-head
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: He has ridden after the same stag for a thousand years, and nobody dares to mention the antlers.
    motives: Name a quarry, run it down, never look in a pool
    tactics: Name a Quarry and go for nobody else. Once he is the stag he charges in lines, and the heroes should scatter.
    setting: forest
    tier: 2
    role: solo
    difficulty: 16
    thresholds: { major: 9, severe: 13 }
    hp: { max: 28 }
    stress: { max: 5 }
    experiences:
      - { name: Venery, bonus: 2 }
    attack: { name: Boar Spear, modifier: "6", range: veryClose, damage: 2d6+12, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - name: Name the Quarry
      type: feature
      icon: human-target
      system:
        description: <p>He gives you a sporting count of one.</p>
        ability:
          phases: [1]
          targets: { range: far }
          effects:
            - kind: condition
              name: Quarry
              sole: true
              until: [sceneEnds]
              rules:
                - { kind: modify, stat: evasion, amount: "-2" }
            - { kind: mark, track: stress }
    - name: In at the Kill
      type: feature
      icon: barbed-spear
      system:
        description: <p>He likes to do this part himself.</p>
        ability:
          kind: passive
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "2", when: [{ kind: status, of: other, name: Quarry }] }
    - name: Wind the Horn
      type: feature
      icon: hunting-horn
      system:
        description: <p>The sky answers, yelping.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Gabble Hound, uuid: "@[adversaries/gabble-hound]", amount: "2", range: close }
    - name: The Coat Splits
      type: feature
      icon: deer
      system:
        description: <p>He goes down on all fours, and the hounds look at him in a new way.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 50 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: forcedMove, direction: away, amount: "3" }
            - { kind: lose, pool: hope }
    - name: At Bay
      type: feature
      icon: bull-horns
      system:
        description: <p>He knows exactly how this ends. He has seen it often.</p>
        ability:
          phases: [2]
          cost: { stress: 1 }
          targets: { pick: group, shape: line, range: close }
          effects:
            - { kind: attack }
            - { kind: damage }
            - { kind: move, way: through, range: close, on: always }
    - name: The Whole Field Rides
      type: feature
      icon: cavalry
      system:
        description: <p>Every rider who ever followed him, and none of them can stop.</p>
        ability:
          great: 4
          cost: { usesPerScene: 1 }
          targets: { pick: group, shape: cone, range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+8, types: [physical], half: true }
            - { kind: condition, name: vulnerable }
