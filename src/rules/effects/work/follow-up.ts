import { beginUse } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { idsOf } from "../../model/lists.ts";
import { followUpTargets } from "../../queries/follow-ups.ts";
import type { RunContext } from "../define/definition.ts";

export function followUp({ play, use, user, passing }: RunContext, effect: EffectOf<"followUp">): void {
  const { ability } = effect;
  const aimed = followUpTargets(play.table, user, effect, idsOf(use.aims), idsOf(passing));
  const part = { id: use.ability, name: use.name, img: "", ability };
  if (aimed.length > 0)
    beginUse(play, user, part, aimed, {
      isOption: true,
      damage: use.damage,
      half: use.half,
      // It is aimed at its cause from any distance, which says nothing of how it strikes (D5).
      ...(ability.targets.who === "cause" && !ability.style && { style: use.style }),
      ...(use.paid && { paid: use.paid }),
    });
}
