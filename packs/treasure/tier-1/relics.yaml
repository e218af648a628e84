- name: Lamp-Keeper's Key
  type: relic
  icon: skeleton-key
  system:
    description: <p>It fits no door. Turn it in the air, and you are where your friend was.</p>
    tier: 1
    price: 60
    ability:
      kind: setup
      cost: { usesPerScene: 2 }
      targets: { who: allies, range: close }
      effects:
        - { kind: swap }

- name: Ebb Boots
  type: relic
  icon: leather-boot
  system:
    description: <p>They leave a little before you do.</p>
    tier: 1
    price: 60
    ability:
      kind: passive
      trigger: { kind: dealsDamage }
      targets: { who: self }
      effects:
        - { kind: step, amount: "2" }

- name: Stopped Watch
  type: relic
  icon: pocket-watch
  system:
    description: <p>It has said ten to four since the wreck, and can be very persuasive.</p>
    tier: 1
    price: 60
    ability:
      power: 2
      cost: { usesPerScene: 1 }
      targets: { range: close }
      effects:
        - { kind: delay }

- name: Lodestone on a String
  type: relic
  icon: magnet
  system:
    description: <p>It points at whoever has the most buckles.</p>
    tier: 1
    price: 60
    ability:
      kind: setup
      targets: { range: close }
      effects:
        - { kind: forcedMove, direction: toward, amount: "2" }

- name: Gull-Feather Charm
  type: relic
  icon: feather-necklace
  system:
    description: <p>Nothing has ever hit a gull, and the gull knows it.</p>
    tier: 1
    price: 60
    ability:
      kind: passive
      trigger: { kind: missed }
      targets: { who: self }
      effects:
        - { kind: edge, edge: advantage }

- name: Jar of Harbour Fog
  type: relic
  icon: covered-jar
  system:
    description: <p>It fills again overnight, if you leave it on the sill.</p>
    tier: 1
    price: 60
    ability:
      power: 2
      cost: { usesPerScene: 1 }
      targets: { who: self }
      effects:
        - kind: zone
          name: Harbour Fog
          look: fog
          size: 1
          affects: allies
          rounds: 2
          rules:
            - { kind: edge, edge: disadvantage, rolls: against }
