import { summonRefusal } from "../commands/verdict.ts";
import type { Play } from "../core/play.ts";
import { happen, type TriggeredAbility } from "../core/reactions.ts";
import type { Creature } from "../model/creatures.ts";
import type { Effect } from "../model/effects.ts";
import { timesIn } from "../model/lists.ts";
import { isAboutOther } from "../model/predicates.ts";
import type { Table } from "../model/table.ts";
import type { TriggerKind } from "../model/triggers.ts";
import { TUNING } from "../model/tuning.ts";
import { grantOf } from "../queries/abilities.ts";
import { isAlly } from "../queries/allegiance.ts";
import { controlModeOf } from "../queries/control.ts";
import { priceRefusal } from "../queries/costs.ts";
import { creatureOf, fighterOf, pausedUseOf } from "../queries/lookup.ts";
import type { Grant } from "../queries/passives.ts";
import { holdFor } from "../queries/predicates.ts";
import { needsNoChoice, reactionRefusal, reactionTargets } from "../queries/reactions.ts";
import { isForGmToJudge, isFreeOfCost } from "../queries/passives.ts";
import { answersAttack, firedKeyOf, isOfDistance } from "../queries/triggers.ts";
import { hasLapsed } from "./lapses.ts";

/** These answer once for each creature, since one action can hurt several. */
const ONCE_FOR_EACH: (TriggerKind | undefined)[] = ["dealsDamage", "heroPays", "allyThreatened", "afflicted"];

/** Stops a chain that feeds itself, and names the features in it once. What has happened so far stands (F2). */
function isLooping(play: Play, holder: Creature, { name }: Grant): boolean {
  const { chain } = play;
  chain.push({ name, isNew: play.isNew(holder.id) });
  play.isChainStopped =
    chain.length > TUNING.chainSteps ||
    chain.filter(({ isNew }) => isNew).length > TUNING.chainStepsBySummoned ||
    play.summonedCount > TUNING.chainSummons;
  if (!play.isChainStopped) return false;
  const names = chain.map((link) => link.name);
  const repeated = names.filter((each) => timesIn(names, each) > 1);
  const features = [...new Set(repeated.length > 0 ? repeated : names)].join(", ");
  play.note("chainStopped", { features, count: chain.length - 1 }, { loud: true, secret: true });
  return true;
}

/** An ally takes its reactions by itself, but for those that the GM must judge or that cost HP (L2). */
const reactsUnasked = (table: Table, holder: Creature, { ability }: Grant): boolean =>
  isAlly(holder) &&
  !isForGmToJudge(ability) &&
  !ability.manual &&
  ability.cost.hp === 0 &&
  controlModeOf(table, holder.id) !== "hand";

/** The step with only the causes that pass the ability's tests, or null if none does (F22). */
function withCausesTested(
  table: Table,
  holder: Creature,
  { ability }: Grant,
  step: TriggeredAbility,
): TriggeredAbility | null {
  if (step.from > 0 || !ability.only.some(isAboutOther)) return step;
  const tests = ability.only.filter((test) => !answersAttack(ability) || !isOfDistance(test));
  const cause = step.cause.filter((id) => holdFor(tests, table, holder, creatureOf(table, id), ability.counter));
  return cause.length > 0 ? { ...step, cause } : null;
}

const OF_OWN_ATTACK: (TriggerKind | undefined)[] = ["beforeAttack", "attackHits", "beforeDamage", "dealsDamage"];
const STRIKE_AGAIN = ["attack", "damage", "reactionRoll", "followUp", "invoke", "reroll", "spotlight"];

const goesByMarked = (effect: Effect): boolean =>
  (effect.kind === "pay" ? effect.least : ("amount" in effect && effect.amount) || "").includes("@marked");

/** What an ability answers only once. A rule about damage, or an adversary's rider, holds for each attack of an action (F2). */
function occasionOf(table: Table, holder: Creature, { ability }: Grant, step: TriggeredAbility): string | number {
  const { kind, trigger, effects, cost } = ability;
  const isRider =
    holder.kind === "adversary" &&
    OF_OWN_ATTACK.includes(trigger?.kind) &&
    !effects.some((each) => STRIKE_AGAIN.includes(each.kind));
  // "You gain a Fear" is one Fear, however many are hurt.
  const isOneGain = ability.targets.who === "self" && effects.every((each) => each.kind === "gain" && !each.each);
  if (isRider && step.from === 0) return `${pausedUseOf(table, holder.id)?.id} ${isOneGain ? "" : step.cause.join()}`;
  if (ONCE_FOR_EACH.includes(trigger?.kind)) return step.cause.join();
  // What counts HP counts those that are marked after the blow too.
  if (step.marked && effects.some(goesByMarked)) return fighterOf(table, holder.id)?.hp.marked ?? 0;
  const isRule = kind === "passive" && isFreeOfCost(cost) && effects.every((each) => each.kind === "addDamage");
  const landing = isRule && table.flow.agenda.find((each) => each.step === "land");
  const use = landing && landing.blows[0]?.use;
  return use ? `${use} ${step.cause.join()}` : step.from;
}

/** F2, X5: a triggered ability happens, is offered, or is passed over because it could not be used. */
export function offer(play: Play, given: TriggeredAbility): void {
  if (play.isChainStopped) return;
  const { table } = play;
  const holder = creatureOf(table, given.creature);
  const grant = holder && grantOf(holder, given.ability);
  const step = holder && grant && withCausesTested(table, holder, grant, given);
  if (!holder || !grant || !step) return;
  const key = firedKeyOf(holder.id, step.ability, occasionOf(table, holder, grant, step));
  // Each defeat is told once, so several in one action are several occasions.
  if (table.flow.fired.includes(key) && grant.ability.trigger?.kind !== "allyDefeated") return;
  const targets = reactionTargets(table, holder, grant, step.cause);
  if (hasLapsed(table, holder, grant, step, targets)) return;
  const purpose = { user: holder.id, targets, pool: null };
  if (reactionRefusal(table, holder, grant, purpose, step.from)) return;
  if (step.from === 0 && priceRefusal(table, holder, grant.ability, purpose, step.marked)) return;
  const missing = summonRefusal(table, grant.ability)?.refusal;
  if (missing) return play.note("noSource", missing.words, { secret: true });
  if (isLooping(play, holder, grant)) return;
  play.flow.fired = [...table.flow.fired, key];
  if (needsNoChoice(holder, grant, step.from > 0) || reactsUnasked(table, holder, grant))
    return happen(play, holder, grant, step, purpose);
  const { card, creature, ability, cause, from, damage, marked } = step;
  play.ask({
    kind: "reaction",
    id: play.chance.id(),
    card,
    creature,
    ability,
    cause,
    from,
    damage: damage ?? 0,
    ...(marked && { marked }),
  });
}
