/** Rules of thumb for the bots, all in HP. They rank choices; only the rules say what a choice does. */
export const WORTH = {
  hp: 1,
  stamina: 0.25,
  stress: 0.3,
  armor: 0.7,
  hope: 0.15,
  momentum: 0.25,
  fear: 0.4,
  tension: 0.2,
  /** Of one point of damage. */
  damage: 0.2,
  condition: 0.5,
  edge: 0.3,
  activation: 1,
  summoned: 0.6,
  /** Of one point toward breaking a great move. */
  disruption: 0.3,
  /** Putting someone down, over and above the HP. */
  downing: 1.5,
  /** Anything else that a feature does. */
  other: 0.15,
} as const;
