import type { TriggeredAbility } from "../core/reactions.ts";
import type { Ability } from "../model/ability.ts";
import type { Creature } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import type { Blow } from "../model/flow.ts";
import { leastOf } from "../model/formula.ts";
import type { Id } from "../model/places.ts";
import type { Table } from "../model/table.ts";
import { defencesOf, defenceTerms, hpMarkedBy } from "../queries/defences.ts";
import { isFutile } from "../queries/futility.ts";
import { stillAnswersRoll } from "../queries/hero-rolls.ts";
import { creatureOf, fighterOf } from "../queries/lookup.ts";
import { type Grant, isFreeOfCost } from "../queries/passives.ts";
import { missedAttackOf } from "../queries/paused.ts";
import { isDown, isMinion } from "../queries/stats.ts";
import { totalOf } from "../queries/terms.ts";

/** Why a triggered ability is passed over, though it could be paid for. */

/** What needs no standing owner: its own dice, tokens and zones, and what the GM gains. */
const NEED_NO_OWNER: Effect["kind"][] = ["gain", "zone", "tokens", "roll", "tell"];
const THORNS: Effect["kind"][] = ["damage", "reactionRoll", "mark", "lose", "condition", "forcedMove"];

/** F2: thorns, and the like, also answer the blow that defeats their owner. */
const outlivesOwner = (holder: Creature, { trigger, cost, effects, manual, targets }: Ability): boolean =>
  holder.kind === "adversary" &&
  (trigger?.kind === "takesDamage" || trigger?.kind === "attacked") &&
  isFreeOfCost(cost) &&
  !manual &&
  targets.who !== "self" &&
  effects.some(({ to }) => to === "targets") &&
  effects.every(({ kind, to }) => NEED_NO_OWNER.includes(kind) || (to === "targets" && THORNS.includes(kind)));

/** Another has already bought that reroll or taken that blow, or it will not hurt in any case. */
function isForestalled(table: Table, { trigger, effects }: Ability, [cause]: Id[]): boolean {
  if (effects.some(({ kind }) => kind === "reroll")) return !missedAttackOf(table);
  const landing = trigger?.kind === "allyThreatened" && table.flow.agenda.find((step) => step.step === "land");
  const ally = fighterOf(table, cause);
  const onlyLightens = effects.every((each) => each.kind === "addDamage" && each.change === "lighter");
  if (landing && onlyLightens && ally?.kind === "adversary" && isMinion(ally)) return true;
  const hurts = ({ target, amount, types, source, lighter = 0 }: Blow): boolean => {
    if (target !== ally?.id) return false;
    const defences = defenceTerms(defencesOf(ally, { table, other: creatureOf(table, source) }), types);
    return hpMarkedBy(ally, totalOf(defences, leastOf, amount)) > lighter;
  };
  return !!landing && !landing.blows.some(hurts);
}

function findsNobody({ trigger, targets: aim, effects }: Ability, from: number): boolean {
  if (aim.who === "enemies" && aim.pick === "count")
    return effects.some(({ kind }) => kind === "attack") && !effects.some(({ kind }) => kind === "countdown");
  if (aim.who !== "cause" || from > 0) return false;
  // What its owner gains by a wound does not need the wounded one to be standing.
  const gains = effects.some(({ kind, to }) => to === "self" && (kind === "clear" || kind === "gain"));
  if (trigger?.kind === "dealsDamage" && gains) return false;
  return effects.some(({ to, kind }) => to === "targets" || kind === "intercept");
}

export function hasLapsed(
  table: Table,
  holder: Creature,
  grant: Grant,
  step: TriggeredAbility,
  targets: Id[],
): boolean {
  const { ability } = grant;
  const { cause, from } = step;
  if (isDown(holder) && ability.trigger?.kind !== "defeated" && !outlivesOwner(holder, ability)) return true;
  if (!stillAnswersRoll(table, ability, cause[0]) || isForestalled(table, ability, cause)) return true;
  return (
    (targets.length === 0 && findsNobody(ability, from)) || (from === 0 && isFutile(table, holder, grant, targets))
  );
}
