import { askChoice } from "../../core/choices.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Effect, EffectOf } from "../../model/effects.ts";
import { idsOf } from "../../model/lists.ts";
import { grantOf } from "../../queries/abilities.ts";
import { waysToPay } from "../../queries/costs.ts";
import { areFutile } from "../../queries/futility.ts";
import { couldAffect } from "../../queries/usefulness.ts";
import { ableRecipients } from "../define/definition.ts";
import { canPay, meansFor } from "../define/prices.ts";

/** An offer opens with its price. It is put only to one who can pay that, and could be changed by the rest (V2). */
function isWorthAsking(context: EffectContext, chooser: Creature, effects: Effect[]): boolean {
  const { user, passing } = context;
  const isOwn = ({ to }: Effect): boolean =>
    chooser === user ? to === "self" || passing.some(({ id }) => id === user.id) : to === "targets";
  const end = effects.findIndex((effect) => !isOwn(effect) || meansFor(chooser, effect) === null);
  const [prices, gains] = end < 0 ? [effects, null] : [effects.slice(0, end), effects.slice(end)];
  return (
    prices.every((price) => canPay(context, chooser, price)) &&
    (gains?.some((gain) => !isOwn(gain) || couldAffect(gain, chooser)) ?? true)
  );
}

export function askYesOrNo(context: EffectContext, effect: EffectOf<"maybe">): void {
  const { play, use, user } = context;
  const [first] = effect.effects;
  const purpose = { user: user.id, targets: idsOf(context.passing), pool: null };
  if (!first || (first.kind === "pay" && waysToPay(play.table, user, first, purpose, use).length === 0)) return;
  const grant = effect.asks === "gm" && first.kind === "pay" && grantOf(user, use.ability);
  const onlySpotlights = effect.effects.every(({ kind }) => kind === "pay" || kind === "spotlight");
  if (onlySpotlights && use.spotlighted) return;
  if (grant && areFutile(play.table, user, grant, effect.effects, purpose.targets)) return;
  for (const chooser of effect.asks === "gm" ? [user] : ableRecipients(context)) {
    if (effect.asks !== "gm" && !isWorthAsking(context, chooser, effect.effects)) continue;
    askChoice(play, use, chooser.id, {
      options: [effect, { ...effect, effects: [] }],
      suggested: 1,
      among: chooser === user ? idsOf(context.passing) : [chooser.id],
    });
  }
}
