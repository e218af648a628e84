import type { Command } from "../model/commands.ts";
import { idsOf } from "../model/lists.ts";
import type { Table } from "../model/table.ts";
import { featureOwnersOf, purchasesOf, purchaseTargetsOf } from "../queries/purchases.ts";
import { standingAdversaries, standingHeroes } from "../queries/sides.ts";
import { longestWaiting } from "../queries/spotlight.ts";
import { answersToCalls } from "./answers.ts";

function purchasesFrom(table: Table, pool: string): Command[] {
  const bought = purchasesOf(table, pool).flatMap(({ what }): Command[] => {
    const targets = purchaseTargetsOf(table, pool, what);
    return targets?.map(({ id }) => ({ type: "buy", pool, what, target: id })) ?? [{ type: "buy", pool, what }];
  });
  const features = featureOwnersOf(table, pool).flatMap(({ id: adversary, items }) =>
    items.map(({ id: ability }): Command => ({ type: "buyFeature", pool, adversary, ability })),
  );
  return [...bought, ...features];
}

/** Calls, help and purchases, allowed or not. A fight has only the answers to calls that are already open. */
export function sceneMoves(table: Table): Command[] {
  const withdrawals = table.flow.calls.map(({ id }): Command => ({ type: "dropCall", call: id }));
  const answers = [...answersToCalls(table), ...withdrawals];
  if (table.fight) return answers;
  const heroes = idsOf(standingHeroes(table));
  const waiting = idsOf(longestWaiting(table));
  const pools = ["fear", "act", "scene", ...heroes, ...idsOf(standingAdversaries(table))];
  return [
    ...answers,
    { type: "callRoll", heroes: waiting.slice(0, 1), traits: ["agility"] },
    { type: "callRoll", heroes: waiting, traits: ["agility"], kind: "group" },
    { type: "callRoll", heroes, traits: ["agility"], kind: "reaction" },
    ...heroes.flatMap((hero) => heroes.map((ally): Command => ({ type: "helpAlly", hero, ally }))),
    ...pools.flatMap((pool) => purchasesFrom(table, pool)),
  ];
}
