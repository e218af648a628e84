import {
  adversaryOf,
  allyOf,
  type Command,
  FEAR_MAX,
  type GameEvent,
  heroOf,
  type Id,
  type Label,
  statOf,
  stemOf,
  type Table,
  type Who,
  type Words,
} from "../rules/index.ts";
import type { Result } from "./fight.ts";
import { idIn, PlayCounts } from "./play-counts.ts";
import { addTo } from "./statistics.ts";
import { blankTally, entryFor, type Tally } from "./tally.ts";

const isLabel = (word: Words[string] | undefined): word is Label =>
  typeof word === "string" || (typeof word === "object" && "key" in word);

/** Counts what happens in one fight. */
export class Ledger {
  readonly #tally = blankTally();
  readonly #play = new PlayCounts(this.#tally);
  readonly #opening: Table;
  /** Whoever acted or reacted last, and so is behind what happens next. */
  #actor: Who | null = null;
  #action: Label = "";

  constructor(opening: Table) {
    this.#opening = opening;
  }

  readonly watch = (command: Command, events: GameEvent[], before: Table, after: Table): void => {
    this.#play.watch(command, events, before, after);
    if (command.type === "takeTurn" && before.world.fear >= FEAR_MAX) this.#tally.turnsAtFearCap++;
    for (const event of events) {
      if (event.type === "heading") [this.#actor, this.#action] = [event.who, event.name];
      else if (event.type === "note" && event.key === "reacts") this.#noteReaction(event.words, before);
      else if (event.type === "note" && event.key === "countdownEnds")
        this.#tally.endings.set(String(event.words.name), 1);
      else if (event.type === "change" && event.gauge === "hp" && event.to > event.from) {
        const hero = heroOf(before, event.who?.id);
        if (hero) this.#noteHarm(event.to - event.from, event.to >= statOf(hero, "hpMax"), before);
      }
    }
  };

  #noteReaction({ who, name }: Words, table: Table): void {
    const adversary = adversaryOf(table, idIn(who));
    if (adversary && isLabel(name)) [this.#actor, this.#action] = [adversary, name];
  }

  #noteHarm(hp: number, falls: boolean, table: Table): void {
    const tally = this.#tally;
    if (falls) tally.falls = 1;
    const actor = this.#actor;
    if (!actor || heroOf(table, actor.id) || allyOf(table, actor.id)) return;
    const summoned = !(actor.id in this.#opening.creatures);
    const key: Id = summoned ? actor.name : actor.id;
    const entry = tally.harm.get(key) ?? { name: summoned ? actor.name : this.#nameOf(actor), summoned, hp: 0 };
    entry.hp += hp;
    tally.harm.set(key, entry);
    entryFor(tally.blows, { who: stemOf(actor.name), name: this.#action, hp: 0 }).hp += hp;
  }

  /** Copies that share a name are numbered. */
  #nameOf({ id, name }: Who): string {
    const namesakes = Object.values(this.#opening.creatures).filter((creature) => creature.name === name);
    return namesakes.length > 1 ? `${name} ${1 + namesakes.findIndex((creature) => creature.id === id)}` : name;
  }

  close(result: Result, round: number, { scene }: Table): Tally {
    const tally = this.#tally;
    tally.results[result]++;
    addTo(tally.rounds, 1 + round - (this.#opening.fight?.round ?? 1));
    addTo(tally.hpLost, tally.play.hp);
    if (result === "won") addTo(tally.ticks, (scene?.spent ?? 0) - (this.#opening.scene?.spent ?? 0));
    return tally;
  }
}
