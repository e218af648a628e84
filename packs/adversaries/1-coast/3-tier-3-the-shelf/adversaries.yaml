- name: Coral Sentinel
  type: adversary
  icon: rock-golem
  system:
    summary: There was a guard here once. The reef kept the shape.
    motives: Bar the way, grow over it
    tactics: Stand in the way, and crust over whoever tries to pass. Its halberd outreaches most heroes.
    setting: coast
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Standing Still, bonus: 3 }
    attack: { name: Staghorn Halberd, modifier: "5", range: veryClose, damage: 2d6+11, types: [physical] }
    lunge: 2
  items:
    - name: Encrust
      type: feature
      icon: coral
      system:
        description: <p>Where it touched you, something has begun to build.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: attack }
            - { kind: condition, name: restrained }
            - { kind: mark, track: armor }

- name: Pearl-Eyed Duellist
  type: adversary
  icon: fencer
  system:
    summary: She was insulted shortly before the city sank, and has yet to be given satisfaction.
    motives: Choose the finest, be seen winning
    tactics: Draw one hero to her. She answers a hard blow from Melee at once, so they should keep a Block in hand or shoot her.
    setting: coast
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Etiquette, bonus: 3 }
    attack: { name: Needlefish Rapier, modifier: "5", range: melee, damage: 2d6+11, types: [physical] }
    lunge: 2
  items:
    - name: Throw Down the Glove
      type: feature
      icon: gloves
      system:
        description: <p>There is still a hand in it.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: forcedMove, direction: toward, range: melee }
            - { kind: condition, name: vulnerable }
    - name: Stop Thrust
      type: feature
      icon: riposte
      system:
        description: <p>You were warned about your footwork.</p>
        ability:
          kind: reaction
          cost: { stress: 1 }
          trigger: { kind: takesDamage, severity: major, within: melee }
          targets: { who: cause, range: melee }
          effects:
            - { kind: attack }
            - { kind: damage, amount: 1d4+4 }

- name: Chorister
  type: adversary
  icon: monk-face
  system:
    summary: It knows one note of the hymn that sent the sea away.
    motives: Hold the note
    tactics: Stand well back and sing for whoever is about to strike. They are frail, but a long walk away.
    setting: coast
    tier: 3
    role: minion
    difficulty: 14
    thresholds: { major: null, severe: null }
    hp: { max: 1 }
    stress: { max: 1 }
    experiences:
      - { name: Harmony, bonus: 3 }
    attack: { name: Piercing Note, modifier: "3", range: veryClose, damage: "6", types: [magic] }
  items:
    - from: features/minion
      system:
        ability: { x: "8" }
    - name: Descant
      type: feature
      icon: musical-notes
      system:
        description: <p>The note goes under another's voice and lifts it.</p>
        ability:
          targets: { who: allies, range: close }
          effects:
            - { kind: edge, edge: advantage }
            - { kind: modify, stat: damage, amount: "2", until: [nextAttack] }

- name: Bell Bearer
  type: adversary
  icon: ringing-bell
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: Nine tons of cathedral bronze, and a pair of legs.
    motives: Call the faithful, flatten the rest
    tactics: It takes a whole activation to wind up, and then sweeps everyone near. A hard blow from Melee makes it ring, which hurts.
    setting: coast
    tier: 3
    role: bruiser
    difficulty: 16
    thresholds: { major: 13, severe: 17 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Keeping the Hours, bonus: 3 }
    attack: { name: Swinging Lip, modifier: "4", range: veryClose, damage: 2d8+14, types: [physical] }
  items:
    - { from: features/slow }
    - from: features/armored-carapace
      system:
        ability: { x: "2" }
    - name: Toll the Hour
      type: feature
      icon: resonance
      system:
        description: <p>You hear it with your ribs.</p>
        ability:
          cost: { stress: 2 }
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "3" }
            - { kind: mark, track: stress, amount: "2" }
    - name: Full Swing
      type: feature
      icon: pendulum-swing
      system:
        description: <p>Up, and up, and a pause at the top.</p>
        ability:
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: attack, advantage: true }
            - { kind: damage }
    - name: Rings True
      type: feature
      icon: gong
      system:
        description: <p>It was made to be struck.</p>
        ability:
          kind: passive
          trigger: { kind: takesDamage, severity: major, within: melee }
          targets: { who: cause, range: melee }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 1d8+7, types: [magic] }

