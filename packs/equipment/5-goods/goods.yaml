- name: Rope
  type: goods
  icon: rope-coil
  system:
    description: <p>Fifty feet of tarred hemp. It is always ten feet short.</p>
    price: 2

- name: Torch
  type: goods
  icon: torch
  system:
    description: <p>An hour of light, and something to wave at things.</p>
    price: 1

- name: Day's Rations
  type: goods
  icon: sliced-bread
  system:
    description: <p>Bread, cheese and an onion for morale.</p>
    price: 1

- name: Grapnel
  type: goods
  icon: grapple
  system:
    description: <p>It catches on the third throw, or on somebody's ear.</p>
    price: 4

- name: Crowbar
  type: goods
  icon: crowbar
  system:
    description: <p>The key to most doors.</p>
    price: 4

- name: Lockpicks
  type: goods
  icon: lockpicks
  system:
    description: <p>The key to the others.</p>
    price: 10

- name: Hooded Lantern
  type: goods
  icon: old-lantern
  system:
    description: <p>Shines where you point it, and nowhere else.</p>
    price: 6

- name: Tinderbox
  type: goods
  icon: flint-spark
  system:
    description: <p>Works best when it is least needed.</p>
    price: 2

- name: Spade
  type: goods
  icon: spade
  system:
    description: <p>For putting things in the ground, or taking them out again.</p>
    price: 3

- name: Chalk
  type: goods
  icon: pencil
  system:
    description: <p>Marks the way back, until it rains.</p>
    price: 1

- name: Tent
  type: goods
  icon: camping-tent
  system:
    description: <p>Sleeps three who are fond of each other.</p>
    price: 10

- name: Pocket Glass
  type: goods
  icon: spyglass
  system:
    description: <p>Brings bad news a little sooner.</p>
    price: 40

- name: Pearl
  type: goods
  icon: oyster-pearl
  system:
    description: <p>Lighter than its worth in coins, and easier to swallow.</p>
    price: 50

- name: Gold Ingot
  type: goods
  icon: gold-bar
  system:
    description: <p>Stamped by a mint that is now under the mud.</p>
    price: 400
