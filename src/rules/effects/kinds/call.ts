import * as v from "valibot";
import { openCall } from "../../core/calls.ts";
import { flag, listOf, orNull, whole } from "../../model/schema-parts.ts";
import { TRAITS } from "../../model/words.ts";
import { CALLS_MAX } from "../../queries/calls.ts";
import { isUp, statOf } from "../../queries/stats.ts";
import { noted, predicate } from "../../text/clauses.ts";
import { listed, say, word } from "../../text/voice.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = {
  /** With none, any. */
  traits: listOf(v.picklist(TRAITS), 6),
  /** With none, the user's own. */
  difficulty: orNull(whole(1, 99)),
  /** The first target leads, and the outcome is everyone's (R8). */
  group: flag(),
  /** Nobody can stand back. */
  forced: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    call: typeof fields;
  }
}

/** Calls on heroes for an Action Roll. The effects after it happen as each of them rolls (R9). */
export const callEffect = defineEffect<"call">({
  fields,
  editor: { group: "table", offered: forFoes, noRecipient: true },
  isRoll: true,
  standsAlone: true,
  suits: (_, recipient) => recipient === "hero",
  run({ play, use, user, passing }, { traits, difficulty, group, forced }) {
    const heroes = passing.filter((each) => each.kind === "hero" && isUp(each));
    const effects = use.effects.slice(use.at);
    use.at = use.effects.length;
    if (heroes.length === 0) return;
    if (play.table.flow.calls.length >= CALLS_MAX) return play.note("tooManyCalls", { most: CALLS_MAX });
    const aims = use.aims.filter(({ id }) => heroes.some((hero) => hero.id === id));
    openCall(
      play,
      heroes,
      {
        kind: group && heroes.length > 1 ? "group" : "action",
        traits: traits.length > 0 ? traits : [...TRAITS],
        difficulty: difficulty ?? (statOf(user, "difficulty") || undefined),
        stake: typeof use.name === "string" ? use.name : "",
      },
      { forced, sequel: { ...use, effects, at: 0, aims, spotlit: [], spotlitMost: 0, isOption: true } },
    );
  },
  clause({ traits, difficulty, group, forced }, telling) {
    const { voice } = telling;
    const names = traits.map((trait) => word(voice, "trait", trait));
    const roll = predicate(telling, forced ? "mustRoll" : "mayRoll", {
      roll: say(voice, group ? "call.group" : "call.action"),
      traits: listed(voice, names, "or") || say(voice, "call.anyTrait"),
    });
    return noted(telling, roll, difficulty !== null && "difficulty", { difficulty: difficulty ?? 0 });
  },
  worth: () => 0,
  touchesGm: () => true,
});
