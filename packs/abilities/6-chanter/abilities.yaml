- name: Call and Response
  type: ability
  icon: sound-waves
  system:
    description: <p>You give the line, they find breath for the answer, and it carries you both.</p>
    ability:
      power: 3
      targets: { who: allies, range: close }
      effects:
        - { kind: gain, pool: stamina, amount: "@presence" }
        - { kind: gain, pool: momentum, amount: "1", to: self }

- name: Belay That
  type: ability
  icon: shouting
  system:
    description: <p>Said in the right voice, it works on anything.</p>
    ability:
      kind: interrupt
      answers: [attack, exploit]
      targets: { who: cause, range: close }
      effects:
        - { kind: deny }

- name: Ship's Cook
  type: ability
  icon: cooking-pot
  system:
    description: <p>Nobody asks what is in it, and everybody feels better.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { hope: 1, usesPerScene: 1 }
      targets: { who: allies, pick: all, range: close, includeSelf: true }
      effects:
        - { kind: clear, track: stress, amount: "@tier" }

- name: All Together Now
  type: ability
  icon: high-five
  system:
    description: <p>Even the ones on the floor know the chorus.</p>
    ability:
      power: 2
      cost: { hope: 3 }
      targets: { who: allies, pick: all, range: close, includeSelf: true }
      effects:
        - { kind: clear, track: hp }
        - { kind: recover }
        - { kind: gain, pool: stamina, amount: "@presence" }

- name: Hauling Song
  type: ability
  icon: sing
  system:
    description: <p>Forty verses, and nobody has ever needed a second telling to pull.</p>
    ability:
      kind: setup
      targets: { who: allies, range: close, count: 2 }
      effects:
        - { kind: gain, pool: stamina, amount: "2" }
      usesAction: true

- name: Sailmaker's Stitch
  type: ability
  icon: sewing-needle
  system:
    description: <p>Nine to the inch, and do stop wriggling.</p>
    ability:
      power: 3
      targets: { who: allies, range: melee, includeSelf: true }
      effects:
        - { kind: clear, track: hp, amount: "2" }
      cost: { hope: 1 }

- name: Steady, All
  type: ability
  icon: rally-the-troops
  system:
    description: <p>You have been in worse. You do not say when.</p>
    ability:
      power: 4
      roll: power
      targets: { who: allies, range: close }
      effects:
        - { kind: clear, track: stress }
      crits:
        - name: Shake It Off
          hits: 2
          effects:
            - { kind: recover, amount: "1" }
        - name: Take Heart
          hits: 2
          effects:
            - { kind: gain, pool: hope }

- name: Splint It First
  type: ability
  icon: arm-bandage
  system:
    description: <p>You have seen where it is going to break.</p>
    ability:
      power: 2
      targets: { who: allies, range: close, includeSelf: true }
      effects:
        - { kind: reduction, amount: "2*@tier", until: [takesDamage], rounds: 1 }

- name: Mending Verse
  type: ability
  icon: bandage-roll
  system:
    description: <p>It has one line, and you can sing it faster than they can bleed.</p>
    ability:
      kind: reaction
      trigger: { kind: allyTakesDamage, within: close }
      cost: { momentum: 2 }
      targets: { who: allies, range: close }
      effects:
        - { kind: clear, track: hp }
        - { kind: gain, pool: stamina, amount: "@presence" }

- name: Dirge
  type: ability
  icon: tombstone
  system:
    description: <p>It is about them. It has their names in it.</p>
    ability:
      power: 3
      targets: { pick: all, range: veryClose }
      effects:
        - { kind: weaken, amount: "2*@tier" }

- name: Night Watches
  type: perk
  icon: night-sleep
  system:
    description: <p>Nothing frightens you that has not already done so at four in the morning.</p>
    modifiers:
      - { stat: stressMax, amount: 2 }

- name: Night Nurse
  type: ability
  icon: sparkles
  system:
    description: <p>It came for the singing, and stayed to hold the lamp.</p>
    ability:
      kind: setup
      targets: { who: self }
      effects:
        - { kind: companion, name: Lantern Wisp, uuid: "@[companions/lantern-wisp]" }

