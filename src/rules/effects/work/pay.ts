import { askChoice } from "../../core/choices.ts";
import { payFurther } from "../../core/costs.ts";
import type { Effect, EffectOf } from "../../model/effects.ts";
import { averageOf } from "../../model/formula.ts";
import { idsOf, leastBy, sumOf } from "../../model/lists.ts";
import { WORTH } from "../../model/worth.ts";
import { grantOf } from "../../queries/abilities.ts";
import { formulaFor } from "../../queries/base-stats.ts";
import { waysToPay } from "../../queries/costs.ts";
import { areFutile } from "../../queries/futility.ts";
import { who } from "../../queries/labels.ts";
import { isUp } from "../../queries/stats.ts";
import type { RunContext } from "../define/definition.ts";

/** The table pays no more times than this unless it must, so that one feature does not drain the GM. */
const MOST_UNASKED = 3;

/** The way that buys the most beyond its price. */
function bestWay({ use, user, passing, worthOn }: RunContext, ways: EffectOf<"pay">[]): EffectOf<"pay"> | undefined {
  const worthOf = (effect: Effect): number =>
    effect.kind === "damage"
      ? WORTH.damage * averageOf(formulaFor(user, effect.amount ?? "0", use))
      : worthOn(effect, (effect.to === "targets" && passing[0]) || user);
  return leastBy(ways, ({ stress, fear, hp, least }) => {
    use.paid = Number(least);
    const price = stress * WORTH.stress + fear * WORTH.fear + hp * WORTH.hp;
    return use.paid > MOST_UNASKED ? 1000 + price : price - sumOf(use.effects.slice(use.at).map(worthOf));
  });
}

export function payPrice(context: RunContext, effect: EffectOf<"pay">): void {
  const { play, use, user } = context;
  const among = idsOf(context.passing);
  const grant = user.kind !== "hero" && grantOf(user, use.ability);
  const rest = use.effects.slice(use.at);
  if (grant && !grant.ability.manual && areFutile(play.table, user, grant, rest, idsOf(context.passing.filter(isUp))))
    return void (use.at = use.effects.length);
  const options = waysToPay(play.table, user, effect, { user: user.id, targets: among, pool: null }, use);
  const best = options.length > 1 ? bestWay(context, options) : options[0];
  if (!best) {
    use.at = use.effects.length;
    return play.note("cannotPay", { who: who(user), name: use.name }, { secret: user.kind !== "hero" });
  }
  if (options.length === 1) return payFurther(play, use, best, among);
  // A preview goes on without an answer, and so shows the most that could be bought.
  use.paid = Math.max(...options.map(({ least }) => Number(least)));
  askChoice(play, use, user.id, { about: "price", options, suggested: options.indexOf(best), among });
}
