import { amendBlows, softened } from "../../core/damage.ts";
import type { EffectContext } from "../../core/uses.ts";
import type { Ability } from "../../model/ability.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Lasting, LastingChange } from "../../model/lasting.ts";
import type { TriggerKind } from "../../model/triggers.ts";
import { type Defence, isUngated, reactionDefence } from "../../queries/defences.ts";
import { creatureOf } from "../../queries/lookup.ts";
import { triggerOf } from "../../queries/passives.ts";
import { allHold } from "../../queries/predicates.ts";
import { type Clause, predicate, statement, type Telling } from "../../text/clauses.ts";
import { damageKindText } from "../../text/numbers.ts";
import type { Placement } from "./definition.ts";
import { applyChanges, lastingOf, sourceOfUse } from "./lasting.ts";

type DefenceEffect = EffectOf<Defence["kind"]>;

const isHit = (trigger?: TriggerKind | null): boolean => trigger === "incomingDamage" || trigger === "allyThreatened";
const answersHit = (ability: Ability): boolean => isHit(triggerOf(ability)?.kind);

/** On its own or an ally's incoming damage, a defence holds for that hit alone. Anywhere else it lasts. */
export function runDefence(context: EffectContext, effect: DefenceEffect, change: LastingChange): void {
  const { play, use, user } = context;
  if (!isHit(use.answers)) return applyChanges(context, { ...lastingOf(effect), changes: [change] });
  const defence = reactionDefence(user, use.name, effect, use);
  amendBlows(play, (blow) => {
    const versus = { table: play.table, other: creatureOf(play.table, blow.source) };
    const isFor = use.answers === "allyThreatened" ? blow.target === use.threatened : blow.target === user.id;
    const applies = isFor && allHold(effect.when, user, sourceOfUse(context), versus);
    return applies ? softened(play, blow, [defence]) : blow;
  });
}

export function defenceClause(effect: DefenceEffect, telling: Telling): Clause {
  const amount = "amount" in effect ? telling.amount(effect.amount) : "";
  const words = { amount, kind: damageKindText(telling.voice, effect.types) };
  if (telling.held || !answersHit(telling.ability)) return predicate(telling, effect.kind, words);
  return { ...statement(telling, effect.kind, words), hasEnding: true };
}

export const defenceWorks = ({ holder, ability, before }: Placement, effect: DefenceEffect): boolean =>
  holder !== "hero" || !answersHit(ability) || isUngated(effect, before);

export const unusedInDefence = (_effect: DefenceEffect, { ability }: Placement): (keyof Lasting)[] =>
  answersHit(ability) ? ["until", "rounds", "difficulty"] : [];
