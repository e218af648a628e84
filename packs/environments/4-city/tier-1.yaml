- name: Market Day
  type: environment
  icon: shop
  system:
    summary: Four thousand people, nine hundred geese, and the one you are after.
    motives: Jostle, spill, take sides
    tactics: A chase or a brawl. Put the crowd where the heroes want to go, and send the cart through both sides.
    setting: city
    tier: 1
    role: event
    difficulty: 12
  items:
    - name: The Crowd Thickens
      type: feature
      icon: meeple-army
      system:
        description: <p>Somebody is giving away samples.</p>
        ability:
          targets: { pick: group, range: veryFar }
          effects:
            - kind: zone
              name: Crowd
              look: rough
              size: 2
              difficult: true
              most: 2
              rules:
                - { kind: forbid, action: rangedWeapons }
    - name: Runaway Cart
      type: feature
      icon: old-wagon
      system:
        description: <p>Cabbages, of course.</p>
        ability:
          cost: { fear: 1 }
          targets: { pick: group, range: veryFar, radius: melee, who: everyone }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 1d6+2, types: [physical] }
            - { kind: condition, name: vulnerable }
