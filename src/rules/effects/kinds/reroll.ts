import type { Aim } from "../../model/flow.ts";
import { WORTH } from "../../model/worth.ts";
import { triggerOf } from "../../queries/passives.ts";
import { missedAttackOf } from "../../queries/paused.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect } from "../define/definition.ts";

const fields = {};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    reroll: typeof fields;
  }
}

/** An attack that has just missed all of its targets is rolled afresh (F27). */
export const rerollEffect = defineEffect<"reroll">({
  fields,
  editor: { group: "harm", noRecipient: true },
  works({ holder, ability, list }) {
    const trigger = holder === "foe" && list === "ability" ? triggerOf(ability) : null;
    return trigger?.kind === "attackMisses" || (trigger?.kind === "allyAttacks" && trigger.moment === "misses");
  },
  run({ play }) {
    const missed = missedAttackOf(play.table);
    if (!missed) return;
    const aims = missed.aims.map((aim): Aim => (aim.result === "avoided" ? { ...aim, result: "landed" } : aim));
    const again = { ...missed, aims, at: missed.at - 1, warned: true };
    play.patchFlow({ agenda: play.table.flow.agenda.map((step) => (step === missed ? again : step)) });
  },
  clause: (_, telling) => statement(telling, "reroll"),
  worth: () => WORTH.edge,
});
