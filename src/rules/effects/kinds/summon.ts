import { summon } from "../../core/summon.ts";
import { addSpotlit, amountOf } from "../../core/uses.ts";
import { flag, formula, name, oneOf } from "../../model/schema-parts.ts";
import { RANGES } from "../../model/words.ts";
import { WORTH } from "../../model/worth.ts";
import { noted, predicate, statement } from "../../text/clauses.ts";
import { say, word } from "../../text/voice.ts";
import { defineEffect, forFoes } from "../define/definition.ts";

const fields = {
  name: name(),
  uuid: name(),
  amount: formula(),
  range: oneOf(RANGES, "close"),
  /** The range is from the user or from its first target. With `instead`, they take the user's place (F24). */
  where: oneOf(["user", "target", "instead"], "user"),
  /** They are activated at once. */
  spotlight: flag(),
};

declare module "../../model/effects.ts" {
  interface EffectKinds {
    summon: typeof fields;
  }
}

/** Brings adversaries into play (F4). The source is found by `uuid`, or else by `name`. */
export const summonEffect = defineEffect<"summon">({
  fields,
  editor: {
    group: "table",
    offered: forFoes,
    noRecipient: true,
    labels: { amount: "howMany" },
    unused: ({ where }) => [where === "instead" && "range"],
  },
  run(context, effect) {
    const made = summon(context.play, context.user, effect, amountOf(context, effect.amount), context.passing[0]);
    if (effect.spotlight) addSpotlit(context.use, made);
  },
  clause(effect, telling) {
    const { voice } = telling;
    const amount = telling.amount(effect.amount);
    const words = {
      amount,
      name: effect.name || say(voice, "unnamedSummon"),
      range: word(voice, "range", effect.range),
    };
    const [one, several] = effect.where === "instead" ? ["becomeOne", "become"] : ["summonOne", "summon"];
    const key = amount === "1" ? one : several;
    const targets = effect.where === "target" && telling.targets();
    const placed = noted(telling, statement(telling, key, words), targets && "ofTargets", { targets: targets || "" });
    return noted(telling, placed, effect.spotlight && "actAtOnce");
  },
  outcome: ({ name, where }, telling) =>
    where === "target" ? predicate(telling, "beset", { name: name || say(telling.voice, "unnamedSummon") }) : null,
  worth: (effect, { amount }) => amount(effect.amount) * WORTH.summoned,
  touchesGm: () => true,
});
