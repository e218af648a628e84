- name: Gargoyle
  type: adversary
  icon: gargoyle
  system:
    summary: Six hundred years with a drainpipe in its mouth have left it with things to say.
    motives: Perch, glare, fall on people
    tactics: "Turn to stone while its blow is on the way. Hitting it then is half wasted: the heroes should step off, and strike after."
    setting: city
    tier: 3
    role: bruiser
    difficulty: 16
    thresholds: { major: 13, severe: 17 }
    hp: { max: 12 }
    stress: { max: 4 }
    experiences:
      - { name: Keeping Still, bonus: 3 }
    attack: { name: Stone Claws, modifier: "4", range: melee, damage: 2d8+13, types: [physical] }
    lunge: 1
  items:
    - name: Be Architecture
      type: feature
      icon: stone-block
      system:
        description: <p>It has always been there. Ask anyone.</p>
        ability:
          cost: { stress: 1 }
          targets: { who: self }
          effects:
            - kind: condition
              name: Stone
              until: [acts]
              rules:
                - { kind: resistance, types: [physical, magic] }
                - { kind: unaffected, name: vulnerable }
    - name: Come Off the Ledge
      type: feature
      icon: heavy-fall
      system:
        description: <p>The wings are ornamental.</p>
        ability:
          cost: { stress: 1, usesPerScene: 1 }
          targets: { pick: group, range: close, radius: melee }
          effects:
            - { kind: forcedMove, direction: toward, range: melee, to: self }
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+9, types: [physical] }
            - { kind: forcedMove, direction: away, amount: "1" }

- name: Clock Jack
  type: adversary
  icon: cuckoo-clock
  system:
    summary: He comes out on the hour and hits something. It used to be a bell.
    motives: Keep time, strike
    tactics: Let him wind tighter with every activation. Severe damage lets the spring go, so he must not be ignored for long.
    setting: city
    tier: 3
    role: standard
    difficulty: 16
    thresholds: { major: 12, severe: 16 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Punctuality, bonus: 3 }
    attack: { name: Quarter Hammer, modifier: "5", range: melee, damage: 2d6+10, types: [physical] }
    lunge: 2
  items:
    - name: Tick
      type: feature
      icon: clockwork
      system:
        description: <p>One o'clock is nothing. Wait for six.</p>
        ability:
          kind: passive
          counter: Hours
          trigger: { kind: turnEnds }
          targets: { who: self }
          effects:
            - { kind: tokens, change: add }
    - name: Strike the Hour
      type: feature
      icon: clock-tower
      system:
        description: <p>He counts as he goes.</p>
        ability:
          kind: passive
          counter: Hours
          targets: { who: self }
          effects:
            - { kind: modify, stat: damage, amount: "@tokens" }
    - name: Sprung
      type: feature
      icon: spring
      system:
        description: <p>Something long and shiny leaves by his ear.</p>
        ability:
          kind: passive
          counter: Hours
          trigger: { kind: takesDamage, severity: severe }
          only: [{ kind: tokens }]
          targets: { who: self }
          effects:
            - { kind: tokens, change: clear }
    - name: Put You Back
      type: feature
      icon: backward-time
      system:
        description: <p>You were running a little fast.</p>
        ability:
          counter: Hours
          cost: { stress: 1 }
          targets: { range: veryClose }
          effects:
            - { kind: reactionRoll, trait: finesse }
            - { kind: lose, pool: stamina, amount: "4" }
            - { kind: mark, track: stress }
            - { kind: tokens, change: add, amount: "2" }

- name: Licensed Assassin
  type: adversary
  icon: cloak-dagger
  system:
    summary: The guild requires him to give notice, in writing.
    motives: Serve notice, call again
    tactics: Leave a card, and call next time. Armor is no help then, so the hero must Recover, Block or be out.
    setting: city
    tier: 3
    role: skulk
    difficulty: 17
    thresholds: { major: 11, severe: 15 }
    hp: { max: 10 }
    stress: { max: 4 }
    experiences:
      - { name: Appointments, bonus: 3 }
    attack: { name: Stiletto, modifier: "6", range: melee, damage: 2d6+11, types: [physical] }
    lunge: 3
  items:
    - name: Leave a Card
      type: feature
      icon: envelope
      system:
        description: <p>Black edges, and very good paper.</p>
        ability:
          targets: { range: far }
          effects:
            - { kind: condition, name: On Notice, sole: true, until: [sourceDefeated, sceneEnds] }
            - { kind: mark, track: stress }
    - name: Keep the Appointment
      type: feature
      icon: backstab
      system:
        description: <p>He is sorry to find you in.</p>
        ability:
          targets: { range: melee, having: On Notice }
          effects:
            - { kind: attack, advantage: true }
            - { kind: damage, amount: 2d8+14, types: [physical], direct: true }
            - { kind: condition, name: On Notice, remove: true, on: always }

- name: Weathercock
  type: adversary
  icon: rooster
  system:
    summary: It used to show where the wind was going. Now it says.
    motives: Point, crow, be obeyed
    tactics: Line up two heroes for the lightning, and blow back whoever gets near. They should come at it from different sides.
    setting: city
    tier: 3
    role: ranged
    difficulty: 15
    thresholds: { major: 11, severe: 14 }
    hp: { max: 9 }
    stress: { max: 4 }
    experiences:
      - { name: Forecasts, bonus: 3 }
    attack: { name: Spark, modifier: "5", range: far, damage: 2d6+14, types: [magic] }
  items:
    - name: Earth Through You
      type: feature
      icon: focused-lightning
      system:
        description: <p>It has been struck so often that it keeps some by.</p>
        ability:
          cost: { stress: 1, usesPerScene: 1 }
          targets: { pick: group, shape: line, range: far }
          effects:
            - { kind: reactionRoll, trait: agility }
            - { kind: damage, amount: 2d6+9, types: [magic], half: true }
    - name: Veer
      type: feature
      icon: wind-slap
      system:
        description: <p>North-west, and you with it.</p>
        ability:
          cost: { stress: 1 }
          targets: { pick: group, shape: cone, range: close }
          effects:
            - { kind: reactionRoll, trait: strength }
            - { kind: forcedMove, direction: away, amount: "3" }
            - { kind: forbid, action: rangedWeapons }
