import type { Ability } from "../model/ability.ts";
import type { Creature } from "../model/creatures.ts";
import type { Term } from "../model/damage.ts";
import type { Blow, Landing } from "../model/flow.ts";
import { steadyValueOf } from "../model/formula.ts";
import type { Table } from "../model/table.ts";
import type { TriggerOf } from "../model/triggers.ts";
import { SEVERITIES } from "../model/words.ts";
import { areFriends } from "../queries/allegiance.ts";
import { formulaFor } from "../queries/base-stats.ts";
import { hpMarkedBy } from "../queries/defences.ts";
import { adversaryOf, allOf, creatureOf, fighterOf, isOfAttack, mayBeAttack, useOf } from "../queries/lookup.ts";
import { isDown, isMinion } from "../queries/stats.ts";
import { added, flatFormula, termsText } from "../queries/terms.ts";
import { isNear, isOfType } from "../queries/triggers.ts";
import { amendBlows, defend } from "./damage.ts";
import { takeHit } from "./hits.ts";
import { expire } from "./lasting.ts";
import type { Play } from "./play.ts";
import { fireAtAllies, isAbout } from "./triggers.ts";
import { fire, type Test } from "./firing.ts";
import { amendUse, firstAttackOf } from "./uses.ts";
import { wound } from "./wounds.ts";

/** A blow as one term of another. It keeps its dice, so that a preview can show what they might come to. */
function termOf({ name, amount, terms, baseRolled }: Blow): Term {
  const isSum = baseRolled !== undefined && terms.every(({ step }) => step === "add");
  return isSum ? { name, step: "add", amount: termsText(terms), rolled: amount } : added(name, flatFormula(amount));
}

function combine(play: Play, first: Blow, second: Blow): Blow {
  const amount = first.amount + second.amount;
  play.note("joined", { amount });
  return {
    ...first,
    amount,
    terms: [...first.terms, termOf(second)],
    types: [...new Set([...first.types, ...second.types])],
  };
}

/** F9: two damages are added up before thresholds. Returns the blows that found none to join. */
function join(play: Play, blows: Blow[]): Blow[] {
  const alone = new Set(blows);
  amendBlows(play, (first) => {
    const second = blows.find(({ target }) => target === first.target);
    if (!second) return first;
    alone.delete(second);
    return combine(play, first, second);
  });
  return [...alone].filter((blow) => !joinsOwn(play, blow));
}

/** F26: a second attack's damage waits for that of its maker's first, if that has hit the same creature and no other. */
function joinsOwn(play: Play, blow: Blow): boolean {
  const first = firstAttackOf(play.table, blow.source, blow.use);
  const [hit, ...others] = first?.aims.filter(({ result }) => result === "landed") ?? [];
  if (!first || hit?.id !== blow.target || others.length > 0) return false;
  amendUse(play, first.id, (use) => (use.joined = [...(use.joined ?? []), blow]));
  return true;
}

/** A standard attack that has damage of its own keeps that, and takes any other change (F34). */
function isOfStandard(table: Table, { standard, blows }: Landing, { effects }: Ability): boolean {
  const replaces = effects.some(
    (each) => each.kind === "addDamage" && each.change === "replace" && each.amount !== "0",
  );
  return standard || (!replaces && !!useOf(table, blows[0]?.use ?? null)?.standard);
}

/** A bonus to the roll is offered once, for all who share that roll (D4). Anything else is offered for each blow. */
function fireAllyDeals(play: Play, source: Creature, all: Blow[]): void {
  const { table } = play;
  const blows = all.filter(({ target }) =>
    allOf(table, [target], creatureOf).some((each) => !areFriends(source, each) && each.id !== source.id),
  );
  const isBonus = ({ effects }: Ability): boolean =>
    effects.length > 0 && effects.every(({ kind }) => kind === "addDamage");
  const offerFor = (some: Blow[], asBonus: boolean): void => {
    const test: Test<"allyDealsDamage"> = ({ within, atLeast, attack }, ability, ally) =>
      isBonus(ability) === asBonus &&
      isNear(table, ally, source, within) &&
      some.some(
        (blow) =>
          (!attack || isOfAttack(table, blow)) && blow.amount >= steadyValueOf(formulaFor(ally, atLeast, ability)),
      );
    const struck = some.map(({ target }) => target);
    fireAtAllies(play, source, "allyDealsDamage", struck, test, some[0]?.amount);
  };
  if (blows.length > 0) offerFor(blows, true);
  for (const blow of blows) offerFor([blow], false);
}

/** D2: damage goes through its stages, and reactions can step in after each. */
export function land(play: Play, landing: Landing): void {
  const { table } = play;
  let { blows } = landing;
  const source = creatureOf(table, blows[0]?.source);
  const struck = blows.map(({ target }) => target).filter((id) => id !== source?.id);
  const pause = (next: Landing["next"]): boolean => {
    if (play.queued.length > 0) play.queue({ ...landing, blows, next });
    return play.queued.length > 0;
  };
  let stage = landing.next;
  if (stage === "beforeDamage") {
    if (struck.length > 0)
      fire(
        play,
        source,
        "beforeDamage",
        struck,
        ({ standard, attack }, ability) =>
          (!standard || source?.kind === "hero" || isOfStandard(table, landing, ability)) &&
          (!attack || blows.some((blow) => isOfAttack(table, blow))),
        blows[0]?.amount,
      );
    if (pause((stage = "allyDealsDamage"))) return;
  }
  if (stage === "allyDealsDamage") {
    if (landing.endsAttack && source) expire(play, source.id, "nextAttack", { use: blows[0]?.use });
    for (const second of landing.joined ?? [])
      blows = blows.map((first) => (first.target === second.target ? combine(play, first, second) : first));
    if (landing.joins) blows = join(play, blows);
    if (source) fireAllyDeals(play, source, blows);
    for (const foe of allOf(
      table,
      blows.map(({ target }) => target),
      adversaryOf,
    ))
      if (foe.id !== source?.id) fireAtAllies(play, foe, "allyThreatened", [foe.id], isAbout(table, foe));
    if (pause((stage = "incomingDamage"))) return;
  }
  if (stage === "incomingDamage") {
    play.dealt.push(...blows);
    blows = blows.map((blow) => defend(play, blow));
    // A hero's Reactions to a hit are part of its one prompt.
    for (const blow of blows) {
      const { target, amount, style, types } = blow;
      const foe = adversaryOf(table, target);
      if (!foe || amount <= 0) continue;
      const test = (trigger: TriggerOf<"incomingDamage">): boolean =>
        (trigger.style ?? style) === style &&
        (!trigger.attack || mayBeAttack(table, blow)) &&
        isOfType(trigger.types, types) &&
        hpMarkedBy(foe, amount) >= SEVERITIES.indexOf(trigger.severity);
      fire(play, foe, "incomingDamage", source ? [source.id] : [], test, amount);
    }
    if (pause("land")) return;
  }
  for (const blow of blows) {
    const target = fighterOf(play.table, blow.target);
    if (!target || isDown(target)) continue;
    if (target.kind === "hero") takeHit(play, target, blow);
    else
      wound(
        play,
        blow,
        blow.amount,
        Math.max(0, hpMarkedBy(target, blow.amount) - (isMinion(target) ? 0 : (blow.lighter ?? 0))),
      );
  }
}
