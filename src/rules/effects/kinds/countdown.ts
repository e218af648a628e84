import * as v from "valibot";
import { addCountdown } from "../../core/countdowns.ts";
import { CountdownPlanSchema } from "../../model/plans.ts";
import { flag } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { runningFrom } from "../../queries/countdowns.ts";
import { writtenName } from "../../queries/labels.ts";
import { isUnseen } from "../../queries/sight.ts";
import { statement } from "../../text/clauses.ts";
import { countdownWords } from "../../text/countdowns.ts";
import { defineEffect } from "../define/definition.ts";
import { fixedAmount } from "../define/lasting.ts";

const fields = {
  countdown: v.optional(CountdownPlanSchema, {}),
  /** The effects after this one happen each time that it ends, and not now. */
  delays: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    countdown: typeof fields;
  }
}

/** Starts a countdown, unless this ability's is running already. */
export const countdownEffect = defineEffect<"countdown">({
  fields,
  editor: { group: "table", noRecipient: true, unused: (_, { list }) => [list === "crit" && "delays"] },
  standsAlone: true,
  run({ play, use, user }, { countdown, delays }) {
    const name = countdown.name || writtenName(use.name);
    const start = fixedAmount({ use, user }, countdown.start);
    const source = { creature: user.id, ability: use.ability, delayed: delays ? use.at : null };
    if (!runningFrom(play.table, user.id, use.ability, name))
      addCountdown(
        play,
        { ...countdown, name, start, hidden: countdown.hidden || isUnseen(play.table, user.id) },
        source,
      );
    if (delays) use.at = use.effects.length;
  },
  clause({ countdown }, telling) {
    return statement(telling, countdown.name ? "countdownNamed" : "countdown", countdownWords(countdown, telling));
  },
  worth: () => WORTH.other,
  touchesGm: () => true,
});