- name: Oakum and Tar
  type: ability
  icon: hammer-nails
  system:
    description: <p>It will not be pretty, but it will keep the sea out.</p>
    ability:
      power: 2
      cost: { usesPerScene: 1 }
      targets: { who: allies, range: veryClose, includeSelf: true }
      effects:
        - { kind: clear, track: armor }
        - { kind: modify, stat: guard, amount: "@finesse", until: [], rounds: 2 }

- name: A Friend in Every Port
  type: ability
  icon: beer-stein
  system:
    description: <p>As it happens, you once set this man's leg.</p>
    ability:
      power: 1
      outsideFight: true
      cost: { hope: 1, usesPerScene: 1 }
      targets: { who: allies, range: far, includeSelf: true }
      effects:
        - { kind: sway, sways: complication }
        - { kind: modify, stat: presence, amount: "@presence", until: [nextRoll] }

- name: Refrain
  type: ability
  icon: cycle
  system:
    description: <p>Once it is in their head, it does the work without you.</p>
    ability:
      power: 1
      cost: { usesPerScene: 2 }
      targets: { who: allies, range: close }
      effects:
        - {
            kind: ongoing,
            at: turnStarts,
            until: [],
            rounds: 3,
            effects: [{ kind: gain, pool: stamina, amount: "2+@tier" }],
          }

- name: Sour Note
  type: ability
  icon: screaming
  system:
    description: <p>You can also do it wrong, on purpose, very loudly.</p>
    ability:
      kind: interrupt
      answers: [stunt, attack]
      cost: { momentum: 1 }
      targets: { who: cause, range: close }
      effects:
        - { kind: mark, track: stress }
        - { kind: weaken, amount: "@presence" }

- name: Keeping Time
  type: perk
  icon: drum
  system:
    description: <p>When one of you lands a good one, you make sure that it is on the beat.</p>
    ability:
      kind: passive
      trigger: { kind: heroRoll, outcomes: [critical, successHope], within: close }
      cost: { usesPerScene: 2 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum, amount: "1" }

- name: Not Today
  type: ability
  icon: heart-beats
  system:
    description: <p>You have not finished the song, so they may not leave.</p>
    ability:
      kind: reaction
      trigger: { kind: allyDefeated, within: close }
      cost: { stress: 2, usesPerScene: 1 }
      targets: { who: allies, range: close }
      effects:
        - { kind: clear, track: hp, amount: "@tier" }

- name: Lullaby
  type: ability
  icon: sleepy
  system:
    description: <p>Their mothers sang it. It is hardly fair.</p>
    ability:
      power: 4
      roll: power
      targets: { pick: group, range: close }
      effects:
        - { kind: weaken, amount: "@tier" }
      crits:
        - name: Nodding Off
          hits: 2
          effects:
            - { kind: delay }
        - name: Fast Asleep
          hits: 3
          effects:
            - { kind: deny }

- name: Capstan Chorus
  type: ability
  icon: ship-wheel
  system:
    description: <p>Round, and round, and each turn easier than the last.</p>
    ability:
      kind: setup
      cost: { stress: 1 }
      usesAction: true
      targets: { who: allies, pick: all, range: close }
      effects:
        - { kind: gain, pool: momentum, amount: "1" }

- name: Second Voice
  type: perk
  icon: lyre
  system:
    description: <p>Whoever holds the line hears you come in underneath.</p>
    ability:
      kind: passive
      trigger: { kind: turnEnds }
      targets: { who: allies, pick: all, range: melee }
      effects:
        - { kind: modify, stat: guard, amount: "@knowledge+1", until: [takesDamage], rounds: 1 }

- name: The Sea Gives Back
  type: ability
  icon: holy-water
  system:
    description: <p>There is a last verse, which you had been keeping.</p>
    ability:
      power: 6
      cost: { usesPerScene: 1 }
      targets: { who: allies, pick: all, range: far, includeSelf: true }
      effects:
        - { kind: clear, track: hp, amount: "2" }
        - { kind: clear, track: armor }
        - { kind: clear, track: stress, amount: "@tier" }
