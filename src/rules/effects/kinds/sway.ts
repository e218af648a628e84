import { tick } from "../../core/countdowns.ts";
import { amountOf } from "../../core/uses.ts";
import { formula, oneOf } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { countdownToSway } from "../../queries/countdowns.ts";
import { statement } from "../../text/clauses.ts";
import { defineEffect, forHeroes } from "../define/definition.ts";

const fields = { sways: oneOf(["progress", "consequence", "complication"], "progress"), amount: formula() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    sway: typeof fields;
  }
}

/** Turns the Scene the heroes' way: progress is made, a consequence is put off, or a complication is over (P10). */
export const swayEffect = defineEffect<"sway">({
  fields,
  editor: {
    group: "table",
    offered: forHeroes,
    noRecipient: true,
    unused: ({ sways }) => [sways === "complication" && "amount"],
  },
  run(context, { sways, amount }) {
    const { play } = context;
    if (sways !== "complication") {
      const countdown = countdownToSway(play.table, sways);
      if (countdown) tick(play, countdown.id, (sways === "progress" ? 1 : -1) * amountOf(context, amount));
      return;
    }
    const [oldest, ...complications] = play.table.scene?.complications ?? [];
    if (!oldest) return;
    play.patchScene({ complications });
    play.note("complicationOver", { text: oldest.text || { key: "purchase.unnamed" } });
  },
  clause: ({ sways, amount }, telling) => statement(telling, `sway.${sways}`, { amount: telling.amount(amount) }),
  worth: () => WORTH.other,
  touchesGm: () => true,
});
