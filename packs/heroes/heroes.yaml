- name: Maren Holdfast
  type: hero
  icon: swordwoman
  recipe:
    calling: callings/breakwater
    origin: origins/highborn
    experiences: [Lifeboat Coxswain, Nobody Gets Left]
  system:
    summary: A lifeboat coxswain with no boat, who still puts herself between people and the weather.
    notes: "<p><strong>Wants:</strong> Bring everyone home.</p><p><strong>How to play:</strong> Stand next to your friends, draw the telegraphed attacks onto yourself, and keep 4 Stamina back to Block. A clean Block earns Momentum.</p>"
  items:
    - { from: equipment/pot-of-pitch }

- name: Tam Sculpin
  type: hero
  icon: hooded-assassin
  recipe:
    calling: callings/mudlark
    origin: origins/wildwood
    experiences: [Raised by Wreckers, "Locks, Knots and Pockets"]
  system:
    summary: A wrecker's child who changed sides, and kept the knives.
    notes: "<p><strong>Wants:</strong> Make up for the family business.</p><p><strong>How to play:</strong> Strike often and cheaply, then step out of reach, which pays Stamina back. Your Oilskins let you Dodge in melee, so end your turn with some in hand.</p>"
  items:
    - { from: equipment/squid-ink-bomb }

- name: Isaude Wick
  type: hero
  icon: witch-face
  recipe:
    calling: callings/lamplighter
    origin: origins/starmarked
    experiences: [Keeper's Apprentice, Old Charts and Older Tales]
  system:
    summary: The last apprentice of a light that went out, carrying its flame in a jar.
    notes: "<p><strong>Wants:</strong> Relight every lamp on the chart.</p><p><strong>How to play:</strong> Stay back, and Trim the Wick until you hold 2 Momentum: False Light then turns a blow on somebody else. Throw the Beam when adversaries bunch together.</p>"
  items:
    - { from: equipment/blue-flare }

- name: Big Odo
  type: hero
  icon: viking-head
  recipe:
    calling: callings/reckoner
    origin: origins/cragborn
    experiences: [Twenty Years a Docker, Gentler Than He Looks]
  system:
    summary: He carried the anchor ashore the night the sea left, and has not found anywhere to put it down.
    notes: "<p><strong>Wants:</strong> Be useful. Be asked to stay.</p><p><strong>How to play:</strong> Swing the anchor at whoever is telegraphing, once a turn, and charge it with all that you can spare: a second swing costs double. Keep 6 Stamina back, and it Blocks almost anything.</p>"
  items:
    - { from: equipment/ships-biscuit }

- name: Petrel Vane
  type: hero
  icon: bowman
  recipe:
    calling: callings/lookout
    origin: origins/strandborn
    experiences: [Masthead Lookout, Tracks in the Silt]
  system:
    summary: A masthead lookout who saw where the sea went, and does not care to discuss it.
    notes: "<p><strong>Wants:</strong> See it coming, this time.</p><p><strong>How to play:</strong> Take your turn when most telegraphs stand, for the Stamina. Keep your distance and keep them at theirs: an adversary that cannot close in wastes its Engage.</p>"
  items:
    - { from: equipment/weighted-net }

- name: Brother Shanty
  type: hero
  icon: monk-face
  recipe:
    calling: callings/chanter
    origin: origins/barrowkin
    experiences: [Ship's Surgeon, A Friend in Every Port]
  system:
    summary: Ship's chaplain, surgeon and cook, in descending order of success.
    notes: "<p><strong>Wants:</strong> Keep them singing.</p><p><strong>How to play:</strong> Give Stamina to whoever must Block next, patch your friends up, and use the Boathook to push adversaries out of reach of their targets.</p>"
  items:
    - { from: equipment/smelling-salts }
