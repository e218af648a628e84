import {
  activatableFoes,
  type Command,
  type Creature,
  type Foe,
  heroesToAct,
  heroOf,
  type Id,
  payersOf,
  refusalOf,
  standingHeroes,
  type Table,
  usesTension,
} from "../../../rules/index.ts";
import { seat, t } from "../../host/index.ts";
import type { PlayStatus } from "./play-status.ts";
import { briefNameOf } from "./names.ts";

/** A move that one creature can be told to make now. Only what the rules accept is offered. */
export interface Offer {
  creature: Creature;
  command: Command;
  /** Under `fight.offer.`. */
  key: "activate" | "takeTurn" | "endTurn";
}

export const offerText = ({ key, creature }: Offer): string =>
  t(`fight.offer.${key}.named`, { name: briefNameOf(creature) });

function proposed(table: Table, phase: PlayStatus["phase"]): Offer[] {
  if (phase === "choose") {
    const heroes = new Set([...heroesToAct(table), ...standingHeroes(table)]);
    return [...heroes].map((creature) => ({
      creature,
      key: "takeTurn",
      command: { type: "takeTurn", hero: creature.id },
    }));
  }
  const creature = phase === "turn" && heroOf(table, table.fight?.turn?.hero);
  if (creature) return [{ creature, key: "endTurn", command: { type: "endTurn", hero: creature.id } }];
  const foes = seat.isGM && (phase === "activate" || phase === "move") ? activatableFoes(table) : [];
  return foes.map((foe) => ({ creature: foe, key: "activate", command: { type: "activate", adversary: foe.id } }));
}

/** This user's moves, the obvious one first: the selected token's, or else the one that the rules suggest. */
export function offersOf(table: Table, { phase }: PlayStatus, suggested: Command | null): Offer[] {
  const mayGive = ({ id, kind }: Creature): boolean => seat.isGM || (kind === "hero" && seat.owns(id));
  const offers = proposed(table, phase).filter(
    ({ creature, command, key }) => mayGive(creature) && (key === "activate" || !refusalOf(table, command)),
  );
  const subject = suggested && ("adversary" in suggested ? suggested.adversary : "hero" in suggested && suggested.hero);
  // O2: a hero can go again, but one who has not acted comes first.
  const isDue = (id: Id): boolean => phase !== "choose" || !table.fight?.acted.includes(id);
  const preferred = [...seat.controlled, ...(seat.isGM ? [] : seat.myHeroes.slice(0, 1))].filter(isDue);
  const first = [...preferred, subject].map((id) => offers.find(({ creature }) => creature.id === id)).find(Boolean);
  return first ? [first, ...offers.filter((offer) => offer !== first)] : offers;
}

/** N5, N6: the pools that can buy this adversary an interruption now, the cheapest first. */
export function interruptionsOf(table: Table, foe: Foe): string[] {
  const heroes = standingHeroes(table).map(({ id }) => id);
  const pools = usesTension(table) ? payersOf(table, foe.id, heroes) : [];
  return pools.filter((pool) => !refusalOf(table, { type: "activate", adversary: foe.id, pool }));
}
