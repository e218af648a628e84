import { askChoice, takeOption } from "../../core/choices.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Effect, EffectOf } from "../../model/effects.ts";
import { leastBy } from "../../model/lists.ts";
import { WORTH } from "../../model/worth.ts";
import { areFriends } from "../../queries/allegiance.ts";
import { hasNoSource } from "../../queries/summons.ts";
import { ableRecipients, type RunContext } from "../define/definition.ts";
import { canPay, meansFor } from "../define/prices.ts";

/** What it has no room for is marked as HP (H4). */
const spills = (option: Effect): boolean =>
  option.kind === "mark" && (option.track === "stress" || (option.track === "armor" && option.orHp));

/** Nobody gets off by choosing what they cannot pay, unless they can pay for nothing (F23). */
function openOptions(context: EffectContext, chooser: Creature, options: Effect[]): Effect[] {
  const ranks = [
    options.filter((option) => canPay(context, chooser, option)),
    options.filter(spills),
    options.filter((option) => meansFor(chooser, option)),
  ];
  return ranks.find((rank) => rank.length > 0) ?? [];
}

export function offerChoice(context: RunContext, { effects }: EffectOf<"choose">): void {
  const { play, use, user } = context;
  for (const chooser of ableRecipients(context)) {
    const possible = effects.filter((option) => !hasNoSource(play.table, option));
    const options = openOptions(context, chooser, possible);
    const worth = (option: Effect): number => (option.kind === "damage" ? WORTH.hp : context.worthOn(option, chooser));
    const best = leastBy(options, (option) => worth(option) * (areFriends(chooser, user) ? -1 : 1));
    if (!best) continue;
    if (options.length === 1) takeOption(play, use, chooser.id, best);
    else askChoice(play, use, chooser.id, { options, suggested: options.indexOf(best) });
  }
}
