import * as v from "valibot";
import { removeCondition } from "../../core/conditions.ts";
import { setMarked } from "../../core/gauges.ts";
import { askForDrag } from "../../core/summon.ts";
import { addSpotlit, amountOf } from "../../core/uses.ts";
import { idsOf } from "../../model/lists.ts";
import { flag, formula, FormulaSchema, listOf, name, oneOf, orNull } from "../../model/schema-parts.ts";
import { RANGES, ROLES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { removableConditions } from "../../queries/conditions.ts";
import { isFree, takenPlaces } from "../../queries/ground.ts";
import { who } from "../../queries/labels.ts";
import { summoningPlace } from "../../queries/paths.ts";
import { trackOf } from "../../queries/stats.ts";
import { revivableBy } from "../../queries/summons.ts";
import { noted, statement } from "../../text/clauses.ts";
import { listed, say, word } from "../../text/voice.ts";
import { defineEffect, forFoes, isHeld } from "../define/definition.ts";

const fields = {
  amount: formula(),
  /** It must be part of theirs. */
  name: name(),
  roles: listOf(v.picklist(ROLES), ROLES.length),
  range: oneOf(RANGES, "veryFar"),
  /** The HP that each comes back with. With none, nothing is left marked, and no Stress. */
  hp: orNull(FormulaSchema),
  near: name(),
  spotlight: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    revive: typeof fields;
  }
}

/** Brings the user's defeated allies back into the fight (F32). */
export const reviveEffect = defineEffect<"revive">({
  fields,
  editor: {
    group: "table",
    offered: forFoes,
    noRecipient: true,
    labels: { amount: "upTo", name: "partOfName", hp: "returnHp" },
  },
  works: (placement) => forFoes(placement) && !isHeld(placement),
  run(context, effect) {
    const { play, use, user } = context;
    const { table } = play;
    const fallen = revivableBy(table, user, effect).slice(0, amountOf(context, effect.amount));
    if (fallen.length === 0) return play.note("nobodyReturns", {}, { secret: true });
    const hp = effect.hp === null ? Infinity : Math.max(1, amountOf(context, effect.hp));
    for (const each of fallen) {
      const { id, place } = each;
      const board = place && table.maps[place.map];
      // Someone may have stopped where it fell.
      if (place && board && !isFree(board, takenPlaces(table, place, id), place))
        play.patch(id, { place: summoningPlace(table, place, place, "melee") });
      play.note("returns", { who: who(each) });
      setMarked(play, id, "hp", trackOf(each, "hp").max - hp);
      if (effect.hp === null) setMarked(play, id, "stress", 0);
      for (const name of removableConditions(each)) removeCondition(play, id, name);
    }
    if (effect.spotlight) addSpotlit(use, idsOf(fallen));
    askForDrag(play, use, effect, idsOf(fallen));
  },
  clause({ amount, name, roles, range, hp, near, spotlight }, telling) {
    const { voice } = telling;
    const allies = say(voice, roles.length > 0 ? "defeatedOfRole" : "defeatedAllies", {
      amount: telling.amount(amount),
      roles: listed(
        voice,
        roles.map((role) => word(voice, "role", role)),
        "or",
      ),
    });
    const clause = statement(telling, hp === null ? "revive" : "reviveHurt", {
      allies: name ? say(voice, "test.called", { what: allies, name }) : allies,
      range: word(voice, "range", range),
      hp: telling.amount(hp ?? "0"),
    });
    return noted(telling, noted(telling, clause, near && "near", { near }), spotlight && "actAtOnce");
  },
  worth: (effect, { amount }) => Math.min(amount(effect.amount), 4) * WORTH.summoned,
  touchesGm: () => true,
});
