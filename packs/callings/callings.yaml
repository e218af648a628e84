- name: Breakwater
  type: calling
  icon: stone-wall
  system:
    summary: The one who stands between other people and the weather.
    answer: Stands in the path of the blow.
    description: <p>Every harbour has a wall that takes the storm so that the boats need not. You are that, with opinions.</p><p>Draw the telegraphs onto yourself, and end your turn with Stamina in hand. Each clean Block earns the Momentum that pays for your next Interrupt.</p>
    traits: { agility: 0, strength: 2, finesse: 0, instinct: 1, presence: 1, knowledge: -1 }
    advances: [strength, hp, stamina]
    gear:
      - { uuid: "@[equipment/cutlass]", tier: 1 }
      - { uuid: "@[equipment/hatch-cover]", tier: 1 }
      - { uuid: "@[equipment/hull-plate]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/commodores-sabre]", tier: 2 }
      - { uuid: "@[equipment/diving-dress]", tier: 2 }
      - { uuid: "@[equipment/swordfish-bill]", tier: 3 }
      - { uuid: "@[equipment/lamp-reflector]", tier: 3 }
      - { uuid: "@[equipment/bell-bronze-plate]", tier: 3 }
      - { uuid: "@[equipment/the-meridian]", tier: 4 }
      - { uuid: "@[equipment/trench-plate]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/sea-wall]", level: 1, role: signature }
      - { uuid: "@[abilities/over-my-dead-body]", level: 1, role: signature }
      - { uuid: "@[abilities/first-over-the-side]", level: 1, role: signature }
      - { uuid: "@[abilities/not-one-step]", level: 1, role: hope }
      - { uuid: "@[abilities/in-my-lee]", level: 1, role: suggested }
      - { uuid: "@[abilities/quarterdeck-voice]", level: 1, role: suggested }
      - { uuid: "@[abilities/batten-down]", level: 1, role: choice }
      - { uuid: "@[abilities/running-bowline]", level: 1, role: choice }
      - { uuid: "@[abilities/behind-me]", level: 2, role: suggested }
      - { uuid: "@[abilities/sweep-the-deck]", level: 2, role: choice }
      - { uuid: "@[abilities/all-hands]", level: 3, role: suggested }
      - { uuid: "@[abilities/old-shellback]", level: 3, role: choice }
      - { uuid: "@[abilities/close-the-boom]", level: 4, role: suggested }
      - { uuid: "@[abilities/shoulder-the-load]", level: 4, role: choice }
      - { uuid: "@[abilities/harbour-wall]", level: 5, role: suggested }
      - { uuid: "@[abilities/run-aground]", level: 5, role: choice }
      - { uuid: "@[abilities/rebound]", level: 6, role: suggested }
      - { uuid: "@[abilities/barnacle-hide]", level: 7, role: suggested }
      - { uuid: "@[abilities/weight-of-water]", level: 8, role: suggested }
      - { uuid: "@[abilities/mooring-post]", level: 8, role: choice }
      - { uuid: "@[abilities/the-whole-sea]", level: 9, role: suggested }
      - { uuid: "@[abilities/thus-far]", level: 10, role: suggested }

