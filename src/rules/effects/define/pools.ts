import { gmGains } from "../../core/fear.ts";
import { gain } from "../../core/gauges.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { EffectOf } from "../../model/effects.ts";
import { type Clause, predicate, type Telling } from "../../text/clauses.ts";
import { currencyOf, say, word } from "../../text/voice.ts";
import { isAlly } from "../../queries/allegiance.ts";

type PoolEffect = EffectOf<"gain" | "lose">;

export const isGmPool = ({ pool }: PoolEffect): boolean => pool === "fear" || pool === "tension";

/** Fear and Tension are the GM's, whoever the recipient is, and no ally changes them (L2). A negative amount takes away. */
export function changePool({ play, user, recipients }: EffectContext, { pool }: PoolEffect, amount: number): void {
  if (pool !== "fear" && pool !== "tension") for (const { id } of recipients) gain(play, id, pool, amount);
  else if (!isAlly(user)) gmGains(play, pool, amount);
}

export function poolClause({ kind, pool, amount }: PoolEffect, telling: Telling): Clause {
  const { voice } = telling;
  const isGms = pool === "fear" || pool === "tension";
  const name = word(voice, "gauge", isGms ? currencyOf(voice, pool) : pool);
  const what = say(voice, "amountOf", { amount: telling.amount(amount), name });
  return isGms ? { subject: "gm", text: say(voice, `it.${kind}`, { what }) } : predicate(telling, kind, { what });
}
