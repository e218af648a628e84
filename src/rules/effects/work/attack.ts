import { throwD20 } from "../../core/d20.ts";
import { termRoller } from "../../core/damage.ts";
import { expire } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import { fireAllyAttacks, fireAttack } from "../../core/triggers.ts";
import { fire } from "../../core/firing.ts";
import { type EffectContext, firstAttackOf } from "../../core/uses.ts";
import type { Creature, Fighter, Id } from "../../model/creatures.ts";
import type { Effect, EffectOf } from "../../model/effects.ts";
import type { AgendaStep, Aim, Use } from "../../model/flow.ts";
import { formulaOf } from "../../model/formula.ts";
import { idsOf, sumOf } from "../../model/lists.ts";
import { attackTerms } from "../../queries/damage.ts";
import { who } from "../../queries/labels.ts";
import { edgeOf } from "../../queries/lasting.ts";
import { attackNeedsOf } from "../../queries/stats.ts";
import { offeredBy } from "../../queries/triggers.ts";

const JOIN_IN = ["attack", "damage", "modify", "reroll"];

/** F27: what waits for an attack comes before its roll, and the use then comes back to this effect. */
function waitsForAnswers(play: Play, use: Use, user: Creature, targets: Id[]): boolean {
  if (!use.warned && targets.length > 0) {
    fire(play, user, "beforeAttack", targets, ({ standard }) => use.standard || !standard);
    fireAllyAttacks(play, user, "before");
  }
  const waits = !use.warned && play.queued.length > 0;
  if (waits) use.at--;
  if (waits || use.warned) use.warned = waits;
  return waits;
}

/** It would change the blow that it is meant to follow, through a move, its owner's wounds or the target's thresholds. */
const wouldMeddle = (effect: Effect): boolean =>
  effect.kind === "modify"
    ? effect.to === "targets" && (effect.stat === "major" || effect.stat === "severe")
    : effect.kind === "move" || effect.kind === "forcedMove";

/** F27: such an answer waits until the blow is over, unless it does something to the blow. */
function comesAfterwards(user: Creature, step: AgendaStep): boolean {
  const ability = offeredBy(user, step);
  const isApart = (each: Effect): boolean => each.kind === "damage" && !each.joins;
  // So does a second attack whose damage is its own.
  if (ability && ability.effects[0]?.kind === "attack" && ability.effects.some(isApart)) return true;
  if (!ability || !(ability.cost.hp > 0 || ability.effects.some(wouldMeddle))) return false;
  return !ability.effects.some((each) =>
    each.kind === "mark" ? each.track === "armor" : !wouldMeddle(each) && JOIN_IN.includes(each.kind),
  );
}

/** What lasts for one attack is gone after a first that missed, and what strengthened one that has landed is spent. */
function beginAttack(play: Play, use: Use): void {
  const first = use.stood && firstAttackOf(play.table, use.user, use.id);
  if (first && first.id !== use.partOf && !first.aims.some(({ result }) => result === "landed"))
    expire(play, use.user, "nextAttack", { use: first.id });
  if (use.dealtTo) Object.assign(use, { strength: 0, boost: null, dealtTo: undefined, thrown: undefined });
  // Its dice are its own from here on.
  delete use.partOf;
}

/** The second d20 counts only against those that it is owed for. */
export function rollAttack({ play, use, user, passing }: EffectContext, effect: EffectOf<"attack">): void {
  const { table } = play;
  if (waitsForAnswers(play, use, user, idsOf(passing))) return;
  beginAttack(play, use);
  const isSure = play.sureHitter === user.id;
  const edgeOn = (target?: Fighter): number =>
    edgeOf(table, user, target, Number(effect.advantage), Number(use.boost === "advantage"));
  const first = throwD20(play, user);
  const faces = (passing.length > 0 ? passing.map(edgeOn) : [edgeOn()]).some(Boolean)
    ? [first, throwD20(play, user)]
    : [first];
  const { dice, valuesFor } = termRoller(play);
  const modifierOn = (other?: Fighter): number => {
    const terms = attackTerms(user, effect.modifier, use, { table, other });
    return sumOf(terms.map((term) => valuesFor(terms)(formulaOf(term.amount), term)));
  };
  const modifier = modifierOn(passing[0]);
  use.natural20 = false;
  const how = new Map<Id, Partial<Aim>>();
  const results = passing.map((target) => {
    const edge = edgeOn(target);
    const face = edge === 0 ? first : edge > 0 ? Math.max(...faces) : Math.min(...faces);
    const total = face + modifierOn(target);
    const needs = attackNeedsOf(table, user, target);
    const critical = !isSure && face >= needs.critical;
    use.natural20 ||= critical;
    how.set(target.id, { advantage: edge > 0, critical });
    return { who: who(target), total, hit: isSure || critical || total >= needs.total };
  });
  play.tell({ type: "attackRoll", dice: [{ sides: 20, faces }, ...dice], modifier, results });

  const hit = results.filter((result) => result.hit).map((result) => result.who.id);
  const missed = results.filter((result) => !result.hit).map((result) => result.who.id);
  use.aims = use.aims.map((aim) => ({
    ...aim,
    ...how.get(aim.id),
    result: hit.includes(aim.id) ? "landed" : missed.includes(aim.id) ? "avoided" : "out",
  }));
  use.attacking = true;
  expire(play, user.id, "nextRoll");
  for (const { id } of passing) expire(play, id, "attacked");
  fireAttack(play, user, hit, missed, use.standard);
  const later = play.queued.filter((step) => comesAfterwards(user, step));
  if (later.length === 0) return;
  use.afterwards = [...(use.afterwards ?? []), ...later];
  play.queued = play.queued.filter((step) => !later.includes(step));
}
