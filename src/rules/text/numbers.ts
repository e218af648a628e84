import type { DamageType } from "../model/words.ts";
import { listed, say, type Voice } from "./voice.ts";

/** "direct physical damage". With no types, just "damage". */
export function damageKindText(voice: Voice, types: DamageType[], direct = false, joint: "and" | "or" = "and"): string {
  const names = types.map((type) => say(voice, `damage.${type}`));
  const kind =
    names.length > 0 ? say(voice, "damage.typed", { types: listed(voice, names, joint) }) : say(voice, "damage.any");
  return direct ? say(voice, "damage.direct", { kind }) : kind;
}
