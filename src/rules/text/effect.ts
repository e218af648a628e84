import type { Ability } from "../vocabulary/ability.ts";
import type { Effect, EffectOf } from "../vocabulary/effects.ts";
import { CONDITIONS } from "../vocabulary/words.ts";
import { tokensText } from "./cost.ts";
import { damageKindText } from "./numbers.ts";
import { triggerOf } from "./trigger.ts";
import { amountText, counted, currencyOf, say, signedText, word, type Voice } from "./voice.ts";

export interface Telling {
  voice: Voice;
  ability: Ability;
  /** Names the targets: in full the first time that it is called, and briefly after that. */
  targets: () => string;
  /** The effect falls on the ability's holder. */
  onSelf: boolean;
}

/** The predicate of a clause about the recipient or the GM, or with no subject a whole clause. */
export interface Clause {
  subject: "recipient" | "gm" | null;
  text: string;
}

type Words = Record<string, string | number>;

export const holdsAlways = ({ kind, trigger }: Ability): boolean => kind === "passive" && !trigger;

const whole = ({ voice }: Telling, key: string, words?: Words): Clause => ({
  subject: null,
  text: say(voice, `do.${key}`, words),
});

function predicate({ voice, onSelf }: Telling, key: string, words?: Words): Clause {
  const person = onSelf && voice.holder === "hero" ? "you" : "it";
  return { subject: "recipient", text: say(voice, `${person}.${key}`, words) };
}

const noted = ({ voice }: Telling, clause: Clause, note: string | false, words?: Words): Clause =>
  note ? { ...clause, text: say(voice, `with.${note}`, { text: clause.text, ...words }) } : clause;

function damageClause(effect: EffectOf<"damage">, telling: Telling): Clause {
  const { voice, ability } = telling;
  const standard = voice.attack;
  const types = effect.types.length > 0 ? effect.types : (standard?.types ?? []);
  const formula = effect.amount ?? standard?.damage;
  const direct = effect.direct || (effect.amount === null && (standard?.direct ?? false));
  const kind = damageKindText(voice, types.length > 0 || !formula ? types : ["physical"], direct);
  const damage = formula
    ? say(voice, "damage.amount", { amount: amountText(formula, ability.x), kind })
    : say(voice, "damage.standard", { kind });
  return noted(telling, predicate(telling, "damage", { damage }), effect.joins && "joins");
}

function defenceClause(effect: EffectOf<"resistance" | "immunity" | "reduction" | "modify">, telling: Telling): Clause {
  const { voice, ability } = telling;
  const amount = "amount" in effect ? amountText(effect.amount, ability.x) : "";
  const lasts = !holdsAlways(ability) && "forScene";
  if (effect.kind === "modify") {
    const words = { amount: signedText(amount), stat: word(voice, "stat", effect.stat) };
    return noted(telling, predicate(telling, "modify", words), lasts);
  }
  const words = { amount, kind: damageKindText(voice, effect.types) };
  if (triggerOf(ability)?.kind === "incomingDamage") return whole(telling, effect.kind, words);
  return noted(telling, predicate(telling, effect.kind, words), lasts);
}

function countdownClause({ countdown }: EffectOf<"countdown">, telling: Telling): Clause {
  const { voice, ability } = telling;
  const traits = [
    say(voice, `countdown.${countdown.ticks ? "custom" : countdown.kind}`),
    countdown.loop !== "none" && say(voice, `countdown.${countdown.loop}`),
    countdown.hidden && say(voice, "countdown.hidden"),
    countdown.lasting && say(voice, "countdown.lasting"),
  ];
  return whole(telling, countdown.name ? "countdownNamed" : "countdown", {
    name: countdown.name,
    start: amountText(countdown.start, ability.x),
    traits: traits.filter(Boolean).join(say(voice, "list.comma")),
  });
}

