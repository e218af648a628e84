import { name } from "../../model/schema-parts.ts";
import { WORTH } from "../../model/worth.ts";
import { statement } from "../../text/clauses.ts";
import { say } from "../../text/voice.ts";
import { defineEffect, forHeroes, isHeld } from "../define/definition.ts";

const fields = { name: name(), uuid: name() };

declare module "../../model/effects.ts" {
  interface EffectKinds {
    companion: typeof fields;
  }
}

/** Calls the user's companion (L5). Its stat block is found by `uuid`, or else by `name`. */
export const companionEffect = defineEffect<"companion">({
  fields,
  editor: { group: "help", noRecipient: true },
  works: (placement) => forHeroes(placement) && !isHeld(placement),
  run: null,
  clause: (effect, telling) =>
    statement(telling, "companion", { name: effect.name || say(telling.voice, "unnamedSummon") }),
  // It fights for the rest of the fight, and takes blows that were meant for heroes.
  worth: (_, { recipient }) => (recipient?.kind === "hero" && recipient.companion ? 0 : 2 * WORTH.activation),
  touchesGm: () => true,
});
