import { amendIntent } from "../../core/intents.ts";
import { WORTH } from "../../model/worth.ts";
import { telegraphsOf } from "../../queries/intents.ts";
import { who } from "../../queries/labels.ts";
import { predicate } from "../../text/clauses.ts";
import { ableRecipients, defineEffect, forHeroes, suitsFoes } from "../define/definition.ts";

const fields = {};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    delay: typeof fields;
  }
}

/** The first of the recipient's telegraphs that is due waits for one more turn (X9). */
export const delayEffect = defineEffect<"delay">({
  fields,
  editor: { group: "control", offered: forHeroes },
  suits: suitsFoes,
  run(context) {
    const { play } = context;
    for (const foe of ableRecipients(context)) {
      const own = telegraphsOf(play.table).filter(({ adversary }) => adversary === foe.id);
      const intent = own.find(({ lands }) => lands === "thisTurn") ?? own[0];
      if (!intent) continue;
      amendIntent(play, intent, { lands: "nextTurn" });
      play.note("delayed", { who: who(foe), name: intent.name });
    }
  },
  clause: (_, telling) => predicate(telling, "delay"),
  worth: () => WORTH.other,
});