function poolClause({ kind, pool }: EffectOf<"gain" | "lose">, amount: string, telling: Telling): Clause {
  const { voice } = telling;
  const isGms = pool === "fear" || pool === "tension";
  const what = say(voice, "amountOf", { amount, name: word(voice, "gauge", isGms ? currencyOf(voice, pool) : pool) });
  return isGms ? { subject: "gm", text: say(voice, `it.${kind}`, { what }) } : predicate(telling, kind, { what });
}

export function clauseOf(effect: Effect, telling: Telling): Clause {
  const { voice, ability } = telling;
  const amount = "amount" in effect ? amountText(effect.amount ?? "0", ability.x) : "";
  const range = "range" in effect && effect.range ? word(voice, "range", effect.range) : "";

  switch (effect.kind) {
    case "attack": {
      const attack = whole(telling, "attack", { targets: telling.targets() });
      const formula = effect.modifier ?? voice.attack?.modifier;
      const modifier = signedText(amountText(formula ?? "0", ability.x));
      return noted(
        telling,
        noted(telling, attack, !!formula && "modifier", { modifier }),
        effect.advantage && "advantage",
      );
    }
    case "damage":
      return damageClause(effect, telling);
    case "reactionRoll": {
      const roll = predicate(telling, "reactionRoll", { trait: word(voice, "trait", effect.trait) });
      return noted(telling, roll, effect.difficulty !== null && "difficulty", { difficulty: effect.difficulty ?? 0 });
    }
    case "condition": {
      const name = CONDITIONS.some((known) => known === effect.name)
        ? word(voice, "condition", effect.name)
        : effect.name;
      return predicate(telling, effect.remove ? "noLonger" : "condition", { name });
    }
    case "recover":
      return predicate(telling, "recover", { what: counted(voice, "condition", amount) });
    case "mark":
    case "clear": {
      const clause = predicate(telling, effect.kind, { what: counted(voice, effect.track, amount) });
      return noted(telling, clause, effect.kind === "mark" && effect.orHp && effect.track === "armor" && "orHp");
    }
    case "gain":
    case "lose":
      return poolClause(effect, amount, telling);
    case "forcedMove": {
      const how = range ? say(voice, "toRange", { range }) : counted(voice, "space", amount);
      if (!telling.onSelf) return predicate(telling, effect.direction === "away" ? "pushed" : "pulled", { how });
      const targets = ability.targets.who === "self" ? say(voice, "target.cause.target") : telling.targets();
      return predicate(telling, range ? "movesTo" : effect.direction, { how, range, targets });
    }
    case "summon": {
      const name = effect.name || say(voice, "unnamedSummon");
      return noted(telling, whole(telling, "summon", { amount, name, range }), effect.spotlight && "actAtOnce");
    }
    case "spotlight": {
      const acts = noted(telling, predicate(telling, "spotlight"), effect.half && "halfDamage");
      return noted(telling, acts, effect.upTo !== null && "upTo", {
        amount: amountText(effect.upTo ?? "0", ability.x),
      });
    }
    case "tokens": {
      const count = effect.change === "clear" ? say(voice, "all") : amount;
      return whole(telling, effect.change === "add" ? "addTokens" : "removeTokens", {
        tokens: tokensText(voice, count, ability.counter),
      });
    }
    case "countdown":
      return countdownClause(effect, telling);
    case "tick":
      return whole(telling, effect.name ? "tickNamed" : "tick", { name: effect.name, amount });
    case "edge":
      return predicate(telling, effect.edge);
    case "redirect":
      return predicate(telling, effect.onto === "choice" ? "redirect" : `redirectTo.${voice.holder}`);
    case "addDamage":
    case "gather":
      return whole(telling, effect.kind, { amount, range });
    case "resistance":
    case "immunity":
    case "reduction":
    case "modify":
      return defenceClause(effect, telling);
    case "weaken":
    case "deny":
      return predicate(telling, effect.kind, { amount });
    case "horde":
    case "minion":
    case "relentless":
    case "slow":
      return whole(telling, effect.kind, { amount });
  }
}
