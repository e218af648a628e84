import {
  allOf,
  candidatesOf,
  type Command,
  type Fighter,
  fighterOf,
  type Grant,
  type Hero,
  heroOf,
  idsOf,
  isInRange,
  previewEffects,
  costRefusal,
  ANYTHING,
  roomOn,
  standingHeroes,
  sumOf,
  type Table,
} from "../rules/index.ts";
import { type BotContext, ifLegal } from "./context.ts";
import { retreatOf } from "./footwork.ts";
import { type Danger, dangersOf, harmOf } from "./harm.ts";
import { helpWorthOf } from "./help-worth.ts";
import { lastingWorthOf } from "./hero-worth.ts";
import { firstOf } from "./ranking.ts";
import { costOf } from "./worth.ts";

/** Setup Actions, and Engage Actions on the hero or their friends. */

/** The effects that can change what a telegraph does. Previews are dear, so no other gets one. */
const BEARS_ON_BLOWS = ["swap", "step", "reduction", "resistance", "immunity", "modify", "edge", "condition", "gain"];

/** The harm that it would prevent, counting the steps that it lets the others take. */
function preventedBy(context: BotContext, hero: Hero, grant: Grant, targets: Fighter[], dangers: Danger[]): number {
  const { effects } = grant.ability;
  const concerned = idsOf(effects.some(({ kind }) => kind === "swap") ? [hero, ...targets] : targets);
  const isThreatened = dangers.some(({ threat }) => threat.inReach.some((id) => concerned.includes(id)));
  if (!isThreatened || !effects.some(({ kind }) => BEARS_ON_BLOWS.includes(kind))) return 0;
  const after = {
    ...context,
    table: previewEffects(context.table, hero, grant, idsOf(targets), { effects, redirect: null }),
  };
  const left = dangersOf(after);
  const freed = standingHeroes(after.table).filter(
    ({ id, freeMove }) => id !== hero.id && freeMove > (heroOf(context.table, id)?.freeMove ?? 0),
  );
  return harmOf(dangers) - harmOf(left) + sumOf(freed.map((each) => retreatOf(after, each, left)?.saves ?? 0));
}

function worthOn(context: BotContext, hero: Hero, grant: Grant, target: Fighter): number {
  const effects = grant.ability.effects.filter(({ to }) => to === "targets");
  return target.kind === "hero"
    ? helpWorthOf(context, hero, grant, effects, target)
    : lastingWorthOf(effects, grant.ability.x, hero, target);
}

/** Each one alone if it takes one target, and otherwise those whom it does the most for. */
function aimsOf(context: BotContext, hero: Hero, grant: Grant): Fighter[][] {
  const { table } = context;
  const { targets } = grant.ability;
  const near = candidatesOf(table, hero, targets).filter((each) => isInRange(table, hero, grant.ability, each));
  if (near.length === 0 || targets.pick !== "count") return near.length > 0 ? [near] : [];
  if (targets.count === 1) return near.map((each) => [each]);
  const ranked = near.map((each) => ({ id: each.id, worth: worthOn(context, hero, grant, each) }));
  return [allOf(table, idsOf(ranked.sort((a, b) => b.worth - a.worth).slice(0, targets.count)), fighterOf)];
}

/** Marking the last Stress leaves a hero Vulnerable, which no ability is worth. */
export const canSpare = (table: Table, hero: Hero, grant: Grant): boolean =>
  (grant.ability.cost.stress === 0 || grant.ability.cost.stress < roomOn(hero, "stress")) &&
  !costRefusal(table, hero, grant, ANYTHING);

/** The use that gains the most over its price, if any does. `priceOf` is what its Stamina or its Setup could do instead. */
export function aidCommand(
  context: BotContext,
  hero: Hero,
  grants: Grant[],
  dangers: Danger[],
  priceOf: (stamina: number) => number,
): Command | undefined {
  const { table } = context;
  const options: { command: Command; gain: number }[] = [];
  for (const grant of grants) {
    const { effects, cost, power } = grant.ability;
    if (power > hero.stamina.value || !canSpare(table, hero, grant)) continue;
    const own = effects.filter(({ to }) => to === "self");
    const price = priceOf(power) + costOf(cost);
    for (const targets of aimsOf(context, hero, grant)) {
      const lasting =
        helpWorthOf(context, hero, grant, own, hero) +
        sumOf(targets.map((each) => worthOn(context, hero, grant, each)));
      const prevented = preventedBy(context, hero, grant, targets, dangers);
      const gain = (prevented < 0 ? prevented + lasting : Math.max(prevented, lasting)) - price;
      if (gain > 0)
        options.push({ command: { type: "use", hero: hero.id, ability: grant.id, targets: idsOf(targets) }, gain });
    }
  }
  return firstOf(
    options.sort((a, b) => b.gain - a.gain),
    ({ command }) => ifLegal(table, command),
  );
}
