import { abilityWith } from "../model/ability.ts";
import type { LastingEffect } from "../model/lasting.ts";
import type { Voice } from "../text/voice.ts";
import { abilityText } from "./ability-text.ts";
import { effectFrom } from "./schemas.ts";

/** What a lasting effect does, to its holder, without its ending. Nothing for a status that has no rules of its own. */
export function lastingText({ changes, when, source }: LastingEffect, voice: Voice): string {
  const effects = changes.map((change) => {
    if (change.kind !== "zone") return effectFrom({ ...change, when });
    const { spot, serial, ...zone } = change;
    return effectFrom({ ...zone, when });
  });
  const ability = abilityWith({ kind: "passive", targets: { who: "self" }, counter: source.counter }, effects);
  return abilityText(ability, voice);
}
