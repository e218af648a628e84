import { expire } from "../../core/lasting.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Creature } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Aim, Use } from "../../model/flow.ts";
import type { Table } from "../../model/table.ts";
import { grantorOf } from "../../queries/abilities.ts";
import { conditionId, conditionLabel } from "../../queries/conditions.ts";
import { who } from "../../queries/labels.ts";
import { reactionEdgeOf } from "../../queries/lasting.ts";
import { foeOf } from "../../queries/lookup.ts";
import { foregoneResultOf, reactionDifficultyOf, reactionTraitOf } from "../../queries/reaction-rolls.ts";
import { isDown, statOf } from "../../queries/stats.ts";

/** A roll that a hero's condition calls for is against whoever gave them that (T10). */
function causeOf(table: Table, user: Creature, { ability }: Use): Creature {
  return (user.kind === "hero" && foeOf(table, grantorOf(user, ability)?.creature)) || user;
}

export function rollReactions({ play, use, user, passing }: EffectContext, effect: EffectOf<"reactionRoll">): void {
  // An adversary has attacked, and is no longer Hidden, even if everyone resists (T6).
  use.attacking ||=
    user.kind === "adversary" &&
    passing.some(({ id }) => id !== user.id) &&
    use.effects
      .slice(use.at)
      .some(
        (each) => each.to === "targets" && (each.kind === "damage" || (each.kind === "mark" && each.track === "hp")),
      );
  use.aims = use.aims.map((aim): Aim => {
    const target = passing.find(({ id }) => id === aim.id);
    if (!target || isDown(target)) return { ...aim, result: "out" };
    const foregone = foregoneResultOf(target, effect);
    if (foregone) {
      expire(play, target.id, "reacts");
      const condition = conditionLabel(conditionId(foregone === "landed" ? effect.failsIf : effect.passesIf));
      play.note(foregone === "landed" ? "failsUnrolled" : "passesUnrolled", { who: who(target), condition });
      return { ...aim, result: foregone };
    }
    const difficulty = reactionDifficultyOf(play.table, causeOf(play.table, user, use), target, effect, use);
    if (target.kind === "hero") {
      play.ask({
        kind: "reactionRoll",
        id: play.chance.id(),
        card: play.card,
        hero: target.id,
        use: use.id,
        name: use.name,
        trait: reactionTraitOf(target, effect),
        difficulty,
      });
      return { ...aim, result: "landed" };
    }
    const edge = reactionEdgeOf(target);
    const faces = Array.from({ length: edge === 0 ? 1 : 2 }, () => play.roll(20, true));
    const plus = statOf(target, "reactions");
    const total = (edge > 0 ? Math.max(...faces) : Math.min(...faces)) + plus;
    expire(play, target.id, "reacts");
    play.tell({
      type: "roll",
      dice: [{ sides: 20, faces }],
      name: "",
      who: who(target),
      total,
      ...(plus !== 0 && { plus }),
    });
    play.note(total >= difficulty ? "resists" : "succumbs", { who: who(target), difficulty });
    return { ...aim, result: total >= difficulty ? "avoided" : "landed" };
  });
}
