name: The Light at Gannet Rock
key: gannet-light
img: systems/wedgelight/assets/maps/false-light.svg
caption: <p>Three Scenes, four heroes, one evening.</p>
description: <p>Nineteen years ago the sea went out and did not come back. Only the lighthouses hold off what came
  instead, and last night one of them went dark.</p><p>A first adventure that teaches the rules as it goes, with maps,
  ready-made heroes and notes for the GM.</p>
folders:
  - { name: Heroes, type: Actor, color: "#17494d" }
  - { name: Gannet Rock, key: cast, type: Actor, color: "#6e2417" }
  - { name: Gannet Rock, key: maps, type: Scene, color: "#6e2417", sorting: m }
  - { name: Gannet Rock, key: notes, type: JournalEntry, color: "#6e2417", sorting: m }
actors:
  - { from: heroes/maren-holdfast, folder: "@id[adventure/gannet-light/folders/heroes]" }
  - { from: heroes/tam-sculpin, folder: "@id[adventure/gannet-light/folders/heroes]" }
  - { from: heroes/isaude-wick, folder: "@id[adventure/gannet-light/folders/heroes]" }
  - { from: heroes/big-odo, folder: "@id[adventure/gannet-light/folders/heroes]" }
  - { from: adversaries/tollkeeper-gault, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: adversaries/wrecker, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: adversaries/wrecker-slinger, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: adversaries/scuttler, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: adversaries/the-snuffer, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: adversaries/murk-moth, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: ground/fire, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: environments/the-toll-house, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: environments/the-sucking-flats, folder: "@id[adventure/gannet-light/folders/cast]" }
  - { from: environments/the-lamp-room, folder: "@id[adventure/gannet-light/folders/cast]" }