- name: Mudlark
  type: calling
  icon: footsteps
  system:
    summary: A quick, light-fingered survivor of places where the ground moves.
    answer: Slips out from under the blow.
    description: <p>You grew up on the flats between one tide and the next, where slow children did not.</p><p>Let them aim at you, strike, and be somewhere else. A blow that finds empty air pays back the Stamina that the step cost, with Momentum on top.</p>
    traits: { agility: 2, strength: -1, finesse: 1, instinct: 1, presence: 0, knowledge: 0 }
    advances: [agility, hp, stamina]
    gear:
      - { uuid: "@[equipment/gutting-knife]", tier: 1 }
      - { uuid: "@[equipment/oilskins]", tier: 1 }
      - { uuid: "@[equipment/shingle-sling]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/urchin-spine]", tier: 2 }
      - { uuid: "@[equipment/eelskin-coat]", tier: 2 }
      - { uuid: "@[equipment/nacre-razor]", tier: 3 }
      - { uuid: "@[equipment/medusa-silk]", tier: 3 }
      - { uuid: "@[equipment/sliver-of-dawn]", tier: 4 }
      - { uuid: "@[equipment/mantle-of-morning]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/not-where-you-left-me]", level: 1, role: signature }
      - { uuid: "@[abilities/between-the-waves]", level: 1, role: signature }
      - { uuid: "@[abilities/back-ways]", level: 1, role: signature }
      - { uuid: "@[abilities/gone-with-the-tide]", level: 1, role: hope }
      - { uuid: "@[abilities/sand-in-the-eyes]", level: 1, role: suggested }
      - { uuid: "@[abilities/over-the-rail]", level: 1, role: suggested }
      - { uuid: "@[abilities/shutter-the-lamp]", level: 1, role: choice }
      - { uuid: "@[abilities/roll-with-the-swell]", level: 1, role: choice }
      - { uuid: "@[abilities/after-you]", level: 2, role: suggested }
      - { uuid: "@[abilities/backwash]", level: 2, role: choice }
      - { uuid: "@[abilities/slippery]", level: 3, role: suggested }
      - { uuid: "@[abilities/churn-the-silt]", level: 3, role: choice }
      - { uuid: "@[abilities/mudlarks-feet]", level: 4, role: suggested }
      - { uuid: "@[abilities/light-fingers]", level: 4, role: choice }
      - { uuid: "@[abilities/ducks-and-drakes]", level: 5, role: suggested }
      - { uuid: "@[abilities/leave-them-the-coat]", level: 5, role: choice }
      - { uuid: "@[abilities/eels-answer]", level: 6, role: suggested }
      - { uuid: "@[abilities/soft-ground]", level: 7, role: suggested }
      - { uuid: "@[abilities/from-under-the-keel]", level: 8, role: suggested }
      - { uuid: "@[abilities/follow-my-feet]", level: 8, role: choice }
      - { uuid: "@[abilities/overreached]", level: 9, role: suggested }
      - { uuid: "@[abilities/never-there]", level: 10, role: suggested }

- name: Lamplighter
  type: calling
  icon: old-lantern
  system:
    summary: A keeper of lights, who knows that a light can also lie.
    answer: Turns the blow on someone else.
    description: <p>People go where the light tells them. You were taught to use that for saving ships, and have since thought of other things.</p><p>Momentum is your oil. Press it out of Stamina, keep some in the jar, and burn it to send a blow somewhere more deserving.</p>
    traits: { agility: 0, strength: -1, finesse: 0, instinct: 1, presence: 1, knowledge: 2 }
    advances: [knowledge, hp, stamina]
    gear:
      - { uuid: "@[equipment/lantern-staff]", tier: 1 }
      - { uuid: "@[equipment/oilskins]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/storm-lantern]", tier: 2 }
      - { uuid: "@[equipment/eelskin-coat]", tier: 2 }
      - { uuid: "@[equipment/prism-rod]", tier: 3 }
      - { uuid: "@[equipment/medusa-silk]", tier: 3 }
      - { uuid: "@[equipment/pole-star]", tier: 4 }
      - { uuid: "@[equipment/mantle-of-morning]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/trim-the-wick]", level: 1, role: signature }
      - { uuid: "@[abilities/false-light]", level: 1, role: signature }
      - { uuid: "@[abilities/read-by-lamplight]", level: 1, role: signature }
      - { uuid: "@[abilities/second-dawn]", level: 1, role: hope }
      - { uuid: "@[abilities/douse]", level: 1, role: suggested }
      - { uuid: "@[abilities/throw-the-beam]", level: 1, role: suggested }
      - { uuid: "@[abilities/name-the-wreck]", level: 1, role: choice }
      - { uuid: "@[abilities/circle-of-lamplight]", level: 1, role: choice }
      - { uuid: "@[abilities/marsh-light]", level: 2, role: suggested }
      - { uuid: "@[abilities/slow-match]", level: 2, role: choice }
      - { uuid: "@[abilities/following-wind]", level: 3, role: suggested }
      - { uuid: "@[abilities/spill-the-oil]", level: 3, role: choice }
      - { uuid: "@[abilities/banked-fire]", level: 4, role: suggested }
      - { uuid: "@[abilities/signal-fire]", level: 4, role: choice }
      - { uuid: "@[abilities/empty-the-jar]", level: 5, role: suggested }
      - { uuid: "@[abilities/halo]", level: 5, role: choice }
      - { uuid: "@[abilities/burning-glass]", level: 6, role: suggested }
      - { uuid: "@[abilities/fata-morgana]", level: 7, role: suggested }
      - { uuid: "@[abilities/wreckers-moon]", level: 8, role: suggested }
      - { uuid: "@[abilities/move-the-light]", level: 8, role: choice }
      - { uuid: "@[abilities/moth-and-flame]", level: 9, role: suggested }
      - { uuid: "@[abilities/the-great-light]", level: 10, role: suggested }

