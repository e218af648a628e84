import type { Adversary, Hero } from "../model/creatures.ts";
import { timesIn } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { keeperOf } from "./allegiance.ts";
import { standingAllies } from "./sides.ts";
import { isUnseen } from "./sight.ts";
import { activationLimitOf, isMinion, isUp } from "./stats.ts";

/** The hero whose Stamina it acts on. While they are not standing in the fight, a companion acts by itself (L4). */
export function senderOf(table: Table, ally: Adversary): Hero | undefined {
  const hero = keeperOf(table, ally);
  return hero && isUp(hero) && table.fight?.members.includes(hero.id) ? hero : undefined;
}

/** An adversary is paired once a round, and an ally acts as often. A Relentless one has more (W4, L2, F13). */
export const hasTurnLeft = ({ fight }: Table, creature: Adversary): boolean =>
  timesIn(fight?.paired ?? [], creature.id) < activationLimitOf(creature);

/** The allies that count beside the heroes when adversaries outnumber them (L3). */
export const countedAllies = (table: Table): Adversary[] =>
  standingAllies(table).filter((ally) => !isMinion(ally) && !keeperOf(table, ally) && !isUnseen(table, ally.id));