- name: Urchin Battery
  type: adversary
  icon: sea-urchin
  system:
    summary: It has no front, so it is always facing you.
    motives: Bristle, discourage
    tactics: Sow spines across the way in, and shoot those who pick their way through. Hitting it up close hurts.
    setting: coast
    tier: 3
    role: ranged
    difficulty: 15
    thresholds: { major: 11, severe: 14 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Feeling Footsteps, bonus: 3 }
    attack: { name: Loosed Spine, modifier: "5", range: far, damage: 2d6+11, types: [physical] }
  items:
    - name: Sow Caltrops
      type: feature
      icon: caltrops
      system:
        description: <p>The ground grows a beard.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, range: far, radius: melee }
          effects:
            - kind: zone
              name: Spines
              look: rough
              size: 1
              affects: enemies
              difficult: true
              most: 2
              effects:
                - { kind: reactionRoll, trait: agility }
                - { kind: damage, amount: 1d8, types: [physical] }
    - name: All Points
      type: feature
      icon: spikes
      system:
        description: <p>You did see the spines.</p>
        ability:
          kind: reaction
          cost: { stress: 1 }
          trigger: { kind: takesDamage, within: melee }
          targets: { who: cause, range: melee }
          effects:
            - { kind: damage, amount: 1d4+4, types: [physical] }

- name: Cuttle Thief
  type: adversary
  icon: squid
  system:
    summary: It is doing a very good impression of the wall, and a fair one of your friend.
    motives: Mimic, pilfer, vanish
    tactics: Steal the Momentum that a hero is saving for an Interrupt. They should spend it while they have it.
    setting: coast
    tier: 3
    role: skulk
    difficulty: 17
    thresholds: { major: 11, severe: 15 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Disguise, bonus: 3 }
    attack: { name: Hooked Arms, modifier: "6", range: veryClose, damage: 2d6+11, types: [physical] }
  items:
    - name: Passing Cloud
      type: feature
      icon: ink-swirl
      system:
        description: <p>The bands of colour run, and you forget what your hands were doing.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: condition, name: hidden, to: self }

- name: Dry Shoal
  type: adversary
  icon: school-of-fish
  system:
    summary: Ten thousand herring swim down the high street at head height. Nobody has told them.
    motives: Turn as one
    tactics: Ball up a knot of heroes and drag them together for the others. Half of its HP is most of its bite.
    setting: coast
    tier: 3
    role: horde
    difficulty: 15
    thresholds: { major: 11, severe: 15 }
    hp: { max: 11 }
    stress: { max: 3 }
    experiences:
      - { name: Moving Together, bonus: 3 }
    attack: { name: Silver Edges, modifier: "4", range: veryClose, damage: 1d10+13, types: [physical] }
  items:
    - from: features/horde
      system:
        ability: { x: 1d6+8 }
    - name: Bait Ball
      type: feature
      icon: circling-fish
      system:
        description: <p>There is no up, only fish.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, range: close }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: edge, edge: disadvantage }
            - { kind: forcedMove, direction: toward, amount: "2" }

- name: Precentor
  type: adversary
  icon: sun-priest
  system:
    summary: He beats time for the choir, and time has begun to mind him.
    motives: Finish the hymn
    tactics: Fill the pews, then bring everyone in together. The louder the hymn, the sooner he must be stopped.
    setting: coast
    tier: 3
    role: leader
    difficulty: 17
    thresholds: { major: 12, severe: 16 }
    hp: { max: 11 }
    stress: { max: 5 }
    experiences:
      - { name: Liturgy, bonus: 3 }
    attack: { name: Tuning Fork, modifier: "6", range: close, damage: 2d6+7, types: [magic] }
  items:
    - { from: features/tactician }
    - name: Let Us Rise
      type: feature
      icon: prayer
      system:
        description: <p>The pews were not empty after all.</p>
        ability:
          cost: { fear: 1, usesPerScene: 1 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Chorister, uuid: "@[adversaries/chorister]", amount: "2", range: close }
    - name: Crescendo
      type: feature
      icon: sound-waves
      system:
        description: <p>Louder, and all together.</p>
        ability:
          cost: { tension: 1 }
          targets: { who: allies, pick: all, range: close }
          effects:
            - { kind: modify, stat: damage, amount: "2" }

- name: Lantern Medusa
  type: adversary
  icon: jellyfish
  system:
    summary: It drifts along the avenue at dusk, doing duty for the street lamps.
    motives: Glow, trail, numb
    tactics: Light up the two that the heroes most want dead, and numb whoever comes to stop it.
    setting: coast
    tier: 3
    role: support
    difficulty: 16
    thresholds: { major: 11, severe: 15 }
    hp: { max: 9 }
    stress: { max: 5 }
    experiences:
      - { name: Drifting, bonus: 3 }
    attack: { name: Trailing Threads, modifier: "5", range: close, damage: 1d6+11, types: [magic] }
  items:
    - name: Soft Light
      type: feature
      icon: aura
      system:
        description: <p>Edges blur, and blows go astray.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: allies, range: close, count: 2 }
          effects:
            - { kind: reduction, amount: "1" }
            - { kind: edge, edge: disadvantage, rolls: against, until: [attacked] }
    - name: Numb
      type: feature
      icon: lightning-tear
      system:
        description: <p>It does not hurt, which is how you know.</p>
        ability:
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: lose, pool: stamina, amount: "3" }
            - { kind: forbid, action: reposition }

