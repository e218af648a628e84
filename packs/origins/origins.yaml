- name: Strandborn
  type: origin
  icon: lighthouse
  system:
    summary: Raised on the shore, where the sea misses you every day but one.
    description: <p>You grew up among nets, wrecks and weather. Every near thing feels like a promise.</p>
    ability:
      kind: passive
      trigger: { kind: missed }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: hope }

- name: Cragborn
  type: origin
  icon: mountains
  system:
    summary: From the high villages, where people are built like the walls.
    description: <p>You have fallen off most things once. It takes a great deal to do you lasting harm.</p>
    modifiers:
      - { stat: severe, amount: 1 }

- name: Wildwood
  type: origin
  icon: forest
  system:
    summary: A child of the deep forest, who never learned to need a path.
    description: <p>Roots, thorns and low branches taught you to run. Open ground feels like cheating.</p>
    modifiers:
      - { stat: speed, amount: 1 }

- name: Gutterwise
  type: origin
  icon: medieval-gate
  system:
    summary: Brought up by a city that did not notice it was doing so.
    description: <p>When things go wrong near you, you are already looking for the way that it pays.</p>
    ability:
      kind: passive
      trigger: { kind: heroRoll, outcomes: [failureFear], within: close }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: hope }

- name: Barrowkin
  type: origin
  icon: tombstone
  system:
    summary: Your people keep the graves, and are on good terms with the tenants.
    description: <p>You go down as calmly as other people go to bed, and your friends take heart from it.</p>
    ability:
      kind: passive
      trigger: { kind: defeated }
      cost: { usesPerScene: 1 }
      targets: { who: allies, pick: all, range: far }
      effects:
        - { kind: gain, pool: hope }

- name: Dustwalker
  type: origin
  icon: desert
  system:
    summary: From the wastes, where everyone keeps one last mouthful back.
    description: <p>You know exactly how tired you are, and that it is never as tired as you can get.</p>
    ability:
      kind: passive
      trigger: { kind: takesDamage, severity: major }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: clear, track: stress }

- name: Forgeborn
  type: origin
  icon: anvil-impact
  system:
    summary: Cradled beside a furnace, and sung to sleep by hammers.
    description: <p>A hard enough blow knocks the dents back out, if you know how to stand.</p>
    ability:
      kind: passive
      trigger: { kind: takesDamage, severity: severe }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: clear, track: armor }

- name: Starmarked
  type: origin
  icon: falling-star
  system:
    summary: Born on the night that something fell, and a little of it stayed.
    description: <p>Spells slide off you like rain off a roof. Cats will not sit on you.</p>
    ability:
      kind: passive
      targets: { who: self }
      effects:
        - { kind: reduction, amount: "1", types: [magic] }

- name: Roadborn
  type: origin
  icon: old-wagon
  system:
    summary: Home was a line of wagons, and whoever walked beside them.
    description: <p>On the road, a cry from the next wagon has you up and running before you are awake.</p>
    ability:
      kind: passive
      trigger: { kind: allyTakesDamage, within: veryClose }
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - { kind: gain, pool: momentum }

- name: Highborn
  type: origin
  icon: queen-crown
  system:
    summary: Heir to a great name, and to very little else.
    description: <p>You were trained from the cradle to look as if all were going to plan. It helps.</p>
    modifiers:
      - { stat: stressMax, amount: 1 }
