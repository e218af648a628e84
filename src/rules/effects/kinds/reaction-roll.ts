import * as v from "valibot";
import { expire } from "../../core/lasting.ts";
import type { Aim } from "../../model/flow.ts";
import { oneOf, orNull, whole } from "../../model/schema-parts.ts";
import { TUNING } from "../../model/tuning.ts";
import { TRAITS } from "../../model/words.ts";
import { who } from "../../queries/labels.ts";
import { reactionEdgeOf } from "../../queries/lasting.ts";
import { isDown, reactionTraitOf, statOf } from "../../queries/stats.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { listed, word } from "../../text/voice.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {
  trait: oneOf(TRAITS, "agility"),
  /** A second trait that a hero may use. */
  or: orNull(v.picklist(TRAITS)),
  /** With none, the user's own. */
  difficulty: orNull(whole(1, 99)),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    reactionRoll: typeof fields;
  }
}

/** Adversaries roll at once. Each hero is asked, since they may spend Hope on it (R4). */
export const reactionRollEffect = defineEffect<"reactionRoll">({
  fields,
  editor: { group: "harm", noRecipient: true },
  isRoll: true,
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero" || recipient === "foe",
  run({ play, use, user, passing }, effect) {
    const difficulty = effect.difficulty ?? (statOf(user, "difficulty") || TUNING.heroDifficulty);
    use.aims = use.aims.map((aim): Aim => {
      const target = passing.find(({ id }) => id === aim.id);
      if (!target || isDown(target)) return { ...aim, result: "out" };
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
      const total = edge > 0 ? Math.max(...faces) : Math.min(...faces);
      expire(play, target.id, "reacts");
      play.tell({ type: "roll", dice: [{ sides: 20, faces }], name: "", who: who(target), total });
      play.note(total >= difficulty ? "resists" : "succumbs", { who: who(target), difficulty });
      return { ...aim, result: total >= difficulty ? "avoided" : "landed" };
    });
  },
  clause({ trait, or, difficulty }, telling) {
    const traits = (or ? [trait, or] : [trait]).map((each) => word(telling.voice, "trait", each));
    const roll = predicate(telling, "reactionRoll", { trait: listed(telling.voice, traits, "or") });
    return noted(telling, roll, difficulty !== null && "difficulty", { difficulty: difficulty ?? 0 });
  },
  worth: () => 0,
});
