import { mark } from "../../core/gauges.ts";
import { flag, formula, oneOf } from "../../model/schema-parts.ts";
import { TRACKS } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { roomOn } from "../../queries/stats.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { counted } from "../../text/voice.ts";
import { defineEffect, forEachRecipient } from "../define/definition.ts";

const fields = {
  track: oneOf(TRACKS, "stress"),
  amount: formula(),
  /** Armor Slots that the recipient lacks are marked as HP. Stress always does that (H4). */
  orHp: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    mark: typeof fields;
  }
}

/** Marks a track outright, with no thresholds. */
export const markEffect = defineEffect<"mark">({
  fields,
  editor: {
    group: "harm",
    unused: ({ track }) => [track !== "armor" && "orHp"],
  },
  suits: ({ track, orHp }, recipient) => recipient === "hero" || (recipient === "foe" && (track !== "armor" || orHp)),
  run(context, { track, amount, orHp }) {
    const { play, use } = context;
    forEachRecipient(context, amount, (recipient, rolled) => {
      const { id } = recipient;
      // All of a track is what it has room for, and spills into no other.
      const fits = amount === "@all" && recipient.kind !== "environment" ? roomOn(recipient, track) : rolled;
      const over = mark(play, id, track, fits, use);
      if (orHp && track === "armor") mark(play, id, "hp", over, use);
    });
  },
  clause({ track, amount, orHp }, telling) {
    const clause = predicate(telling, "mark", { what: counted(telling.voice, track, telling.amount(amount)) });
    return noted(telling, clause, orHp && "orHp");
  },
  worth: (effect, { amount }) => amount(effect.amount) * WORTH[effect.track],
});