journal:
  - name: GM's Notes
    folder: "@id[adventure/gannet-light/folders/notes]"
    pages:
      - name: Before You Begin
        markdown: >
          Gannet Light has gone out. The heroes must talk a cask of oil out of the Toll House, carry it over the
          seabed, and take the lamp back from its own keeper.


          You do not need to learn the rules first. Each Scene adds a little, and these notes say what you can ignore
          until later.


          | Scene | The players learn | You learn |

          | --- | --- | --- |

          | @[adventure/gannet-light/scenes/the-toll-house]{The Toll House} | Spotlight, then Hope | The Scene Clock,
          then Fear |

          | @[adventure/gannet-light/scenes/the-false-light]{The False Light} | Stamina, then Momentum | The wedge,
          then action tokens |

          | @[adventure/gannet-light/scenes/the-lamp-room]{The Lamp Room} | To put it all together | Tension, and a
          boss |


          ## Set up


          1. Give each player a hero. The notes on each sheet say how that hero plays.
             - @[adventure/gannet-light/actors/maren-holdfast]{Maren Holdfast} protects the others.
             - @[adventure/gannet-light/actors/tam-sculpin]{Tam Sculpin} strikes and slips away.
             - @[adventure/gannet-light/actors/isaude-wick]{Isaude Wick} burns crowds from a distance.
             - @[adventure/gannet-light/actors/big-odo]{Big Odo} has an anchor.
          2. Show the players @[adventure/gannet-light/journal/the-ebb]{The Ebb} and the @[rules/players-aid]{Player's
          Aid}.

          3. @Begin[Scene.@id[adventure/gannet-light/scenes/the-toll-house]]{Begin The Toll House}. Links like that one play: each opens a window that is filled in for you.


          With three heroes, take one Wrecker off the second map. With five or six, bring in
          @[heroes/petrel-vane]{Petrel Vane} and @[heroes/brother-shanty]{Brother Shanty}, and add a Wrecker for each.
          The Scene Clock and the boss adjust themselves.


          ## What is really going on


          Aldous Tern kept Gannet Light for thirty years. When the Toll House cut his oil, he dimmed the lamp to make
          it last, and a caravan lost the causeway and died within sight of his door. He has not been able to bear the
          light since. The Murk noticed, and offered to help.
      - name: 1. The Toll House
        markdown: >
          > The last roof on the coast smells of wet wool and sealing wax. Behind the counter, Tollkeeper Gault
          finishes a column of figures before he looks up. "Oil," he says. "Everybody wants oil. We close at the
          bell."


          **The question:** will @[adventure/gannet-light/actors/tollkeeper-gault]{Tollkeeper Gault} give up a cask
          before closing time?


          ## First, Spotlight


          Read out the consequence on the Scene Clock. Each hero has three Spotlight tokens, and every attempt that
          matters costs one and ticks the clock (S2). Talk is free. A hero who runs out waits for the others (S3), so
          everybody gets a say.


          Ask what they do, and click its link to call for the roll (R6). Good rolls run down the countdown **Gault
          Relents** by themselves.


          | They try to | And learn |

          | --- | --- |

          | @Call[presence 13]{Plead, flatter or shame him} | He flinches at the name of Gannet's keeper, Aldous Tern |

          | @Call[knowledge 11]{Quote the regulations} | A dark light has first claim on the stores |

          | @Call[instinct 11]{Watch him} | He keeps himself between them and the store room |

          | @Call[finesse 12]{Get a look at the ledger} | It lists forty casks, and Gannet's ration was halved |

          | @Call[agility 13]{Slip into the store room} | There are three casks |

          | @Call[strength 10]{Shift the queue's luggage} | Wreckers have been showing a light on the causeway |


          ## Then Hope


          When somebody first gains Hope, tell them what it is for: 1 Hope adds an Experience or one of the Scene's
          Aspects to a roll (R3), or helps a friend (R7). If they all pile in, make it one stake:
          @Call[presence knowledge 13 group]{Make the case together}.


          ## Then Fear


          Rolls with Fear fill your pool (R2). After one, or after a failure, make something go wrong: have Gault
          **Read Out the Arrears**, or use a feature of @[adventure/gannet-light/actors/the-toll-house]{The Toll
          House}. Spend 1 Fear on **A Clerk Whispers** to see how it works, and save the rest. If they are sailing through, click the
          Scene's Tension and buy a complication (N9). Anyone caught in the store room is
          @Effect[presence-1]{Under Suspicion}.


          ## How it ends


          - **Gault Relents reaches 0.** He has been hiding the shortage for a year, and is almost glad to stop. They
          get the cask, and his message for Tern: "Tell him it was my sum that was wrong, not his."

          - **The clock reaches 0.** The shutters come down. A clerk slips them half a can at the back door. In the
          last Scene, take 3 off **The Murk Closes** before anyone acts.


          Then @Begin[Scene.@id[adventure/gannet-light/scenes/the-false-light]]{begin The False Light}.
      - name: 2. The False Light
        markdown: >
          > Four miles out, a lamp is burning where no lamp should be. It hangs from the rail of a stranded brig.
          "Evening," calls somebody behind the glare. "That looks heavy. Put it down." All around you, the sand begins
          to stand up.


          **The question:** can they keep the oil? There is no clock. Start a fight with everyone on the map.


          A hero who climbs the brig after the lamp must @Call[agility 11 reaction]{Keep hold of the rotten rail}, or take
          @Damage[1d6]{The drop} and be @Effect[restrained until=strength]{Stuck in the Mud}.


          ## First, the wedge


          1. Activate a @[adventure/gannet-light/actors/wrecker]{Wrecker}. Have him Reposition toward a hero, and
          telegraph his attack.

          2. Ask the players who will do something about it.

          3. That hero takes a turn. Then the attack happens, if it still can (W1).


          Point out that it misses a hero who is out of reach (W3), and that a Wrecker lunges one space first.


          ## Then Stamina


          Everyone starts with some. On their first turn, suggest that each hero attack once or twice, and keep 4 or
          more. When the first blow lands they will see why: Stamina is also what pays for a Dodge or a Block (X2,
          X3).


          ## Then Momentum


          The first 6 gives Momentum. It can buy a Hit or cancel a Risk (P6), but every hero also has an Interrupt to
          save it for (X4). The game will ask them when the moment comes.


          ## Then action tokens


          The heroes' actions put tokens on the tracker (A2). When a turn has gone badly you are owed a move, after
          your next pairing. Spend a token on the @[adventure/gannet-light/actors/wrecker-slinger]{Wrecker Slinger} or a
          crab, and hand play back (A3). That attack is telegraphed too, so the next hero has two blows to think about
          (W7).


          A @[adventure/gannet-light/actors/scuttler]{Scuttler} is a minion. It falls to any damage, and a big blow
          takes several (F12), but while they stand they make the wreckers hit harder (W6). If the heroes have it too
          easy, spend 1 Fear on their **Group Attack**, or call more out of
          @[adventure/gannet-light/actors/the-sucking-flats]{The Sucking Flats}.


          ## How it ends


          - **The heroes win.** The last wrecker standing would rather talk. "We never touched Gannet. The old man put
          it out himself."

          - **The heroes Fall.** They wake without their boots. The wreckers have left the oil: they have seen what is
          gathering round the Rock, and want it lit as much as anyone.


          Either way, end the Scene and give them a rest in the wreck (H6): a short one, or a long one if anyone Fell.
          Then @Begin[Scene.@id[adventure/gannet-light/scenes/the-lamp-room]]{begin The Lamp Room}.
      - name: 3. The Lamp Room
        markdown: >
          > Two hundred steps, and then glass on every side, with the Murk pressed against it like a face. You tip the
          oil in and the wick takes a small, doubtful spark. Something very tall unfolds from behind the lens, wearing
          a keeper's coat. "Please," it says. "Don't."


          **The question:** will the lamp catch before the Murk gets in? Start the fight.


          ## A boss


          @[adventure/gannet-light/actors/the-snuffer]{The Snuffer} acts around every hero's turn (W5). A token in a GM move
          buys it a second Engage. Mix its attack
          with **Pinch the Wick**, and spend Fear on **Long Breath Out** when the heroes bunch together. Each
          @[adventure/gannet-light/actors/murk-moth]{Murk Moth} near it makes it stronger.


          A fight to the end is long and costly, and the forecast says so. The heroes are not meant to kill it, but to last
          until the lamp catches. Tell them that.


          ## It changes as it is hurt


          The game announces each phase for you, and your suggested plans follow it (W9).


          - With 70% of its HP left, **The Coat Falls Open**. Heroes beside it roll with disadvantage for a while, and
          Long Breath Out gives way to **Lights Out**, a great move (W10). It winds up for a round. Tell the players
          that they can leave the marked spaces, or break it together with **Disrupt**, which appears on their bar.

          - With 30% left it is **An Old Man After All**: it hits harder, and is easier to wound.


          ## The fire


          Spilled oil is burning behind the Snuffer. It hurts anyone who enters it or starts a turn there (Z2), so a
          Crit that shoves him in is worth having. His breath can do the same to a hero.


          ## Two countdowns


          Every roll moves them (C3). Good rolls run down **The Lamp Catches**; bad ones run down **The Murk Closes**.
          So a Risk cancelled is now time gained. Once a turn, a hero beside the lens can Interact for 1 Stamina to
          @Call[finesse knowledge 11]{Trim the wick or turn the mirrors}: on a success, take 2 more off **The Lamp Catches**.


          ## Last, Tension


          Each Scene has gathered some, and lost it as it ended. This one begins with a little on the Scene and on each
          adversary, and each hero who rolls adds more (N4). This time, spend it (N5).


          - 2 give an attack advantage, or 1d4 more damage.

          - 3 from one pool let an adversary or @[adventure/gannet-light/actors/the-lamp-room]{The Lamp Room} strike with
          no telegraph, once a round.

          - 2 pay for **Call the Moths**, once.


          Then tell the players their answer to it: when all of them hold some, they can discard it together (N7).


          ## How it ends


          - **The Lamp Catches, or the Snuffer is defeated.** The beam goes out across the seabed like a road. What is
          left on the floor is an old man with his hands over his eyes. If they have Gault's message, now is the time.

          - **The Murk Closes, or the heroes Fall.** The glass goes, all at once, on anyone still standing:
          @Damage[1d6 direct]{Flying glass}. They come to at the foot of the
          stair with one live ember between them, and the next light is thirty miles on.


          End the fight and the Scene.


          ## The reward


          If the lamp is lit, Tern presses his key on them, and wages that he never found a way to spend:
          @Reward[60 coins level Compendium.wedgelight.treasure.Item.@id[treasure/lamp-keepers-key]]{Give the key, the wages and a level}.
          If it is dark, they have still learned something:
          @Reward[level]{Give a level}. Each player then chooses what their hero gains.


          ## What next


          From the gallery they can see masts, dozens of them, and somebody signalling. Give everyone a long rest. @[environments/the-fleet-aground]{The Fleet Aground} is two days' walk, and
          @[adversaries/admiral-lord-undertow]{Admiral Lord Undertow} is expecting them. Start
          @Countdown[12 manual lasting]{The Oil Runs Low}, tick it each night, and play the walk as
          @Begin[journey]{a journey}.
  - name: The Ebb
    folder: "@id[adventure/gannet-light/folders/notes]"
    ownership: { default: 2 }
    pages:
      - name: What Everybody Knows
        markdown: >
          Nineteen years ago the tide went out and kept going. The sun went after it, a little later each morning,
          until it stopped troubling to come at all.


          What came instead is the **Murk**: a dark with opinions. It lies over the old seabed and leans on the coast,
          and the only thing that it respects is a lighthouse. People live in the beams. They call that the
          wedgelight, and they do not go out of it if they can help it.


          You cannot help it. You are **Lamplighters**, and you walk the oil out to the lights.


          | Going down | What is there |

          | --- | --- |

          | The Strand | Mud, crabs, and people who used to rob ships |

          | The Wrack | Dead kelp forests, and the fleets that were at sea that night |

          | The Shelf | A city that drowned long ago, dry again and singing |

          | The Trench | Nobody knows. But all that water went somewhere |


          Last night, Gannet Light went out.
scenes:
  - name: The Toll House
    folder: "@id[adventure/gannet-light/folders/maps]"
    navigation: true
    navOrder: 1
    width: 2000
    height: 1400
    padding: 0
    background: { src: systems/wedgelight/assets/maps/toll-house.svg }
    thumb: systems/wedgelight/assets/maps/toll-house.svg
    grid: { type: 1, size: 100, distance: 1, alpha: 0.15 }
    tokenVision: false
    flags:
      wedgelight:
        plan:
          name: The Toll House
          clock: major
          consequence: The bell rings, the Toll House shuts, and you set out with only the oil that you can beg at the back door.
          aspects: [Everything Is Written Down, The Queue Is Listening]
          countdowns:
            - { name: Gault Relents, start: "7", kind: progress }
          complications:
            - Your permit expired at noon
            - A carter behind you claims the same cask
            - Gault is called away to sign something
          environment: "@[adventure/gannet-light/actors/the-toll-house]"
    tokens:
      - { actor: maren-holdfast, x: 700, y: 500 }
      - { actor: tam-sculpin, x: 900, y: 600 }
      - { actor: isaude-wick, x: 800, y: 500 }
      - { actor: big-odo, x: 600, y: 700 }
      - { actor: tollkeeper-gault, x: 800, y: 300 }
    walls:
      - { c: [700, 1000, 300, 1000] }
      - { c: [300, 1000, 300, 200] }
      - { c: [300, 200, 1700, 200] }
      - { c: [1700, 200, 1700, 1000] }
      - { c: [1700, 1000, 900, 1000] }
      - { c: [1300, 200, 1300, 300] }
      - { c: [1300, 300, 1300, 400], door: 1 }
      - { c: [1300, 400, 1300, 1000] }
  - name: The False Light
    folder: "@id[adventure/gannet-light/folders/maps]"
    navigation: true
    navOrder: 2
    width: 2000
    height: 1400
    padding: 0
    background: { src: systems/wedgelight/assets/maps/false-light.svg }
    thumb: systems/wedgelight/assets/maps/false-light.svg
    grid: { type: 1, size: 100, distance: 1, alpha: 0.15 }
    tokenVision: false
    flags:
      wedgelight:
        plan:
          name: The False Light
          aspects: [Glare and Long Shadows, Mud to the Ankles]
          environment: "@[adventure/gannet-light/actors/the-sucking-flats]"
    tokens:
      - { actor: maren-holdfast, x: 700, y: 700 }
      - { actor: tam-sculpin, x: 600, y: 600 }
      - { actor: isaude-wick, x: 500, y: 700 }
      - { actor: big-odo, x: 600, y: 800 }
      - { actor: wrecker, x: 1000, y: 700 }
      - { actor: wrecker, x: 1100, y: 900 }
      - { actor: wrecker-slinger, x: 1300, y: 700 }
      - { actor: scuttler, x: 900, y: 500 }
      - { actor: scuttler, x: 1000, y: 600 }
      - { actor: scuttler, x: 900, y: 1000 }
      - { actor: scuttler, x: 1000, y: 1000 }
    walls:
      - { c: [1250, 600, 1100, 530] }
      - { c: [1100, 530, 1000, 400] }
      - { c: [1000, 400, 1100, 270] }
      - { c: [1100, 270, 1250, 200] }
      - { c: [1250, 200, 1800, 200] }
      - { c: [1800, 200, 1800, 600] }
      - { c: [1800, 600, 1500, 600] }
      - { c: [750, 300, 850, 300] }
      - { c: [850, 300, 900, 350] }
      - { c: [900, 350, 900, 450] }
      - { c: [900, 450, 850, 500] }
      - { c: [850, 500, 750, 500] }
      - { c: [750, 500, 700, 450] }
      - { c: [700, 450, 700, 350] }
      - { c: [700, 350, 750, 300] }
      - { c: [550, 1000, 650, 1000] }
      - { c: [650, 1000, 700, 1050] }
      - { c: [700, 1050, 700, 1150] }
      - { c: [700, 1150, 650, 1200] }
      - { c: [650, 1200, 550, 1200] }
      - { c: [550, 1200, 500, 1150] }
      - { c: [500, 1150, 500, 1050] }
      - { c: [500, 1050, 550, 1000] }
  - name: The Lamp Room
    folder: "@id[adventure/gannet-light/folders/maps]"
    navigation: true
    navOrder: 3
    width: 2000
    height: 1400
    padding: 0
    background: { src: systems/wedgelight/assets/maps/lamp-room.svg }
    thumb: systems/wedgelight/assets/maps/lamp-room.svg
    grid: { type: 1, size: 100, distance: 1, alpha: 0.15 }
    tokenVision: false
    flags:
      wedgelight:
        plan:
          name: The Lamp Room
          aspects: [Mirrors Everywhere, He Was a Keeper Once]
          countdowns:
            - { name: The Lamp Catches, start: "30", kind: progress }
            - { name: The Murk Closes, start: "13", kind: consequence }
          environment: "@[adventure/gannet-light/actors/the-lamp-room]"
    tokens:
      - { actor: maren-holdfast, x: 800, y: 800 }
      - { actor: tam-sculpin, x: 700, y: 500 }
      - { actor: isaude-wick, x: 600, y: 700 }
      - { actor: big-odo, x: 700, y: 800 }
      - { actor: the-snuffer, x: 1100, y: 800 }
      - { actor: murk-moth, x: 1200, y: 400 }
      - { actor: murk-moth, x: 1400, y: 700 }
      - { actor: murk-moth, x: 1000, y: 1000 }
      - { actor: fire, x: 1400, y: 900, sort: -1 }
    walls:
      - { c: [700, 200, 1300, 200] }
      - { c: [1300, 200, 1600, 500] }
      - { c: [1600, 500, 1600, 900] }
      - { c: [1600, 900, 1300, 1200] }
      - { c: [1300, 1200, 700, 1200] }
      - { c: [700, 1200, 400, 900] }
      - { c: [400, 900, 400, 500] }
      - { c: [400, 500, 700, 200] }
      - { c: [950, 600, 1050, 600] }
      - { c: [1050, 600, 1100, 650] }
      - { c: [1100, 650, 1100, 750] }
      - { c: [1100, 750, 1050, 800] }
      - { c: [1050, 800, 950, 800] }
      - { c: [950, 800, 900, 750] }
      - { c: [900, 750, 900, 650] }
      - { c: [900, 650, 950, 600] }
