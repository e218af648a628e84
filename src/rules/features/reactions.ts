import { gain } from "../creatures/gauges.ts";
import { grantOf, isFreeOfCost, type Grant } from "../creatures/passives.ts";
import { has, isDown } from "../creatures/stats.ts";
import { causedBy, who, type Play } from "../engine/play.ts";
import { ANSWERED, forbid, GONE, unless, type Verdict } from "../engine/verdict.ts";
import { spendItem, supplyRefusal } from "../heroes/supplies.ts";
import type { CommandOf } from "../table/commands.ts";
import type { Creature, Id } from "../table/creatures.ts";
import type { Refusal } from "../table/events.ts";
import type { Step } from "../table/flow.ts";
import { allOf, creatureOf, fighterOf, idsOf, waitOf } from "../table/lookup.ts";
import type { Table } from "../table/table.ts";
import type { Purpose } from "../tracker/fear.ts";
import { costRefusal, payCost } from "./costs.ts";
import { beginUse } from "./interpreter.ts";
import { summonRefusal } from "./summon.ts";
import { aimRefusal, isInRange, missingTarget, suggestTargets } from "./targets.ts";

type Offer = Omit<Extract<Step, { step: "offer" }>, "step">;

export function reactionTargets(table: Table, holder: Creature, { ability }: Grant, cause: Id[]): Id[] {
  if (ability.targets.who !== "cause") return suggestTargets(table, holder, ability);
  return idsOf(
    allOf(table, cause, fighterOf).filter((target) => !isDown(target) && isInRange(table, holder, ability, target)),
  );
}

/** T5, X1, F3. The end of a countdown was paid for when it was started. */
export function reactionRefusal(
  table: Table,
  holder: Creature,
  grant: Grant,
  purpose: Purpose,
  from = 0,
): Refusal | null {
  if (from > 0) return null;
  if (holder.kind === "hero" && grant.ability.kind !== "passive") {
    if (has(holder, "winded")) return forbid("winded", "T5");
    const need = table.fight ? grant.ability.power : 0;
    if (need > holder.stamina.value) return forbid("needsStamina", "X1", { need, have: holder.stamina.value });
  }
  return supplyRefusal(grant.item) ?? costRefusal(table, holder, grant, purpose);
}

export function payReaction(play: Play, holder: Creature, grant: Grant, purpose: Purpose): void {
  if (play.table.fight) gain(play, holder.id, "stamina", -grant.ability.power);
  payCost(play, holder, grant, purpose);
  spendItem(play, holder.id, grant.id);
}

function happen(play: Play, holder: Creature, grant: Grant, { card, from }: Offer, purpose: Purpose): void {
  // What a concealed creature does goes on a card of its own, which players never see.
  if (card === null || from > 0 || holder.concealed) play.openCard(holder, grant.name, grant.img);
  else play.note("reacts", { who: who(holder), name: grant.name });
  play.cause = causedBy(holder, grant.name);
  if (from === 0) payReaction(play, holder, grant, purpose);
  beginUse(play, holder, grant, [...purpose.targets], {
    at: from,
    answers: from > 0 ? "countdownEnds" : (grant.ability.trigger?.kind ?? null),
  });
}

function needsNoChoice(holder: Creature, { ability, item }: Grant): boolean {
  const { who: side, pick } = ability.targets;
  const isAimed = side === "self" || side === "cause" || pick === "all";
  const isSure = ability.kind === "passive" || (holder.kind !== "hero" && !ability.manual);
  return (
    isAimed &&
    isSure &&
    !ability.ask &&
    isFreeOfCost(ability.cost) &&
    ability.cost.usesPerScene === 0 &&
    item.kind !== "consumable"
  );
}

/** F2, X5: a triggered ability happens, is offered, or is passed over because it could not be used. */
export function offer(play: Play, step: Offer): void {
  const { table } = play;
  const holder = creatureOf(table, step.creature);
  const grant = holder && grantOf(holder, step.ability);
  // What follows its own damage answers once for each creature hurt, since one action can hurt several.
  const subject = grant?.ability.trigger?.kind === "dealsDamage" ? step.cause.join() : step.from;
  const key = `${step.creature} ${step.ability} ${subject}`;
  if (!holder || !grant || table.flow.fired.includes(key)) return;
  const { trigger, targets: aim, effects } = grant.ability;
  if (isDown(holder) && (holder.kind === "hero" || trigger?.kind !== "defeated")) return;
  const targets = reactionTargets(table, holder, grant, step.cause);
  const purpose = { user: holder.id, targets, pool: null };
  if (aim.who === "cause" && step.from === 0 && targets.length === 0 && effects.some(({ to }) => to === "targets"))
    return;
  if (reactionRefusal(table, holder, grant, purpose, step.from)) return;
  const missing = summonRefusal(table, grant.ability)?.refusal;
  if (missing) return play.note("noSource", missing.words, { secret: true });
  play.flow.fired = [...table.flow.fired, key];
  if (needsNoChoice(holder, grant)) return happen(play, holder, grant, step, purpose);
  const { card, creature, ability, cause, from } = step;
  play.ask({ kind: "reaction", id: play.chance.id(), card, creature, ability, cause, from });
}

export function react(table: Table, command: CommandOf<"react">): Verdict {
  const wait = waitOf(table, command.wait, "reaction");
  if (!wait) return ANSWERED;
  const holder = creatureOf(table, wait.creature);
  const grant = holder && grantOf(holder, wait.ability);
  if (!holder || !grant || missingTarget(table, command.targets)) return GONE;
  const purpose = {
    user: holder.id,
    targets: command.targets ?? reactionTargets(table, holder, grant, wait.cause),
    pool: command.pool ?? null,
  };
  const aim = command.targets ? aimRefusal(table, holder, grant.ability, command.targets, false) : null;
  return (
    summonRefusal(table, grant.ability) ??
    unless(reactionRefusal(table, holder, grant, purpose, wait.from) ?? aim, (play) => {
      play.answer(wait);
      happen(play, holder, grant, wait, purpose);
    })
  );
}
