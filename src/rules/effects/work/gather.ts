import { crossGround } from "../../core/ground.ts";
import { dropIntent } from "../../core/intents.ts";
import { expire } from "../../core/lasting.ts";
import type { Play } from "../../core/play.ts";
import { type EffectContext, loseReach } from "../../core/uses.ts";
import type { Adversary, Fighter } from "../../model/creatures.ts";
import type { EffectOf } from "../../model/effects.ts";
import type { Activation, AgendaStep } from "../../model/flow.ts";
import { withOne, without } from "../../model/lists.ts";
import type { Id } from "../../model/places.ts";
import type { Table } from "../../model/table.ts";
import type { Range } from "../../model/words.ts";
import { withoutAdversary } from "../../queries/activation.ts";
import { isAlly } from "../../queries/allegiance.ts";
import { isWithin, samePlace, SPACES } from "../../queries/distance.ts";
import { who } from "../../queries/labels.ts";
import { isForbidden } from "../../queries/lasting.ts";
import { adversaryOf } from "../../queries/lookup.ts";
import { approach, stepsToReach } from "../../queries/paths.ts";
import { standingAdversaries, standingAllies } from "../../queries/sides.ts";
import { isUnseen } from "../../queries/sight.ts";
import { isDown, isMinion } from "../../queries/stats.ts";
import { isSpared } from "../../queries/targets.ts";

/** Those of its kind that are near enough to the target, and are spent on nothing else (F19, A4). */
function packOf(table: Table, user: Adversary, target: Fighter, range: Range): Adversary[] {
  // The count would give away those out of sight, unless the attack itself comes from there (G5).
  const isKept = (minion: Adversary): boolean =>
    minion.concealed || (isUnseen(table, minion.id) && !isUnseen(table, user.id));
  const isFree = ({ id }: Adversary): boolean => {
    const coming = table.flow.intents.filter(({ adversary }) => adversary === id);
    return coming.length > 0
      ? coming.every(({ ability, targets }) => ability === "attack" && targets.includes(target.id))
      : !table.flow.activated.includes(id) ||
          table.flow.agenda.some((step) => step.step === "ask" && step.activation.adversaries.includes(id));
  };
  const joins = (each: Adversary): boolean =>
    each.stock === user.stock &&
    isMinion(each) &&
    !isKept(each) &&
    isFree(each) &&
    !isForbidden(each, "act") &&
    !isSpared(table, each, target);
  return (isAlly(user) ? standingAllies : standingAdversaries)(table).filter(
    (each) =>
      (each.id === user.id || joins(each)) &&
      stepsToReach(table, each.place, target.place, SPACES.melee, each) < SPACES[range],
  );
}

/** It was their activation, so any other that was waiting for them is over. */
function spend(play: Play, attackers: Id[], leader: Id): void {
  const { activated, intents, agenda } = play.table.flow;
  const others = without(attackers, leader);
  play.flow.activated = attackers.reduce(withOne, activated);
  for (const id of others) for (const moment of ["acts", "nextRoll", "nextAttack"] as const) expire(play, id, moment);
  for (const { id, adversary, name } of intents) {
    const minion = others.includes(adversary) && adversaryOf(play.table, adversary);
    if (!minion) continue;
    dropIntent(play, id);
    play.note("joinsIn", { who: who(minion), name });
  }
  play.flow.agenda = agenda.flatMap((step): AgendaStep | [] => {
    if (step.step !== "ask") return step;
    const activation = others.reduce<Activation | null>(
      (left, id) => left && withoutAdversary(left, id),
      step.activation,
    );
    return activation ? { ...step, activation } : [];
  });
}

export function gather({ play, use, user, passing: [target] }: EffectContext, { range }: EffectOf<"gather">): void {
  if (user.kind !== "adversary" || !target) return;
  const attackers: Id[] = [];
  for (const minion of packOf(play.table, user, target, range)) {
    const place = isForbidden(minion, "move")
      ? minion.place
      : approach(play.table, minion, target.place, SPACES.melee, SPACES[range] + 2);
    if (!samePlace(place, minion.place)) play.patch(minion.id, { place });
    if (place) crossGround(play, minion.id, minion.place, [place]);
    if (isWithin(play.table, place, target.place, SPACES.melee)) attackers.push(minion.id);
  }
  // One that strikes as it is defeated is not among the standing pack.
  if (attackers.length === 0 && !isDown(user)) return loseReach(play, use, target);
  if (play.table.fight && !isAlly(user)) spend(play, attackers, user.id);
  use.attackers = Math.max(1, attackers.length);
  // They strike with it, so they do not lend it strength as well.
  use.strength = 0;
  play.note("gathers", { count: use.attackers, who: who(target) });
}