- name: The Dowager of Nacre
  type: adversary
  icon: pearl-necklace
  system:
    summary: She is at home on Thursdays, and it has been Thursday for six hundred years.
    motives: Keep up appearances, keep the guests
    tactics: Snub one guest and pour for the rest. A hero can swallow the insult, or answer it and lose the room.
    setting: coast
    tier: 3
    role: social
    difficulty: 17
    thresholds: { major: 11, severe: 14 }
    hp: { max: 7 }
    stress: { max: 6 }
    experiences:
      - { name: Precedence, bonus: 3 }
    attack: { name: Folded Fan, modifier: "3", range: melee, damage: 1d6+5, types: [physical] }
  items:
    - name: The Cut Direct
      type: feature
      icon: handheld-fan
      system:
        description: <p>She looks at the place where you would be if you mattered.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: presence }
            - kind: choose
              effects:
                - { kind: mark, track: stress, amount: "2" }
                - kind: condition
                  name: Snubbed
                  until: [sceneEnds]
                  rules:
                    - { kind: edge, edge: disadvantage, rolls: presence }
    - name: Do Stay
      type: feature
      icon: teapot
      system:
        description: <p>Another cup has been poured.</p>
        ability:
          cost: { tension: 1 }
          targets: { pick: all, range: veryClose }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: condition, name: restrained }

- name: Pressure Ghost
  type: adversary
  icon: floating-ghost
  system:
    summary: The weight of the water, left behind when the water went.
    motives: Bear down
    tactics: Get among the heroes and burst, to throw them far apart. They should not all stand within Close of it.
    setting: coast
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Finding Cracks, bonus: 3 }
    attack: { name: Sixty Fathoms, modifier: "5", range: veryClose, damage: 2d6+11, types: [magic] }
    lunge: 2
  items:
    - { from: features/explosion }
    - name: The Bends
      type: feature
      icon: boiling-bubbles
      system:
        description: <p>It lets go of you all at once.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: mark, track: stress }
            - { kind: condition, name: vulnerable }

- name: The Abbess of the Ebb
  type: adversary
  icon: nun-face
  prototypeToken: { width: 2, height: 2 }
  system:
    summary: She prayed for the sea to spare her city. She has had nineteen years to consider her wording.
    motives: Never stop singing, never be wrong
    tactics: Keep the heroes on their knees while the choir gathers. When her voice cracks she begins the Parting Verse, and they must break it.
    setting: coast
    tier: 3
    role: solo
    difficulty: 18
    thresholds: { major: 13, severe: 17 }
    hp: { max: 28 }
    stress: { max: 6 }
    experiences:
      - { name: Unshakable Faith, bonus: 3 }
    attack: { name: Crozier of Coral, modifier: "6", range: veryClose, damage: 2d8+16, types: [physical] }
    lunge: 2
    boss: true
    hpPerHero: 7
    bringsTension: 4
  items:
    - { from: features/relentless }
    - { from: features/momentum }
    - name: Kneel
      type: feature
      icon: kneeling
      system:
        description: <p>The floor is suddenly much more persuasive.</p>
        ability:
          cost: { stress: 1 }
          targets: { range: close, count: 2 }
          effects:
            - { kind: reactionRoll, trait: presence }
            - { kind: condition, name: restrained }
            - { kind: lose, pool: hope }
    - name: Antiphon
      type: feature
      icon: pipe-organ
      system:
        description: <p>She sings a line, and the walls give the response.</p>
        ability:
          phases: [1]
          cost: { tension: 2, usesPerScene: 2 }
          targets: { who: self }
          effects:
            - { kind: summon, name: Chorister, uuid: "@[adversaries/chorister]", amount: "3", range: close }
    - name: The Parting Verse
      type: feature
      icon: divergence
      system:
        description: <p>It moved an ocean. You are no trouble.</p>
        ability:
          phases: [2]
          great: 4
          cost: { usesPerScene: 1 }
          bossOnly: true
          targets: { pick: all, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: damage, amount: 2d8+14, types: [magic], half: true }
            - { kind: forcedMove, direction: away, amount: "4" }
    - name: Her Voice Cracks
      type: feature
      icon: broken-tablet
      system:
        description: <p>For one bar there is no hymn, and everybody hears the water.</p>
        ability:
          kind: passive
          trigger: { kind: phase, left: 60 }
          targets: { pick: all, range: far }
          effects:
            - { kind: reactionRoll, trait: instinct }
            - { kind: lose, pool: momentum, amount: "2" }
            - { kind: mark, track: stress }
