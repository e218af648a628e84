import {
  type Adversary,
  allyOptionsOf,
  type Command,
  companionOf,
  companionOffers,
  type Hero,
  isOwnChoice,
  isUp,
  isWithin,
  SPACES,
  type Table,
  turnOf,
} from "../rules/index.ts";
import { ifLegal } from "./context.ts";
import { HERO_WORTH } from "./hero-worth.ts";
import { firstOf } from "./ranking.ts";
import type { Reserve } from "./reserve.ts";

/** For an ally whose activation has been put to the GM: what it would have done by itself (L2). */
export const allyCommand = (table: Table, ally: Adversary): Command | undefined =>
  firstOf(allyOptionsOf(table, ally), (option) =>
    isOwnChoice(ally, option)
      ? ifLegal(table, { type: "act", adversary: ally.id, choice: option.choice, approach: true })
      : undefined,
  );

/** Sends the hero's companion, if that is worth more than keeping the Stamina. With nobody in reach it keeps to heel (L4). */
export function companionCommand(table: Table, hero: Hero, reserve: Reserve): Command | undefined {
  const companion = companionOf(table, hero);
  if (!companion || !isUp(companion) || turnOf(table, hero)?.used.includes(companion.id)) return undefined;
  const stamina = hero.stamina.value;
  const offers = companionOffers(table, hero);
  const best = offers.find((offer) => !offer.refusal && isOwnChoice(companion, offer));
  if (best)
    return HERO_WORTH.allyHp * best.worth > reserve(stamina) - reserve(stamina - best.price) ? best.command : undefined;
  const isBehind = offers.length === 0 && !isWithin(table, hero.place, companion.place, SPACES.veryClose);
  return isBehind ? ifLegal(table, { type: "sendCompanion", hero: hero.id, ability: "reposition" }) : undefined;
}
