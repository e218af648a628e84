import {
  adversaryOf,
  allOf,
  type Command,
  fighterOf,
  type GameEvent,
  grantOf,
  heroOf,
  type Intent,
  intentOf,
  isDown,
  stemOf,
  type Table,
  telegraphsOf,
  threatOf,
} from "../rules/index.ts";
import { entryFor, fightsIn, type Foils, type Tally } from "./tally.ts";

/** How the fights were played, as against how they ended. Each share is from 0 to 1, and 0 if there was nothing to count. */
export interface PlayMeasures {
  /** Of the HP that heroes lost: what telegraphed actions took. */
  telegraphedShare: number;
  /** Of the telegraphs: those evaded, denied, or cut short by their adversary's defeat. */
  foiledShare: number;
  /** Of the attack rolls against heroes, counted once for each target. */
  hitRate: number;
  /** Of the blows that reached heroes: those met with a Dodge or a Block. */
  defendedShare: number;
  /** Power Rolls in a hero's turn. */
  rollsPerTurn: number;
  /** Charges drunk in a fight. */
  flasks: number;
  /** Telegraphs that stand as a hero's turn begins. */
  telegraphsPerTurn: number;
}

/** The notes that say that an action came to nothing. */
const FOILS = new Map<string, "evaded" | "denied" | "cutShort">([
  ["engageMisses", "evaded"],
  ["denied", "denied"],
  ["void", "cutShort"],
  ["noLongerAble", "cutShort"],
]);

export const idIn = (word: unknown): string | null =>
  typeof word === "object" && word && "id" in word ? String(word.id) : null;
const shareOf = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export function playMeasuresOf(tally: Tally): PlayMeasures {
  const { hp, telegraphedHp, telegraphs, foiled, attacks, hits, blows, defended, rolls, turns, flasks, standing } =
    tally.play;
  return {
    telegraphedShare: shareOf(telegraphedHp, hp),
    foiledShare: shareOf(foiled, telegraphs),
    hitRate: shareOf(hits, attacks),
    defendedShare: shareOf(defended, blows),
    rollsPerTurn: shareOf(rolls, turns),
    flasks: shareOf(flasks, fightsIn(tally)),
    telegraphsPerTurn: shareOf(standing, turns),
  };
}

/** A telegraph that has yet to land. */
interface Open {
  intent: Intent;
  /** It could reach someone when it was made. */
  threatened: boolean;
  foils: Foils;
}

/** Counts the play of one fight into its tally. */
export class PlayCounts {
  readonly #counts: Tally["play"];
  readonly #foils: Tally["foils"];
  readonly #open = new Map<string, Open>();
  /** The card of the telegraph that is landing. Null once another adversary's hit has joined it. */
  #landing: string | null = null;
  #hasReacted = false;

  constructor({ play, foils }: Tally) {
    this.#counts = play;
    this.#foils = foils;
  }

  watch(command: Command, events: GameEvent[], before: Table, after: Table): void {
    this.#countCommand(command, before);
    for (const event of events) {
      if (event.type === "heading") this.#noteHeading(event, after);
      else if (event.type === "note") this.#noteWords(event, after);
      else this.#countEvent(event, before);
    }
    for (const id of this.#open.keys()) if (!intentOf(after, id)) this.#open.delete(id);
    for (const intent of telegraphsOf(after)) {
      // One that only winds up is no telegraph of a blow.
      if (this.#open.has(intent.id) || intent.type === "stunt") continue;
      this.#counts.telegraphs++;
      const who = stemOf(after.creatures[intent.adversary]?.name ?? "");
      const foils = entryFor(this.#foils, { who, name: intent.name, made: 0, evaded: 0, denied: 0, cutShort: 0 });
      foils.made++;
      this.#open.set(intent.id, { intent, foils, threatened: !!threatOf(after, intent)?.inReach.length });
    }
  }

  #countCommand(command: Command, table: Table): void {
    const counts = this.#counts;
    if (command.type === "takeTurn") {
      counts.turns++;
      counts.standing += telegraphsOf(table).length;
    } else if (command.type === "answerHit") {
      if (command.dodge || command.blocks?.length) counts.defended++;
    } else if (command.type === "use") {
      const hero = heroOf(table, command.hero);
      const item = hero && grantOf(hero, command.ability)?.item;
      if (item?.kind === "consumable" && item.refill > 0) counts.flasks++;
    }
  }

  #countEvent(event: GameEvent, table: Table): void {
    const counts = this.#counts;
    if (event.type === "powerRoll") counts.rolls++;
    else if (event.type === "wound") counts.blows += Number(!!heroOf(table, event.who.id));
    else if (event.type === "attackRoll") {
      if (this.#hasReacted && event.results.some(({ hit }) => hit)) this.#landing = null;
      const onHeroes = event.results.filter(({ who }) => heroOf(table, who.id));
      counts.attacks += onHeroes.length;
      counts.hits += onHeroes.filter(({ hit }) => hit).length;
    } else if (event.type === "change" && event.gauge === "hp" && heroOf(table, event.who?.id)) {
      const lost = Math.max(0, event.to - event.from);
      counts.hp += lost;
      if (event.card !== null && event.card === this.#landing) counts.telegraphedHp += lost;
    }
  }

  /** The open telegraph of this adversary and name that stands no longer. */
  #ended(adversary: string | null | undefined, name: unknown, after: Table): Open | undefined {
    return [...this.#open.values()].find(
      ({ intent }) =>
        intent.adversary === adversary &&
        JSON.stringify(intent.name) === JSON.stringify(name) &&
        intentOf(after, intent.id)?.stage !== "telegraphed",
    );
  }

  #noteHeading({ who, name, card }: Extract<GameEvent, { type: "heading" }>, after: Table): void {
    this.#landing = this.#ended(who?.id, name, after) ? card : null;
    this.#hasReacted = false;
  }

  /** The heroes get no credit for one that could never reach them, or that missed because its targets had Fallen. */
  #noteWords({ key, words }: Extract<GameEvent, { type: "note" }>, after: Table): void {
    if (key === "reacts") this.#hasReacted ||= !!adversaryOf(after, idIn(words.who));
    const way = FOILS.get(key);
    const ended = way && this.#ended(idIn(words.who), words.name, after);
    if (!ended) return;
    this.#open.delete(ended.intent.id);
    const targetsFell = key === "engageMisses" && allOf(after, ended.intent.targets, fighterOf).every(isDown);
    if (!ended.threatened || targetsFell) return;
    this.#counts.foiled++;
    ended.foils[way]++;
  }
}
