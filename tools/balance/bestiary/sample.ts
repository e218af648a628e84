import { USUAL_TACTICS } from "../../../src/bots/index.ts";
import { openingOf } from "../../../src/forecast/encounter.ts";
import { type Encounter, SimulatedFight } from "../../../src/forecast/index.ts";
import { type Chance, type Command, heroOf, seededChance, sumOf, type Table } from "../../../src/rules/index.ts";

const TACTICS = { ...USUAL_TACTICS, gm: "ruthless" } as const;
const SEED = 1;

/** A mean, and its standard error. */
export interface Estimate {
  mean: number;
  error: number;
}

export function estimateOf(values: number[]): Estimate {
  const mean = sumOf(values) / values.length;
  return { mean, error: Math.sqrt(sumOf(values.map((value) => (value - mean) ** 2))) / values.length };
}

/** Fights of one encounter against a ruthless GM, with a figure from each. */
export class Sample {
  /** The HP and Armor Slots that the party marked. */
  readonly harm: number[] = [];
  readonly rounds: number[] = [];
  /** 1 for a fight that the heroes won, and 0 for any other. */
  readonly won: number[] = [];
  stuck = 0;
  /** The subjects' features that have been chosen or set off. */
  readonly used = new Set<string>();
  readonly #chance: Chance = seededChance(SEED);
  readonly #opening: Table;
  readonly #isSubject: (id: string) => boolean;

  constructor(encounter: Encounter, isSubject: (id: string) => boolean = () => false) {
    const opening = openingOf(encounter, this.#chance);
    if (!opening) throw new Error("The fight cannot be started.");
    this.#opening = opening;
    this.#isSubject = isSubject;
  }

  play(fights: number): this {
    for (let left = fights; left > 0; left--) {
      let harm = 0;
      const fight = new SimulatedFight(this.#opening, this.#chance, TACTICS, (command, events, before) => {
        this.#noteChoice(command, before);
        for (const event of events) {
          if (
            event.type === "change" &&
            (event.gauge === "hp" || event.gauge === "armor") &&
            heroOf(before, event.who?.id)
          )
            harm += Math.max(0, event.to - event.from);
          else if (event.type === "used") this.#note(event.who.id, event.item);
        }
      });
      const result = fight.play();
      this.harm.push(harm);
      this.rounds.push(fight.round);
      this.won.push(Number(result === "won"));
      if (result === "stuck") this.stuck++;
    }
    return this;
  }

  /** An action counts once it is chosen, since the heroes may go on to foil it. */
  #noteChoice(command: Command, { flow }: Table): void {
    if (command.type === "act") this.#note(command.adversary, command.choice.ability);
    if (command.type !== "plan") return;
    const wait = flow.waits.find(({ id }) => id === command.wait);
    if (wait?.kind === "plan")
      for (const { ability } of [command.setup, command.engage]) this.#note(wait.adversary, ability);
  }

  #note(user: string, ability: string): void {
    if (this.#isSubject(user)) this.used.add(ability);
  }
}
