import * as v from "valibot";
import { expire } from "../../core/lasting.ts";
import type { Aim } from "../../model/flow.ts";
import { FormulaSchema, name, oneOf, orNull, whole } from "../../model/schema-parts.ts";
import { RANGES, TRAITS } from "../../model/words.ts";
import { who } from "../../queries/labels.ts";
import { reactionEdgeOf } from "../../queries/lasting.ts";
import { isDown, statOf } from "../../queries/stats.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { conditionText, listed, say, word } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";
import { conditionId, conditionLabel } from "../../queries/conditions.ts";
import { foregoneResultOf, reactionDifficultyOf, reactionTraitOf } from "../../queries/reaction-rolls.ts";
import type { Creature } from "../../model/creatures.ts";
import type { Use } from "../../model/flow.ts";
import type { Table } from "../../model/table.ts";
import { grantorOf } from "../../queries/abilities.ts";
import { foeOf } from "../../queries/lookup.ts";

const fields = {
  trait: oneOf(TRAITS, "agility"),
  /** A second trait that a hero may use. */
  or: orNull(v.picklist(TRAITS)),
  /** In place of the traits named. */
  traitBy: orNull(v.picklist(["highest", "lowest"])),
  /** With none, the user's own. */
  difficulty: orNull(whole(1, 99)),
  /** Added to the Difficulty or, with `perAlly`, added for each of the user's allies within that range of the roller. */
  plus: orNull(FormulaSchema),
  perAlly: orNull(v.picklist(RANGES)),
  /** Those with this condition fail, or succeed, with no roll. */
  failsIf: name(),
  passesIf: name(),
};

/** A roll that a hero's condition calls for is against whoever gave them that (T10). */
function causeOf(table: Table, user: Creature, { ability }: Use): Creature {
  return (user.kind === "hero" && foeOf(table, grantorOf(user, ability)?.creature)) || user;
}

declare module "../../model/effects.ts" {
  interface EffectKinds {
    reactionRoll: typeof fields;
  }
}

/** Adversaries roll at once. Each hero is asked, since they may spend Hope on it (R4). */
export const reactionRollEffect = defineEffect<"reactionRoll">({
  fields,
  editor: {
    group: "harm",
    noRecipient: true,
    unused: ({ traitBy, plus }, { inZone }) => [
      !!traitBy && "trait",
      !!traitBy && "or",
      (!plus || !!inZone) && "perAlly",
    ],
  },
  isRoll: true,
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero" || recipient === "foe",
  run({ play, use, user, passing }, effect) {
    // An adversary has attacked, and is no longer Hidden, even if everyone resists (T6).
    use.attacking ||=
      user.kind === "adversary" &&
      passing.some(({ id }) => id !== user.id) &&
      use.effects.slice(use.at).some(({ kind, to }) => kind === "damage" && to === "targets");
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
  },
  clause({ trait, or, traitBy, difficulty, plus, perAlly, failsIf, passesIf }, telling) {
    const { voice } = telling;
    const traits = (or ? [trait, or] : [trait]).map((each) => word(voice, "trait", each));
    let clause = predicate(telling, "reactionRoll", {
      trait: traitBy ? say(voice, `traitBy.${traitBy}`) : listed(voice, traits, "or"),
    });
    clause = noted(telling, clause, difficulty !== null && "difficulty", { difficulty: difficulty ?? 0 });
    if (plus) {
      const range = perAlly ? word(voice, "range", perAlly) : "";
      clause = noted(telling, clause, perAlly ? "harderPerAlly" : "harder", { amount: telling.amount(plus), range });
    }
    if (failsIf) clause = noted(telling, clause, "failsIf", { name: conditionText(voice, failsIf) });
    return passesIf ? noted(telling, clause, "passesIf", { name: conditionText(voice, passesIf) }) : clause;
  },
  worth: () => 0,
});