- name: Reckoner
  type: calling
  icon: scales
  system:
    summary: A heavy hand with a long memory, who settles every account.
    answer: Makes them pay for winding up.
    description: <p>Anyone who draws back an arm is running up a bill. You collect early.</p><p>Go for whoever is telegraphing. Hurting them gives you back Stamina and spoils their aim, and later on it stops the blow altogether. Your own wounds only add to what is owed.</p>
    traits: { agility: 0, strength: 2, finesse: -1, instinct: 1, presence: 1, knowledge: 0 }
    advances: [strength, hp, stamina]
    gear:
      - { uuid: "@[equipment/bower-anchor]", tier: 1 }
      - { uuid: "@[equipment/tarred-jack]", tier: 1 }
      - { uuid: "@[equipment/belaying-pin]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/bell-clapper]", tier: 2 }
      - { uuid: "@[equipment/crabshell-harness]", tier: 2 }
      - { uuid: "@[equipment/capstan-bar]", tier: 3 }
      - { uuid: "@[equipment/nacre-scale]", tier: 3 }
      - { uuid: "@[equipment/leviathans-jaw]", tier: 4 }
      - { uuid: "@[equipment/serpent-mail]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/caught-winding-up]", level: 1, role: signature }
      - { uuid: "@[abilities/meet-it-halfway]", level: 1, role: signature }
      - { uuid: "@[abilities/a-quiet-word]", level: 1, role: signature }
      - { uuid: "@[abilities/paid-in-full]", level: 1, role: hope }
      - { uuid: "@[abilities/red-sky]", level: 1, role: suggested }
      - { uuid: "@[abilities/pay-it-back]", level: 1, role: suggested }
      - { uuid: "@[abilities/heave-ho]", level: 1, role: choice }
      - { uuid: "@[abilities/heart-of-oak]", level: 1, role: choice }
      - { uuid: "@[abilities/fair-warning]", level: 2, role: suggested }
      - { uuid: "@[abilities/stamp-it-out]", level: 2, role: choice }
      - { uuid: "@[abilities/next]", level: 3, role: suggested }
      - { uuid: "@[abilities/the-bailiff]", level: 3, role: choice }
      - { uuid: "@[abilities/divers-lungs]", level: 4, role: suggested }
      - { uuid: "@[abilities/call-in-a-debt]", level: 4, role: choice }
      - { uuid: "@[abilities/cut-short]", level: 5, role: suggested }
      - { uuid: "@[abilities/blood-up]", level: 5, role: choice }
      - { uuid: "@[abilities/mind-your-manners]", level: 6, role: suggested }
      - { uuid: "@[abilities/interest]", level: 7, role: suggested }
      - { uuid: "@[abilities/groundswell]", level: 8, role: suggested }
      - { uuid: "@[abilities/stand-surety]", level: 8, role: choice }
      - { uuid: "@[abilities/bad-debt]", level: 9, role: suggested }
      - { uuid: "@[abilities/close-the-book]", level: 10, role: suggested }

- name: Lookout
  type: calling
  icon: watchtower
  system:
    summary: The eyes at the masthead, always a moment ahead of the news.
    answer: Sees the blow early, and makes it wait.
    description: <p>You have never once been surprised, and it has not made you popular.</p><p>Take your turn when the most telegraphs stand, since each one gives you Stamina. Stop adversaries before they arrive, and buy your friends the time to get clear.</p>
    traits: { agility: 1, strength: 0, finesse: 1, instinct: 2, presence: -1, knowledge: 0 }
    advances: [instinct, hp, stamina]
    gear:
      - { uuid: "@[equipment/fowling-bow]", tier: 1 }
      - { uuid: "@[equipment/oilskins]", tier: 1 }
      - { uuid: "@[equipment/gutting-knife]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/deck-arbalest]", tier: 2 }
      - { uuid: "@[equipment/eelskin-coat]", tier: 2 }
      - { uuid: "@[equipment/swivel-gun]", tier: 3 }
      - { uuid: "@[equipment/medusa-silk]", tier: 3 }
      - { uuid: "@[equipment/moonhauler]", tier: 4 }
      - { uuid: "@[equipment/mantle-of-morning]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/saw-it-coming]", level: 1, role: signature }
      - { uuid: "@[abilities/shot-across-the-bows]", level: 1, role: signature }
      - { uuid: "@[abilities/glass-on-the-horizon]", level: 1, role: signature }
      - { uuid: "@[abilities/not-yet]", level: 1, role: hope }
      - { uuid: "@[abilities/two-for-flinching]", level: 1, role: suggested }
      - { uuid: "@[abilities/take-a-bearing]", level: 1, role: suggested }
      - { uuid: "@[abilities/heads-down]", level: 1, role: choice }
      - { uuid: "@[abilities/read-the-weather]", level: 1, role: choice }
      - { uuid: "@[abilities/wait-for-it]", level: 2, role: suggested }
      - { uuid: "@[abilities/sight-the-mark]", level: 2, role: choice }
      - { uuid: "@[abilities/mother-careys-chicken]", level: 3, role: choice }
      - { uuid: "@[abilities/deck-there]", level: 3, role: suggested }
      - { uuid: "@[abilities/weather-eye]", level: 4, role: suggested }
      - { uuid: "@[abilities/told-you-so]", level: 4, role: choice }
      - { uuid: "@[abilities/two-points-to-port]", level: 5, role: suggested }
      - { uuid: "@[abilities/dead-calm]", level: 5, role: choice }
      - { uuid: "@[abilities/knew-where-you-would-be]", level: 6, role: suggested }
      - { uuid: "@[abilities/nail-the-boot]", level: 7, role: suggested }
      - { uuid: "@[abilities/rain-from-a-clear-sky]", level: 8, role: suggested }
      - { uuid: "@[abilities/long-watch]", level: 8, role: choice }
      - { uuid: "@[abilities/as-foretold]", level: 9, role: suggested }
      - { uuid: "@[abilities/the-whole-chart]", level: 10, role: suggested }

