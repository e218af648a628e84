import { flag, oneOf } from "../../model/schema-parts.ts";
import { RANGES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, statement } from "../../text/clauses.ts";
import { word } from "../../text/voice.ts";
import { defineEffect, forFoes, isHeld } from "../define/definition.ts";

const fields = {
  way: oneOf(["away", "through"], "away"),
  range: oneOf(RANGES, "close"),
  /** Neither walls nor being held stop it. */
  teleports: flag(),
  throughWalls: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    move: typeof fields;
  }
}

/** An adversary's own move: as far from its enemies as it can get, or through its targets and out beyond them (F21). */
export const moveEffect = defineEffect<"move">({
  fields,
  editor: { group: "adversary", offered: forFoes, noRecipient: true },
  works: (placement) => forFoes(placement) && !isHeld(placement),
  run: null,
  clause: ({ way, range, teleports, throughWalls }, telling) =>
    noted(
      telling,
      statement(telling, `move.${way}`, { range: word(telling.voice, "range", range) }),
      teleports ? "teleports" : throughWalls && "throughWalls",
    ),
  worth: () => WORTH.other,
});
