import { callCompanion } from "../../core/companions.ts";
import { greetMembers } from "../../core/fight.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { sourceOf } from "../../queries/summons.ts";

export function callToSide({ play, user }: EffectContext, effect: EffectOf<"companion">): void {
  const source = sourceOf(play.table, effect);
  if (!source || user.kind !== "hero") return;
  callCompanion(play, user, source);
  play.offCard(() => greetMembers(play));
}