- name: Chanter
  type: calling
  icon: musical-notes
  system:
    summary: Surgeon, cook and keeper of the songs that hold a crew together.
    answer: Mends what the blow would break.
    description: <p>A crew that breathes together can haul anything, a friend back from the brink included. You set the time.</p><p>Your Stamina goes further in other people. Give it to whoever must Block next, patch them before and after, and keep the Momentum that it earns you for the blow that must not land.</p>
    traits: { agility: -1, strength: 0, finesse: 1, instinct: 0, presence: 2, knowledge: 1 }
    advances: [presence, hp, stamina]
    gear:
      - { uuid: "@[equipment/boathook]", tier: 1 }
      - { uuid: "@[equipment/oilskins]", tier: 1 }
      - { uuid: "@[equipment/keepers-flask]", tier: 1 }
      - { uuid: "@[equipment/kelp-lash]", tier: 2 }
      - { uuid: "@[equipment/eelskin-coat]", tier: 2 }
      - { uuid: "@[equipment/narwhal-lance]", tier: 3 }
      - { uuid: "@[equipment/medusa-silk]", tier: 3 }
      - { uuid: "@[equipment/the-meridian]", tier: 4 }
      - { uuid: "@[equipment/mantle-of-morning]", tier: 4 }
    abilities:
      - { uuid: "@[abilities/call-and-response]", level: 1, role: signature }
      - { uuid: "@[abilities/belay-that]", level: 1, role: signature }
      - { uuid: "@[abilities/ships-cook]", level: 1, role: signature }
      - { uuid: "@[abilities/all-together-now]", level: 1, role: hope }
      - { uuid: "@[abilities/hauling-song]", level: 1, role: choice }
      - { uuid: "@[abilities/sailmakers-stitch]", level: 1, role: suggested }
      - { uuid: "@[abilities/steady-all]", level: 1, role: choice }
      - { uuid: "@[abilities/splint-it-first]", level: 1, role: suggested }
      - { uuid: "@[abilities/mending-verse]", level: 2, role: choice }
      - { uuid: "@[abilities/dirge]", level: 2, role: suggested }
      - { uuid: "@[abilities/night-watches]", level: 3, role: suggested }
      - { uuid: "@[abilities/night-nurse]", level: 3, role: choice }
      - { uuid: "@[abilities/oakum-and-tar]", level: 4, role: suggested }
      - { uuid: "@[abilities/a-friend-in-every-port]", level: 4, role: choice }
      - { uuid: "@[abilities/refrain]", level: 5, role: suggested }
      - { uuid: "@[abilities/sour-note]", level: 5, role: choice }
      - { uuid: "@[abilities/keeping-time]", level: 6, role: suggested }
      - { uuid: "@[abilities/not-today]", level: 7, role: suggested }
      - { uuid: "@[abilities/lullaby]", level: 8, role: suggested }
      - { uuid: "@[abilities/capstan-chorus]", level: 8, role: choice }
      - { uuid: "@[abilities/second-voice]", level: 9, role: suggested }
      - { uuid: "@[abilities/the-sea-gives-back]", level: 10, role: suggested }
